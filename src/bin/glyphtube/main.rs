#[path = "../../../games/mod.rs"]
mod games;

fn main() {}
