//! Running a program, and doing what it asks of the console.

use super::editor::Editor;
use super::{Interrupted, Request, Session};
use crate::basic::STRING_LIMIT;
use crate::basic::evaluate::{Event, Halt, Pause};
use crate::basic::fault::Fault;
use crate::basic::slots::Num;
use crate::{Color, Key};

/// The work of serving one pause, for `Pace::spend_work`.
const SERVICE_WORK: usize = 2000;

impl Session<'_> {
    pub(super) async fn run(&mut self) -> Halt {
        loop {
            match self.evaluator.run() {
                Event::Halt(halt) => return halt,
                Event::Pause(pause) => {
                    if let Err(halt) = self.serve(pause).await {
                        return halt;
                    }
                }
            }
        }
    }

    async fn serve(&mut self, pause: Pause) -> Result<(), Halt> {
        self.evaluator.machine.pace.spend_work(SERVICE_WORK);
        match pause {
            Pause::OutOfTime | Pause::NeedsKey => self.wait(1).await?,
            Pause::Ticks(count) => self.wait(count).await?,
            Pause::NeedsLine => self.input().await?,
            Pause::Get(to) => {
                self.evaluator.slots[to] = self.evaluator.machine.keyboard.take_last()
            }
            Pause::Best(score) => self.keep_best(score),
            Pause::Sound(sound) => self.con.play(sound),
            Pause::Music(voices) => {
                self.con.music(&voices.iter().map(String::as_str).collect::<Vec<_>>());
            }
        }
        Ok(())
    }

    async fn wait(&mut self, ticks: u32) -> Result<(), Halt> {
        for _ in 0..ticks {
            if self.tick().await.is_err() {
                self.evaluator.suspend();
                return Err(Halt::Break);
            }
        }
        Ok(())
    }

    async fn input(&mut self) -> Result<(), Halt> {
        let Ok(reply) = self.read_reply().await else {
            self.evaluator.suspend_at_input();
            return Err(Halt::Break);
        };
        self.evaluator.machine.end_line_on_screen();
        if self.evaluator.answer(&reply) {
            return Ok(());
        }
        self.say(Color::GRAY, "NO REPLY, SO THE PROGRAM HAS STOPPED. CONT GOES ON.");
        Err(Halt::End)
    }

    async fn read_reply(&mut self) -> Result<Vec<u8>, Interrupted> {
        let mut editor = Editor::new(STRING_LIMIT);
        loop {
            let mut reply = editor.text().to_vec();
            if self.evaluator.machine.keyboard.shift_lock {
                reply.make_ascii_uppercase();
            }
            editor.draw(self.screen(), &reply);
            match self.next_key().await {
                Ok(Key::Enter) if reply.is_empty() && self.refuses_empty_replies => {}
                Ok(Key::Enter) => {
                    editor.finish(self.screen(), &reply);
                    return Ok(reply);
                }
                Ok(key) => editor.edit(key),
                Err(Interrupted) => {
                    editor.finish(self.screen(), &reply);
                    return Err(Interrupted);
                }
            }
        }
    }

    /// Waits for a keystroke. Ctrl+V types whatever is on the clipboard.
    pub(super) async fn next_key(&mut self) -> Result<Key, Interrupted> {
        loop {
            match self.evaluator.machine.keyboard.typed.take() {
                Some(Key::Ctrl('v')) => {
                    self.ask(Request::Paste).await?;
                }
                Some(key) => return Ok(key),
                None => {
                    self.con.request_text();
                    self.tick().await?;
                }
            }
        }
    }

    fn keep_best(&mut self, score: Num) {
        let name = super::files::save_name("best", &self.name);
        let saved: Option<f32> = self.con.load(&name);
        match saved {
            Some(best) if best >= self.evaluator.slots[score] => self.evaluator.slots[score] = best,
            _ => self.con.save(&name, &self.evaluator.slots[score]),
        }
    }

    /// `command` is the last direct command.
    pub(super) fn report(&mut self, fault: &Fault, command: &[u8]) {
        let report = self.evaluator.report(fault, &self.listing, command);
        self.screen().new_line();
        self.say(Color::ORANGE, &report.heading);
        self.say(Color::WHITE, &report.reason.to_uppercase());
        self.say(Color::CYAN, &report.excerpt);
    }
}

#[test]
fn a_phone_shows_its_keyboard_at_the_prompt_and_for_input_but_not_in_play() {
    let mut game = crate::Runner::new(1, async |con| super::prompt(con, None).await);
    for (line, wants_text) in [("1 INPUT A:TICK 99", true), ("RUN", true), ("5", false)] {
        game.type_line(line);
        assert_eq!(game.wants_text(), wants_text, "after {line}");
    }
}
