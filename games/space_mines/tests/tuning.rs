//! The claims about difficulty, each over 100 seeds. `--nocapture` prints the figures.

use crate::games::space_mines::bot::Bot;
use crate::games::space_mines::rules::Game;
use crate::games::space_mines::rules::field::{SECOND, WIDTH};
use crate::games::space_mines::rules::ship::Controls;

struct Run {
    seconds: u32,
    wave: u32,
    points: u32,
    longest_chain: u32,
}

/// Plays every seed to its end, which must come within `minutes`.
fn play_100<P: FnMut(&Game) -> Controls>(minutes: u32, pilot: impl Fn(u64) -> P) -> Vec<Run> {
    let play = |seed| {
        let (mut game, mut pilot) = (Game::new(seed), pilot(seed));
        let ticks = (0..minutes * 60 * SECOND).find(|_| {
            game.step(pilot(&game));
            game.is_over()
        });
        Run {
            seconds: ticks.unwrap_or_else(|| panic!("seed {seed} outlasts {minutes} minutes"))
                / SECOND,
            wave: game.wave.number,
            points: game.score.points,
            longest_chain: game.score.longest_chain,
        }
    };
    (0..100).map(play).collect()
}

/// Prints the spread of each figure, and returns the median wave.
fn report(pilot: &str, runs: &[Run]) -> u32 {
    let spread = |name: &str, figure: fn(&Run) -> u32| {
        let mut values: Vec<u32> = runs.iter().map(figure).collect();
        values.sort_unstable();
        let [least, median, most] = [0, values.len() / 2, values.len() - 1].map(|nth| values[nth]);
        println!("{pilot}, {name}: median {median}, from {least} to {most}");
        median
    };
    spread("seconds", |run| run.seconds);
    spread("score", |run| run.points);
    spread("longest chain", |run| run.longest_chain);
    spread("wave", |run| run.wave)
}

#[test]
fn a_player_who_does_nothing_is_out_within_two_minutes() {
    report("idle", &play_100(2, |_| |_: &Game| Controls::default()));
}

#[test]
fn sitting_still_with_the_trigger_held_loses_before_the_first_boss() {
    let runs = play_100(3, |_| |_: &Game| Controls { fire: true, ..Controls::default() });
    assert!(report("trigger held", &runs) < 5);
}

#[test]
fn sweeping_blindly_from_side_to_side_loses_before_the_first_boss() {
    let runs = play_100(10, |_| {
        let mut dx = 1;
        move |game: &Game| {
            if !(0..WIDTH).contains(&(game.ship.at.x + dx)) {
                dx = -dx;
            }
            Controls { dx, dy: 0, fire: true }
        }
    });
    assert!(report("blind sweep", &runs) < 5);
}

#[test]
fn the_bot_usually_gets_past_the_first_boss_and_always_loses_in_the_end() {
    let runs = play_100(15, |seed| {
        let mut bot = Bot::new(seed);
        move |game: &Game| bot.controls(game)
    });
    assert!(report("bot", &runs) > 5);
}
