//! Colony: govern a mining moon for ten years, in the PRINT and INPUT manner.

mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use glyphtube::{Color, Console, Key, Sound};

use rules::{Colony, Ending, Event, FULL_CREW, Luck};

const BEST: &str = "colony-best";

pub async fn play(con: &Console) {
    loop {
        let mut colony = Colony::new();
        view::briefing(con, &colony, con.load(BEST));
        wait_for_space(con, "SPACE STARTS").await;
        let (ending, is_best) = loop {
            govern_year(con, &mut colony).await;
            // Saved before the last report is read, in case the window closes on it.
            let is_best = save_if_best(con, &colony);
            wait_for_space(con, "SPACE GOES ON").await;
            if let Some(ending) = colony.ending() {
                break (ending, is_best);
            }
        };

        let tune = if ending == Ending::Won { "G C5 E5 G5:2 E5 G5:4" } else { "E:2 D:2 C:2 B3:5" };
        con.play(Sound::tune(tune));
        view::ending(con, &colony, ending, is_best);
        wait_for_space(con, "SPACE PLAYS AGAIN").await;
    }
}

async fn govern_year(con: &Console, colony: &mut Colony) {
    let people = colony.people;
    let food_bill = format!("FOOD FOR ALL COSTS ${}", people * colony.prices.food);

    let tons = ask(con, colony, &food_bill, "SELL ORE", colony.ore_range()).await;
    colony.sell_ore(tons);

    let hint = format!("{food_bill}\nYOU CAN CREW {} MINES.\n-1 SELLS ONE.", people / FULL_CREW);
    let mines = ask(con, colony, &hint, "BUY MINES", colony.mine_range()).await;
    colony.buy_mines(mines);

    let hint = format!("{people} CRATES ARE ENOUGH.\n{} ARE A FEAST.", 2 * people);
    let crates = ask(con, colony, &hint, "BUY FOOD", colony.food_range()).await;
    let report = colony.pass_year(crates, Luck::roll(|range| con.random(range)));

    con.play(Sound::tune(match report.event {
        Event::Quiet => "G",
        Event::RichSeam | Event::Settlers | Event::Circus | Event::Boom => "C5 E5 G5:2",
        Event::CaveIn | Event::Pirates | Event::Fever | Event::Glut | Event::Blight => "Eb3:2 C3:3",
    }));
    view::report(con, colony, report);
}

/// Returns whether it is a new best. Only a colony that has lasted its ten years counts.
fn save_if_best(con: &Console, colony: &Colony) -> bool {
    if !matches!(colony.ending(), Some(Ending::Won | Ending::FellShort)) {
        return false;
    }
    if let Some(best) = con.load::<i32>(BEST)
        && best >= colony.worth()
    {
        return false;
    }
    con.save(BEST, &colony.worth());
    true
}

async fn ask(
    con: &Console,
    colony: &Colony,
    hint: &str,
    action: &str,
    range: RangeInclusive<i32>,
) -> i32 {
    view::ledger(con, colony);
    con.println(Color::CYAN.paint(hint));
    con.locate(0, 21);
    let answer =
        con.number(format!("{action} {} TO {}? ", range.start(), range.end()), range).await;
    con.play(Sound::tone(880.0, 2).volume(0.4));
    answer
}

/// Enter will do as well, since the player's finger is on it.
async fn wait_for_space(con: &Console, hint: &str) {
    con.put(0, 23, Color::GRAY.paint(hint));
    while !matches!(con.key().await, Key::Space | Key::Enter) {}
}
