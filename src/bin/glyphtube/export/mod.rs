//! `glyphtube export`: a game as one web page.
//!
//! Each kind of WHAT becomes a `Program`, and from there the steps are the same: cargo builds a
//! module, wasm-bindgen binds it to JavaScript, and both are packed into the page.

mod bindings;
mod cargo;
mod page;
mod program;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use glyphtube::Options;
use program::Program;

use crate::shelf::Title;
use crate::{Result, basic};

#[derive(Args)]
pub struct Export {
    /// A crate's folder, a BASIC listing, a bundled game's name, `shelf` or `basic`
    #[arg(default_value = ".")]
    what: PathBuf,
    /// The page to write
    #[arg(long, value_name = "HTML")]
    out: PathBuf,
    /// Which program, if the crate has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Where a bundled game's source is [default: the checkout that this was built from]
    #[arg(long, value_name = "PATH")]
    runtime: Option<PathBuf>,
}

impl Export {
    pub fn run(self, options: &Options) -> Result<()> {
        let (program, scripts) = self.program()?;
        let mut size = 0;
        options.export_page(&self.out, || -> Result<String> {
            let module = program.build()?;
            let page = page::assemble(&module.name, &bindings::generate(&module)?, &scripts)?;
            size = page.len();
            Ok(page)
        })?;
        let (out, kilobytes) = (&self.out, size.div_ceil(1000));
        crate::print(&format!("Your game is {out:?}, of {kilobytes} KB. Open it in a browser.\n"));
        Ok(())
    }

    /// Returns the program that WHAT names, and the HTML of any scripts that its page needs.
    fn program(&self) -> Result<(Program, String)> {
        // A crate comes first, since the user's own game may have a bundled game's name.
        if self.what.join("Cargo.toml").is_file() {
            return Ok((Program::of_crate(&self.what, self.bin.as_deref()), String::new()));
        }
        let example = |name| Program::of_runtime(self.runtime.as_deref(), name);
        let name = self.what.to_string_lossy();
        if name == "shelf" {
            return Ok((example("bundled")?, String::new()));
        }
        if let Ok(title) = Title::from_str(&name, false) {
            let index = (title as usize).to_string();
            let program = example("bundled")?.with_variable("GLYPHTUBE_TITLE_INDEX", &index);
            return Ok((program, String::new()));
        }
        if name == "basic" {
            return Ok((example("basic")?, page::basic_scripts(None)?));
        }
        if self.what.is_file() || basic::is_listing_name(&self.what) {
            let (file, _) = basic::load(&self.what)?;
            return Ok((example("basic")?, page::basic_scripts(Some(&file))?));
        }
        let place =
            if self.what == Path::new(".") { "here".into() } else { format!("in {name:?}") };
        Err(format!(
            "there is no Cargo.toml {place}\n\
             Name your game's folder, a listing, a game from `glyphtube list`, `shelf` or `basic`."
        )
        .into())
    }
}

/// Builds are kept here, so that the next export is quick. It is safe to delete.
fn cache_folder() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("glyphtube")
}
