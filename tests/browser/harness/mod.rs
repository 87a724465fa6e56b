//! What the browser's tests share.

mod chromium;
pub mod pages;
mod server;
mod tab;

pub use chromium::Chromium;
pub use server::Server;
pub use tab::{SIDE, Tab};
