//! SAVE, LOAD and pasting. A program that has been typed in and not saved is a *draft*, which is
//! kept among the game's saves.

use super::{File, Interrupted, Mail, Request, Session};
use crate::basic::listing::Listing;
use crate::{Color, Key};

const DRAFT: &str = "basic-draft";
/// The draft that the last one displaced. A bare LOAD brings it back.
const EARLIER_DRAFT: &str = "basic-earlier-draft";
/// With its prefix, a name must fit the runtime's limit for a save's name.
const NAME_BYTES: usize = 48;

/// How the current listing relates to the saved draft.
#[derive(Default)]
pub struct Draft {
    /// The saved draft is a version of this listing, and not of some other.
    is_ours: bool,
    /// The listing has been edited since the draft was saved.
    has_new_edits: bool,
}

impl Draft {
    pub fn note_edit(&mut self) {
        self.has_new_edits = true;
    }
}

pub fn save_name(kind: &str, name: &str) -> String {
    let name = name.to_lowercase();
    let name = name.strip_suffix(".bas").unwrap_or(&name);
    format!("basic-{kind}-{}", &name[..name.floor_char_boundary(NAME_BYTES)])
}

impl Session<'_> {
    fn file(&self) -> File {
        File { name: self.name.clone(), text: self.listing.to_string() }
    }

    pub(super) fn save_draft(&mut self) {
        if !self.draft.has_new_edits {
            return;
        }
        if !self.draft.is_ours {
            self.set_draft_aside();
        }
        self.con.save(DRAFT, &self.file());
        self.draft = Draft { is_ours: true, has_new_edits: false };
    }

    fn set_draft_aside(&self) {
        if let Some(draft) = self.con.load::<File>(DRAFT) {
            self.con.save(EARLIER_DRAFT, &draft);
            self.con.forget(DRAFT);
        }
    }

    /// Makes the saved draft the current listing. Returns whether there was one.
    pub(super) fn restore_draft(&mut self) -> bool {
        let Some(draft) = self.con.load::<File>(DRAFT) else { return false };
        self.replace_listing(&draft.name, Listing::restore(&draft.text));
        self.draft.is_ours = true;
        !self.listing.is_empty()
    }

    /// NEW. It sets the draft aside only if it was typed, and not if a program ran it.
    pub(super) fn erase(&mut self, is_typed: bool) {
        if is_typed && self.draft.is_ours {
            self.set_draft_aside();
        }
        self.replace_listing("", Listing::default());
    }

    pub(super) async fn load(&mut self, name: &str) {
        if name.is_empty() {
            return self.load_earlier_draft();
        }
        if let Ok(Mail::Loaded(file)) = self.ask(Request::Load(name.to_owned())).await {
            self.replace_listing(&file.name, Listing::restore(&file.text));
            for notice in self.listing.notices() {
                self.say(Color::YELLOW, &notice.to_uppercase());
            }
        }
    }

    fn load_earlier_draft(&mut self) {
        let Some(draft) = self.con.load::<File>(EARLIER_DRAFT) else {
            return self.say_error("GIVE A NAME, AS IN LOAD \"GAME\"");
        };
        self.replace_listing(&draft.name, Listing::restore(&draft.text));
        self.draft.note_edit();
        self.say(Color::GRAY, "YOUR EARLIER PROGRAM IS BACK.");
    }

    pub(super) async fn save(&mut self, name: &str) {
        let name = if name.is_empty() { self.name.clone() } else { name.to_owned() };
        if name.is_empty() {
            return self.say_error("GIVE A NAME, AS IN SAVE \"GAME\"");
        }
        if self.listing.is_empty() {
            return self.say_error("THERE IS NO PROGRAM TO SAVE");
        }
        let file = File { name: name.clone(), ..self.file() };
        if let Ok(Mail::Saved(sentence)) = self.ask(Request::Save(file)).await {
            self.name = name;
            if self.draft.is_ours {
                self.con.forget(DRAFT);
            }
            self.draft = Draft::default();
            self.say(Color::GRAY, &sentence);
        }
    }

    pub(super) fn type_in(&mut self, text: &str) {
        for ch in text.replace("\r\n", "\n").chars() {
            self.evaluator.machine.keyboard.typed.push(Key::from(ch));
        }
    }

    /// Asks the host, and waits for its answer. A failure has already been shown when this returns,
    /// and a paste has already been typed.
    pub(super) async fn ask(&mut self, request: Request) -> Result<Mail, Interrupted> {
        let Some(host) = &self.host else { return Ok(self.answer_from_saves(request)) };
        host.ask(request);
        self.mail = None;
        loop {
            self.tick().await?;
            if let Some(mail) = self.mail.take() {
                return Ok(mail);
            }
        }
    }

    /// Stands in for a host where there are no files, as in a browser.
    fn answer_from_saves(&mut self, request: Request) -> Mail {
        match request {
            Request::Load(name) => match self.con.load(&save_name("file", &name)) {
                Some(file) => Mail::Loaded(file),
                None => {
                    let reason = format!("NOTHING HAS BEEN SAVED AS {name}");
                    self.say_error(&reason);
                    Mail::Failed(reason)
                }
            },
            Request::Save(file) => {
                let place = save_name("file", &file.name);
                if let Some(earlier) = self.con.load::<File>(&place) {
                    self.con.save(EARLIER_DRAFT, &earlier);
                }
                self.con.save(&place, &file);
                Mail::Saved(format!("SAVED {}", file.name))
            }
            Request::Paste => Mail::Pasted(String::new()),
        }
    }
}
