//! The afterglow's clock: how much light is left, and when the last of it has gone.

use crate::look::Look;
use crate::time::TICKS_PER_SECOND;

/// After this many falls to a tenth, light is under the shader's floor.
const DECADES_TO_BLACK: f32 = 4.0;

/// Ticks until a tenth of the light is left.
fn decay_ticks(look: &Look) -> f32 {
    look.wear.afterglow * look.phosphor.decay_seconds() * TICKS_PER_SECOND as f32
}

/// For how many ticks light can be seen after it is switched off.
pub fn afterglow_ticks(look: &Look) -> u64 {
    (DECADES_TO_BLACK * decay_ticks(look)) as u64
}

#[derive(Default)]
pub struct Afterglow {
    /// When the picture was last up to date, if it had afterglow then.
    tick: Option<u64>,
    /// When the glow of the last change will be gone, unless it already is.
    dark_at: Option<u64>,
}

impl Afterglow {
    pub fn is_fading(&self) -> bool {
        self.dark_at.is_some()
    }

    /// Whether an unchanged picture looks the same at `tick`. If so, the clock moves on to it.
    pub fn rests_at(&mut self, tick: u64) -> bool {
        if !self.is_fading() {
            self.tick = self.tick.and(Some(tick));
        }
        !self.is_fading() || self.tick == Some(tick)
    }

    /// Moves on to `tick`, and returns the share of the previous picture's light that is left.
    pub fn advance(&mut self, tick: u64, look: &Look, picture_changed: bool) -> f32 {
        let lasts = afterglow_ticks(look);
        let before = std::mem::replace(&mut self.tick, (lasts > 0).then_some(tick));
        let Some(elapsed) = before.and_then(|before| self.tick?.checked_sub(before)) else {
            self.dark_at = None;
            return 0.0;
        };
        if picture_changed {
            self.dark_at = Some(tick.saturating_add(lasts));
        }
        self.dark_at = self.dark_at.filter(|&dark_at| tick < dark_at);
        // At least a tick, or frames that share one would pile up and never fade.
        self.dark_at.map_or(0.0, |_| 0.1_f32.powf(elapsed.max(1) as f32 / decay_ticks(look)))
    }
}
