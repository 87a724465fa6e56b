//! Pass 3: from the surface to the window's pixels.

use super::Pass;
use super::plan::Plan;
use super::shaders::{File, Recipe};
use super::signal::Signal;
use super::tube::{Tube, spot};
use crate::error::Result;
use crate::look::{Subpixels, Surface};

const SRGB_GAMMA: f32 = 2.4;

pub fn draw(pass: &mut Pass, tube: &Tube, signal: &Signal) -> Result<()> {
    let plan = pass.plan;
    let Plan { look, view, .. } = *plan;
    let spot_mean = spot(look.dots).iter().sum::<f32>() / 4.0;
    // Without its spots the tube is the plain surface, dimmed to their mean.
    let dimming = if look.surface == Surface::Tube && !plan.has_spots { spot_mean } else { 1.0 };
    // A tape has tinted the picture already.
    let tint = if plan.has_tape() { [1.0; 3] } else { look.phosphor.tint().linear() }
        .map(|share| share * dimming);

    let program = pass.shaders.activate(recipe(plan))?;
    let inputs = [
        ("lines", tube.lines()),
        ("blurTable", tube.blur_table()),
        ("signal", signal.texture()),
        ("glow", signal.halo()),
    ];
    for (unit, (name, texture)) in (0..).zip(inputs) {
        texture.map(|texture| program.sample(name, unit, texture));
    }
    let extent = view.extent();
    let [across, down] = view.dots_a_pixel;
    program
        .set("extent", extent)
        .set("settings.placement", [across, -down, extent.left, extent.top])
        .set("settings.dots", view.dots.map(|count| count as f32))
        .set("settings.facing", view.facing)
        .set("settings.lean", view.lean)
        .set("settings.bulge", view.bulge)
        .set("settings.tint", tint)
        .set("settings.tintRoot", tint.map(|share| share.powf(SRGB_GAMMA.recip())))
        .set("settings.spotMean", spot_mean)
        .set("settings.mask", look.mask)
        .set("settings.glowExtent", Signal::halo_extent(view.dots))
        .set("settings.halo", look.wear.halo)
        .set("settings.glass", look.wear.glass)
        .set("settings.vignette", look.wear.vignette);
    pass.patches.draw();
    Ok(())
}

fn recipe(plan: &Plan) -> Recipe {
    let recipe = Recipe::new(&[File::Settings, File::Light, File::SignalLight, File::View])
        .define("MONOCHROME", plan.planes() == 1)
        .define("DISTANT", plan.is_distant)
        .define("WARPED", plan.view.is_warped());
    let recipe = match plan.look.surface {
        Surface::Tube if plan.has_spots => recipe.add(&[File::Blur, File::Tube]),
        Surface::Panel => recipe.add(&[File::Panel]).define(layout_name(plan.look.subpixels), true),
        Surface::Tube | Surface::Plain => {
            recipe.add(&[File::Plain]).define("WHOLE_PIXELS", plan.view.whole_pixels)
        }
    };
    let glass: &[File] = if plan.has_glass() { &[File::Chance, File::Glass] } else { &[] };
    recipe.add(glass).define("WORN", plan.has_glass()).add(&[File::Present])
}

fn layout_name(subpixels: Subpixels) -> &'static str {
    match subpixels {
        Subpixels::Stripe => "STRIPE",
        Subpixels::Delta => "DELTA",
        Subpixels::Pentile => "PENTILE",
        Subpixels::Diamond => "DIAMOND",
    }
}
