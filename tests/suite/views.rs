//! Printing, drawing and prompts, confined to a rectangle.

use glyphtube::{Color, Console, Key, Point, Rect, Runner};

/// A screen of dots, with the game's drawing over it.
fn on_dots(game: impl AsyncFnOnce(&Console) + 'static) -> Runner {
    let mut runner = Runner::new(0, async |con| {
        con.put(0, 0, "..........\n".repeat(5));
        game(con).await;
    })
    .with_grid(10, 8);
    runner.run(1);
    runner
}

const DOTS: &str = "..........";

#[test]
fn a_log_wraps_and_scrolls_inside_its_rectangle_and_uses_its_last_row() {
    let game = on_dots(async |con| {
        let log = con.view(Rect::new(1, 1, 7, 3), (0, 0));
        log.clear();
        for line in ["GONE", "YOU HIT THE RAT", "IT DIES"] {
            log.println(line);
        }
        con.print("TOP");
    });
    game.assert_screen(&["TOP.......", ".YOU HIT..", ".THE RAT..", ".IT DIES..", DOTS]);
}

#[test]
fn a_camera_moves_the_origin_and_everything_clips() {
    let game = on_dots(async |con| {
        let map = con.view(Rect::new(2, 1, 5, 3), (100, -50));
        assert_eq!(map.area(), Rect::new(100, -50, 5, 3));
        map.frame(Rect::new(99, -51, 9, 9));
        map.put(99, -51, "ABCDEFG\nHIJKLMN");
        map.center(-49, '@');
        map.plot(200, -96, true);
        map.glide((104.4, -48.0), "*+");
        map.locate(102, -48);
        map.print(map.cell(101, -50).ch);
        assert_eq!(map.cell(99, -50).ch, ' ');
    });
    game.assert_screen(&[DOTS, "..IJKLM...", "..  @  ...", "..▘ J *...", DOTS]);
}

#[test]
fn a_view_of_a_view_stays_inside_both() {
    let game = on_dots(async |con| {
        let outer = con.view(Rect::new(1, 1, 4, 2), (10, 10));
        outer.view(Rect::new(12, 11, 9, 9), (0, 0)).put(-1, 0, "ABCD\nEFGH");
        outer.view(Rect::new(10, 10, 0, -3), (0, 0)).println("NO ROOM AT ALL");
    });
    game.assert_screen(&[DOTS, DOTS, "...BC.....", DOTS, DOTS]);
}

#[test]
fn a_view_starts_with_its_parents_colours_and_keeps_its_own() {
    let game = on_dots(async |con| {
        con.ink(Color::RED);
        let view = con.view(con.area(), (0, 0));
        view.put(0, 0, 'A');
        view.ink(Color::BLUE);
        con.put(1, 0, 'B');
    });
    assert_eq!([0, 1].map(|x| game.screen().cell(x, 0).ink), [Color::RED; 2]);
}

#[test]
fn a_long_menu_scrolls_in_its_pop_up_and_takes_the_mouse() {
    let mut game = on_dots(async |con| {
        let picked = con.view(Rect::new(2, 3, 5, 2), (0, 0)).menu(&["A", "B", "C", "D"]).await;
        con.print(picked);
    });
    game.tap(Key::End);
    game.point(4, 3);
    game.tap(Key::Click);
    game.assert_screen(&["2.........", DOTS, DOTS, ".. 3 C ...", ".. 4 D ..."]);
}

#[test]
fn a_field_of_one_row_takes_what_fits_and_stays_in_view() {
    let mut game = on_dots(async |con| {
        let name = con.view(Rect::new(1, 4, 7, 1), (0, 0)).input("? ").await;
        con.print(name);
    });
    game.type_line("ADELAIDE");
    game.assert_screen(&["ADEL......", DOTS, DOTS, DOTS, ".? ADEL..."]);
}

#[test]
fn the_mouse_is_in_the_views_coordinates_while_it_is_over_it() {
    let mut game = Runner::new(0, async |con| {
        let map = con.view(Rect::new(2, 2, 4, 4), (30, 40));
        loop {
            con.save("mouse", &map.mouse());
            con.tick().await;
        }
    });
    for (x, expected) in [(3, Some(Point::new(31, 40))), (6, None)] {
        game.point(x, 2);
        game.run(1);
        assert_eq!(game.saved("mouse"), Some(expected));
    }
}
