//! The figures in docs/web.md: `cargo bench --profile dev --bench web`.
//! It needs what the browser's tests need.
#![allow(dead_code, unused_imports, reason = "the tests use the rest of their harness")]

#[cfg(unix)]
#[path = "../tests/browser/harness/mod.rs"]
mod harness;
#[cfg(unix)]
#[path = "../tests/suite/support/mod.rs"]
mod support;

/// Reading a pixel waits until the first picture is really drawn. Each tick asks for the gamepads.
const COUNTERS: &str = r#"
    const gl = WebGL2RenderingContext.prototype;
    const viewport = gl.viewport;
    gl.viewport = function (...args) {
        seen.firstPicture ??= Promise.resolve().then(() => {
            this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
            return performance.now();
        });
        return viewport.apply(this, args);
    };
    seen.ticks = 0;
    navigator.getGamepads = () => (seen.ticks++, [{ axes: [Math.sin(seen.ticks / 30), 0], buttons: [{ pressed: true }] }]);
"#;
const TEN_SECONDS_OF_PLAY: &str = r#"(async () => {
    const [start, ticks] = [performance.now(), seen.ticks];
    let frames = 0;
    for (; performance.now() < start + 10000; frames++) await new Promise(requestAnimationFrame);
    const rate = (count) => (1000 * count / (performance.now() - start)).toFixed(1);
    return `${rate(seen.ticks - ticks)} ticks and ${rate(frames)} frames a second`;
})()"#;

#[cfg(unix)]
fn main() {
    use harness::{Chromium, Tab, pages};

    let page = pages::space_mines();
    println!("Space Mines is {} bytes", page.metadata().unwrap().len());
    let chromium = Chromium::start();
    for _ in 0..3 {
        let tab = Tab::blank(&chromium);
        tab.resize(816, 816);
        tab.call(
            "Page.addScriptToEvaluateOnNewDocument",
            serde_json::json!({ "source": COUNTERS }),
        );
        support::pause(2000);
        tab.open_game(page);
        let first_picture = tab.eval("seen.firstPicture").as_f64().unwrap();
        tab.press(" ");
        support::pause(2000);
        println!("first picture at {first_picture:.0} ms; {}", tab.eval(TEN_SECONDS_OF_PLAY));
        tab.go_to("about:blank");
    }
}

#[cfg(not(unix))]
fn main() {}
