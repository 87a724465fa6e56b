//! The GLSL files, and the programs that are made from them as they are needed.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glow::HasContext;

use super::blur::{ALL_SHOWS, BLUR_STEPS, NONE_SHOWS};
use super::gl::{Gl, Program, is_software};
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
    Settings: "common/settings.glsl",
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

    /// Of the vertex shader, then of the fragment shader.
    fn sources(&self, header: &str) -> [String; 2] {
        let mut start = header.to_owned();
        start +=
            &format!("#define SAMPLES_ACROSS {SAMPLES_ACROSS}\n#define BLUR_STEPS {BLUR_STEPS}\n");
        start +=
            &format!("#define DOTS_ALL_SHOW {ALL_SHOWS}\n#define DOTS_NONE_SHOW {NONE_SHOWS}\n");
        start.extend(self.defines.iter().map(|name| format!("#define {name}\n")));
        let settings =
            if self.files.contains(&File::Settings) { File::Settings.text() } else { "" };
        let vertex = [&start, "#define VERTEX\n", settings, File::Patch.text()].concat();
        [vertex, self.files.iter().fold(start, |source, file| source + file.text())]
    }
}

pub struct Shaders {
    gl: Gl,
    header: String,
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
        let header = [header, if is_software(gl) { "#define SOFTWARE\n" } else { "" }].concat();
        Ok(Self { gl: gl.clone(), header, programs: HashMap::new() })
    }

    pub fn activate(&mut self, recipe: Recipe) -> Result<&Program> {
        let program = match self.programs.entry(recipe) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let [vertex, fragment] = entry.key().sources(&self.header);
                entry.insert(Program::link(&self.gl, &vertex, &fragment)?)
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
