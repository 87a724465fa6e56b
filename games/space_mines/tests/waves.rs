use rand::SeedableRng;

use super::arena;
use crate::games::space_mines::rules::field::{BOTTOM, SECOND, TOP, WIDTH};
use crate::games::space_mines::rules::mine::{Kind, Mine};
use crate::games::space_mines::rules::waves::{Arrival, Wave};
use crate::games::space_mines::rules::{Event, Rng};

/// Everything that a wave sends.
fn census(number: u32, seed: u64) -> (Vec<Arrival>, Vec<Mine>) {
    let (mut wave, mut rng) = (Wave::new(number), Rng::seed_from_u64(seed));
    let (mut arrivals, mut mines) = (Vec::new(), Vec::new());
    while !wave.all_sent() {
        let arrival = wave.tick(true, &mut rng);
        if let Some(Arrival::Formation(formation)) = arrival {
            wave.deploy(formation, &mut mines, &mut rng);
        }
        arrivals.extend(arrival);
    }
    (arrivals, mines)
}

#[test]
fn each_wave_brings_in_one_idea() {
    for seed in 0..20 {
        let debut = |kind| (1..9).find(|&n| census(n, seed).1.iter().any(|mine| mine.kind == kind));
        let kinds = [Kind::Drifter, Kind::Seeker, Kind::Splitter, Kind::Armoured, Kind::Proximity];
        assert_eq!(kinds.map(debut), [1, 2, 4, 6, 7].map(Some));
        assert_eq!((1..9).find(|&n| census(n, seed).0.contains(&Arrival::Minelayer)), Some(3));
    }
}

#[test]
fn a_boss_comes_every_fifth_wave() {
    let bosses: Vec<u32> = (1..=16).filter(|&n| census(n, 0).0.contains(&Arrival::Boss)).collect();
    assert_eq!(bosses, [5, 10, 15]);
}

#[test]
fn later_waves_send_more_and_faster() {
    let [early, late] = [1, 21].map(|number| census(number, 0).1);
    let paces = |mines: &[Mine]| mines.iter().map(|mine| mine.fall.period).collect::<Vec<_>>();
    assert!(late.len() > early.len());
    assert!(paces(&late).iter().max() < paces(&early).iter().min());
}

#[test]
fn formations_queue_above_the_field_and_between_its_sides() {
    for mine in census(999, 0).1 {
        assert!(mine.at.y < TOP && (0..WIDTH).contains(&mine.at.x), "{mine:?}");
    }
}

#[test]
fn a_wave_ends_with_its_last_mine_and_pays_if_none_slipped_by() {
    for (row, bonus) in [(TOP, 500), (BOTTOM, 0)] {
        let mut game = arena();
        game.mines.clear();
        game.place(Kind::Drifter, 0, row, 30);
        game.wait(SECOND);
        assert_eq!(game.wave.number, 1);
        let (_, x, y) = game.placed()[0];
        game.shoot(x, y);
        let before = game.score.points;
        assert!(game.wait(SECOND).contains(&Event::WaveCleared { bonus }));
        assert_eq!((game.wave.number, game.score.points - before), (2, bonus));
    }
}
