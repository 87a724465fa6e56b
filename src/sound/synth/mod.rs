//! The synthesiser: commands go in, and mono samples come out. It has no clock of its own.

mod oscillator;
mod playhead;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::Arc;
use std::time::Duration;

use oscillator::Oscillator;
use playhead::{Playhead, Repeat};
use voice::{Fade, VOICE_LEVEL, Voice};

use super::note::Note;
use super::{AudioCommand, Music, Sound};

const EFFECT_VOICES: usize = 4;
/// All seven voices together stay under this. Only those that are fading out can add more.
const LIMITER_KNEE: f32 = 7.0 * VOICE_LEVEL;
const LIMITER_CEILING: f32 = 0.98;

pub struct Synth {
    sample_rate: u32,
    music: Music,
    music_voices: Vec<Voice>,
    effect_voices: Vec<Voice>,
    /// Voices that were stopped, and are fading out.
    stopped_voices: Vec<Voice>,
    is_muted: bool,
    /// Each voice gets its own noise.
    next_seed: u64,
}

impl Synth {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate,
            music: Music::default(),
            music_voices: Vec::new(),
            effect_voices: Vec::new(),
            stopped_voices: Vec::new(),
            is_muted: false,
            next_seed: 0,
        }
    }

    /// Changes to another device's rate. Every voice keeps its place.
    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        if sample_rate == self.sample_rate {
            return;
        }
        self.sample_rate = sample_rate;
        for voice in self.music_voices.iter_mut().chain(&mut self.effect_voices) {
            voice.set_sample_rate(sample_rate);
        }
        self.stopped_voices.clear();
    }

    pub fn apply(&mut self, command: AudioCommand) {
        match command {
            AudioCommand::Prepare => {}
            AudioCommand::Play(sound) => self.play(sound),
            AudioCommand::Music(music) => self.change_music(music),
            AudioCommand::Mute(is_muted) => self.is_muted = is_muted,
        }
    }

    /// Whether every sample will be zero until the next command, so that the device can stop.
    pub fn is_silent(&self) -> bool {
        let is_silent =
            |voice: &Voice| !voice.has_audible_notes() || (self.is_muted && voice.is_faded_out());
        self.stopped_voices.is_empty()
            && self.music_voices.iter().all(is_silent)
            && self.effect_voices.iter().all(is_silent)
    }

    /// Makes the next samples, each between -1 and 1.
    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        let fade = if self.is_muted { Fade::Out } else { Fade::In };
        for voice in self.music_voices.iter_mut().chain(&mut self.effect_voices) {
            voice.add_to(samples, fade, self.sample_rate);
        }
        for voice in &mut self.stopped_voices {
            voice.add_to(samples, Fade::Out, self.sample_rate);
        }
        for sample in samples {
            *sample = limit(*sample);
        }
        self.effect_voices.retain(|voice| !voice.has_ended());
        self.stopped_voices.retain(|voice| !voice.is_faded_out());
    }

    /// Lets time pass with no device running, so that the music keeps its place and old effects
    /// are not heard late. It costs a little for each note, and nothing for each sample.
    pub fn skip(&mut self, time: Duration) {
        let samples = (time.as_secs_f64() * f64::from(self.sample_rate)).round() as u32;
        for voice in self.music_voices.iter_mut().chain(&mut self.effect_voices) {
            voice.skip(samples);
        }
        self.effect_voices.retain(|voice| !voice.has_ended());
        self.stopped_voices.clear();
    }

    fn play(&mut self, sound: Sound) {
        if self.effect_voices.len() == EFFECT_VOICES {
            // This puts the voice that is nearest its end first.
            self.effect_voices.sort_by(|a, b| a.seconds_left().total_cmp(&b.seconds_left()));
            let replaced = self.effect_voices.remove(0);
            self.stop(replaced);
        }
        let voice = self.new_voice(sound.into_notes().into(), Repeat::Once);
        self.effect_voices.push(voice);
    }

    fn change_music(&mut self, music: Music) {
        if music == self.music {
            return;
        }
        // A piece whose tempo changes often would never get past its first note if it began again.
        let keeps_its_place = music.has_same_notes(&self.music);
        let old_voices = std::mem::take(&mut self.music_voices);
        for (index, notes) in music.voices().iter().enumerate() {
            let voice = if keeps_its_place {
                old_voices[index].continued_with(notes.clone())
            } else {
                self.new_voice(notes.clone(), Repeat::Forever)
            };
            self.music_voices.push(voice);
        }
        for voice in old_voices {
            self.stop(voice);
        }
        self.music = music;
    }

    fn new_voice(&mut self, notes: Arc<[Note]>, repeat: Repeat) -> Voice {
        self.next_seed += 1;
        Voice::new(Playhead::new(notes, repeat, self.sample_rate), Oscillator::new(self.next_seed))
    }

    fn stop(&mut self, voice: Voice) {
        if !voice.is_faded_out() {
            self.stopped_voices.push(voice);
        }
    }
}

/// Leaves a sample under the knee as it is, and bends a louder one smoothly under the ceiling.
fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - LIMITER_KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let headroom = LIMITER_CEILING - LIMITER_KNEE;
    (LIMITER_KNEE + headroom * (excess / headroom).tanh()).copysign(sample)
}
