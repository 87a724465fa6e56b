use std::time::Duration;

use super::super::clock::{MAX_CATCH_UP_TICKS, TICK};
use super::{Harness, echo};
use crate::game::Key;

/// Long after the front end's clock began, as when a window is slow to open.
const START: Duration = Duration::from_secs(1000);

#[test]
fn any_refresh_rate_gives_sixty_ticks_a_second() {
    for hertz in [30, 48, 60, 144, 240, 1000] {
        let mut harness = Harness::new(echo);
        for frame in 0..=10 * hertz {
            harness.wake_at(START + Duration::from_secs(frame) / hertz as u32);
        }
        assert_eq!(harness.player.ticks(), 601, "at {hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    let mut harness = Harness::new(echo);
    harness.wake_at(START);
    let later = START + Duration::from_secs(5);
    let due = [later, later, later + TICK].map(|now| harness.player.advance_clock(now));
    assert_eq!(due, [MAX_CATCH_UP_TICKS, 0, 1]);
    assert!(harness.player.next_tick() > later + TICK);
}

#[test]
fn frames_of_no_tick_one_tick_and_three_each_deliver_a_press_once() {
    let mut harness = Harness::new(async |con| {
        loop {
            con.print(if con.pressed('x') { "X" } else { "." });
            con.tick().await;
        }
    });
    harness.wake_at(START);
    harness.hold('x');
    harness.wake_at(START + TICK / 2);
    harness.release('x');
    harness.wake_at(START + TICK);
    harness.hold('x');
    harness.wake_at(START + 4 * TICK);
    assert_eq!(harness.text(), ".XX..");
}

#[test]
fn a_last_screen_stays_until_a_key_and_a_blank_one_does_not() {
    let mut harness = Harness::new(async |con| con.print("BYE"));
    harness.run(1);
    for key in [Key::Click, Key::WheelDown, Key::LeftShift, Key::F(2)] {
        harness.tap(key);
        assert!(!harness.player.is_done(), "{key:?}");
    }
    harness.tap('x');
    assert!(harness.player.is_done());

    let mut harness = Harness::new(async |_| {});
    harness.run(1);
    assert!(harness.player.is_done());
}
