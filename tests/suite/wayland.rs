//! The real binary under a headless Weston.

use std::process::{Command, Stdio};

use crate::support::image::Image;
use crate::support::{Home, Process, wait_for, wait_until};

struct Weston {
    _server: Process,
    home: Home,
}

impl Weston {
    fn new(scale: u32) -> Self {
        let home = Home::new();
        let options = "--backend=headless-backend.so --shell=kiosk-shell.so --use-pixman --socket=wayland --no-config --debug --width=408 --height=408";
        let server = Process::start(
            home.command("weston")
                .args(options.split(' '))
                .arg(format!("--scale={scale}"))
                .stderr(Stdio::null()),
        );
        wait_until("Weston", || home.path("wayland").exists());
        Self { _server: server, home }
    }

    fn start(&self, command: &mut Command) -> Process {
        self.home.start(command.env("WAYLAND_DISPLAY", "wayland"))
    }

    fn capture(&self) -> Image {
        self.home
            .command("weston-screenshooter")
            .env("WAYLAND_DISPLAY", "wayland")
            .output()
            .unwrap();
        let mut paths =
            std::fs::read_dir(self.home.path("")).unwrap().map(|entry| entry.unwrap().path());
        let path = paths
            .find(|path| path.extension().is_some_and(|extension| extension == "png"))
            .unwrap();
        let image = Image::open(&path);
        std::fs::remove_file(path).unwrap();
        image
    }
}

#[test]
#[ignore = "needs Weston"]
fn the_picture_fills_the_window_at_either_scale_from_an_odd_size() {
    for scale in [1, 2] {
        let weston = Weston::new(scale);
        weston.home.write("lit.txt", "█".repeat(24 * 24));
        let mut game = weston
            .start(&mut weston.home.glyphtube("show lit.txt --size 301x333 --phosphor amber"));
        let image = wait_for("the picture", || {
            assert!(game.is_running(), "{}", weston.home.read("err"));
            Some(weston.capture()).filter(|image| {
                image.lit().is_some_and(|lit| lit.columns.len() * 17 / 16 == image.width)
            })
        });
        let [r, g, b] = image.mean();
        assert!(r > 2.0 * g && b == 0.0);
    }
}

#[test]
#[ignore = "needs Weston"]
fn a_covered_game_plays_on_and_exits_cleanly() {
    let weston = Weston::new(1);
    let mut covered = weston.start(&mut weston.home.probe("spin", "--record record"));
    wait_until("its first ticks", || weston.home.read("record").contains("\n30 "));
    // This shell shows one window at a time, and never asks the others for a frame.
    let _cover = weston.start(&mut weston.home.glyphtube("play hello"));
    assert_eq!(covered.ends().code(), Some(0));
    assert_eq!(weston.home.read("err"), "");
}
