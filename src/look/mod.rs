//! How the picture looks, as plain values.

mod choices;
mod effects;
mod phosphor;

use std::ops::RangeInclusive;

pub(crate) use choices::{Choices, Preset};
pub use effects::{Glitch, Vhs, Wear};
pub use phosphor::Phosphor;

/// What the dots are shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// Soft spots of light on dark glass.
    Tube,
    /// Red, green and blue subpixels.
    Panel,
    /// Crisp squares.
    Plain,
}

/// The shape of a dot on the tube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dots {
    /// Wider than tall, so that they join into scan lines.
    Ellipse,
    /// Round and apart.
    Circle,
    /// With no gaps.
    Square,
}

/// How a panel's subpixels are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subpixels {
    /// Three upright bars.
    Stripe,
    /// Three spots in a triangle.
    Delta,
    /// A thin green bar beside a wide red or blue one.
    Pentile,
    /// Small green spots between red and blue diamonds.
    Diamond,
}

/// Every parameter of the picture. Start from a preset and change what you like; the effects
/// combine, and one that is off costs nothing. Values out of range are clamped.
///
/// ```
/// # use glyphtube::{Look, Phosphor};
/// let mut look = Look::WORN;
/// look.phosphor = Phosphor::Amber;
/// look.vhs.tracking = 2.0;
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The colour of the light.
    pub phosphor: Phosphor,
    /// What the dots are shown on.
    pub surface: Surface,
    /// The shape of the tube's dots.
    pub dots: Dots,
    /// The layout of the panel's subpixels.
    pub subpixels: Subpixels,
    /// How much of the panel's light stays in its own subpixel, from 0 to 1. More is darker.
    /// Close up it rises to 1 by itself.
    pub mask: f32,
    /// The picture's width over its height, from 0.1 to 10. With `None` the dots are square, as
    /// long as that leaves the picture no longer than 16:10.
    pub aspect: Option<f32>,
    /// How near the viewer is, from 0.1 to 64. At 1 the picture fills the window.
    pub zoom: f32,
    /// How far the picture leans back, in degrees, from -80 to 80.
    pub tilt: f32,
    /// The spot that the viewer faces, across and down the picture, each from 0 to 1.
    pub center: [f32; 2],
    /// Coarsens the picture to so many blocks across and down.
    pub pixelate: Option<[u32; 2]>,
    /// A travelling band of coarse blocks.
    pub glitch: Glitch,
    /// The faults of a video tape.
    pub vhs: Vhs,
    /// The marks of an old tube.
    pub wear: Wear,
}

impl Look {
    /// The default: three passes and no effect.
    pub const TUBE: Self = Self {
        phosphor: Phosphor::White,
        surface: Surface::Tube,
        dots: Dots::Ellipse,
        subpixels: Subpixels::Stripe,
        mask: 0.3,
        aspect: None,
        zoom: 1.0,
        tilt: 0.0,
        center: [0.5, 0.5],
        pixelate: None,
        glitch: Glitch::OFF,
        vhs: Vhs::OFF,
        wear: Wear::OFF,
    };
    /// A tube with curved glass, a halo and afterglow.
    pub const WORN: Self = Self { wear: Wear::AGED, ..Self::TUBE };
    /// A colour panel. Zoom in to see its subpixels.
    pub const LCD: Self = Self { surface: Surface::Panel, phosphor: Phosphor::Color, ..Self::TUBE };
    /// A tired tape on a colour tube.
    pub const VHS: Self = Self { vhs: Vhs::RENTAL, phosphor: Phosphor::Color, ..Self::TUBE };
    /// Crisp square dots and nothing else.
    pub const PLAIN: Self =
        Self { surface: Surface::Plain, phosphor: Phosphor::Color, ..Self::TUBE };

    pub(crate) fn clamped(self) -> Self {
        let default = Self::TUBE;
        Self {
            mask: clamp_or(self.mask, 0.0..=1.0, default.mask),
            aspect: match self.aspect {
                Some(aspect) if !aspect.is_nan() => Some(aspect.clamp(0.1, 10.0)),
                _ => default.aspect,
            },
            zoom: clamp_or(self.zoom, 0.1..=64.0, default.zoom),
            tilt: clamp_or(self.tilt, -80.0..=80.0, default.tilt),
            center: self.center.map(|center| clamp_or(center, 0.0..=1.0, 0.5)),
            pixelate: self.pixelate.map(|blocks| blocks.map(|count| count.max(1))),
            glitch: self.glitch.clamped(),
            vhs: self.vhs.clamped(),
            wear: self.wear.clamped(),
            ..self
        }
    }

    /// Whether the picture changes from tick to tick by itself.
    pub(crate) fn is_animated(&self) -> bool {
        self.vhs != self.vhs.without_motion()
            || (self.glitch.strength > 0.0 && self.glitch.speed > 0.0)
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::TUBE
    }
}

/// Clamps a value to the range, and replaces NaN with the default.
fn clamp_or(value: f32, range: RangeInclusive<f32>, default: f32) -> f32 {
    if value.is_nan() { default } else { value.clamp(*range.start(), *range.end()) }
}

#[test]
fn nan_gives_a_parameter_its_default() {
    let nan = f32::NAN;
    let glitch = Glitch { strength: nan, frequency: nan, speed: nan };
    let (aspect, center) = (Some(nan), [nan; 2]);
    let look = Look { mask: nan, aspect, zoom: nan, tilt: nan, center, glitch, ..Look::TUBE };
    assert_eq!(look.clamped(), Look::TUBE);
}
