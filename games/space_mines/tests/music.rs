use glyphtube::{Key, Runner};

use super::{at_title, in_flight, run_until};
use crate::games::space_mines::music::{self, BOSS, TITLE};
use crate::games::space_mines::play;
use crate::games::space_mines::rules::Game;
use crate::games::space_mines::rules::field::SECOND;
use crate::games::space_mines::rules::waves::Wave;

/// The beats in each bar of a voice.
fn bars(voice: &str) -> Vec<f32> {
    let is_note = |word: &&str| word.starts_with(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'R']);
    let beats = |note: &str| note.split_once(':').map_or(1.0, |(_, beats)| beats.parse().unwrap());
    voice.split('|').map(|bar| bar.split_whitespace().filter(is_note).map(beats).sum()).collect()
}

fn tempo(voice: &str) -> u32 {
    voice[1..].split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_voices_of_each_piece_agree_in_tempo_and_length() {
    for piece in [TITLE.map(String::from), BOSS.map(String::from), music::pulse(7)] {
        for voice in &piece {
            assert_eq!(tempo(voice), tempo(&piece[0]));
            assert!(bars(voice).iter().all(|&beats| beats == 8.0), "{voice}");
            assert!(bars(&piece[0]).len().is_multiple_of(bars(voice).len()), "{voice}");
        }
    }
}

#[test]
fn the_title_tune_starts_at_the_first_key_and_stops_on_leaving() {
    let mut runner = at_title();
    runner.run(SECOND);
    assert!(runner.music().is_empty());
    runner.tap(Key::Left);
    assert_eq!(runner.music(), TITLE);
    runner.tap(Key::Escape);
    assert!(runner.finished() && runner.music().is_empty());
}

#[test]
fn the_title_tune_greets_a_player_who_comes_from_a_game_or_the_shelf() {
    let mut runner = in_flight();
    assert!(runner.music().is_empty());
    runner.tap(Key::Escape);
    assert_eq!(runner.music(), TITLE);

    let mut runner = Runner::new(1, async |con| {
        con.tick().await;
        play(con).await;
    });
    runner.run(2);
    assert_eq!(runner.music(), TITLE);
}

#[test]
fn the_pulse_stops_for_a_pause_and_at_the_end() {
    let mut runner = in_flight();
    runner.run(3 * SECOND);
    assert_eq!(runner.music(), music::pulse(1));
    runner.tap('p');
    assert!(runner.music().is_empty());
    runner.tap('p');
    assert_eq!(runner.music(), music::pulse(1));
    run_until(&mut runner, "GAME  OVER");
    assert!(runner.music().is_empty());
}

#[test]
fn the_pulse_quickens_with_the_wave() {
    for wave in 1..20 {
        assert!(tempo(&music::pulse(wave + 1)[0]) > tempo(&music::pulse(wave)[0]));
    }
}

#[test]
fn the_mothership_has_its_own_theme() {
    let mut runner = Runner::new(1, async |con| {
        let mut game = Game::new(0);
        game.wave = Wave::new(5);
        game.wait(3 * SECOND);
        music::follow(con, &game);
        con.tick().await;
    });
    runner.run(1);
    assert_eq!(runner.music(), BOSS);
}
