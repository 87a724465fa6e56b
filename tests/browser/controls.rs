//! Keys, the mouse, fingers, gamepads, and the sound that they start.

use serde_json::json;

use crate::harness::{Chromium, Tab};
use crate::support::{pause, wait_until};

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_prompt_takes_keys_and_the_mouse_points_at_cells() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.click([12.0 + 16.0 * 5.5, 12.0 + 16.0 * 20.5]);
    tab.sees("click Some((5, 20))");
    tab.turn_wheel([200.0, 200.0]);
    tab.sees("typed WheelDown");

    let draws = tab.eval("seen.draws");
    tab.press("i");
    tab.wait_until(&format!("seen.draws > {draws}"));
    for key in ["A", "d", "z", "Backspace", "a", "Enter"] {
        tab.press(key);
    }
    tab.sees("line Ada;");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn f11_fills_the_screen_and_gives_it_back() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.press("F11");
    tab.wait_until("document.fullscreenElement !== null");
    tab.press("F11");
    tab.wait_until("document.fullscreenElement === null");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_touch_pad_gives_eight_directions_with_fire() {
    let chromium = Chromium::start();
    let tab = Tab::phone(&chromium, 390, 740);
    let ([x, y], fire) = (tab.middle_of("stick"), tab.middle_of("fire"));
    tab.touch("touchStart", &[[x, y], fire]);
    for (across, down, keys) in [
        (1.0, 0.0, "Right"),
        (1.0, 1.0, "Down, Right"),
        (0.0, 1.0, "Down"),
        (-1.0, 1.0, "Down, Left"),
        (-1.0, 0.0, "Left"),
        (-1.0, -1.0, "Up, Left"),
        (0.0, -1.0, "Up"),
        (1.0, -1.0, "Up, Right"),
    ] {
        tab.touch("touchMove", &[[x + 40.0 * across, y + 40.0 * down], fire]);
        tab.sees(&format!("held [{keys}, Space]"));
    }
    tab.touch("touchEnd", &[]);
    tab.sees("held []");
    for (id, key) in [("enter", "Enter"), ("escape", "Escape"), ("pause", "Pause")] {
        tab.tap(tab.middle_of(id));
        tab.sees(&format!("typed {key}"));
    }
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_touch_pad_fits_beside_the_picture_either_way_up() {
    let chromium = Chromium::start();
    for (width, height) in [(320, 568), (568, 320), (390, 740), (844, 340)] {
        let tab = Tab::phone(&chromium, width, height);
        let parts = ["screen", "toolbar", "stick", "buttons", "escape", "pause"];
        for (index, id) in parts.into_iter().enumerate() {
            let [left, top, right, bottom] = tab.bounds(id);
            let is_on_screen =
                left >= 0.0 && top >= 0.0 && right <= width.into() && bottom <= height.into();
            assert!(is_on_screen && bottom - top >= 32.0, "{id} at {width}x{height}");
            for other in &parts[..index] {
                let [west, north, east, south] = tab.bounds(other);
                let is_apart = right <= west || east <= left || bottom <= north || south <= top;
                assert!(is_apart, "{id} and {other} at {width}x{height}");
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_tap_is_a_click_and_a_prompt_focuses_a_text_field() {
    let chromium = Chromium::start();
    let tab = Tab::phone(&chromium, 390, 740);
    let [x, y] = tab.middle_of("screen");
    tab.tap([x + 3.0, y + 3.0]);
    tab.sees("click Some((12, 12))");

    tab.press("i");
    tab.wait_until("document.activeElement.id == 'typing'");
    // A phone's keyboard composes a word, and may then correct it.
    for word in ["A", "Ad", "Adz"] {
        let composition = json!({ "text": word, "selectionStart": 0, "selectionEnd": 0 });
        tab.call("Input.imeSetComposition", composition);
    }
    tab.call("Input.insertText", json!({ "text": "Adé Ly" }));
    tab.press("Backspace");
    tab.press("Enter");
    tab.sees("line Adé L;");
    tab.wait_until("document.activeElement.id == 'screen'");

    tab.tap(tab.middle_of("keyboard"));
    tab.wait_until("document.activeElement.id == 'typing'");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_gamepad_arrives_as_keys_until_it_is_unplugged() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.eval(
        "navigator.getGamepads = () => [null, { axes: [-1, 1], buttons: [{ pressed: true }] }]",
    );
    tab.sees("held [Down, Left, Space]");
    tab.eval("navigator.getGamepads = () => []");
    tab.sees("held []");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_hidden_tab_is_paused_and_silent() {
    let chromium = Chromium::start();
    let tab = Tab::probe(&chromium);
    tab.press("c");
    tab.press("m");
    tab.wait_until("seen.buffers > 20 && seen.loudest > 0.05");

    Tab::blank(&chromium).call("Page.bringToFront", json!({}));
    tab.wait_until("document.hidden && seen.audio.state == 'suspended'");
    let (ticks, buffers) = (tab.saved("save-ticks"), tab.eval("seen.buffers"));
    pause(1500);
    assert_eq!((&tab.saved("save-ticks"), &tab.eval("seen.buffers")), (&ticks, &buffers));

    tab.call("Page.bringToFront", json!({}));
    wait_until("the game to go on", || tab.saved("save-ticks") != ticks);
    tab.wait_until(&format!("seen.buffers > {buffers} + 20"));
}
