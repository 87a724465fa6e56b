//! Glyphtube from the outside. A test that needs more than Rust is marked as ignored, and
//! `scripts/test` installs what it needs and runs it.

mod api;
mod basic_command;
mod basic_games;
mod basic_language;
mod basic_machine;
mod basic_properties;
mod captures;
mod command;
mod damage;
mod displays;
mod drivers;
mod endings;
mod font_files;
mod fonts;
mod gamepad;
mod hosting;
mod keyboard;
mod outputs;
mod picture;
mod prompts;
mod properties;
mod replays;
mod saves;
mod sound;
mod sprites;
mod support;
mod tape;
mod terminal;
mod views;
mod wayland;
mod window;
