//! Times each feature through the interface that users call, small and then ten times as large.
//!
//! `cargo bench --bench features -- [WORD]` runs the cases whose names hold the word.

mod api;
mod commands;
mod inputs;
#[path = "../mines.rs"]
mod mines;
mod saves;

use std::time::{Duration, Instant};

struct Case {
    /// `N` in it stands for the size.
    name: &'static str,
    size: usize,
    run: fn(usize) -> Duration,
}

const fn case(name: &'static str, size: usize, run: fn(usize) -> Duration) -> Case {
    Case { name, size, run }
}

const CASES: [Case; 21] = [
    case("Space Mines in a Runner, N ticks", 10_000, api::space_mines),
    case("glide N glyphs, a tick", 400, api::glide),
    case("draw N cells through a view, a tick", 6_000, api::view),
    case("print N KB at 24x24", 1_000, api::print_small_grid),
    case("print N KB at 256x256", 1_000, api::print_large_grid),
    case("paragraph of N KB", 100, api::paragraph),
    case("music of N notes, the first tick", 1_000, api::start_music),
    case("music of N notes, asked for again, a tick", 1_000, api::repeat_music),
    case("define N glyphs, a tick", 100, api::define),
    case("save N KB, a tick", 100, saves::save_on_every_tick),
    case("load a BDF font of N glyphs", 5_000, api::load_bdf),
    case("--replay of N minutes", 6, commands::replay),
    case("--gif of N seconds, in tube", 1, commands::gif_in_tube),
    case("--gif of N seconds, in vhs", 1, commands::gif_in_vhs),
    case("--screenshot of N thousand pixels", 600, commands::screenshot),
    case("show N KB of text", 1_000, commands::show_text),
    case("show N KB of coloured art", 1_000, commands::show_art),
    case("run a program that prints N KB of text", 1_000, commands::host_text),
    case("run a program that prints N KB of art", 1_000, commands::host_art),
    case("basic --stdio, N lines", 5_000, commands::basic_filter),
    case("basic on the tube, N lines", 5_000, commands::basic_on_the_tube),
];

fn main() -> glyphtube::Result<()> {
    if let Some(kilobytes) = saves::requested_kilobytes() {
        return saves::play(kilobytes);
    }
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();

    let word = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
    for Case { name, size, run } in CASES {
        if name.contains(&word) {
            let [small, large] = [run(size), run(10 * size)].map(milliseconds);
            let name = name.replace('N', &size.to_string());
            println!("{name:48} {small:9.3} ms {large:10.3} ms at ten times the size");
        }
    }
    for path in api::OUTLINE_FONTS {
        if path.contains(&word) {
            println!("load {path}: {:.1} ms", milliseconds(api::load_font_file(path)));
        }
    }
    Ok(())
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
