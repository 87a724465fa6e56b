//! Gamepads in a browser, which must be asked for their states.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::mapping::{Mapping, PadEvent};
use super::state::{Button, PadState, Report};
use crate::platform::page;

/// Each button's number in the Gamepad API's standard layout.
const BUTTONS: [(u32, Button); 10] = [
    (0, Button::South),
    (1, Button::East),
    (2, Button::West),
    (3, Button::North),
    (8, Button::Select),
    (9, Button::Start),
    (12, Button::Up),
    (13, Button::Down),
    (14, Button::Left),
    (15, Button::Right),
];

pub struct Gamepads {
    mapping: Mapping,
    /// The longest that the browser's list has been. It may shrink when a pad is unplugged.
    slot_count: u32,
}

impl Gamepads {
    pub fn new() -> Self {
        Self { mapping: Mapping::default(), slot_count: 0 }
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<PadEvent> {
        let mut events = Vec::new();
        if !cfg!(feature = "gamepad") {
            return events;
        }
        // A page that embeds this one may forbid gamepads.
        let Ok(pads) = page::window().navigator().get_gamepads() else { return events };
        self.slot_count = self.slot_count.max(pads.length());
        for slot in 0..self.slot_count {
            let pad = pads.get(slot);
            let report = if pad.is_object() {
                Report::Changed(slot as usize, state_of(pad.unchecked_ref()))
            } else {
                Report::Unplugged(slot as usize)
            };
            events.extend(self.mapping.apply(&report));
        }
        events
    }
}

fn state_of(pad: &Gamepad) -> PadState {
    let (axes, buttons) = (pad.axes(), pad.buttons());
    let axis = |number| axes.get(number).as_f64().unwrap_or(0.0) as f32;
    let mut state = PadState { stick_x: axis(0), stick_y: axis(1), ..PadState::default() };
    for (number, ours) in BUTTONS {
        let theirs = buttons.get(number);
        state.set(ours, theirs.is_object() && theirs.unchecked_ref::<GamepadButton>().pressed());
    }
    state
}
