//! The reserved words, and how they are found in a line.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Keyword {
    End, For, Next, Data, Input, Dim, Read, Let, Goto, Run, If, Restore, Gosub, Return,
    Rem, Stop, On, Null, Wait, Load, Save, Def, Poke, Print, Cont, List, Clear, New,
    Tab, To, Fn, Spc, Then, Not, Step, And, Or, Else,
    Sgn, Int, Abs, Usr, Fre, Pos, Sqr, Rnd, Log, Exp, Cos, Sin, Tan, Atn,
    Peek, Len, Str, Val, Asc, Chr, Left, Right, Mid,
    KeyOn, Cls, Put, Color, Get, Tick, Sound, Music, Best,
}

use Keyword::*;

type Spelling = (&'static str, Keyword);

/// These match anywhere, even inside a name. A space stands for any number of spaces, or none.
/// KEYON is a new word, but it breaks no old listing: a name with ON in it was always an error.
#[rustfmt::skip]
const RESERVED: &[Spelling] = &[
    ("END", End), ("FOR", For), ("NEXT", Next), ("DATA", Data), ("INPUT", Input), ("DIM", Dim),
    ("READ", Read), ("LET", Let), ("GO TO", Goto), ("RUN", Run), ("IF", If), ("RESTORE", Restore),
    ("GO SUB", Gosub), ("RETURN", Return), ("REM", Rem), ("STOP", Stop), ("ON", On),
    ("NULL", Null), ("WAIT", Wait), ("LOAD", Load), ("SAVE", Save), ("DEF", Def), ("POKE", Poke),
    ("PRINT", Print), ("CONT", Cont), ("LIST", List), ("CLEAR", Clear), ("NEW", New),
    ("TAB (", Tab), ("TO", To), ("FN", Fn), ("SPC (", Spc), ("THEN", Then), ("NOT", Not),
    ("STEP", Step), ("AND", And), ("OR", Or), ("ELSE", Else),
    ("SGN", Sgn), ("INT", Int), ("ABS", Abs), ("USR", Usr), ("FRE", Fre), ("POS", Pos),
    ("SQR", Sqr), ("RND", Rnd), ("LOG", Log), ("EXP", Exp), ("COS", Cos), ("SIN", Sin),
    ("TAN", Tan), ("ATN", Atn), ("PEEK", Peek), ("LEN", Len), ("STR $", Str), ("VAL", Val),
    ("ASC", Asc), ("CHR $", Chr), ("LEFT $", Left), ("RIGHT $", Right), ("MID $", Mid),
    ("KEYON", KeyOn),
];

/// These match only at the start of a statement that isn't an assignment. That was a syntax error
/// in the original, so an old listing can still use them as names.
#[rustfmt::skip]
const NEW_STATEMENTS: &[Spelling] = &[
    ("CLS", Cls), ("PUT", Put), ("COLOR", Color), ("GET", Get), ("TICK", Tick), ("SOUND", Sound),
    ("MUSIC", Music), ("BEST", Best),
];

/// The reserved words by their first letter, since the tokeniser looks for one at every letter.
static BY_INITIAL: LazyLock<[Vec<Spelling>; 26]> = LazyLock::new(|| {
    let mut lists: [Vec<Spelling>; 26] = Default::default();
    for &(word, keyword) in RESERVED {
        lists[usize::from(word.as_bytes()[0] - b'A')].push((word, keyword));
    }
    lists
});

impl Keyword {
    /// The reserved word that the text starts with, and its length there.
    pub fn starting(text: &[u8]) -> Option<(Self, usize)> {
        let initial = text.first()?.to_ascii_uppercase().checked_sub(b'A')?;
        first_match(BY_INITIAL.get(usize::from(initial))?, text)
    }

    pub fn new_statement_starting(text: &[u8]) -> Option<(Self, usize)> {
        first_match(NEW_STATEMENTS, text)
    }

    pub fn is_new(self) -> bool {
        matches!(self, KeyOn | Cls | Put | Color | Get | Tick | Sound | Music | Best)
    }

    pub fn spelling(self) -> String {
        let mut spellings = RESERVED.iter().chain(NEW_STATEMENTS);
        let (word, _) = spellings.find(|&&(_, keyword)| keyword == self).expect("all are listed");
        word.replace(' ', "")
    }
}

fn first_match(spellings: &[Spelling], text: &[u8]) -> Option<(Keyword, usize)> {
    spellings.iter().find_map(|&(word, keyword)| Some((keyword, length_in(text, word)?)))
}

/// How many bytes the word takes, if the text starts with it.
fn length_in(text: &[u8], word: &str) -> Option<usize> {
    let mut rest = text;
    for letter in word.bytes() {
        if letter == b' ' {
            rest = rest.trim_ascii_start();
        } else if rest.first()?.to_ascii_uppercase() == letter {
            rest = &rest[1..];
        } else {
            return None;
        }
    }
    Some(text.len() - rest.len())
}
