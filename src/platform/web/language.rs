//! The Rust half of `language.js`.

use crate::catalogue::{LANGUAGES, Language};
use crate::platform::Pack;
use sapp_jsutils::{JsObject, JsObjectWeak};

// SAFETY: `words.js` defines each of these, and a test checks the list.
unsafe extern "C" {
    /// Its place in `LANGUAGES`. A text would be slow to fetch on every frame.
    safe fn language_of_browser() -> usize;
    /// Starts the download if it has not begun. 0 while it lasts, then 1, or -1 if it failed.
    safe fn language_state(tag: JsObjectWeak) -> i32;
    safe fn language_pack(tag: JsObjectWeak) -> JsObject;
    safe fn language_show(tag: JsObjectWeak);
}

pub fn of_browser() -> &'static Language {
    LANGUAGES.get(language_of_browser()).unwrap_or(Language::english())
}

pub fn pack(language: &Language) -> Pack {
    let tag = JsObject::string(language.tag);
    match language_state(tag.weak()) {
        0 => Pack::Awaited,
        1 => {
            let mut bytes = Vec::new();
            language_pack(tag.weak()).to_byte_buffer(&mut bytes);
            Pack::Ready(bytes.leak())
        }
        _ => Pack::Failed,
    }
}

pub fn show(language: &Language) {
    language_show(JsObject::string(language.tag).weak());
}

/// gl.js checks each plugin's version against an export of this name.
#[unsafe(no_mangle)]
extern "C" fn trifold_language_crate_version() -> u32 {
    1
}
