//! The command line, with no window.

use std::fs::{self, File};
use std::process::Command;

use crate::support::image::Image;
use crate::support::{BINARY, CHECKOUT, Home, Run};

#[test]
fn help_version_and_list_are_right() {
    let home = Home::new();
    assert_eq!(
        home.glyphtube("--version").succeeds(),
        format!("glyphtube {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(
        home.glyphtube("list").succeeds(),
        "space-mines\ncolony\ntanks\nsnake\nguess\nhello\ntestcard\nskyhook\nalibi\n"
    );
    let help = home.glyphtube("--help").succeeds();
    assert!(help.starts_with("A text-mode retro game runtime"));
    let manual = fs::read_to_string(format!("{CHECKOUT}/docs/playing.md")).unwrap();
    for option in help.split([' ', '\n', ',']).filter(|word| word.starts_with("--")) {
        assert!(manual.contains(option), "docs/playing.md leaves out {option}");
    }
}

#[test]
fn options_work_before_or_after_the_subcommand() {
    let home = Home::new();
    let expected = format!("{}{}HELLO, WORLD{}", "\n".repeat(4), " ".repeat(8), "\n".repeat(28));
    assert_eq!(home.glyphtube("--grid 40x32 play hello --print-screen").succeeds(), expected);
    assert_eq!(home.glyphtube("--print-screen play hello --grid 40x32").succeeds(), expected);
}

#[test]
fn a_copy_of_the_binary_plays_in_an_empty_folder_and_leaves_it_so() {
    let home = Home::new();
    home.command("cp").args([BINARY, "copy"]).succeeds();
    let screen =
        home.command(home.path("copy")).args(["--print-screen", "--ticks", "3000"]).succeeds();
    assert!(
        !screen.contains(|ch| ('\u{E000}'..='\u{F8FF}').contains(&ch)) && screen.trim().len() > 20
    );
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn mistakes_are_named() {
    let home = Home::new();
    for usage in [
        "play pong",
        "--size 0x5",
        "--size 99999x1",
        "--grid 7x24",
        "--grid 300x300",
        "--zoom NaN",
        "--tilt 90",
        "--aspect 4:0",
        "--ticks 99999999999",
    ] {
        home.glyphtube(usage).fails(2, usage.split(' ').next_back().unwrap());
    }
    home.glyphtube("").fails(1, "--screenshot PNG or --print-screen");
    home.glyphtube("").env("WAYLAND_DISPLAY", "none").fails(1, "cannot open a window");
    home.glyphtube("--terminal").fails(1, "needs a terminal");
    home.glyphtube("--ticks 5").fails(1, "--ticks goes with");
    home.glyphtube("--grid 40x20 --print-screen").fails(1, "at least 24x24");
    home.glyphtube("--font lost.png --print-screen")
        .fails(1, home.path("lost.png").to_str().unwrap());
    home.glyphtube("show lost.txt").fails(1, "lost.txt");
    home.glyphtube("--record lost/file --print-screen").fails(1, "cannot record");
}

#[test]
fn text_shows_the_same_however_it_was_saved() {
    let home = Home::new();
    let clean = "Café\tnoir\n\nЖук\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let forms = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{FEFF}{clean}"),
        clean.trim().to_owned(),
        clean.replace('é', "e\u{301}"),
    ];
    for bytes in forms
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        home.write("text", bytes);
        let shown = home
            .glyphtube("show - --print-screen")
            .stdin(File::open(home.path("text")).unwrap())
            .succeeds();
        assert_eq!(shown.trim_end(), "Café    noir\n\nЖук");
    }
    home.write("text", b"Caf\xe9");
    home.glyphtube("show text --print-screen").fails(1, "Save it as UTF-8");
}

#[test]
fn text_art_shows_in_code_page_437_or_utf_8_up_to_its_record() {
    let home = Home::new();
    let record = b"\x1aSAUCE00\0\0\x01";
    for (name, art) in [
        ("dos.ANS", &b"\x1b[1;33m\xc9\xcd\r\n\xba\x82\x03"[..]),
        ("dos.nfo", b"\xc9\xcd\r\n\xba\x82\x03"),
        ("converted.ans", "\x1b[1;33m╔═\r\n║é♥".as_bytes()),
    ] {
        home.write(name, [art, record].concat());
        let shown = home.glyphtube(&format!("show {name} --print-screen")).succeeds();
        assert_eq!(shown.trim_end(), "╔═\n║é♥", "{name}");
    }
    home.glyphtube("font --export sheet.png").succeeds();
    home.glyphtube("show sheet.png --print-screen").fails(1, "not a text file");
}

#[test]
fn a_file_gets_a_grid_that_fits_it_unless_one_is_given() {
    let home = Home::new();
    let line = format!("+{}+", "- ".repeat(21));
    home.write("box.txt", &line);
    assert_eq!(home.glyphtube("show box.txt --print-screen").succeeds().trim(), line);
    let narrow = home.glyphtube("show box.txt --print-screen --grid 24x24").succeeds();
    assert_eq!(narrow.trim().lines().count(), 2);
}

