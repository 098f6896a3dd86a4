//! What the commands that post and the route that takes posts agree on.

use serde::{Deserialize, Serialize};

/// The query string of `/in/KEY/notify`: when a text was counted, and who passed it on.
#[derive(Default, Serialize, Deserialize)]
pub struct Provenance {
    /// When it was counted, in seconds since 1970, if that was not just now.
    pub at: Option<u32>,
    /// Whatever tells the relay that sent a dump from the others.
    pub relay: Option<String>,
    /// The address that a mail came from.
    pub sender: Option<String>,
}
