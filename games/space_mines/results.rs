//! After a game: signing the top ten, and the offer of another go.

use glyphtube::{Color, Console, Key};

use super::rules::Game;
use super::rules::field::SECOND;
use super::scores::{INITIALS, Standing};
use super::title::show_over_stars;
use super::view::art::QUIET;
use super::{Choice, sounds};

const OFFER_TICKS: u32 = 30 * SECOND;

/// Lets the player type initials for the entry. The first letter replaces any that it has.
pub async fn sign(con: &Console, standing: &mut Standing) -> Choice {
    con.play(sounds::top_ten());
    let mut typed = String::new();
    loop {
        con.clear();
        standing.table.draw(con, standing.place);
        con.center(17, "TYPE YOUR INITIALS");
        let mut letters = standing.entry.initials.chars();
        for x in [9, 11, 13] {
            con.put(x, 19, Color::YELLOW.paint(letters.next().unwrap_or('_')));
        }
        con.center(22, QUIET.paint("THEN PRESS ENTER"));

        let key = con.key().await;
        standing.save(con);
        match key {
            Key::Enter => return Choice::Play,
            Key::Escape => return Choice::Back,
            Key::Backspace => {
                typed.pop();
            }
            Key::Char(letter) if letter.is_alphanumeric() && typed.chars().count() < INITIALS => {
                typed.push(capital(letter));
            }
            _ => continue,
        }
        con.play(sounds::keystroke());
        standing.sign(con, &typed);
    }
}

/// A letter such as `ß`, whose capital is two letters, stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

pub async fn offer_another(con: &Console, game: &Game, standing: &mut Standing) -> Choice {
    let draw = |con: &Console| {
        standing.resave_periodically(con);
        standing.table.draw(con, standing.place);
        con.center(17, format_args!("YOUR SCORE   {:7}", game.score.points));
        con.center(18, format_args!("LONGEST CHAIN{:7}", game.score.longest_chain));
        con.center(21, QUIET.paint("SPACE     PLAY AGAIN\nESC            TITLE"));
    };
    show_over_stars(con, OFFER_TICKS, draw).await.unwrap_or(Choice::Back)
}
