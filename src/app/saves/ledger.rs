//! What this window knows of each stored part.

use crate::logic::progress::{Part, Progress};

#[derive(Default)]
pub struct Account {
    /// The fingerprint of the text as last read or written. `None` if there was none.
    pub seen: Option<u64>,
    /// It is about to be read.
    pub is_due: bool,
    /// It has changed here, and that is not yet stored.
    pub unsaved: bool,
    /// It was read from the records' text, and stays in that until it has a text of its own.
    pub lodged: bool,
    /// Its text, if only a newer version can read that. It is left as it is.
    pub newer: Option<String>,
    /// Its text as read, if that had keys which this version does not know.
    pub with_unknown_keys: Option<Box<Progress>>,
}

/// Sorted by part.
#[derive(Default)]
pub struct Ledger(Vec<(Part, Account)>);

impl Ledger {
    pub fn of(&mut self, part: &Part) -> &mut Account {
        let index = self.0.binary_search_by(|(known, _)| known.cmp(part)).unwrap_or_else(|index| {
            self.0.insert(index, (part.clone(), Account::default()));
            index
        });
        &mut self.0[index].1
    }

    pub fn forget(&mut self, part: &Part) {
        if let Ok(index) = self.0.binary_search_by(|(known, _)| known.cmp(part)) {
            self.0.remove(index);
        }
    }

    pub fn parts(&self, wanted: fn(&Account) -> bool) -> Vec<Part> {
        self.0.iter().filter(|(_, account)| wanted(account)).map(|(part, _)| part.clone()).collect()
    }

    pub fn newer_texts(&self) -> Vec<&str> {
        self.0.iter().filter_map(|(_, account)| account.newer.as_deref()).collect()
    }
}
