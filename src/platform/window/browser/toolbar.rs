//! The row of buttons, which stand for the hotkeys where there is no keyboard.

use web_sys::{Element, Event};

use super::{PageEvent, Sender};
use crate::game::Key;
use crate::platform::page;

/// Each button's id, and the function key that it presses.
const HOTKEYS: [(&str, u8); 9] = [
    ("white", 1),
    ("amber", 2),
    ("green", 3),
    ("color", 4),
    ("display", 5),
    ("sound", 7),
    ("gif", 9),
    ("fullscreen", 11),
    ("screenshot", 12),
];

pub fn connect(sender: &Sender, has_replay: bool) {
    for (id, number) in HOTKEYS {
        let sender = sender.clone();
        on_click(id, move || sender.tap(Key::F(number)));
    }
    for id in ["replay", "last-replay"] {
        let sender = sender.clone();
        on_click(id, move || sender.send(PageEvent::DownloadReplay));
        page::set_class(&page::element(id), "absent", !has_replay);
    }
    let has_fullscreen = page::document().fullscreen_enabled();
    page::set_class(&page::element("fullscreen"), "absent", !has_fullscreen);
}

pub fn on_click(id: &str, action: impl Fn() + 'static) {
    page::listen(&page::element::<Element>(id), "click", move |_: Event| action());
}
