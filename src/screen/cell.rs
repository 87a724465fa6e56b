//! One place on the screen, and its colours.

use std::sync::LazyLock;

/// An sRGB colour. A monochrome phosphor shows its brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red, from 0 to 255.
    pub r: u8,
    /// Green, from 0 to 255.
    pub g: u8,
    /// Blue, from 0 to 255.
    pub b: u8,
}

impl Color {
    /// Unlit glass, and the default paper.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Dim, for what should stay in the background.
    pub const GRAY: Self = Self::hex(0x909090);
    /// Full brightness, and the default ink.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// A bright red.
    pub const RED: Self = Self::hex(0xff5048);
    /// A bright orange.
    pub const ORANGE: Self = Self::hex(0xffa030);
    /// A bright yellow.
    pub const YELLOW: Self = Self::hex(0xffe850);
    /// A bright green.
    pub const GREEN: Self = Self::hex(0x50f070);
    /// A bright cyan.
    pub const CYAN: Self = Self::hex(0x58e8ff);
    /// A bright blue.
    pub const BLUE: Self = Self::hex(0x5c84ff);
    /// A bright magenta.
    pub const MAGENTA: Self = Self::hex(0xff68e8);

    /// A colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b }
    }

    /// Part of the way to another colour: at 0 it is this one, and at 1 the other.
    /// `color.mix(Color::BLACK, 0.5)` looks half as bright.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
        let mix = |from: u8, to: u8| {
            (f32::from(from) + share * (f32::from(to) - f32::from(from))).round() as u8
        };
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b) }
    }

    /// Red, green and blue as amounts of light, which add up.
    #[inline]
    pub(crate) fn linear(self) -> [f32; 3] {
        [Self::decode_srgb(self.r), Self::decode_srgb(self.g), Self::decode_srgb(self.b)]
    }

    /// The amount of light that an sRGB value stands for.
    #[inline]
    pub(crate) fn decode_srgb(byte: u8) -> f32 {
        SRGB_TO_LINEAR[usize::from(byte)]
    }

    /// The nearest sRGB value to an amount of light.
    #[inline]
    pub(crate) fn encode_srgb(light: f32) -> u8 {
        let step = (light.sqrt() * ROOT_STEPS as f32 + 0.5) as u16;
        LINEAR_ROOT_TO_SRGB[usize::from(step).min(ROOT_STEPS)]
    }
}

/// The amount of light for each sRGB value.
static SRGB_TO_LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| match byte as f32 / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
});

/// The nearest sRGB value for each amount of light. The index is the light's square root, in
/// `ROOT_STEPS` steps, so that the dark tones get their share of the table.
static LINEAR_ROOT_TO_SRGB: LazyLock<[u8; ROOT_STEPS + 1]> = LazyLock::new(|| {
    // These are the indices at which one sRGB value gives way to the next.
    let mut thresholds = Vec::new();
    for pair in SRGB_TO_LINEAR.windows(2) {
        let halfway = (pair[0] + pair[1]) / 2.0;
        thresholds.push(halfway.sqrt() * ROOT_STEPS as f32);
    }
    std::array::from_fn(|step| thresholds.partition_point(|&other| other < step as f32) as u8)
});
const ROOT_STEPS: usize = 2047;

/// A character and its two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The real character, even if the font has to show a plainer one.
    pub ch: char,
    /// The colour of the glyph's dots. On a screen, a space's is always white.
    pub ink: Color,
    /// The colour of the other dots.
    pub paper: Color,
}

impl Cell {
    pub(crate) const BLANK: Self = Self { ch: ' ', ink: Color::WHITE, paper: Color::BLACK };

    /// Another character in the same colours.
    pub(crate) fn with(self, ch: char) -> Self {
        Self { ch, ..self }
    }

    /// A space on the same paper. Its ink is reset, so that screens which look the same are equal.
    pub(crate) fn blanked(self) -> Self {
        Self { paper: self.paper, ..Self::BLANK }
    }

    pub(crate) fn inverted(self) -> Self {
        Self { ink: self.paper, paper: self.ink, ..self }
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::BLANK
    }
}
