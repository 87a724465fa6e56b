//! A place in a line's tokens, and what to say when the next one is wrong.

use std::ops::Range;

use super::Result;
use crate::basic::characters;
use crate::basic::fault::{Code, Fault};
use crate::basic::keyword::Keyword;
use crate::basic::token::{Lexeme, Token, tokenise};

/// How far to look on each side of a keyword for the rest of a name. A line may be all letters.
const NAME_REACH: usize = 32;

pub struct Reader<'a> {
    line: &'a [u8],
    lexemes: Vec<Lexeme<'a>>,
    index: usize,
    /// The sum of `bytes_saved` over the tokens that have not been passed.
    saved_ahead: usize,
}

impl<'a> Reader<'a> {
    pub fn new(line: &'a [u8]) -> Self {
        let lexemes = tokenise(line);
        let saved_ahead = lexemes.iter().map(bytes_saved).sum();
        Self { line, lexemes, index: 0, saved_ahead }
    }

    pub fn peek(&self) -> Token<'a> {
        self.lexemes[self.index].token
    }

    pub fn column(&self) -> usize {
        self.lexemes[self.index].column
    }

    /// Returns the text of the token that is passed. The end of the line is never passed.
    pub fn advance(&mut self) -> &'a [u8] {
        let passed = self.lexemes[self.index];
        self.index = (self.index + 1).min(self.lexemes.len() - 1);
        self.saved_ahead -= bytes_saved(&passed);
        passed.text
    }

    pub fn take(&mut self, token: Token) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn take_sign(&mut self, sign: u8) -> bool {
        self.take(Token::Sign(sign))
    }

    pub fn take_word(&mut self, word: Keyword) -> bool {
        self.take(Token::Word(word))
    }

    pub fn expect_sign(&mut self, sign: u8) -> Result {
        if self.take_sign(sign) {
            return Ok(());
        }
        Err(self.expected(&format!("\"{}\"", char::from(sign))))
    }

    pub fn expect_word(&mut self, word: Keyword) -> Result {
        if self.take_word(word) { Ok(()) } else { Err(self.expected(&word.spelling())) }
    }

    pub fn is_at_end(&self) -> bool {
        self.peek().ends_statement()
    }

    pub fn expect_end(&self) -> Result {
        if self.is_at_end() { Ok(()) } else { Err(self.expected("the end of the statement")) }
    }

    pub fn skip_statement(&mut self) {
        while !self.is_at_end() {
            self.advance();
        }
    }

    /// The bytes that the real machine stored for the rest of the line.
    pub fn stored_size_of_rest(&self) -> usize {
        self.line.len() - self.column() - self.saved_ahead
    }

    /// The syntax error for finding something else here.
    pub fn expected(&self, wanted: &str) -> Fault {
        if let Some((name, word)) = self.name_with_keyword() {
            let word = word.spelling();
            return Fault::new(
                Code::Syntax,
                format!("{name} contains {word}, so it can't be a name"),
            );
        }
        let found = match self.peek() {
            Token::EndOfLine => "the end of the line".to_owned(),
            _ => format!("{:.20}", characters::decode(self.lexemes[self.index].text)),
        };
        Fault::new(Code::Syntax, format!("expected {wanted}, but found {found}"))
    }

    /// The commonest surprise in this BASIC is a name, such as SCORE or TOTAL, with a reserved word
    /// inside. The compiler stops on that word or just after it.
    fn name_with_keyword(&self) -> Option<(String, Keyword)> {
        for lexeme in self.lexemes[..=self.index].iter().rev().take(2) {
            let Token::Word(word) = lexeme.token else { continue };
            let name = self.letters_around(lexeme.column);
            let is_inside = name.len() > lexeme.text.len();
            // With several reserved words, it is more likely a statement typed without spaces.
            let is_alone = self.count_keywords(&name) == 1;
            let is_assigned = self.line[name.end..].trim_ascii_start().starts_with(b"=");
            if is_inside && (is_alone || is_assigned) {
                return Some((characters::decode(&self.line[name]).to_uppercase(), word));
            }
        }
        None
    }

    /// The columns of the unbroken run of letters that includes this column.
    fn letters_around(&self, column: usize) -> Range<usize> {
        let is_letter = |code: &&u8| code.is_ascii_alphabetic();
        let (before, after) = self.line.split_at(column);
        let letters_before = before.iter().rev().take(NAME_REACH).take_while(is_letter).count();
        let letters_after = after.iter().take(NAME_REACH).take_while(is_letter).count();
        column - letters_before..column + letters_after
    }

    fn count_keywords(&self, columns: &Range<usize>) -> usize {
        let first = self.lexemes.partition_point(|lexeme| lexeme.column < columns.start);
        let within = self.lexemes[first..].iter().take_while(|lexeme| lexeme.column < columns.end);
        within.filter(|lexeme| matches!(lexeme.token, Token::Word(_))).count()
    }
}

/// The real machine stored a keyword as one byte.
fn bytes_saved(lexeme: &Lexeme) -> usize {
    match lexeme.token {
        Token::Word(_) => lexeme.text.len() - 1,
        _ => 0,
    }
}
