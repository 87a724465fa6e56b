use super::{STILL, arena};
use crate::games::space_mines::rules::field::{SECOND, TOP, WIDTH};
use crate::games::space_mines::rules::mine::Kind;
use crate::games::space_mines::rules::raiders::{Boss, Minelayer};
use crate::games::space_mines::rules::{Event, Game};

fn facing_the_boss() -> (Game, Boss) {
    let mut game = arena();
    let mut boss = Boss::entering(1);
    boss.hull.y = TOP;
    game.boss = Some(boss);
    (game, boss)
}

#[test]
fn the_minelayer_crosses_either_way_and_its_string_is_one_chain() {
    for heading in [-1, 1] {
        let mut game = arena();
        game.minelayer = Some(Minelayer::entering(heading, 17));
        game.wait(4 * SECOND);
        assert!(game.minelayer.is_none());
        let (_, x, y) = game.placed()[5];
        game.shoot(x, y);
        game.wait(SECOND);
        assert_eq!((game.placed(), game.score.longest_chain), (vec![], 10));
    }
}

#[test]
fn a_shot_on_either_half_downs_the_minelayer_for_a_pickup() {
    for x in [8, 9] {
        let mut game = arena();
        game.minelayer.insert(Minelayer::entering(1, 20)).hull.x = 8;
        game.shoot(x, TOP);
        assert!(game.minelayer.is_none());
        assert_eq!((game.score.points, game.pickups.len()), (200, 1));
    }
}

#[test]
fn a_blast_hurts_the_boss_three_times_as_much_as_a_shot() {
    let (mut game, boss) = facing_the_boss();
    let damage = |game: &Game| boss.health - game.boss.unwrap().health;
    let hatch = boss.hatch();
    game.shoot(hatch.x, hatch.y);
    assert_eq!(damage(&game), 1);
    for rows_below in [2, 3] {
        game.place(Kind::Drifter, hatch.x, hatch.y + rows_below, STILL);
        game.shoot(hatch.x, hatch.y + rows_below);
        assert_eq!(damage(&game), 1 + 3);
    }
}

#[test]
fn the_boss_takes_its_mines_with_it() {
    let (mut game, boss) = facing_the_boss();
    game.boss.as_mut().unwrap().health = 1;
    game.place(Kind::Drifter, 0, 20, STILL);
    let at = boss.hatch();
    assert!(game.shoot(at.x, at.y).contains(&Event::BossDown { at, bounty: 5000 }));
    game.wait(SECOND);
    assert_eq!((game.placed(), game.score.points, game.pickups.len()), (vec![], 5010, 1));
}

#[test]
fn a_boss_left_alone_stays_on_the_field_and_leaves_when_it_runs_out() {
    let (mut boss, mut mines) = (Boss::entering(1), Vec::new());
    for _ in 0..60 * SECOND {
        boss.advance(&mut mines, 10);
    }
    assert!(boss.is_gone());
    assert_eq!(mines.len(), 120);
    assert!(mines.iter().all(|mine| (0..WIDTH).contains(&mine.at.x)));
}
