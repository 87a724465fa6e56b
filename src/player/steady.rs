//! Camera stabilisation, for a player who has asked for a calm picture.
//!
//! A game can shake the picture by moving the camera on every tick. This camera stays put, and
//! cuts to where the game wants it only once that has stopped changing.

use crate::look::Look;

/// How long the game must leave the camera alone before the cut is made.
const SETTLING_TICKS: u32 = 30;
/// A zoomed camera that never settles is cut to this often, so that its subject stays in view.
const FOLLOWING_TICKS: u32 = 60;
/// How far off the camera must be for such a cut, as a share of what is in view.
const FOLLOWING_DISTANCE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
struct Camera {
    center: [f32; 2],
    zoom: f32,
    tilt: f32,
    aspect: Option<f32>,
}

pub struct SteadyCamera {
    shown: Camera,
    asked: Camera,
    ticks_unchanged: u32,
    ticks_since_cut: u32,
}

impl SteadyCamera {
    pub fn new(look: &Look) -> Self {
        let camera = Camera::of(look);
        Self { shown: camera, asked: camera, ticks_unchanged: 0, ticks_since_cut: 0 }
    }

    /// Lets one tick pass, on which the game asks for this look.
    pub fn follow(&mut self, look: &Look) {
        let asked = Camera::of(look);
        self.ticks_unchanged =
            if asked == self.asked { self.ticks_unchanged.saturating_add(1) } else { 0 };
        self.ticks_since_cut = self.ticks_since_cut.saturating_add(1);
        self.asked = asked;

        let must_follow = self.ticks_since_cut >= FOLLOWING_TICKS && self.is_left_behind();
        if self.ticks_unchanged >= SETTLING_TICKS || must_follow {
            self.shown = asked;
            self.ticks_since_cut = 0;
        }
    }

    pub fn steadied(&self, look: Look) -> Look {
        let Camera { center, zoom, tilt, aspect } = self.shown;
        Look { center, zoom, tilt, aspect, ..look }
    }

    fn is_left_behind(&self) -> bool {
        let Camera { center: [x, y], zoom, .. } = self.shown;
        let [asked_x, asked_y] = self.asked.center;
        let distance = (asked_x - x).abs().max((asked_y - y).abs());
        zoom > 1.0 && distance * zoom > FOLLOWING_DISTANCE
    }
}

impl Camera {
    fn of(look: &Look) -> Self {
        let Look { center, zoom, tilt, aspect, .. } = look.clamped();
        Self { center, zoom, tilt, aspect }
    }
}
