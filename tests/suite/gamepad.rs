//! Gamepads in a real window. umockdev stands in for `/dev/input` and `/sys` and answers the
//! ioctls, and the test writes the kernel's event records into a pipe that is the device's node.

#![cfg(target_os = "linux")]

use std::fs::{self, File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::desktop::{Desktop, Window};
use crate::support::{Process, Run, pause, wait_until};

// These numbers are from Linux's input-event-codes.h.
const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const SYN_REPORT: u16 = 0;
const SYN_DROPPED: u16 = 3;
const KEY_A: u16 = 30;
const BTN_LEFT: u16 = 0x110;
const BTN_TRIGGER: u16 = 0x120;
const BTN_THUMB: u16 = 0x121;
const BTN_BASE4: u16 = 0x129;
const BTN_SOUTH: u16 = 0x130;
const BTN_EAST: u16 = 0x131;
const BTN_START: u16 = 0x13b;
const BTN_DPAD_UP: u16 = 0x220;
const ABS_X: u16 = 0;
const ABS_Y: u16 = 1;
const ABS_HAT0X: u16 = 0x10;
const ABS_HAT0Y: u16 = 0x11;

const PAD_KEYS: &[u16] = &[BTN_SOUTH, BTN_EAST, BTN_START, BTN_DPAD_UP];
/// Each axis with its minimum, its value at rest and its maximum.
const AXES: [(u16, i32, i32, i32); 4] =
    [(ABS_X, 0, 128, 255), (ABS_Y, 0, 128, 255), (ABS_HAT0X, -1, 0, 1), (ABS_HAT0Y, -1, 0, 1)];
const SOCKETS: usize = 4;

/// A desktop with sockets that devices can be plugged into.
struct Machine {
    root: PathBuf,
    _umockdev: Process,
    desktop: Desktop,
}

/// It is pulled out when dropped.
struct Device {
    node: PathBuf,
    pipe: File,
}

impl Machine {
    fn new() -> Self {
        let desktop = Desktop::new();
        let home = &desktop.home;
        home.write("ioctls", ioctl_answers());
        let mut command = home.command("umockdev-run");
        command.env("TMPDIR", home.path(""));
        for socket in 0..SOCKETS {
            let name = format!("event{socket}");
            let description = format!("P: /devices/{name}\nN: input/{name}\n")
                + &format!("E: DEVNAME=/dev/input/{name}\nE: SUBSYSTEM=input\n")
                + &format!("A: dev=13:{}\n", 64 + socket);
            home.write(&name, description);
            command.args(["--device", &name, "--ioctl", &format!("/dev/input/{name}=ioctls")]);
        }
        // It serves until its program ends, and this one only says where the mock files are.
        command.args(["--", "sh", "-c", "echo $UMOCKDEV_DIR; exec cat"]);
        let mut umockdev = Process::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut lines = BufReader::new(umockdev.0.stdout.as_mut().unwrap()).lines();
        let root = PathBuf::from(lines.next().unwrap().unwrap());
        for socket in 0..SOCKETS {
            fs::remove_file(root.join(format!("dev/input/event{socket}"))).unwrap();
        }
        Self { root, _umockdev: umockdev, desktop }
    }

    fn plug_in(&self, socket: usize, keys: &[u16]) -> Device {
        let capabilities = self.root.join(format!("sys/devices/event{socket}/device/capabilities"));
        fs::create_dir_all(&capabilities).unwrap();
        fs::write(capabilities.join("key"), sysfs_mask(keys)).unwrap();
        let node = self.root.join(format!("dev/input/event{socket}"));
        Command::new("mkfifo").arg(&node).succeeds();
        // Opening both ends doesn't wait for the game, and keeps what is written until it reads.
        let pipe = OpenOptions::new().read(true).write(true).open(&node).unwrap();
        Device { node, pipe }
    }

    fn open(&self, mut game: Command) -> Window {
        game.env("LD_PRELOAD", "libumockdev-preload.so.0").env("UMOCKDEV_DIR", &self.root);
        self.desktop.open(&mut game)
    }

    fn open_probe(&self, arguments: &str) -> Window {
        self.open(self.desktop.home.probe("held", arguments))
    }

    /// Waits until the game holds just these keys.
    #[track_caller]
    fn holds(&self, keys: &str) {
        wait_until(keys, || self.reports("held ").last() == Some(&format!("[{keys}]")));
        assert_eq!(self.desktop.home.read("err"), "");
    }

    fn reports(&self, kind: &str) -> Vec<String> {
        let output = self.desktop.home.read("out");
        output.lines().filter_map(|line| line.strip_prefix(kind)).map(str::to_owned).collect()
    }
}

impl Device {
    /// Sends the events as one packet.
    fn send(&self, events: &[(u16, u16, i32)]) {
        let mut bytes = Vec::new();
        for (kind, code, value) in events.iter().chain(&[(EV_SYN, SYN_REPORT, 0)]) {
            let time = [0; 2 * size_of::<usize>()];
            bytes.extend(time);
            bytes.extend(kind.to_ne_bytes());
            bytes.extend(code.to_ne_bytes());
            bytes.extend(value.to_ne_bytes());
        }
        (&self.pipe).write_all(&bytes).unwrap();
    }

    fn press(&self, button: u16) {
        self.send(&[(EV_KEY, button, 1)]);
    }

    fn release(&self, button: u16) {
        self.send(&[(EV_KEY, button, 0)]);
    }

    fn push_stick(&self, x: i32, y: i32) {
        self.send(&[(EV_ABS, ABS_X, x), (EV_ABS, ABS_Y, y)]);
    }

    fn is_open_in(&self, window: &Window) -> bool {
        let files = fs::read_dir(format!("/proc/{}/fd", window.process.0.id())).unwrap();
        files.flatten().any(|file| fs::read_link(file.path()).is_ok_and(|path| path == self.node))
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.node);
    }
}

