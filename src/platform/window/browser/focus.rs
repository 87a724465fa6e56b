//! Keeps the keys coming to the game, and away from a page that embeds it.

use web_sys::Event;

use crate::platform::page;

pub fn keep_on_game() {
    let window = page::window();
    // The outer page may focus the frame, which leaves the focus on no element within it.
    page::listen(&window, "focus", |_: Event| {
        if page::document().active_element() == Some(page::body()) {
            give_to_game();
        }
    });
    page::listen(&window, "pointerdown", |event: Event| {
        // While a message shows, the browser keeps the click, so that its text can be selected.
        if !page::has_message() {
            event.prevent_default();
            give_to_game();
        }
    });
    page::listen(&window, "wheel", |event: Event| {
        if !page::has_message() {
            event.prevent_default();
        }
    });
}

pub fn give_to_game() {
    let _ = page::canvas().focus();
}
