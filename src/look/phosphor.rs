//! The colour of the light.

use serde::{Deserialize, Serialize};

use crate::screen::Color;

/// What the screen glows with. The first three show each colour's brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Phosphor {
    /// P4, with a hint of blue (F1)
    White,
    /// P3 (F2)
    Amber,
    /// P1 (F3)
    Green,
    /// True colour (F4)
    Color,
}

impl Phosphor {
    pub(crate) const BY_KEY: [Self; 4] = [Self::White, Self::Amber, Self::Green, Self::Color];

    /// What full white looks like.
    pub(crate) fn tint(self) -> Color {
        match self {
            Self::White => Color::hex(0xf0f6ff),
            Self::Amber => Color::hex(0xffa700),
            Self::Green => Color::hex(0x33ff55),
            Self::Color => Color::WHITE,
        }
    }

    /// Seconds until a tenth of the light is left.
    pub(crate) fn decay_seconds(self) -> f32 {
        match self {
            Self::White | Self::Color => 0.001,
            Self::Amber => 0.019,
            Self::Green => 0.025,
        }
    }

    /// What the tube is driven with to show a colour: a grey, unless it has colours of its own.
    pub(crate) fn drive(self, color: Color) -> Color {
        // By luminance alone, pure blue would be 7% of white and pure red 21%: too dim to read.
        const SHARE_OF_STRONGEST: f32 = 0.25;
        if self == Self::Color || (color.r == color.g && color.g == color.b) {
            return color;
        }
        let [r, g, b] = color.linear();
        let luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
        Color::gray(luminance + SHARE_OF_STRONGEST * (r.max(g).max(b) - luminance))
    }
}
