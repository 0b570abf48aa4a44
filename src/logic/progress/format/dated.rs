//! The results that have dates: each day's, and each mode's history.

use super::items::write_unless_zero;
use super::records::inner;
use crate::logic::calendar::Day;
use crate::logic::json::{Error, Value, Writer};
use crate::logic::outcome::GameKind;
use crate::logic::progress::{DayEntry, DayResult, Diary, Played, Progress};

const DAY_KEYS: [&str; 8] = ["day", "count", "par", "time", "stars", "hinted", "late", "better"];

/// Names a game's diary, and one of its entries, for keeping their unknown keys.
fn diary_name(game: GameKind) -> String {
    inner("days", game.key())
}

fn item_name(list: &str, number: u32) -> String {
    inner(list, &number.to_string())
}

pub fn read(root: &Value, progress: &mut Progress) -> Result<(), Error> {
    for diary in root.members_or_empty("days")? {
        match GameKind::ALL.into_iter().find(|game| game.key() == diary.key) {
            Some(game) => read_diary(&diary.value, game, progress)?,
            None => progress.unknown.keep("days", Some(&diary.key), &diary.value),
        }
    }
    for mode in root.members_or_empty("history")? {
        for stored in mode.value.list(&mode.key)? {
            let (order, day) = (stored.field("order", Value::whole)?, Day(stored.field("day", Value::whole)?));
            progress.history.offer(&mode.key, Played { order, day, figure: stored.whole_or_zero("figure")? });
            let name = item_name(&inner("history", &mode.key), order);
            progress.unknown.keep_others(&name, stored, &["order", "day", "figure"]);
        }
    }
    Ok(())
}

fn read_diary(diary: &Value, game: GameKind, progress: &mut Progress) -> Result<(), Error> {
    diary.members(game.key())?;
    progress.unknown.keep_others(&diary_name(game), diary, &["begun", "results"]);
    for day in diary.list_or_empty("begun")? {
        progress.diary_mut(game).begin(Day(day.whole("day")?));
    }
    for stored in diary.list_or_empty("results")? {
        let first = DayResult {
            late: stored.boolean_or("late", false)?,
            hinted: stored.boolean_or("hinted", false)?,
            count: stored.field("count", Value::whole)?,
            time: stored.whole_or_zero("time")?,
            stars: stored.whole_or_zero("stars")?.min(3),
            par: stored.whole_or_zero("par")?,
        };
        let (day, better) = (Day(stored.field("day", Value::whole)?), stored.optional("better", Value::whole)?);
        progress.diary_mut(game).offer(DayEntry { day, first, better });
        progress.unknown.keep_others(&item_name(&diary_name(game), day.0), stored, &DAY_KEYS);
    }
    Ok(())
}

pub fn write(progress: &Progress, out: &mut Writer) {
    let unknown = &progress.unknown;
    out.key("days").begin_object();
    for game in GameKind::ALL {
        if *progress.diary(game) != Diary::default() {
            write_diary(game, progress, out);
        }
    }
    unknown.end_object("days", out);

    out.key("history").begin_object();
    for (key, results) in &progress.history.0 {
        out.key(key).begin_list();
        for played in results {
            out.begin_object();
            out.key("order").whole(played.order);
            out.key("day").whole(played.day.0);
            out.key("figure").whole(played.figure);
            unknown.end_object(&item_name(&inner("history", key), played.order), out);
        }
        out.end_list();
    }
    out.end_object();
}

fn write_diary(game: GameKind, progress: &Progress, out: &mut Writer) {
    let (diary, name) = (progress.diary(game), diary_name(game));
    out.key(game.key()).begin_object();
    out.key("begun").begin_list();
    diary.begun().iter().for_each(|day| out.whole(day.0));
    out.end_list();
    out.key("results").begin_list();
    for &DayEntry { day, first, better } in diary.entries() {
        out.begin_object();
        out.key("day").whole(day.0);
        out.key("count").whole(first.count);
        write_unless_zero("par", first.par, out);
        write_unless_zero("time", first.time, out);
        write_unless_zero("stars", first.stars, out);
        for (key, is_so) in [("hinted", first.hinted), ("late", first.late)] {
            if is_so {
                out.key(key).boolean(true);
            }
        }
        if let Some(count) = better {
            out.key("better").whole(count);
        }
        progress.unknown.end_object(&item_name(&name, day.0), out);
    }
    out.end_list();
    progress.unknown.end_object(&name, out);
}
