use glyphtube::Point;

use super::*;

const CTRL_ALT: Modifiers = Modifiers { alt: true, ..Modifiers::CTRL };
const ALL_ACTIONS: [Action; 3] = [Action::Press, Action::Repeat, Action::Release];

fn with(modifiers: Modifiers, key: Key) -> Press {
    Press { modifiers, ..Press::typing(key) }
}

/// What the program reads for each event, with spaces between and `^` for Escape.
fn sent(events: impl IntoIterator<Item = RawEvent>, mode: TermMode) -> String {
    let mut encoder = Encoder::default();
    let encode = |event| String::from_utf8(encoder.encode(&event, mode)).unwrap();
    let sequences: Vec<_> = events.into_iter().map(encode).collect();
    sequences.join(" ").replace('\x1b', "^")
}

fn life_of(press: &Press) -> [RawEvent; 3] {
    ALL_ACTIONS.map(|action| RawEvent::Key(action, press.clone()))
}

#[test]
fn each_key_with_each_modifier_is_sent_as_by_an_xterm() {
    for (modifiers, key, expected) in [
        (Modifiers::NONE, Key::Char('é'), "é"),
        (CTRL_ALT, Key::Char('@'), "@"),
        (Modifiers::ALT, Key::Alt('x'), "^x"),
        (Modifiers::ALT, Key::Backspace, "^\x7f"),
        (Modifiers::CTRL, Key::Backspace, "\x08"),
        (CTRL_ALT, Key::Ctrl('f'), "^\x06"),
        (Modifiers::CTRL, Key::Ctrl('2'), "\0"),
        (Modifiers::CTRL, Key::Ctrl(' '), "\0"),
        (Modifiers::CTRL, Key::Ctrl('6'), "\x1e"),
        (Modifiers::CTRL, Key::Ctrl('1'), "1"),
        (Modifiers::SHIFT, Key::BackTab, "^[Z"),
        (Modifiers::NONE, Key::Left, "^[D"),
        (Modifiers::CTRL, Key::Left, "^[1;5D"),
        (Modifiers::CTRL_SHIFT, Key::Home, "^[1;6H"),
        (Modifiers::ALT, Key::Delete, "^[3;3~"),
        (Modifiers::NONE, Key::F(3), "^OR"),
        (Modifiers::SHIFT, Key::F(1), "^[1;2P"),
        (Modifiers::SHIFT, Key::F(6), "^[17;2~"),
        (Modifiers::NONE, Key::LeftShift, ""),
    ] {
        let events = life_of(&with(modifiers, key));
        assert_eq!(sent(events, TermMode::NONE), format!("{expected} {expected} "), "{key:?}");
    }
    let arrows = [Modifiers::NONE, Modifiers::SHIFT]
        .map(|modifiers| RawEvent::Key(Action::Press, with(modifiers, Key::Up)));
    assert_eq!(sent(arrows, TermMode::APP_CURSOR), "^OA ^[1;2A");
}

#[test]
fn the_kitty_protocol_reports_as_much_as_the_program_asks_for() {
    let plain = TermMode::DISAMBIGUATE_ESC_CODES;
    let releases = plain | TermMode::REPORT_EVENT_TYPES;
    let everything = TermMode::KITTY_KEYBOARD_PROTOCOL;
    for (mode, key, expected) in [
        (plain, Key::Escape, "^[27u ^[27u "),
        (plain, Key::Ctrl('c'), "^[99;5u ^[99;5u "),
        (plain, Key::Char('a'), "a a "),
        (releases, Key::Left, "^[D ^[1;1:2D ^[1;1:3D"),
        (releases, Key::Space, "    ^[32;1:3u"),
        (releases, Key::Char('!'), "! ! ^[49;2:3u"),
        (releases, Key::Enter, "\r \r "),
        (releases, Key::F(3), "^[13~ ^[13;1:2~ ^[13;1:3~"),
        (releases, Key::LeftShift, "  "),
        (everything, Key::Enter, "^[13u ^[13;1:2u ^[13;1:3u"),
        (everything, Key::Char('A'), "^[97:65;2;65u ^[97:65;2:2;65u ^[97:65;2:3u"),
        (everything, Key::RightCtrl, "^[57448u ^[57448;1:2u ^[57448;1:3u"),
    ] {
        assert_eq!(sent(life_of(&Press::typing(key)), mode), expected, "{key:?}");
    }
}

#[test]
fn the_mouse_is_reported_only_as_the_program_asks() {
    let at = |x| RawEvent::Mouse(Some(Point::new(x, 1)));
    let button = |action, key| RawEvent::Key(action, Press::typing(key));
    let events = [
        at(0),
        button(Action::Press, Key::Click),
        at(2),
        button(Action::Release, Key::Click),
        button(Action::Press, Key::WheelDown),
        button(Action::Release, Key::WheelDown),
    ];
    let sgr = TermMode::SGR_MOUSE;
    for (mode, expected) in [
        (TermMode::ALTERNATE_SCROLL, ""),
        (TermMode::ALTERNATE_SCROLL | TermMode::ALT_SCREEN, "^[B^[B^[B"),
        (TermMode::MOUSE_REPORT_CLICK, "^[M !\"  ^[M##\" ^[Ma#\""),
        (TermMode::MOUSE_REPORT_CLICK | sgr, "^[<0;1;2M  ^[<0;3;2m ^[<65;3;2M"),
        (TermMode::MOUSE_DRAG | sgr, "^[<0;1;2M ^[<32;3;2M ^[<0;3;2m ^[<65;3;2M"),
        (TermMode::MOUSE_MOTION | sgr, "^[<35;1;2M ^[<0;1;2M ^[<32;3;2M ^[<0;3;2m ^[<65;3;2M"),
    ] {
        assert_eq!(sent(events.clone(), mode).trim(), expected);
    }
}

#[test]
fn a_paste_is_bracketed_on_request_and_cannot_act_as_keys() {
    let paste = || [RawEvent::Paste("a\r\nb\n\x1b[201~\x03".to_owned())];
    assert_eq!(sent(paste(), TermMode::NONE), "a\rb\r[201~");
    assert_eq!(sent(paste(), TermMode::BRACKETED_PASTE), "^[200~a\rb\r[201~^[201~");
}
