//! The open window: its events go to the player, and the player's frames go to it.

use web_time::Instant;
use winit::event::{DeviceEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::ActiveEventLoop;

use super::attributes;
use super::captures::Captures;
use super::closing::Closing;
use super::keyboard::Keyboard;
use super::mouse::{self, Mouse};
use super::view::View;
use crate::error::Result;
use crate::platform::session::Session;
use crate::player::{Config, Input, Request};
use crate::render::Viewport;

const ZOOM_PER_NOTCH: f32 = 1.25;

pub struct Playing {
    // The session's watchdog and the captures both use the window, so they are dropped first.
    session: Session,
    captures: Captures,
    view: View,
    keyboard: Keyboard,
    mouse: Mouse,
}

impl Playing {
    pub fn open(config: &Config, session: Session, event_loop: &ActiveEventLoop) -> Result<Self> {
        let attributes = attributes::for_game(config, &session.player.frame(), event_loop);
        let view = View::open(event_loop, attributes)?;
        if let Some(freeze_handler) = view.freeze_handler() {
            session.set_freeze_handler(freeze_handler);
        }
        let captures = Captures::new(view.gl());
        let mouse = Mouse::new(view.is_on_x11());
        Ok(Self { session, captures, view, keyboard: Keyboard::default(), mouse })
    }

    pub fn hide(self) -> (Session, Closing) {
        (self.session, Closing::new(self.captures, self.view.hide()))
    }

    #[cfg(target_family = "wasm")]
    pub fn player(&mut self) -> &mut crate::player::Player {
        &mut self.session.player
    }

    /// Recreates the OpenGL objects that were lost with the WebGL context.
    #[cfg(target_family = "wasm")]
    pub fn restore_graphics(&mut self) -> Result<()> {
        self.view.restore_graphics()?;
        self.captures = Captures::new(self.view.gl());
        Ok(())
    }

    pub fn next_tick(&self) -> Instant {
        self.session.next_tick()
    }

    pub fn should_end(&self) -> bool {
        self.session.should_end()
    }

    /// Runs the ticks that are due, and shows the result.
    pub fn catch_up(&mut self) -> Result<()> {
        let ticks = self.session.catch_up(|player| self.captures.remember(player.game_frame()));
        if ticks == 0 {
            return Ok(());
        }
        for request in self.session.take_requests() {
            self.carry_out(request);
        }
        let player = &mut self.session.player;
        for finished in self.captures.advance() {
            match finished {
                Ok(path) => player.notify(&format!("Saved {}", path.display())),
                Err(error) => player.warn(&error.to_string()),
            }
        }
        if let Some(time) = self.view.frame_time() {
            player.set_frame_time(time);
        }
        self.session.print_messages();
        if self.session.should_end() || self.session.player.is_resuming() {
            return Ok(());
        }
        self.view.update(&self.session.player.frame())
    }

    fn carry_out(&mut self, request: Request) {
        let player = &mut self.session.player;
        match request {
            Request::ToggleFullscreen => self.view.toggle_fullscreen(),
            Request::Screenshot => self.captures.start_screenshot(self.view.size()),
            Request::Gif if self.captures.has_room_for_gif() => {
                self.captures.start_gif(&player.game_frame());
                player.notify("MAKING A GIF");
            }
            Request::Gif => player.notify("TOO MANY GIFS: WAIT"),
        }
    }

    pub fn window_event(&mut self, config: &Config, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::RedrawRequested => self.view.redraw(&self.session.player.frame())?,
            WindowEvent::Resized(size) => self.view.resize(size.into()),
            // Wayland tells the true scale only once the window is up.
            WindowEvent::ScaleFactorChanged { scale_factor, mut inner_size_writer } => {
                let frame = self.session.player.frame();
                if let Some(size) = self.view.size_at_scale(config, &frame, scale_factor) {
                    let _ = inner_size_writer.request_inner_size(size);
                }
            }
            WindowEvent::Occluded(is_covered) => self.view.set_hidden(is_covered),
            WindowEvent::Focused(is_focused) => self.focus(is_focused),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.set_modifiers(modifiers.state());
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if let Some(input) = self.keyboard.translate(&event, is_synthetic) {
                    self.session.player.handle(input);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.point(Some(position.cast::<f32>().into()));
            }
            WindowEvent::CursorLeft { .. } => self.point(None),
            WindowEvent::MouseInput { state, button, .. } => self.click(button, state.is_pressed()),
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            _ => {}
        }
        Ok(())
    }

    pub fn device_event(&mut self, event: &DeviceEvent) {
        self.keyboard.note_device_event(event);
        self.mouse.note_device_event(event);
    }

    fn focus(&mut self, is_focused: bool) {
        // Some desktops say that a new window is not focused, and then that it is.
        if is_focused != self.view.is_focused() {
            self.session.set_focused(is_focused);
        }
        if !is_focused {
            self.keyboard = Keyboard::default();
        }
        self.view.set_focused(is_focused);
    }

    pub fn point(&mut self, position: Option<[f32; 2]>) {
        self.mouse.position = position;
        let viewport = Viewport::new(&self.session.player.game_frame(), self.view.size());
        let cell = position.and_then(|position| viewport.cell_under(position));
        self.session.player.handle(Input::Pointer(cell));
    }

    pub fn click(&mut self, button: MouseButton, is_down: bool) {
        // The picture may have moved under a resting mouse.
        self.point(self.mouse.position);
        if let Some(input) = mouse::translate_button(button, is_down) {
            self.session.player.handle(input);
        }
    }

    /// With Ctrl, the wheel zooms so that the spot under the mouse stays there.
    fn turn_wheel(&mut self, delta: MouseScrollDelta) {
        let notches = self.mouse.notches(delta);
        if !self.keyboard.is_ctrl_held() {
            self.session.player.handle(Input::Wheel(notches));
        } else if let Some(position) = self.mouse.position {
            let frame = self.session.player.game_frame();
            let factor = ZOOM_PER_NOTCH.powf(notches);
            let look = Viewport::zoom_at(frame, self.view.size(), position, factor);
            self.session.player.handle(Input::Zoom { zoom: look.zoom, center: look.center });
        }
    }
}
