//! The machine on a `Console`: ticks, keys, breaking in, and serving the evaluator.

mod editor;
mod files;
mod mail;
mod prompt;
mod running;

pub use mail::{File, Host, Mail, Request};

use super::characters;
use super::evaluate::{Evaluator, Halt};
use super::listing::Listing;
use super::machine::{Machine, Pen, Screen};
use super::pace::{Pace, Speed};
use super::survey::Survey;
use crate::{Color, Console, Key, Sound};

/// How long Esc must be held to break into a game that uses that key itself. It is longer than a
/// slow game takes to look at its keys.
const LONG_PRESS_TICKS: u64 = 90;

/// Runs a listing, with no prompt, until it ends or the player breaks in. BEST keeps a score for
/// each `name`. The listing says which [`grid`](Listing::grid) suits it.
pub async fn play(con: &Console, name: &str, listing: Listing) {
    let mut session = Session::new(con, None);
    session.refuses_empty_replies = true;
    session.reset(name, listing);
    if let Halt::Fault(fault) = session.run().await {
        session.report(&fault, b"");
    }
    con.music(&[]);
    session.show();
}

/// Runs the OK prompt, and never returns. With no host, SAVE and LOAD use the game's saves.
pub async fn prompt(con: &Console, host: Option<Host>) {
    Session::new(con, host).run_prompt().await;
}

/// Esc, Ctrl+C or a new program has cut short whatever was going on.
struct Interrupted;

struct Session<'a> {
    con: &'a Console,
    host: Option<Host>,
    /// What has come from the host and has not been dealt with.
    mail: Option<Mail>,
    evaluator: Evaluator,
    speed: Speed,
    name: String,
    listing: Listing,
    /// The survey of the compiled listing. It is `None` once an edit has outdated that.
    survey: Option<Survey>,
    draft: files::Draft,
    history: Vec<Vec<u8>>,
    /// Until this tick, Esc and its repeats belong to the game.
    game_has_escape_until: u64,
    /// An empty reply to INPUT stops the program, which is no use without a prompt to stop at.
    refuses_empty_replies: bool,
}

impl<'a> Session<'a> {
    fn new(con: &'a Console, host: Option<Host>) -> Self {
        Self {
            con,
            host,
            mail: None,
            evaluator: new_evaluator(con, &Survey::default()),
            speed: Speed::Auto,
            name: String::new(),
            listing: Listing::default(),
            survey: None,
            draft: files::Draft::default(),
            history: Vec::new(),
            game_has_escape_until: 0,
            refuses_empty_replies: false,
        }
    }

    /// Gives a listing a fresh machine, and makes ready to run it.
    fn reset(&mut self, name: &str, listing: Listing) {
        let survey = Survey::of(&listing);
        self.evaluator = new_evaluator(self.con, &survey);
        self.replace_listing(name, listing);
        self.compile(survey);
    }

    fn replace_listing(&mut self, name: &str, listing: Listing) {
        self.name = name.to_owned();
        self.listing = listing;
        self.survey = None;
        self.draft = files::Draft::default();
    }

    fn compile(&mut self, survey: Survey) {
        let machine = &mut self.evaluator.machine;
        machine.pace = Pace::new(self.speed, &survey);
        machine.has_bell = !survey.draws_through_memory();
        machine.keyboard.shift_lock = survey.wants_capitals() || survey.uses_memory;
        self.evaluator.load(&self.listing);
        self.survey = Some(survey);
    }

    fn screen(&mut self) -> &mut Screen {
        &mut self.evaluator.machine.screen
    }

    fn show(&mut self) {
        let machine = &mut self.evaluator.machine;
        machine.screen.show(self.con);
        if std::mem::take(&mut machine.has_rung) {
            self.con.play(Sound::tone(880.0, 6));
        }
    }

    /// Shows the screen, waits for the next tick, and takes in its keys and mail.
    async fn tick(&mut self) -> Result<(), Interrupted> {
        self.show();
        self.con.tick().await;
        self.evaluator.machine.pace.begin_tick();
        self.poll_keys();
        self.poll_mail();
        if self.is_breaking_in() || matches!(self.mail, Some(Mail::Start { .. })) {
            self.evaluator.machine.keyboard.typed.clear();
            return Err(Interrupted);
        }
        Ok(())
    }

    fn poll_keys(&mut self) {
        self.evaluator.machine.keyboard.poll(self.con);
        if self.con.pressed(Key::Escape) {
            let delay = if self.game_wants_escape() { LONG_PRESS_TICKS } else { 0 };
            self.game_has_escape_until = self.con.ticks() + delay;
        }
    }

    fn poll_mail(&mut self) {
        let Some(mail) = Mail::take(self.con) else { return };
        // In a replay the answer comes from the recording. The request is withdrawn, so that the
        // host doesn't carry it out when the player takes over.
        if let Some(host) = &self.host {
            host.take_request();
        }
        match &mail {
            Mail::Failed(reason) => self.say_error(reason),
            Mail::Pasted(text) => self.type_in(text),
            _ => {}
        }
        self.mail = Some(mail);
    }

    /// A game that has turned off the break key and mentions Esc gets that key, unless it is held.
    fn game_wants_escape(&self) -> bool {
        self.evaluator.machine.is_break_disabled()
            && self.survey.as_ref().is_some_and(|survey| survey.mentions_escape)
    }

    fn is_breaking_in(&self) -> bool {
        let typed = self.con.typed();
        let escape_breaks_in = self.con.ticks() >= self.game_has_escape_until;
        typed.contains(&Key::Ctrl('c')) || (typed.contains(&Key::Escape) && escape_breaks_in)
    }

    /// Writes one of BASIC's own messages on a line, wrapping whole words.
    fn say(&mut self, ink: Color, text: &str) {
        let screen = self.screen();
        let program_pen = std::mem::replace(&mut screen.pen, Pen { ink, ..Pen::PLAIN });
        for word in characters::encode(text).split_inclusive(|&code| code == b' ') {
            let end = screen.cursor_column() + word.len() as i32;
            if screen.cursor_column() > 0 && end >= screen.window().width {
                screen.new_line();
            }
            screen.print_all(word);
        }
        screen.new_line();
        screen.pen = program_pen;
        self.evaluator.machine.reset_column();
    }
}

fn new_evaluator(con: &Console, survey: &Survey) -> Evaluator {
    let (cols, rows) = (con.area().width, con.area().height);
    let screen = if survey.draws_through_memory() || (cols, rows) == (32, 32) {
        Screen::of_memory(cols, rows)
    } else {
        Screen::of_text(cols, rows)
    };
    let seed = con.random(0..=i32::MAX) as u64;
    Evaluator::new(Machine::new(screen, Pace::new(Speed::Auto, survey)), seed)
}
