//! What only macOS needs.

use dispatch2::DispatchQueue;
use macroquad::miniquad::conf::Conf;
use std::path::PathBuf;

/// There is always a display, and sizes are in points.
pub fn fit_to_display(_: &mut Conf) -> Result<(), String> {
    Ok(())
}

/// Only the main thread may show a dialog. Its queue is served between frames.
pub fn pick_file(dialog: rfd::FileDialog, answer: fn(Option<PathBuf>)) {
    DispatchQueue::main().exec_async(move || answer(dialog.pick_file()));
}
