//! The bundled games, and the menu of them.

use std::pin::Pin;

use clap::ValueEnum;
use glyphtube::basic::{self, Listing};
use glyphtube::{Color, Console, Key, Look, Options, Rect, Result, glyph};

use crate::games;

/// The games on the menu of version 0.1.0. Its replays need exactly these, since the same presses
/// of Up, Down and End would pick other games from a longer menu.
const OLD_MENU_TITLES: [Title; 7] = [
    Title::SpaceMines,
    Title::Colony,
    Title::Tanks,
    Title::Snake,
    Title::Guess,
    Title::Hello,
    Title::Testcard,
];

#[derive(Clone, Copy, ValueEnum)]
pub enum Title {
    SpaceMines,
    Colony,
    Tanks,
    Snake,
    Guess,
    Hello,
    Testcard,
    Skyhook,
    Alibi,
}

/// What the shelf can play.
#[derive(Clone, Copy)]
pub enum Choice {
    Menu,
    /// The menu of version 0.1.0. Only a replay that was recorded on it opens it.
    OldMenu,
    Game(Title),
}

/// The only game in this build, if `export` is building a page of one. It is known at compile
/// time, so the other games are left out of the page.
#[inline(always)]
pub fn exported_title() -> Option<Title> {
    const INDEX: Option<usize> = match option_env!("GLYPHTUBE_TITLE_INDEX") {
        Some(digits) => match usize::from_str_radix(digits, 10) {
            Ok(index) => Some(index),
            Err(_) => None,
        },
        None => None,
    };
    Some(Title::value_variants()[INDEX?])
}

pub fn list() -> String {
    let names = Title::value_variants().iter().filter_map(Title::to_possible_value);
    names.map(|name| format!("{}\n", name.get_name())).collect()
}

impl Title {
    fn name(self) -> &'static str {
        match self {
            Self::SpaceMines => "Space Mines",
            Self::Colony => "Colony",
            Self::Tanks => "Tanks",
            Self::Snake => "Snake",
            Self::Guess => "Guess",
            Self::Hello => "Hello",
            Self::Testcard => "Test Card",
            Self::Skyhook => "Skyhook",
            Self::Alibi => "Alibi",
        }
    }

    /// Each game is boxed, so that the compiler can drop those that a page never starts.
    fn start(self, con: &Console) -> Pin<Box<dyn Future<Output = ()> + '_>> {
        match exported_title().unwrap_or(self) {
            Self::SpaceMines => Box::pin(games::space_mines::play(con)),
            Self::Colony => Box::pin(games::colony::play(con)),
            Self::Tanks => Box::pin(games::tanks::play(con)),
            Self::Snake => Box::pin(games::snake::play(con)),
            Self::Guess => Box::pin(games::guess::play(con)),
            Self::Hello => Box::pin(games::hello::play(con)),
            Self::Testcard => Box::pin(games::testcard::play(con)),
            Self::Skyhook => Box::pin(self.play_listing(con, games::SKYHOOK)),
            Self::Alibi => Box::pin(self.play_listing(con, games::ALIBI)),
        }
    }

    /// Plays until the game ends or Esc is pressed. Returns whether it left a last screen to read.
    async fn play(self, con: &Console) -> bool {
        // Space Mines handles Esc itself.
        if matches!(self, Self::SpaceMines) {
            self.start(con).await;
            return false;
        }
        con.until(Key::Escape, self.start(con)).await.is_some()
    }

    async fn play_listing(self, con: &Console, text: &str) {
        let listing = Listing::read(text.as_bytes()).expect("a bundled listing is valid");
        basic::play(con, self.name(), listing).await;
    }
}

impl Choice {
    /// The choice that `--replay` is a recording of, if there is a replay and it is of the shelf.
    pub fn replayed(options: &Options) -> Result<Option<Self>> {
        let Some(name) = options.replayed_game()? else { return Ok(None) };
        let games = Title::value_variants().iter().copied().map(Self::Game);
        let mut choices = games.chain([Self::Menu, Self::OldMenu]);
        Ok(choices.find(|choice| choice.name() == name))
    }

    /// A replay holds this name, which is how those of the two menus are told apart.
    fn name(self) -> &'static str {
        match self {
            Self::Menu => "Glyphtube Games",
            Self::OldMenu => "Glyphtube",
            Self::Game(title) => title.name(),
        }
    }

    /// Raise this when the same keys draw other screens, so that older replays still play.
    fn revision(self) -> u32 {
        match self {
            Self::Menu | Self::OldMenu | Self::Game(Title::SpaceMines | Title::Tanks) => 1,
            Self::Game(_) => 0,
        }
    }

    pub fn play(self, options: Options) -> Result<()> {
        let game = crate::game(self.name(), options).revision(self.revision()).grid(24, 24);
        game.run(async move |con| match self {
            Self::Menu => menu(con, Title::value_variants()).await,
            Self::OldMenu => menu(con, &OLD_MENU_TITLES).await,
            Self::Game(title) => {
                let has_last_screen = title.play(con).await;
                if !has_last_screen {
                    reset(con);
                }
            }
        })
    }
}

async fn menu(con: &Console, titles: &[Title]) {
    let names: Vec<_> = titles.iter().map(|title| title.name().to_uppercase()).collect();
    loop {
        draw_shelf(con);
        let picked = con.until(Key::Escape, con.menu(&names)).await;
        reset(con);
        let Some(index) = picked else { return };
        let has_last_screen = titles[index].play(con).await;
        if has_last_screen {
            con.key().await;
        }
        reset(con);
    }
}

fn draw_shelf(con: &Console) {
    con.ink(Color::CYAN);
    con.frame(Rect::new(1, 1, 22, 5));
    con.ink(Color::WHITE);
    con.center(3, "G L Y P H T U B E ");
    con.ink(Color::GREEN);
    let village = [glyph::TREE, glyph::LARGE_HOUSE, glyph::MAN_WAVING, glyph::TANKS[2]];
    let village = String::from_iter(village);
    con.center(18, format!("{}  {village}  {}", glyph::STARSHIP_RIGHT, glyph::WARSHIP_LEFT));
    con.ink(Color::GRAY);
    con.center(20, "ARROWS, DIGIT OR MOUSE\n\nF8 HELP    ESC LEAVES ");
    con.ink(Color::WHITE);
    con.locate(4, 8);
}

/// Clears the screen, and undoes any colours and look that a game was cut short in.
fn reset(con: &Console) {
    con.ink(Color::WHITE);
    con.paper(Color::BLACK);
    con.inverse(false);
    con.look(|look| *look = Look::TUBE);
    con.clear();
}

#[test]
fn leaving_any_game_returns_to_the_menu() {
    let mut shelf = glyphtube::Runner::new(1, async |con| menu(con, Title::value_variants()).await);
    shelf.run(1);
    let at_rest = shelf.screen();
    for digit in ('1'..).take(Title::value_variants().len()) {
        shelf.tap(digit);
        shelf.run(5);
        assert_ne!(shelf.screen(), at_rest);
        shelf.tap(Key::Escape);
        shelf.run(1);
        assert_eq!(shelf.screen(), at_rest, "after game {digit}");
    }
    shelf.tap(Key::Escape);
    assert!(shelf.finished());
    shelf.assert_screen(&[]);
}
