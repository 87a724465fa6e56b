//! Which passes a look needs. An effect that is off is in none of them.

use super::afterglow_ticks;
use super::tube::Tube;
use super::viewport::Viewport;
use crate::look::{Look, Phosphor, Surface, Vhs};

/// Dots a pixel. Dots smaller than this are filtered from the signal, not drawn one by one.
const SMALLEST_DOTS: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub look: Look,
    pub view: Viewport,
    /// The tube, unless the look asks for another or its dots are far too small to show.
    pub has_spots: bool,
    /// Somewhere the dots may be that small.
    pub is_distant: bool,
}

impl Plan {
    pub fn new(look: Look, view: Viewport, largest_texture: i32) -> Self {
        let footprint = view.widest_footprint().into_iter().fold(0.0, f32::max);
        let fits = Tube::size(view.dots, 3).into_iter().all(|side| side <= largest_texture);
        let has_spots = look.surface == Surface::Tube && footprint <= SMALLEST_DOTS && fits;
        let is_distant = view.is_tilted() || (footprint > SMALLEST_DOTS && !view.whole_pixels);
        Self { look, view, has_spots, is_distant }
    }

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

    /// A tape gives even one phosphor's light coloured fringes.
    pub fn planes(&self) -> i32 {
        if self.look.phosphor == Phosphor::Color || self.has_tape() { 3 } else { 1 }
    }

    pub fn is_coarse(&self) -> bool {
        self.look.pixelate.is_some() || self.look.glitch.strength > 0.0
    }

    pub fn has_signal(&self) -> bool {
        !self.has_spots || self.is_distant || self.has_halo() || !self.keeps_dots_in_place()
    }

    /// Whether a changed cell changes only its own dots.
    pub fn keeps_dots_in_place(&self) -> bool {
        !(self.is_coarse() || self.has_tape() || self.has_afterglow())
    }

    /// Whether it also changes only the pixels around it.
    pub fn is_local(&self) -> bool {
        self.keeps_dots_in_place()
            && !(self.view.is_warped() || self.is_distant || self.has_glass())
    }
}