fn mask(codes: &[u16], bytes: usize) -> Vec<u8> {
    let mut mask = vec![0; bytes];
    for &code in codes {
        mask[usize::from(code / 8)] |= 1 << (code % 8);
    }
    mask
}

/// Machine words in hexadecimal, with the highest first.
fn sysfs_mask(keys: &[u16]) -> String {
    let mask = mask(keys, 96);
    let words = mask.as_chunks().0.iter().rev().map(|&word| usize::from_le_bytes(word));
    words.map(|word| format!("{word:x}")).collect::<Vec<_>>().join(" ") + "\n"
}

/// What a pad at rest says to each ioctl, in umockdev's format.
fn ioctl_answers() -> String {
    let mut answers = vec![
        ("EVIOCGVERSION".to_owned(), vec![1, 0, 1, 0]),
        ("EVIOCGID".to_owned(), vec![0; 8]),
        ("EVIOCGPROP(0)".to_owned(), mask(&[], 4)),
        ("EVIOCGKEY(0)".to_owned(), mask(&[], 96)),
        ("EVIOCGBIT(0)".to_owned(), mask(&[EV_SYN, EV_KEY, EV_ABS], 4)),
        ("EVIOCGBIT(1)".to_owned(), mask(PAD_KEYS, 96)),
        ("EVIOCGBIT(3)".to_owned(), mask(&AXES.map(|(axis, ..)| axis), 8)),
    ];
    for (axis, minimum, value, maximum) in AXES {
        let info = [value, minimum, maximum, 0, 0, 0].map(i32::to_ne_bytes);
        answers.push((format!("EVIOCGABS({axis})"), info.concat()));
    }
    let mut text = String::new();
    for (request, bytes) in answers {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        text += &format!("{request} 0 {hex}\n");
    }
    text
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn the_stick_the_d_pad_and_the_buttons_are_keys_and_a_replay_keeps_them() {
    let machine = Machine::new();
    let pad = machine.plug_in(0, PAD_KEYS);
    let mut window = machine.open_probe("--record pad.replay");

    pad.push_stick(255, 0);
    machine.holds("Up, Right");
    pad.push_stick(140, 110);
    machine.holds("");
    pad.send(&[(EV_ABS, ABS_HAT0X, -1), (EV_ABS, ABS_HAT0Y, 1)]);
    machine.holds("Down, Left");
    pad.send(&[(EV_ABS, ABS_HAT0X, 0), (EV_ABS, ABS_HAT0Y, 0)]);
    machine.holds("");
    for (button, keys) in
        [(BTN_DPAD_UP, "Up"), (BTN_SOUTH, "Space"), (BTN_EAST, "Enter"), (BTN_START, "Char('p')")]
    {
        pad.press(button);
        machine.holds(keys);
        pad.release(button);
        machine.holds("");
    }
    let typed = ["Up", "Right", "Down", "Left", "Up", "Space", "Enter", "Pause"];
    assert_eq!(machine.reports("typed "), typed);

    window.process.signal("TERM");
    window.process.ends();
    let home = &machine.desktop.home;
    let replayed = home.probe("held", "--replay pad.replay --print-screen").succeeds();
    let typed_again: Vec<_> =
        replayed.lines().filter_map(|line| line.strip_prefix("typed ")).collect();
    assert_eq!(typed_again, typed);
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn a_pad_can_be_plugged_in_and_pulled_out_in_mid_game() {
    let machine = Machine::new();
    let _window = machine.open_probe("");
    for _ in 0..2 {
        let pad = machine.plug_in(0, PAD_KEYS);
        pad.push_stick(0, 128);
        pad.press(BTN_SOUTH);
        machine.holds("Left, Space");
        drop(pad);
        machine.holds("");
    }
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn two_pads_each_have_half_of_the_keyboard() {
    let machine = Machine::new();
    let second = machine.plug_in(0, PAD_KEYS);
    let first = machine.plug_in(1, PAD_KEYS);
    let _window = machine.open_probe("");

    first.push_stick(128, 0);
    machine.holds("Up");
    second.press(BTN_SOUTH);
    machine.holds("Enter");
    first.push_stick(255, 128);
    first.press(BTN_SOUTH);
    second.push_stick(0, 128);
    machine.holds("Left, Char('d'), Space, Enter");

    drop(second);
    machine.holds("");
    first.push_stick(128, 255);
    machine.holds("Down");
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn a_release_that_the_kernel_dropped_is_made_up_for() {
    let machine = Machine::new();
    let pad = machine.plug_in(0, PAD_KEYS);
    let _window = machine.open_probe("");
    pad.press(BTN_SOUTH);
    pad.push_stick(0, 128);
    machine.holds("Left, Space");
    pad.send(&[(EV_SYN, SYN_DROPPED, 0)]);
    machine.holds("");
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn a_pad_that_calls_itself_a_joystick_plays_too() {
    let machine = Machine::new();
    let pad = machine.plug_in(0, &[BTN_TRIGGER, BTN_THUMB, BTN_BASE4]);
    let _window = machine.open_probe("");
    pad.push_stick(0, 128);
    machine.holds("Left");
    pad.push_stick(128, 128);
    for (button, keys) in [(BTN_TRIGGER, "Space"), (BTN_THUMB, "Enter"), (BTN_BASE4, "Char('p')")] {
        pad.press(button);
        machine.holds(keys);
        pad.release(button);
    }
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn a_keyboard_or_a_mouse_is_never_opened() {
    let machine = Machine::new();
    let keyboard = machine.plug_in(0, &[KEY_A]);
    let keyboard_with_every_button = machine.plug_in(1, &[KEY_A, BTN_SOUTH]);
    let mouse_with_many_buttons = machine.plug_in(2, &[BTN_LEFT, BTN_TRIGGER]);
    let window = machine.open_probe("");
    let pad = machine.plug_in(3, PAD_KEYS);
    pad.press(BTN_SOUTH);
    machine.holds("Space");
    assert!(pad.is_open_in(&window));
    for device in [keyboard, keyboard_with_every_button, mouse_with_many_buttons] {
        assert!(!device.is_open_in(&window));
    }
}

#[test]
#[ignore = "needs umockdev and Xvfb"]
fn a_pad_plays_only_the_game_that_has_the_focus() {
    let machine = Machine::new();
    let desktop = &machine.desktop;
    let pad = machine.plug_in(0, PAD_KEYS);
    let window = machine.open_probe("");
    pad.press(BTN_SOUTH);
    machine.holds("Space");

    let root = desktop.xdotool("search --maxdepth 0 --name ^$");
    desktop.xdotool(&format!("windowfocus {root}"));
    machine.holds("");
    pad.press(BTN_EAST);
    // Nothing shows that a press was ignored, so the game is given ample time to see it.
    pause(1000);

    desktop.focus(&window);
    desktop.xdotool("keydown w");
    machine.holds("Char('w')");
    pad.press(BTN_DPAD_UP);
    machine.holds("Up, Char('w')");
    assert!(!machine.reports("typed ").contains(&"Enter".to_owned()));
}
