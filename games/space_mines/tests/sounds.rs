use glyphtube::{Point, Runner, Sound};

use crate::games::space_mines::rules::Event;
use crate::games::space_mines::rules::field::Timer;
use crate::games::space_mines::rules::mine::Kind;
use crate::games::space_mines::rules::score::Chain;
use crate::games::space_mines::rules::ship::Power;
use crate::games::space_mines::sounds;

const AT: Point = Point::new(5, 5);

/// A tune with a wrong note is left out, so this also checks the spelling.
fn heard(events: Vec<Event>) -> Vec<Sound> {
    let mut runner = Runner::new(0, async move |con| sounds::play(con, &events));
    runner.run(1);
    runner.sounds()
}

fn blast(kind: Kind, multiplier: u32) -> Event {
    Event::Blast { at: AT, kind, multiplier, fall: Timer::every(1) }
}

#[test]
fn every_event_has_a_sound_of_its_own() {
    let mut earlier = Vec::new();
    for event in [
        Event::Fired,
        Event::Dented(AT),
        Event::MineArmed,
        blast(Kind::Drifter, 1),
        blast(Kind::Drifter, 2),
        blast(Kind::Drifter, 20),
        blast(Kind::Proximity, 1),
        Event::ChainEnded(Chain { links: 10, points: 550 }),
        Event::SlippedBy,
        Event::MinelayerCame,
        Event::MinelayerDown(AT),
        Event::BossCame,
        Event::BossFired,
        Event::BossDown { at: AT, bounty: 5000 },
        Event::Collected(Power::Rapid),
        Event::Collected(Power::Nova),
        Event::ShipLost(AT),
        Event::ShipReady,
        Event::ExtraShip,
        Event::WaveCleared { bonus: 0 },
        Event::WaveCleared { bonus: 500 },
    ] {
        let sounds = heard(vec![event]);
        assert!(!sounds.is_empty() && !earlier.contains(&sounds), "{event:?}");
        earlier.push(sounds);
    }
}

#[test]
fn blasts_that_come_together_sound_as_the_last_one() {
    let blasts = (1..=6).map(|multiplier| blast(Kind::Drifter, multiplier)).collect();
    assert_eq!(heard(blasts), heard(vec![blast(Kind::Drifter, 6)]));
}
