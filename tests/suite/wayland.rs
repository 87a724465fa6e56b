//! The real binary under a headless Weston.

use std::process::{Command, Stdio};

use crate::support::image::{Bounds, Image};
use crate::support::{Home, Process, wait_until};

struct Weston {
    _server: Process,
    home: Home,
}

impl Weston {
    /// Its desktop is blue.
    fn new(options: &str) -> Self {
        let home = Home::new();
        home.write(
            "weston.ini",
            "[shell]\nbackground-color=0xff0000ff\npanel-position=none\nstartup-animation=none\n",
        );
        let mut command = home.command("weston");
        command.args("--backend=headless-backend.so --use-gl --socket=wayland --debug --width=500 --height=500".split(' '));
        let server = Process::start(
            command.arg(options).env("XDG_CONFIG_HOME", home.path("")).stderr(Stdio::null()),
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
fn an_odd_size_gives_an_opaque_picture_of_that_size_at_either_scale() {
    for scale in ["--scale=1", "--scale=2"] {
        let weston = Weston::new(scale);
        weston.home.write("lit.txt", "█".repeat(24 * 24));
        let mut game = weston.start(
            &mut weston.home.glyphtube("show lit.txt --grid 24x24 --size 301x333 --phosphor amber"),
        );
        wait_until("the picture in its black margin", || {
            assert!(game.is_running(), "{}", weston.home.read("err"));
            let image = weston.capture();
            let is_about = |bounds: Option<Bounds>, width: usize, height: usize| {
                bounds.is_some_and(|found| {
                    found.columns.len().abs_diff(width) <= 2
                        && found.rows.len().abs_diff(height) <= 2
                })
            };
            is_about(image.bounds(|[r, _, b, _]| r > 150 && b == 0), 283, 283)
                && is_about(image.bounds(|pixel| pixel[2] == 0), 301, 333)
        });
    }
}

#[test]
#[ignore = "needs Weston"]
fn a_game_plays_on_and_exits_cleanly_whether_it_is_shown_or_not() {
    // With no keyboard the kiosk shell shows no window, and so never asks for a second frame.
    for shell in ["--shell=kiosk-shell.so", "--shell=desktop-shell.so"] {
        let weston = Weston::new(shell);
        assert_eq!(weston.start(&mut weston.home.probe("spin", "")).ends().code(), Some(0));
        assert_eq!(weston.home.read("err"), "");
    }
}
