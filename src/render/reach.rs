//! Which of the window's pixels a change to some dots can reach.
//!
//! The areas here are those of `Viewport::extent`: they are in dots, as if nothing were warped.

use super::area::Area;
use super::damage::{Damage, lit_by};
use super::gl::PixelRect;
use super::plan::Plan;
use super::signal::HALO_REACH;
use super::viewport::Viewport;

/// The bezel in `glass.glsl` mirrors a light up to this many times as far from the middle:
/// its outer edge, 1.16 half-pictures out, shows what is 0.915 out.
const MIRROR_REACH: f32 = 1.27;
/// How many dots outside the picture its margins start. This is in the dark border that pass 3
/// draws, so that rounding can neither leave a gap nor cut off any light.
const MARGIN_START: f32 = 1.25;

/// The areas that pass 3 must draw to repair the damage.
pub fn areas(plan: &Plan, damage: &Damage) -> Vec<Area> {
    let lit = || lit_by(&damage.areas(plan.view.dots));
    if plan.keeps_pixels_in_place() || damage.is_nothing() {
        return lit();
    }
    // Mipmaps spread a dot's light too far to be worth following.
    if plan.is_distant || !matches!(damage, Damage::Parts(_)) {
        return vec![plan.view.extent()];
    }
    // The halos of separate parts would overlap, and be drawn many times over.
    match lit().into_iter().reduce(Area::union) {
        Some(bounds) => vec![through_glass(plan, bounds)],
        None => Vec::new(),
    }
}

/// Whether the damage reaches so few pixels that drawing them, and copying all the rest, is
/// cheaper than drawing the whole picture.
pub fn is_small(plan: &Plan, damage: &Damage) -> bool {
    match damage {
        Damage::Nothing => true,
        Damage::Parts(_) if plan.keeps_pixels_in_place() => true,
        Damage::Parts(_) => {
            let reached: f32 = areas(plan, damage).into_iter().map(Area::dot_count).sum();
            reached < plan.view.extent().dot_count() / 2.0
        }
        Damage::AllDots | Damage::Everything => false,
    }
}

/// The four strips of the window around a flat picture, where no dot's light reaches.
pub fn margins(view: &Viewport) -> [PixelRect; 4] {
    let [width, height] = view.window;
    let lit = Area::picture(view.dots).grown(MARGIN_START);
    let [left, top] = view.nearest_pixel_corner([lit.left, lit.top]);
    let [right, bottom] = view.nearest_pixel_corner([lit.right, lit.bottom]);
    // OpenGL counts rows from the bottom.
    let (top_y, bottom_y) = (height - top, height - bottom);
    [
        PixelRect { x: 0, y: 0, width, height: bottom_y },
        PixelRect { x: 0, y: top_y, width, height: top },
        PixelRect { x: 0, y: bottom_y, width: left, height: bottom - top },
        PixelRect { x: right, y: bottom_y, width: width - right, height: bottom - top },
    ]
}

/// The halo spreads light, curved glass pulls it towards the middle, and the bezel mirrors it.
fn through_glass(plan: &Plan, lit: Area) -> Area {
    let middle = plan.view.dots.map(|count| count as f32 / 2.0);
    let glowing = lit.grown(HALO_REACH);
    let pulled_in = glowing.scaled(middle, plan.view.strongest_pull());
    let mirrored = glowing.scaled(middle, MIRROR_REACH);
    pulled_in.union(mirrored)
}
