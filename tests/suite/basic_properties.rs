//! No text makes the loader or the interpreter panic, hang in a tick, or play two ways.

use glyphtube::Runner;
use glyphtube::basic::{self, Listing};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;

/// In a form, `#` stands for a number and `@` for a string.
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "A=#", "B(#)=#", "C(#,#)=#", "A$=@", "B$(#)=@", "DIM B(#),B$(#)", "DIM C(#,#)", "?#;@,", "?TAB(#)SPC(#)",
    "IF # THEN 2", "IF @ THEN A=# ELSE 3", "GOTO 1", "GOSUB 3", "RETURN", "ON # GOSUB 1,2,9", "FOR I=# TO # STEP #",
    "FOR J=1 TO #", "NEXT", "NEXT J,I", "DEF FNA(A)=#", "DATA 1,X,\"Y\"Z", "READ A,A$", "RESTORE 2", "INPUT A,A$",
    "POKE #,#", "POKE 11,88:POKE 12,2", "POKE 512,#", "POKE 15,#", "WAIT #,#", "NULL #", "CLEAR", "RUN", "STOP",
    "CONT", "LIST", "NEW", "CLS", "PUT #,#,@", "COLOR #,#", "GET A$", "TICK #", "SOUND #,#,#", "SOUND @", "MUSIC @,@",
    "BEST A", "FOR I=600 TO 700:POKE I,RND(1)*256:NEXT:POKE 11,88:POKE 12,2:A=USR(#)",
];
#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "1", "2", "-1", ".5", "7", "255", "600", "53400", "57088", "65535", "1E38", "-1E38", "1E-38", "A", "I", "A+I",
    "A*A", "1/A", "A^I", "B(I)", "FNA(A)", "RND(1)*30", "USR(A)", "PEEK(A)", "LEN(A$)", "VAL(A$)", "NOT A", "FRE(0)",
    "EXP(A)", "TAN(A)", "KEYON(A$)", "A$<\"M\"",
];
const STRINGS: &[&str] =
    &["\"\"", "\"C E\"", "A$", "A$+A$+\"X\"", "STR$(A)", "CHR$(I)", "MID$(A$,I,A)", "RIGHT$(A$,I)"];

/// Most statements are valid, so that programs get far. One in ten has some junk put in.
fn statement() -> impl Strategy<Value = String> {
    let numbers = prop::array::uniform4(select(NUMBERS));
    let junk = prop::option::weighted(0.1, (any::<prop::sample::Index>(), "[ -~]{1,3}|(?s)."));
    (select(STATEMENTS), numbers, select(STRINGS), junk).prop_map(
        |(form, numbers, string, junk)| {
            let mut text = form.replace('@', string);
            for number in numbers {
                text = text.replacen('#', number, 1);
            }
            if let Some((place, junk)) = junk {
                text.insert_str(place.index(text.len()), &junk);
            }
            text
        },
    )
}

fn line() -> impl Strategy<Value = String> {
    prop::collection::vec(statement(), 1..4).prop_map(|statements| statements.join(":"))
}

/// `FUZZ_ROUNDS=100000` makes a fuzzer of these tests.
fn rounds(usual: u32) -> u32 {
    std::env::var("FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(rounds(100)))]

    #[test]
    fn any_session_at_the_prompt_plays_the_same_twice(
        program in prop::collection::vec(line(), 1..6),
        commands in prop::collection::vec(line(), 0..3),
    ) {
        let play = || {
            let mut game = Runner::new(1, async |con| basic::prompt(con, None).await);
            for (number, line) in (1..).zip(&program) {
                game.type_line(&format!("{number} {line}"));
            }
            for command in ["RUN", "GOTO 2", "GOTO 3"].into_iter().chain(commands.iter().map(String::as_str)) {
                game.type_line(command);
                game.type_line("1,X");
                game.tap(glyphtube::Key::Ctrl('c'));
            }
            game.type_line("CONT");
            game.screen()
        };
        prop_assert_eq!(play(), play());
    }

    #[test]
    fn any_file_is_refused_or_survives_being_saved(
        rows in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..30), 0..5),
        line in line(),
    ) {
        let mut file = format!("1 REM\n2 REM\n3 {line}").into_bytes();
        for (number, row) in (4..).zip(rows) {
            file.extend(format!("\n{number} ?").bytes().chain(row));
        }
        if let Ok(listing) = Listing::read(&file) {
            let again = Listing::read(listing.to_string().as_bytes());
            prop_assert_eq!(again.as_ref().map(Listing::notices), Ok(listing.notices()));
            prop_assert_eq!(again, Ok(listing));
        }
    }
}
