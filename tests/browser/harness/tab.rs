//! A page or a frame in Chromium, and a person at it.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Chromium, pages};
use crate::support::image::Image;
use crate::support::{wait_for, wait_until};

/// The canvas's usual side. It gives two pixels to a dot, and a margin.
pub const SIDE: u32 = 408;
const TOOLBAR_HEIGHT: u32 = 32;

/// Runs before the page, and counts what it draws and plays.
const SPY: &str = r#"
    window.seen = { draws: 0, buffers: 0, loudest: 0 };
    const spy = (type, name, note) => {
        const real = type.prototype[name];
        type.prototype[name] = function (...args) { note(...args); return real.apply(this, args); };
    };
    for (const name of ["drawArrays", "drawArraysInstanced", "drawElements"]) {
        spy(WebGL2RenderingContext, name, () => seen.draws++);
    }
    spy(AudioBuffer, "copyToChannel", (samples) => {
        seen.buffers++;
        seen.loudest = Math.max(seen.loudest, ...samples);
    });
    window.AudioContext = class extends AudioContext { constructor() { super(); seen.audio = this; } };
"#;

pub struct Tab<'a> {
    chromium: &'a Chromium,
    session: String,
}

impl<'a> Tab<'a> {
    pub fn blank(chromium: &'a Chromium) -> Self {
        let target = chromium.call("", "Target.createTarget", json!({ "url": "about:blank" }));
        let tab = Self::attach(chromium, &target);
        tab.call("Page.enable", json!({}));
        tab.call("Network.enable", json!({}));
        tab.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": SPY }));
        tab.resize(SIDE, SIDE);
        tab
    }

    /// The test game, opened from its file.
    pub fn probe(chromium: &'a Chromium) -> Self {
        let tab = Self::blank(chromium);
        tab.open_game(pages::probe());
        tab
    }

    /// The test game on a touch screen of this size.
    pub fn phone(chromium: &'a Chromium, width: u32, height: u32) -> Self {
        let tab = Self::blank(chromium);
        let touch = json!({ "enabled": true, "maxTouchPoints": 5 });
        tab.call("Emulation.setTouchEmulationEnabled", touch);
        tab.resize(width, height - TOOLBAR_HEIGHT);
        tab.open_game(pages::probe());
        tab
    }

    /// The one frame of another site.
    pub fn frame(chromium: &'a Chromium) -> Self {
        let target = wait_for("the frame", || {
            let targets = chromium.call("", "Target.getTargets", json!({}));
            let targets = targets["targetInfos"].as_array()?;
            targets.iter().find(|target| target["type"] == "iframe").cloned()
        });
        let frame = Self::attach(chromium, &target);
        frame.wait_for_start();
        frame
    }

    fn attach(chromium: &'a Chromium, target: &Value) -> Self {
        let params = json!({ "targetId": target["targetId"], "flatten": true });
        let attached = chromium.call("", "Target.attachToTarget", params);
        let tab = Self { chromium, session: attached["sessionId"].as_str().unwrap().to_owned() };
        tab.call("Runtime.enable", json!({}));
        tab
    }

    #[track_caller]
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.chromium.call(&self.session, method, params)
    }

    /// Makes room for a canvas of this size, in CSS pixels.
    pub fn resize(&self, width: u32, height: u32) {
        let height = height + TOOLBAR_HEIGHT;
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 0, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn go_to(&self, url: &str) {
        self.call("Page.navigate", json!({ "url": url }));
        self.wait_until("document.readyState == 'complete'");
    }

    pub fn open_game(&self, page: &Path) {
        self.go_to(&format!("file://{}", page.display()));
        self.wait_until("seen.draws > 0");
    }

    pub fn wait_for_start(&self) {
        self.wait_until("document.body?.classList.contains('started') === true");
    }

    #[track_caller]
    pub fn eval(&self, script: &str) -> Value {
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let answer = self.call("Runtime.evaluate", params);
        assert!(answer["exceptionDetails"].is_null(), "{script}: {answer}");
        answer["result"]["value"].clone()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        wait_until(condition, || self.eval(condition) == true);
    }

    /// One of the test game's saves, without its heading.
    pub fn saved(&self, name: &str) -> String {
        let text = self.eval(&format!("localStorage['glyphtube/probe/{name}.ron']"));
        text.as_str().unwrap_or_default().lines().skip(1).collect()
    }

    /// Waits until the test game has logged this. A failed test shows the log.
    #[track_caller]
    pub fn sees(&self, entry: &str) {
        let mut shown = String::new();
        wait_until(entry, || {
            let log = self.saved("save-log");
            if log != shown {
                println!("{log}");
                shown = log;
            }
            shown.contains(entry)
        });
    }

    /// Waits for a message in place of the game.
    pub fn message(&self) -> String {
        self.wait_until("document.getElementById('message').checkVisibility()");
        self.eval("document.getElementById('message').innerText").as_str().unwrap().to_owned()
    }

    /// `key` is a letter or a name such as "ArrowUp".
    pub fn press(&self, key: &str) {
        let (code, number) = match key {
            " " => ("Space".to_owned(), 32),
            "ArrowDown" => (key.to_owned(), 40),
            "Backspace" => (key.to_owned(), 8),
            "Enter" => (key.to_owned(), 13),
            _ if key.len() == 1 => (format!("Key{}", key.to_uppercase()), 0),
            _ => (key.to_owned(), 0),
        };
        let text = if key.len() == 1 { key } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({
                "type": kind, "key": key, "code": code, "text": text, "windowsVirtualKeyCode": number,
            });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    pub fn click(&self, [x, y]: [f64; 2]) {
        self.call("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": x, "y": y }));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn turn_wheel(&self, [x, y]: [f64; 2]) {
        let event = json!({ "type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": 120 });
        self.call("Input.dispatchMouseEvent", event);
    }

    /// `kind` is "touchStart", "touchMove" or "touchEnd", and `fingers` are all that are down.
    pub fn touch(&self, kind: &str, fingers: &[[f64; 2]]) {
        let point = |(id, [x, y]): (usize, &[f64; 2])| json!({ "id": id, "x": x, "y": y });
        let points: Vec<_> = fingers.iter().enumerate().map(point).collect();
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    pub fn tap(&self, place: [f64; 2]) {
        self.touch("touchStart", &[place]);
        self.touch("touchEnd", &[]);
    }

    /// An element's left, top, right and bottom.
    pub fn bounds(&self, id: &str) -> [f64; 4] {
        let rect = format!("document.getElementById('{id}').getBoundingClientRect()");
        let sides = self.eval(&format!("(r => [r.left, r.top, r.right, r.bottom])({rect})"));
        serde_json::from_value(sides).unwrap()
    }

    pub fn middle_of(&self, id: &str) -> [f64; 2] {
        let [left, top, right, bottom] = self.bounds(id);
        [(left + right) / 2.0, (top + bottom) / 2.0]
    }

    /// The whole page, as the browser shows it.
    pub fn screenshot(&self) -> Image {
        let shot = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        self.chromium.home.write("shot.png", png);
        Image::open(&self.chromium.home.path("shot.png"))
    }

    /// Waits until the page's top left corner shows this picture.
    #[track_caller]
    pub fn shows(&self, what: &str, expected: &Image) {
        /// Two software renderers round a little differently.
        const TOLERANCE: u8 = 3;
        wait_until(what, || self.screenshot().crop(expected.all()).distance(expected) <= TOLERANCE);
    }
}
