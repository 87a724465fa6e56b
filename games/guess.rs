//! Guess the number: a whole PRINT and INPUT game.

use std::cmp::Ordering;

use glyphtube::Console;

pub async fn play(con: &Console) {
    let secret = con.random(1..=100);
    con.println("I AM THINKING OF A NUMBER FROM 1 TO 100.\n");
    for tries in 1.. {
        let guess = con.number("GUESS? ", 1..=100).await;
        match guess.cmp(&secret) {
            Ordering::Less => con.println("HIGHER"),
            Ordering::Greater => con.println("LOWER"),
            Ordering::Equal => {
                con.println(format!("GOT IT IN {tries}!"));
                return;
            }
        }
    }
}

#[test]
fn halving_finds_the_number_in_seven_tries() {
    for seed in 0..50 {
        let mut game = glyphtube::Runner::new(seed, play);
        let (mut low, mut high) = (1, 100);
        for _ in 0..7 {
            let guess = (low + high) / 2;
            game.type_line(&guess.to_string());
            let screen = game.screen().to_string();
            match screen.lines().rfind(|line| line.ends_with("ER")) {
                Some("HIGHER") => low = guess + 1,
                _ => high = guess - 1,
            }
        }
        assert!(game.screen().to_string().contains("GOT IT"), "{:?}", game.screen());
    }
}
