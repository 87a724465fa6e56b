//! Gamepads, which reach a game as keys.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(all(feature = "gamepad", target_os = "linux"))]
mod linux;
pub mod mapping;
#[cfg(all(feature = "gamepad", any(windows, target_os = "macos")))]
mod native;
#[allow(dead_code, reason = "a build with no gamepads makes no reports")]
pub mod state;
mod stick;
#[cfg(not(target_family = "wasm"))]
mod watcher;

#[cfg(target_family = "wasm")]
pub use browser::Gamepads;
use mapping::PadEvent;
#[cfg(not(target_family = "wasm"))]
pub use watcher::Gamepads;

use crate::game::Press;
use crate::player::Input;

impl From<PadEvent> for Input {
    fn from(event: PadEvent) -> Self {
        match event {
            PadEvent::Down { place, typed } => {
                let typed = match typed {
                    Some(key) => vec![key],
                    None => Vec::new(),
                };
                Self::Press(Press { typed, ..Press::typing(place) })
            }
            PadEvent::Up { place } => Self::Release(place),
        }
    }
}
