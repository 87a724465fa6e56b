//! Saves and settings in the browser's storage.

use serde_json::json;

use crate::harness::pages::{self, desktop_picture};
use crate::harness::{Chromium, SIDE, Server, Tab};
use crate::support::wait_until;

fn warnings(chromium: &Chromium, text: &str) -> usize {
    let calls = chromium.events("Runtime.consoleAPICalled");
    calls.iter().filter(|call| call["args"].to_string().contains(text)).count()
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn saves_and_settings_are_there_on_the_next_visit() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.press("F3");
    tab.press("s");
    tab.sees("score 1");
    tab.eval("localStorage.removeItem('glyphtube/probe/save-log.ron')");
    tab.open_game(pages::probe());
    tab.sees("score 1");
    tab.shows("green", &desktop_picture(SIDE, SIDE, "--phosphor green"));
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn another_tabs_save_reaches_the_game() {
    let (chromium, server) = (Chromium::start(), Server::start(""));
    let [first, second] = [(); 2].map(|()| {
        let tab = Tab::blank(&chromium);
        tab.go_to(&server.url("/game"));
        tab.wait_until("seen.draws > 0");
        tab
    });
    second.press("s");
    first.sees("score 1");
    first.call("Page.bringToFront", json!({}));
    first.press("Enter");
    first.sees("typed Enter");
    first.press("s");
    first.sees("score 2");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_damaged_save_is_reported_and_kept() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.eval("localStorage['glyphtube/probe/save-score.ron'] = 'torn\\nin two'");
    tab.open_game(pages::probe());
    tab.press("s");
    tab.sees("score 1");
    assert_eq!(warnings(&chromium, "save-score.ron: it is damaged"), 1);
    assert_eq!(tab.saved("save-score"), "in two");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn full_storage_gets_one_notice_and_the_save_is_written_when_there_is_room() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.eval(
        "for (let size = 1 << 23; size; size >>= 1) {
        try { localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size); } catch {}
    }",
    );
    tab.press("s");
    wait_until("the notice", || warnings(&chromium, "Nothing is being saved") > 0);
    // Drawing shows that the game goes on. It saves the score only that once.
    let draws = tab.eval("seen.draws");
    tab.press("r");
    tab.wait_until(&format!("seen.draws > {draws}"));
    assert_eq!(tab.saved("save-score"), "");

    tab.eval("localStorage.removeItem('filler')");
    wait_until("the save", || tab.saved("save-score") == "1");
    assert_eq!(warnings(&chromium, "Nothing is being saved"), 1);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn blocked_storage_gets_one_notice_and_the_game_goes_on() {
    let (chromium, server) = (Chromium::start(), Server::start("sandbox=allow-scripts"));
    let outer = Tab::blank(&chromium);
    outer.go_to(&server.url("/"));
    let game = Tab::frame(&chromium);
    game.wait_until("document.hasFocus()");
    outer.press("c");
    wait_until("the notice", || warnings(&chromium, "Nothing is being saved") > 0);
    outer.press("s");
    outer.press("q");
    assert_eq!(game.message(), "The game has ended.");
    assert_eq!(warnings(&chromium, "Nothing is being saved"), 1);
}
