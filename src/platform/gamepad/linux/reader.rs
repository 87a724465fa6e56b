//! Reads one gamepad's events.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc::Sender;

use evdev::raw_stream::RawDevice;
use evdev::{AbsInfo, AbsoluteAxisCode, EventSummary, InputEvent, KeyCode, SynchronizationCode};

use crate::platform::gamepad::state::{Button, PadId, PadState, Report};

/// An axis that is tilted less than this is near its middle.
const HALF_TILT: f32 = 0.5;

/// Reports the pad's state until it is pulled out, or until nobody is listening.
pub fn read(path: &Path, id: PadId, reports: &Sender<Report>) {
    let Ok(mut reader) = Reader::open(path) else { return };
    while let Ok(states) = reader.wait_for_states() {
        for state in states {
            if reports.send(Report::Changed(id, state)).is_err() {
                return;
            }
        }
    }
    let _ = reports.send(Report::Unplugged(id));
}

struct Reader {
    device: RawDevice,
    /// By their codes.
    axes: HashMap<u16, Axis>,
    /// It starts at rest, since some drivers put the stick in a corner until it first moves.
    state: PadState,
    has_lost_events: bool,
}

impl Reader {
    fn open(path: &Path) -> io::Result<Self> {
        let device = RawDevice::from_fd(File::open(path)?.into())?;
        let axes = device.get_absinfo()?.map(|(code, info)| (code.0, Axis::new(info))).collect();
        Ok(Self { device, axes, state: PadState::default(), has_lost_events: false })
    }

    /// A state is whole only at the end of a packet, when both of the stick's axes have moved.
    fn wait_for_states(&mut self) -> io::Result<Vec<PadState>> {
        let events: Vec<InputEvent> = self.device.fetch_events()?.collect();
        if events.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut states = Vec::new();
        for event in events {
            match event.destructure() {
                EventSummary::Key(_, key, value) => self.set_key(key, value != 0),
                EventSummary::AbsoluteAxis(_, axis, value) => self.set_axis(axis, value),
                EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _) => {
                    self.has_lost_events = true;
                }
                EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                    if self.has_lost_events {
                        self.reload_state()?;
                    }
                    states.push(self.state.clone());
                }
                _ => {}
            }
        }
        Ok(states)
    }

    /// Asks the device what is held, since a release may be among the events that were lost.
    fn reload_state(&mut self) -> io::Result<()> {
        self.state = PadState::default();
        let axes: Vec<_> = self.device.get_absinfo()?.collect();
        for (axis, info) in axes {
            self.set_axis(axis, info.value());
        }
        for key in self.device.get_key_state()?.iter() {
            self.set_key(key, true);
        }
        self.has_lost_events = false;
        Ok(())
    }

    fn set_key(&mut self, key: KeyCode, is_held: bool) {
        let button = match key {
            KeyCode::BTN_DPAD_UP => Button::Up,
            KeyCode::BTN_DPAD_DOWN => Button::Down,
            KeyCode::BTN_DPAD_LEFT => Button::Left,
            KeyCode::BTN_DPAD_RIGHT => Button::Right,
            // A joystick's buttons have only numbers. These are its 1 to 4, 9 and 10.
            KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => Button::South,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => Button::East,
            KeyCode::BTN_WEST | KeyCode::BTN_THUMB2 => Button::West,
            KeyCode::BTN_NORTH | KeyCode::BTN_TOP => Button::North,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => Button::Select,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => Button::Start,
            _ => return,
        };
        self.state.set(button, is_held);
    }

    fn set_axis(&mut self, code: AbsoluteAxisCode, value: i32) {
        let Some(axis) = self.axes.get_mut(&code.0) else { return };
        axis.move_to(value);
        let tilt = axis.tilt;
        match code {
            AbsoluteAxisCode::ABS_X => self.state.stick_x = tilt,
            AbsoluteAxisCode::ABS_Y => self.state.stick_y = tilt,
            // Most pads report their D-pad as two axes.
            AbsoluteAxisCode::ABS_HAT0X => {
                self.state.set(Button::Left, tilt < -HALF_TILT);
                self.state.set(Button::Right, tilt > HALF_TILT);
            }
            AbsoluteAxisCode::ABS_HAT0Y => {
                self.state.set(Button::Up, tilt < -HALF_TILT);
                self.state.set(Button::Down, tilt > HALF_TILT);
            }
            _ => {}
        }
    }
}

struct Axis {
    minimum: f32,
    maximum: f32,
    /// From -1 at the minimum to 1 at the maximum.
    tilt: f32,
    /// The axis is ignored until this is true. A throttle or a pedal rests at one end, and would
    /// hold a key down for ever.
    has_been_centered: bool,
}

impl Axis {
    fn new(info: AbsInfo) -> Self {
        let (minimum, maximum) = (info.minimum() as f32, info.maximum() as f32);
        let mut axis = Self { minimum, maximum, tilt: 0.0, has_been_centered: false };
        axis.move_to(info.value());
        axis
    }

    fn move_to(&mut self, value: i32) {
        if self.maximum <= self.minimum {
            return;
        }
        let tilt = 2.0 * (value as f32 - self.minimum) / (self.maximum - self.minimum) - 1.0;
        self.has_been_centered |= tilt.abs() < HALF_TILT;
        if self.has_been_centered {
            self.tilt = tilt;
        }
    }
}

#[test]
fn an_axis_that_rests_at_one_end_is_ignored_until_it_has_been_centered() {
    let mut axis = Axis::new(AbsInfo::new(200, 0, 200, 0, 0, 0));
    let tilts = [199, 200, 100, 200, 0].map(|value| {
        axis.move_to(value);
        axis.tilt
    });
    assert_eq!(tilts, [0.0, 0.0, 0.0, 1.0, -1.0]);
}
