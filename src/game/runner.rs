//! One tick at a time: the same step under a window, a test and a replay.

use std::cell::{Ref, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::input::EventQueue;
use super::replay::{Header, Playback, Replay};
use super::saves::codec;
use super::state::State;
use super::{Change, Console, Event, Key, Press, Saved};
use crate::error::{Error, Result};
use crate::font::Font;
use crate::frame::Frame;
use crate::look::{Glitch, Look};
use crate::screen::{Grid, Pen, Point, Screen};
use crate::sound::{Music, Sound};

/// All that a game is given before its first tick.
#[derive(Default)]
pub(crate) struct Start {
    pub seed: u64,
    pub grid: Grid,
    pub saves: Saved,
    pub font: Font,
    pub look: Look,
}

/// Plays a game with no window, clock or disk: the harness for a game's tests.
///
/// ```
/// # use glyphtube::{Console, Runner};
/// async fn greet(con: &Console) {
///     let name = con.input("NAME? ").await;
///     con.println(format!("HELLO, {name}"));
/// }
///
/// let mut game = Runner::new(7, greet);
/// game.type_line("ADA");
/// game.assert_screen(&["NAME? ADA", "HELLO, ADA"]);
/// ```
pub struct Runner {
    state: Rc<RefCell<State>>,
    game: Option<Pin<Box<dyn Future<Output = ()>>>>,
    queue: EventQueue,
}

impl Runner {
    /// A game that has yet to run its first tick, on a 24x24 screen, with no saves.
    pub fn new(seed: u64, game: impl AsyncFnOnce(&Console) + 'static) -> Self {
        Self::start(Start { seed, ..Start::default() }, game)
    }

    /// A game that has played a replay file to its end, so that a bug report becomes a test.
    /// The recorded screens are not compared, since mending the bug will change them.
    ///
    /// ```no_run
    /// # async fn snake(con: &glyphtube::Console) {}
    /// let game = glyphtube::Runner::replay(std::fs::read("tests/crash.replay")?, snake)?;
    /// assert!(game.screen().to_string().contains("SCORE 12"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(
        file: impl AsRef<[u8]>,
        game: impl AsyncFnOnce(&Console) + 'static,
    ) -> Result<Self> {
        let replay = Replay::parse(file.as_ref())
            .map_err(|why| Error::new(format!("cannot replay the file: {why}")))?;
        let Header { seed, grid, saves, .. } = replay.header.clone();
        let mut runner = Self::start(Start { seed, grid, saves, ..Start::default() }, game);
        let mut playback = Playback::new(replay.into());
        for tick in 0..playback.ticks() {
            runner.step(&playback.take(tick).events);
        }
        runner.release_replayed_keys();
        Ok(runner)
    }

    pub(crate) fn start(start: Start, game: impl AsyncFnOnce(&Console) + 'static) -> Self {
        let state = Rc::new(RefCell::new(State::new(start)));
        let shared = state.clone();
        // The console is made on the first tick, when the screen's size is settled.
        let game = async move { game(&Console::new(shared)).await };
        Self { state, game: Some(Box::pin(game)), queue: EventQueue::default() }
    }

    /// Gives the game a blank screen of another size, clamped as in [`Screen::new`].
    #[must_use]
    pub fn with_grid(self, cols: i32, rows: i32) -> Self {
        self.state.borrow_mut().screen = Screen::new(cols, rows);
        self
    }

    /// Gives the game a save, as if from an earlier run.
    #[must_use]
    pub fn with_save(self, name: &str, value: &impl Serialize) -> Self {
        Console::new(self.state.clone()).save(name, value);
        self
    }

    /// Runs so many ticks.
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let events = self.queue.next_tick();
            self.step(&events);
        }
    }

    /// Presses and releases a key, and runs one tick.
    pub fn tap(&mut self, key: impl Into<Key>) {
        self.press_and_release(key.into());
        self.run(1);
    }

    /// Types the text and Enter, and runs one tick.
    pub fn type_line(&mut self, text: &str) {
        for ch in text.chars() {
            self.press_and_release(ch.into());
        }
        self.tap(Key::Enter);
    }

    /// Presses a key, which is down from the next tick until it is released, and repeats as it
    /// would for a player. A capital or a sign such as `+` is typed with the left Shift key.
    pub fn hold(&mut self, key: impl Into<Key>) {
        self.queue.press(&Press::typing(key.into()));
    }

    /// Releases a key before the next tick.
    pub fn release(&mut self, key: impl Into<Key>) {
        self.queue.release(Press::typing(key.into()).place);
    }

    /// Moves the mouse to a cell before the next tick. Tap [`Key::Click`] to click there.
    pub fn point(&mut self, x: i32, y: i32) {
        self.queue.point(Some(Point::new(x, y)));
    }

    fn press_and_release(&mut self, key: Key) {
        self.hold(key);
        self.release(key);
    }

    /// Whether the game has returned.
    pub fn finished(&self) -> bool {
        self.game.is_none()
    }

    /// A copy of the screen.
    pub fn screen(&self) -> Screen {
        self.borrow_screen().clone()
    }

    /// Checks the screen's text against rows from the top. Rows and cells left out must be blank.
    ///
    /// # Panics
    /// If they differ, showing both screens.
    #[track_caller]
    pub fn assert_screen(&self, rows: &[&str]) {
        let shown = self.screen();
        let mut expected = Screen::blank(shown.grid());
        expected.whole().put(Point::ZERO, &rows.join("\n"), Pen::DEFAULT);
        let same = trimmed(shown.to_string().lines()) == trimmed(rows.iter().copied());
        assert!(same, "the screens differ\nshown:{shown:?}\nexpected:{expected:?}");
    }

    /// The screen with the font and the look that the game asks for, ready for a renderer.
    pub fn frame(&self) -> Frame {
        let state = self.state.borrow();
        let tick = state.tick.saturating_sub(1);
        let mut frame =
            Frame { screen: self.screen(), font: state.font.clone(), look: state.look, tick };
        if tick < state.glitch_ends {
            frame.look.glitch = Glitch::BURST;
        }
        let (offset, dots) = (state.shake.offset(tick), frame.dots());
        for axis in [0, 1] {
            frame.look.center[axis] += offset[axis] / dots[axis] as f32;
        }
        frame
    }

    /// Takes the sounds that the game has played since the last call, up to the latest 1,024.
    pub fn sounds(&mut self) -> Vec<Sound> {
        self.state.borrow_mut().sounds.drain(..).collect()
    }

    /// The note strings of the music that is playing, one for each voice. Empty if there is none.
    pub fn music(&self) -> Vec<String> {
        self.current_music().strings().to_vec()
    }

    pub(crate) fn current_music(&self) -> Music {
        self.state.borrow().music.clone()
    }

    /// The value saved under a name, if there is one of that type.
    pub fn saved<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let text = self.state.borrow().saves.get(name)?;
        codec::decode(&text).ok()
    }

    /// The mistakes that a player would have been told of, such as a wrong note in a tune.
    pub fn warnings(&self) -> Vec<String> {
        self.state.borrow().warnings.clone()
    }

    pub(crate) fn step(&mut self, events: &[Event]) {
        self.state.borrow_mut().begin_tick(events);
        self.state.borrow_mut().raw_events = self.queue.take_raw_events();
        // Taken out, so that a game that panics is never polled again.
        if let Some(mut game) = self.game.take()
            && game.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
        {
            self.game = Some(game);
        }
        self.state.borrow_mut().tick += 1;
    }

    pub(crate) fn stop(&mut self) {
        self.game = None;
    }

    pub(crate) fn queue(&mut self) -> &mut EventQueue {
        &mut self.queue
    }

    /// Releases the keys that were down when a replay ended, since no player is holding them.
    pub(crate) fn release_replayed_keys(&mut self) {
        for place in self.state.borrow().input.places_down() {
            self.queue.push(Event::Up(place));
        }
    }

    pub(crate) fn claims_function_keys(&self) -> bool {
        self.state.borrow().claims_function_keys
    }

    /// The look that the game has set, without any glitch or shake.
    pub(crate) fn look(&self) -> Look {
        self.state.borrow().look
    }

    /// The warnings after the first `count`.
    pub(crate) fn warnings_after(&self, count: usize) -> Vec<String> {
        self.state.borrow().warnings[count..].to_vec()
    }

    pub(crate) fn borrow_screen(&self) -> Ref<'_, Screen> {
        Ref::map(self.state.borrow(), |state| &state.screen)
    }

    pub(crate) fn wants_text(&self) -> bool {
        self.state.borrow().wants_text
    }

    pub(crate) fn take_saves(&mut self) -> Vec<Change> {
        self.state.borrow_mut().saves.take_changes()
    }
}

/// The rows as one text, without blanks at the end of each or blank rows at the end.
fn trimmed<'a>(rows: impl Iterator<Item = &'a str>) -> String {
    let rows: Vec<_> = rows.map(str::trim_end).collect();
    rows.join("\n").trim_end().to_owned()
}
