//! Sound in a browser: a chain of short buffers, queued a little ahead on Web Audio's clock.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, AudioContextState, Event};

use crate::platform::page;
use crate::sound::AudioCommand;
use crate::sound::synth::Synth;

/// The rate until there is a context to ask.
const INITIAL_SAMPLE_RATE: u32 = 48_000;
const BUFFER_SAMPLES: usize = 1024;
/// How far ahead sound is queued. A longer stall of the page is heard as a gap.
const QUEUED_SECONDS: f64 = 0.08;
/// A new chain begins this far ahead, so that its first buffer is not late.
const LEAD_SECONDS: f64 = 0.02;
/// A browser lets sound begin only during one of these events.
const GESTURES: [&str; 3] = ["keydown", "pointerup", "touchend"];

pub struct Speaker {
    output: Rc<RefCell<Output>>,
}

struct Output {
    synth: Synth,
    /// There is none until the player's first gesture.
    context: Option<AudioContext>,
    /// Where the queued sound ends, on the context's clock. It is counted in samples, so that
    /// buffers join exactly.
    queued_until: f64,
    /// Calls `fill_queue`.
    refill: js_sys::Function,
}

impl Default for Speaker {
    fn default() -> Self {
        let output = Rc::new_cyclic(|output: &std::rc::Weak<RefCell<Output>>| {
            let output = output.clone();
            let refill = Closure::<dyn Fn()>::new(move || {
                if let Some(output) = output.upgrade() {
                    output.borrow_mut().fill_queue();
                }
            });
            RefCell::new(Output {
                synth: Synth::new(INITIAL_SAMPLE_RATE),
                context: None,
                queued_until: 0.0,
                refill: refill.into_js_value().unchecked_into(),
            })
        });
        for gesture in GESTURES {
            let output = output.clone();
            page::listen(&page::window(), gesture, move |_: Event| output.borrow_mut().start());
        }
        let listener = output.clone();
        page::listen(&page::document(), "visibilitychange", move |_: Event| {
            listener.borrow().follow_visibility();
        });
        Self { output }
    }
}

impl Speaker {
    pub fn send(&mut self, command: AudioCommand) {
        let mut output = self.output.borrow_mut();
        match command {
            // A gamepad's button is a gesture too, in some browsers.
            AudioCommand::Prepare => output.start(),
            // An effect from before the first gesture is dropped, or it would be heard late.
            AudioCommand::Play(_) if output.context.is_none() => {}
            _ => output.synth.apply(command),
        }
        output.fill_queue();
    }
}

/// The page outlives the game, and its music must not.
impl Drop for Speaker {
    fn drop(&mut self) {
        self.send(AudioCommand::Mute(true));
    }
}

impl Output {
    /// With no Web Audio, the game is silent and no error is shown.
    fn start(&mut self) {
        if self.context.is_none()
            && let Ok(context) = AudioContext::new()
        {
            context.set_onstatechange(Some(&self.refill));
            self.synth.set_sample_rate(context.sample_rate() as u32);
            self.context = Some(context);
        }
        self.follow_visibility();
        self.fill_queue();
    }

    fn follow_visibility(&self) {
        let Some(context) = &self.context else { return };
        if page::document().hidden() {
            let _ = context.suspend();
        } else if context.state() != AudioContextState::Running {
            let _ = context.resume();
        }
    }

    /// Each buffer calls this again as it ends, until there is nothing more to hear.
    fn fill_queue(&mut self) {
        let Some(context) = self.context.clone() else { return };
        if context.state() != AudioContextState::Running || page::has_message() {
            return;
        }
        let (now, rate) = (context.current_time(), f64::from(context.sample_rate()));
        if self.queued_until < now * rate {
            self.queued_until = ((now + LEAD_SECONDS) * rate).round();
        }
        while !self.synth.is_silent() && self.queued_until < (now + QUEUED_SECONDS) * rate {
            if self.queue_buffer(&context).is_err() {
                return;
            }
        }
    }

    fn queue_buffer(&mut self, context: &AudioContext) -> Result<(), JsValue> {
        let mut samples = [0.0; BUFFER_SAMPLES];
        self.synth.fill(&mut samples);
        let buffer = context.create_buffer(1, BUFFER_SAMPLES as u32, context.sample_rate())?;
        buffer.copy_to_channel(&samples, 0)?;

        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.add_event_listener_with_callback("ended", &self.refill)?;
        source.start_with_when(self.queued_until / f64::from(context.sample_rate()))?;
        self.queued_until += BUFFER_SAMPLES as f64;
        Ok(())
    }
}
