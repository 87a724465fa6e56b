//! The colour of the light.

use serde::{Deserialize, Serialize};

use crate::screen::{Cell, Color};

/// What the screen glows with. The first three show each colour's brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phosphor {
    /// P4, with a hint of blue (F1).
    White,
    /// P3 (F2).
    Amber,
    /// P1 (F3).
    Green,
    /// True colour (F4).
    Color,
}

impl Phosphor {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Amber => "amber",
            Self::Green => "green",
            Self::Color => "color",
        }
    }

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

    /// What the tube is driven with to show a cell: greys, unless it has colours of its own.
    pub(crate) fn drive(self, cell: Cell) -> Cell {
        /// Of 255, between an ink and a paper that differ by at least as much in some channel.
        const LEAST_CONTRAST: u8 = 80;
        if self == Self::Color {
            return cell;
        }
        let (ink, paper) = (brightness(cell.ink), brightness(cell.paper));
        let channels = [
            cell.ink.r.abs_diff(cell.paper.r),
            cell.ink.g.abs_diff(cell.paper.g),
            cell.ink.b.abs_diff(cell.paper.b),
        ];
        // Red on blue would vanish, so the darker of such a pair gives way.
        let most = if channels.iter().any(|&apart| apart >= LEAST_CONTRAST) {
            ink.max(paper).saturating_sub(LEAST_CONTRAST)
        } else {
            u8::MAX
        };
        let (ink, paper) =
            if ink >= paper { (ink, paper.min(most)) } else { (ink.min(most), paper) };
        let gray = |byte| Color { r: byte, g: byte, b: byte };
        Cell { ink: gray(ink), paper: gray(paper), ..cell }
    }
}

fn brightness(color: Color) -> u8 {
    // By luminance alone, pure blue would be 7% of white and pure red 21%: too dim to read.
    const SHARE_OF_STRONGEST: f32 = 0.25;
    if color.r == color.g && color.g == color.b {
        return color.r;
    }
    let [r, g, b] = color.linear();
    let luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
    Color::byte_of(luminance + SHARE_OF_STRONGEST * (r.max(g).max(b) - luminance))
}

#[test]
fn colours_of_one_brightness_stay_readable_on_each_other() {
    let colors = [Color::RED, Color::BLUE, Color::MAGENTA, Color::GREEN, Color::CYAN, Color::WHITE];
    for (ink, paper) in colors.iter().flat_map(|&ink| colors.map(|paper| (ink, paper))) {
        let shown = Phosphor::Amber.drive(Cell { ch: '@', ink, paper });
        assert_eq!(shown.ink.r.abs_diff(shown.paper.r) >= 80, ink != paper, "{ink:?} on {paper:?}");
    }
}
