//! Playing on a web page. Winit brings the keys and the mouse, and the page's own controls send
//! `PageEvent`s.

mod focus;
mod soft_keyboard;
mod toolbar;
mod touch_pad;

use soft_keyboard::SoftKeyboard;
use web_sys::{Event, WebGl2RenderingContext};
use winit::application::ApplicationHandler;
use winit::event::{MouseButton, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::platform::web::EventLoopExtWebSys;
use winit::window::WindowId;

use super::context;
use super::stage::Stage;
use crate::error::{Error, Result};
use crate::game::{Console, Press};
use crate::platform::record::Record;
use crate::platform::session::{Session, save_id};
use crate::platform::{page, report};
use crate::player::{Config, Input};

enum PageEvent {
    Input(Input),
    DownloadReplay,
    ContextLost,
    ContextRestored,
}

/// Carries the page's events to the loop.
#[derive(Clone)]
struct Sender(EventLoopProxy<PageEvent>);

impl Sender {
    fn send(&self, event: PageEvent) {
        let _ = self.0.send_event(event);
    }

    /// Presses a key and lets it go.
    fn tap(&self, press: Press) {
        let place = press.place;
        self.send(PageEvent::Input(Input::Press(press)));
        self.send(PageEvent::Input(Input::Release(place)));
    }
}

/// Returns at once, and the browser runs the game from then on.
pub fn launch(config: Config, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
    let outcome = start(config, game);
    // Nobody sees what `main` returns.
    if let Err(error) = &outcome {
        page::show_message(&error.to_string());
    }
    outcome
}

fn start(mut config: Config, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
    page::document().set_title(&config.title);
    if !config.is_live {
        config.record = Some(format!("{}.replay", save_id(&config)).into());
    }
    let webgl = context::webgl()?;
    let session = Session::start(&config, game)?;
    let event_loop = EventLoop::with_user_event().build().map_err(Error::new)?;

    let sender = Sender(event_loop.create_proxy());
    focus::keep_on_game();
    toolbar::connect(&sender, !config.is_live);
    touch_pad::connect(&sender);
    watch_context(&sender);
    page::set_class(&page::body(), "started", true);
    event_loop.spawn_app(App {
        config,
        record: session.record(),
        stage: Stage::Opening(session),
        soft_keyboard: SoftKeyboard::connect(&sender),
        webgl,
        is_context_lost: false,
        finger: None,
    });
    Ok(())
}

fn watch_context(sender: &Sender) {
    let (lost, restored) = (sender.clone(), sender.clone());
    page::listen(&page::canvas(), "webglcontextlost", move |event: Event| {
        // This asks the browser to restore it.
        event.prevent_default();
        lost.send(PageEvent::ContextLost);
    });
    page::listen(&page::canvas(), "webglcontextrestored", move |_: Event| {
        restored.send(PageEvent::ContextRestored);
    });
}

struct App {
    config: Config,
    stage: Stage,
    record: Option<Record>,
    soft_keyboard: SoftKeyboard,
    webgl: WebGl2RenderingContext,
    is_context_lost: bool,
    /// The finger that is acting as the mouse.
    finger: Option<u64>,
}

impl ApplicationHandler<PageEvent> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Err(error) = self.stage.open(&self.config, event_loop) {
            page::show_message(&error.to_string());
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Stage::Playing(playing) = &mut self.stage else { return };
        match event {
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::RedrawRequested if self.is_context_lost => {}
            _ => {
                let outcome = playing.window_event(&self.config, event);
                self.close_on_error(outcome);
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: PageEvent) {
        match (event, &mut self.stage) {
            (PageEvent::Input(input), Stage::Playing(playing)) => playing.player().handle(input),
            (PageEvent::DownloadReplay, _) => self.download_replay(),
            (PageEvent::ContextLost, _) => self.is_context_lost = true,
            (PageEvent::ContextRestored, Stage::Playing(playing)) => {
                self.is_context_lost = false;
                let outcome = playing.restore_graphics();
                self.close_on_error(outcome);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // The game waits. An event wakes the loop when the tab is shown or the context is restored.
        if page::document().hidden() || self.is_context_lost {
            return event_loop.set_control_flow(ControlFlow::Wait);
        }
        self.catch_up();
        let control_flow = match &mut self.stage {
            Stage::Playing(playing) => ControlFlow::WaitUntil(playing.next_tick()),
            Stage::Closing(closing) if closing.is_busy() => {
                closing.advance();
                ControlFlow::Poll
            }
            _ => ControlFlow::Wait,
        };
        event_loop.set_control_flow(control_flow);
    }
}

impl App {
    fn catch_up(&mut self) {
        let Stage::Playing(playing) = &mut self.stage else { return };
        let outcome = playing.catch_up();
        self.soft_keyboard.follow_prompt(playing.player().wants_text());
        if playing.should_end() {
            self.close("The game has ended.");
        }
        self.close_on_error(outcome);
    }

    /// Drawing fails between the loss of a context and the event that reports it. That error is
    /// ignored, since the context will be restored.
    fn close_on_error(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome
            && !self.webgl.is_context_lost()
        {
            self.close(&error.to_string());
        }
    }

    fn close(&mut self, message: &str) {
        self.soft_keyboard.follow_prompt(false);
        if let Err(error) = self.stage.close() {
            page::show_message(&error.to_string());
        }
        page::set_class(&page::body(), "ended", true);
        page::show_message(message);
    }

    /// The first finger on the picture is the mouse, with its left button down.
    fn touch(&mut self, touch: Touch) {
        let Stage::Playing(playing) = &mut self.stage else { return };
        if self.finger.is_some_and(|finger| finger != touch.id) {
            return;
        }
        self.finger = Some(touch.id);
        playing.point(Some(touch.location.cast::<f32>().into()));
        match touch.phase {
            TouchPhase::Started => playing.click(MouseButton::Left, true),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => {
                playing.click(MouseButton::Left, false);
                self.finger = None;
            }
        }
    }

    fn download_replay(&mut self) {
        let Some(record) = &self.record else { return };
        let player = match &mut self.stage {
            Stage::Playing(playing) => Some(&*playing.player()),
            _ => None,
        };
        if let Err(error) = record.download(player) {
            report(error);
        }
    }
}
