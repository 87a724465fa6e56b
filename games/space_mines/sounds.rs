//! What each event sounds like. Square waves turn shrill fast, so none is above 900 Hz.

use std::mem::discriminant;

use glyphtube::{Console, Sound};

use super::rules::Event;
use super::rules::mine::Kind;
use super::rules::ship::Power;

/// A chain climbs this pentatonic scale, in which no two notes can clash.
const CHAIN_SCALE: [&str; 15] =
    ["A3", "C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6"];

/// Plays one step's events. The beeper has only four voices, so of several events of one kind,
/// such as blasts, only the last is heard.
pub fn play(con: &Console, events: &[Event]) {
    for (index, event) in events.iter().enumerate() {
        let is_same_kind = |later| discriminant(later) == discriminant(event);
        if events[index + 1..].iter().any(is_same_kind) {
            continue;
        }
        if let Some(sound) = sound_of(*event) {
            con.play(sound);
        }
        if let Event::Blast { multiplier: multiplier @ 2.., .. } = *event {
            let note = (multiplier as usize - 2).min(CHAIN_SCALE.len() - 1);
            con.play(Sound::tune(&format!("T300 pulse decay {}", CHAIN_SCALE[note])).volume(0.55));
        }
    }
}

fn sound_of(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Fired => Sound::sweep(700.0, 260.0, 4).volume(0.15),
        Event::Dented(_) => Sound::sweep(180.0, 140.0, 3).volume(0.35),
        Event::MineArmed => Sound::tune("T600 A4 R A4 R A4 R A4").volume(0.35),
        Event::Blast { kind: Kind::Proximity, .. } => Sound::noise(500.0, 32).volume(0.8),
        Event::Blast { .. } => Sound::noise(1300.0, 11).volume(0.45),
        Event::ChainEnded(chain) if chain.links >= 10 => Sound::tune("T900 C5 E5 G5:2").volume(0.3),
        Event::ChainEnded(_) => return None,
        Event::SlippedBy => Sound::sweep(160.0, 90.0, 10).volume(0.35),
        Event::MinelayerCame => Sound::tune("T700 E3 G3 E3 G3 E3 G3").volume(0.3),
        Event::MinelayerDown(_) => Sound::sweep(620.0, 80.0, 20).volume(0.45),
        Event::BossCame => Sound::tune("T340 A3:3 Bb3:3 A3:2").volume(0.3),
        Event::BossFired => Sound::sweep(110.0, 220.0, 7).volume(0.3),
        Event::BossDown { .. } => Sound::noise(400.0, 100),
        Event::Collected(Power::Nova) => Sound::sweep(90.0, 800.0, 24).volume(0.4),
        Event::Collected(_) => Sound::tune("T900 G4 C5 E5 G5").volume(0.35),
        Event::ShipLost(_) => Sound::noise(600.0, 70),
        Event::ShipReady => Sound::sweep(160.0, 480.0, 14).volume(0.3),
        Event::ExtraShip => Sound::tune("T600 C5 G4 C5 E5 C5 E5 G5:3").volume(0.4),
        Event::WaveCleared { bonus: 0 } => Sound::tune("C E G:2").volume(0.35),
        Event::WaveCleared { .. } => Sound::tune("C E G C5:2 G C5:3").volume(0.35),
    })
}

pub fn start() -> Sound {
    Sound::tune("C3 G3 C G:3").volume(0.4)
}

pub fn game_over() -> Sound {
    Sound::tune("T240 G3 Eb3 D3 C3:3").volume(0.4)
}

pub fn top_ten() -> Sound {
    Sound::tune("G3 C E G:2 E G:4").volume(0.35)
}

pub fn keystroke() -> Sound {
    Sound::tone(392.0, 2).volume(0.25)
}
