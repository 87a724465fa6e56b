//! Gamepads on Windows and macOS, through gilrs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use gilrs::{Axis, EventType, Gamepad, GilrsBuilder};

use super::state::{Button, PadState, Report};

/// How long the thread may outlive its game.
const STOP_CHECK_INTERVAL: Duration = Duration::from_secs(1);

const BUTTONS: [(gilrs::Button, Button); 10] = [
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
    (gilrs::Button::South, Button::South),
    (gilrs::Button::East, Button::East),
    (gilrs::Button::West, Button::West),
    (gilrs::Button::North, Button::North),
    (gilrs::Button::Select, Button::Select),
    (gilrs::Button::Start, Button::Start),
];

pub fn watch(reports: &Sender<Report>, should_stop: &AtomicBool) {
    // Force feedback would keep another thread awake.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    while !should_stop.load(Ordering::Relaxed) {
        let Some(event) = gilrs.next_event_blocking(Some(STOP_CHECK_INTERVAL)) else {
            // If gilrs loses its own thread, it returns at once from then on, and this would spin.
            thread::sleep(Duration::from_millis(5));
            continue;
        };
        let report = match event.event {
            EventType::Disconnected => Report::Unplugged(event.id.into()),
            _ => Report::Changed(event.id.into(), state_of(gilrs.gamepad(event.id))),
        };
        if reports.send(report).is_err() {
            return;
        }
    }
}

fn state_of(pad: Gamepad<'_>) -> PadState {
    let mut state = PadState {
        stick_x: pad.value(Axis::LeftStickX),
        // For gilrs, up is positive.
        stick_y: -pad.value(Axis::LeftStickY),
        ..PadState::default()
    };
    for (theirs, ours) in BUTTONS {
        state.set(ours, pad.is_pressed(theirs));
    }
    state
}
