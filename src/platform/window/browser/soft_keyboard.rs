//! A phone's keyboard. It comes up only for a text field, so the page has an invisible one.
//!
//! Such a keyboard rewrites whole words and reports few keys. So each change to the field's text
//! is turned into the keys that would make it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::{Event, HtmlInputElement, KeyboardEvent, KeyboardEventInit};

use super::{Sender, focus, toolbar, touch_pad};
use crate::game::{Key, Press};
use crate::platform::page;

/// The field begins with this, so that Backspace always has something to delete.
const PADDING: &str = "                                ";
/// These reach the game as changes to the text. So does any key whose name is one character.
const EDITING_KEYS: [&str; 4] = ["Backspace", "Dead", "Process", "Unidentified"];

#[derive(Clone)]
pub struct SoftKeyboard {
    field: HtmlInputElement,
    /// The field's text, as the game has been told it.
    text: Rc<RefCell<String>>,
    is_prompting: Rc<Cell<bool>>,
}

impl SoftKeyboard {
    pub fn connect(sender: &Sender) -> Self {
        let field: HtmlInputElement = page::element("typing");
        let keyboard =
            Self { field: field.clone(), text: Rc::default(), is_prompting: Rc::default() };

        let (typing, sender) = (keyboard.clone(), sender.clone());
        page::listen(&field, "input", move |_: Event| typing.send_changes(&sender));
        page::listen(&field, "keydown", pass_to_canvas);
        page::listen(&field, "keyup", pass_to_canvas);

        let by_button = keyboard.clone();
        toolbar::on_click("keyboard", move || by_button.open());
        // An iPhone opens its keyboard only during a tap.
        let by_tap = keyboard.clone();
        page::listen(&page::canvas(), "touchend", move |_: Event| {
            if by_tap.is_prompting.get() {
                by_tap.open();
            }
        });
        keyboard
    }

    /// Opens as a prompt begins, and closes as it ends.
    pub fn follow_prompt(&self, is_prompting: bool) {
        let was_prompting = self.is_prompting.replace(is_prompting);
        if is_prompting == was_prompting || !touch_pad::is_shown() {
            return;
        }
        if is_prompting {
            self.open();
        } else {
            focus::give_to_game();
        }
    }

    fn open(&self) {
        self.reset();
        let _ = self.field.focus();
    }

    fn reset(&self) {
        self.field.set_value(PADDING);
        self.text.replace(PADDING.to_owned());
    }

    fn send_changes(&self, sender: &Sender) {
        let new = self.field.value();
        let old = self.text.replace(new.clone());
        let kept = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
        for _ in old.chars().skip(kept) {
            sender.tap(Press::typing(Key::Backspace));
        }
        for ch in new.chars().skip(kept) {
            sender.tap(Press::typing(ch.into()));
        }
        if new.is_empty() {
            self.reset();
        }
    }
}

/// Enter, the arrows and the like go through winit, as they do when the canvas has the focus.
fn pass_to_canvas(event: KeyboardEvent) {
    let key = event.key();
    let is_text = key.chars().count() == 1 || EDITING_KEYS.contains(&key.as_str());
    // Any release is passed on, since its key may have gone down on the canvas.
    if is_text && event.type_() == "keydown" {
        return;
    }
    event.prevent_default();
    let init = KeyboardEventInit::new();
    init.set_key(&key);
    init.set_code(&event.code());
    init.set_repeat(event.repeat());
    if let Ok(copy) = KeyboardEvent::new_with_keyboard_event_init_dict(&event.type_(), &init) {
        let _ = page::canvas().dispatch_event(&copy);
    }
}
