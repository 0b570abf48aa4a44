//! What the web game needs for its languages: a file for each, and the page's own part.

use crate::Outcome;
use crate::scripts::compact;
use nanoserde::SerJson;
use std::fs;
use trifold::catalogue::{LANGUAGES, Language};

/// It is in no UTF-8 text.
const BEFORE_PACK: u8 = 0xff;

/// Each language's tag, and the name of its file.
pub struct Files(Vec<(&'static str, String)>);

impl Files {
    /// `add` takes a file's stem and content, and gives its name.
    pub fn write(mut add: impl FnMut(&str, Vec<u8>) -> String) -> Self {
        let mut named =
            |language: &Language| (language.tag, add(&format!("language-{}", language.tag), file(language)));
        Self(LANGUAGES[1..].iter().map(&mut named).collect())
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(_, name)| name.as_str()).collect()
    }

    /// The script that chooses a language and downloads it from `folder`.
    pub fn script(&self, folder: &str) -> Outcome<String> {
        let files: String = self.0.iter().map(|(tag, name)| format!("{tag:?}:\"{folder}{name}\",")).collect();
        let source = compact(&fs::read_to_string("src/platform/web/language.js")?);
        Ok(format!("<script>const LANGUAGE_FILES = {{{files}}};\n{source}</script>\n"))
    }
}

/// As `language.js` reads it.
fn file(language: &Language) -> Vec<u8> {
    let words: Vec<String> =
        language.page.iter().map(|(key, text)| format!("{key:?}:{}", text.serialize_json())).collect();
    let body = [format!("{{{}}}", words.join(",")).as_bytes(), &[BEFORE_PACK], language.pack].concat();
    let checksum = body.iter().fold(1_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    [&checksum.to_be_bytes()[..], &body].concat()
}

/// With no script there is no telling a visitor's language, so the page asks for JavaScript in all of them.
pub fn with_no_script_lines(page: &str) -> String {
    let line = |language: &Language| {
        let (_, text) = language.page.iter().find(|(key, _)| *key == "page.no-script")?;
        Some(format!("<span lang=\"{}\">{}</span>", language.tag, text.replace('&', "&amp;").replace('<', "&lt;")))
    };
    let lines: String = LANGUAGES.iter().filter_map(line).collect();
    page.replace("</p></noscript>", &format!("{lines}</p></noscript>"))
}

/// The licences of the fonts that the languages' glyphs come from, which must travel with them.
pub fn licences() -> String {
    let licence =
        |language: &Language| fs::read_to_string(format!("src/catalogue/fonts/{}.licence.txt", language.tag)).ok();
    LANGUAGES.iter().filter_map(licence).map(|text| format!("\n\n{text}")).collect()
}
