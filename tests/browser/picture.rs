//! The page's pixels, captures and replays, against the desktop's.

use std::fs;

use crate::harness::pages::{self, desktop_picture};
use crate::harness::{Chromium, SIDE, Tab};
use crate::support::image::Image;
use crate::support::{Run, pause, wait_until};

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn each_phosphor_matches_the_desktop_and_is_kept_from_the_browser() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.eval("addEventListener('keydown', (event) => seen[event.key] = event.defaultPrevented)");
    for (key, name) in [("F2", "amber"), ("F3", "green"), ("F4", "color"), ("F1", "white")] {
        tab.press(key);
        tab.shows(name, &desktop_picture(SIDE, SIDE, &format!("--phosphor {name}")));
        assert_eq!(tab.eval(&format!("seen.{key}")), true);
    }
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn each_display_matches_the_desktop() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    let mut name = String::new();
    while name != "tube" {
        tab.click(tab.middle_of("display"));
        wait_until("the next display", || tab.saved("setting-display").to_lowercase() != name);
        name = tab.saved("setting-display").to_lowercase();
        let expected = desktop_picture(SIDE, SIDE, &format!("--display {name} --ticks 60"));
        if expected == desktop_picture(SIDE, SIDE, &format!("--display {name} --ticks 67")) {
            tab.shows(&name, &expected);
            continue;
        }
        // No two pictures of a moving display are alike.
        wait_until(&name, || {
            let brightness = tab.screenshot().crop(expected.all()).brightness();
            (brightness / expected.brightness() - 1.0).abs() < 0.05
        });
    }
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_picture_has_the_screens_own_pixels_at_any_size() {
    let chromium = Chromium::with_flags(&["--force-device-scale-factor=1.5"]);
    let tab = Tab::probe(&chromium);
    tab.shows("the first size", &desktop_picture(612, 612, ""));
    tab.resize(500, 300);
    tab.shows("the second size", &desktop_picture(750, 450, ""));
    tab.click([250.0 + 3.0, 150.0 + 3.0]);
    tab.sees("click Some((12, 12))");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_still_screen_draws_nothing() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.shows("the game", &desktop_picture(SIDE, SIDE, ""));
    let draws = tab.eval("seen.draws");
    pause(500);
    tab.press("Enter");
    tab.sees("typed Enter");
    assert_eq!(tab.eval("seen.draws"), draws);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_picture_comes_back_after_a_lost_context() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.eval("window.screenCanvas = document.getElementById('screen')");
    tab.eval("window.loser = screenCanvas.getContext('webgl2').getExtension('WEBGL_lose_context')");
    tab.eval(
        "new Promise(lost => {
        screenCanvas.addEventListener('webglcontextlost', () => lost());
        loser.loseContext();
    })",
    );
    tab.press("F3");
    tab.eval("loser.restoreContext()");
    tab.shows("the game", &desktop_picture(SIDE, SIDE, "--phosphor green"));
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn captures_and_the_replay_are_downloads_that_match_the_desktop() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    for key in ["r", "r", "Enter"] {
        tab.press(key);
    }
    tab.sees("typed Enter");
    tab.click(tab.middle_of("replay"));
    let replay = chromium.download("probe.replay");
    let expected = desktop_picture(SIDE, SIDE, &format!("--replay {}", replay.display()));
    assert!(expected != desktop_picture(SIDE, SIDE, ""));
    tab.shows("the replay's last screen", &expected);

    tab.press("F12");
    assert!(Image::open(&chromium.download("glyphtube.png")).distance(&expected) <= 3);
    tab.press("F9");
    let gif = fs::File::open(chromium.download("glyphtube.gif")).unwrap();
    let frames = gif::Decoder::new(gif).unwrap().into_iter();
    assert!(frames.map(Result::unwrap).count() > 0);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_game_of_space_mines_replays_on_the_desktop() {
    let chromium = Chromium::start();
    let tab = Tab::blank(&chromium);
    tab.open_game(pages::space_mines());
    assert_eq!(tab.eval("document.title"), "Space Mines");
    for _ in 0..12 {
        tab.press(" ");
        tab.press("ArrowLeft");
        pause(250);
    }
    tab.click(tab.middle_of("replay"));
    chromium.download("glyphtube.replay");
    // The command fails if any screen differs from the one that the page recorded.
    let screen = chromium.home.glyphtube("--replay glyphtube.replay --print-screen").succeeds();
    assert!(!screen.contains("SPACE TO START"), "{screen}");
}
