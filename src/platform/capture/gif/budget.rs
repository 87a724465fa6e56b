//! Rate control: how many bytes each frame may take, and the best quality that fits in them.
//!
//! The budget is released evenly over ten seconds, and what a frame leaves is saved for later
//! ones. No frame is accepted beyond what has been released, so the whole can't exceed the limit.

use std::ops::Range;

use super::patch::Patch;
use crate::platform::capture::FrameHistory;

pub(super) const SIZE_LIMIT: u64 = 8_000_000;
/// More than the header, the comment and the trailer take.
const FILE_OVERHEAD: u64 = 1000;
/// This much is released at once, because the first frame paints every pixel.
const HEAD_START: u64 = 800_000;
/// A frame may spend this share of the savings, which leaves some for the frames after it.
const SPENDABLE_SAVINGS: f32 = 1.0 / 3.0;
/// The quality rises only if this smaller share would pay for it, so it seldom has to drop again.
const SPARE_SAVINGS: f32 = 1.0 / 12.0;
/// Roughly how much larger a frame is at the next better quality.
const GROWTH_PER_QUALITY: f32 = 1.3;

struct Quality {
    /// How far a colour may be off, in 255ths.
    tolerance: u32,
    /// The fewest ticks from one frame to the next. Pictures in between are left out.
    interval: u64,
}

const fn quality(tolerance: u32, interval: u64) -> Quality {
    Quality { tolerance, interval }
}

/// From the best to the worst. At the last, any colour will do.
const QUALITIES: [Quality; 15] = [
    quality(0, 0),
    quality(5, 0),
    quality(8, 0),
    quality(12, 0),
    quality(16, 0),
    quality(21, 0),
    quality(27, 0),
    quality(33, 0),
    quality(40, 0),
    quality(40, 4),
    quality(48, 6),
    quality(56, 12),
    quality(72, 20),
    quality(128, 30),
    quality(1024, 30),
];

pub struct Budget {
    ticks: Range<u64>,
    spent: u64,
    last: Option<LastFrame>,
}

#[derive(Clone, Copy)]
struct LastFrame {
    tick: u64,
    /// An index into `QUALITIES`.
    level: usize,
    size: u64,
}

impl Budget {
    pub fn new(ticks: Range<u64>) -> Self {
        Self { ticks, spent: FILE_OVERHEAD, last: None }
    }

    /// Pays for the best patch that fits, for a picture that lasts for `span`, or else leaves the
    /// picture out. `encode` makes a patch with a given tolerance.
    pub fn best_patch(&mut self, span: Range<u64>, encode: impl Fn(u32) -> Patch) -> Option<Patch> {
        if self.is_too_soon(&span) {
            return None;
        }
        for (level, quality) in QUALITIES.iter().enumerate().skip(self.first_level_to_try(&span)) {
            let patch = encode(quality.tolerance);
            let size = patch.size();
            if size <= self.allowance(&span, quality, SPENDABLE_SAVINGS) {
                self.spent += size;
                self.last = Some(LastFrame { tick: span.start, level, size });
                return Some(patch);
            }
        }
        None
    }

    /// Whether a later picture comes by the time that the next frame is due.
    fn is_too_soon(&self, span: &Range<u64>) -> bool {
        let Some(last) = self.last else { return false };
        span.end < self.ticks.end && span.end <= last.tick + QUALITIES[last.level].interval
    }

    /// Encoding is slow, so this guesses from the last frame which qualities are out of reach.
    fn first_level_to_try(&self, span: &Range<u64>) -> usize {
        let Some(last) = self.last else { return 0 };
        // The better quality may have a shorter interval, and so fewer bytes for each frame.
        let better = &QUALITIES[last.level.saturating_sub(1)];
        let room = self.allowance(span, better, SPARE_SAVINGS) as f32 / last.size as f32;
        last.level.saturating_sub(room.log(GROWTH_PER_QUALITY) as usize)
    }

    /// What is released while the frame is on show, and a share of what was saved before it.
    fn allowance(&self, span: &Range<u64>, quality: &Quality, share_of_savings: f32) -> u64 {
        let end = span.end.max(span.start + quality.interval);
        let available = self.released_by(end).saturating_sub(self.spent);
        let is_first_or_last = self.last.is_none() || span.end == self.ticks.end;
        if is_first_or_last {
            return available;
        }
        let savings = self.released_by(span.start).saturating_sub(self.spent);
        available - savings + (savings as f32 * share_of_savings) as u64
    }

    fn released_by(&self, tick: u64) -> u64 {
        let length = (self.ticks.end - self.ticks.start).max(FrameHistory::TICKS);
        let elapsed = tick.min(self.ticks.end) - self.ticks.start;
        HEAD_START + (SIZE_LIMIT - HEAD_START) * elapsed / length
    }
}
