//! A place in a line's tokens, and what to say when the next one is wrong.

use super::Result;
use crate::basic::characters;
use crate::basic::fault::{Code, Fault};
use crate::basic::keyword::Keyword;
use crate::basic::token::{Lexeme, Token, tokenise};

pub struct Reader<'a> {
    line: &'a [u8],
    lexemes: Vec<Lexeme<'a>>,
    index: usize,
}

impl<'a> Reader<'a> {
    pub fn new(line: &'a [u8]) -> Self {
        Self { line, lexemes: tokenise(line), index: 0 }
    }

    pub fn peek(&self) -> Token<'a> {
        self.lexemes[self.index].token
    }

    pub fn column(&self) -> usize {
        self.lexemes[self.index].column
    }

    /// Returns the text of the token that is passed. The end of the line is never passed.
    pub fn advance(&mut self) -> &'a [u8] {
        let text = self.lexemes[self.index].text;
        self.index = (self.index + 1).min(self.lexemes.len() - 1);
        text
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

    /// The bytes that the real machine stored for the line, where a keyword took one.
    pub fn stored_size(&self) -> usize {
        self.stored_size_from(0)
    }

    pub fn stored_size_of_rest(&self) -> usize {
        self.stored_size_from(self.index)
    }

    fn stored_size_from(&self, index: usize) -> usize {
        let rest = &self.lexemes[index..];
        let words = rest.iter().filter(|lexeme| matches!(lexeme.token, Token::Word(_)));
        let saved: usize = words.map(|word| word.text.len() - 1).sum();
        self.line.len() - rest[0].column - saved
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
    /// inside. The compiler stumbles on that word or just after it.
    fn name_with_keyword(&self) -> Option<(String, Keyword)> {
        for lexeme in self.lexemes[..=self.index].iter().rev().take(2) {
            let Token::Word(word) = lexeme.token else { continue };
            let (before, after) = self.line.split_at(lexeme.column);
            let start = before.len() - before.iter().rev().take_while(is_letter).count();
            let end = before.len() + after.iter().take_while(is_letter).count();
            let is_inside = end - start > lexeme.text.len();
            // With several reserved words, it is more likely a statement typed without spaces.
            let is_word_within = |other: &&Lexeme| {
                matches!(other.token, Token::Word(_)) && (start..end).contains(&other.column)
            };
            let is_alone = self.lexemes.iter().filter(is_word_within).count() == 1;
            let is_assigned = self.line[end..].trim_ascii_start().starts_with(b"=");
            if is_inside && (is_alone || is_assigned) {
                return Some((characters::decode(&self.line[start..end]).to_uppercase(), word));
            }
        }
        None
    }
}

fn is_letter(code: &&u8) -> bool {
    code.is_ascii_alphabetic()
}
