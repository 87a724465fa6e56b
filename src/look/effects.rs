//! The effects' parameters. Zero turns each one off.

use super::clamp_or;

/// A band that travels down the picture and coarsens what it crosses.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glitch {
    /// How coarse the middle of a band is, from 0 to 1: at 1 its blocks are 16 dots wide.
    pub strength: f32,
    /// Bands to the picture's height, from 0.1 to 8.
    pub frequency: f32,
    /// Picture heights a second, from 0 to 4. No more than three bands a second pass any spot.
    pub speed: f32,
}

impl Glitch {
    pub(crate) const OFF: Self = Self { strength: 0.0, frequency: 1.0, speed: 0.5 };
    pub(crate) const BURST: Self = Self { strength: 0.75, frequency: 2.0, speed: 1.5 };
    const MOST_BANDS_A_SECOND: f32 = 3.0;

    pub(super) fn clamped(self) -> Self {
        let frequency = clamp_or(self.frequency, 0.1..=8.0, Self::OFF.frequency);
        let speed = clamp_or(self.speed, 0.0..=4.0, Self::OFF.speed);
        let speed = speed.min(Self::MOST_BANDS_A_SECOND / frequency);
        Self { strength: at_most(self.strength, 1.0), frequency, speed }
    }
}

/// The faults of a video tape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vhs {
    /// How far the lens pulls the corners in, in dots, up to 32.
    pub lens: f32,
    /// How far red and blue sit to either side of green, in dots, up to 8.
    pub aberration: f32,
    /// How far colour smears to the right, in dots, up to 16.
    pub bleed: f32,
    /// How far alternate lines are displaced, in dots, up to 8.
    pub comb: f32,
    /// How far the wavy tracking lines push the picture sideways, in dots, up to 16.
    pub tracking: f32,
    /// The chance, from 0 to 1, that the picture rolls in any two seconds.
    pub roll: f32,
    /// How much contrast is lost, from 0 to 1.
    pub fade: f32,
    /// Grain over the whole picture, from 0 to 1.
    pub grain: f32,
    /// How deep the noise at the top and bottom is, in dots, up to 64.
    pub edge_noise: f32,
    /// How bright the passing lines of noise are, from 0 to 1.
    pub noise_lines: f32,
}

impl Vhs {
    pub(crate) const OFF: Self = Self {
        lens: 0.0,
        aberration: 0.0,
        bleed: 0.0,
        comb: 0.0,
        tracking: 0.0,
        roll: 0.0,
        fade: 0.0,
        grain: 0.0,
        edge_noise: 0.0,
        noise_lines: 0.0,
    };

    pub(super) const RENTAL: Self = Self {
        lens: 3.0,
        aberration: 0.4,
        bleed: 3.0,
        comb: 0.12,
        tracking: 1.2,
        roll: 0.06,
        fade: 0.2,
        grain: 0.3,
        edge_noise: 3.0,
        noise_lines: 0.5,
    };

    /// Keeps only the faults that don't move.
    pub(crate) fn without_motion(self) -> Self {
        Self { tracking: 0.0, roll: 0.0, grain: 0.0, edge_noise: 0.0, noise_lines: 0.0, ..self }
    }

    pub(super) fn clamped(self) -> Self {
        Self {
            lens: at_most(self.lens, 32.0),
            aberration: at_most(self.aberration, 8.0),
            bleed: at_most(self.bleed, 16.0),
            comb: at_most(self.comb, 8.0),
            tracking: at_most(self.tracking, 16.0),
            roll: at_most(self.roll, 1.0),
            fade: at_most(self.fade, 1.0),
            grain: at_most(self.grain, 1.0),
            edge_noise: at_most(self.edge_noise, 64.0),
            noise_lines: at_most(self.noise_lines, 1.0),
        }
    }
}

/// The marks of an old tube.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wear {
    /// How long light lingers, as a multiple of the phosphor's own decay time, up to 20.
    /// 1 is true to life; 6 turns the green into the long-persistence P39.
    pub afterglow: f32,
    /// The soft glow around what is lit, from 0 to 1.
    pub halo: f32,
    /// How much the glass bulges, from 0 to 1.
    pub curvature: f32,
    /// How brightly the bare glass and its rounded bezel show, from 0 to 1.
    pub glass: f32,
    /// How much the corners darken, from 0 to 1.
    pub vignette: f32,
}

impl Wear {
    pub(crate) const OFF: Self =
        Self { afterglow: 0.0, halo: 0.0, curvature: 0.0, glass: 0.0, vignette: 0.0 };
    pub(super) const AGED: Self =
        Self { afterglow: 1.0, halo: 0.5, curvature: 0.35, glass: 0.5, vignette: 0.35 };

    pub(super) fn clamped(self) -> Self {
        Self {
            afterglow: at_most(self.afterglow, 20.0),
            halo: at_most(self.halo, 1.0),
            curvature: at_most(self.curvature, 1.0),
            glass: at_most(self.glass, 1.0),
            vignette: at_most(self.vignette, 1.0),
        }
    }
}

/// Clamps an effect's strength. NaN turns the effect off.
fn at_most(strength: f32, limit: f32) -> f32 {
    clamp_or(strength, 0.0..=limit, 0.0)
}

#[test]
fn no_more_than_three_glitch_bands_a_second_pass_a_spot() {
    for glitch in [Glitch::BURST, Glitch { strength: 1.0, frequency: 8.0, speed: 4.0 }] {
        let Glitch { frequency, speed, .. } = glitch.clamped();
        assert_eq!(frequency * speed, 3.0);
    }
}
