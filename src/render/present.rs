//! Pass 3: from the surface to the window's pixels.

use super::damage::Damage;
use super::gl::{self, Program};
use super::plan::Plan;
use super::shaders::{File, Variant};
use super::signal::Signal;
use super::tube::Tube;
use super::{Pass, reach};
use crate::error::Result;
use crate::look::{Subpixels, Surface};

pub const SRGB_GAMMA: f32 = 2.4;
/// Up to this many pixels per dot, the panel has the look's own mask and a constant brightness.
const EVEN_PANEL_PIXELS: f32 = 12.0;
/// From this many pixels per dot, each subpixel shows only its own colour.
const PURE_PANEL_PIXELS: f32 = 24.0;

/// Draws the pixels that the damage reaches.
pub fn draw(
    pass: &mut Pass,
    tube: &Tube,
    signal: &Signal,
    framebuffer: Option<glow::Framebuffer>,
    damage: &Damage,
) -> Result<()> {
    if damage.is_nothing() {
        return Ok(());
    }
    gl::bind_target(pass.gl, framebuffer, pass.plan.view.window);
    pass.geometry.light.set(reach::areas(pass.plan, damage));

    let program = pass.shaders.activate(variant(pass.plan))?;
    tube.bind(program);
    if let Some(signal) = signal.texture() {
        program.bind_texture("signal", 4, signal);
    }
    if let Some(halo) = signal.halo() {
        program.bind_texture("haloTexture", 5, halo);
    }
    set_uniforms(program, pass.plan);
    pass.geometry.light.draw();

    // Clearing the margins is cheaper than shading them. It must come after the draw, for the
    // reason that `Framebuffer::clear` gives.
    if matches!(damage, Damage::Everything) && pass.plan.keeps_pixels_in_place() {
        for margin in reach::margins(&pass.plan.view) {
            gl::clear_rect(pass.gl, margin);
        }
    }
    Ok(())
}

fn set_uniforms(program: &Program, plan: &Plan) {
    let Plan { look, view, .. } = plan;
    let spot_mean = plan.spot.mean();
    // Without its spots the tube is drawn as flat squares, dimmed to the spots' mean.
    let dimming = if look.surface == Surface::Tube && !plan.has_spots { spot_mean } else { 1.0 };
    // A tape has tinted the picture already.
    let tint = if plan.has_tape() { [1.0; 3] } else { look.phosphor.tint().linear() };
    let tint = tint.map(|share| share * dimming);
    let extent = view.extent();
    let [across, down] = view.dots_per_pixel;

    program.set("extent", extent);
    program.set("uploaded.pixelToDot", [across, -down, extent.left, extent.top]);
    program.set("uploaded.dots", view.dots.map(|count| count as f32));
    program.set("uploaded.focus", view.focus);
    program.set("uploaded.perspective", view.perspective);
    program.set("uploaded.barrel", view.barrel);
    program.set("uploaded.tint", tint);
    program.set("uploaded.tintRoot", tint.map(|share| share.powf(SRGB_GAMMA.recip())));
    program.set("uploaded.spotMean", spot_mean);
    program.set("uploaded.mask", mask(plan));
    program.set("uploaded.haloExtent", Signal::halo_extent(view.dots));
    program.set("uploaded.halo", look.wear.halo);
    program.set("uploaded.glass", look.wear.glass);
    program.set("uploaded.vignette", look.wear.vignette);
}

/// The share of the panel's light that stays in its own subpixel.
fn mask(plan: &Plan) -> f32 {
    let [across, down] = plan.view.dots_per_pixel;
    let pixels_per_dot = across.max(down).recip();
    let nearness = (pixels_per_dot - EVEN_PANEL_PIXELS) / (PURE_PANEL_PIXELS - EVEN_PANEL_PIXELS);
    plan.look.mask + nearness.clamp(0.0, 1.0) * (1.0 - plan.look.mask)
}

fn variant(plan: &Plan) -> Variant {
    let mut variant = Variant::new(&[File::Uniforms, File::Light, File::SignalLight, File::View]);
    variant.define_if(plan.planes() == 1, "MONOCHROME");
    variant.define_if(plan.is_distant, "DISTANT");
    variant.define_if(plan.view.is_warped(), "WARPED");
    match plan.look.surface {
        Surface::Tube if plan.has_spots => variant.append(&[File::Blur, File::Tube]),
        Surface::Panel => {
            variant.append(&[File::Panel]);
            variant.define(layout_name(plan.look.subpixels));
        }
        Surface::Tube | Surface::Plain => {
            variant.append(&[File::Plain]);
            variant.define_if(plan.view.whole_pixels, "WHOLE_PIXELS");
        }
    }
    if plan.has_glass() {
        variant.append(&[File::Hash, File::Glass]);
        variant.define("WORN");
        variant.define_if(plan.has_halo(), "HALO");
    }
    variant.append(&[File::Present]);
    variant
}

fn layout_name(subpixels: Subpixels) -> &'static str {
    match subpixels {
        Subpixels::Stripe => "STRIPE",
        Subpixels::Delta => "DELTA",
        Subpixels::Pentile => "PENTILE",
        Subpixels::Diamond => "DIAMOND",
    }
}
