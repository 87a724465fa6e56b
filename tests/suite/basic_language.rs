//! The BASIC language, through the filter.

use glyphtube::basic::{Filter, Listing};

fn outcome(listing: &str, input: &str) -> (String, Result<(), String>) {
    let listing = Listing::read(listing.as_bytes()).unwrap();
    let mut output = Vec::new();
    let filter = Filter { input: input.as_bytes(), output: &mut output, echoes: true, seed: 1 };
    let result = filter.run(&listing);
    (String::from_utf8_lossy(&output).into_owned(), result)
}

#[track_caller]
fn converse(listing: &str, input: &str) -> String {
    let (output, result) = outcome(listing, input);
    assert_eq!(result, Ok(()), "{listing}");
    output
}

/// Each listing, and what it prints with its spaces and line ends made single.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (listing, expected) in cases {
        let output = converse(listing, "");
        assert_eq!(output.split_whitespace().collect::<Vec<_>>().join(" "), *expected, "{listing}");
    }
}

#[track_caller]
fn error(listing: &str) -> String {
    outcome(listing, "").1.expect_err(listing)
}

#[test]
fn numbers_print_with_six_digits() {
    check(&[
        ("1 ?2/3;.01;.009999;100000.5;999999.5", ".666667 .01 9.999E-03 100001 1E+06"),
        ("1 ?1.5E-10;-12.5;999999;1234567;1E-38/10", "1.5E-10 -12.5 999999 1.23457E+06 0"),
        ("1 ?.;1E;1 2;VAL(\" -1 2X\");VAL(\"X\");\"[\"STR$(5)\"]\"", "0 1 12 -12 0 [ 5]"),
    ]);
}

#[test]
fn operators_bind_as_they_did() {
    check(&[
        ("1 ?-2^2;2^3^2;2^-1;0^0;2^2-4;(-2)^3;1+2*3;+-+1", "-4 64 .5 1 0 -8 7 -1"),
        ("1 ?NOT 1=2;1=<2;2=>3;1><1;3>2>1;1 OR 2 AND 4;-1.5 AND -1", "-1 -1 0 0 0 1 -2"),
        ("1 ?\"AB\"<\"ABC\";\"B\">\"AZ\";INT(-1.5);SGN(-3);SQR(16)", "-1 -1 -2 -1 4"),
    ]);
}

#[test]
fn strings_are_cut_and_joined() {
    check(&[
        ("1 A$=\"ABCDE\":?LEFT$(A$,2);RIGHT$(A$,9);MID$(A$,4);MID$(A$,2,1)", "ABABCDEDEB"),
        ("1 A$=\"AB\":A$=A$+A$:A$=A$:?A$;LEN(MID$(A$,9)+LEFT$(A$,0));ASC(A$)", "ABAB 0 65"),
        ("1 ?\"OPEN", "OPEN"),
    ]);
}

#[test]
fn two_letters_of_a_name_count_and_kinds_are_apart() {
    check(&[
        ("1 SPEED=3:?SP;SPACE", "3 3"),
        (
            "1 A=1:A$=\"B\":A(1)=2:A$(1)=\"C\":DEFFNA(A)=A*4:?A;A$;A(1);A$(1);FNA(2);A",
            "1 B 2 C 8 1",
        ),
        ("1 T=1:S=1:IF T AND S THEN GO TO 3\n2 ?2\n3 forI=StoT:print i:next", "1"),
        ("1 CLS=1:PUT(2)=3:GET$=\"G\":TICK A=4:?CL;PU(2);GE$;TI", "1 3 G 4"),
    ]);
}

#[test]
fn loops_and_subroutines_share_a_stack() {
    check(&[
        ("1 FOR I=1 TO 3:NEXT:?I:FOR I=5 TO 1:?I:NEXT", "4 5"),
        ("1 FOR I=2 TO 1 STEP -1:FOR J=1 TO 2:?I*10+J:NEXT J,I", "21 22 11 12"),
        ("1 FOR I=1 TO 2:FOR J=1 TO 9:NEXT I:?I;J", "3 1"),
        ("1 FOR I=1 TO 2:N=N+1:IF N<20000 THEN 1\n2 ?N", "20000"),
        ("1 GOSUB 2 JUNK:?\"BACK\":END\n2 FOR I=1 TO 9:RETURN", "BACK"),
        ("1 FOR I=0 TO 3:ON I GOSUB 2,3:NEXT:END\n2 ?\"A\":RETURN\n3 ?\"B\":RETURN", "A B"),
    ]);
}

#[test]
fn a_false_if_skips_to_else_or_the_next_line() {
    check(&[
        ("1 IF 0 THEN ?1:?2\n2 IF \"X\" THEN ?3\n3 IF \"\" GOTO 1", "3"),
        ("1 IF 0 THEN ?1 ELSE ?2:?3\n2 IF 1 THEN ?4ELSE ?5:?6", "2 3 4"),
        ("1 IF 1 THEN IF 0 THEN 9 ELSE 3 ELSE 2\n2 ?2\n3 ?3", "3"),
        ("1 IF 0 THEN ))JUNK\n2 DEF FNA(X)=)\n3 ?1:END:JUNK", "1"),
    ]);
}

