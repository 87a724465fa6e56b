//! The row of buttons, which stand for the hotkeys where there is no keyboard.

use web_sys::{Element, Event};

use super::{PageEvent, Sender};
use crate::game::{Key, Modifiers, Press};
use crate::platform::page;

/// Each button's id, and the digit that it presses with Ctrl and Shift. The function keys would
/// not do, since a game may claim them.
const HOTKEYS: [(&str, char); 8] = [
    ("white", '1'),
    ("amber", '2'),
    ("green", '3'),
    ("color", '4'),
    ("display", '5'),
    ("screenshot", '6'),
    ("sound", '7'),
    ("gif", '9'),
];

pub fn connect(sender: &Sender, has_replay: bool) {
    for (id, digit) in HOTKEYS {
        press_on_click(sender, id, Modifiers::CTRL_SHIFT, Key::Char(digit));
    }
    press_on_click(sender, "fullscreen", Modifiers::ALT, Key::Enter);
    for id in ["replay", "last-replay"] {
        let sender = sender.clone();
        on_click(id, move || sender.send(PageEvent::DownloadReplay));
        page::set_class(&page::element(id), "absent", !has_replay);
    }
    let has_fullscreen = page::document().fullscreen_enabled();
    page::set_class(&page::element("fullscreen"), "absent", !has_fullscreen);
}

fn press_on_click(sender: &Sender, id: &str, modifiers: Modifiers, key: Key) {
    let sender = sender.clone();
    on_click(id, move || sender.tap(Press { modifiers, ..Press::typing(key) }));
}

pub fn on_click(id: &str, action: impl Fn() + 'static) {
    page::listen(&page::element::<Element>(id), "click", move |_: Event| action());
}
