//! The migration of version 1's challenges, which stand among its top tens.
//!
//! Each is keyed by a code, and has one more code for all of its entries. Nothing else in version 1 differs.

use super::results;
use crate::logic::code::{Challenge, Payload};
use crate::logic::json::{Error, Value};
use crate::logic::progress::{Progress, Rivalry, Try};

pub fn is_challenge(table: &Value) -> Result<bool, Error> {
    Ok(!table.text_or_empty("code")?.is_empty())
}

pub fn read_challenges(root: &Value, progress: &mut Progress) -> Result<(), Error> {
    for table in root.list_or_empty("tables")? {
        if !is_challenge(table)? {
            continue;
        }
        let code = table.text_or_empty("code")?;
        let board = Payload::decode(table.text_or_empty("key")?).or_else(|_| Payload::decode(code));
        let Ok(Payload::Game { record, .. }) = board else {
            progress.unknown.keep("tables", None, table);
            continue;
        };
        // The order of the tries was not kept, so each person's best stands as their first.
        let mut rivalry = Rivalry::default();
        for stored in table.list_or_empty("entries")? {
            let Some(entry) = results::read(stored)? else { continue };
            let mut next = Try::new(entry.friend, entry.outcome, String::new());
            next.number += rivalry.tries.iter().filter(|earlier| earlier.friend == next.friend).count() as u32;
            next.unknown.keep_others("", stored, results::keys(entry.outcome));
            rivalry.add(next);
        }
        match owner_of(code, &rivalry.tries) {
            Some(owner) => rivalry.tries[owner].code = code.into(),
            None => rivalry.spare_code = code.into(),
        }
        rivalry.unknown.keep_others("", table, &["key", "code", "entries"]);
        progress.tables.offer(&record.board_key(), &rivalry);
    }
    Ok(())
}

/// The try that a table's one code is the replay of.
fn owner_of(code: &str, tries: &[Try]) -> Option<usize> {
    // Most tables have one entry, and replaying thousands of them would hold up the start.
    if tries.len() == 1 {
        return Some(0);
    }
    let Challenge { nickname, outcome, .. } = Challenge::open(code).ok()?;
    let by = |friend: Option<&String>| {
        tries.iter().position(|made| made.outcome == outcome && made.friend.as_ref() == friend)
    };
    by(Some(&nickname)).or(by(None))
}
