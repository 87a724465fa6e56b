//! What the player's keys and mouse do: which are the runtime's, and which reach the game.

use serde::Serialize;

use super::hotkey::Hotkey;
use super::{Input, Output, Player, settings};
use crate::game::{Event, Key, Press};
use crate::look::Preset;
use crate::screen::Point;
use crate::sound::AudioCommand;

/// One flick of a touchpad counts for no more notches than this.
const MAX_NOTCHES: f32 = 32.0;

impl Player {
    /// Takes in something that has happened. The game sees it on its next tick.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Press(press) => self.press(&press),
            Input::Keystroke(press) => {
                self.press(&press);
                self.run.runner.queue().stop_timed_repeat();
            }
            Input::Wheel(notches) => self.turn_wheel(notches),
            Input::Zoom { zoom, center } => {
                self.choices.zoom = Some(zoom);
                // Back at the whole picture, the game may move the viewer again.
                self.choices.center = (zoom > 1.0).then_some(center);
            }
            other if self.has_controls() => self.pass_to_game(other),
            _ => {}
        }
    }

    fn pass_to_game(&mut self, input: Input) {
        let is_paused = self.overlay.shows_help();
        let queue = self.run.runner.queue();
        match input {
            Input::Release(place) => {
                queue.release(place);
                self.held_during_help.retain(|press| press.place != place);
            }
            Input::FocusLost => {
                queue.lose_focus();
                self.held_during_help.clear();
            }
            Input::SaveChanged { name, value } if self.uses_saves => {
                queue.push(Event::Save { name, value });
            }
            Input::Repeat(place) if !is_paused => queue.repeat_now(place),
            Input::Paste(text) if !is_paused => queue.paste(text),
            Input::Pointer(shown) if !is_paused => self.point(shown),
            _ => {}
        }
    }

    fn toggle_help(&mut self) {
        self.overlay.toggle_help();
        // A player may hold a key ready before the game goes on. It is down, but types nothing.
        for press in std::mem::take(&mut self.held_during_help) {
            self.run.runner.queue().press(&Press { typed: Vec::new(), ..press });
        }
    }

    /// Whether the game is listening to the player, and not to a replay.
    fn has_controls(&self) -> bool {
        !(self.run.is_replaying() || self.run.is_resuming() || self.has_ended())
    }

    /// A press goes to the first that wants it: a hotkey, the help page, the game, or the screen
    /// that is left when the game has ended.
    fn press(&mut self, press: &Press) {
        let is_keystroke = press.typed.iter().any(|key| !key.is_mouse());
        let is_escape = press.place == Key::Escape;
        let hotkey = if self.run.runner.claims_function_keys() && !self.overlay.shows_help() {
            Hotkey::from_chord(press)
        } else {
            Hotkey::from_press(press)
        };
        if let Some(hotkey) = hotkey {
            self.use_hotkey(hotkey);
        } else if self.overlay.shows_help() {
            if is_escape {
                self.toggle_help();
            } else if self.has_controls() {
                self.held_during_help.push(press.clone());
            }
        } else if self.has_controls() {
            if is_keystroke && !self.is_muted {
                self.outputs.push(Output::Audio(AudioCommand::Prepare));
            }
            self.run.runner.queue().press(press);
        } else if is_escape || (is_keystroke && self.has_ended()) {
            self.is_dismissed = true;
        }
    }

    fn turn_wheel(&mut self, notches: f32) {
        self.wheel = (self.wheel + notches).clamp(-MAX_NOTCHES, MAX_NOTCHES);
        while self.wheel.abs() >= 1.0 {
            let key = if self.wheel > 0.0 { Key::WheelUp } else { Key::WheelDown };
            self.wheel -= self.wheel.signum();
            self.handle(Input::Press(Press::typing(key)));
            self.handle(Input::Release(key));
        }
    }

    fn point(&mut self, shown: Option<Point>) {
        let cell = shown.and_then(|shown| self.game_cell(shown));
        if cell != self.mouse {
            self.mouse = cell;
            self.run.runner.queue().point(cell);
        }
    }

    /// The game's own cell at a place on the grid that is shown.
    fn game_cell(&self, shown: Point) -> Option<Point> {
        let grid = self.run.runner.borrow_screen().grid();
        let cell = shown - grid.origin_on(self.grid);
        grid.area().contains(cell).then_some(cell)
    }

    fn use_hotkey(&mut self, hotkey: Hotkey) {
        match hotkey {
            Hotkey::Phosphor(phosphor) => {
                self.choices.phosphor = Some(phosphor);
                self.remember(settings::PHOSPHOR, phosphor);
                self.notify(&phosphor.name().to_uppercase());
            }
            Hotkey::NextDisplay => {
                let shown = self.choices.display.unwrap_or(Preset::of(&self.run.runner.look()));
                let display = shown.next();
                self.choices.display = Some(display);
                self.remember(settings::DISPLAY, display);
                self.notify(&display.name().to_uppercase());
            }
            Hotkey::Mute => {
                self.is_muted = !self.is_muted;
                self.outputs.push(Output::Audio(AudioCommand::Mute(self.is_muted)));
                self.remember(settings::MUTE, self.is_muted);
                self.notify(if self.is_muted { "SOUND OFF" } else { "SOUND ON" });
            }
            Hotkey::Help => self.toggle_help(),
            Hotkey::Request(request) => self.outputs.push(Output::Request(request)),
        }
    }

    fn remember(&mut self, setting: &str, value: impl Serialize) {
        self.outputs.push(Output::Setting(settings::change(setting, &value)));
    }
}
