//! The program that `export` builds for a listing, or for the BASIC prompt.
//! `page/basic.js` is its other half.

#[cfg(target_family = "wasm")]
fn main() -> glyphtube::Result<()> {
    page::play()
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    eprintln!("This program is for web pages. Run: glyphtube export basic --out basic.html");
}

#[cfg(target_family = "wasm")]
mod page {
    use glyphtube::Game;
    use glyphtube::basic::{self, File, Listing, Mail, Speed};
    use js_sys::{Function, Reflect, Uint8Array};
    use wasm_bindgen::{JsCast, JsValue};

    const PROMPT_GRID: (i32, i32) = (24, 24);

    pub fn play() -> glyphtube::Result<()> {
        let opening = take_file().and_then(Result::ok);
        let grid = opening.as_ref().map_or(PROMPT_GRID, |(_, listing)| listing.grid());
        let mut first_mail = Some(start(opening));
        let feed = move || first_mail.take().or_else(|| next_mail(grid));
        let game = Game::new("BASIC").id("glyphtube").grid(grid.0, grid.1).feed(Mail::NAME, feed);
        game.run(async |con| basic::prompt(con, None).await)?;
        call("started");
        Ok(())
    }

    fn start(program: Option<(String, Listing)>) -> Mail {
        let program = program.map(|(name, listing)| File { name, text: listing.to_string() });
        Mail::Start { program, speed: Speed::Auto, has_files: false }
    }

    fn next_mail(grid: (i32, i32)) -> Option<Mail> {
        if let Some(text) = call("takePaste").as_string() {
            return Some(Mail::Pasted(text));
        }
        match take_file()? {
            Ok((name, listing)) => {
                // A game's grid is fixed, so a listing that wants another needs a reload.
                if listing.grid() != grid {
                    let is_reloading = call("reopen").is_truthy();
                    if is_reloading {
                        return None;
                    }
                }
                Some(start(Some((name, listing))))
            }
            Err(reason) => Some(Mail::Failed(reason)),
        }
    }

    fn take_file() -> Option<Result<(String, Listing), String>> {
        let file = call("takeFile");
        let name = field(&file, "name").as_string()?;
        Some(match Listing::read(&Uint8Array::new(&field(&file, "bytes")).to_vec()) {
            Ok(listing) => Ok((name, listing)),
            Err(why) => Err(format!("cannot load {name:?}: {why}")),
        })
    }

    /// Calls a method of the page's script. The result is `undefined` if it throws.
    fn call(method: &str) -> JsValue {
        let host = field(&js_sys::global(), "basicHost");
        field(&host, method).unchecked_into::<Function>().call0(&host).unwrap_or_default()
    }

    fn field(object: &JsValue, name: &str) -> JsValue {
        Reflect::get(object, &name.into()).unwrap_or_default()
    }
}
