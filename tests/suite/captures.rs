//! Screenshots and GIFs.

use std::fs::File;
use std::path::Path;

use crate::support::desktop::Desktop;
use crate::support::image::Image;
use crate::support::{Home, Run, wait_until};

struct Gif {
    /// Each frame's, in hundredths of a second.
    delays: Vec<u16>,
    last: Image,
}

/// `None` until the file is whole.
fn read_gif(path: &Path) -> Option<Gif> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(path).ok()?).ok()?;
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut delays = Vec::new();
    let mut last = Image::new(width, &vec![0; 4 * width * height]);
    for frame in decoder {
        let frame = frame.ok()?;
        delays.push(frame.delay);
        for (at, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            let x = usize::from(frame.left) + at % usize::from(frame.width);
            let y = usize::from(frame.top) + at / usize::from(frame.width);
            if pixel[3] > 0 {
                last.pixels[y * width + x] = pixel;
            }
        }
    }
    Some(Gif { delays, last })
}

#[test]
#[ignore = "needs OpenGL"]
fn a_gif_holds_the_last_ten_seconds_at_true_speed() {
    let home = Home::new();
    for (options, hundredths, tolerance) in [
        ("--ticks 1", 2, 4),
        ("--ticks 91 --phosphor amber", 152, 4),
        ("--ticks 1500 play hello", 1000, 4),
        ("--ticks 31 --display vhs", 52, 70),
    ] {
        home.glyphtube(&format!(
            "--seed 1 --size 240x240 --gif clip.gif --screenshot last.png {options}"
        ))
        .succeeds();
        let gif = read_gif(&home.path("clip.gif")).unwrap();
        assert_eq!(gif.delays.iter().sum::<u16>(), hundredths, "{options}");
        assert!(gif.delays.iter().all(|&delay| delay >= 2));
        let distance = gif.last.distance(&Image::open(&home.path("last.png")));
        assert!(distance <= tolerance, "{options}: {distance}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_capture_keys_never_overwrite_and_leave_out_the_notice() {
    let desktop = Desktop::managed();
    let home = &desktop.home;
    home.write(".config/user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    home.write("Bilder/glyphtube-1.png", "precious");
    let window = desktop.play("play guess --size 408x408");
    let plain = desktop.capture(&window);
    desktop.xdotool("key F1 F12");
    wait_until("the notice", || desktop.capture(&window).lit().unwrap().rows.end > 380);
    wait_until("the picture", || home.path("Bilder/glyphtube-2.png").exists());
    assert!(Image::open(&home.path("Bilder/glyphtube-2.png")).distance(&plain) <= 2);
    assert_eq!(home.read("Bilder/glyphtube-1.png"), "precious");

    desktop.xdotool("key 1 sleep 0.2 key 2 sleep 0.2 key F9 F9 sleep 0.1");
    desktop.close(window);
    for name in ["Bilder/glyphtube-1.gif", "Bilder/glyphtube-2.gif"] {
        assert!(read_gif(&home.path(name)).expect("closing finishes it").delays.len() >= 3);
    }
    assert_eq!(std::fs::read_dir(home.path("Bilder")).unwrap().count(), 4);
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_signal_the_window_goes_first_and_then_the_gif_is_finished() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut window = desktop.open(&mut home.probe("wild", "--size 99x99"));
    desktop.xdotool("sleep 1.5 key F9 sleep 0.2");
    window.process.signal("TERM");
    wait_until("the window to go", || !desktop.is_visible(&window));
    assert!(!home.path("glyphtube-1.gif").exists() && window.process.is_running());
    assert!(window.process.ends().success());
    assert!(read_gif(&home.path("glyphtube-1.gif")).unwrap().delays.len() >= 10);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_signal_leaves_an_earlier_gif_whole() {
    let home = Home::new();
    home.glyphtube("--size 99x99 --gif clip.gif").succeeds();
    let before = std::fs::read(home.path("clip.gif")).unwrap();
    let mut slow =
        home.start(&mut home.probe("wild", "--ticks 600 --gif clip.gif --record record"));
    wait_until("the game's end", || home.read("record").contains("599 Screen"));
    slow.signal("TERM");
    assert_eq!(slow.ends().code(), Some(1));
    assert!(std::fs::read(home.path("clip.gif")).unwrap() == before);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_pictures_folder_a_capture_goes_to_the_current_one_or_fails_with_a_notice() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    std::fs::create_dir(home.path("here")).unwrap();
    let mut window = desktop.open(home.glyphtube("play guess").current_dir(home.path("here")));
    desktop.xdotool("key F12");
    wait_until("the picture", || home.path("here/glyphtube-1.png").exists());
    std::fs::remove_dir_all(home.path("here")).unwrap();
    desktop.xdotool("key F12 F9");
    wait_until("the warnings", || home.read("err").matches("cannot save a").count() == 2);
    assert!(window.process.is_running());
}
