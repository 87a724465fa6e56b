//! What a listing's text says about the screen, the pace and the keys that it was written for.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::keyword::Keyword;
use super::listing::Listing;
use super::token::{Lexeme, Name, Token, tokenise};
use super::{ZONE_WIDTH, items};

/// Programs often count from an address a little outside the screen's memory.
const NEAR_THE_SCREEN: RangeInclusive<f32> = 53_000.0..=55_295.0;
/// A Superboard program may print past its 24 columns. One that goes past this is for a teletype.
const WIDEST_ON_A_TELEVISION: usize = 32;
const NOTICE_LIMIT: usize = 10;

#[derive(Default)]
pub struct Survey {
    /// It has PEEK or POKE.
    pub uses_memory: bool,
    pub waits_for_ticks: bool,
    /// A string or a remark mentions the Esc key.
    pub mentions_escape: bool,
    pub notices: Vec<String>,
    uses_new_words: bool,
    has_screen_address: bool,
    pokes_computed_address: bool,
    widest_print: usize,
    tests_for_capitals: bool,
    tests_for_lower_case: bool,
    /// The first spelling of each variable that has more than two characters.
    spellings: HashMap<Variable, String>,
}

/// `A`, `A$`, `A()` and `A$()` are four different variables.
#[derive(PartialEq, Eq, Hash)]
struct Variable {
    name: Name,
    is_string: bool,
    is_array: bool,
}

impl Survey {
    pub fn of(listing: &Listing) -> Self {
        let mut survey = Self::default();
        for (_, text) in listing.lines() {
            for statement in tokenise(text).split(|lexeme| lexeme.token.precedes_statement()) {
                survey.note_statement(statement);
            }
        }
        survey
    }

    /// Whether at least half of the lines start as a statement does. Numbered prose, a table and
    /// a binary file all fall short of that, and a listing with some mistakes doesn't.
    pub fn looks_like_basic(listing: &Listing) -> bool {
        const SAMPLE: usize = 100;
        let count = listing.lines().take(SAMPLE).count();
        let good =
            listing.lines().take(SAMPLE).filter(|(_, text)| starts_like_a_statement(text)).count();
        // One or two lines with a typo are let through, since a syntax error will say more.
        let may_be_typo = count <= 2
            && listing.lines().any(|(_, text)| text[0].is_ascii_alphabetic() && text.is_ascii());
        count > 0 && (2 * good >= count || may_be_typo)
    }

    pub fn draws_through_memory(&self) -> bool {
        let may_draw = self.pokes_computed_address && !self.is_for_a_teletype();
        self.uses_memory && !self.uses_new_words && (self.has_screen_address || may_draw)
    }

    fn is_for_a_teletype(&self) -> bool {
        self.widest_print > WIDEST_ON_A_TELEVISION && !self.uses_new_words
    }

    pub fn grid(&self) -> (i32, i32) {
        if self.draws_through_memory() {
            (32, 32)
        } else if self.is_for_a_teletype() {
            (72, 48)
        } else {
            (24, 24)
        }
    }

    /// Letters are typed as capitals, unless the listing could only match small ones.
    pub fn wants_capitals(&self) -> bool {
        self.tests_for_capitals || !self.tests_for_lower_case
    }

    fn note_statement(&mut self, statement: &[Lexeme]) {
        let Some(first) = statement.first() else { return };
        match first.token {
            Token::Word(Keyword::Print | Keyword::Input) => {
                self.widest_print = self.widest_print.max(printed_width(statement));
            }
            Token::Word(Keyword::Poke) => {
                self.pokes_computed_address |= !has_constant_address(statement);
            }
            _ => {}
        }
        for (index, lexeme) in statement.iter().enumerate() {
            let next = statement.get(index + 1).map(|lexeme| lexeme.token);
            self.note_token(lexeme.token, first.token);
            self.note_spelling(lexeme, next == Some(Token::Sign(b'(')));
        }
    }

    /// `first` is the first token of the statement.
    fn note_token(&mut self, token: Token, first: Token) {
        match token {
            Token::Word(word) => {
                self.uses_memory |= matches!(word, Keyword::Peek | Keyword::Poke);
                self.waits_for_ticks |= word == Keyword::Tick;
                self.uses_new_words |= word.is_new();
            }
            Token::Number(value) => self.has_screen_address |= NEAR_THE_SCREEN.contains(&value),
            Token::Raw(text) if first == Token::Word(Keyword::Data) => {
                for value in items::split(text).items.iter().filter_map(items::Item::number) {
                    self.has_screen_address |= NEAR_THE_SCREEN.contains(&value);
                }
            }
            Token::Quoted(text) if first == Token::Word(Keyword::If) => {
                self.tests_for_capitals |= text.iter().any(u8::is_ascii_uppercase);
                self.tests_for_lower_case |= text.iter().any(u8::is_ascii_lowercase);
            }
            Token::Quoted(text) | Token::Raw(text) => {
                let mut words = text.split(|code| !code.is_ascii_alphabetic());
                self.mentions_escape |= words.any(|word| {
                    word.eq_ignore_ascii_case(b"ESC") || word.eq_ignore_ascii_case(b"ESCAPE")
                });
            }
            _ => {}
        }
    }

    fn note_spelling(&mut self, lexeme: &Lexeme, is_array: bool) {
        let variable = match lexeme.token {
            Token::Name(name) => Variable { name, is_string: false, is_array },
            Token::StringName(name) => Variable { name, is_string: true, is_array },
            _ => return,
        };
        if lexeme.text.iter().filter(|code| code.is_ascii_alphanumeric()).count() <= 2 {
            return;
        }
        let spelling = String::from_utf8_lossy(lexeme.text).to_uppercase().replace(' ', "");
        let first = self.spellings.entry(variable).or_insert_with(|| spelling.clone());
        if *first != spelling && self.notices.len() < NOTICE_LIMIT {
            let notice =
                format!("{first} and {spelling} are one variable: only two letters count.");
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
    }
}

fn starts_like_a_statement(line: &[u8]) -> bool {
    match tokenise(line)[0].token {
        Token::Word(_) | Token::Sign(b':') => true,
        Token::Name(_) | Token::StringName(_) => line.contains(&b'='),
        _ => false,
    }
}

fn has_constant_address(poke: &[Lexeme]) -> bool {
    let [_, address, next, ..] = poke else { return false };
    matches!(address.token, Token::Number(_)) && next.token == Token::Sign(b',')
}

/// The least number of columns that a PRINT or an INPUT needs.
fn printed_width(statement: &[Lexeme]) -> usize {
    let is_print = statement[0].token == Token::Word(Keyword::Print);
    let zone_width = usize::from(ZONE_WIDTH);
    let (mut width, mut depth) = (0, 0);
    let mut previous = Token::EndOfLine;
    for lexeme in statement {
        match (previous, lexeme.token) {
            (Token::Word(Keyword::Tab), Token::Number(column)) => {
                width = width.max(column.min(255.0) as usize);
            }
            (_, Token::Sign(b'(') | Token::Word(Keyword::Tab | Keyword::Spc)) => depth += 1,
            (_, Token::Sign(b')')) => depth -= 1,
            (_, Token::Quoted(text)) if depth == 0 => width += text.len(),
            (_, Token::Sign(b',')) if depth == 0 && is_print => {
                width += zone_width - width % zone_width;
            }
            _ => {}
        }
        previous = lexeme.token;
    }
    width
}
