//! Effects and music as plain values, and the synthesiser that turns them into samples.

mod effect;
mod music;
mod notation;
mod note;
#[allow(dead_code, reason = "a build with no sound device has no use for it")]
pub(crate) mod synth;

pub use effect::Sound;
pub(crate) use music::Music;

/// What the sound device is asked to do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AudioCommand {
    /// A sound may follow soon, so the device should get ready.
    Prepare,
    /// Starts an effect.
    Play(Sound),
    /// Replaces the music. It is sent while muted too, so that the music keeps its place.
    Music(Music),
    /// Turns the output off or on. A new device is not muted.
    Mute(bool),
}
