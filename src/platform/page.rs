//! The web page around the game. `glyphtube export` writes it, with the elements named here.

use std::time::Duration;

use wasm_bindgen::closure::Closure;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AddEventListenerOptions, Blob, BlobPropertyBag, Document, Element, Event, EventTarget,
    HtmlAnchorElement, HtmlCanvasElement, Url, Window,
};

use crate::error::{Error, Result};

/// A download's bytes are kept for this long, since a browser may ask where to put them.
const DOWNLOAD_MILLISECONDS: i32 = 600_000;

pub fn window() -> Window {
    web_sys::window().expect("a game runs in a page, not in a worker")
}

pub fn document() -> Document {
    window().document().expect("every page has a document")
}

pub fn element<T: JsCast>(id: &str) -> T {
    match document().get_element_by_id(id) {
        Some(element) => element.unchecked_into(),
        None => panic!("the page has no #{id}: export it with this game's version of glyphtube"),
    }
}

pub fn canvas() -> HtmlCanvasElement {
    element("screen")
}

/// Listens for as long as the page lives. The listener may prevent the event's default action.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut listener: impl FnMut(E) + 'static) {
    add_listener(target, name, Box::new(move |event| listener(event.unchecked_into())));
}

fn add_listener(target: &EventTarget, name: &str, listener: Box<dyn FnMut(Event)>) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let callback = Closure::wrap(listener).into_js_value();
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        callback.unchecked_ref(),
        &options,
    );
}

/// Calls back at this interval for as long as the page lives.
pub fn every(interval: Duration, callback: impl FnMut() + 'static) {
    let callback = Closure::<dyn FnMut()>::new(callback).into_js_value();
    let _ = window().set_interval_with_callback_and_timeout_and_arguments_0(
        callback.unchecked_ref(),
        interval.as_millis() as i32,
    );
}

/// The style sheet shows and hides the parts of the page according to their classes.
pub fn set_class(element: &Element, class: &str, is_set: bool) {
    let _ = element.class_list().toggle_with_force(class, is_set);
}

pub fn body() -> Element {
    element("page")
}

/// Shows text in place of the game. The first message stays, since it names the cause.
pub fn show_message(text: &str) {
    if !has_message() {
        element::<Element>("message").set_text_content(Some(text));
        set_class(&body(), "stopped", true);
    }
}

/// The page calls this before `main`. Without it, a browser says only "unreachable".
#[wasm_bindgen(js_name = showPanics)]
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = format!("The game {panic}");
        super::report(&message);
        show_message(&message);
    }));
}

pub fn has_message() -> bool {
    body().class_list().contains("stopped")
}

pub fn is_on_a_mac() -> bool {
    window().navigator().platform().is_ok_and(|platform| platform.starts_with("Mac"))
}

pub fn download(file_name: &str, bytes: &[u8]) -> Result<()> {
    try_download(file_name, bytes)
        .map_err(|_| Error::new(format!("this browser would not download {file_name}")))
}

fn try_download(file_name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    // With no type, some browsers add ".txt" to a replay's name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;

    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();

    let revoke = Closure::once_into_js(move || Url::revoke_object_url(&url));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(
        revoke.unchecked_ref(),
        DOWNLOAD_MILLISECONDS,
    )?;
    Ok(())
}
