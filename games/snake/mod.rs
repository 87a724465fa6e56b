//! Snake: eat, grow, and bite nothing else. `docs/tutorial.md` builds it step by step.

use std::collections::VecDeque;

use glyphtube::{Color, Console, Key, Point, Rect, Sound};

const FIELD: Rect = Rect::new(1, 2, 22, 19);
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];
const STEPS: [(i32, i32); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];

pub async fn play(con: &Console) {
    loop {
        round(con).await;
        con.play(Sound::sweep(400.0, 60.0, 30));
        wait_for_space(con, "OUCH! SPACE RESTARTS").await;
    }
}

async fn round(con: &Console) {
    let mut snake = VecDeque::from([5, 4, 3].map(|x| Point::new(x, 11)));
    let mut food = Point::new(16, 11);
    // The way the snake is going, then the turns that it has yet to make.
    let mut course = VecDeque::from([(1, 0)]);
    let (mut score, mut best) = (0, con.load("snake-best").unwrap_or(0));
    draw(con, &snake, food, score, best);
    wait_for_space(con, "SNAKE: SPACE STARTS").await;
    loop {
        let ticks_per_step = (9 - score / 6).max(4);
        for _ in 0..ticks_per_step {
            draw(con, &snake, food, score, best);
            con.tick().await;
            steer(con, &mut course);
            if con.pressed('p') || con.pressed(Key::Pause) {
                wait_for_space(con, "PAUSED: SPACE GOES ON").await;
            }
        }
        if course.len() > 1 {
            course.pop_front();
        }
        let head = Point::new(snake[0].x + course[0].0, snake[0].y + course[0].1);
        if head != food {
            snake.pop_back();
        }
        if !FIELD.contains(head) || snake.contains(&head) {
            return;
        }
        snake.push_front(head);
        if head == food {
            score += 1;
            // Another copy of the game may have done better in the meantime.
            best = con.load("snake-best").unwrap_or(0).max(score);
            con.save("snake-best", &best);
            con.play(Sound::tune("E5:0.5 B5:0.5"));
        }
        while snake.contains(&food) && snake.len() < (FIELD.width * FIELD.height) as usize {
            food.x = FIELD.x + con.random(0..FIELD.width);
            food.y = FIELD.y + con.random(0..FIELD.height);
        }
    }
}

fn steer(con: &Console, course: &mut VecDeque<(i32, i32)>) {
    // `pressed` finds WASD in the same place on any keyboard, and `typed` knows which came first.
    let keys = ARROWS.into_iter().chain("wasd".chars().map(Key::Char)).zip(STEPS.repeat(2));
    let mut turns: Vec<_> = keys.filter(|&(key, _)| con.pressed(key)).collect();
    turns.sort_by_key(|(key, _)| con.typed().iter().position(|typed| typed == key));
    for (_, (dx, dy)) in turns {
        if course.back().is_some_and(|&last| last != (dx, dy) && last != (-dx, -dy)) {
            course.push_back((dx, dy));
        }
    }
}

fn draw(con: &Console, snake: &VecDeque<Point>, food: Point, score: i32, best: i32) {
    con.clear();
    con.put(1, 0, format!("SCORE {score:<8}BEST {best:>3}"));
    con.frame(Rect::new(0, 1, FIELD.width + 2, FIELD.height + 2));
    con.put(2, 22, "ARROWS OR WASD STEER\nP PAUSES  ESC LEAVES");
    con.ink(Color::RED);
    con.put(food.x, food.y, '♥');
    con.ink(Color::GREEN);
    snake.iter().for_each(|part| con.put(part.x, part.y, '○'));
    con.ink(Color::WHITE);
    con.put(snake[0].x, snake[0].y, '◆');
}

async fn wait_for_space(con: &Console, message: &str) {
    con.inverse(true);
    con.put(0, 1, format!("{message:^24}"));
    con.inverse(false);
    // Whoever paused with P will try P again.
    while !matches!(con.key().await, Key::Space | Key::Char('p')) {}
}

#[cfg(test)]
mod tests;
