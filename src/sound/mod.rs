//! The beeper: sounds as values, and a pure synthesiser.

#[allow(dead_code, reason = "a build with no sound device has no use for it")]
pub(crate) mod synth;
mod tune;

use crate::time::TICKS_PER_SECOND;

/// What the sound device is asked to do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AudioCommand {
    /// A sound may follow soon, so the device should get ready.
    Prepare,
    Play(Sound),
    Mute(bool),
}

/// Something for the beeper to play. Lengths are in ticks, and pitches in hertz, from 20 to 12,000.
///
/// ```
/// # use glyphtube::{Console, Sound};
/// # async fn game(con: &Console) {
/// con.play(Sound::sweep(1200.0, 300.0, 6).volume(0.5));
/// con.play(Sound::tune("C E G C5:2"));
/// # }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    notes: Result<Vec<Note>, String>,
    volume: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Note {
    wave: Wave,
    from_hz: f32,
    to_hz: f32,
    seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wave {
    Square,
    Noise,
    Rest,
}

impl Note {
    const LONGEST_SECONDS: f32 = 60.0;

    fn new(wave: Wave, from_hz: f32, to_hz: f32, seconds: f32) -> Self {
        let audible = |hz: f32| if hz.is_nan() { 20.0 } else { hz.clamp(20.0, 12_000.0) };
        Self {
            wave,
            from_hz: audible(from_hz),
            to_hz: audible(to_hz),
            seconds: seconds.min(Self::LONGEST_SECONDS),
        }
    }
}

impl Sound {
    /// A square wave of one pitch.
    pub fn tone(hz: f32, ticks: u32) -> Self {
        Self::sweep(hz, hz, ticks)
    }

    /// A square wave that glides from one pitch to another.
    pub fn sweep(from_hz: f32, to_hz: f32, ticks: u32) -> Self {
        Self::single(Wave::Square, from_hz, to_hz, ticks)
    }

    /// Noise that dies away: a rumble at 500 Hz, a hiss at 8,000.
    pub fn noise(hz: f32, ticks: u32) -> Self {
        Self::single(Wave::Noise, hz, hz, ticks)
    }

    /// Notes with spaces between, such as `"T120 C E G:2 R Bb3 F#5:0.5"`.
    ///
    /// A note is a letter, then `#` or `b`, then an octave; without one it is 4, where A is 440 Hz.
    /// `R` is a rest. `:2` lasts two beats, not one. `T120` sets the beats a minute, which are
    /// 480 at first. A tune with a mistake is not played, and the player is told why.
    pub fn tune(notes: &str) -> Self {
        Self { notes: tune::parse(notes), volume: 1.0 }
    }

    /// The same sound, quieter: from 0 for silence to 1 for full volume.
    #[must_use]
    pub fn volume(self, volume: f32) -> Self {
        Self { volume: if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) }, ..self }
    }

    fn single(wave: Wave, from_hz: f32, to_hz: f32, ticks: u32) -> Self {
        let seconds = ticks as f32 / TICKS_PER_SECOND as f32;
        Self { notes: Ok(vec![Note::new(wave, from_hz, to_hz, seconds)]), volume: 1.0 }
    }

    pub(crate) fn fault(&self) -> Option<&String> {
        self.notes.as_ref().err()
    }
}
