//! Frames that repaint every pixel that has changed.

use super::color::{Rgba, to_six_bits};
use super::palette::Palette;
use super::patch::{Bounds, Change, Patch};

pub fn encode(shown: &[Rgba], picture: &[Rgba], width: usize) -> Patch {
    let mut changes = Vec::new();
    for (pixel, (&old, &new)) in shown.iter().zip(picture).enumerate() {
        let color = to_six_bits(new);
        if color != old {
            changes.push(Change { pixel, color });
        }
    }
    let bounds = Bounds::around(&changes, width);
    let palette = Palette::closest(&changes);
    let index_at = |pixel: usize| {
        let color = to_six_bits(picture[pixel]);
        if color == shown[pixel] { Palette::TRANSPARENT } else { palette.index_of(color) }
    };
    let mut frame = bounds.frame(&palette, bounds.pixels().map(index_at).collect());
    frame.make_lzw_pre_encoded();
    Patch { frame, changes }
}
