//! Tanks: a duel among walls, for two players or against the computer.

mod arena;
mod art;
mod battle;
mod computer;
mod motion;
mod scene;
mod sparks;
#[cfg(test)]
mod tests;
mod view;

use glyphtube::{Console, Key, Sound, allow_pause, glyph};

use arena::Arena;
use battle::{Battle, Orders};
use computer::{Computer, RANKS, Rank};
use scene::Scene;
use view::Score;

const POINTS_TO_WIN: u32 = 5;
const READY_TICKS: u32 = 75;
const EXPLOSION_TICKS: u32 = 70;

struct Controls {
    forward: Key,
    back: Key,
    left: Key,
    right: Key,
    fire: Key,
}

const WASD: Controls = Controls {
    forward: Key::Char('w'),
    back: Key::Char('s'),
    left: Key::Char('a'),
    right: Key::Char('d'),
    fire: Key::Space,
};
const ARROWS: Controls = Controls {
    forward: Key::Up,
    back: Key::Down,
    left: Key::Left,
    right: Key::Right,
    fire: Key::Enter,
};

pub async fn play(con: &Console) {
    let _glyphs = art::Glyphs::define(con);
    loop {
        let label = |rank: Rank| {
            let cup = if con.load(&rank.save_name()) == Some(true) { glyph::GOBLET } else { ' ' };
            format!("FIGHT THE {:<6}{cup}", rank.name)
        };
        let mut items = RANKS.map(label).to_vec();
        items.push("TWO PLAYERS".into());
        view::title(con);
        con.locate(1, 17);
        let choice = con.menu(&items).await;
        // The last item is past the ranks, so two players have no computer opponent.
        let opponent = RANKS.get(choice).copied();
        let winner = duel(con, opponent).await;
        announce(con, opponent, winner).await;
    }
}

async fn announce(con: &Console, opponent: Option<Rank>, winner: usize) {
    const FANFARE: &str = "C E G C5:2 G C5:4";
    let (verdict, tune) = match (opponent, winner) {
        (None, 0) => ("PLAYER ONE WINS!", FANFARE),
        (None, _) => ("PLAYER TWO WINS!", FANFARE),
        (Some(_), 0) => ("YOU WIN!", FANFARE),
        (Some(_), _) => ("YOU LOSE", "G3:2 E3:2 C3:5"),
    };
    con.play(Sound::tune(tune));
    view::banner(con, &[verdict, "", "SPACE: NEW GAME"]);
    while con.key().await != Key::Space {}
}

/// Fights rounds, each in the next arena, and returns the side that wins.
async fn duel(con: &Console, opponent: Option<Rank>) -> usize {
    let names = match opponent {
        Some(rank) => ["YOU", rank.name],
        None => ["ONE", "TWO"],
    };
    let mut score = Score { names, points: [0, 0] };
    let mut arena = con.random(0..Arena::COUNT as i32) as usize;
    loop {
        let mut battle = Battle::new(Arena::new(arena));
        let mut scene = Scene::new(&battle);
        fight(con, &mut battle, &mut scene, &score, opponent).await;
        if let Some(side) = battle.winner() {
            score.points[side] += 1;
        }
        // Saved before the explosion, in case the window closes on it.
        award_cup(con, opponent, &score);
        explode(con, &battle, &mut scene, &score).await;
        if let Some(side) = score.points.iter().position(|&points| points == POINTS_TO_WIN) {
            return side;
        }
        arena += 1;
    }
}

fn award_cup(con: &Console, opponent: Option<Rank>, score: &Score) {
    if let Some(rank) = opponent
        && score.points[0] == POINTS_TO_WIN
    {
        con.save(&rank.save_name(), &true);
    }
}

async fn fight(
    con: &Console,
    battle: &mut Battle,
    scene: &mut Scene,
    score: &Score,
    opponent: Option<Rank>,
) {
    con.play(Sound::tune("C:1 R:3 C:1 R:3 C5:2").volume(0.5));
    for _ in 0..READY_TICKS {
        view::battle(con, battle, scene, score);
        view::banner(con, &[battle.arena.name, "GET READY"]);
        tick_or_pause(con).await;
    }
    let mut computer = opponent.map(|rank| Computer::new(rank, 1));
    while !battle.is_over() {
        let orders = match &mut computer {
            Some(computer) => {
                [read_keys(con, &[WASD, ARROWS]), computer.orders(battle, |n| con.random(0..n))]
            }
            None => [read_keys(con, &[WASD]), read_keys(con, &[ARROWS])],
        };
        for noise in battle.tick(orders) {
            con.play(view::sound(noise));
        }
        scene.follow(battle, orders);
        view::battle(con, battle, scene, score);
        tick_or_pause(con).await;
    }
}

async fn explode(con: &Console, battle: &Battle, scene: &mut Scene, score: &Score) {
    con.play(Sound::noise(700.0, 50));
    con.shake(4.0);
    for tick in 0..EXPLOSION_TICKS {
        scene.burn(battle, tick);
        view::battle(con, battle, scene, score);
        tick_or_pause(con).await;
    }
}

fn read_keys(con: &Console, sets: &[Controls]) -> Orders {
    let left = sets.iter().any(|keys| con.held(keys.left));
    let right = sets.iter().any(|keys| con.held(keys.right));
    let forward = sets.iter().any(|keys| con.held(keys.forward));
    let back = sets.iter().any(|keys| con.held(keys.back));
    Orders {
        turn: i32::from(right) - i32::from(left),
        drive: i32::from(forward) - i32::from(back),
        fire: sets.iter().any(|keys| con.held(keys.fire)),
    }
}

async fn tick_or_pause(con: &Console) {
    con.tick().await;
    allow_pause(con, &[], || view::paused(con)).await;
}
