//! What the player has chosen, which comes before what the game asks for.

use serde::{Deserialize, Serialize};

use super::{Dots, Glitch, Look, Phosphor, Subpixels, Vhs, Wear};

/// A display, as F5 and `--display` offer them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    /// The three passes alone.
    Tube,
    /// Curved glass, a halo and afterglow.
    Worn,
    /// An RGB panel.
    Lcd,
    /// A tired video tape.
    Vhs,
    /// Crisp squares, and never an effect.
    Plain,
}

impl Preset {
    pub const ALL: [Self; 5] = [Self::Tube, Self::Worn, Self::Lcd, Self::Vhs, Self::Plain];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tube => "tube",
            Self::Worn => "worn",
            Self::Lcd => "lcd",
            Self::Vhs => "vhs",
            Self::Plain => "plain",
        }
    }

    fn look(self) -> Look {
        match self {
            Self::Tube => Look::TUBE,
            Self::Worn => Look::WORN,
            Self::Lcd => Look::LCD,
            Self::Vhs => Look::VHS,
            Self::Plain => Look::PLAIN,
        }
    }

    /// The preset that a look was made from, or else the tube.
    pub fn of(look: &Look) -> Self {
        let parts = |look: &Look| (look.surface, look.vhs, look.wear);
        Self::ALL
            .into_iter()
            .find(|preset| parts(&preset.look()) == parts(look))
            .unwrap_or(Self::Tube)
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// The player's choices. `None` leaves a choice to the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub phosphor: Option<Phosphor>,
    pub display: Option<Preset>,
    pub dots: Option<Dots>,
    pub subpixels: Option<Subpixels>,
    pub aspect: Option<f32>,
    pub zoom: Option<f32>,
    pub tilt: Option<f32>,
    pub center: Option<[f32; 2]>,
    pub calm: bool,
}

impl Choices {
    /// Whether nothing may move but what the game draws.
    pub fn is_calm(&self) -> bool {
        self.calm || self.display == Some(Preset::Plain)
    }

    /// The look to show. `requested` is the game's look now, and `initial` the one it began with.
    pub fn apply(&self, requested: Look, initial: &Look) -> Look {
        let mut look = match self.display {
            Some(display) => on_display(display, requested, initial),
            None => requested,
        };
        if self.is_calm() {
            look.glitch = Glitch::OFF;
            look.vhs = look.vhs.without_motion();
        }
        Look {
            phosphor: self.phosphor.unwrap_or(look.phosphor),
            dots: self.dots.unwrap_or(look.dots),
            subpixels: self.subpixels.unwrap_or(look.subpixels),
            aspect: self.aspect.or(look.aspect),
            zoom: self.zoom.unwrap_or(look.zoom),
            tilt: self.tilt.unwrap_or(look.tilt),
            center: self.center.unwrap_or(look.center),
            ..look
        }
        .clamped()
    }
}

/// The display replaces the game's own, but effects that the game starts as it plays still show.
fn on_display(display: Preset, requested: Look, initial: &Look) -> Look {
    let preset = display.look();
    // A phosphor that the game picked for itself stays. One that came with its preset is replaced.
    let is_games_own = requested.phosphor != Preset::of(initial).look().phosphor;
    let phosphor = if is_games_own { requested.phosphor } else { preset.phosphor };
    let look = Look { surface: preset.surface, phosphor, ..requested };
    if display == Preset::Plain {
        return Look { vhs: Vhs::OFF, wear: Wear::OFF, pixelate: None, ..look };
    }
    Look {
        vhs: if requested.vhs == initial.vhs { preset.vhs } else { requested.vhs },
        wear: if requested.wear == initial.wear { preset.wear } else { requested.wear },
        ..look
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wild() -> Look {
        Look { glitch: Glitch::BURST, wear: Wear::AGED, ..Look::VHS }
    }

    #[test]
    fn plain_and_calm_stop_all_motion_whatever_the_game_asks() {
        assert!(Choices::default().apply(wild(), &Look::TUBE).is_animated());
        let calm = Choices { calm: true, ..Choices::default() };
        assert!(!calm.apply(wild(), &Look::TUBE).is_animated());
        let plain = Choices { display: Some(Preset::Plain), ..Choices::default() };
        assert_eq!(plain.apply(wild(), &Look::TUBE), Look::PLAIN);
    }

    #[test]
    fn a_chosen_display_replaces_the_first_look_but_not_later_effects() {
        let tube = Choices { display: Some(Preset::Tube), ..Choices::default() };
        assert_eq!(tube.apply(Look::VHS, &Look::VHS), Look::TUBE);
        assert_eq!(tube.apply(Look::VHS, &Look::TUBE).vhs, Look::VHS.vhs);
    }

    #[test]
    fn a_chosen_phosphor_outlasts_a_change_of_display() {
        let choices = Choices {
            phosphor: Some(Phosphor::Amber),
            display: Some(Preset::Lcd),
            ..Choices::default()
        };
        assert_eq!(choices.apply(Look::TUBE, &Look::TUBE).phosphor, Phosphor::Amber);
    }
}
