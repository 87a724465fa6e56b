//! The real binary in a real window on X11.

use std::time::Instant;

use crate::support::desktop::Desktop;
use crate::support::image::{Bounds, Image};
use crate::support::{Run, pause, wait_until};

const CORNERS: &str = "show corners.txt";

fn desktop_with_corners(desktop: Desktop) -> Desktop {
    let edge = format!("█{}█", " ".repeat(22));
    desktop.home.write("corners.txt", format!("{edge}{}{edge}", "\n".repeat(23)));
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn space_mines_plays_with_real_keys_in_each_phosphor() {
    let desktop = Desktop::new();
    let mut window = desktop.play("--seed 1");
    assert_eq!(desktop.place(&window), Bounds { columns: 0..816, rows: 0..816 });
    let ship = || {
        let ships_row = desktop.capture(&window).crop(Bounds { columns: 0..816, rows: 696..756 });
        let lit = ships_row.bounds(|pixel| pixel[1] > 200)?;
        Some(lit.columns)
    };
    desktop.xdotool("key Return");
    wait_until("the ship", || {
        ship().is_some_and(|columns| columns.len() < 40 && columns.contains(&392))
    });
    desktop.xdotool("keydown Left");
    wait_until("the ship to move", || ship().is_some_and(|columns| columns.end < 150));
    desktop.xdotool("keyup Left key p");

    // Each phosphor's red and blue, as shares of its green.
    for (key, [red, blue]) in
        [("F2", [2.6, 0.0]), ("F3", [0.03, 0.09]), ("F1", [0.95, 1.08]), ("ctrl+2", [2.6, 0.0])]
    {
        desktop.xdotool(&format!("key {key}"));
        wait_until(key, || {
            let [r, g, b] = desktop.capture(&window).mean();
            (r / g - red).abs() < 0.1 && (b / g - blue).abs() < 0.05
        });
    }
    desktop.xdotool("key Escape sleep 0.3 key Escape");
    assert!(window.process.ends().success());
    assert_eq!(desktop.home.read("err"), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_screen_draws_no_frames() {
    let desktop = Desktop::new();
    for options in ["", "--display worn --phosphor green"] {
        let window = desktop.play(&format!("play guess --size 300x300 {options}"));
        let is_untouched = || desktop.capture(&window).at(1, 1) == [255; 4];
        desktop.xdotool("key 5");
        wait_until("a second with no frame", || {
            desktop.whitewash();
            desktop.xdotool("mousemove 50 50 sleep 0.5 mousemove 99 99 sleep 0.5");
            is_untouched()
        });
        desktop.xdotool("key 0");
        wait_until("the next frame", || !is_untouched());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hidden_window_draws_no_frames_until_it_is_shown_again() {
    let desktop = Desktop::new();
    // Mesa's heads-up display writes a line to the file `fps` for each frame.
    let mut command = desktop.home.probe("wild", "--size 100x100");
    command
        .env("GALLIUM_HUD", "fps")
        .env("GALLIUM_HUD_PERIOD", "0")
        .env("GALLIUM_HUD_DUMP_DIR", ".");
    let window = desktop.open(&mut command);
    let is_drawing = || {
        let before = desktop.home.read("fps").len();
        pause(1000);
        desktop.home.read("fps").len() > before
    };
    for (action, draws) in [("windowmap", true), ("windowunmap", false), ("windowmap", true)] {
        desktop.xdotool(&format!("{action} --sync {}", window.id));
        wait_until(action, || is_drawing() == draws);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn glx_egl_and_opengl_es_all_show_true_colours() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let gray = || {
        home.glyphtube(
            r"--grid 24x24 --display plain --size 192x192 run -- printf \033[48;2;128;128;128m\033[2J",
        )
    };
    let (mut glx, mut egl, mut glx_es, mut egl_es) = (gray(), gray(), gray(), gray());
    for command in [&mut egl, &mut egl_es] {
        home.hide_library("libGLX.so.0", command);
    }
    for command in [&mut glx_es, &mut egl_es] {
        command.env("MESA_GL_VERSION_OVERRIDE", "3.1").env("MESA_GLSL_VERSION_OVERRIDE", "140");
    }
    // This GLX has configurations, but cannot make a context. So EGL must be tried after it.
    let mut indirect = gray();
    indirect.env("LIBGL_ALWAYS_INDIRECT", "1");
    // With no GPU, GLX is loaded if it is there.
    for (command, loads_glx) in [
        (&mut glx, true),
        (&mut egl, false),
        (&mut glx_es, true),
        (&mut egl_es, false),
        (&mut indirect, true),
    ] {
        let mut window = desktop.open(command);
        wait_until("grey", || desktop.capture(&window).at(99, 99) == [128, 128, 128, 255]);
        let maps =
            std::fs::read_to_string(format!("/proc/{}/maps", window.process.0.id())).unwrap();
        assert_eq!(maps.contains("libGLX_mesa"), loads_glx);
        wait_until("a key to close it", || {
            desktop.xdotool("key space");
            !window.process.is_running()
        });
        assert!(window.process.ends().success());
        assert_eq!(home.read("err"), "");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_old_driver_or_a_missing_library_is_named() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    desktop
        .reach(&mut home.glyphtube(""))
        .env("MESA_GL_VERSION_OVERRIDE", "2.1")
        .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
        .fails(1, "OpenGL 3.2");
    // Both of these go in one folder, so the next command can find neither.
    home.hide_library("libGL.so.1", &mut home.glyphtube(""));
    home.hide_library("libEGL.so.1", desktop.reach(&mut home.glyphtube(""))).fails(1, "libegl1");
    home.hide_library("libxkbcommon-x11.so.0", desktop.reach(&mut home.glyphtube("")))
        .fails(1, "libxkbcommon-x11-0");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_egl_a_screenshot_comes_from_a_hidden_window() {
    let desktop = desktop_with_corners(Desktop::new());
    let home = &desktop.home;
    let mut command = home.glyphtube(&format!("{CORNERS} --screenshot hidden.png"));
    home.hide_library("libEGL.so.1", &mut command);
    desktop.reach(&mut command).succeeds();
    home.glyphtube(&format!("{CORNERS} --screenshot usual.png")).succeeds();
    assert!(Image::open(&home.path("hidden.png")) == Image::open(&home.path("usual.png")));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_fills_the_window_at_any_scale_factor() {
    let desktop = desktop_with_corners(Desktop::new());
    // At the larger factors 816 would overflow the monitor, so the window is made smaller, and
    // leaves 120 logical pixels for a taskbar.
    for (factor, options, side) in [
        ("1.05", "", 857),
        ("1.25", "", 874),
        ("1.5", "", 844),
        ("2", "", 784),
        ("2", "--size 501x501", 501),
    ] {
        let mut command = desktop.home.glyphtube(&format!("{CORNERS} {options}"));
        let window = desktop.open(command.env("WINIT_X11_SCALE_FACTOR", factor));
        assert_eq!(desktop.place(&window).rows.len(), side);
        desktop.shows(&window, CORNERS);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_survives_odd_sizes_a_storm_of_resizes_and_being_hidden() {
    let desktop = desktop_with_corners(Desktop::new());
    let mut window = desktop.play(CORNERS);
    let resize = |[width, height]: [u32; 2]| format!("windowsize {} {width} {height} ", window.id);
    for size in [[1, 1], [8000, 200]] {
        desktop.xdotool(&(resize(size) + "sleep 0.3"));
    }
    for last in [[640, 333], [900, 700], [900, 700]] {
        let mut storm = String::new();
        for step in 0..150 {
            storm += &resize([40 + step * 37 % 900, 40 + step * 53 % 900]);
        }
        desktop.xdotool(&(storm + &resize(last)));
        desktop.shows(&window, CORNERS);
    }
    desktop.xdotool(&format!("windowunmap --sync {0} sleep 0.2 windowmap --sync {0}", window.id));
    desktop.shows(&window, CORNERS);
    desktop.focus(&window);
    desktop.xdotool("key q");
    assert!(window.process.ends().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_a_name_and_an_icon_goes_full_screen_and_closes() {
    let desktop = desktop_with_corners(Desktop::managed());
    let window = desktop.play(&format!("{CORNERS} --size 400x400"));
    let query = format!("-id {} -len 100 WM_CLASS -f _NET_WM_ICON 32c _NET_WM_ICON", window.id);
    let properties = desktop.tool("xprop", &query).succeeds();
    assert!(
        properties.contains("\"glyphtube\", \"glyphtube\"") && properties.contains("64, 64"),
        "{properties}"
    );
    for (key, width) in [("F11", 1280), ("alt+Return", 400)] {
        desktop.xdotool(&format!("key {key}"));
        wait_until(key, || desktop.place(&window).columns.len() == width);
        desktop.shows(&window, CORNERS);
    }
    desktop.xdotool(&format!("windowminimize --sync {} sleep 0.3", window.id));
    desktop.tool("wmctrl", &format!("-i -a {}", window.id)).succeeds();
    desktop.shows(&window, CORNERS);
    desktop.close(window);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_clock_keeps_up_with_no_event_to_wake_it() {
    let desktop = Desktop::new();
    let _window = desktop.open(&mut desktop.home.probe("ticks", "--size 99x99"));
    let ticks = || desktop.home.read("out").lines().count();
    // A busy machine may lose ticks in any one second. A slow clock loses them in all.
    wait_until("a second with most of its 60 ticks", || {
        let (start, ticks_before) = (Instant::now(), ticks());
        pause(1000);
        (ticks() - ticks_before) as f64 >= 45.0 * start.elapsed().as_secs_f64()
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn other_events_add_no_ticks() {
    let desktop = Desktop::new();
    let start = Instant::now();
    // It closes by itself after 120 ticks.
    let mut window = desktop.open(&mut desktop.home.probe("spin", "--size 99x99 --record record"));
    let moves: String = (0..500).map(|step| format!("mousemove {} 50 ", step % 99)).collect();
    desktop.xdotool(&moves);
    assert!(window.process.ends().success());
    assert!(desktop.home.read("record").lines().last().unwrap().starts_with("120 Screen"));
    assert!(start.elapsed().as_secs() >= 2, "the ticks came too fast");
}

#[test]
#[ignore = "needs Xvfb"]
fn what_another_window_has_covered_is_drawn_again() {
    let desktop = Desktop::new();
    let window = desktop.play("play guess --size 408x408");
    // After a few frames, only the changes are drawn.
    desktop.xdotool(&"key 1 sleep 0.1 key BackSpace sleep 0.1 ".repeat(5));
    drop(desktop.open(&mut desktop.home.probe("wild", "--size 500x500")));
    desktop.shows(&window, "play guess");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_finds_the_cell_under_it_however_the_picture_is_bent() {
    let desktop = Desktop::new();
    for options in [
        "--size 900x400",
        "--display worn --tilt -50",
        "--display vhs --calm --tilt 60 --zoom 1.2 --aspect 4:3",
        "--display plain --size 500x700",
    ] {
        let window =
            desktop.open(desktop.home.probe("mouse", options).env("WINIT_X11_SCALE_FACTOR", "1.5"));
        let cell = desktop.capture(&window).bounds(|pixel| pixel[1] > 150).unwrap().inset(0.3);
        // Two opposite corners of the lit cell, and then the margin.
        for [x, y] in
            [[cell.columns.start, cell.rows.start], [cell.columns.end, cell.rows.end], [1, 1]]
        {
            desktop.xdotool(&format!("mousemove {x} {y} click 1 sleep 0.2"));
        }
        wait_until(options, || desktop.home.read("out").lines().count() == 3);
        assert_eq!(
            desktop.home.read("out"),
            "Some(Point { x: 20, y: 3 })\n".repeat(2) + "None\n",
            "{options}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_and_the_wheel_lean_in_on_the_spot_under_the_mouse() {
    let desktop = Desktop::new();
    let window = desktop.open(&mut desktop.home.probe("mouse", ""));
    let before = desktop.capture(&window).lit().unwrap();
    let [x, y] = before.center();
    desktop.xdotool(&format!(
        "mousemove {x} {y} keydown ctrl click --repeat 4 4 keyup ctrl sleep 0.2 click 1"
    ));
    wait_until("the click", || desktop.home.read("out").contains("x: 20, y: 3"));
    wait_until("a larger cell in the same place", || {
        let after = desktop.capture(&window).lit().unwrap_or(before.clone());
        // The cell is 32 pixels wide, and each of four notches enlarges it by a quarter.
        (76..=82).contains(&after.columns.len())
            && after.center()[0].abs_diff(x) < 6
            && after.center()[1].abs_diff(y) < 6
    });
    desktop.xdotool("keydown ctrl click --repeat 9 --delay 1 5 keyup ctrl");
    wait_until("the whole picture", || desktop.capture(&window).lit() == Some(before.clone()));
}
