//! The pad on a touch screen. It is a gamepad to the game: a stick and four buttons.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Element, Event, HtmlElement, PointerEvent};

use super::{PageEvent, Sender};
use crate::platform::gamepad::mapping::Mapping;
use crate::platform::gamepad::state::{Button, PadState, Report};
use crate::platform::page;

const BUTTONS: [(&str, Button); 4] = [
    ("fire", Button::South),
    ("enter", Button::East),
    ("escape", Button::Select),
    ("pause", Button::Start),
];
/// The stick is at full tilt when the finger is this share of the ring's radius from its middle.
const FULL_TILT: f64 = 0.5;
/// A finger stays with the element that it first touched, so each element listens for all of these.
const POINTER_EVENTS: [&str; 4] = ["pointerdown", "pointermove", "pointerup", "pointercancel"];

struct TouchPad {
    state: PadState,
    mapping: Mapping,
    sender: Sender,
}

pub fn connect(sender: &Sender) {
    show_on_touch_screens();
    let (state, mapping) = (PadState::default(), Mapping::default());
    let pad = Rc::new(RefCell::new(TouchPad { state, mapping, sender: sender.clone() }));

    let stick_pad = pad.clone();
    follow_finger("stick", move |stick, finger| stick_pad.borrow_mut().tilt(stick, finger));
    for (id, button) in BUTTONS {
        let pad = pad.clone();
        follow_finger(id, move |_, finger| pad.borrow_mut().hold(button, finger.is_some()));
    }
}

pub fn is_shown() -> bool {
    page::body().class_list().contains("touch")
}

/// A phone has the pad from the start, and a laptop from the first touch.
fn show_on_touch_screens() {
    if let Ok(Some(query)) = page::window().match_media("(pointer: coarse)") {
        page::set_class(&page::body(), "touch", query.matches());
    }
    // The picture moves as the pad appears, so this waits until the tap is over.
    page::listen(&page::window(), "touchend", |_: Event| {
        page::set_class(&page::body(), "touch", true);
    });
}

/// Calls back with each event of a finger that is down, and with `None` when it lifts.
fn follow_finger(id: &str, moved: impl Fn(&HtmlElement, Option<&PointerEvent>) + Clone + 'static) {
    for name in POINTER_EVENTS {
        let (element, moved) = (page::element::<HtmlElement>(id), moved.clone());
        page::listen(&page::element::<Element>(id), name, move |event: PointerEvent| {
            let is_down = event.buttons() != 0 && name != "pointercancel";
            if name == "pointerdown" {
                // A mouse must be captured, or its release might be missed.
                let _ = element.set_pointer_capture(event.pointer_id());
            }
            page::set_class(&element, "held", is_down);
            moved(&element, is_down.then_some(&event));
        });
    }
}

impl TouchPad {
    fn tilt(&mut self, stick: &HtmlElement, finger: Option<&PointerEvent>) {
        let [x, y] = match finger {
            Some(finger) => tilt_toward(stick, finger),
            None => [0.0, 0.0],
        };
        // The style sheet places the knob by these properties.
        let _ = stick.style().set_property("--x", &x.to_string());
        let _ = stick.style().set_property("--y", &y.to_string());
        (self.state.stick_x, self.state.stick_y) = (x, y);
        self.report();
    }

    fn hold(&mut self, button: Button, is_held: bool) {
        self.state.set(button, is_held);
        self.report();
    }

    fn report(&mut self) {
        for event in self.mapping.apply(&Report::Changed(0, self.state.clone())) {
            self.sender.send(PageEvent::Input(event.into()));
        }
    }
}

/// The finger's offset from the middle of the stick, scaled to lie within a circle of radius 1.
fn tilt_toward(stick: &HtmlElement, finger: &PointerEvent) -> [f32; 2] {
    let ring = stick.get_bounding_client_rect();
    let radius = ring.width() / 2.0;
    let x = f64::from(finger.client_x()) - ring.left() - radius;
    let y = f64::from(finger.client_y()) - ring.top() - radius;
    let reach = x.hypot(y).max(radius * FULL_TILT);
    [(x / reach) as f32, (y / reach) as f32]
}
