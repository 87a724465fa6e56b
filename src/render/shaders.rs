//! The GLSL files, and the programs that are made from them as they are needed.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glow::HasContext;

use super::gl::{Gl, Program};
use super::tube::SAMPLES_ACROSS;
use crate::error::{Error, Result};

macro_rules! files {
    ($($variant:ident: $path:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum File { $($variant,)* }

        impl File {
            fn text(self) -> &'static str {
                match self { $(Self::$variant => include_str!(concat!("../../shaders/", $path)),)* }
            }
        }
    };
}

files! {
    Patch: "patch.vert",
    Dots: "dots.frag",
    BlurAcross: "blur_across.frag",
    Present: "present.frag",
    Signal: "signal.frag",
    Tape: "tape.frag",
    Halo: "halo.frag",
    Glass: "glass.glsl",
    Tube: "surfaces/tube.glsl",
    Panel: "surfaces/panel.glsl",
    Plain: "surfaces/plain.glsl",
    Blur: "common/blur.glsl",
    Cells: "common/cells.glsl",
    Chance: "common/chance.glsl",
    Light: "common/light.glsl",
    SignalLight: "common/signal.glsl",
    View: "common/view.glsl",
}

/// A fragment shader: its files in order, and the names that are defined before them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    files: Vec<File>,
    defines: Vec<&'static str>,
}

impl Recipe {
    pub fn new(files: &[File]) -> Self {
        Self { files: files.to_vec(), defines: Vec::new() }
    }

    pub fn add(mut self, files: &[File]) -> Self {
        self.files.extend(files);
        self
    }

    pub fn define(mut self, name: &'static str, on: bool) -> Self {
        self.defines.extend(on.then_some(name));
        self
    }
}

pub struct Shaders {
    gl: Gl,
    header: &'static str,
    programs: HashMap<Recipe, Program>,
}

impl Shaders {
    pub fn new(gl: &Gl) -> Result<Self> {
        let glow::Version { major, minor, is_embedded, .. } = *gl.version();
        let header = match (is_embedded, (major, minor)) {
            (false, version) if version >= (3, 2) => "#version 150\n",
            (true, (3.., _)) => {
                "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
            }
            _ => return Err(too_old(format!("it offers {major}.{minor}"))),
        };
        Ok(Self { gl: gl.clone(), header, programs: HashMap::new() })
    }

    pub fn activate(&mut self, recipe: Recipe) -> Result<&Program> {
        let program = match self.programs.entry(recipe) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let Recipe { files, defines } = entry.key();
                let mut fragment =
                    format!("{}#define SAMPLES_ACROSS {SAMPLES_ACROSS}\n", self.header);
                fragment.extend(defines.iter().map(|name| format!("#define {name}\n")));
                fragment.extend(files.iter().map(|file| file.text()));
                entry.insert(Program::link(
                    &self.gl,
                    &[self.header, File::Patch.text()].concat(),
                    &fragment,
                )?)
            }
        };
        Ok(program.activate())
    }
}

pub fn too_old(detail: impl std::fmt::Display) -> Error {
    Error::graphics(format!(
        "the graphics driver has neither OpenGL 3.2 nor OpenGL ES 3.0 ({detail})\nUpdate it, or play with --terminal."
    ))
}
