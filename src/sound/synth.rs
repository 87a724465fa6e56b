//! From sounds to samples.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Note, Sound, Wave};

const VOICES: usize = 4;
/// Of full scale. All the voices together, and as many fading out, stay under it.
const VOICE_LEVEL: f32 = 0.12;
/// Every note fades in and out for this long, or it would click.
const RAMP_SECONDS: f32 = 0.003;

pub struct Synth {
    sample_seconds: f32,
    voices: Vec<Voice>,
    noise: Xoshiro256PlusPlus,
}

struct Voice {
    notes: VecDeque<Note>,
    level: f32,
    /// Into the first note.
    samples_played: u32,
    /// In cycles, from 0 to 1.
    phase: f32,
    noise: f32,
    /// Once it has been stopped, how much of its level is left.
    fade: Option<f32>,
}

impl Synth {
    pub fn new(samples_a_second: u32) -> Self {
        let noise = Xoshiro256PlusPlus::seed_from_u64(0);
        Self {
            sample_seconds: 1.0 / samples_a_second as f32,
            voices: Vec::with_capacity(2 * VOICES),
            noise,
        }
    }

    pub fn play(&mut self, sound: Sound) {
        let sample_seconds = self.sample_seconds;
        if self.playing().count() == VOICES {
            let left = |voice: &Voice| voice.seconds_left(sample_seconds);
            self.playing()
                .min_by(|a, b| left(a).total_cmp(&left(b)))
                .into_iter()
                .for_each(Voice::stop);
        }
        // One that was stopped before its first sample has nothing to fade.
        self.voices.retain(|voice| voice.fade.is_none() || voice.samples_played > 0);
        let notes = sound.notes.unwrap_or_default().into();
        let level = sound.volume * VOICE_LEVEL;
        self.voices.push(Voice {
            notes,
            level,
            samples_played: 0,
            phase: 0.0,
            noise: 0.0,
            fade: None,
        });
    }

    pub fn hush(&mut self) {
        self.playing().for_each(Voice::stop);
    }

    fn playing(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().filter(|voice| voice.fade.is_none())
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        for voice in &mut self.voices {
            samples
                .iter_mut()
                .for_each(|sample| *sample += voice.next(self.sample_seconds, &mut self.noise));
        }
        self.voices.retain(|voice| !voice.notes.is_empty() && voice.fade != Some(0.0));
    }
}

impl Voice {
    fn stop(&mut self) {
        self.fade = Some(1.0);
    }

    fn seconds_left(&self, sample_seconds: f32) -> f32 {
        self.notes.iter().map(|note| note.seconds).sum::<f32>()
            - self.samples_played as f32 * sample_seconds
    }

    fn next(&mut self, sample_seconds: f32, random: &mut Xoshiro256PlusPlus) -> f32 {
        let Some(&note) = self.notes.front() else { return 0.0 };
        let time = self.samples_played as f32 * sample_seconds;
        if time >= note.seconds {
            self.notes.pop_front();
            self.samples_played = 0;
            return 0.0;
        }
        self.samples_played += 1;

        let progress = time / note.seconds;
        let step =
            (note.from_hz * (note.to_hz / note.from_hz).powf(progress) * sample_seconds).min(0.5);
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = random.random_range(-1.0..1.0);
        }
        let wave = match note.wave {
            Wave::Square => square(self.phase, step),
            Wave::Noise => self.noise * (1.0 - progress),
            Wave::Rest => 0.0,
        };
        self.fade = self.fade.map(|left| (left - sample_seconds / RAMP_SECONDS).max(0.0));
        let envelope = (time.min(note.seconds - time) / RAMP_SECONDS).min(1.0);
        wave * envelope * self.level * self.fade.unwrap_or(1.0)
    }
}

/// Each edge is rounded over a sample either side, or high notes would alias into other pitches.
fn square(phase: f32, step: f32) -> f32 {
    let to_edge = (phase % 0.5).min(0.5 - phase % 0.5);
    let height = 1.0 - (1.0 - (to_edge / step).min(1.0)).powi(2);
    if phase < 0.5 { height } else { -height }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(synth: &mut Synth, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; count];
        synth.fill(&mut samples);
        samples
    }

    fn cycles(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn a_tone_has_its_pitch_and_length_at_any_rate() {
        for rate in [44_100, 48_000] {
            let mut synth = Synth::new(rate);
            synth.play(Sound::tone(440.0, 60));
            assert_eq!(cycles(&render(&mut synth, rate as usize)), 440);
            assert_eq!(peak(&render(&mut synth, 100)[2..]), 0.0);
            assert!(synth.is_silent());
        }
    }

    #[test]
    fn a_sweep_glides_by_octaves() {
        let mut synth = Synth::new(48_000);
        synth.play(Sound::sweep(200.0, 800.0, 120));
        let samples = render(&mut synth, 96_000);
        assert_eq!(cycles(&samples[45_600..50_400]), 40, "400 Hz half-way");
    }

    #[test]
    fn sounds_start_and_end_without_a_click() {
        for sound in [Sound::tone(100.0, 6), Sound::noise(4000.0, 6), Sound::tune("T600 C2")] {
            let mut synth = Synth::new(48_000);
            synth.play(sound);
            let samples = render(&mut synth, 4800);
            assert!(peak(&samples) > 0.08);
            assert!(peak(&samples[..12]) < 0.012 && peak(&samples[4788..]) < 0.012);
        }
    }

    #[test]
    fn a_stopped_sound_fades() {
        let mut synth = Synth::new(48_000);
        synth.play(Sound::tone(20.0, 600));
        render(&mut synth, 500);
        synth.hush();
        let samples = render(&mut synth, 200);
        assert!(
            samples[0] > 0.1 && samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.001)
        );
        assert!(synth.is_silent());
    }

    #[test]
    fn a_crowd_of_sounds_never_clips() {
        let mut synth = Synth::new(48_000);
        for _ in 0..20 {
            (0..50).for_each(|_| synth.play(Sound::tone(20.0, 600)));
            let loudest = peak(&render(&mut synth, 480));
            assert!((0.4..1.0).contains(&loudest), "{loudest}");
        }
    }

    #[test]
    fn absurd_sounds_give_finite_samples() {
        let mut synth = Synth::new(8000);
        synth.play(Sound::sweep(f32::NAN, f32::INFINITY, u32::MAX).volume(f32::NAN));
        synth.play(Sound::noise(-1.0, 0));
        synth.play(Sound::tune("T1e-40 B8:1e38"));
        assert!(render(&mut synth, 8000).iter().all(|sample| sample.abs() < 1.0));
    }
}
