//! Somewhere to print, for a game that Windows starts with no console.
//!
//! That is how a game with `windows_subsystem = "windows"` starts, even from a command prompt.
#![allow(unsafe_code)]

use std::ptr;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

use crate::error::Result;

/// Joins the console of whatever started the game. It does nothing if that has none, as after a
/// double click, or if the game has a console already.
pub fn attach() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let redirections = streams.map(open_handle);
    // SAFETY: this takes no pointer, and it closes none of the handles that are in use.
    if unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } == 0 {
        return;
    }
    // Attaching may point every stream at the console, even one that went to a pipe or a file.
    for (stream, redirection) in streams.into_iter().zip(redirections) {
        if let Some(handle) = redirection {
            // SAFETY: the handle is open, and was this stream's a moment ago.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
}

/// Plays a game, and shows its error in a message box if standard error leads nowhere. Otherwise a
/// game that can't start would answer a double click with nothing at all.
pub fn run(title: &str, play: impl FnOnce() -> Result<()>) -> Result<()> {
    attach();
    let outcome = play();
    if let Err(error) = &outcome
        && open_handle(STD_ERROR_HANDLE).is_none()
    {
        show_message_box(title, &error.to_string());
    }
    outcome
}

fn show_message_box(title: &str, text: &str) {
    let (title, text) = (wide(title), wide(text));
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}

fn open_handle(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: neither call changes anything, and a null or stale handle has an unknown type.
    unsafe {
        let handle = GetStdHandle(stream);
        (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
    }
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
