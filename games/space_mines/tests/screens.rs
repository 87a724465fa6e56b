use glyphtube::{Color, Key, Runner, Screen, glyph};

use super::{assert_shows, at_title, in_flight, run_until, shows};
use crate::games::space_mines::bot::Bot;
use crate::games::space_mines::play;
use crate::games::space_mines::rules::Game;
use crate::games::space_mines::rules::field::{BOTTOM, SECOND, TOP, WIDTH};
use crate::games::space_mines::rules::ship::HOME;
use crate::games::space_mines::rules::waves::Wave;
use crate::games::space_mines::title::{DEMO_TICKS, TITLE_TICKS};
use crate::games::space_mines::view::View;

fn cells(rows: impl Iterator<Item = i32>) -> impl Iterator<Item = (i32, i32)> {
    rows.flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

fn find(screen: &Screen, wanted: impl Fn(char) -> bool) -> Option<(i32, i32)> {
    cells(TOP..=BOTTOM).find(|&(x, y)| wanted(screen.cell(x, y).ch))
}

#[test]
fn the_title_is_whole_on_the_first_tick() {
    let runner = at_title();
    for text in ["█◣◢█", "DRIFTER", "PROXIMITY", "WASD", "F1 F2 F3    PHOSPHOR", "SPACE TO START"]
    {
        assert_shows(&runner, text);
    }
}

#[test]
fn colours_left_by_another_game_make_no_difference() {
    let mut runner = Runner::new(1, async |con| {
        con.paper(Color::BLUE);
        con.inverse(true);
        play(con).await;
    });
    runner.run(1);
    assert_eq!(runner.screen(), at_title().screen());
}

#[test]
fn space_or_enter_starts_and_esc_goes_back_and_then_quits() {
    for key in [Key::Space, Key::Enter] {
        let mut runner = at_title();
        runner.tap(key);
        assert_shows(&runner, "WAVE 1");
        runner.tap(Key::Escape);
        assert_shows(&runner, "SPACE TO START");
        runner.tap(Key::Escape);
        assert!(runner.finished());
        runner.assert_screen(&[]);
    }
}

#[test]
fn the_demo_plays_in_silence_and_returns_to_the_title() {
    let mut runner = at_title();
    runner.run(TITLE_TICKS + DEMO_TICKS - SECOND);
    assert_shows(&runner, "DEMO");
    assert!(!runner.screen().to_string().starts_with("000000"), "the bot should have scored");
    assert_eq!(runner.sounds(), []);
    assert!(runner.music().is_empty());
    runner.tap(Key::Escape);
    assert_shows(&runner, "WASD");
}

#[test]
fn the_arrows_and_wasd_both_steer() {
    let (x, y) = (HOME.x, HOME.y);
    for (keys, cell) in [
        ([Key::Left, 'a'.into()], (x - 1, y)),
        ([Key::Right, 'd'.into()], (x + 1, y)),
        ([Key::Up, 'w'.into()], (x, y - 1)),
        ([Key::Down, 's'.into()], (x, y + 1)),
    ] {
        for key in keys {
            let mut runner = in_flight();
            runner.tap(key);
            runner.run(1);
            assert_eq!(find(&runner.screen(), |ch| ch == glyph::PLANE_UP), Some(cell));
        }
    }
}

#[test]
fn a_pause_is_still_and_costs_no_time() {
    for key in ['p'.into(), Key::Pause] {
        let (mut paused, mut unpaused) = (in_flight(), in_flight());
        paused.run(5 * SECOND);
        paused.tap(key);
        assert_shows(&paused, "PAUSED");
        let still = paused.screen();
        for _ in 0..SECOND {
            paused.tap(Key::Pause);
            assert_eq!(paused.screen(), still);
        }
        paused.tap('p');
        unpaused.run(5 * SECOND + 1);
        assert_eq!(paused.screen(), unpaused.screen());
    }
}

#[test]
fn a_lost_ship_glitches_the_picture_and_a_lost_game_can_be_played_again() {
    let mut runner = in_flight();
    let calm = runner.frame().look;
    let glitches = |_| {
        runner.run(1);
        runner.frame().look != calm
    };
    assert!((0..120 * SECOND).any(glitches));
    run_until(&mut runner, "GAME  OVER");
    run_until(&mut runner, "INITIALS");
    runner.tap(Key::Enter);
    assert_shows(&runner, "PLAY AGAIN");
    runner.tap(Key::Space);
    assert!(shows(&runner, "WAVE 1") && shows(&runner, "000000"));
    assert_eq!(runner.warnings(), [""; 0]);
}

#[test]
fn real_play_changes_few_cells_a_tick() {
    const TICKS: u32 = 90 * SECOND;
    let mut runner = Runner::new(0, async |con| {
        let (mut game, mut bot, mut view) = (Game::new(0), Bot::new(0), View::new(0));
        game.wave = Wave::new(5);
        loop {
            game.step(bot.controls(&game));
            view.follow(&game);
            view.draw(con, &game);
            con.tick().await;
        }
    });
    let mut changes: Vec<usize> = (0..TICKS / 10)
        .map(|_| {
            runner.run(9);
            let before = runner.screen();
            runner.run(1);
            let after = runner.screen();
            cells(0..=BOTTOM + 1).filter(|&(x, y)| before.cell(x, y) != after.cell(x, y)).count()
        })
        .collect();
    changes.sort_unstable();
    let [median, busy] = [50, 90].map(|percent| changes[changes.len() * percent / 100]);
    println!("cells changed in a tick: median {median}, 90th percentile {busy}");
    assert!(busy < 60);
}
