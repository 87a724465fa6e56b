//! Music as a game sees it, and sound through a PulseAudio server of our own.

use std::process::Stdio;

use glyphtube::Runner;

use crate::support::desktop::Desktop;
use crate::support::{Home, Process, Run, pause, wait_until};

#[test]
fn music_plays_through_a_prompt_until_it_is_stopped() {
    let mut game = Runner::new(1, async |con| {
        let lead = format!("T{} C E G", 120);
        con.music(&[&lead, "triangle C2"]);
        con.key().await;
        con.music(&[]);
    });
    assert!(game.music().is_empty());
    game.run(100);
    assert_eq!(game.music(), ["T120 C E G", "triangle C2"]);
    game.tap(' ');
    assert!(game.music().is_empty());
    assert!(game.warnings().is_empty());
}

#[test]
fn a_mistake_in_music_is_one_warning_and_the_old_piece_plays_on() {
    let mut game = Runner::new(1, async |con| {
        con.music(&["C"]);
        loop {
            con.music(&["C", "sawtooth D"]);
            con.music(&["C", "D", "E", "F"]);
            con.tick().await;
        }
    });
    game.run(10);
    assert_eq!(game.music(), ["C"]);
    let warnings = game.warnings();
    assert_eq!(warnings.len(), 2);
    assert!(warnings[0].starts_with("cannot play the music: in voice 2, \"sawtooth\" is not"));
    assert_eq!(warnings[1], "cannot play the music: it has 4 voices, and the most is 3");
}

/// A private server with one sink, and a recording of all that the sink plays.
struct SoundServer<'a> {
    home: &'a Home,
    rate: usize,
    recorder: Process,
    process: Process,
}

impl<'a> SoundServer<'a> {
    fn start(home: &'a Home, rate: usize) -> Self {
        let sink = format!("module-null-sink sink_name=first rate={rate} channels=1");
        let socket = home.path("pulse-socket");
        let protocol = format!("module-native-protocol-unix socket={}", socket.display());
        let mut command = home.command("pulseaudio");
        command.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
        command.args(["--disable-shm", "-L", &sink, "-L", &protocol]);
        // It would look for a message bus.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        let process = Process::start(command.stderr(Stdio::null()));
        wait_until("the sound server", || {
            home.command("pactl").arg("info").output().unwrap().status.success()
        });
        Self { home, rate, recorder: record(home, "first", rate), process }
    }

    fn pactl(&self, arguments: &str) -> String {
        self.home.command("pactl").args(arguments.split(' ')).succeeds()
    }

    fn streams(&self) -> usize {
        self.pactl("list short sink-inputs").lines().count()
    }

    fn samples(&self) -> Vec<i16> {
        let bytes = std::fs::read(self.home.path("heard")).unwrap();
        bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect()
    }

    fn next_second(&self) -> Vec<i16> {
        let start = self.samples().len();
        wait_until("a second of the recording", || self.samples().len() > start + self.rate);
        self.samples().split_off(start)
    }

    /// Waits for a hundred new cycles of a tone at this pitch, and checks its level.
    #[track_caller]
    fn hears(&self, hertz: f32) {
        let start = self.samples().len();
        // A busy machine leaves gaps in the sound. The median ignores a few, and more mean waiting.
        wait_until(&format!("a tone of {hertz} Hz"), || {
            let edges = rising_edges(&self.samples()[start..]);
            let Some(latest) = edges.last_chunk::<100>() else { return false };
            let mut spans: Vec<_> =
                latest.windows(11).map(|cycles| cycles[10] - cycles[0]).collect();
            spans.sort_unstable();
            let heard = 10.0 * self.rate as f32 / spans[spans.len() / 2] as f32;
            (heard - hertz).abs() < 1.0
        });
        assert!(self.samples().iter().all(|sample| sample.abs() < 8000));
    }
}

fn record(home: &Home, sink: &str, rate: usize) -> Process {
    home.write("heard", "");
    let arguments = format!(
        "-d {sink}.monitor --raw --format=s16le --channels=1 --latency-msec=10 --rate={rate} heard"
    );
    let recorder =
        Process::start(home.command("parec").args(arguments.split(' ')).stderr(Stdio::null()));
    wait_until("the recording", || home.path("heard").metadata().unwrap().len() > 0);
    recorder
}

fn rising_edges(samples: &[i16]) -> Vec<usize> {
    (1..samples.len()).filter(|&at| samples[at - 1] < 2000 && samples[at] >= 2000).collect()
}

