//! The bundled games, and the menu of them.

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

    /// Returns whether the game left a last screen to be read.
    async fn play(self, con: &Console) -> bool {
        let ended = match self {
            // It has its own uses for Esc.
            Self::SpaceMines => {
                games::space_mines::play(con).await;
                None
            }
            Self::Colony => con.until(Key::Escape, games::colony::play(con)).await,
            Self::Tanks => con.until(Key::Escape, games::tanks::play(con)).await,
            Self::Snake => con.until(Key::Escape, games::snake::play(con)).await,
            Self::Guess => con.until(Key::Escape, games::guess::play(con)).await,
            Self::Hello => con.until(Key::Escape, games::hello::play(con)).await,
            Self::Testcard => con.until(Key::Escape, games::testcard::play(con)).await,
            Self::Skyhook => self.play_listing(con, games::SKYHOOK).await,
            Self::Alibi => self.play_listing(con, games::ALIBI).await,
        };
        ended.is_some()
    }

    async fn play_listing(self, con: &Console, text: &str) -> Option<()> {
        let listing = Listing::read(text.as_bytes()).ok()?;
        con.until(Key::Escape, basic::play(con, self.name(), listing)).await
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
