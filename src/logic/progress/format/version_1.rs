//! The migration of version 1: its challenges, and the levels that its campaign had opened.
//!
//! A challenge stands among the top tens, is keyed by a code, and has one more code for all of its entries.

use super::results;
use crate::logic::code::{Challenge, Payload};
use crate::logic::flip::game::Marks;
use crate::logic::json::{Error, Value};
use crate::logic::progress::{Progress, Rivalry, Try};

/// The campaign of that release, in its order.
const CAMPAIGN: &str = "\
    first first-gem side-roads past-the-ring first-turn two-hooks off-the-pivot there-and-back candles outward smile \
    serpent ferry two-legs full-circle three-lines spiral arch so-near first-flip fingertip lift staircase brackets \
    first-rear underpass handles goblet scales askew on-its-side stitches far-corner second-visit first-hex jaws \
    long-road crab hex-both shutter keel zigzag moat crown trigram rungs free-spin horns pinwheel wheel \
    first-teleport three-posts wrong-wing back-door soft-landing first-switch airlock jailbreak tiptoe doorstep \
    either-gate errand double-lock viaduct return-ticket round-trip first-pair sit-it-out horseshoe first-plate \
    after-you just-in-time low-road twice-through footing first-well stay-put through-the-board rendezvous \
    change-of-guard three-seats summit";

/// That campaign opened its first two unfinished levels. They stay open, wherever they are now.
pub fn keep_levels_open(progress: &mut Progress) {
    if !CAMPAIGN.split(' ').any(|id| progress.marks(id).finished) {
        return;
    }
    let open: Vec<&str> = CAMPAIGN.split(' ').filter(|id| !progress.marks(id).finished).take(2).collect();
    open.into_iter().for_each(|id| progress.award(id, Marks::default()));
}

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
