//! The marks, streaks and top tens.

use super::{results, version_1};
use crate::logic::calendar::Day;
use crate::logic::flip::game::Marks;
use crate::logic::flip::lesson::Lesson;
use crate::logic::json::{Error, Value, Writer};
use crate::logic::outcome::{GameKind, Outcome};
use crate::logic::progress::Progress;

/// Names an object inside a list or another object, for keeping its unknown keys.
pub fn inner(outer: &str, name: &str) -> String {
    [outer, "/", name].concat()
}

fn entry_name(table: &str, outcome: Outcome) -> String {
    let kind = results::keys(outcome)[1];
    outcome.rank().iter().fold(inner(&inner("entry", kind), table), |name, figure| inner(&name, &figure.to_string()))
}

pub fn read(root: &Value, progress: &mut Progress) -> Result<(), Error> {
    for level in root.members_or_empty("levels")? {
        level.value.members(&level.key)?;
        let mark = |key| level.value.boolean_or(key, false);
        progress
            .award(&level.key, Marks { finished: mark("finished")?, at_par: mark("par")?, all_gems: mark("gems")? });
        progress.unknown.keep_others(&inner("levels", &level.key), &level.value, &["finished", "par", "gems"]);
    }
    for stored in root.list_or_empty("lessons")? {
        let key = stored.text("lesson")?;
        match Lesson::ALL.into_iter().find(|lesson| lesson.key() == key) {
            Some(lesson) => progress.lessons = progress.lessons.and(lesson),
            None => progress.unknown.keep("lessons", None, stored),
        }
    }
    for days in root.members_or_empty("dailies")? {
        let Some(game) = GameKind::ALL.into_iter().find(|game| game.key() == days.key) else {
            progress.unknown.keep("dailies", Some(&days.key), &days.value);
            continue;
        };
        for day in days.value.list(&days.key)? {
            progress.attendance_mut(game).add(Day(day.whole("day")?));
        }
    }
    for table in root.list_or_empty("tables")? {
        if !version_1::is_challenge(table)? {
            read_top_ten(table, progress)?;
        }
    }
    Ok(())
}

fn read_top_ten(table: &Value, progress: &mut Progress) -> Result<(), Error> {
    let key = table.field("key", Value::text)?;
    progress.tables.open_top_ten(key);
    progress.unknown.keep_others(&inner("tables", key), table, &["key", "code", "entries"]);
    for stored in table.list_or_empty("entries")? {
        match results::read(stored)? {
            Some(entry) => {
                progress.unknown.keep_others(&entry_name(key, entry.outcome), stored, results::keys(entry.outcome));
                progress.tables.add_to_top_ten(key, entry);
            }
            None => progress.unknown.keep(&inner("entries", key), None, stored),
        }
    }
    Ok(())
}

pub fn write(progress: &Progress, out: &mut Writer) {
    let unknown = &progress.unknown;
    out.key("levels").begin_object();
    for (id, marks) in &progress.levels {
        out.key(id).begin_object();
        out.key("finished").boolean(marks.finished);
        out.key("par").boolean(marks.at_par);
        out.key("gems").boolean(marks.all_gems);
        unknown.end_object(&inner("levels", id), out);
    }
    out.end_object();

    out.key("lessons").begin_list();
    Lesson::ALL.into_iter().filter(|&lesson| progress.lessons.has(lesson)).for_each(|lesson| out.text(lesson.key()));
    unknown.end_list("lessons", out);

    out.key("dailies").begin_object();
    for game in GameKind::ALL {
        out.key(game.key()).begin_list();
        progress.attendance(game).days().iter().for_each(|day| out.whole(day.0));
        out.end_list();
    }
    unknown.end_object("dailies", out);

    out.key("tables").begin_list();
    for table in &progress.tables.top_tens {
        out.begin_object();
        out.key("key").text(&table.key);
        out.key("entries").begin_list();
        for entry in &table.entries {
            out.begin_object();
            results::write(&entry.friend, entry.outcome, out);
            unknown.end_object(&entry_name(&table.key, entry.outcome), out);
        }
        unknown.end_list(&inner("entries", &table.key), out);
        unknown.end_object(&inner("tables", &table.key), out);
    }
    unknown.end_list("tables", out);
}
