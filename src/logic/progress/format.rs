//! The save as text, in storage and in exported files alike. `docs/saves.md` has the format.

use super::{Draft, Entry, FaceSet, MemoryBest, Progress, Settings, Table, tidy_nickname};
use crate::catalogue::text;
use crate::logic::calendar::Day;
use crate::logic::code::{CodeError, Payload};
use crate::logic::crush::Mode;
use crate::logic::flip::game::Marks;
use crate::logic::json::{self, Error, Value};
use crate::logic::memory::{Size, duel::Company};
use crate::logic::outcome::{GameKind, Outcome};
use nanoserde::SerJson;
use std::fmt;

pub const VERSION: u32 = 1;
pub const MOST_IMPORTED_BYTES: usize = 1024 * 1024;
/// More than a browser's storage holds.
pub const MOST_STORED_BYTES: usize = 16 * 1024 * 1024;

const COMPANIES: [&str; 5] = ["alone", "friend", "forgetful", "fair", "perfect"];
const FACE_SETS: [&str; 3] = ["things", "shapes", "letters"];
const MOTIONS: [(&str, Option<bool>); 3] = [("system", None), ("reduced", Some(true)), ("full", Some(false))];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    Damaged(Error),
}

impl From<Error> for SaveError {
    fn from(error: Error) -> Self {
        Self::Damaged(error)
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Newer => f.write_str(text!("save.newer")),
            Self::Damaged(error) => error.fmt(f),
        }
    }
}

/// Parses a saved text and checks its version before anything else is looked at.
pub(super) fn open(text: &str, most_bytes: usize) -> Result<Value, SaveError> {
    let root = json::parse(text, most_bytes)?;
    match root
        .get("version")
        .ok_or(root.at.error("this is not a Trifold save: it has no `version`"))?
        .whole("version")?
    {
        0 => Err(root.at.error("there is no version 0").into()),
        VERSION => Ok(root),
        _ => Err(SaveError::Newer),
    }
}