#[test]
fn data_is_read_in_order() {
    check(&[
        ("1 READ A,B$,C$,D:?A;B$;C$;D:DATA 1, x y,\"A:,\",:REM", "1 x yA:, 0"),
        ("1 DATA 1\n2 DATA 2\n3 RESTORE 2:READ A:RESTORE:READ I,B(I):?A;B(1)", "2 2"),
        ("1 A=1:DIM B(2):CLEAR 50:DIM B(3):?A:RUN 3\n2 ?2\n3 ?3", "0 3"),
    ]);
}

#[test]
fn rnd_repeats_and_reseeds() {
    check(&[("1 A=RND(-3):B=RND(1):C=RND(0):D=RND(-3):?A=D;B=C;B=RND(9);A=B", "-1 -1 -1 0")]);
}

#[test]
fn print_keeps_columns() {
    assert_eq!(converse("1 ?1,\"A\";TAB(17);-2;SPC(2)POS(0)", ""), " 1            A  -2    22 \n");
    assert_eq!(converse("1 ?TAB(56),\"A\",", ""), format!("{:56}\n{:14}", "", "A"));
    assert_eq!(converse("1 ?TAB(69);12", ""), format!("{:69}\n 12 \n", ""));
    assert_eq!(converse("1 POKE 15,4:?\"ABCDEF\";CHR$(7)", ""), "ABCD\nEF\x07\n");
}

#[test]
fn input_asks_until_it_has_enough() {
    let listing = "1 INPUT \"N\";A,B$:?A;B$";
    assert_eq!(converse(listing, "1\n\"X,Y\"\n"), "N? 1\n?? \"X,Y\"\n 1 X,Y\n");
    assert_eq!(converse(listing, "1,A:B\r\n"), "N? 1,A:B\n?EXTRA IGNORED\n 1 A\n");
    assert_eq!(converse(listing, "X\n2\n\n"), "N? X\n?REDO FROM START\nN? 2\n?? \n 2 \n");
    assert_eq!(converse(listing, "\n1,2\n"), "N? \n");
    assert_eq!(converse(listing, ""), "N? ");
}

#[test]
fn each_error_has_its_code() {
    let deep = format!("1 ?{}1", "(".repeat(200));
    for (code, listing) in [
        ("NF", "1 FOR I=1 TO 2:GOSUB 2\n2 NEXT I"),
        ("SN", "1 READ A:DATA X"),
        ("SN", "1 SAVE \"FILE\""),
        ("RG", "1 RETURN"),
        ("OD", "1 READ A"),
        ("FC", "1 ?A(-1)"),
        ("FC", "1 ?MID$(\"A\",0)"),
        ("FC", "1 ?40000 AND 1"),
        ("FC", "1 POKE 1,256"),
        ("FC", "1 ?USR(0)"),
        ("OV", "1 ?1E38*2"),
        ("OM", "1 GOSUB 1"),
        ("OM", "1 DIM A(9999,9999)"),
        ("OM", "1 DEF FNA(X)=FNA(X):?FNA(1)"),
        ("OM", &deep),
        ("US", "1 GOTO"),
        ("BS", "1 A(10)=1:A(11)=1"),
        ("DD", "1 A(1)=1:DIM A(5)"),
        ("/0", "1 ?1/0"),
        ("TM", "1 A=\"X\""),
        ("LS", "1 A$=A$+\"X\":GOTO 1"),
        ("CN", "1 CONT"),
        ("UF", "1 ?FNA(1)"),
    ] {
        let message = error(listing);
        assert!(message.starts_with(&format!("?{code} ERROR IN  ")), "{listing}: {message}");
    }
}

#[test]
fn an_error_says_what_and_where() {
    let (output, result) = outcome("10 PRINT 1:SCORE=5", "");
    assert_eq!(output, " 1 \n");
    assert_eq!(
        result.unwrap_err(),
        "?SN ERROR IN  10: SCORE contains OR, so it can't be a name\n10 PRINT 1:SC▶ORE=5"
    );
    assert!(error("10 TOTAL=1").contains("TOTAL contains TO"));
    assert!(error("10 PRINT 1+LENGTH").contains("LENGTH contains LEN"));
    assert!(error("10 PRINT 1+2/A").ends_with("10 PRINT 1+2▶/A"));
    assert!(error("10 DIM B(3):B(4)=1").contains("there is no B(4): its DIM is B(3)"));
}

#[test]
fn an_error_quotes_only_a_part_of_an_endless_name() {
    let message = error(&format!("10 {0}OR{0}=1", "X".repeat(2000)));
    assert!(message.len() < 300, "{message}");
}

