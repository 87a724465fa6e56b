//! Reads one gamepad's events.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc::Sender;

use evdev::raw_stream::RawDevice;
use evdev::{AbsInfo, AbsoluteAxisCode, EventSummary, InputEvent, KeyCode, SynchronizationCode};

use crate::platform::gamepad::state::{Button, PadId, PadState, Report};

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
    ranges: HashMap<u16, AbsInfo>,
    /// It starts at rest, since some drivers put the stick in a corner until it first moves.
    state: PadState,
    has_lost_events: bool,
}

impl Reader {
    fn open(path: &Path) -> io::Result<Self> {
        let device = RawDevice::from_fd(File::open(path)?.into())?;
        let ranges = device.get_absinfo()?.map(|(axis, range)| (axis.0, range)).collect();
        Ok(Self { device, ranges, state: PadState::default(), has_lost_events: false })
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
            KeyCode::BTN_SOUTH => Button::South,
            KeyCode::BTN_EAST => Button::East,
            KeyCode::BTN_WEST => Button::West,
            KeyCode::BTN_NORTH => Button::North,
            KeyCode::BTN_SELECT => Button::Select,
            KeyCode::BTN_START => Button::Start,
            _ => return,
        };
        self.state.set(button, is_held);
    }

    fn set_axis(&mut self, axis: AbsoluteAxisCode, value: i32) {
        let Some(range) = self.ranges.get(&axis.0) else { return };
        let tilt = tilt(value, range);
        match axis {
            AbsoluteAxisCode::ABS_X => self.state.stick_x = tilt,
            AbsoluteAxisCode::ABS_Y => self.state.stick_y = tilt,
            // Most pads report their cross as two axes.
            AbsoluteAxisCode::ABS_HAT0X => {
                self.state.set(Button::Left, tilt < -0.5);
                self.state.set(Button::Right, tilt > 0.5);
            }
            AbsoluteAxisCode::ABS_HAT0Y => {
                self.state.set(Button::Up, tilt < -0.5);
                self.state.set(Button::Down, tilt > 0.5);
            }
            _ => {}
        }
    }
}

/// From -1 at the axis's minimum to 1 at its maximum.
fn tilt(value: i32, range: &AbsInfo) -> f32 {
    let (minimum, maximum) = (range.minimum() as f32, range.maximum() as f32);
    if maximum <= minimum {
        return 0.0;
    }
    2.0 * (value as f32 - minimum) / (maximum - minimum) - 1.0
}