fn joined(items: &mut dyn Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

pub fn write(progress: &Progress) -> String {
    let [timed, relaxed] = progress.crush_best;
    let memory = joined(&mut Size::ALL.into_iter().filter_map(|size| {
        let MemoryBest { time, turns } = progress.memory_best(size)?;
        Some(format!(r#"{{"n":{},"time":{time},"turns":{turns}}}"#, size.side()))
    }));
    let levels = joined(&mut progress.levels.iter().map(|(id, Marks { finished, at_par, all_gems })| {
        format!(r#"{}:{{"finished":{finished},"par":{at_par},"gems":{all_gems}}}"#, id.serialize_json())
    }));
    let dailies = joined(&mut GameKind::ALL.into_iter().map(|game| {
        let days = joined(&mut progress.dailies[game as usize].days().iter().map(|day| day.0.to_string()));
        format!(r#""{}":[{days}]"#, game.key())
    }));
    let tables = joined(&mut progress.tables.0.iter().map(|Table { key, code, entries }| {
        let entries = joined(&mut entries.iter().map(write_entry));
        format!(r#"{{"key":{},"code":{},"entries":[{entries}]}}"#, key.serialize_json(), code.serialize_json())
    }));
    let drafts = joined(
        &mut progress
            .drafts
            .0
            .iter()
            .map(|Draft { id, revision, code }| format!(r#"{{"id":{id},"revision":{revision},"code":"{code}"}}"#)),
    );
    let settings = write_settings(&progress.settings);
    format!(
        "{{\"version\":{VERSION},\n\"crush\":{{\"timed\":{timed},\"relaxed\":{relaxed}}},\n\"memory\":[{memory}],\n\
         \"levels\":{{{levels}}},\n\"dailies\":{{{dailies}}},\n\"tables\":[{tables}],\n\"drafts\":[{drafts}],\n\
         \"settings\":{settings}}}\n"
    )
}

fn write_entry(entry: &Entry) -> String {
    let friend =
        entry.friend.as_ref().map(|name| format!(r#""friend":{},"#, name.serialize_json())).unwrap_or_default();
    match entry.outcome {
        Outcome::Crush { score, rounds } => format!(r#"{{{friend}"score":{score},"rounds":{rounds}}}"#),
        Outcome::Memory { time, turns } => format!(r#"{{{friend}"time":{time},"turns":{turns}}}"#),
        Outcome::Flip { moves, par, time, hinted } => {
            format!(r#"{{{friend}"moves":{moves},"par":{par},"time":{time},"hinted":{hinted}}}"#)
        }
    }
}

fn write_settings(settings: &Settings) -> String {
    let Settings { effects, music, vibration, .. } = settings;
    let motion = MOTIONS.iter().find(|(_, motion)| *motion == settings.reduced_motion).map_or("", |(name, _)| name);
    let (mode, size) = (settings.crush_mode.key(), settings.memory_size.side());
    let (company, faces) = (COMPANIES[settings.memory_company.index()], FACE_SETS[settings.faces as usize]);
    let nickname = settings.nickname.serialize_json();
    format!(
        "{{\"effects\":{effects},\"music\":{music},\"vibration\":{vibration},\"motion\":\"{motion}\",\
         \"mode\":\"{mode}\",\"n\":{size},\"company\":\"{company}\",\"faces\":\"{faces}\",\"nickname\":{nickname}}}"
    )
}

/// Every key is required, so that a misspelt one is damage and not a silent loss.
pub fn read(text: &str, most_bytes: usize) -> Result<Progress, SaveError> {
    let root = open(text, most_bytes)?;
    let mut progress = Progress { settings: read_settings(root.require("settings")?)?, ..Progress::default() };
    for mode in Mode::ALL {
        progress.crush_best[mode as usize] = root.require("crush")?.field(mode.key(), Value::whole)?;
    }
    for best in root.field("memory", Value::list)? {
        let (time, turns) = (best.field("time", Value::whole)?, best.field("turns", Value::whole)?);
        progress.record_memory(best.field("n", read_size)?, MemoryBest { time, turns });
    }
    for level in root.field("levels", Value::members)? {
        let mark = |key| level.value.field(key, Value::boolean);
        progress
            .award(&level.key, Marks { finished: mark("finished")?, at_par: mark("par")?, all_gems: mark("gems")? });
    }
    for game in GameKind::ALL {
        for day in root.require("dailies")?.field(game.key(), Value::list)? {
            progress.dailies[game as usize].add(Day(day.whole("day")?));
        }
    }
    for stored in root.field("tables", Value::list)? {
        let table = progress.tables.open(stored.field("key", Value::text)?, stored.field("code", Value::text)?);
        for entry in stored.field("entries", Value::list)? {
            table.add(read_entry(entry)?);
        }
    }
    for stored in root.field("drafts", Value::list)? {
        let (id, revision) = (stored.field("id", Value::whole)?, stored.field("revision", Value::whole)?);
        let draft = Draft { id, revision, code: stored.field("code", Value::text)?.into() };
        match Payload::decode(&draft.code) {
            Ok(Payload::Design(_)) => {}
            Err(CodeError::Newer) => return Err(SaveError::Newer),
            _ if draft.code.is_empty() => {}
            _ => return Err(stored.at.error("this draft's `code` is not a level").into()),
        }
        progress.drafts.offer(draft);
    }
    Ok(progress)
}

fn read_size(value: &Value, key: &str) -> Result<Size, Error> {
    Size::new(value.whole(key)?).ok_or_else(|| value.at.error("`n` must be from 2 to 8"))
}

fn read_entry(entry: &Value) -> Result<Entry, Error> {
    let whole = |key| entry.field(key, Value::whole);
    let outcome = if entry.get("score").is_some() {
        Outcome::Crush { score: whole("score")?, rounds: whole("rounds")? }
    } else if entry.get("turns").is_some() {
        Outcome::Memory { time: whole("time")?, turns: whole("turns")? }
    } else {
        let hinted = entry.field("hinted", Value::boolean)?;
        Outcome::Flip { moves: whole("moves")?, par: whole("par")?, time: whole("time")?, hinted }
    };
    Ok(Entry { friend: entry.optional("friend", Value::text)?.map(tidy_nickname), outcome })
}

fn read_settings(settings: &Value) -> Result<Settings, Error> {
    let choice = |key: &str, names: &[&str]| {
        let value = settings.require(key)?;
        let given = value.text(key)?;
        let found = names.iter().position(|name| *name == given);
        found.ok_or_else(|| value.at.error(format!("`{key}` must be one of {}", names.join(", "))))
    };
    Ok(Settings {
        effects: settings.field("effects", Value::boolean)?,
        music: settings.field("music", Value::boolean)?,
        vibration: settings.field("vibration", Value::boolean)?,
        reduced_motion: MOTIONS[choice("motion", &MOTIONS.map(|(name, _)| name))?].1,
        crush_mode: Mode::ALL[choice("mode", &Mode::ALL.map(Mode::key))?],
        memory_size: settings.field("n", read_size)?,
        memory_company: Company::ALL[choice("company", &COMPANIES)?],
        faces: FaceSet::ALL[choice("faces", &FACE_SETS)?],
        nickname: tidy_nickname(settings.field("nickname", Value::text)?),
    })
}
