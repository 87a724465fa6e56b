//! Where the picture lies in the window: the letterbox, the perspective and the barrel distortion.

use super::area::Area;
use super::blur::FLAT_FOOTPRINT;
use crate::frame::Frame;
use crate::look::{Look, Surface};
use crate::screen::{Grid, Point};

/// The picture's share of the window, which leaves a margin: 768 pixels of 816.
const FILL: f32 = 16.0 / 17.0;
/// The picture's share when it has a bezel around it.
const FILL_IN_BEZEL: f32 = 0.86;
/// The longest shape that square dots may give the picture.
const LONGEST_ASPECT: f32 = 1.6;
/// The distance from the viewer to the picture, in picture heights.
const VIEWING_DISTANCE: f32 = 2.0;
/// How far the corners are pulled in at full curvature, as a share of the way to them.
const FULL_BARREL: f32 = 0.1;
/// The least depth, as a share of the depth at the centre. Beyond it there is nothing to see.
pub const NEAR_HORIZON: f32 = 0.001;
/// The distortion stops growing this far from the middle, in squared half-pictures.
pub const LAST_BEND: f32 = 4.0;
/// With this much `wear.glass`, or more, the picture leaves room for the whole bezel.
const GLASS_FOR_WHOLE_BEZEL: f32 = 0.25;
/// A scale that rounding has left this far short of a whole number of pixels counts as whole.
const WHOLE_PIXEL_TOLERANCE: f32 = 1e-4;
/// Up to this zoom the picture is centred. It allows for rounding, after zooming in and out again.
const CENTERED_ZOOM: f32 = 1.001;

/// Pixels count from the window's top left corner, and dots from the picture's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub grid: Grid,
    pub dots: [i32; 2],
    pub window: [i32; 2],
    /// The pixel that shows the dot `focus`.
    pub center: [f32; 2],
    /// The spot of the picture that the viewer faces, in dots.
    pub focus: [f32; 2],
    pub dots_per_pixel: [f32; 2],
    /// The tilt's cosine, and its sine over the viewing distance in dots.
    pub perspective: [f32; 2],
    /// How far the corners are pulled in, as a share of the way to them.
    pub barrel: f32,
    /// Whether every dot covers the same whole number of pixels.
    pub whole_pixels: bool,
}

impl Viewport {
    pub fn new(frame: &Frame, window: [u32; 2]) -> Self {
        let window = window.map(|side| side.clamp(1, i32::MAX as u32) as i32);
        let look = frame.look.clamped();
        let dots = frame.dots();
        let size = dots.map(|count| count as f32);
        let (sine, cosine) = look.tilt.to_radians().sin_cos();
        let lens_barrel = 2.0 * look.vhs.lens / size[0].max(size[1]);
        let barrel = FULL_BARREL * look.wear.curvature + lens_barrel;

        let aspect = Self::aspect(&look, dots);
        let fitted_height = (window[1] as f32).min(window[0] as f32 / aspect);
        // The near edge of a leaning picture grows, so the picture steps back to stay in view.
        let step_back = 1.0 - sine.abs() / (2.0 * VIEWING_DISTANCE);
        let scale_to_fill = |fill: f32| {
            [aspect / size[0], 1.0 / size[1]]
                .map(|share| share * fitted_height * fill * look.zoom * step_back)
        };

        let is_flat = look.tilt == 0.0 && barrel == 0.0 && look.wear.glass == 0.0;
        let whole_scale = scale_to_fill(1.0).map(|pixels| (pixels + WHOLE_PIXEL_TOLERANCE).floor());
        let whole_pixels =
            look.surface == Surface::Plain && is_flat && whole_scale[0].min(whole_scale[1]) >= 1.0;
        let bezel_room = (look.wear.glass / GLASS_FOR_WHOLE_BEZEL).min(1.0);
        let fill = FILL + (FILL_IN_BEZEL - FILL) * bezel_room;
        let pixels_per_dot = if whole_pixels { whole_scale } else { scale_to_fill(fill) };

        let focus = [0, 1].map(|axis| look.center[axis] * size[axis]);
        // The picture's corner lies on a pixel's corner.
        let mut center = [0, 1].map(|axis| {
            let from_corner = focus[axis] * pixels_per_dot[axis];
            (window[axis] as f32 / 2.0 - from_corner).round() + from_corner
        });
        // At 3 or 4 pixels to a dot, this puts each gap between scan lines on a row of pixels.
        if look.surface == Surface::Tube && pixels_per_dot[1] * FLAT_FOOTPRINT > 1.0 {
            center[1] += 0.5;
        }
        let perspective = [cosine, sine / (VIEWING_DISTANCE * size[1])];
        let dots_per_pixel = pixels_per_dot.map(f32::recip);
        Self {
            grid: frame.screen.grid(),
            dots,
            window,
            center,
            focus,
            dots_per_pixel,
            perspective,
            barrel,
            whole_pixels,
        }
    }

