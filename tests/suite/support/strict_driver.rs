//! An OpenGL ES context that is as strict as WebGL 2 with no extensions, and notes what it is told.
//!
//! Mesa can always draw into half floats and forgives the use of a deleted shader, so a few of its
//! functions are wrapped.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ffi::{CStr, c_void};
use std::rc::Rc;

use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display;
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GlDisplay;
use glyphtube::glow;

/// The longest side that a texture can have here. It is the least that OpenGL ES 3.0 allows.
pub const LARGEST_TEXTURE: u32 = 2048;

#[derive(Default)]
pub struct Log {
    /// The shaders that have been created and not yet deleted.
    pub live_shaders: HashSet<u32>,
    pub shaders_created: usize,
    pub uses_of_deleted_shaders: usize,
    /// The width and height of each upload to a one-channel texture, which only the atlas is.
    pub atlas_uploads: Vec<[i32; 2]>,
    pub refused_framebuffers: usize,
    last_texture_format: u32,
    real_functions: HashMap<&'static CStr, *const c_void>,
}

thread_local! {
    pub static LOG: RefCell<Log> = RefCell::default();
}

pub struct StrictDriver {
    pub gl: Rc<glow::Context>,
    _context: PossiblyCurrentContext,
}

impl StrictDriver {
    pub fn new() -> Self {
        let open = |device| unsafe { Display::with_device(&device, None) }.ok();
        let display = Device::query_devices().unwrap().find_map(open).unwrap();
        let template = ConfigTemplateBuilder::new()
            .with_api(Api::GLES3)
            .with_surface_type(ConfigSurfaceTypes::empty())
            .build();
        let config = unsafe { display.find_configs(template) }.unwrap().next().unwrap();
        let attributes = ContextAttributesBuilder::new()
            .with_context_api(ContextApi::Gles(Some(Version::new(3, 0))))
            .build(None);
        let context = unsafe { display.create_context(&config, &attributes) }.unwrap();
        let context = context.make_current_surfaceless().unwrap();

        let wrappers = HashMap::from([
            (c"glCreateShader", create_shader as *const c_void),
            (c"glDeleteShader", delete_shader as _),
            (c"glDetachShader", detach_shader as _),
            (c"glTexImage2D", tex_image as _),
            (c"glTexSubImage2D", tex_sub_image as _),
            (c"glCheckFramebufferStatus", check_framebuffer_status as _),
            (c"glGetIntegerv", get_integer as _),
        ]);
        let real_functions =
            wrappers.keys().map(|&name| (name, display.get_proc_address(name))).collect();
        LOG.set(Log { real_functions, ..Log::default() });
        let load = |name: &CStr| match wrappers.get(name) {
            Some(&wrapper) => wrapper,
            None => display.get_proc_address(name),
        };
        let gl = unsafe { glow::Context::from_loader_function_cstr(load) };
        Self { gl: gl.into(), _context: context }
    }
}

/// Mesa's own function. `F` must be its type.
unsafe fn real<F>(name: &CStr) -> F {
    LOG.with_borrow(|log| unsafe { std::mem::transmute_copy(&log.real_functions[name]) })
}

unsafe extern "system" fn create_shader(stage: u32) -> u32 {
    let shader = unsafe { real::<extern "system" fn(u32) -> u32>(c"glCreateShader")(stage) };
    LOG.with_borrow_mut(|log| {
        log.live_shaders.insert(shader);
        log.shaders_created += 1;
    });
    shader
}

unsafe extern "system" fn delete_shader(shader: u32) {
    note_use(shader);
    LOG.with_borrow_mut(|log| log.live_shaders.remove(&shader));
    unsafe { real::<extern "system" fn(u32)>(c"glDeleteShader")(shader) }
}

unsafe extern "system" fn detach_shader(program: u32, shader: u32) {
    note_use(shader);
    unsafe { real::<extern "system" fn(u32, u32)>(c"glDetachShader")(program, shader) }
}

fn note_use(shader: u32) {
    LOG.with_borrow_mut(|log| {
        if !log.live_shaders.contains(&shader) {
            log.uses_of_deleted_shaders += 1;
        }
    });
}

/// `glTexImage2D` and `glTexSubImage2D` happen to have the same type.
type TexImage = extern "system" fn(u32, i32, i32, i32, i32, i32, u32, u32, *const c_void);

unsafe extern "system" fn tex_image(
    target: u32,
    level: i32,
    format: i32,
    width: i32,
    height: i32,
    border: i32,
    channels: u32,
    kind: u32,
    texels: *const c_void,
) {
    LOG.with_borrow_mut(|log| log.last_texture_format = format as u32);
    let real = unsafe { real::<TexImage>(c"glTexImage2D") };
    real(target, level, format, width, height, border, channels, kind, texels);
}

unsafe extern "system" fn tex_sub_image(
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    channels: u32,
    kind: u32,
    texels: *const c_void,
) {
    if channels == glow::RED {
        LOG.with_borrow_mut(|log| log.atlas_uploads.push([width, height]));
    }
    let real = unsafe { real::<TexImage>(c"glTexSubImage2D") };
    real(target, level, x, y, width, height, channels, kind, texels);
}

unsafe extern "system" fn get_integer(name: u32, value: *mut i32) {
    unsafe {
        if name == glow::MAX_TEXTURE_SIZE {
            *value = LARGEST_TEXTURE as i32;
        } else {
            real::<extern "system" fn(u32, *mut i32)>(c"glGetIntegerv")(name, value);
        }
    }
}

/// The renderer checks each framebuffer straight after it makes its texture.
unsafe extern "system" fn check_framebuffer_status(target: u32) -> u32 {
    let format = LOG.with_borrow(|log| log.last_texture_format);
    if ![glow::R8, glow::RGBA8, glow::SRGB8_ALPHA8].contains(&format) {
        LOG.with_borrow_mut(|log| log.refused_framebuffers += 1);
        return glow::FRAMEBUFFER_INCOMPLETE_ATTACHMENT;
    }
    unsafe { real::<extern "system" fn(u32) -> u32>(c"glCheckFramebufferStatus")(target) }
}