/// Puts the DATA that follows, up to a -1, where USR will run it.
const LOAD_ROUTINE: &str =
    "1 FOR I=600 TO 640:READ B:IF B>=0 THEN POKE I,B:NEXT\n2 POKE 11,88:POKE 12,2\n";

/// A routine that calls this address and returns.
fn calling(address: u16) -> String {
    let [low, high] = address.to_le_bytes();
    // LDA #42, JSR address, STA 700, RTS.
    format!("{LOAD_ROUTINE}3 DATA 169,42,32,{low},{high},141,188,2,96,-1\n")
}

#[test]
fn each_key_routine_leaves_the_key_in_a_and_in_memory() {
    for address in [0xFD00, 0xFEED, 0xFFE9, 0xFFEB] {
        let listing = calling(address) + "4 X=USR(0):?PEEK(700);PEEK(531);PEEK(533)";
        assert_eq!(converse(&listing, "!"), " 33  33  49 \n", "{address:X}");
    }
}

#[test]
fn each_print_routine_prints_a() {
    for address in [0xBF2D, 0xFFEE] {
        assert_eq!(converse(&(calling(address) + "4 ?USR(7)"), ""), "* 7 \n", "{address:X}");
    }
}

#[test]
fn the_warm_start_and_the_reset_end_the_program_and_the_monitor_is_an_error() {
    let program = |address| calling(address) + "4 ?1:X=USR(0):?2";
    assert_eq!(converse(&program(0xA274), ""), " 1 \n");
    assert_eq!(converse(&program(0xFF00), ""), " 1 \n");
    assert!(error(&program(0xFE00)).contains("the monitor at $FE00"));
}

#[test]
fn usr_runs_machine_code_and_the_rom_entries() {
    // JSR $AE05, LDY 175, INY, LDA 174, JMP (8): the argument plus one.
    let add_one =
        "3 DATA 32,5,174,164,175,200,165,174,108,8,0,-1\n4 DEF FNA(X)=2*USR(X):?FNA(-300)";
    assert_eq!(converse(&format!("{LOAD_ROUTINE}{add_one}"), ""), "-598 \n");
    // JSR $FFEB, JSR $FFEE, RTS: echoes a key.
    let echo = "3 DATA 32,235,255,32,238,255,96,-1\n4 ?USR(7);PEEK(531)";
    assert_eq!(converse(&format!("{LOAD_ROUTINE}{echo}"), "Q"), "Q 7  81 \n");
    assert!(error(&format!("{LOAD_ROUTINE}3 DATA 32,52,178,-1:?USR(0)")).contains("$B234"));
}

#[test]
fn files_load_as_people_saved_them() {
    let plain = Listing::read(b"10 PRINT \"Hi\"\n20 END\n").unwrap();
    let utf16: Vec<_> = "\u{feff}10 PRINT \"Hi\"\r\n20 END".encode_utf16().collect();
    let utf16: Vec<_> = utf16.into_iter().flat_map(u16::to_le_bytes).collect();
    for file in [
        &b"\0\0 20END\r 10 STOP\r\0 10 PRINT \"Hi\"\r\rOK\r\x1a"[..],
        "\u{feff}10\tPRINT\u{a0}“Hi”\r\n20 END\r\n".as_bytes(),
        b"10 PRINT \x93Hi\x94\n20 END",
        b"10 PRINT \"Hi\"\n20 END\n30 STOP\n30\n.0222/A9\r\n20\r\n10\r\n8D\r\n",
        &utf16,
    ] {
        assert_eq!(Listing::read(file).as_ref(), Ok(&plain), "{file:?}");
    }
    let pictures = Listing::read("1 PRINT \"♥\u{E10D}\u{E1F0}\"".as_bytes()).unwrap();
    assert_eq!(Listing::read(pictures.to_string().as_bytes()), Ok(pictures));
    for file in [&b""[..], b"Dear Sir,\n", b"1,2\n3,4\n", b"1. Mix\n2. Bake\n", b"\x89PNG\r\n\0"] {
        assert!(Listing::read(file).is_err(), "{file:?}");
    }
    let coloured = Listing::read(b"10 PRINT 1\n\x1b[32m20 PRINT 2\x1b[0m\n");
    assert!(coloured.unwrap_err().contains("colour codes"));
}

#[test]
fn a_listing_gets_the_grid_that_it_was_written_for() {
    let grid = |text: &str| Listing::read(text.as_bytes()).unwrap().grid();
    assert_eq!(grid("1 PRINT \"HELLO\":POKE 530,1"), (24, 24));
    assert_eq!(grid("1 PRINT TAB(30);\"TITLE\""), (72, 48));
    assert_eq!(grid("1 PRINT TAB(30);\"TITLE\":POKE 53500,1"), (32, 32));
    assert_eq!(grid("1 S=13*4096:POKE S+9,1"), (32, 32));
    assert_eq!(grid("1 CLS:PUT 1,1,\"A\":PRINT TAB(40)"), (24, 24));
}
