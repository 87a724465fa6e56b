use super::super::{Config, Input, Loaded, Output, Request};
use super::{Harness, echo};
use crate::game::{Change, Console, Key, Modifiers, Saved};
use crate::look::{Choices, Look, Phosphor, Preset};
use crate::sound::{AudioCommand, Sound};

fn remembered(outputs: &[Output]) -> Loaded {
    let mut settings = Saved::new();
    for output in outputs {
        if let Output::Setting(Change { name, value: Some(value), .. }) = output {
            settings.insert(name.clone(), value.clone());
        }
    }
    Loaded { settings, ..Loaded::default() }
}

#[test]
fn each_key_and_its_twins_do_the_same_and_never_reach_the_game() {
    let outcome = |modifiers, key| {
        let mut harness = Harness::new(echo);
        harness.tap_with(modifiers, key);
        assert!(harness.player.game_frame().screen.is_blank(), "{key:?} reached the game");
        (harness.player.frame(), harness.outputs)
    };
    let mut seen = Vec::new();
    for (number, digit) in [1, 2, 3, 4, 5, 12, 7, 8, 9].into_iter().zip('1'..) {
        let expected = outcome(Modifiers::NONE, Key::F(number));
        assert_eq!(outcome(Modifiers::CTRL_SHIFT, Key::Ctrl(digit)), expected);
        if number <= 5 {
            assert_eq!(outcome(Modifiers::CTRL, Key::Ctrl(digit)), expected);
        }
        assert!(!seen.contains(&expected), "F{number} does nothing of its own");
        seen.push(expected);
    }
    for (modifiers, key) in [(Modifiers::NONE, Key::F(11)), (Modifiers::ALT, Key::Enter)] {
        assert_eq!(outcome(modifiers, key).1, [Output::Request(Request::ToggleFullscreen)]);
    }
}

#[test]
fn a_function_key_with_shift_goes_to_the_game() {
    let mut harness = Harness::new(echo);
    harness.tap_with(Modifiers::SHIFT, Key::F(2));
    assert_eq!(harness.text(), "F(2)");
}

#[test]
fn a_held_hotkey_acts_once() {
    let mut harness = Harness::new(echo);
    harness.hold(Key::F(5));
    harness.run(120);
    assert_eq!(harness.outputs.len(), 1);
}

#[test]
fn a_choice_is_remembered_and_an_option_overrides_it_for_one_run() {
    let mut first = Harness::new(echo);
    for number in [3, 5, 7] {
        first.tap(Key::F(number));
    }
    let amber = Choices { phosphor: Some(Phosphor::Amber), ..Choices::default() };
    for (choices, phosphor) in [(Choices::default(), Phosphor::Green), (amber, Phosphor::Amber)] {
        let config = Config { choices, ..Config::default() };
        let mut later = Harness::with(&config, remembered(&first.outputs), echo);
        later.run(1);
        assert_eq!(later.player.frame().look, Look { phosphor, ..Look::WORN });
        assert_eq!(later.outputs, [Output::Audio(AudioCommand::Mute(true))]);
    }
}

#[test]
fn a_setting_that_cannot_be_read_is_reported_with_the_right_words() {
    let settings = Saved::from([("phosphor".to_owned(), "amber".to_owned())]);
    let mut harness =
        Harness::with(&Config::default(), Loaded { settings, ..Loaded::default() }, echo);
    harness.run(1);
    let [Output::Warning(warning)] = &harness.outputs[..] else { panic!("{:?}", harness.outputs) };
    assert!(warning.contains("`amber`") && warning.contains("`Amber`"), "{warning}");
}

#[test]
fn muting_drops_effects_but_music_keeps_its_place() {
    let mut harness = Harness::new(async |con| {
        loop {
            con.key().await;
            con.play(Sound::tone(440.0, 5));
            con.music(&["C E G"]);
        }
    });
    for key in [Key::F(7), 'x'.into(), Key::F(7), 'x'.into()] {
        harness.tap(key);
    }
    harness.outputs.retain(|output| matches!(output, Output::Audio(_)));
    use AudioCommand::{Music, Mute, Play, Prepare};
    use Output::Audio;
    let is_right = matches!(
        harness.outputs[..],
        [Audio(Mute(true)), Audio(Music(_)), Audio(Mute(false)), Audio(Prepare), Audio(Play(_))]
    );
    assert!(is_right, "{:?}", harness.outputs);
}

