//! Runs wasm-bindgen on the module that the first argument names. It writes `game.js` and
//! `game_bg.wasm` in the folder that the second names.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(&arguments[1])
        .out_name("game")
        .no_modules(true)?
        // The page calls `main` itself, once a panic has somewhere to show.
        .emit_start(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&arguments[2])?;
    Ok(())
}
