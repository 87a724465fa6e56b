//! Snake: eat, grow, and bite nothing else. `docs/tutorial.md` builds it step by step.

use std::collections::VecDeque;

use glyphtube::{Color, Console, Key, Point, Rect, Sound};

const WALL: Rect = Rect::new(0, 1, 24, 21);
const FIELD: Rect = WALL.inset(1);
const BEST_SAVE_NAME: &str = "snake-best";

const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);
const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);

const CONTROLS: [(Key, Point); 8] = [
    (Key::Up, UP),
    (Key::Left, LEFT),
    (Key::Down, DOWN),
    (Key::Right, RIGHT),
    (Key::Char('w'), UP),
    (Key::Char('a'), LEFT),
    (Key::Char('s'), DOWN),
    (Key::Char('d'), RIGHT),
];

pub async fn play(con: &Console) {
    loop {
        play_round(con).await;
        con.play(Sound::sweep(400.0, 60.0, 30));
        wait_for_space(con, "OUCH! SPACE RESTARTS").await;
    }
}

/// Plays until the snake crashes.
async fn play_round(con: &Console) {
    let mut snake = Snake::new();
    let mut food = Point::new(16, 11);
    let mut score = 0;
    let mut best = con.load(BEST_SAVE_NAME).unwrap_or(0);
    draw(con, &snake, food, score, best);
    wait_for_space(con, "SNAKE: SPACE STARTS").await;

    loop {
        for _ in 0..ticks_per_step(score) {
            draw(con, &snake, food, score, best);
            con.tick().await;
            steer(con, &mut snake);
            if con.pressed('p') || con.pressed(Key::Pause) {
                wait_for_space(con, "PAUSED: SPACE GOES ON").await;
            }
        }
        snake.add_head();
        let has_eaten = snake.head() == food;
        if !has_eaten {
            snake.drop_tail();
        }
        if snake.has_crashed() {
            return;
        }
        if has_eaten {
            score += 1;
            best = save_best(con, score);
            con.play(Sound::tune("E5:0.5 B5:0.5"));
            if !snake.fills_field() {
                food = random_free_cell(con, &snake);
            }
        }
    }
}

/// Every sixth heart makes the snake faster, up to a limit.
fn ticks_per_step(score: i32) -> i32 {
    (9 - score / 6).max(4)
}

fn steer(con: &Console, snake: &mut Snake) {
    // Two keys can go down in one tick, so try the controls in the order that they were typed.
    let typed = con.typed();
    let mut controls = CONTROLS;
    controls.sort_by_key(|(key, _)| typed.iter().position(|typed_key| typed_key == key));

    for (key, direction) in controls {
        // Unlike `typed`, `pressed` finds WASD in the same place on every keyboard layout.
        if con.pressed(key) {
            snake.turn(direction);
        }
    }
}

fn random_free_cell(con: &Console, snake: &Snake) -> Point {
    loop {
        let x = FIELD.x + con.random(0..FIELD.width);
        let y = FIELD.y + con.random(0..FIELD.height);
        let cell = Point::new(x, y);
        if !snake.body.contains(&cell) {
            return cell;
        }
    }
}

/// Returns the best score. Another copy of the game may have raised it, so it is loaded again.
fn save_best(con: &Console, score: i32) -> i32 {
    let best = con.load(BEST_SAVE_NAME).unwrap_or(0).max(score);
    con.save(BEST_SAVE_NAME, &best);
    best
}

fn draw(con: &Console, snake: &Snake, food: Point, score: i32, best: i32) {
    con.clear();
    con.put(1, 0, format!("SCORE {score:<8}BEST {best:>3}"));
    con.frame(WALL);
    con.put(2, 22, "ARROWS OR WASD STEER\nP PAUSES  ESC LEAVES");
    con.put(food.x, food.y, Color::RED.paint('♥'));
    for cell in &snake.body {
        con.put(cell.x, cell.y, Color::GREEN.paint('○'));
    }
    con.put(snake.head().x, snake.head().y, '◆');
}

async fn wait_for_space(con: &Console, message: &str) {
    con.inverse(true);
    con.put(0, 1, format!("{message:^24}"));
    con.inverse(false);
    loop {
        let key = con.key().await;
        // A player who paused with P will try P again.
        if key == Key::Space || key == Key::Char('p') {
            return;
        }
    }
}

struct Snake {
    /// The cells that it covers, head first.
    body: VecDeque<Point>,
    direction: Point,
    /// The turns that it has yet to make, one on each step.
    turns: VecDeque<Point>,
}

impl Snake {
    fn new() -> Self {
        let body = VecDeque::from([Point::new(5, 11), Point::new(4, 11), Point::new(3, 11)]);
        Self { body, direction: RIGHT, turns: VecDeque::new() }
    }

    fn head(&self) -> Point {
        self.body[0]
    }

    fn turn(&mut self, direction: Point) {
        let previous = *self.turns.back().unwrap_or(&self.direction);
        // Straight on is no turn, and straight back would be fatal.
        if direction != previous && direction != -previous {
            self.turns.push_back(direction);
        }
    }

    fn add_head(&mut self) {
        if let Some(turn) = self.turns.pop_front() {
            self.direction = turn;
        }
        self.body.push_front(self.head() + self.direction);
    }

    fn drop_tail(&mut self) {
        self.body.pop_back();
    }

    fn has_crashed(&self) -> bool {
        let has_bitten_itself = self.body.iter().skip(1).any(|&cell| cell == self.head());
        has_bitten_itself || !FIELD.contains(self.head())
    }

    fn fills_field(&self) -> bool {
        self.body.len() == FIELD.cells().count()
    }
}

#[cfg(test)]
mod tests;