#[test]
fn the_help_page_pauses_the_game_and_keeps_its_keys() {
    for close in [Key::Escape, Key::F(8)] {
        let mut harness = Harness::new(echo);
        harness.hold(Key::Left);
        harness.run(1);
        harness.tap(Key::F(8));
        harness.assert_shows("PHOSPHOR");
        harness.release(Key::Left);
        harness.tap('x');
        harness.run(100);
        assert_eq!(harness.player.ticks(), 1);
        harness.tap(close);
        harness.run(100);
        assert_eq!((harness.text().as_str(), harness.player.ticks()), ("Left", 102));
    }
}

#[test]
fn a_notice_passes_and_a_warning_is_given_once_and_outlasts_it() {
    let mut harness = Harness::new(async |con| {
        loop {
            con.play(Sound::tune("\x1b"));
            con.tick().await;
        }
    });
    harness.run(1);
    harness.tap(Key::F(2));
    harness.tap(Key::F(3));
    assert_eq!(harness.text().trim(), "GREEN");
    assert!(harness.player.game_frame().screen.is_blank(), "a capture has no notice");
    harness.run(80);
    harness.assert_shows("cannot play");
    harness.run(700);
    assert_eq!(harness.text(), "");
    let warnings = harness.outputs.iter().filter(|output| matches!(output, Output::Warning(_)));
    assert_eq!(warnings.count(), 1);
}

#[test]
fn a_notice_stays_in_view_when_the_picture_is_zoomed_in() {
    for (zoom, row) in [(1.0, 23), (3.0, 15)] {
        let mut harness = Harness::new(echo);
        harness.player.handle(Input::Zoom { zoom, center: [0.5; 2] });
        harness.tap(Key::F(2));
        assert_eq!(harness.text().lines().nth(row), Some("         AMBER"));
    }
}

fn looks_of(choices: Choices, ticks: u32, game: impl AsyncFnOnce(&Console) + 'static) -> Vec<Look> {
    let mut harness =
        Harness::with(&Config { choices, ..Config::default() }, Loaded::default(), game);
    let mut looks = Vec::new();
    for _ in 0..ticks {
        harness.run(1);
        looks.push(harness.player.frame().look);
    }
    looks.dedup();
    looks
}

#[test]
fn calm_and_plain_stop_a_game_that_shakes_the_viewer() {
    async fn shaking(con: &Console) {
        loop {
            let jolt = con.random(-50..=50) as f32 / 1000.0;
            con.look(|look| {
                (look.center[0], look.zoom, look.tilt) = (0.5 + jolt, 1.0 + jolt, jolt)
            });
            con.shake(4.0);
            con.tick().await;
        }
    }
    let calm = Choices { calm: true, ..Choices::default() };
    let plain = Choices { display: Some(Preset::Plain), ..Choices::default() };
    assert!(looks_of(Choices::default(), 300, shaking).len() > 200);
    assert_eq!([calm, plain].map(|choices| looks_of(choices, 300, shaking).len()), [1, 1]);
}

#[test]
fn a_calm_viewer_still_gets_to_where_the_game_wants_it() {
    let calm = Choices { calm: true, ..Choices::default() };
    let looks = looks_of(calm, 300, async |con| {
        con.wait(10).await;
        con.look(|look| look.zoom = 4.0);
        con.wait(60).await;
        for step in 0.. {
            con.look(|look| look.center[0] = 0.5 + step as f32 / 500.0);
            con.tick().await;
        }
    });
    let last = looks.last().unwrap();
    assert!(looks.len() <= 6 && last.zoom == 4.0 && last.center[0] > 0.8, "{looks:?}");
}

#[test]
fn a_game_that_claims_the_function_keys_leaves_the_runtime_its_twins() {
    let mut harness = Harness::new(async |con| {
        crate::game::raw::claim_function_keys(con, true);
        echo(con).await;
    });
    harness.run(1);
    harness.tap(Key::F(3));
    harness.tap(Key::Ctrl('3'));
    assert_eq!(harness.text(), "F(3) Ctrl('3')");
    harness.tap_with(Modifiers::CTRL_SHIFT, Key::Ctrl('3'));
    assert_eq!(harness.player.frame().look.phosphor, Phosphor::Green);
}
