//! Leaderboards: a top ten for each game and mode, and a table for each challenge.

use crate::logic::code::{Challenge, board_key};
use crate::logic::crush::Mode;
use crate::logic::flip::endless::Difficulty;

use crate::logic::memory::Size;
use crate::logic::outcome::Outcome;

const TOP: usize = 10;

/// A game and mode that has a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    Crush(Mode),
    Memory(Size),
    Campaign,
    Endless(Difficulty),
}

impl Ladder {
    fn key(self) -> String {
        match self {
            Self::Crush(mode) => format!("crush-{}", mode.key()),
            Self::Memory(size) => format!("memory-{}", size.side()),
            Self::Campaign => "flip-campaign".into(),
            Self::Endless(difficulty) => format!("flip-{}", difficulty.key()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// `None` for the player's own, which follows a change of nickname.
    pub friend: Option<String>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub key: String,
    /// A code that opens the challenge again. Empty for a top ten.
    pub code: String,
    /// Best first.
    pub entries: Vec<Entry>,
}

impl Table {
    pub(super) fn add(&mut self, entry: Entry) {
        let order = |entry: &Entry| (entry.outcome.rank(), entry.friend.clone());
        if let Err(place) = self.entries.binary_search_by_key(&order(&entry), order) {
            self.entries.insert(place, entry);
        }
        if self.code.is_empty() {
            self.entries.truncate(TOP);
        }
    }
}

/// Sorted by key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables(pub(super) Vec<Table>);

impl Tables {
    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|table| table.key.as_str().cmp(key))
    }

    fn entries(&self, key: &str) -> &[Entry] {
        self.find(key).map_or(&[], |index| &self.0[index].entries)
    }

    pub(super) fn open(&mut self, key: &str, code: &str) -> &mut Table {
        let index = self.find(key).unwrap_or_else(|index| {
            self.0.insert(index, Table { key: key.into(), code: String::new(), entries: Vec::new() });
            index
        });
        let table = &mut self.0[index];
        // Any rule would do, so long as every copy picks the same code.
        if code > table.code.as_str() {
            table.code = code.into();
        }
        table
    }

    pub fn top_ten(&self, ladder: Ladder) -> &[Entry] {
        self.entries(&ladder.key())
    }

    pub fn climb(&mut self, ladder: Ladder, outcome: Outcome) {
        self.open(&ladder.key(), "").add(Entry { friend: None, outcome });
    }

    pub fn challenges(&self) -> impl Iterator<Item = &Table> {
        self.0.iter().filter(|table| !table.code.is_empty())
    }

    pub fn of_challenge(&self, challenge: &Challenge) -> &[Entry] {
        self.entries(&board_key(&challenge.record))
    }

    /// Adds the player's own result on a challenge's board.
    pub fn add_own(&mut self, challenge: &Challenge, outcome: Outcome) {
        self.open(&board_key(&challenge.record), &challenge.code).add(Entry { friend: None, outcome });
    }

    /// Adds a link's result, unless it is the player's own link come back.
    pub fn add_received(&mut self, challenge: &Challenge, own_nickname: &str) {
        let table = self.open(&board_key(&challenge.record), &challenge.code);
        let own = Entry { friend: None, outcome: challenge.outcome };
        if challenge.nickname != own_nickname || !table.entries.contains(&own) {
            table.add(Entry { friend: Some(challenge.nickname.clone()), ..own });
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for theirs in &other.0 {
            let ours = self.open(&theirs.key, &theirs.code);
            theirs.entries.iter().for_each(|entry| ours.add(entry.clone()));
        }
    }
}
