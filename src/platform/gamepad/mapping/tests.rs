use super::*;

fn down(place: impl Into<Key>, typed: Key) -> PadEvent {
    PadEvent::Down { place: place.into(), typed: Some(typed) }
}

fn up(place: impl Into<Key>) -> PadEvent {
    PadEvent::Up { place: place.into() }
}

/// The pad now holds just these buttons.
fn holding(mapping: &mut Mapping, pad: PadId, buttons: &[Button]) -> Vec<PadEvent> {
    let held = buttons.iter().copied().collect();
    mapping.apply(&Report::Changed(pad, PadState { held, ..PadState::default() }))
}

fn tap(mapping: &mut Mapping, pad: PadId, button: Button) -> Vec<PadEvent> {
    [holding(mapping, pad, &[button]), holding(mapping, pad, &[])].concat()
}

/// Pad 1 is the first player's, and pad 2 the second's.
fn two_players() -> Mapping {
    let mut mapping = Mapping::default();
    tap(&mut mapping, 1, Button::South);
    tap(&mut mapping, 2, Button::South);
    mapping
}

#[test]
fn each_button_has_a_place_for_each_role_and_always_types_the_same() {
    // The button, what it types, and its places for the first and second players.
    let table = [
        (Button::Up, Key::Up, Key::Char('w'), Key::Up),
        (Button::Left, Key::Left, Key::Char('a'), Key::Left),
        (Button::Down, Key::Down, Key::Char('s'), Key::Down),
        (Button::Right, Key::Right, Key::Char('d'), Key::Right),
        (Button::South, Key::Space, Key::Space, Key::Enter),
        (Button::East, Key::Enter, Key::Space, Key::Enter),
        (Button::West, Key::Enter, Key::Space, Key::Enter),
        (Button::North, Key::Enter, Key::Space, Key::Enter),
        (Button::Select, Key::Escape, Key::Escape, Key::Escape),
    ];
    for (button, typed, first, second) in table {
        assert_eq!(tap(&mut Mapping::default(), 1, button), [down(typed, typed), up(typed)]);
        assert_eq!(tap(&mut two_players(), 1, button), [down(first, typed), up(first)]);
        assert_eq!(tap(&mut two_players(), 2, button), [down(second, typed), up(second)]);
    }
}

#[test]
fn start_is_both_pause_and_p_but_types_no_letter() {
    let silent_p = PadEvent::Down { place: Key::Char('p'), typed: None };
    assert_eq!(
        tap(&mut Mapping::default(), 1, Button::Start),
        [down(Key::Pause, Key::Pause), silent_p, up(Key::Pause), up('p')]
    );
}

#[test]
fn the_stick_and_the_d_pad_hold_the_same_arrow() {
    let mut mapping = Mapping::default();
    let leaning = PadState { stick_x: -1.0, ..PadState::default() };
    assert_eq!(mapping.apply(&Report::Changed(1, leaning)), [down(Key::Left, Key::Left)]);
    assert_eq!(holding(&mut mapping, 1, &[Button::Left]), []);
    assert_eq!(holding(&mut mapping, 1, &[Button::Right])[0], up(Key::Left));
}

#[test]
fn a_key_is_down_until_the_last_button_lets_go() {
    let mut mapping = Mapping::default();
    assert_eq!(holding(&mut mapping, 1, &[Button::West]), [down(Key::Enter, Key::Enter)]);
    assert_eq!(holding(&mut mapping, 1, &[Button::West, Button::North]), []);
    assert_eq!(holding(&mut mapping, 1, &[Button::North]), []);
    assert_eq!(holding(&mut mapping, 1, &[]), [up(Key::Enter)]);
}

#[test]
fn a_pad_that_is_plugged_in_but_not_used_changes_nothing() {
    let mut mapping = Mapping::default();
    let drifting = PadState { stick_x: 0.2, ..PadState::default() };
    assert_eq!(mapping.apply(&Report::Changed(1, drifting)), []);
    assert_eq!(holding(&mut mapping, 2, &[Button::Up]), [down(Key::Up, Key::Up)]);
    assert_eq!(mapping.apply(&Report::Unplugged(1)), []);
}

#[test]
fn a_second_player_releases_what_the_first_held() {
    let mut mapping = Mapping::default();
    holding(&mut mapping, 1, &[Button::Up]);
    assert_eq!(
        holding(&mut mapping, 2, &[Button::South]),
        [up(Key::Up), down(Key::Enter, Key::Space)]
    );
    assert_eq!(holding(&mut mapping, 1, &[]), []);
}

#[test]
fn pulling_a_pad_out_releases_its_keys() {
    let mut mapping = Mapping::default();
    holding(&mut mapping, 1, &[Button::Up, Button::South]);
    assert_eq!(mapping.apply(&Report::Unplugged(1)), [up(Key::Up), up(Key::Space)]);
}

#[test]
fn the_pad_that_is_left_plays_alone_until_the_other_returns_to_its_seat() {
    let mut mapping = two_players();
    holding(&mut mapping, 2, &[Button::South]);
    assert_eq!(mapping.apply(&Report::Unplugged(1)), [up(Key::Enter)]);
    holding(&mut mapping, 2, &[]);
    assert_eq!(tap(&mut mapping, 2, Button::South)[0], down(Key::Space, Key::Space));

    assert_eq!(tap(&mut mapping, 3, Button::Up)[0], down('w', Key::Up));
    assert_eq!(tap(&mut mapping, 2, Button::South)[0], down(Key::Enter, Key::Space));
}

#[test]
fn a_third_pad_waits_for_a_free_seat() {
    let mut mapping = two_players();
    assert_eq!(tap(&mut mapping, 3, Button::Up), []);
    mapping.apply(&Report::Unplugged(2));
    assert_eq!(tap(&mut mapping, 3, Button::Up)[0], down(Key::Up, Key::Up));
}
