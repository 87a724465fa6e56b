//! The built-in font, sheets, outlines and glyphs that a game defines.

use glyphtube::{Cell, Font, Frame, Look, Runner, Screen, glyph};
use png::{BitDepth, ColorType};

use crate::support::image::Image;
use crate::support::scene::{Studio, defining, white};
use crate::support::{Home, Run};

const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";
const UNIFONT: &str = "/usr/share/fonts/opentype/unifont/unifont.otf";

/// Every glyph but the space spells its code along its first eight dots, and has its last dot lit.
fn sheet(
    [width, height]: [usize; 2],
    color: ColorType,
    depth: BitDepth,
    ink: &[u8],
    paper: &[u8],
) -> Vec<u8> {
    let is_lit = |x: usize, y: usize| {
        let (code, dot) = (x / width + y / height * 16, x % width + y % height * width);
        code != 32 && (dot == width * height - 1 || (dot < 8 && code >> dot & 1 == 1))
    };
    let pixels: Vec<u8> = (0..256 * width * height)
        .flat_map(|at| if is_lit(at % (16 * width), at / (16 * width)) { ink } else { paper })
        .copied()
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 16 * width as u32, 16 * height as u32);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette([255, 0, 255, 200, 200, 200].as_slice());
    }
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

fn plain_sheet(size: [usize; 2]) -> Vec<u8> {
    sheet(size, ColorType::Grayscale, BitDepth::Eight, &[255], &[0])
}

#[test]
fn a_sheet_gives_the_same_glyphs_in_any_style() {
    use {BitDepth::*, ColorType::*};
    let styles: [(_, _, &[u8], &[u8]); 8] = [
        (Grayscale, Eight, &[0], &[255]),
        (Grayscale, Sixteen, &[255, 255], &[0, 0]),
        (GrayscaleAlpha, Eight, &[0, 255], &[0, 0]),
        (Indexed, Eight, &[1], &[0]),
        (Rgb, Eight, &[170, 170, 170], &[0, 0, 170]),
        (Rgb, Eight, &[0, 0, 0], &[255, 0, 255]),
        (Rgba, Eight, &[255, 255, 255, 255], &[255, 255, 255, 0]),
        (Rgba, Eight, &[255, 255, 255, 255], &[255, 0, 255, 255]),
    ];
    for size in [[5, 5], [8, 12], [9, 16], [24, 24]] {
        for (color, depth, ink, paper) in styles {
            let font = Font::from_bytes(&sheet(size, color, depth, ink, paper)).unwrap();
            assert!(
                font.to_png() == plain_sheet(size),
                "{size:?}, {color:?}, {ink:?} on {paper:?}"
            );
        }
    }
}

#[test]
fn an_exported_sheet_loads_back_the_same() {
    let home = Home::new();
    home.glyphtube("font --export first.png").succeeds();
    home.glyphtube("font --export second.png --font first.png").succeeds();
    let [first, second] =
        ["first.png", "second.png"].map(|file| std::fs::read(home.path(file)).unwrap());
    assert!(first == second && first == Font::default().to_png());
}

#[test]
fn a_bad_font_names_its_fault() {
    let fault = |bytes: &[u8]| Font::from_bytes(bytes).unwrap_err().to_string();
    let header_only = |width: u32, height: u32| {
        let mut bytes = Vec::new();
        drop(png::Encoder::new(&mut bytes, width, height).write_header());
        bytes
    };
    let whole = plain_sheet([8, 8]);
    assert!(fault(&header_only(130, 128)).contains("130x128, which does not divide"));
    assert!(fault(&header_only(1 << 20, 1 << 20)).contains("the limit is 1024"));
    assert!(fault(&whole[..whole.len() / 2]).contains("cut short"));
    assert!(
        fault(&sheet([8, 8], ColorType::Grayscale, BitDepth::Eight, &[9], &[9])).contains("blank")
    );
    assert!(fault(b"just text").contains("neither a PNG") && fault(b"").contains("neither a PNG"));
}

#[test]
fn fonts_are_equal_when_their_glyphs_are() {
    let sheet = |size| Font::from_bytes(&plain_sheet(size)).unwrap();
    assert_eq!(Font::default(), Font::default());
    assert_eq!(Font::default(), Font::from_bytes(&Font::default().to_png()).unwrap());
    assert_eq!(sheet([8, 8]), sheet([8, 8]));
    assert_ne!(sheet([8, 8]), sheet([8, 9]));
    assert_ne!(sheet([8, 8]), sheet([8, 8]).in_superboard_order());
    assert_eq!(defining(&[('@', "#.")]), defining(&[('@', "#"), ('@', "#. #.")]));
    assert_eq!(defining(&[('@', "#."), ('@', "")]), Font::default());
    assert_ne!(defining(&[('@', "#.")]), defining(&[('@', ".#")]));
}

fn spelled_code(glyph: &Image) -> usize {
    (0..8).map(|dot| usize::from(glyph.pixels[dot][0] > 128) << dot).sum()
}

