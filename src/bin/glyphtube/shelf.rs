//! The bundled games, and the menu of them.

use std::pin::Pin;

use clap::ValueEnum;
use glyphtube::basic::{self, Listing};
use glyphtube::{Color, Console, Key, Look, Options, Rect, Result, glyph};

use crate::games;

const GAMES_ON_THE_FIRST_MENU: usize = 7;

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

#[derive(Clone, Copy)]
pub enum Choice {
    Menu,
    /// The menu as it was before the games in BASIC. It is here for its replays, in which Up, Down
    /// and End must wrap and stop where they did.
    FirstMenu,
    Game(Title),
}

/// The only game in this build, if `export` is building a page of one.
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

    /// Returns whether the game left a last screen to be read.
    async fn play(self, con: &Console) -> bool {
        // It has its own uses for Esc.
        if matches!(self, Self::SpaceMines) {
            self.start(con).await;
            return false;
        }
        con.until(Key::Escape, self.start(con)).await.is_some()
    }

    async fn play_listing(self, con: &Console, text: &str) {
        let listing = Listing::read(text.as_bytes()).expect("a bundled listing is sound");
        basic::play(con, self.name(), listing).await;
    }
}

impl Choice {
    /// What `--replay` is a replay of, if that is on the shelf.
    pub fn replayed(options: &Options) -> Result<Option<Self>> {
        let replayed = options.replayed_game()?;
        let mut choices = Title::value_variants()
            .iter()
            .copied()
            .map(Self::Game)
            .chain([Self::Menu, Self::FirstMenu]);
        Ok(choices.find(|choice| replayed.as_deref() == Some(choice.name())))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Menu => "Glyphtube Games",
            Self::FirstMenu => "Glyphtube",
            Self::Game(title) => title.name(),
        }
    }

    /// Raised when the same keys draw other screens, so that older replays still play.
    fn revision(self) -> u32 {
        match self {
            Self::Menu | Self::FirstMenu | Self::Game(Title::SpaceMines | Title::Tanks) => 1,
            Self::Game(_) => 0,
        }
    }

    pub fn play(self, options: Options) -> Result<()> {
        crate::game(self.name(), options).revision(self.revision()).grid(24, 24).run(
            async move |con| match self {
                Self::Menu => menu(con).await,
                Self::FirstMenu => {
                    menu_of(con, &Title::value_variants()[..GAMES_ON_THE_FIRST_MENU]).await
                }
                Self::Game(title) => {
                    if !title.play(con).await {
                        reset(con);
                    }
                }
            },
        )
    }
}

async fn menu(con: &Console) {
    menu_of(con, Title::value_variants()).await;
}

async fn menu_of(con: &Console, titles: &[Title]) {
    let names: Vec<_> = titles.iter().map(|title| title.name().to_uppercase()).collect();
    loop {
        draw_shelf(con);
        let picked = con.until(Key::Escape, con.menu(&names)).await;
        reset(con);
        let Some(index) = picked else { return };
        if titles[index].play(con).await {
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
    let parade = [glyph::TREE, glyph::LARGE_HOUSE, glyph::MAN_WAVING, glyph::TANKS[2]];
    con.center(
        18,
        format!(
            "{}  {}  {}",
            glyph::STARSHIP_RIGHT,
            String::from_iter(parade),
            glyph::WARSHIP_LEFT
        ),
    );
    con.ink(Color::GRAY);
    con.center(20, "ARROWS, DIGIT OR MOUSE\n\nF8 HELP    ESC LEAVES ");
    con.ink(Color::WHITE);
    con.locate(4, 8);
}

/// A game may have been cut short in any state.
fn reset(con: &Console) {
    con.ink(Color::WHITE);
    con.paper(Color::BLACK);
    con.inverse(false);
    con.look(|look| *look = Look::TUBE);
    con.clear();
}

#[test]
fn leaving_any_game_returns_to_the_menu() {
    let mut shelf = glyphtube::Runner::new(1, menu);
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
