//! No sequence of calls or keys makes the runtime or a bundled game panic, or play two ways.

use glyphtube::{Color, Console, Key, Rect, Runner, Sound};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Home, Run, seeded};

/// The methods are numbered, and `view` is the last.
const VIEW_METHOD: u8 = 27;

#[derive(Clone, Debug)]
struct Call {
    method: u8,
    numbers: [i32; 4],
    text: String,
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let number = prop_oneof![4 => -3..28, 1 => any::<i32>(), 1 => prop::sample::select(vec![i32::MIN, i32::MAX, i32::MAX - 1])];
    let text = prop_oneof!["[ a-c#.\n\r\t\x08\x0c\u{301}é🙂]{0,70}", "(?s).{0,12}"];
    let call = (0..=VIEW_METHOD, prop::array::uniform4(number), text)
        .prop_map(|(method, numbers, text)| Call { method, numbers, text });
    prop::collection::vec(call, 0..30)
}

/// After a call of `view`, the rest go to that view, which may be narrowed again.
async fn make_all(con: &Console, calls: Vec<Call>) {
    let mut view = None;
    for call in calls {
        let current: &Console = view.as_ref().unwrap_or(con);
        if call.method == VIEW_METHOD {
            let [a, b, c, d] = call.numbers;
            view = Some(current.view(Rect::new(a, b, c, d), (d, c)));
        } else {
            make(current, call).await;
        }
    }
}

async fn make(con: &Console, Call { method, numbers: [a, b, c, d], text }: Call) {
    match method {
        0 => con.print(text),
        1 => con.locate(a, b),
        2 => con.put(a, b, text),
        3 => con.sprite(a, b, text),
        4 => con.center(a, text),
        5 => con.print(con.paragraph(Rect::new(a, b, c, d), text)),
        6 => con.frame(Rect::new(a, b, c, d)),
        7 => con.plot(a, b, c > 0),
        8 => con.print(con.cell(a, b).ch),
        9 => con.print(con.random(a..b)),
        10 => con.print(con.random(a..=b)),
        11 => con.print(con.every(a as u32)),
        12 => con.define(text.chars().next().unwrap_or('a'), &text),
        13 => con.play(Sound::tune(&text).volume(f32::from_bits(a as u32))),
        14 => con.save(&text, &a),
        15 => con.print(con.load::<u8>(&text).unwrap_or(0)),
        16 => con.print(con.input(text).await),
        17 => con.print(con.menu(&text.split(' ').collect::<Vec<_>>()).await),
        18 => _ = con.until(Key::Tab, con.number(text, a..=b)).await,
        19 => con.paper(Color::hex(a as u32)),
        20 => con.inverse(a > 9),
        21 => con.paper(None),
        22 => con.shake(f32::from_bits(a as u32)),
        23 => con.print(con.random(f32::from_bits(a as u32)..b as f32)),
        24 => con.glide((a as f32 / 3.0, b as f32 / 3.0), text),
        25 => con.forget(&text),
        _ => con.clear(),
    }
}

const KEYS: [Key; 16] = {
    use Key::*;
    [
        Up,
        Down,
        Left,
        Right,
        Space,
        Enter,
        Enter,
        Backspace,
        Delete,
        Home,
        End,
        Tab,
        Click,
        Char('1'),
        Char('é'),
        Char('p'),
    ]
};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_calls_give_the_same_screen_twice(calls in calls(), cols in 8..30, seed: u64) {
        let play = |calls: Vec<Call>| {
            let mut game = Runner::new(seed, async |con| make_all(con, calls).await).with_grid(cols, 8);
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            for _ in 0..100 {
                game.point(random.random_range(-1..12), random.random_range(-1..9));
                game.tap(*KEYS.choose(&mut random).unwrap());
            }
            game.screen()
        };
        let screen = play(calls.clone());
        prop_assert!(!screen.to_string().contains(|ch: char| ch.is_control() && ch != '\n'));
        prop_assert_eq!(screen, play(calls));
    }
}

/// `SOAK_TICKS=10000000` makes this a soak test.
#[test]
fn random_events_in_every_bundled_game_replay_to_the_same_screen() {
    let ticks = std::env::var("SOAK_TICKS").map_or(20_000, |ticks| ticks.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1982);
    let home = Home::new();
    for game in home.glyphtube("list").succeeds().lines().chain([""]) {
        home.glyphtube(&format!("play {game} --seed 3 --record start --print-screen")).succeeds();
        let mut script: String =
            home.read("start").lines().take(2).flat_map(|line| [line, "\n"]).collect();
        for tick in (0..ticks).filter(|tick| tick % 7 < 2) {
            // Esc would end a game for good, but from the menu it only leads to another.
            let key = match random.random_range(0..40) {
                0 if game.is_empty() && tick % 1000 < 7 => "Escape".to_owned(),
                0..16 => format!(
                    "Char({:?})",
                    "wasdp0123456789yn".chars().nth(random.random_range(0..17)).unwrap()
                ),
                _ => format!("{:?}", KEYS.choose(&mut random).unwrap()),
            };
            script += &match random.random_range(0..100) {
                0 => format!("{tick} Unfocus\n"),
                1..5 => format!(
                    "{tick} Mouse(Some((x:{},y:{})))\n",
                    random.random_range(0..24),
                    random.random_range(0..24)
                ),
                5..10 => format!("{tick} Repeat({key})\n"),
                10..55 => format!("{tick} Up({key})\n"),
                _ => format!("{tick} Down({key})\n{tick} Type({key})\n"),
            };
        }
        home.write("script", script);
        let played = home.glyphtube("--replay script --record record --print-screen").succeeds();
        assert!(home.read("record").contains("Screen("));
        assert_eq!(home.glyphtube("--replay record --print-screen").succeeds(), played, "{game}");
        for file in ["start", "record"] {
            std::fs::remove_file(home.path(file)).unwrap();
        }
    }
}
