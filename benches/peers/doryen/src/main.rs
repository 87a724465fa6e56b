//! Hello world with doryen-rs. It reads its font from `static/`, which compare.py fills.

use doryen_rs::{App, AppOptions, DoryenApi, Engine, TextAlign};

struct Hello;

impl Engine for Hello {
    fn render(&mut self, api: &mut dyn DoryenApi) {
        api.con().print(0, 0, "HELLO, WORLD", TextAlign::Left, Some((255, 255, 255, 255)), None);
    }
}

fn main() {
    let mut app = App::new(AppOptions {
        console_width: 24,
        console_height: 24,
        screen_width: 768,
        screen_height: 768,
        font_path: "font_8x8.png".to_owned(),
        ..AppOptions::default()
    });
    app.set_engine(Box::new(Hello));
    app.run();
}
