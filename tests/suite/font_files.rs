//! Other people's sheets and bitmap fonts. Each file is made here, from the built-in font's ASCII.

use std::io::Write;

use glyphtube::Font;

use crate::support::scene::Studio;
use crate::support::{Home, Run};

/// A glyph's rows, with the leftmost dot in the highest bit.
type Rows = [u8; 8];
/// A pattern that the built-in font has no glyph like.
const MARK: Rows = [0xF0, 0x81, 0x00, 0x3C, 0x01, 0x00, 0xC3, 0x0F];

/// The glyphs of a font's sheet, which must be 8x8 dots of black and white.
fn glyphs(font: &Font) -> Vec<Rows> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(font.to_png())).read_info().unwrap();
    let mut dots = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut dots).unwrap();
    assert_eq!(reader.info().size(), (128, 128));
    assert!(dots.iter().all(|dot| dot % 255 == 0));
    let row = |code: usize, y: usize| {
        let start = (code / 16 * 8 + y) * 128 + code % 16 * 8;
        dots[start..start + 8].iter().fold(0, |bits, dot| bits << 1 | dot & 1)
    };
    (0..256).map(|code| std::array::from_fn(|y| row(code, y))).collect()
}

/// The characters from the space to `z`, upside down so that the built-in font cannot pass for them.
fn ascii() -> Vec<(u8, Rows)> {
    let mut all = glyphs(&Font::default());
    for rows in &mut all {
        rows.reverse();
    }
    (b' '..=b'z').map(|code| (code, all[usize::from(code)])).collect()
}

#[track_caller]
fn assert_reads_ascii(file: &[u8]) {
    let read = glyphs(&Font::from_bytes(file).unwrap());
    for (code, rows) in ascii() {
        assert_eq!(read[usize::from(code)], rows, "{:?}", char::from(code));
    }
}

fn fault(file: &[u8]) -> String {
    Font::from_bytes(file).unwrap_err().to_string()
}

/// A grey picture of so many glyphs across and down. `place` gives each code's column and row.
fn sheet([columns, rows]: [usize; 2], place: impl Fn(usize) -> [usize; 2]) -> Vec<u8> {
    let mut dots = vec![0; 64 * columns * rows];
    for (code, glyph) in ascii() {
        let [column, row] = place(code.into());
        for (x, y) in (0..64).map(|dot| (dot % 8, dot / 8)) {
            dots[(8 * row + y) * 8 * columns + 8 * column + x] = (glyph[y] >> (7 - x) & 1) * 255;
        }
    }
    dots
}

fn png(width: usize, dots: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = png::Encoder::new(&mut file, width as u32, (dots.len() / width) as u32);
    encoder.write_header().unwrap().write_image_data(dots).unwrap();
    file
}

fn along_rows() -> Vec<u8> {
    sheet([16, 16], |code| [code % 16, code / 16])
}

fn down_columns() -> Vec<u8> {
    sheet([16, 16], |code| [code / 16, code % 16])
}

/// White on magenta, with so many bytes a pixel. A fourth is zero.
fn bmp(pixel_bytes: usize) -> Vec<u8> {
    let mut file = b"BM".to_vec();
    let (size, planes_and_depth) = (128 * 128 * pixel_bytes, 1 | (8 * pixel_bytes) << 16);
    for word in [54 + size, 0, 54, 40, 128, 128, planes_and_depth, 0, size, 0, 0, 0, 0] {
        file.extend((word as u32).to_le_bytes());
    }
    for &dot in along_rows().chunks(128).rev().flatten() {
        file.extend(&[255, dot, 255, 0][..pixel_bytes]);
    }
    file
}

/// ASCII, and `MARK` at `code`.
fn bdf(registry: &str, encoding: &str, code: u32) -> Vec<u8> {
    let mut text = format!(
        "STARTFONT 2.1\nFONTBOUNDINGBOX 8 8 0 -1\nCHARSET_REGISTRY \"{registry}\"\n\
         CHARSET_ENCODING \"{encoding}\"\nCHARS 92\n"
    );
    let ascii = ascii().into_iter().map(|(code, rows)| (code.into(), rows));
    for (code, rows) in ascii.chain([(code, MARK)]) {
        // As in real files, a glyph's box leaves out the blank rows above it.
        let rows: Vec<_> = rows.iter().skip_while(|&&row| row == 0).collect();
        text += &format!("STARTCHAR c\nENCODING {code}\nDWIDTH 8 0\n");
        text += &format!("BBX 8 {} 0 -1\nBITMAP\n", rows.len());
        text.extend(rows.iter().map(|row| format!("{row:02X}\n")));
        text += "ENDCHAR\n";
    }
    (text + "ENDFONT\n").into_bytes()
}

