//! A prim's registration.

use islewatch_core::wire::Header;

/// A prim's URL, and where the prim stands. It has no `Debug`, since the URL is a secret.
pub struct Registration {
    /// The object's key or, if it sent none, its URL.
    pub id: String,
    pub url: String,
    pub place: Header,
}
