//! The sizes past which input is refused.

/// The longest dump or layout.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// The most lines in which a dump is looked for. Each costs far more memory than its bytes.
pub const MAX_LINES: usize = 250_000;

/// The longest JSON snapshot, which spells out what a dump leaves to the layout.
pub const MAX_SNAPSHOT_BYTES: usize = 16 << 20;

/// The most islands in a layout, a dump or a collector.
pub const MAX_ISLANDS: usize = 50_000;

/// The longest name of an island, group or region, in characters.
pub const MAX_NAME_CHARS: usize = 100;