#[test]
fn a_long_file_shows_from_its_first_line_with_no_escape_sequence() {
    let home = Home::new();
    home.write("text", format!("\x1b]0;X\x07\u{9b}2J\n{}", "MORE\n".repeat(100)));
    assert_eq!(
        home.glyphtube("show text --print-screen").succeeds(),
        format!("2J\n{}", "MORE\n".repeat(23))
    );
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_is_refused_within_a_cap_on_memory() {
    for (arguments, limit) in [
        ("show /dev/zero", "16 MiB"),
        ("--font /dev/zero", "64 MiB"),
        ("--replay /dev/zero", "256 MiB"),
    ] {
        let script = format!("ulimit -v 1200000 && exec '{BINARY}' {arguments} --print-screen");
        Home::new().command("sh").args(["-c", &script]).fails(1, limit);
    }
}

#[test]
fn new_writes_a_crate_and_refuses_a_folder_in_use() {
    let home = Home::new();
    assert!(home.glyphtube("new games/Moon.Lander").succeeds().contains("a team-mate's clone"));
    assert!(home.read("games/Moon.Lander/src/main.rs").contains(".id(\"moon-lander\")"));
    let manifest = home.read("games/Moon.Lander/Cargo.toml");
    assert!(manifest.contains("name = \"moon-lander\"") && manifest.contains(CHECKOUT));
    home.glyphtube("new games").fails(1, "not empty");
    home.glyphtube("new other --runtime nowhere").fails(1, "no Glyphtube checkout");
    assert!(!home.path("other").exists());
    home.glyphtube("new other --runtime https://example.org/glyphtube.git").succeeds();
    assert!(home.read("other/Cargo.toml").contains("git = \"https://example.org/glyphtube.git\""));
}

#[test]
#[ignore = "needs readelf"]
fn the_binary_links_nothing_but_the_c_library() {
    let report = Command::new("readelf").args(["-d", BINARY]).succeeds();
    let needed: Vec<_> = report.lines().filter(|line| line.contains("NEEDED")).collect();
    let is_basic = |line: &&str| {
        ["libc.", "libm.", "libgcc", "libdl", "libpthread", "ld-linux"]
            .iter()
            .any(|name| line.contains(name))
    };
    assert!(!needed.is_empty() && needed.iter().all(is_basic), "{needed:?}");
}

#[test]
#[ignore = "needs OpenGL"]
fn every_display_is_the_same_under_opengl_es() {
    let home = Home::new();
    for display in ["tube", "worn", "lcd", "vhs", "plain"] {
        let shoot = |file| {
            home.glyphtube(&format!(
                "--seed 1 --phosphor green --size 500x500 --display {display} --screenshot {file}"
            ))
        };
        shoot("desktop.png").succeeds();
        shoot("es.png")
            .env("MESA_GL_VERSION_OVERRIDE", "3.1")
            .env("MESA_GLSL_VERSION_OVERRIDE", "140")
            .env("MESA_GLES_VERSION_OVERRIDE", "3.0")
            .succeeds();
        let [desktop, es] = ["desktop.png", "es.png"].map(|file| Image::open(&home.path(file)));
        assert!(desktop.lit().is_some() && desktop.distance(&es) <= 1, "{display}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_screenshot_that_cannot_be_made_says_why() {
    let home = Home::new();
    let shoot = || home.glyphtube("--screenshot shot.png");
    shoot()
        .env("MESA_GL_VERSION_OVERRIDE", "2.1")
        .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
        .fails(1, "OpenGL 3.2");
    home.hide_library("libEGL.so.1", &mut shoot()).fails(1, "libegl1");
    assert!(!home.path("shot.png").exists());
    home.glyphtube("--screenshot lost/shot.png").fails(1, "lost/shot.png");
}

#[test]
#[ignore = "needs OpenGL"]
fn calm_and_plain_hold_the_picture_still_whatever_the_game_asks() {
    let home = Home::new();
    let is_still = |options: &str| {
        let [first, later] = [3, 40].map(|ticks| {
            home.probe(
                "wild",
                &format!("{options} --size 200x200 --ticks {ticks} --screenshot shot.png"),
            )
            .succeeds();
            Image::open(&home.path("shot.png"))
        });
        first == later
    };
    assert_eq!(["", "--calm", "--display plain"].map(is_still), [false, true, true]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_file_of_the_shortest_lines_shows_within_a_cap_on_memory() {
    let home = Home::new();
    home.write("text", format!("TOP{}", "\n".repeat((16 << 20) - 3)));
    let script = format!("ulimit -v 250000 && exec '{BINARY}' show text --print-screen");
    assert_eq!(home.command("sh").args(["-c", &script]).output().unwrap().stdout[..4], *b"TOP\n");
}

#[test]
fn a_closed_standard_output_or_error_is_not_a_panic() {
    let home = Home::new();
    for (arguments, status) in [
        ("show lost.txt", 1),
        ("new game", 0),
        ("list", 0),
        ("--print-screen --record record", 0),
        // This one says that it has moved the earlier record.
        ("--print-screen --record record", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.glyphtube(arguments);
        let ended = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{arguments}");
    }
}

#[test]
fn the_command_line_overrides_what_a_game_sets() {
    let home = Home::new();
    for (options, seed) in [("--record own", "seed:5"), ("--record given --seed 6", "seed:6")] {
        home.probe("mouse", &format!("--print-screen {options}")).succeeds();
        assert!(home.read(options.split(' ').nth(1).unwrap()).contains(seed));
    }
}
