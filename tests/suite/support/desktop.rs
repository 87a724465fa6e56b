//! A private X server, with real key events going in and real pixels coming out.

use std::fs::{self, OpenOptions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};

use super::image::{Bounds, Image};
use super::{Home, Process, Run, pause, wait_for, wait_until};

const WIDTH: usize = 1280;
const HEIGHT: usize = 1024;

pub struct Desktop {
    display: String,
    manager: Option<Process>,
    _server: Process,
    pub home: Home,
}

pub struct Window {
    pub id: String,
    pub process: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let home = Home::new();
        let options =
            format!("-displayfd 1 -noreset -nocursor -fbdir . -screen 0 {WIDTH}x{HEIGHT}x24");
        let mut command = home.command("Xvfb");
        command.args(options.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process::start(&mut command);
        // The server prints its display's number when it is ready.
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let number = lines.next().unwrap().unwrap();
        Self { display: format!(":{number}"), manager: None, _server: server, home }
    }

    /// With a window manager, which closing, minimising and full screen need.
    pub fn managed() -> Self {
        let mut desktop = Self::new();
        let mut openbox = desktop.tool("openbox", "--startup");
        desktop.manager = Some(Process::start(
            openbox.arg("touch managed").stderr(Stdio::null()).stdout(Stdio::null()),
        ));
        wait_until("the window manager", || desktop.home.path("managed").exists());
        desktop
    }

    /// Makes a command use this desktop.
    pub fn reach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.display)
    }

    pub fn tool(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.home.command(program);
        self.reach(&mut command).args(arguments.split_whitespace());
        command
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) -> String {
        self.tool("xdotool", arguments).succeeds()
    }

    #[track_caller]
    pub fn play(&self, arguments: &str) -> Window {
        self.open(&mut self.home.glyphtube(arguments))
    }

    /// Returns once the window has the focus and shows something.
    #[track_caller]
    pub fn open(&self, command: &mut Command) -> Window {
        let mut process = self.home.start(self.reach(command));
        let id = wait_for("the window", || {
            assert!(process.is_running(), "{}", self.home.read("err"));
            let search = format!("search --onlyvisible --pid {}", process.0.id());
            let found = self.tool("xdotool", &search).output().unwrap();
            Some(String::from_utf8(found.stdout).unwrap().lines().next()?.to_owned())
        });
        let window = Window { id, process };
        self.focus(&window);
        wait_until("the first frame", || self.capture(&window).lit().is_some());
        window
    }

    pub fn is_visible(&self, window: &Window) -> bool {
        let report = self.tool("xwininfo", &format!("-id {}", window.id)).output().unwrap();
        String::from_utf8_lossy(&report.stdout).contains("IsViewable")
    }

    /// Does what the title bar's close button does.
    pub fn ask_to_close(&self, window: &Window) {
        self.tool("wmctrl", &format!("-i -c {}", window.id)).succeeds();
    }

    pub fn focus(&self, window: &Window) {
        self.xdotool(&format!("windowfocus --sync {}", window.id));
    }

    #[track_caller]
    pub fn close(&self, mut window: Window) {
        self.ask_to_close(&window);
        assert_eq!(window.process.ends().code(), Some(0));
        assert_eq!(self.home.read("err"), "");
    }

    /// The part of the desktop that the window covers.
    pub fn place(&self, window: &Window) -> Bounds {
        let report = self.tool("xwininfo", &format!("-id {}", window.id)).succeeds();
        let number = |label| -> usize {
            let value = report.lines().find_map(|line| line.trim().strip_prefix(label));
            value.unwrap().trim().parse().unwrap()
        };
        let (x, y) = (number("Absolute upper-left X:"), number("Absolute upper-left Y:"));
        Bounds {
            columns: x..(x + number("Width:")).min(WIDTH),
            rows: y..(y + number("Height:")).min(HEIGHT),
        }
    }

    pub fn capture(&self, window: &Window) -> Image {
        let file = fs::read(self.home.path("Xvfb_screen0")).unwrap();
        // The file is a header, and then the pixels.
        let (bgrx, _) = file[file.len() - 4 * WIDTH * HEIGHT..].as_chunks();
        let pixels = bgrx.iter().map(|&[b, g, r, _]| [r, g, b, 255]).collect();
        Image { width: WIDTH, height: HEIGHT, pixels }.crop(self.place(window))
    }

    /// Waits for the window to show what a screenshot with these arguments has.
    #[track_caller]
    pub fn shows(&self, window: &Window, arguments: &str) {
        // A window manager may be sliding it in from beyond the edge.
        let Bounds { columns, rows } = wait_for("the window to settle", || {
            let place = self.place(window);
            pause(100);
            (!place.rows.is_empty() && place == self.place(window)).then_some(place)
        });
        let size = format!("{}x{}", columns.len(), rows.len());
        self.home
            .glyphtube(&format!("--size {size} --screenshot expected.png {arguments}"))
            .succeeds();
        let expected = Image::open(&self.home.path("expected.png"));
        wait_until(arguments, || self.capture(window).distance(&expected) <= 2);
    }

    /// Whitens every pixel behind the server's back. They stay so until a frame is drawn.
    pub fn whitewash(&self) {
        let file = OpenOptions::new().write(true).open(self.home.path("Xvfb_screen0")).unwrap();
        let white = vec![255; 4 * WIDTH * HEIGHT];
        file.write_all_at(&white, file.metadata().unwrap().len() - white.len() as u64).unwrap();
    }

    /// The keyboard's events in the file `record`, without their ticks.
    pub fn recorded(&self) -> Vec<String> {
        let record = self.home.read("record");
        let mut entries = Vec::new();
        for line in record.lines().skip(2) {
            if let Some((_tick, entry)) = line.split_once(' ')
                && !entry.starts_with("Screen")
                && !entry.starts_with("Mouse")
            {
                entries.push(entry.to_owned());
            }
        }
        entries
    }
}
