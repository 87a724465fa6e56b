use glyphtube::{Color, Runner};

use super::*;

fn paging(text: &str) -> Runner {
    let document = Document::new(text, false).unwrap();
    let mut pager = Runner::new(0, async move |con| page(con, &document).await).with_grid(8, 8);
    pager.run(1);
    pager
}

#[test]
fn the_keys_and_the_wheel_scroll_by_wrapped_rows_and_stop_at_the_ends() {
    let mut pager = paging(&format!("one two three four\n{}last\n", "-\n".repeat(7)));
    pager.tap(Key::Up);
    pager.assert_screen(&["one two", "three", "four", "-", "-", "-", "-", "-"]);
    pager.tap(Key::Down);
    pager.assert_screen(&["three", "four", "-", "-", "-", "-", "-", "-"]);
    pager.tap(Key::PageDown);
    pager.assert_screen(&["-", "-", "-", "-", "-", "-", "-", "last"]);
    pager.tap(Key::WheelUp);
    assert!(pager.screen().to_string().starts_with("one two"));
    pager.tap('q');
    assert!(pager.finished());
}

#[test]
fn the_end_of_a_long_file_is_found_with_or_without_colours() {
    for code in ["", "\x1b[32m"] {
        let text: String = (0..1000).map(|line| format!("line {code}{line} of it\n")).collect();
        let mut pager = paging(&text);
        pager.tap(Key::End);
        pager.tap(Key::Up);
        assert!(
            pager.screen().to_string().starts_with("of it\nline 996\n"),
            "{:?}",
            pager.screen()
        );
    }
}

#[test]
fn colours_apply_across_lines_and_words_still_wrap_whole() {
    let pager = paging("go \x1b[38;2;1;2;3mst\x1b[7mopping\x1b[27m\nhere\x1b[m!");
    pager.assert_screen(&["go", "stopping", "here!"]);
    let cell = |x, y| pager.screen().cell(x, y);
    assert_eq!([cell(0, 1).ink, cell(2, 1).paper, cell(3, 2).ink], [Color::hex(0x010203); 3]);
    assert_eq!(cell(4, 2).ink, cell(0, 0).ink);
}

#[test]
fn art_moves_the_cursor_and_wraps_at_eighty_columns() {
    let source = format!("\x1b[2Jab\x1b[3Cc\r\n{}\x1b[2A\x1b[1DX", "#".repeat(81));
    let art = Document::new(&source, true).unwrap();
    assert_eq!(art.text.trim_start(), format!("Xb   c\n{}\n#", "#".repeat(80)));
}

#[test]
fn the_width_fits_the_file_but_prose_wraps_at_eighty() {
    let width = |text: String| Document::new(&text, false).unwrap().best_width();
    assert_eq!(width(format!("short\n\t{}   ", "x".repeat(36))), 44);
    assert_eq!(width("word ".repeat(500)), 80);
    assert_eq!(width(format!("\x1b[1m{}", "word ".repeat(500))), 80);
    assert_eq!(width("═".repeat(132)), 132);
}

#[test]
fn codes_that_draw_without_end_are_refused() {
    let flood = "x\x1b[65535b".repeat(1000);
    let outcome = Document::new(&flood, false);
    assert!(outcome.is_err_and(|error| error.to_string().contains("too much")));
}
