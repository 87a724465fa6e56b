//! The tokeniser: from one line of text to words, names, numbers and signs.

use std::fmt;

use super::keyword::Keyword;
use super::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Word(Keyword),
    Name(Name),
    /// A name with its `$`.
    StringName(Name),
    Number(f32),
    /// What stands between quotes.
    Quoted(&'a [u8]),
    /// What follows REM or DATA.
    Raw(&'a [u8]),
    Sign(u8),
    EndOfLine,
}

/// A token and where it was found.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub column: usize,
    pub text: &'a [u8],
}

/// Only two characters of a name count, so there are few enough names to number them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(u16);

/// What a name's second character can be. A space means that it has none.
const SECOND_CHARACTERS: &[u8; 37] = b" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Name {
    pub const COUNT: usize = 26 * SECOND_CHARACTERS.len();

    fn of(spelling: &[u8]) -> Self {
        let mut characters = spelling.iter().filter(|&&code| code != b' ');
        let mut next = || characters.next().map_or(b' ', u8::to_ascii_uppercase);
        let (first, second) = (next(), next());
        let second = SECOND_CHARACTERS.iter().position(|&code| code == second).unwrap_or(0);
        Self(u16::from(first - b'A') * SECOND_CHARACTERS.len() as u16 + second as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first = b'A' + (self.index() / SECOND_CHARACTERS.len()) as u8;
        let letters = [first, SECOND_CHARACTERS[self.index() % SECOND_CHARACTERS.len()]];
        f.write_str(String::from_utf8_lossy(&letters).trim_end())
    }
}

impl Token<'_> {
    pub fn ends_statement(self) -> bool {
        matches!(self, Token::EndOfLine | Token::Sign(b':') | Token::Word(Keyword::Else))
    }

    pub fn precedes_statement(self) -> bool {
        self.ends_statement() || self == Token::Word(Keyword::Then)
    }
}

/// This never fails, since the compiler checks the syntax. The last token is `EndOfLine`.
pub fn tokenise(line: &[u8]) -> Vec<Lexeme<'_>> {
    let mut lexemes = Vec::with_capacity(line.len() / 2 + 1);
    let mut previous = Token::EndOfLine;
    let mut rest = line.trim_ascii_start();
    while !rest.is_empty() {
        let (token, length) = match previous {
            Token::Word(Keyword::Rem) => (Token::Raw(rest), rest.len()),
            Token::Word(Keyword::Data) => data(rest),
            _ if previous.precedes_statement() => first_of_statement(rest),
            _ => ordinary(rest),
        };
        lexemes.push(Lexeme { token, column: line.len() - rest.len(), text: &rest[..length] });
        previous = token;
        rest = rest[length..].trim_ascii_start();
    }
    lexemes.push(Lexeme { token: Token::EndOfLine, column: line.len(), text: &[] });
    lexemes
}

fn first_of_statement(text: &[u8]) -> (Token<'_>, usize) {
    match Keyword::new_statement_starting(text) {
        Some((keyword, length)) if !is_assignment(text) => (Token::Word(keyword), length),
        _ => ordinary(text),
    }
}

/// The token that the text starts with, and its length.
fn ordinary(text: &[u8]) -> (Token<'_>, usize) {
    if let Some((keyword, length)) = Keyword::starting(text) {
        return (Token::Word(keyword), length);
    }
    match text[0] {
        b'?' => (Token::Word(Keyword::Print), 1),
        b'"' => quoted(text),
        b'0'..=b'9' | b'.' => {
            let (value, length) = number::scan(text);
            (Token::Number(value), length)
        }
        letter if letter.is_ascii_alphabetic() => name(text),
        sign => (Token::Sign(sign), 1),
    }
}

/// The closing quote may be left off.
fn quoted(text: &[u8]) -> (Token<'_>, usize) {
    let inside = &text[1..];
    match inside.iter().position(|&code| code == b'"') {
        Some(length) => (Token::Quoted(&inside[..length]), length + 2),
        None => (Token::Quoted(inside), text.len()),
    }
}

/// A name runs on through spaces, and stops at any reserved word.
fn name(text: &[u8]) -> (Token<'_>, usize) {
    let mut length = 1;
    while let Some(&code) = text.get(length)
        && (code.is_ascii_alphanumeric() || code == b' ')
        && Keyword::starting(&text[length..]).is_none()
    {
        length += 1;
    }
    let spelling = text[..length].trim_ascii_end();
    match text.get(length) {
        Some(b'$') => (Token::StringName(Name::of(spelling)), length + 1),
        _ => (Token::Name(Name::of(spelling)), spelling.len()),
    }
}

fn data(text: &[u8]) -> (Token<'_>, usize) {
    let mut is_quoted = false;
    for (index, &code) in text.iter().enumerate() {
        match code {
            b'"' => is_quoted = !is_quoted,
            b':' if !is_quoted => return (Token::Raw(&text[..index]), index),
            _ => {}
        }
    }
    (Token::Raw(text), text.len())
}

/// Whether the text starts with a name, any subscripts, and `=`.
fn is_assignment(text: &[u8]) -> bool {
    let (_, name_length) = name(text);
    let mut rest = text[name_length..].trim_ascii_start();
    let mut depth = 0;
    while !rest.is_empty() {
        let (token, length) = ordinary(rest);
        match token {
            Token::Sign(b'(') => depth += 1,
            _ if depth == 0 => return token == Token::Sign(b'='),
            Token::Sign(b')') => depth -= 1,
            _ if token.precedes_statement() => return false,
            _ => {}
        }
        rest = rest[length..].trim_ascii_start();
    }
    false
}
