//! The OK prompt: numbered lines are stored, and others run at once.

use std::ops::RangeInclusive;

use super::editor::Editor;
use super::{Interrupted, Mail, Session};
use crate::basic::evaluate::Halt;
use crate::basic::listing::{LINE_LIMIT, Listing, split_number};
use crate::basic::machine::Pen;
use crate::basic::survey::Survey;
use crate::basic::token::{Token, tokenise};
use crate::{Color, Key};

const HISTORY_LIMIT: usize = 200;

impl Session<'_> {
    pub(super) async fn run_prompt(&mut self) {
        self.poll_mail();
        if self.mail.is_none() {
            self.greet();
        }
        self.poll_keys();
        loop {
            if let Some(Mail::Start { program, speed, has_files }) = self.mail.take() {
                self.speed = speed;
                if !has_files {
                    self.host = None;
                }
                match program {
                    Some(file) => {
                        self.save_draft();
                        self.reset(&file.name, Listing::restore(&file.text));
                        self.run_to_prompt(b"").await;
                    }
                    None => self.greet(),
                }
            } else if let Ok(line) = self.read_command().await {
                self.store_or_run(&line).await;
            }
        }
    }

    fn greet(&mut self) {
        self.say(Color::CYAN, "GLYPHTUBE BASIC");
        if self.restore_draft() {
            self.say(Color::GRAY, "YOUR LAST PROGRAM IS STILL HERE. TYPE LIST.");
        }
        self.say_ok();
    }

    fn say_ok(&mut self) {
        self.screen().new_line();
        self.say(Color::WHITE, "OK");
    }

    /// Up and Down recall earlier lines, and Tab after a line's number fetches that line.
    async fn read_command(&mut self) -> Result<Vec<u8>, Interrupted> {
        let mut editor = Editor::new(LINE_LIMIT);
        let mut recalled = self.history.len();
        loop {
            // During a paste, drawing and saving wait until the last of its keys.
            if !self.has_keys_waiting() {
                self.save_draft();
                editor.draw(self.screen(), &with_capitals(editor.text()));
            }
            let Ok(key) = self.next_key().await else {
                editor.finish(self.screen(), b"");
                return Err(Interrupted);
            };
            match key {
                Key::Enter => {
                    let line = with_capitals(editor.text());
                    editor.finish(self.screen(), &line);
                    self.screen().new_line();
                    self.remember(&line);
                    return Ok(line);
                }
                Key::Up => {
                    recalled = recalled.saturating_sub(1);
                    editor.replace(self.recall(recalled));
                }
                Key::Down => {
                    recalled = (recalled + 1).min(self.history.len());
                    editor.replace(self.recall(recalled));
                }
                // A tab in a pasted line is only a space.
                Key::Tab if !self.has_keys_waiting() => self.fetch_line(&mut editor),
                _ => editor.edit(key),
            }
        }
    }

    fn has_keys_waiting(&self) -> bool {
        !self.evaluator.machine.keyboard.typed.is_empty()
    }

    /// An earlier line. After the newest comes an empty one.
    fn recall(&self, index: usize) -> Vec<u8> {
        self.history.get(index).cloned().unwrap_or_default()
    }

    fn fetch_line(&self, editor: &mut Editor) {
        if let Ok(Some((number, []))) = split_number(editor.text())
            && let Some(text) = self.listing.line(number)
        {
            editor.replace(numbered(number, text));
        }
    }

    fn remember(&mut self, line: &[u8]) {
        if !line.is_empty() && self.history.last().is_none_or(|last| last != line) {
            self.history.push(line.to_vec());
        }
        if self.history.len() > HISTORY_LIMIT {
            self.history.remove(0);
        }
    }

    async fn store_or_run(&mut self, line: &[u8]) {
        match split_number(line) {
            Ok(Some((number, text))) => {
                self.listing.set(number, text);
                self.survey = None;
                self.draft.note_edit();
            }
            Ok(None) if line.trim_ascii().is_empty() => {}
            Ok(None) => {
                self.save_draft();
                if self.survey.is_none() {
                    self.compile(Survey::of(&self.listing));
                }
                self.evaluator.machine.reset_column();
                self.evaluator.load_command(line);
                self.run_to_prompt(line).await;
            }
            Err(reason) => self.say_error(&reason),
        }
    }

    /// Runs until there is a reason to come back to the prompt. `command` is what began it.
    async fn run_to_prompt(&mut self, command: &[u8]) {
        let halt = self.run().await;
        let line = self.evaluator.place().line;
        // What a direct command has set stays, so that COLOR and MUSIC can be tried out.
        if line.is_some() {
            self.con.music(&[]);
            self.screen().pen = Pen::PLAIN;
        }
        match halt {
            Halt::End => {}
            Halt::Break => {
                self.screen().new_line();
                match line {
                    Some(number) => self.say(Color::WHITE, &format!("BREAK IN  {number}")),
                    None => self.say(Color::WHITE, "BREAK"),
                }
            }
            Halt::Fault(fault) => self.report(&fault, command),
            Halt::List(range) => self.list(range).await,
            Halt::New => self.erase(line.is_none()),
            Halt::Load(name) => self.load(&name).await,
            Halt::Save(name) => self.save(&name).await,
        }
        self.say_ok();
    }

    /// LIST. It waits for a key after each page, so that no line scrolls away unread.
    async fn list(&mut self, range: RangeInclusive<u16>) {
        let lines: Vec<_> =
            self.listing.part(range).map(|(number, text)| numbered(number, text)).collect();
        let window = self.screen().window();
        // The rows that OK and the next command will need are kept free.
        let page_rows = (window.height - 4) as usize;
        let mut rows = 0;
        self.screen().new_line();
        for line in lines {
            let needed = (line.len() + 1) / window.width as usize + 1;
            if rows > 0 && rows + needed > page_rows {
                self.say(Color::GRAY, "MORE: PRESS A KEY");
                if self.next_key().await.is_err() {
                    return;
                }
                rows = 0;
            }
            rows += needed;
            let screen = self.screen();
            screen.print(b' ');
            screen.print_all(&line);
            screen.new_line();
        }
    }

    pub(super) fn say_error(&mut self, reason: &str) {
        self.say(Color::ORANGE, &format!("?{reason}"));
    }
}

fn numbered(number: u16, text: &[u8]) -> Vec<u8> {
    [format!("{number} ").as_bytes(), text].concat()
}

/// Changes a line to capitals. Strings, remarks and DATA keep the case that they were typed in.
fn with_capitals(line: &[u8]) -> Vec<u8> {
    let mut folded = line.to_vec();
    for lexeme in tokenise(line) {
        if !matches!(lexeme.token, Token::Quoted(_) | Token::Raw(_)) {
            folded[lexeme.column..][..lexeme.text.len()].make_ascii_uppercase();
        }
    }
    folded
}
