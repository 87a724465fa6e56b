//! Playing in a window, or on a web page's canvas. Both run the same `Playing`, each from a loop
//! of its own: `desktop` or `browser`.

#[cfg_attr(target_family = "wasm", path = "browser/attributes.rs")]
mod attributes;
#[cfg(target_family = "wasm")]
mod browser;
mod captures;
mod closing;
#[cfg(not(target_family = "wasm"))]
mod connect;
#[cfg_attr(target_family = "wasm", path = "browser/context.rs")]
mod context;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
pub(super) mod driver;
mod keyboard;
mod mouse;
mod playing;
#[cfg_attr(target_family = "wasm", path = "browser/save_job.rs")]
mod save_job;
mod stage;
mod view;
#[cfg(windows)]
mod windows_waker;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

#[cfg(target_family = "wasm")]
pub use browser::launch;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(not(feature = "terminal"), expect(unused_imports))]
pub use connect::{NoDesktop, connect, hidden};
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;

/// In pixels. It gives a 24x24 game four pixels to a dot, and a margin.
pub const DEFAULT_HEIGHT: u32 = 816;
/// The limit on the width and the height of a window or an image, in pixels.
pub const LONGEST_SIDE: u32 = 16_384;
