//! The command line.

use super::files::read_at_most;
use crate::catalogue::text;
use crate::logic::progress::format::MOST_IMPORTED_BYTES;
use crate::ui::input::Event;
use crate::ui::wording;
use clap::Parser;
use std::path::PathBuf;

/// Three quick games: Crush It, Memory and Flipgame.
#[derive(Parser)]
#[command(name = "trifold", version, after_help = ENVIRONMENT)]
struct Arguments {
    /// A level file to play, an exported save to merge, a share code or link, or an address such as '#flip?level=first'
    #[arg(value_name = "FILE|CODE|ADDRESS")]
    open: Option<PathBuf>,
}

const ENVIRONMENT: &str = "Environment:
  TRIFOLD_DATA_DIR  Where saves and exports go, in place of the user's data folder
  TRIFOLD_DEBUG=1   Log to standard error, and show frame times";

/// Ends the program, before any window opens, if a file cannot be read or there is no display.
pub fn opening_events() -> Vec<Event> {
    let fail = |message: String| -> ! {
        eprintln!("trifold: {message}");
        std::process::exit(1)
    };
    let opening = Arguments::parse().open.map(|path| {
        let text = path.to_string_lossy();
        if !path.exists() && !text.to_lowercase().ends_with(".json") {
            return Event::Paste(text.into());
        }
        let bytes =
            read_at_most(&path, MOST_IMPORTED_BYTES).unwrap_or_else(|cause| fail(wording::failed(&text, &cause)));
        if let Err(cause) = crate::logic::document::read(&bytes, None) {
            fail(wording::failed(&text, &cause));
        }
        Event::File(bytes)
    });
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(target_os = "linux") && unset("DISPLAY") && unset("WAYLAND_DISPLAY") {
        fail(text!("desktop.no-display").into());
    }
    opening.into_iter().collect()
}
