//! The colony's screens. Each leaves the cursor where the next prompt goes.

use glyphtube::{Color, Console, glyph};

use super::rules::{
    Colony, Ending, Event, FULL_CREW, MIN_CREW, REVOLT_MORALE, Report, TARGET, USUAL_PRICES, YEARS,
};

const WIDTH: usize = 24;
const ORE_PRICE_AT_TOP: i32 = 16;

pub fn briefing(con: &Console, colony: &Colony, best: Option<i32>) {
    heading(con, "COLONY");
    skyline(con, colony);
    con.println(format!(
        "YOU GOVERN A MINING MOON FOR {YEARS} YEARS. LEAVE IT WORTH ${TARGET} TO WIN.\n\n\
         SELL ORE WHEN IT'S DEAR. BUY MINES WHEN CHEAP.\n\n\
         A MINE WANTS {FULL_CREW} PEOPLE. WITH UNDER {MIN_CREW} IT FLOODS.\n\n\
         THE WELL FED DIG HARDER AND SEND FOR FRIENDS. THE HUNGRY REVOLT.\n"
    ));
    if let Some(best) = best {
        con.println(format!("YOUR BEST IS ${best}."));
    }
}

pub fn ledger(con: &Console, colony: &Colony) {
    let Colony { cash, ore, mines, people, prices, .. } = colony;
    heading(con, &format!("YEAR {} OF {YEARS}", colony.year()));
    con.println(format!("CASH   ${cash}"));
    con.println(format!("WORTH  ${} OF ${TARGET}", colony.worth()));
    con.println(format!("PEOPLE {people}, {}\n", mood(colony.morale)));
    con.println(Color::GRAY.paint("       HAVE  PRICE USUAL"));
    for (name, have, price, usual) in [
        ("ORE", ore, prices.ore, USUAL_PRICES.ore),
        ("MINES", mines, prices.mine, USUAL_PRICES.mine),
        ("FOOD", &0, prices.food, USUAL_PRICES.food),
    ] {
        con.println(format!("{name:<6}{have:>5}{:>7}{:>6}", dollars(price), dollars(usual)));
    }
    con.println(Color::GRAY.paint("\nORE PRICE BY YEAR"));
    let ore_prices = colony.history.iter().map(|record| record.ore_price);
    chart(con, 11, 4, ore_prices, ORE_PRICE_AT_TOP);
    con.locate(0, 17);
}

pub fn report(con: &Console, colony: &Colony, report: Report) {
    heading(con, &format!("YEAR {}: NEWS", colony.year() - 1));
    skyline(con, colony);
    con.println(format!("THE MINES GAVE {} TONS.\n", report.mined));
    con.println(format!("THE MOOD IS {}.\n", mood(colony.morale)));
    match report.newcomers {
        0 => {}
        gone @ ..0 => con.println(format!("{} LEFT FOR HOME.\n", -gone)),
        come => con.println(format!("{come} CAME TO FIND WORK.\n")),
    }
    con.println(Color::YELLOW.paint(news(report.event)));
}

pub fn ending(con: &Console, colony: &Colony, ending: Ending, is_best: bool) {
    let (title, story) = match ending {
        Ending::Revolt => {
            ("REVOLT!", "THE HUNGRY MINERS PUT YOU ON THE NEXT ORE BARGE, IN THE HOLD.")
        }
        Ending::Flooded => {
            ("FLOODED!", "TOO MANY MINES, AND TOO FEW HANDS AT THE PUMPS. THE MOON IS ABANDONED.")
        }
        Ending::FellShort => {
            ("RECALLED", "THE COMPANY THANKS YOU FOR YOUR EFFORTS, AND SENDS A NEW GOVERNOR.")
        }
        Ending::Won => {
            ("YOU WIN!", "THE COLONY BUYS ITS OWN CHARTER, AND NAMES THE MOON AFTER YOU.")
        }
    };
    heading(con, title);
    con.println(format!("{story}\n"));
    con.println(Color::GRAY.paint("WORTH BY YEAR"));
    let worths = colony.history[1..].iter().map(|record| record.worth);
    let highest = worths.clone().max().unwrap_or(0);
    chart(con, 8, 9, worths, highest.max(TARGET));
    con.locate(0, 19);
    con.println(format!("WORTH ${} OF ${TARGET}", colony.worth()));
    if is_best {
        con.println(Color::YELLOW.paint("YOUR BEST YET!"));
    }
}

fn heading(con: &Console, title: &str) {
    con.clear();
    con.inverse(true);
    con.println(format!("{title:<14}ESC LEAVES\n"));
    con.inverse(false);
}

/// The town grows from the left, and the mines from the right.
fn skyline(con: &Console, colony: &Colony) {
    let up_to_half_a_row = |count: i32| (count as usize).min(WIDTH / 2);
    let town = [glyph::LARGE_HOUSE, glyph::MAN, glyph::SMALL_HOUSE, glyph::MAN_WAVING];
    let town: String = town.iter().cycle().take(up_to_half_a_row(1 + colony.people / 15)).collect();
    let mines = glyph::TURRETS_RIGHT[0].to_string().repeat(up_to_half_a_row(colony.mines));
    con.println(Color::CYAN.paint(format!("{town:<12}{mines:>12}")));
    con.println(Color::ORANGE.paint(glyph::SHADE_UP.to_string().repeat(WIDTH)));
    con.println("");
}

/// A bar for each year, `rows` high at the value `full`.
fn chart(con: &Console, top: i32, rows: i32, values: impl Iterator<Item = i32>, full: i32) {
    for (x, value) in (2..).step_by(2).zip(values) {
        let eighths = value * rows * 8 / full;
        for row in 0..rows {
            let lit = (eighths - 8 * row).min(8);
            if lit > 0 {
                con.put(x, top + rows - 1 - row, Color::GREEN.paint(glyph::BARS[lit as usize - 1]));
            }
        }
    }
    con.put(2, top + rows, Color::GRAY.paint("1 2 3 4 5 6 7 8 9 10"));
}

fn dollars(amount: i32) -> String {
    format!("${amount}")
}

fn mood(morale: i32) -> &'static str {
    match morale {
        ..REVOLT_MORALE => "MUTINOUS",
        REVOLT_MORALE..35 => "ANGRY",
        35..48 => "GRUMBLING",
        48..58 => "CALM",
        58..70 => "CHEERFUL",
        70..82 => "HAPPY",
        _ => "JUBILANT",
    }
}

fn news(event: Event) -> &'static str {
    match event {
        Event::Quiet => "A QUIET YEAR. THE CANTEEN CAT HAS KITTENS.",
        Event::RichSeam => "A RICH SEAM! THE YIELD WAS UP BY A THIRD.",
        Event::CaveIn => "A CAVE-IN! ALL GOT OUT, BUT A QUARTER OF THE YIELD WAS BURIED.",
        Event::Pirates => "PIRATES! THEY TOOK HALF OF ANY ORE LEFT UNSOLD.",
        Event::Fever => "DUST FEVER! ONE IN EIGHT IS SHIPPED HOME.",
        Event::Settlers => "A LOST SHIP LANDS, AND ITS 12 SETTLERS STAY.",
        Event::Circus => "A LOW-GRAVITY CIRCUS CALLS. SPIRITS SOAR.",
        Event::Boom => "EARTH BUILDS A FLEET. THE PRICE OF ORE LEAPS!",
        Event::Glut => "A RIVAL MOON DUMPS ITS ORE. THE PRICE SLUMPS.",
        Event::Blight => "BLIGHT ON THE FARM SHIPS. FOOD IS DEAR.",
    }
}
