//! Which passes a look needs. An effect that is off is in none of them.

use super::afterglow_ticks;
use super::scan_lines::ScanLines;
use super::spot::Spot;
use super::viewport::Viewport;
use crate::look::{Look, Phosphor, Surface, Vhs};

/// Where a pixel spans more dots than this, they are filtered together and not drawn one by one.
const DISTANT_FOOTPRINT: f32 = 0.8;
const COLOR_PLANES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub look: Look,
    pub view: Viewport,
    pub spot: Spot,
    /// Whether passes 1 and 2 run. They do for a tube whose spots are large enough to show.
    pub has_spots: bool,
    /// Whether the dots may anywhere be so small that they are read from mipmaps.
    pub is_distant: bool,
    /// Whether a texture can be as large as the window.
    pub window_fits_a_texture: bool,
}

impl Plan {
    pub fn new(look: Look, view: Viewport, largest_texture: i32) -> Self {
        let [across, down] = view.widest_footprint();
        let has_tiny_dots = across.max(down) > DISTANT_FOOTPRINT;
        let fits_a_texture = |[width, height]: [i32; 2]| width.max(height) <= largest_texture;
        let tube_fits = fits_a_texture(ScanLines::size(&view));
        Self {
            look,
            view,
            spot: Spot::new(view.grid, &look),
            has_spots: look.surface == Surface::Tube && !has_tiny_dots && tube_fits,
            is_distant: view.is_tilted() || (has_tiny_dots && !view.whole_pixels),
            window_fits_a_texture: fits_a_texture(view.window),
        }
    }

    /// The lens is left out, since it is a part of the viewport.
    pub fn has_tape(&self) -> bool {
        Vhs { lens: 0.0, ..self.look.vhs } != Vhs::OFF
    }

    pub fn has_halo(&self) -> bool {
        self.look.wear.halo > 0.0
    }

    pub fn has_glass(&self) -> bool {
        self.has_halo() || self.look.wear.glass > 0.0 || self.look.wear.vignette > 0.0
    }

    pub fn has_afterglow(&self) -> bool {
        afterglow_ticks(&self.look) > 0
    }

    /// How many colour channels the tube draws. A tape gives even one phosphor coloured fringes.
    pub fn planes(&self) -> usize {
        if self.look.phosphor == Phosphor::Color || self.has_tape() { COLOR_PLANES } else { 1 }
    }

    pub fn is_pixelated(&self) -> bool {
        self.look.pixelate.is_some() || self.look.glitch.strength > 0.0
    }

    /// Whether anything reads the picture at one texel a dot.
    pub fn has_signal(&self) -> bool {
        let has_effect = self.has_halo() || self.has_afterglow() || self.moves_dots();
        has_effect || !self.has_spots || self.is_distant
    }

    /// Whether an effect takes light from one dot to others, so that damage can't be followed.
    pub fn moves_dots(&self) -> bool {
        self.is_pixelated() || self.has_tape()
    }

    /// Whether a dot lights only the pixels that are over it and right beside it.
    pub fn keeps_pixels_in_place(&self) -> bool {
        !(self.view.is_warped() || self.is_distant || self.has_glass())
    }
}
