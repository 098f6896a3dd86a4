//! The server's own limits. `docs/server.md` states them beside the core's.

use std::num::NonZeroU32;
use std::time::Duration;

/// Further connections are closed at once.
pub const CONNECTIONS: usize = 15_000;
/// Fewer than the connections, so that viewers cannot shut sensors out.
pub const STREAMS: usize = 10_000;
pub const PRIMS: usize = 100_000;
pub const PRIMS_ASKED_AT_ONCE: usize = 1_000;
/// With some to spare for the database and name look-ups.
pub const OPEN_FILES: u64 = (CONNECTIONS + PRIMS_ASKED_AT_ONCE + 384) as u64;

pub const HEADER_BYTES: usize = 16 << 10;
/// All the memory that a script has.
pub const PRIM_REPLY_BYTES: usize = 64 << 10;
/// For a request's headers, for its body, and for a prim's reply, on which the grid gives up after 25 s.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);

pub const POSTS_PER_SECOND: NonZeroU32 = NonZeroU32::new(20_000).unwrap();
pub const WAITING_WRITES: usize = 4_096;
pub const WAITING_HISTORY_QUERIES: usize = 64;