    /// A window of the picture's shape.
    pub fn window_for(frame: &Frame, height: u32) -> [u32; 2] {
        let aspect = Self::aspect(&frame.look.clamped(), frame.dots());
        [(height as f32 * aspect).round() as u32, height]
    }

    /// The look after zooming by `factor` so that the spot under `pixel` stays there.
    /// Zooming out stops at the whole picture.
    pub fn zoom_at(mut frame: Frame, window: [u32; 2], pixel: [f32; 2], factor: f32) -> Look {
        let before = Self::new(&frame, window).dot_under(pixel);
        let least_zoom = frame.look.zoom.min(1.0);
        frame.look.zoom = (frame.look.zoom * factor).max(least_zoom);
        if frame.look.zoom > CENTERED_ZOOM {
            let view = Self::new(&frame, window);
            let after = view.dot_under(pixel);
            let focus = [0, 1].map(|axis| view.focus[axis] + before[axis] - after[axis]);
            frame.look.center = [0, 1].map(|axis| focus[axis] / view.dots[axis] as f32);
        } else {
            frame.look.center = Look::TUBE.center;
        }
        frame.look.clamped()
    }

    /// The picture's width over its height.
    fn aspect(look: &Look, [across, down]: [i32; 2]) -> f32 {
        let with_square_dots = across as f32 / down as f32;
        look.aspect.unwrap_or(with_square_dots.clamp(LONGEST_ASPECT.recip(), LONGEST_ASPECT))
    }

    /// The most dots that a pixel spans, unless the picture is tilted.
    pub fn widest_footprint(&self) -> [f32; 2] {
        self.dots_per_pixel.map(|dots| dots * (1.0 + self.barrel))
    }

    /// The least share of its distance from the middle that curved glass leaves to any dot.
    pub fn strongest_pull(&self) -> f32 {
        (1.0 + self.barrel * LAST_BEND).recip()
    }

    pub fn is_tilted(&self) -> bool {
        self.perspective[1] != 0.0
    }

    pub fn is_warped(&self) -> bool {
        self.is_tilted() || self.barrel != 0.0
    }

    /// What the window would show if nothing were warped. GL's first row is the bottom one.
    pub fn extent(&self) -> Area {
        let flat = |axis: usize, pixel: i32| {
            self.focus[axis] + (pixel as f32 - self.center[axis]) * self.dots_per_pixel[axis]
        };
        Area {
            left: flat(0, 0),
            top: flat(1, self.window[1]),
            right: flat(0, self.window[0]),
            bottom: flat(1, 0),
        }
    }

    /// Where a spot of a flat picture is in the window, or the nearest place if it is outside.
    pub fn nearest_pixel_corner(&self, dot: [f32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| {
            let from_center = (dot[axis] - self.focus[axis]) / self.dots_per_pixel[axis];
            ((self.center[axis] + from_center).round() as i32).clamp(0, self.window[axis])
        })
    }

    /// The spot of the picture that a pixel shows. `dotUnder` in `view.glsl` must agree with it.
    fn dot_under(&self, pixel: [f32; 2]) -> [f32; 2] {
        self.through_barrel(self.through_perspective(pixel))
    }

    fn through_perspective(&self, pixel: [f32; 2]) -> [f32; 2] {
        let [cosine, depth_per_dot] = self.perspective;
        let [across, down] =
            [0, 1].map(|axis| (pixel[axis] - self.center[axis]) * self.dots_per_pixel[axis]);
        let depth = (cosine + down * depth_per_dot).max(NEAR_HORIZON);
        [self.focus[0] + across * cosine / depth, self.focus[1] + down / depth]
    }

    fn through_barrel(&self, dot: [f32; 2]) -> [f32; 2] {
        let middle = self.dots.map(|count| count as f32 / 2.0);
        let place = [0, 1].map(|axis| dot[axis] / middle[axis] - 1.0);
        [0, 1].map(|axis| {
            // A line bends more, the further it is from the middle along the other axis.
            let bend = place[1 - axis].powi(2).min(LAST_BEND);
            dot[axis] + middle[axis] * place[axis] * self.barrel * bend
        })
    }

    pub fn cell_under(&self, pixel: [f32; 2]) -> Option<Point> {
        let [x, y] = self.dot_under(pixel);
        let cell_at =
            |dot: f32, dots: i32, cells: i32| (dot * cells as f32 / dots as f32).floor() as i32;
        let column = cell_at(x, self.dots[0], self.grid.cols);
        let row = cell_at(y, self.dots[1], self.grid.rows);
        let cell = Point::new(column, row);
        self.grid.area().contains(cell).then_some(cell)
    }
}
