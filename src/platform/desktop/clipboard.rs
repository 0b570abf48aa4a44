//! The clipboard. miniquad's does nothing on macOS, hides failure on Windows, and on X11 does not list its formats.

use arboard::{Clipboard, Error};
use macroquad::miniquad::window;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// Kept open, because on X11 it is what serves the text to other programs.
static OPEN: Mutex<Option<Clipboard>> = Mutex::new(None);
/// Under Wayland the clipboard belongs to the window, so only miniquad can reach it.
pub static IS_WAYLAND: AtomicBool = AtomicBool::new(false);

fn with_clipboard<T>(act: impl FnOnce(&mut Clipboard) -> Result<T, Error>) -> Option<T> {
    let mut open = OPEN.lock().ok()?;
    if open.is_none() {
        *open = Clipboard::new().ok();
    }
    act(open.as_mut()?).ok()
}

/// Whether the system took the text. Wayland gives no answer.
pub fn copy(text: &str) -> bool {
    if IS_WAYLAND.load(Ordering::Relaxed) {
        window::clipboard_set(text);
        return true;
    }
    with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
}

pub fn paste() -> Option<String> {
    if IS_WAYLAND.load(Ordering::Relaxed) {
        return window::clipboard_get();
    }
    with_clipboard(Clipboard::get_text)
}

/// Hands what was copied to X11's clipboard manager, so that it outlives the game.
pub fn close() {
    if let Ok(mut open) = OPEN.lock() {
        *open = None;
    }
}