/// ASCII in its usual places, and `MARK` as glyph 1, which the table calls `ch`.
fn psf1(ch: Option<char>) -> Vec<u8> {
    let mut bitmaps = [[0; 8]; 256];
    bitmaps[1] = MARK;
    for (code, rows) in ascii() {
        bitmaps[usize::from(code)] = rows;
    }
    let mut file = vec![0x36, 0x04, if ch.is_some() { 2 } else { 0 }, 8];
    file.extend(bitmaps.as_flattened());
    if let Some(ch) = ch {
        for code in 0..256 {
            file.extend(u16::to_le_bytes(if code == 1 { ch as u16 } else { code }));
            file.extend([0xFF, 0xFF]);
        }
    }
    file
}

/// `MARK` as `ch`, and then ASCII.
fn psf2(ch: char) -> Vec<u8> {
    let mut file = [0x864A_B572_u32, 0, 32, 1, 92, 8, 8, 8].map(u32::to_le_bytes).concat();
    file.extend(MARK);
    file.extend(ascii().iter().flat_map(|(_, rows)| rows));
    file.extend(ch.to_string().bytes());
    // A combining sequence, whose `A` must not be taken for a character.
    file.extend(b"\xFEA\xCC\x81\xFF");
    file.extend(ascii().iter().flat_map(|&(code, _)| [code, 0xFF]));
    file
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A TrueType font with no outlines and one strike of ASCII. Its other measures are a little off.
fn otb() -> Vec<u8> {
    let words =
        |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    let mut head = [0; 27];
    (head[0], head[9]) = (1, 2048);
    let mut hhea = [0; 18];
    (hhea[0], hhea[2], hhea[17]) = (1, 1920, 1);
    let mut hmtx = [0; 93];
    hmtx[0] = 2176;
    // The space is glyph 1, and the rest follow.
    let mut cmap = vec![0, 1, 0, 3, 0, 12, 6, 192, 0, 32, 91];
    cmap.extend(1..=91);
    let mut bitmaps = words(&[2, 0]);
    bitmaps.extend(ascii().iter().flat_map(|(_, rows)| rows));
    let mut locations = words(&[2, 0, 0, 1, 0, 56, 0, 28, 0, 1, 0, 0]);
    locations.extend([7, 0xFF, 8]);
    locations.extend([0; 21]);
    locations.extend([0, 1, 0, 91, 8, 8, 1, 1]);
    locations.extend(words(&[1, 91, 0, 8, 2, 5, 0, 4, 0, 8]));
    locations.extend([8, 8, 0, 7, 8, 0, 0, 0]);

    let tables = [
        (b"EBDT", bitmaps),
        (b"EBLC", locations),
        (b"cmap", words(&cmap)),
        (b"head", words(&head)),
        (b"hhea", words(&hhea)),
        (b"hmtx", words(&hmtx)),
        (b"maxp", words(&[0, 0x5000, 92])),
    ];
    let mut file = words(&[1, 0, tables.len() as u16, 0, 0, 0]);
    let mut start = 12 + 16 * tables.len();
    for (tag, table) in &tables {
        file.extend(*tag);
        file.extend(words(&[0, 0, 0, start as u16, 0, table.len() as u16]));
        start += table.len();
    }
    file.extend(tables.iter().flat_map(|(_, table)| table));
    file
}

#[test]
fn a_sheets_layout_is_worked_out() {
    let tcod = sheet([32, 8], |code| match code {
        32..=63 => [code - 32, 0],
        64 => [0, 1],
        65..=90 => [code - 65, 3],
        91..=96 => [code - 90, 1],
        _ => [code - 97, 4],
    });
    assert_reads_ascii(&png(256, &tcod));
    assert_reads_ascii(&png(128, &along_rows()));
    assert_reads_ascii(&png(128, &down_columns()));
    assert_reads_ascii(&png(256, &sheet([32, 64], |code| [code % 32, code / 32])));
}

#[test]
fn a_sheet_that_reads_both_ways_asks_for_its_order() {
    let both: Vec<_> = along_rows().iter().zip(down_columns()).map(|(a, b)| a | b).collect();
    assert!(fault(&png(128, &both)).contains("--font-order"));
    let home = Home::new();
    std::fs::write(home.path("both.png"), png(128, &both)).unwrap();
    home.glyphtube("font --export out.png --font both.png --font-order columns").succeeds();
    let read = glyphs(&Font::from_bytes(&png(128, &down_columns())).unwrap());
    home.glyphtube("font --export again.png --font out.png --font-order superboard").succeeds();
    let exported = std::fs::read(home.path("again.png")).unwrap();
    assert_eq!(glyphs(&Font::from_bytes(&exported).unwrap())[65], read[65]);
}

#[test]
fn each_format_gives_the_same_dots() {
    let bdf = bdf("ISO10646", "1", 1);
    for file in [bmp(3), bmp(4), gzip(&bdf), bdf, psf1(None), psf2('Ж'), gzip(&psf1(None)), otb()]
    {
        assert_reads_ascii(&file);
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_fonts_own_glyph_wins_and_ours_fill_the_gaps() {
    let mut studio = Studio::new();
    let mut shown =
        |file: &[u8], text: &str| studio.text(&Font::from_bytes(file).unwrap(), text, [8, 8]);
    let mark = shown(&psf1(None), "☺");
    for (file, text) in [
        (bdf("ISO10646", "1", 0xE0B0), "\u{E0B0}"),
        (bdf("KOI8", "R", 0xF6), "Ж"),
        (bdf("IBM", "CP437", 0xCD), "═"),
        (psf1(Some('⣿')), "⣿"),
        (psf2('─'), "─"),
    ] {
        assert!(shown(&file, text) == mark, "{text}");
    }
    let built_in = Font::default().to_png();
    assert!(shown(&psf2('\u{E1EC}'), "\u{E1EC}╬░€") == shown(&built_in, "\u{E1EC}╬░€"));
    assert!(shown(&png(128, &along_rows()), "┌░☺") == shown(&built_in, "┌░☺"));
    assert!(shown(&psf2('─'), "é") == shown(&psf2('─'), "e"));
}

#[test]
fn other_formats_are_refused_by_name() {
    for (file, name) in [
        (&gzip(b"\x01fcp....")[..], "PCF"),
        (b"wOFF....", "WOFF"),
        (b"wOF2....", "WOFF2"),
        (b"%!PS-AdobeFont-1.0", "Type 1"),
        (b"MZ......", "FON"),
        (&bmp(2), "BMP of 16 bits"),
        (b"GIF89a..", "GIF"),
        (b"\xFF\xD8\xFF\xE0", "JPEG"),
    ] {
        assert!(fault(file).contains(name), "{name}");
    }
}

#[test]
fn a_huge_font_is_refused() {
    assert!(fault(&gzip(&vec![0; 65 << 20])).contains("over 64 MiB"));
    let mut wide = bmp(3);
    wide[18..22].copy_from_slice(&8000_u32.to_le_bytes());
    assert!(fault(&wide).contains("the limit is 1024"));
    let mut tall = psf1(None);
    tall[3] = 200;
    assert!(fault(&tall).contains("8x200"));
}

#[test]
fn a_damaged_font_is_refused_or_read_but_never_panics() {
    for file in [bmp(3), bdf("ISO10646", "1", 1), psf1(Some('Ж')), psf2('Ж'), gzip(&psf1(None))] {
        for length in [10, 20, 60, file.len() / 2] {
            assert!(fault(&file[..length]).contains("cut short"), "{:?}", &file[..4]);
        }
        for at in 2..56 {
            for byte in [0, b'9', 0xFF] {
                let mut damaged = file.clone();
                damaged[at] = byte;
                if let Err(error) = Font::from_bytes(&damaged) {
                    assert_eq!(error.to_string().lines().count(), 1);
                }
            }
        }
    }
    assert!(fault(&otb()[..200]).contains("cut short"));
}
