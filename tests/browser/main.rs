//! Exported pages in Chromium. These tests need it and Rust's wasm32 target, so they are marked
//! as ignored, and `scripts/test` installs both and runs them.
#![cfg(unix)]

mod basic;
mod controls;
mod embedding;
mod export;
mod harness;
mod picture;
mod saves;
#[allow(dead_code, reason = "the desktop's tests use the rest")]
#[path = "../suite/support/mod.rs"]
mod support;
mod troubles;
