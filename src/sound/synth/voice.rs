//! One line of notes being played.

use std::sync::Arc;

use super::oscillator::Oscillator;
use super::playhead::Playhead;
use crate::sound::note::{Decay, Note};

/// The peak of a voice at full volume, where full scale is 1.
pub const VOICE_LEVEL: f32 = 0.12;
/// Every note and every voice fades in and out for this long, or it would click.
const RAMP_SECONDS: f32 = 0.003;

#[derive(Clone, Copy)]
pub enum Fade {
    In,
    Out,
}

pub struct Voice {
    playhead: Playhead,
    oscillator: Oscillator,
    /// How far the voice has faded in, from 0 to 1.
    gain: f32,
    has_audible_notes: bool,
}

impl Voice {
    pub fn new(playhead: Playhead, oscillator: Oscillator) -> Self {
        let has_audible_notes = playhead.notes().iter().any(Note::is_audible);
        Self { playhead, oscillator, gain: 0.0, has_audible_notes }
    }

    /// A voice that takes over from this one, at the same place and in phase with it.
    pub fn continued_with(&self, notes: Arc<[Note]>) -> Self {
        Self::new(self.playhead.with_notes(notes), self.oscillator.clone())
    }

    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        self.playhead.set_sample_rate(sample_rate);
    }

    pub fn has_ended(&self) -> bool {
        self.playhead.note().is_none()
    }

    pub fn has_audible_notes(&self) -> bool {
        self.has_audible_notes
    }

    pub fn is_faded_out(&self) -> bool {
        self.gain == 0.0
    }

    pub fn seconds_left(&self) -> f64 {
        self.playhead.seconds_left()
    }

    /// Moves on unheard. The voice may then be in the middle of a note, so it will fade in.
    pub fn skip(&mut self, samples: u32) {
        self.playhead.advance(samples);
        self.gain = 0.0;
    }

    pub fn add_to(&mut self, mix: &mut [f32], fade: Fade, sample_rate: u32) {
        let sample_seconds = 1.0 / sample_rate as f32;
        let gain_step = match fade {
            Fade::In => sample_seconds / RAMP_SECONDS,
            Fade::Out => -sample_seconds / RAMP_SECONDS,
        };
        for sample in mix {
            *sample += self.level(sample_seconds);
            self.playhead.advance(1);
            self.gain = (self.gain + gain_step).clamp(0.0, 1.0);
        }
    }

    fn level(&mut self, sample_seconds: f32) -> f32 {
        let Some(note) = self.playhead.note() else { return 0.0 };
        let Some(pitch) = note.pitch else { return 0.0 };
        let parts_played = self.playhead.parts_played();
        let progress = parts_played / note.length as f64;

        let step = pitch.hz_at(progress as f32) * sample_seconds;
        let wave = self.oscillator.next(note.wave, step);

        let seconds_to_edge = progress.min(1.0 - progress) * note.seconds();
        let ramp = (seconds_to_edge as f32 / RAMP_SECONDS).min(self.gain);
        let decay = match note.decay {
            Decay::Hold => 1.0,
            Decay::OverTheNote => 1.0 - progress,
            Decay::Over(parts) => (1.0 - parts_played / parts as f64).max(0.0),
        };
        wave * ramp * decay as f32 * note.volume * VOICE_LEVEL
    }
}
