use std::time::Duration;

use super::super::clock::{MOST_AT_ONCE, TICK};
use super::{Bench, echo};
use crate::game::Key;

/// Long after the front end's clock began, as when a window is slow to open.
const START: Duration = Duration::from_secs(1000);

#[test]
fn any_refresh_rate_gives_sixty_ticks_a_second() {
    for hertz in [30, 48, 60, 144, 240, 1000] {
        let mut bench = Bench::new(echo);
        for frame in 0..=10 * hertz {
            bench.wake_at(START + Duration::from_secs(frame) / hertz as u32);
        }
        assert_eq!(bench.player.ticks(), 601, "at {hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    let mut bench = Bench::new(echo);
    bench.wake_at(START);
    let later = START + Duration::from_secs(5);
    let due = [later, later, later + TICK].map(|now| bench.player.advance_clock(now));
    assert_eq!(due, [MOST_AT_ONCE, 0, 1]);
    assert!(bench.player.next_tick() > later + TICK);
}

#[test]
fn frames_of_no_tick_one_tick_and_three_each_deliver_a_press_once() {
    let mut bench = Bench::new(async |con| {
        loop {
            con.print(if con.pressed('x') { "X" } else { "." });
            con.tick().await;
        }
    });
    bench.wake_at(START);
    bench.hold('x');
    bench.wake_at(START + TICK / 2);
    bench.release('x');
    bench.wake_at(START + TICK);
    bench.hold('x');
    bench.wake_at(START + 4 * TICK);
    assert_eq!(bench.text(), ".XX..");
}

#[test]
fn a_last_screen_stays_until_a_key_and_a_blank_one_does_not() {
    let mut bench = Bench::new(async |con| con.print("BYE"));
    bench.run(1);
    for key in [Key::Click, Key::WheelDown, Key::LeftShift, Key::F(2)] {
        bench.tap(key);
        assert!(!bench.player.is_done(), "{key:?}");
    }
    bench.tap('x');
    assert!(bench.player.is_done());

    let mut bench = Bench::new(async |_| {});
    bench.run(1);
    assert!(bench.player.is_done());
}
