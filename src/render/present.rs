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
    let tint = plan.tints()[1].map(|share| share * dimming);

    let program = pass.shaders.activate(recipe(plan))?;
    let inputs = [("lines", tube.lines()), ("signal", signal.texture()), ("glow", signal.halo())];
    for (unit, (name, texture)) in (0..).zip(inputs) {
        texture.map(|texture| program.sample(name, unit, texture));
    }
    program.set("extent", view.extent()).set("dotCount", view.dots).set("facing", view.facing);
    program.set("windowCenter", [view.center[0], view.window[1] as f32 - view.center[1]]);
    program
        .set("dotsAPixel", [view.dots_a_pixel[0], -view.dots_a_pixel[1]])
        .set("lean", view.lean)
        .set("bulge", view.bulge);
    program.set("tint", tint).set("tintRoot", tint.map(|share| share.powf(SRGB_GAMMA.recip())));
    program.set("spotMean", spot_mean).set("mask", look.mask);
    program.set("glowExtent", Signal::halo_extent(view.dots)).set("halo", look.wear.halo);
    program.set("glass", look.wear.glass).set("vignette", look.wear.vignette);
    pass.patches.draw();
    Ok(())
}

fn recipe(plan: &Plan) -> Recipe {
    let recipe = Recipe::new(&[File::Light, File::SignalLight, File::View])
        .define("WARPED", plan.view.is_warped());
    let recipe = match plan.look.surface {
        Surface::Tube if plan.has_spots => recipe
            .add(&[File::Blur, File::Tube])
            .define("MONOCHROME", plan.planes() == 1)
            .define("DISTANT", plan.is_distant),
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
