//! The afterglow's clock: how much light is left, and when the last of it has gone.

use super::damage::Damage;
use crate::look::Look;
use crate::time::TICKS_PER_SECOND;

/// Light is lost in the shader's floor once it has fallen by this many powers of ten.
const DECADES_TO_BLACK: f32 = 4.0;

/// Ticks until a tenth of the light is left.
fn decay_ticks(look: &Look) -> f32 {
    look.wear.afterglow * look.phosphor.decay_seconds() * TICKS_PER_SECOND as f32
}

/// For how many ticks light can be seen after it is switched off.
pub fn afterglow_ticks(look: &Look) -> u64 {
    (DECADES_TO_BLACK * decay_ticks(look)) as u64
}

#[derive(Clone, Copy, Default)]
pub enum Afterglow {
    /// The last picture had no afterglow, or nothing has been drawn yet.
    #[default]
    Off,
    /// Nothing is left of earlier pictures. The present one was last on show at `tick`.
    Settled { tick: u64 },
    /// The picture drawn at `tick` holds light that will be gone by `dark_at`.
    Fading { tick: u64, dark_at: u64 },
}

impl Afterglow {
    /// Whether an unchanged screen would look different at `now`.
    pub fn is_outdated_at(self, now: u64) -> bool {
        matches!(self, Self::Fading { tick, .. } if tick != now)
    }

    pub fn is_fading(self) -> bool {
        matches!(self, Self::Fading { .. })
    }

    /// Notes that the last picture is still on show, so that its light will fade from `now`.
    pub fn hold(&mut self, now: u64) {
        if let Self::Settled { tick } = self {
            *tick = now;
        }
    }

    /// Moves on to `now`, and returns the share of the previous picture's light that is left.
    pub fn advance(&mut self, now: u64, look: &Look, picture_changed: bool) -> f32 {
        let duration = afterglow_ticks(look);
        if duration == 0 {
            *self = Self::Off;
            return 0.0;
        }
        let (last_tick, dark_at) = match *self {
            Self::Settled { tick } | Self::Fading { tick, .. } if picture_changed => {
                (tick, now.saturating_add(duration))
            }
            Self::Fading { tick, dark_at } => (tick, dark_at),
            Self::Off | Self::Settled { .. } => (now, now),
        };
        // Time runs backwards when a host starts its game again.
        if now >= dark_at || now < last_tick {
            *self = Self::Settled { tick: now };
            return 0.0;
        }
        *self = Self::Fading { tick: now, dark_at };
        // Frames that share a tick must fade too, or their light would pile up.
        let elapsed = (now - last_tick).max(1);
        0.1_f32.powf(elapsed as f32 / decay_ticks(look))
    }
}

/// The dots that changed lately, and so may still be fading.
///
/// They are kept in two batches. A new batch begins once a whole afterglow has passed, so the
/// older one has gone dark by the time that it is dropped.
#[derive(Default)]
pub struct FadingDots {
    newer: Damage,
    older: Damage,
    /// The tick at which the newer batch was begun.
    begun_at: u64,
}

impl FadingDots {
    /// Notes the changes at `now`, and returns them together with all that may have faded.
    pub fn advance(&mut self, now: u64, look: &Look, changes: Damage) -> Damage {
        self.newer.add(&changes);
        let mut damage = self.newer.clone();
        damage.add(&self.older);
        if now.abs_diff(self.begun_at) > afterglow_ticks(look) {
            self.older = std::mem::take(&mut self.newer);
            self.begun_at = now;
        }
        damage
    }
}