#[test]
#[ignore = "needs OpenGL"]
fn a_sheet_is_in_code_page_437_unless_told_otherwise_and_keeps_our_pictures() {
    let mut studio = Studio::new();
    let font = Font::from_bytes(&plain_sheet([8, 16])).unwrap();
    let text = "A|♥█é\u{E005}";
    assert_eq!(
        studio.text(&font, text, [8, 16]).iter().map(spelled_code).collect::<Vec<_>>(),
        [65, 124, 3, 219, 130, 5]
    );
    let reordered = studio.text(&font.clone().in_superboard_order(), text, [8, 16]);
    assert_eq!(reordered.iter().map(spelled_code).collect::<Vec<_>>(), [65, 125, 229, 161, 101, 5]);
    let plane = glyph::PLANE_UP.to_string();
    assert_eq!(
        studio.text(&font, &plane, [8, 16])[0].brightness(),
        studio.text(&Font::default(), &plane, [8, 8])[0].brightness()
    );
}

#[test]
#[ignore = "needs OpenGL"]
fn what_the_font_lacks_shows_a_plain_form_or_the_placeholder() {
    let (mut studio, font) = (Studio::new(), Font::default());
    assert!(
        studio.text(&font, "ěŃ“’—ſЖ≠🙂中\u{301}", [8, 8])
            == studio.text(&font, "eN\"'-sZ����", [8, 8])
    );
    let placeholder = studio.text(&font, "�", [8, 8]).remove(0);
    for chars in ('─'..='▟').collect::<Vec<_>>().chunks(24) {
        let glyphs = studio.text(&font, &String::from_iter(chars), [8, 8]);
        assert!(
            glyphs.iter().all(|glyph| *glyph != placeholder && glyph.lit().is_some()),
            "{chars:?}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_game_can_redefine_a_glyph_and_put_it_back() {
    let mut studio = Studio::new();
    let mut game = Runner::new(0, async |con| {
        con.define('☃', "#. ..");
        con.define('\u{E041}', "#");
        con.tick().await;
        con.define('☃', "");
    });
    for expected in ["▘█", "�█"] {
        game.run(1);
        assert!(
            studio.text(&game.frame().font, "☃A", [8, 8])
                == studio.text(&Font::default(), expected, [8, 8])
        );
    }
}

fn load(path: &str) -> (Font, [usize; 2]) {
    let font = Font::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let (width, height) =
        png::Decoder::new(std::io::Cursor::new(font.to_png())).read_info().unwrap().info().size();
    (font, [width as usize / 16, height as usize / 16])
}

#[test]
#[ignore = "needs OpenGL and DejaVu"]
fn outlines_share_a_baseline_keep_their_descenders_and_join() {
    let (mut studio, (font, size)) = (Studio::new(), load(DEJAVU));
    let rows: Vec<_> = studio
        .text(&font, "xHЖΩÅgjpqy", size)
        .iter()
        .map(|glyph| glyph.lit().unwrap().rows)
        .collect();
    assert!(
        rows[..5].iter().all(|span| span.end == rows[0].end) && rows[4].start + 2 <= rows[1].start,
        "{rows:?}"
    );
    assert!(rows[5..].iter().all(|span| span.end == rows[0].end + 3), "{rows:?}");

    let glyphs = studio.text(&font, "█─│┌┘┼\u{E1EC}", size);
    assert!(glyphs[0].pixels.iter().all(|pixel| pixel[0] == 255));
    let [across, down, top_left, bottom_right, cross, plane] =
        [1, 2, 3, 4, 5, 6].map(|index| glyphs[index].lit().unwrap());
    assert_eq!(
        (top_left.columns.start, top_left.rows.start),
        (down.columns.start, across.rows.start)
    );
    assert_eq!(
        (bottom_right.columns.end, bottom_right.rows.end),
        (down.columns.end, across.rows.end)
    );
    assert!(
        cross == glyphs[0].all()
            && across.columns == cross.columns
            && down.rows == cross.rows
            && plane.rows.len() > 12
    );
    assert!(Font::from_bytes(&std::fs::read(DEJAVU).unwrap()[..20_000]).is_err());
}

#[test]
#[ignore = "needs DejaVu"]
fn outlines_equal_themselves_but_not_their_exported_sheet() {
    let (font, _) = load(DEJAVU);
    assert_eq!(font, load(DEJAVU).0);
    assert_ne!(font, Font::from_bytes(&font.to_png()).unwrap());
}

#[test]
#[ignore = "needs OpenGL and Unifont"]
fn a_pixel_font_is_crisp_and_the_atlas_follows_the_screen() {
    let (mut studio, (font, size)) = (Studio::new(), load(UNIFONT));
    assert_eq!(size, [8, 16]);
    assert!(
        studio
            .text(&font, "gWЖλ@", size)
            .iter()
            .all(|glyph| glyph.lit().is_some()
                && glyph.pixels.iter().all(|pixel| pixel[0] % 255 == 0))
    );

    // Far more characters than the atlas has room for, a screenful at a time.
    let mut frame = Frame::new(Screen::new(24, 24));
    (frame.font, frame.look) = (font, Look::PLAIN);
    let mut chars = ('\u{4E00}'..).map(white);
    let mut image = studio.shoot(&frame, 384);
    for _ in 0..8 {
        (0..576)
            .zip(&mut chars)
            .for_each(|(at, cell): (i32, Cell)| frame.screen.set(at % 24, at / 24, cell));
        image = studio.shoot(&frame, 384);
    }
    assert!(image == studio.shoot_anew(&frame, 384, 384));
}
