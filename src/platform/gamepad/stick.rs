//! Turns an analogue stick into a D-pad of eight directions.

use super::state::Button;

/// The stick takes a direction when it is pushed this far, where 1 is all the way.
const PRESS_TILT: f32 = 0.5;
/// It keeps a direction until it is back within this, so that a trembling thumb doesn't tap.
const RELEASE_TILT: f32 = 0.35;
const DEGREES_PER_DIRECTION: f32 = 45.0;
/// For the same reason, it keeps its direction this far into the next one.
const OVERLAP_DEGREES: f32 = 7.5;

/// Clockwise from the right.
const DIRECTIONS: [&[Button]; 8] = [
    &[Button::Right],
    &[Button::Down, Button::Right],
    &[Button::Down],
    &[Button::Down, Button::Left],
    &[Button::Left],
    &[Button::Up, Button::Left],
    &[Button::Up],
    &[Button::Up, Button::Right],
];

#[derive(Default)]
pub struct Stick {
    /// An index into `DIRECTIONS`.
    direction: Option<usize>,
}

impl Stick {
    pub fn move_to(&mut self, x: f32, y: f32) {
        let least_tilt = if self.direction.is_some() { RELEASE_TILT } else { PRESS_TILT };
        if x.hypot(y) < least_tilt {
            self.direction = None;
            return;
        }
        let degrees = y.atan2(x).to_degrees().rem_euclid(360.0);
        if let Some(direction) = self.direction {
            let apart = (degrees - direction as f32 * DEGREES_PER_DIRECTION).abs();
            if apart.min(360.0 - apart) <= DEGREES_PER_DIRECTION / 2.0 + OVERLAP_DEGREES {
                return;
            }
        }
        let nearest = (degrees / DEGREES_PER_DIRECTION).round() as usize;
        self.direction = Some(nearest % DIRECTIONS.len());
    }

    /// The D-pad's buttons that the stick stands for.
    pub fn buttons(&self) -> &'static [Button] {
        match self.direction {
            Some(direction) => DIRECTIONS[direction],
            None => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Button::{Down, Left, Right, Up};
    use super::*;

    fn push(stick: &mut Stick, x: f32, y: f32) -> &'static [Button] {
        stick.move_to(x, y);
        stick.buttons()
    }

    fn turn(stick: &mut Stick, degrees: f32) -> &'static [Button] {
        push(stick, degrees.to_radians().cos(), degrees.to_radians().sin())
    }

    #[test]
    fn there_are_eight_directions() {
        let pushed = |x, y| push(&mut Stick::default(), x, y);
        assert_eq!(pushed(0.1, -1.0), [Up]);
        assert_eq!(pushed(-0.1, 1.0), [Down]);
        assert_eq!(pushed(-1.0, 0.1), [Left]);
        assert_eq!(pushed(1.0, -0.1), [Right]);
        assert_eq!(pushed(-0.4, -0.4), [Up, Left]);
        assert_eq!(pushed(0.7, -0.7), [Up, Right]);
        assert_eq!(pushed(-1.0, 1.0), [Down, Left]);
        assert_eq!(pushed(0.6, 0.8), [Down, Right]);
    }

    #[test]
    fn the_dead_zone_is_smaller_on_the_way_back() {
        let mut stick = Stick::default();
        let held = [0.2, 0.45, 0.55, 0.45, 0.3, 0.45].map(|x| !push(&mut stick, x, 0.0).is_empty());
        assert_eq!(held, [false, false, true, true, false, false]);
    }

    #[test]
    fn a_direction_is_kept_a_little_past_its_edge() {
        let mut stick = Stick::default();
        for degrees in [0.0, 27.0, -27.0] {
            assert_eq!(turn(&mut stick, degrees), [Right]);
        }
        for degrees in [-33.0, -18.0] {
            assert_eq!(turn(&mut stick, degrees), [Up, Right]);
        }
        assert_eq!(turn(&mut stick, -12.0), [Right]);
    }
}