fn is_silent(samples: &[i16]) -> bool {
    samples.iter().all(|&sample| sample == 0)
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn a_tone_reaches_the_device_at_its_pitch_at_either_rate() {
    for rate in [44_100, 48_000] {
        let desktop = Desktop::new();
        let server = SoundServer::start(&desktop.home, rate);
        let _window = desktop.open(&mut desktop.home.probe("tone", ""));
        desktop.xdotool("key x");
        server.hears(440.0);
        assert_eq!(desktop.home.read("err"), "");
    }
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn a_stream_is_open_only_around_a_sound() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.home, 48_000);
    let _window = desktop.open(&mut desktop.home.probe("tone", ""));
    assert_eq!(server.streams(), 0);
    for _ in 0..2 {
        desktop.xdotool("key x");
        server.hears(440.0);
        wait_until("the stream to close", || server.streams() == 0);
    }
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn muted_effects_are_silent() {
    for (options, keys) in [("--mute", "key x"), ("", "key F7 x")] {
        let desktop = Desktop::new();
        let server = SoundServer::start(&desktop.home, 48_000);
        let _window = desktop.open(&mut desktop.home.probe("tone", options));
        desktop.xdotool(keys);
        server.next_second();
        assert!(is_silent(&server.samples()));
        assert_eq!(server.streams(), 0);
    }
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn muted_music_has_no_stream_and_is_heard_when_unmuted() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.home, 48_000);
    let _window = desktop.open(&mut desktop.home.probe("music", "--mute"));
    server.next_second();
    assert!(is_silent(&server.samples()));
    assert_eq!(server.streams(), 0);

    desktop.xdotool("key F7");
    server.hears(440.0);
    desktop.xdotool("key F7");
    wait_until("the stream to close", || server.streams() == 0);
    assert!(is_silent(&server.next_second()));
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn music_is_heard_when_its_server_starts_late_and_when_it_restarts() {
    let desktop = Desktop::new();
    let _window = desktop.open(&mut desktop.home.probe("music", ""));
    for ending in ["TERM", "KILL", "TERM"] {
        let mut server = SoundServer::start(&desktop.home, 48_000);
        server.hears(440.0);
        server.process.signal(ending);
        server.process.ends();
    }
    assert_eq!(desktop.home.read("err"), "");
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn music_moves_to_a_new_device_after_its_own_is_unplugged() {
    let desktop = Desktop::new();
    let mut server = SoundServer::start(&desktop.home, 48_000);
    let _window = desktop.open(&mut desktop.home.probe("music", ""));
    server.hears(440.0);

    server.pactl("unload-module module-null-sink");
    server.recorder.ends();
    server.pactl("load-module module-null-sink sink_name=second rate=44100");
    server.recorder = record(&desktop.home, "second", server.rate);
    server.hears(440.0);
    assert_eq!(desktop.home.read("err"), "");
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn a_server_that_hangs_stops_neither_the_game_nor_its_exit() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.home, 48_000);
    let mut window = desktop.open(&mut desktop.home.probe("music", ""));
    server.hears(440.0);

    // The first game loses the server in mid-stream, and the second never gets an answer.
    server.process.signal("STOP");
    desktop.xdotool("key x F7 F7 Escape");
    assert!(window.process.ends().success());
    assert_eq!(desktop.home.read("err"), "");
    let mut window = desktop.open(&mut desktop.home.probe("music", ""));
    desktop.xdotool("key x Escape");
    assert!(window.process.ends().success());
    assert_eq!(desktop.home.read("err"), "");

    let _window = desktop.open(&mut desktop.home.probe("music", ""));
    server.process.signal("CONT");
    server.hears(440.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_device_a_game_plays_on_and_prints_nothing() {
    let desktop = Desktop::new();
    desktop.home.write("empty.conf", "");
    let mut window =
        desktop.open(desktop.home.probe("tone", "").env("ALSA_CONFIG_PATH", "empty.conf"));
    desktop.xdotool("key x");
    pause(500);
    desktop.xdotool("key x Escape");
    assert!(window.process.ends().success());
    assert_eq!(desktop.home.read("err"), "");
}

/// There is no card to play on, so ALSA's plug-in leads back to a server that the game can't find.
#[cfg(feature = "alsa")]
#[test]
#[ignore = "needs PulseAudio, ALSA's plug-ins and Xvfb"]
fn with_no_server_alsa_plays_and_returns_after_losing_its_device() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let socket = home.path("pulse-socket");
    let config = format!("pcm.default {{ type pulse; server \"unix:{}\" }}", socket.display());
    home.write("alsa.conf", config);
    let mut game = home.probe("music", "");
    game.env("ALSA_CONFIG_PATH", home.path("alsa.conf"));
    game.env("PULSE_SERVER", home.path("no-socket"));
    let _window = desktop.open(&mut game);
    for _ in 0..2 {
        SoundServer::start(home, 44_100).hears(440.0);
    }
    assert_eq!(home.read("err"), "");
}
