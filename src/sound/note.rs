//! One note, which is what effects and music are both made of.

/// Lengths and tempos are whole numbers of these parts of a beat, so that they add up exactly.
/// Six decimal places, thirds, sevenths, ninths and 256ths all divide it.
pub const PARTS_PER_BEAT: u64 = 252_000_000;
/// Noise takes this many random levels in each cycle, so that C2 is a rumble and C6 a hiss.
pub const NOISE_LEVELS_PER_CYCLE: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// A rest has none.
    pub pitch: Option<Pitch>,
    /// In parts of a beat.
    pub length: u64,
    /// In parts of a beat a minute. It is never 0.
    pub tempo: u64,
    pub wave: Wave,
    /// From 0 to 1.
    pub volume: f32,
    pub decay: Decay,
}

/// A note glides from one frequency to the other. They are the same for all but a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch {
    pub from_hz: f32,
    pub to_hz: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Square,
    Pulse,
    Triangle,
    Noise,
}

/// How a note dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decay {
    Hold,
    OverTheNote,
    /// In parts of a beat.
    Over(u64),
}

impl Note {
    pub fn seconds(&self) -> f64 {
        60.0 * self.length as f64 / self.tempo as f64
    }

    pub fn is_audible(&self) -> bool {
        self.pitch.is_some() && self.volume > 0.0
    }
}

impl Pitch {
    /// Keeps both frequencies within what a small speaker can play.
    pub fn new(from_hz: f32, to_hz: f32) -> Self {
        Self { from_hz: playable(from_hz), to_hz: playable(to_hz) }
    }

    /// The frequency at a point from 0 to 1 in the note. Each octave takes the same time.
    pub fn hz_at(self, progress: f32) -> f32 {
        if self.from_hz == self.to_hz {
            return self.from_hz;
        }
        self.from_hz * (self.to_hz / self.from_hz).powf(progress)
    }
}

pub fn playable(hz: f32) -> f32 {
    const LOWEST_HZ: f32 = 20.0;
    const HIGHEST_HZ: f32 = 12_000.0;
    if hz.is_nan() { LOWEST_HZ } else { hz.clamp(LOWEST_HZ, HIGHEST_HZ) }
}
