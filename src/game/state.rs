//! What a game and its runner share.

use std::collections::VecDeque;

use rand::SeedableRng;

use super::input::Keys;
use super::random::Generator;
use super::raw::RawEvent;
use super::saves::Saves;
use super::shake::Shake;
use super::{Event, Start};
use crate::font::Font;
use crate::look::Look;
use crate::screen::Screen;
use crate::sound::{Music, Sound};

/// A game that makes the same mistake on every tick must not fill the memory with it.
const WARNING_LIMIT: usize = 100;
/// A host program may never take the sounds, so only the latest are kept.
const SOUND_LIMIT: usize = 1024;

pub struct State {
    pub screen: Screen,
    pub font: Font,
    pub look: Look,
    /// The first tick after the glitch that the game last asked for.
    pub glitch_ends: u64,
    pub shake: Shake,
    pub input: Keys,
    pub raw_events: Vec<RawEvent>,
    /// Whether the function keys go to the game, and not to the runtime.
    pub claims_function_keys: bool,
    /// Whether a prompt waited for a line of text in the latest tick.
    pub wants_text: bool,
    /// The tick that is running, or the next one between ticks.
    pub tick: u64,
    pub random: Generator,
    pub sounds: VecDeque<Sound>,
    pub music: Music,
    pub saves: Saves,
    pub warnings: Vec<String>,
}

impl State {
    pub fn new(start: Start) -> Self {
        Self {
            screen: Screen::blank(start.grid),
            font: start.font,
            look: start.look,
            glitch_ends: 0,
            shake: Shake::default(),
            input: Keys::default(),
            raw_events: Vec::new(),
            claims_function_keys: false,
            wants_text: false,
            tick: 0,
            random: Generator::seed_from_u64(start.seed),
            sounds: VecDeque::new(),
            music: Music::default(),
            saves: Saves::new(start.saves),
            warnings: Vec::new(),
        }
    }

    pub fn begin_tick(&mut self, events: &[Event]) {
        self.input.begin_tick();
        self.wants_text = false;
        for event in events {
            match event {
                Event::Down(place) => self.input.key_down(*place),
                Event::Up(place) => self.input.key_up(*place),
                Event::Type(key) => self.input.type_key(*key),
                Event::Repeat(key) => self.input.repeat_key(*key),
                Event::Mouse(cell) => self.input.mouse = *cell,
                Event::Unfocus => self.input.lose_focus(),
                Event::Save { name, value } => self.saves.receive(name, value.as_deref()),
            }
        }
    }

    /// Gives the keys to a game that reads them itself, so that no prompt gets them later.
    pub fn claim_keys(&mut self) -> &Keys {
        self.input.claim_for_play();
        &self.input
    }

    pub fn play(&mut self, sound: Sound) {
        if self.sounds.len() == SOUND_LIMIT {
            self.sounds.pop_front();
        }
        self.sounds.push_back(sound);
    }

    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < WARNING_LIMIT && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
