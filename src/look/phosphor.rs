//! The colour of the light.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use crate::screen::{Cell, Color};

/// The greys of an ink and a paper are at least this far apart, if their colours are.
const READABLE_CONTRAST: i32 = 80;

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

    /// The cell as this phosphor shows it: in greys, unless it is the colour one.
    ///
    /// This runs for every cell that changes. Inlining it and its helpers halves its time.
    #[inline(always)]
    pub(crate) fn recolor(self, cell: Cell) -> Cell {
        if self == Self::Color {
            return cell;
        }
        let paper = paper_gray(cell.paper);
        let ink = ink_gray(cell, paper);
        let gray = |byte| Color { r: byte, g: byte, b: byte };
        Cell { ink: gray(ink), paper: gray(paper), ..cell }
    }
}

/// A paper's grey depends on nothing else, so a background is even whatever is written on it.
#[inline(always)]
fn paper_gray(color: Color) -> u8 {
    // A deep colour looks darker as a background than the grey of the same luminance does.
    const DEEP_COLOR_DIMMING: f32 = 0.7;
    if color.r == color.g && color.g == color.b {
        return color.r;
    }
    let saturation =
        1.0 - Color::decode_srgb(weakest(color)) / Color::decode_srgb(strongest(color));
    let light = luminance(color);
    let gray = Color::encode_srgb(light * (1.0 - DEEP_COLOR_DIMMING * saturation * (1.0 - light)));
    // Navy has almost no luminance, but must still differ from black. So a fifth is always left.
    gray.max(strongest(color) / 5)
}

/// The ink's grey is moved away from the paper's, as far as it must be to be read.
#[inline(always)]
fn ink_gray(cell: Cell, papers_gray: u8) -> u8 {
    if cell.paper == Color::BLACK {
        return gray_on_black(cell.ink);
    }
    // In a picture made of blocks, a colour must look the same as ink and as paper.
    if ('▀'..='▟').contains(&cell.ch) {
        return paper_gray(cell.ink);
    }
    let (ink, paper) = (i32::from(gray_on_black(cell.ink)), i32::from(papers_gray));

    // Colours that are nearly the same stay so, since such text is meant to be faint or hidden.
    // Their greys differ by at most twice as much as they do.
    let difference = i32::from(largest_difference(cell.ink, cell.paper));
    let least = difference.min(READABLE_CONTRAST);
    let contrast = (ink - paper).abs().clamp(least, 2 * difference);

    // The ink stays on its own side of the paper, unless there is no room on that side. In a
    // busy picture either side is as likely, so these choices are made without a branch.
    let (has_room_above, has_room_below) = (paper + least <= 255, paper - least >= 0);
    let is_lighter = select_unpredictable(ink >= paper, has_room_above, !has_room_below);
    let gray = select_unpredictable(is_lighter, paper + contrast, paper - contrast);
    gray.clamp(0, 255) as u8
}

#[inline(always)]
fn gray_on_black(ink: Color) -> u8 {
    // By luminance alone, pure blue would be 7% of white and pure red 21%: too dim to read.
    const SHARE_OF_STRONGEST: f32 = 0.25;
    if ink.r == ink.g && ink.g == ink.b {
        return ink.r;
    }
    let (luminance, strongest) = (luminance(ink), Color::decode_srgb(strongest(ink)));
    Color::encode_srgb(luminance + SHARE_OF_STRONGEST * (strongest - luminance))
}

/// The relative luminance of sRGB, with the weights of Rec. 709.
#[inline]
fn luminance(color: Color) -> f32 {
    let [r, g, b] = color.linear();
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

fn largest_difference(first: Color, second: Color) -> u8 {
    first.r.abs_diff(second.r).max(first.g.abs_diff(second.g)).max(first.b.abs_diff(second.b))
}

fn strongest(Color { r, g, b }: Color) -> u8 {
    r.max(g).max(b)
}

fn weakest(Color { r, g, b }: Color) -> u8 {
    r.min(g).min(b)
}

#[test]
fn colours_of_one_brightness_stay_readable_on_each_other() {
    let colors = [Color::RED, Color::BLUE, Color::MAGENTA, Color::GREEN, Color::CYAN, Color::WHITE];
    for (ink, paper) in colors.iter().flat_map(|&ink| colors.map(|paper| (ink, paper))) {
        let shown = Phosphor::Amber.recolor(Cell { ch: '@', ink, paper });
        assert_eq!(shown.ink.r.abs_diff(shown.paper.r) >= 80, ink != paper, "{ink:?} on {paper:?}");
    }
}

#[test]
fn a_paper_has_one_level_under_any_ink_and_dark_colours_are_dark() {
    let level = |ink, paper| Phosphor::White.recolor(Cell { ch: '@', ink, paper }).paper.r;
    let [navy, blue, cyan] = [0x000064, 0x4068f0, 0x30b8c8].map(Color::hex);
    for paper in [navy, blue, cyan, Color::RED, Color::GRAY] {
        for ink in [Color::BLACK, Color::WHITE, Color::GREEN, blue] {
            assert_eq!(level(ink, paper), level(paper, paper), "{ink:?} on {paper:?}");
        }
    }
    let [navy, blue, cyan] = [navy, blue, cyan].map(|paper| level(Color::WHITE, paper));
    assert!(navy >= 16 && navy < blue && blue <= 85 && cyan >= blue + 50, "{navy} {blue} {cyan}");
}

#[test]
fn a_colour_is_the_same_in_both_halves_of_a_block() {
    let shown = |ink, paper| Phosphor::White.recolor(Cell { ch: '▀', ink, paper });
    assert_eq!(shown(Color::RED, Color::BLUE).ink, shown(Color::BLUE, Color::RED).paper);
}
