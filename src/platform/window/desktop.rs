//! Playing in a desktop's window: opening it, playing in it, and closing it.

use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::stage::Stage;
use crate::error::{Error, Result};
use crate::platform::session::Session;
use crate::player::Config;

/// The pause between two pictures of a GIF that is being finished after the window has gone.
const CLOSING_PAUSE: Duration = Duration::from_millis(1);

pub fn run(config: &Config, session: Session, event_loop: EventLoop<()>) -> Result<()> {
    #[cfg(windows)]
    super::windows_waker::start(event_loop.create_proxy());
    let mut app = App { config, stage: Stage::Opening(session), outcome: Ok(()) };
    let ran = event_loop.run_app(&mut app);
    ran.map_err(|error| Error::new(format!("the desktop has gone: {error}")))?;
    app.outcome
}

struct App<'a> {
    config: &'a Config,
    stage: Stage,
    /// The first thing that went wrong.
    outcome: Result<()>,
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.stage.open(self.config, event_loop);
        self.keep_first_error(opened);
        self.catch_up();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Stage::Playing(playing) = &mut self.stage else { return };
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            return self.close();
        }
        if let Err(error) = playing.window_event(self.config, event) {
            self.keep_first_error(Err(error));
            self.close();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Stage::Playing(playing) = &mut self.stage {
            playing.device_event(&event);
        }
    }

    /// Only `windows_waker` sends these.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.catch_up();
        #[cfg(windows)]
        super::windows_waker::allow_next();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.catch_up();
        match &mut self.stage {
            Stage::Opening(_) => {}
            Stage::Playing(playing) => {
                event_loop.set_control_flow(ControlFlow::WaitUntil(playing.next_tick()));
            }
            Stage::Closing(closing) if closing.is_busy() => {
                closing.advance();
                event_loop.set_control_flow(ControlFlow::wait_duration(CLOSING_PAUSE));
            }
            Stage::Closing(_) | Stage::Closed => event_loop.exit(),
        }
    }

    /// Everything is finished here, for two reasons. After Cmd+Q on a Mac, `run_app` never returns.
    /// On Wayland, OpenGL must be dropped before the event loop's connection is.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
        while let Stage::Closing(closing) = &mut self.stage
            && closing.is_busy()
        {
            closing.advance();
            std::thread::sleep(CLOSING_PAUSE);
        }
        self.stage = Stage::Closed;
    }
}

impl App<'_> {
    fn catch_up(&mut self) {
        let Stage::Playing(playing) = &mut self.stage else { return };
        let caught_up = playing.catch_up();
        if caught_up.is_err() || playing.should_end() {
            self.keep_first_error(caught_up);
            self.close();
        }
    }

    fn close(&mut self) {
        let closed = self.stage.close();
        self.keep_first_error(closed);
    }

    fn keep_first_error(&mut self, outcome: Result<()>) {
        if self.outcome.is_ok() {
            self.outcome = outcome;
        }
    }
}
