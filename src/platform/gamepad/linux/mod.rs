//! Finds the gamepads among Linux's input devices, as they come and go.

mod reader;

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::DirEntryExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::KeyCode;

use super::state::{PadId, Report};

const DEVICES: &str = "/dev/input";
const DESCRIPTIONS: &str = "/sys/class/input";
/// Listing the folder is cheap, and unlike inotify it works before the folder exists.
const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// A file in `/dev/input`. Its name is used again for the next device that is plugged in,
/// but with another inode.
#[derive(PartialEq, Eq, Hash)]
struct Node {
    name: String,
    inode: u64,
}

enum Device {
    Gamepad { reader: JoinHandle<()> },
    Other,
}

pub fn watch(reports: &Sender<Report>, should_stop: &AtomicBool) {
    let mut known: HashMap<Node, Device> = HashMap::new();
    let mut next_id: PadId = 0;
    while !should_stop.load(Ordering::Relaxed) {
        let nodes = nodes();
        // A pad whose reader has ended is tried again, since the permission to open a new
        // device comes a moment after the device does.
        known.retain(|node, device| match device {
            Device::Gamepad { reader } => !reader.is_finished(),
            Device::Other => nodes.contains(node),
        });
        for node in nodes {
            if !known.contains_key(&node)
                && let Some(device) = start_if_gamepad(&node.name, next_id, reports)
            {
                known.insert(node, device);
                next_id += 1;
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

fn nodes() -> Vec<Node> {
    let Ok(entries) = fs::read_dir(DEVICES) else { return Vec::new() };
    let mut nodes = Vec::new();
    for entry in entries.flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && name.starts_with("event")
        {
            nodes.push(Node { name, inode: entry.ino() });
        }
    }
    nodes
}

/// Starts reading the device if it is a gamepad. No other kind is even opened.
fn start_if_gamepad(name: &str, id: PadId, reports: &Sender<Report>) -> Option<Device> {
    let keys = fs::read_to_string(format!("{DESCRIPTIONS}/{name}/device/capabilities/key")).ok()?;
    if !is_gamepad(&keys) {
        return Some(Device::Other);
    }
    let path = Path::new(DEVICES).join(name);
    let reports = reports.clone();
    let builder = thread::Builder::new().name("gamepad".into());
    let reader = builder.spawn(move || reader::read(&path, id, &reports)).ok()?;
    Some(Device::Gamepad { reader })
}

/// Linux gives a gamepad a south button, and a joystick a trigger. Many cheap pads call themselves
/// joysticks.
fn is_gamepad(keys: &str) -> bool {
    let has = |key| has_key(keys, key);
    // Some keyboards claim to have every button there is.
    if has(KeyCode::KEY_A) {
        return false;
    }
    // A mouse's seventeenth button has the same code as a trigger.
    has(KeyCode::BTN_SOUTH) || (has(KeyCode::BTN_TRIGGER) && !has(KeyCode::BTN_LEFT))
}

/// The keys are a bit mask, written as machine words in hexadecimal with the highest first.
fn has_key(keys: &str, key: KeyCode) -> bool {
    let code = u32::from(key.code());
    let Some(word) = keys.split_whitespace().nth_back((code / usize::BITS) as usize) else {
        return false;
    };
    usize::from_str_radix(word, 16).is_ok_and(|bits| bits & (1 << (code % usize::BITS)) != 0)
}
