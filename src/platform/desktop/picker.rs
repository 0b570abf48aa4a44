//! The file dialog. Inside a frame it would freeze the window, and moving that would start a frame within the frame.

use super::{files, mailbox, os};
use crate::catalogue::text;
use crate::ui::input::{Event, Report};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Stays true until the answer is in the mailbox.
pub fn is_open() -> bool {
    IS_OPEN.load(Ordering::SeqCst)
}

pub fn open() {
    if IS_OPEN.swap(true, Ordering::SeqCst) {
        return;
    }
    os::pick_file(rfd::FileDialog::new().add_filter("JSON", &["json"]), |path| {
        mailbox::post(match path {
            Some(path) => files::open_as_event(&path),
            None => Event::Report(Report::Failed(text!("desktop.pick-or-drop").into())),
        });
        IS_OPEN.store(false, Ordering::SeqCst);
    });
}
