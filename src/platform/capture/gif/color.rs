//! Colours, and how far one may be from another.

pub type Rgba = [u8; 4];

/// Rounds to six bits a channel, at which all of a phosphor's shades fit in one palette.
pub fn to_six_bits(color: Rgba) -> Rgba {
    // The top two bits are copied to the bottom, so that white stays 255.
    color.map(|byte| (byte & 0b1111_1100) | (byte >> 6))
}

/// The squared distance from a pixel to its true colour, weighted as the eye weighs the channels.
pub fn error(shown: Rgba, color: Rgba) -> u32 {
    // Nothing has been drawn there yet, and a viewer would show its own background.
    if shown[3] == 0 {
        return u32::MAX;
    }
    let [r, g, b] = [0, 1, 2].map(|channel| u32::from(shown[channel].abs_diff(color[channel])));
    (3 * r * r + 4 * g * g + b * b) / 8
}

/// The largest `error` that is tolerated. `tolerance` is a distance in 255ths, for a colour of half
/// brightness. Darker ones get less, since a smear shows most on black.
pub fn error_limit([r, g, b, _]: Rgba, tolerance: u32) -> u32 {
    const BLACK_LEVEL: u32 = 48;
    let brightness = u32::from(r.max(g).max(b));
    (tolerance * (BLACK_LEVEL + brightness) / (BLACK_LEVEL + 128)).pow(2)
}
