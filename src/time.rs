//! The tick, which is the unit of all time in a game.

pub const TICKS_PER_SECOND: u32 = 60;
/// The longest run: a hundred days.
pub const TICK_LIMIT: u64 = 100 * 24 * 60 * 60 * TICKS_PER_SECOND as u64;
