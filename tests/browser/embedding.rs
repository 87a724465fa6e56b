//! The page on its own, and in another site's frame, as on itch.io.

use crate::harness::{Chromium, Server, Tab};

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_page_makes_no_request_and_its_title_stays_text() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.press("m");
    tab.wait_until("seen.buffers > 0");
    assert_eq!(tab.eval("document.title"), "A </script> <b>game");
    let mut urls = Vec::new();
    for event in chromium.events("Network.requestWillBeSent") {
        urls.push(event["request"]["url"].as_str().unwrap().to_owned());
    }
    urls.retain(|url| !url.starts_with("data:"));
    assert_eq!(urls, [tab.eval("location.href").as_str().unwrap()]);
    assert!(chromium.events("Runtime.exceptionThrown").is_empty());
    assert!(chromium.events("Runtime.consoleAPICalled").is_empty());
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_frame_takes_the_keys_and_never_scrolls_the_outer_page() {
    let (chromium, server) = (Chromium::start(), Server::start(""));
    let outer = Tab::blank(&chromium);
    // The frame's lower edge is out of sight, so that a careless focus() would scroll to it.
    outer.resize(600, 490);
    outer.go_to(&server.url("/"));
    let game = Tab::frame(&chromium);
    game.wait_until("document.hasFocus()");
    outer.press(" ");
    game.sees("typed Space");

    // The picture takes the keys back, and so does the blank part of the toolbar.
    for (place, key) in [([200.0, 300.0], "ArrowDown"), ([4.0, 515.0], "End")] {
        outer.click([550.0, 50.0]);
        game.wait_until("!document.hasFocus()");
        outer.click(place);
        game.wait_until("document.hasFocus()");
        outer.turn_wheel(place);
        outer.press(key);
        game.sees(&format!("typed {}", key.trim_start_matches("Arrow")));
    }
    outer.screenshot();
    assert_eq!(outer.eval("scrollY"), 0);
    assert_eq!(server.requests(), ["/", "/game"]);

    outer.turn_wheel([550.0, 50.0]);
    outer.wait_until("scrollY > 0");
}
