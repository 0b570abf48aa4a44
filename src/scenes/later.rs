//! Screens whose code follows the first download. `docs/architecture.md` says how the build splits them off.

use super::{Context, Scene};
use crate::logic::origin::Origin;
use std::sync::OnceLock;

pub type Opener = fn(&Origin, &mut Context) -> Box<dyn Scene>;

/// A way to open a screen, which is there only once its part of the game has arrived.
#[derive(Clone, Copy)]
pub struct Later {
    pub part: &'static str,
    pub opener: &'static OnceLock<Opener>,
}

/// `later!("editor", opener)` puts what only the [`Opener`] leads to in the part of that name.
///
/// Nothing but `arrive` names the opener, and on the web only the page calls that, once it has the part. So no
/// inlining or merging of functions can give the rest of the game a way into code that is missing.
macro_rules! later {
    ($part:literal, $opener:expr) => {{
        static OPENER: std::sync::OnceLock<$crate::scenes::later::Opener> = std::sync::OnceLock::new();

        // src/site/shrink/split.rs reads this name. The place only keeps it apart from the others.
        #[cfg_attr(
                    target_arch = "wasm32",
                    unsafe(export_name = concat!("later ", $part, " ", module_path!(), ":", line!(), ":", column!()))
                )]
        extern "C" fn arrive() {
            // The compiler would otherwise see that there is one possible opener, and call it directly.
            let _ = OPENER.set(std::hint::black_box($opener));
        }

        if cfg!(not(target_arch = "wasm32")) {
            arrive();
        }
        $crate::scenes::later::Later { part: $part, opener: &OPENER }
    }};
}

pub(super) use later;
