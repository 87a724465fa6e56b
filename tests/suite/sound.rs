//! Sound through a PulseAudio server of our own, and silence without one.

use std::process::Stdio;

use glyphtube::Runner;

use crate::support::desktop::Desktop;
use crate::support::{Process, pause, wait_until};

/// Presses the keys in a game that beeps at 440 Hz, and returns what the sound server played.
fn heard(rate: usize, options: &str, keys: &str) -> Vec<i16> {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let modules = [
        format!("module-null-sink sink_name=void rate={rate} channels=1"),
        format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            home.path("pulse-socket").display()
        ),
    ];
    let mut server = home.command("pulseaudio");
    server.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "--disable-shm",
        "-L",
        &modules[0],
        "-L",
        &modules[1],
    ]);
    // It would look for a message bus.
    let _server = Process::start(
        server
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .stderr(Stdio::null()),
    );
    wait_until("the sound server", || home.path("pulse-socket").exists());
    let listen = format!(
        "-d void.monitor --raw --format=s16le --channels=1 --latency-msec=10 --rate={rate} heard"
    );
    let _listener = Process::start(home.command("parec").args(listen.split(' ')));
    let samples = || {
        std::fs::read(home.path("heard"))
            .unwrap_or_default()
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| i16::from_le_bytes(bytes))
            .collect::<Vec<_>>()
    };
    wait_until("the recording", || !samples().is_empty());

    let _window = desktop.open(&mut home.probe("tone", options));
    desktop.xdotool(keys);
    let start = samples().len();
    wait_until("three seconds of it", || samples().len() > start + 3 * rate);
    assert_eq!(home.read("err"), "");
    samples()
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn a_tone_reaches_the_device_at_its_pitch_at_either_rate() {
    for rate in [44_100, 48_000] {
        let samples = heard(rate, "", "key x");
        let edges: Vec<_> = (1..samples.len())
            .filter(|&at| samples[at - 1] < 2000 && samples[at] >= 2000)
            .collect();
        let mut spans: Vec<_> = edges.windows(11).map(|cycles| cycles[10] - cycles[0]).collect();
        spans.sort_unstable();
        let hertz = 10.0 * rate as f32 / spans[spans.len() / 2] as f32;
        assert!(
            (hertz - 440.0).abs() < 1.0 && edges.len() > 300,
            "{hertz} Hz, {} cycles",
            edges.len()
        );
        assert!(samples.iter().all(|sample| sample.abs() < 8000));
    }
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn mute_and_its_key_are_silent() {
    for (options, keys) in [("--mute", "key x"), ("", "key F7 x")] {
        assert!(heard(48_000, options, keys).iter().all(|&sample| sample == 0));
    }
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
