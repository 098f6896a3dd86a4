//! The server's own limits. `docs/server.md` states them beside the core's.

use std::num::NonZeroU32;
use std::time::Duration;

/// The default size of the [`Budget`](crate::budget::Budget), in MiB.
///
/// With the most islands, and the parsing of one largest body, the process then fits in 512 MB.
pub const MEMORY_MIB: u16 = 192;
/// The part of the budget that only small reports may use.
pub const REPORT_RESERVE_BYTES: usize = 8 << 20;
/// What a connection costs: its task, its buffers with the longest headers, and one small body.
pub const CONNECTION_BYTES: usize = 32 << 10;
/// A body, reply or event up to this size is paid for by its connection.
pub const SMALL_BYTES: usize = 4 << 10;
/// How many times larger than its text a list of the shortest reports is, once parsed.
pub const PARSED_GROWTH: usize = 32;
/// How many connections are still accepted when the budget is used up, for one request each.
pub const SPARE_CONNECTIONS: usize = 512;

pub const HEADER_BYTES: usize = 16 << 10;
/// What the kernel may hold for a reader that it has not yet sent.
pub const UNSENT_BYTES: u32 = 16 << 10;
/// For a request's headers, for its body, and for a prim's reply, on which the grid gives up after 25 s.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
/// A reader that takes nothing for this long is dropped.
pub const STALL_TIME: Duration = Duration::from_secs(20);
/// A read or a large post whose turn has not come after this long is refused.
pub const TURN_WAIT: Duration = Duration::from_secs(5);

pub const PRIMS: usize = 100_000;
pub const PRIMS_ASKED_AT_ONCE: usize = 1_000;
/// All the memory that a script has.
pub const PRIM_REPLY_BYTES: usize = 64 << 10;

pub const POSTS_PER_SECOND: NonZeroU32 = NonZeroU32::new(20_000).unwrap();
pub const WAITING_WRITES: usize = 4_096;
pub const WAITING_HISTORY_QUERIES: usize = 64;

/// The files that a server with a budget of this many bytes may have open.
pub fn open_files(budget: usize) -> u64 {
    const DATABASE_AND_NAME_LOOKUPS: usize = 384;
    let connections = budget / CONNECTION_BYTES + SPARE_CONNECTIONS;
    (connections + PRIMS_ASKED_AT_ONCE + DATABASE_AND_NAME_LOOKUPS) as u64
}
