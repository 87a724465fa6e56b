//! Playing in a window.

mod attributes;
mod captures;
mod connect;
pub(super) mod context;
mod keyboard;
mod mapping;
mod view;

use std::time::Instant;

pub use attributes::USUAL_HEIGHT;
use captures::Captures;
pub use connect::{connect, hidden};
use keyboard::Keyboard;
use view::View;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::Game;
use super::clock::Clock;
use super::gamepad::{Gamepads, PadEvent};
use super::hotkey::Hotkey;
use super::player::Player;
use crate::error::{Error, Result};
use crate::game::{Event, Key};
use crate::render::Viewport;

const ZOOM_A_NOTCH: f32 = 1.25;
/// For touchpads, which scroll by the pixel.
const PIXELS_A_NOTCH: f32 = 40.0;
/// How often the help page's frame time changes.
const TICKS_A_READING: u64 = 30;

pub fn run(setup: &Game, player: &mut Player, event_loop: EventLoop<()>) -> Result<()> {
    let mut app = App {
        setup,
        player,
        captures: Captures::default(),
        view: None,
        keyboard: Keyboard::default(),
        gamepads: Gamepads::new(),
        mouse: None,
        outcome: Ok(()),
    };
    event_loop
        .run_app(&mut app)
        .map_err(|error| Error::graphics(format!("the desktop has gone: {error}")))?;
    app.outcome
}

struct App<'a> {
    setup: &'a Game,
    player: &'a mut Player,
    captures: Captures,
    view: Option<View>,
    keyboard: Keyboard,
    gamepads: Gamepads,
    /// In pixels.
    mouse: Option<[f32; 2]>,
    outcome: Result<()>,
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_none() {
            let opened = View::open(
                event_loop,
                attributes::attributes(self.setup, &self.player.frame(), event_loop),
            );
            self.outcome = opened.map(|view| self.view = Some(view));
            self.player.clock = Clock::new(Instant::now());
            self.tick();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) =
            self.view.as_mut().filter(|_| self.outcome.is_ok() && !event_loop.exiting())
        else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.outcome = view.draw(&self.player.frame()),
            WindowEvent::Resized(size) => view.resize(size.into()),
            // Wayland tells the scale only once the window is up, and `--size` is in physical pixels.
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. }
                if self.setup.options.size == Some(view.size) =>
            {
                let _ = inner_size_writer.request_inner_size(view.size.into());
            }
            WindowEvent::Occluded(is_covered) => view.is_hidden = is_covered,
            WindowEvent::Focused(true) => view.is_focused = true,
            WindowEvent::Focused(false) if view.is_focused => {
                view.is_focused = false;
                self.player.send(self.keyboard.unfocus());
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() =>
            {
                self.keyboard.foreign.insert(event.physical_key);
            }
            WindowEvent::KeyboardInput { event, .. } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.point(Some(position.cast::<f32>().into()))
            }
            WindowEvent::CursorLeft { .. } => self.point(None),
            WindowEvent::MouseInput { state, button, .. } => self.click(button, state.is_pressed()),
            WindowEvent::MouseWheel { delta, .. } if self.keyboard.modifiers.control_key() => {
                self.lean(delta)
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.tick();
        if self.outcome.is_err() || self.player.is_done() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.player.clock.next_tick));
    }

    /// After Cmd+Q on a Mac nothing else runs, and on Wayland OpenGL must go before the connection.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.report_captures(true);
        self.player.session.end_record();
        self.view = None;
    }
}

impl App<'_> {
    fn tick(&mut self) {
        let Some(view) = &mut self.view else { return };
        for event in self.gamepads.poll() {
            match event {
                _ if !view.is_focused => {}
                PadEvent::Down { place, typed } => {
                    self.player.send(Event::Down(place));
                    self.player.send_all(typed.map(Event::Type));
                }
                PadEvent::Up { place } => self.player.send(Event::Up(place)),
            }
        }
        if self.player.catch_up(|session| self.captures.reel.push(session.frame())) {
            if self.player.session.ticks().is_multiple_of(TICKS_A_READING)
                || !self.player.overlay.shows_help
            {
                self.player.overlay.frame_time = view.frame_time;
            }
            view.offer(&self.player.frame());
            self.report_captures(false);
            self.player.print_warnings();
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        if !event.state.is_pressed() {
            self.player.send_all(self.keyboard.release(event));
            return;
        }
        match self.keyboard.hotkey(event) {
            _ if self.keyboard.foreign.contains(&event.physical_key) => {}
            Some(_) if event.repeat => {}
            Some(hotkey) => {
                self.hotkey(hotkey).unwrap_or_else(|error| self.player.warn(error.to_string()))
            }
            None => self.player.send_all(self.keyboard.press(event)),
        }
    }

    fn hotkey(&mut self, hotkey: Hotkey) -> Result<()> {
        let Some(view) = &self.view else { return Ok(()) };
        // The player may have changed the look since the last tick.
        let frame = self.player.session.frame();
        self.captures.reel.push(frame.clone());
        match hotkey {
            Hotkey::Fullscreen => view.toggle_fullscreen(),
            Hotkey::Screenshot => self.captures.screenshot(view.gl(), view.size)?,
            Hotkey::Gif => {
                self.captures.gif(view.gl(), &frame)?;
                self.player.overlay.notify("MAKING A GIF".to_owned());
            }
            _ => self.player.press(hotkey),
        }
        Ok(())
    }

    fn report_captures(&mut self, is_the_end: bool) {
        for result in self.captures.advance(is_the_end) {
            match result {
                Ok(path) => self.player.overlay.notify(format!("Saved {}", path.display())),
                Err(error) => self.player.warn(error.to_string()),
            }
        }
    }

    fn viewport(&self) -> Option<Viewport> {
        self.view.as_ref().map(|view| Viewport::new(&self.player.session.frame(), view.size))
    }

    fn point(&mut self, mouse: Option<[f32; 2]>) {
        self.mouse = mouse;
        self.player.point(
            self.viewport().zip(mouse).and_then(|(viewport, mouse)| viewport.cell_under(mouse)),
        );
    }

    fn click(&mut self, button: MouseButton, is_down: bool) {
        let key = match button {
            MouseButton::Left => Key::Click,
            MouseButton::Right => Key::RightClick,
            _ => return,
        };
        self.point(self.mouse); // The picture may have moved under a resting mouse.
        self.player.click(key, is_down);
    }

    /// Zooms so that the spot under the mouse stays there.
    fn lean(&mut self, delta: MouseScrollDelta) {
        let notches = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
        };
        let (Some(view), Some(mouse)) = (&self.view, self.mouse) else { return };
        let look = Viewport::leaning_in(
            self.player.session.frame(),
            view.size,
            mouse,
            ZOOM_A_NOTCH.powf(notches),
        );
        self.player.session.choices.zoom = Some(look.zoom);
        self.player.session.choices.center = Some(look.center);
    }
}
