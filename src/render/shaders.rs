//! The GLSL files, and the programs that are made from them as they are needed.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::{Debug, Display};

use glow::HasContext;

use super::blur::{BLUR_STEPS, FLAT_FOOTPRINT, SHARP_FOOTPRINT};
use super::gl::{Gl, Program, is_software};
use super::present::SRGB_GAMMA;
use super::scan_lines::SAMPLES_ACROSS;
use super::signal::HALO_RADIUS;
use super::sprites::{OFFSET_BIAS, PARTS_PER_ROW};
use super::viewport::{LAST_BEND, NEAR_HORIZON};
use crate::error::{Error, Result};

const DESKTOP_HEADER: &str = "#version 150\n";
const EMBEDDED_HEADER: &str = "#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
";

/// A file in `shaders/`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum File {
    Quad,
    Dots,
    BlurAcross,
    Present,
    Signal,
    Tape,
    Halo,
    Glass,
    Tube,
    Panel,
    Plain,
    Blur,
    Cells,
    Hash,
    Light,
    SignalLight,
    Uniforms,
    View,
}

impl File {
    fn source(self) -> &'static str {
        match self {
            Self::Quad => include_str!("../../shaders/quad.vert"),
            Self::Dots => include_str!("../../shaders/dots.frag"),
            Self::BlurAcross => include_str!("../../shaders/blur_across.frag"),
            Self::Present => include_str!("../../shaders/present.frag"),
            Self::Signal => include_str!("../../shaders/signal.frag"),
            Self::Tape => include_str!("../../shaders/tape.frag"),
            Self::Halo => include_str!("../../shaders/halo.frag"),
            Self::Glass => include_str!("../../shaders/glass.glsl"),
            Self::Tube => include_str!("../../shaders/surfaces/tube.glsl"),
            Self::Panel => include_str!("../../shaders/surfaces/panel.glsl"),
            Self::Plain => include_str!("../../shaders/surfaces/plain.glsl"),
            Self::Blur => include_str!("../../shaders/common/blur.glsl"),
            Self::Cells => include_str!("../../shaders/common/cells.glsl"),
            Self::Hash => include_str!("../../shaders/common/hash.glsl"),
            Self::Light => include_str!("../../shaders/common/light.glsl"),
            Self::SignalLight => include_str!("../../shaders/common/signal.glsl"),
            Self::Uniforms => include_str!("../../shaders/common/uniforms.glsl"),
            Self::View => include_str!("../../shaders/common/view.glsl"),
        }
    }
}

/// A variant of a fragment shader: its files in order, and the macros that are defined for it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variant {
    files: Vec<File>,
    defines: Vec<&'static str>,
}

impl Variant {
    pub fn new(files: &[File]) -> Self {
        Self { files: files.to_vec(), defines: Vec::new() }
    }

    pub fn append(&mut self, files: &[File]) {
        self.files.extend(files);
    }

    pub fn define(&mut self, name: &'static str) {
        self.defines.push(name);
    }

    pub fn define_if(&mut self, condition: bool, name: &'static str) {
        if condition {
            self.define(name);
        }
    }

    fn link(&self, gl: &Gl, header: &str) -> Result<Program> {
        let mut preamble = header.to_owned();
        for name in &self.defines {
            preamble += &format!("#define {name}\n");
        }

        let mut vertex = preamble.clone() + "#define VERTEX\n";
        if self.files.contains(&File::Uniforms) {
            vertex += File::Uniforms.source();
        }
        vertex += File::Quad.source();

        let mut fragment = preamble;
        for file in &self.files {
            fragment += file.source();
        }
        Program::link(gl, &vertex, &fragment)
    }
}

/// A cache of linked programs.
pub struct Shaders {
    gl: Gl,
    /// What every shader starts with: the GLSL version, and the constants that Rust shares.
    header: String,
    programs: HashMap<Variant, Program>,
}

impl Shaders {
    pub fn new(gl: &Gl) -> Result<Self> {
        let glow::Version { major, minor, is_embedded, .. } = *gl.version();
        let (version, oldest) =
            if is_embedded { (EMBEDDED_HEADER, (3, 0)) } else { (DESKTOP_HEADER, (3, 2)) };
        if (major, minor) < oldest {
            return Err(too_old(format!("it offers {major}.{minor}")));
        }
        let mut header = version.to_owned() + &shared_constants();
        if is_software(gl) {
            header += "#define SOFTWARE\n";
        }
        Ok(Self { gl: gl.clone(), header, programs: HashMap::new() })
    }

    /// Makes the variant's program the active one, and links it if this is its first use.
    pub fn activate(&mut self, variant: Variant) -> Result<&Program> {
        let program = match self.programs.entry(variant) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let program = entry.key().link(&self.gl, &self.header)?;
                entry.insert(program)
            }
        };
        program.activate();
        Ok(program)
    }
}

/// The constants that both Rust and GLSL use, as GLSL's macros.
fn shared_constants() -> String {
    // `Debug` gives every float a decimal point, which GLSL needs.
    let constants: [(&str, &dyn Debug); 10] = [
        ("BLUR_STEPS", &BLUR_STEPS),
        ("FLAT_FOOTPRINT", &FLAT_FOOTPRINT),
        ("HALO_RADIUS", &HALO_RADIUS),
        ("LAST_BEND", &LAST_BEND),
        ("NEAR_HORIZON", &NEAR_HORIZON),
        ("OFFSET_BIAS", &OFFSET_BIAS),
        ("PARTS_PER_ROW", &PARTS_PER_ROW),
        ("SAMPLES_ACROSS", &SAMPLES_ACROSS),
        ("SHARP_FOOTPRINT", &SHARP_FOOTPRINT),
        ("SRGB_GAMMA", &SRGB_GAMMA),
    ];
    constants.map(|(name, value)| format!("#define {name} {value:?}\n")).concat()
}

/// The error for a driver whose OpenGL is too old.
pub fn too_old(detail: impl Display) -> Error {
    Error::new(format!(
        "the graphics driver has neither OpenGL 3.2 nor OpenGL ES 3.0 ({detail})\n\
         Update it, or play with --terminal."
    ))
}
