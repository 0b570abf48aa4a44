//! Leaderboards: a top ten for each game and mode, and a table for each challenge.

use super::part::{Changed, Part, Touched, latest_first};
use super::rivalry::{Rivalry, Row, Try};
use crate::logic::calendar::Day;
use crate::logic::code::{self, Challenge};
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
    /// Whether the ladder with this key ranks the highest first.
    pub(super) fn is_scored(key: &str) -> bool {
        Mode::ALL.into_iter().any(|mode| Self::Crush(mode).key() == key)
    }

    pub(super) fn key(self) -> String {
        match self {
            Self::Crush(mode) => format!("crush-{}", mode.key()),
            Self::Memory(size) => format!("memory-{}", size.key()),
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
    /// For a top ten. Says whether the entry is new, and good enough.
    fn add(&mut self, entry: Entry) -> bool {
        let order = |entry: &Entry| (entry.outcome.rank(), entry.friend.clone());
        let Err(place) = self.entries.binary_search_by_key(&order(&entry), order) else { return false };
        self.entries.insert(place, entry);
        self.entries.truncate(TOP);
        place < TOP
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ChallengeTable {
    /// A summary of the rivalry, for callers of [`Tables::challenges`].
    pub table: Table,
    pub rivalry: Rivalry,
}

/// Both lists are sorted by key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    pub(super) top_tens: Vec<Table>,
    pub(super) challenges: Vec<ChallengeTable>,
    pub(super) changed: Changed,
}

impl Tables {
    pub fn top_ten(&self, ladder: Ladder) -> &[Entry] {
        let key = ladder.key();
        self.top_tens.iter().find(|table| table.key == key).map_or(&[], |table| &table.entries)
    }

    pub fn climb(&mut self, ladder: Ladder, outcome: Outcome) {
        self.add_to_top_ten(&ladder.key(), Entry { friend: None, outcome });
    }

    pub(super) fn open_top_ten(&mut self, key: &str) -> &mut Table {
        let index = self.top_tens.partition_point(|table| table.key.as_str() < key);
        if self.top_tens.get(index).is_none_or(|table| table.key != key) {
            self.top_tens.insert(index, Table { key: key.into(), code: String::new(), entries: Vec::new() });
        }
        &mut self.top_tens[index]
    }

    pub(super) fn add_to_top_ten(&mut self, key: &str, entry: Entry) -> bool {
        self.open_top_ten(key).add(entry)
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.challenges.binary_search_by(|challenge| challenge.table.key.as_str().cmp(key))
    }

    pub fn challenges(&self) -> impl Iterator<Item = &Table> {
        self.challenges.iter().map(|challenge| &challenge.table)
    }

    /// Each person's try that ranks.
    pub fn of_challenge(&self, challenge: &Challenge) -> &[Entry] {
        self.find(&challenge.record.board_key()).map_or(&[], |index| &self.challenges[index].table.entries)
    }

    pub fn rivalry(&self, board_key: &str) -> Option<&Rivalry> {
        Some(&self.challenges[self.find(board_key).ok()?].rivalry)
    }

    /// Each board's key and its rivalry, the latest first.
    pub fn rivalries(&self) -> Vec<(&str, &Rivalry)> {
        let places = latest_first(&mut self.challenges.iter().map(|challenge| challenge.rivalry.touched.order));
        places
            .into_iter()
            .map(|place| (self.challenges[place].table.key.as_str(), &self.challenges[place].rivalry))
            .collect()
    }

    pub fn remove(&mut self, board_key: &str) -> Option<Rivalry> {
        let index = self.find(board_key).ok()?;
        self.changed.add(Part::Table(board_key.into()));
        Some(self.challenges.remove(index).rivalry)
    }

    /// Merges a rivalry into its board's table, and says whether it had anything new.
    pub fn offer(&mut self, board_key: &str, theirs: &Rivalry) -> bool {
        let known = self.rivalry(board_key);
        let mut rivalry = known.cloned().unwrap_or_default();
        rivalry.merge(theirs);
        if known == Some(&rivalry) {
            return false;
        }
        let entry = |row: Row| Entry { friend: row.latest.friend.clone(), outcome: row.ranked.outcome };
        let entries = rivalry.rows().into_iter().map(entry).collect();
        let challenge =
            ChallengeTable { table: Table { key: board_key.into(), code: rivalry.code().into(), entries }, rivalry };
        match self.find(board_key) {
            Ok(index) => self.challenges[index] = challenge,
            Err(index) => self.challenges.insert(index, challenge),
        }
        self.changed.add(Part::Table(board_key.into()));
        true
    }

    /// Adds a try on a challenge's board. A new one brings the table to the top of the list.
    fn add_try(&mut self, challenge: &Challenge, mut next: Try, today: Option<Day>) {
        let key = challenge.record.board_key();
        let mut rivalry = self.rivalry(&key).cloned().unwrap_or_default();
        let count = rivalry.tries.len();
        next.arrived = count as u32;
        // The very same result again is one try, and keeps its first replay.
        if let Some(known) = rivalry.tries.iter().find(|known| known.is_same_try(&next) && !known.code.is_empty()) {
            next.code.clone_from(&known.code);
        }
        rivalry.add(next);
        if rivalry.tries.len() > count && today.is_some() {
            rivalry.touched = Touched::after(&mut self.challenges.iter().map(|known| known.rivalry.touched), today);
        }
        if rivalry.code().is_empty() {
            rivalry.spare_code.clone_from(&challenge.code);
        }
        self.offer(&key, &rivalry);
    }

    /// Counts a try as soon as it begins, so that giving up does not make the next one a first.
    pub fn begin_try(&mut self, challenge: &Challenge) {
        let key = challenge.record.board_key();
        if let Some(rivalry) = self.rivalry(&key) {
            let begun = rivalry.present_try().max(rivalry.begun.saturating_add(1));
            self.offer(&key, &Rivalry { begun, ..Rivalry::default() });
        }
    }

    /// Adds a game that the player has made a code of.
    pub fn add_played(&mut self, played: &Challenge, today: Day) {
        let number = played.sender().map_or(1, |sender| sender.try_number);
        self.add_try(played, Try { number, ..Try::new(None, played.outcome, played.code.clone()) }, Some(today));
    }

    /// Adds a link's result, as the player's own if it is their link come back.
    pub fn receive(&mut self, challenge: &Challenge, own_nickname: &str, own_number: Option<u32>, today: Day) {
        let sender = challenge.sender();
        let tries = self.rivalry(&challenge.record.board_key()).map_or(&[][..], Rivalry::tries);
        let same = tries.iter().find(|made| made.is_own() && made.outcome == challenge.outcome);
        let has_own_name = challenge.nickname == own_nickname;
        let is_own = match (sender, same) {
            // Two people can have one number, where one began with the other's save.
            (Some(sender), None) => Some(sender.player) == own_number && has_own_name,
            (Some(sender), Some(_)) => Some(sender.player) == own_number || has_own_name,
            // The first release's links name no player, so there the very same result has to tell.
            (None, Some(same)) => has_own_name || same.code == challenge.code || !code::is_latest_layout(&same.code),
            (None, None) => false,
        };
        if is_own {
            return self.add_played(challenge, today);
        }
        let mut next = Try::new(Some(challenge.nickname.clone()), challenge.outcome, challenge.code.clone());
        if let Some(sender) = sender {
            next.player = Some(sender.player);
            next.number = sender.try_number;
        }
        self.add_try(challenge, next, Some(today));
    }

    #[deprecated = "use `add_played`, which keeps the replay and the date"]
    pub fn add_own(&mut self, challenge: &Challenge, outcome: Outcome) {
        self.add_try(challenge, Try::new(None, outcome, String::new()), None);
    }

    #[deprecated = "use `receive`, which knows the player's own link under any nickname"]
    pub fn add_received(&mut self, challenge: &Challenge, own_nickname: &str) {
        let own = Entry { friend: None, outcome: challenge.outcome };
        if challenge.nickname != own_nickname || !self.of_challenge(challenge).contains(&own) {
            let next = Try::new(Some(challenge.nickname.clone()), challenge.outcome, challenge.code.clone());
            self.add_try(challenge, next, None);
        }
    }
}
