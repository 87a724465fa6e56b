//! What the page says when there is no game to show.

use crate::harness::{Chromium, Tab, pages};
use crate::support::Run;

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_panic_shows_its_message_and_place() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.press("x");
    let message = tab.message();
    assert!(message.starts_with("The game panicked at src/main.rs:"), "{message}");
    assert!(message.ends_with("the <b>probe</b> gives up"), "{message}");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_panic_before_the_game_starts_is_shown_too() {
    let source = r#"fn main() -> glyphtube::Result<()> {
        let now = std::time::SystemTime::now();
        glyphtube::run("Clock", async move |con| con.println(format!("{now:?}")))
    }"#;
    let page = pages::of_source("clock", source);
    let chromium = Chromium::start();
    let tab = Tab::blank(&chromium);
    tab.go_to(&format!("file://{}", page.display()));
    assert!(tab.message().contains("time not implemented"), "{}", tab.message());
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn no_webgl_gets_a_sentence() {
    let page = pages::probe();
    let chromium = Chromium::with_flags(&["--disable-3d-apis"]);
    let tab = Tab::blank(&chromium);
    tab.go_to(&format!("file://{}", page.display()));
    assert!(tab.message().starts_with("This game needs WebGL 2"));
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_game_that_has_ended_offers_its_replay_and_another_go() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.press("q");
    assert_eq!(tab.message(), "The game has ended.");
    tab.click(tab.middle_of("last-replay"));
    chromium.download("probe.replay");
    let mut replay = pages::desktop_probe(&chromium.home, "--replay probe.replay --print-screen");
    assert_eq!(replay.succeeds().trim(), "");

    tab.click(tab.middle_of("again"));
    tab.wait_until("document.body?.className == 'started'");
}
