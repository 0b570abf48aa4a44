//! The player's choices.

use crate::logic::crush::Mode;
use crate::logic::json::{Error, Value, Writer};
use crate::logic::memory::{Size, duel::Company};
use crate::logic::nickname::tidy_nickname;
use crate::logic::progress::unknown::Unknown;
use crate::logic::progress::{Appearance, FaceSet, Progress, Settings};

const KEYS: [&str; 12] = [
    "effects",
    "music",
    "vibration",
    "motion",
    "theme",
    "mode",
    "n",
    "turning",
    "company",
    "faces",
    "nickname",
    "language",
];
const MOTIONS: [Option<bool>; 3] = [None, Some(true), Some(false)];
/// Where a known setting's unknown value is kept, for as long as the player leaves that setting alone.
const CHOICES: &str = "choices";

fn motion_key(reduced: Option<bool>) -> &'static str {
    match reduced {
        None => "system",
        Some(true) => "reduced",
        Some(false) => "full",
    }
}

/// The place among `names` of the one that is stored.
fn choice(stored: &Value, key: &str, names: &[&str], unknown: &mut Unknown) -> Result<Option<usize>, Error> {
    let Some(value) = stored.get(key) else { return Ok(None) };
    let given = value.text(key)?;
    let place = names.iter().position(|name| *name == given);
    if place.is_none() {
        unknown.keep(CHOICES, Some(key), value);
    }
    Ok(place)
}

pub fn read(root: &Value, progress: &mut Progress) -> Result<(), Error> {
    let Some(stored) = root.get("settings") else { return Ok(()) };
    stored.members("settings")?;
    let (usual, unknown) = (Settings::default(), &mut progress.unknown_settings);
    unknown.keep_others("", stored, &KEYS);
    let size = stored.optional("n", Value::whole)?.and_then(Size::new);
    if let (None, Some(value)) = (size, stored.get("n")) {
        unknown.keep(CHOICES, Some("n"), value);
    }
    let mut choice = |key, names: &[&str]| choice(stored, key, names, unknown);
    progress.settings = Settings {
        effects: stored.boolean_or("effects", usual.effects)?,
        music: stored.boolean_or("music", usual.music)?,
        vibration: stored.boolean_or("vibration", usual.vibration)?,
        reduced_motion: choice("motion", &MOTIONS.map(motion_key))?.map_or(usual.reduced_motion, |at| MOTIONS[at]),
        crush_mode: choice("mode", &Mode::ALL.map(Mode::key))?.map_or(usual.crush_mode, |at| Mode::ALL[at]),
        memory_size: size.unwrap_or(usual.memory_size).turning(stored.boolean_or("turning", false)?),
        memory_company: choice("company", &Company::ALL.map(Company::key))?
            .map_or(usual.memory_company, |at| Company::ALL[at]),
        faces: choice("faces", &FaceSet::ALL.map(FaceSet::key))?.map_or(usual.faces, |at| FaceSet::ALL[at]),
        nickname: tidy_nickname(stored.text_or_empty("nickname")?),
    };
    if let Some(at) = choice("theme", &Appearance::ALL.map(Appearance::key))? {
        progress.presentation.appearance = Appearance::ALL[at];
    }
    progress.presentation.language = stored.text_or_empty("language")?.into();
    Ok(())
}

pub fn write(progress: &Progress, out: &mut Writer) {
    let (settings, usual, unknown) = (&progress.settings, Settings::default(), &progress.unknown_settings);
    let presentation = &progress.presentation;
    out.key("settings").begin_object();
    out.key("effects").boolean(settings.effects);
    out.key("music").boolean(settings.music);
    out.key("vibration").boolean(settings.vibration);
    for (key, chosen, usual) in [
        ("motion", motion_key(settings.reduced_motion), motion_key(usual.reduced_motion)),
        ("theme", presentation.appearance.key(), Appearance::default().key()),
        ("mode", settings.crush_mode.key(), usual.crush_mode.key()),
        ("company", settings.memory_company.key(), usual.memory_company.key()),
        ("faces", settings.faces.key(), usual.faces.key()),
    ] {
        match unknown.get(CHOICES, key) {
            Some(kept) if chosen == usual => out.key(key).raw(kept),
            _ => out.key(key).text(chosen),
        }
    }
    match unknown.get(CHOICES, "n") {
        Some(kept) if settings.memory_size.side() == usual.memory_size.side() => out.key("n").raw(kept),
        _ => out.key("n").whole(settings.memory_size.side() as u32),
    }
    out.key("turning").boolean(settings.memory_size.is_turning());
    out.key("nickname").text(&settings.nickname);
    if !presentation.language.is_empty() {
        out.key("language").text(&presentation.language);
    }
    unknown.end_object("", out);
}
