//! The player's latest and best results in each mode, with their dates.

use super::Ladder;
use crate::logic::calendar::Day;

/// How many of a mode's latest results are kept, and how many of its best.
pub const LATEST: usize = 20;
const BEST: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Played {
    /// Counts the mode's games from 1, so that a wrong clock cannot put them out of order.
    pub order: u32,
    pub day: Day,
    /// Crush It's score, Memory's time, or Flipgame's moves over par.
    pub figure: u32,
}

/// By [`Ladder::key`], and each mode's results by their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub(super) Vec<(String, Vec<Played>)>);

impl History {
    pub fn of(&self, ladder: Ladder) -> &[Played] {
        let key = ladder.key();
        self.0.iter().find(|(known, _)| *known == key).map_or(&[], |(_, results)| results)
    }

    pub fn latest(&self, ladder: Ladder) -> &[Played] {
        let all = self.of(ladder);
        &all[all.len().saturating_sub(LATEST)..]
    }

    /// When a figure was first reached. The first release kept no dates.
    pub fn date_of(&self, ladder: Ladder, figure: u32) -> Option<Day> {
        Some(self.of(ladder).iter().find(|played| played.figure == figure)?.day)
    }

    pub fn record(&mut self, ladder: Ladder, day: Day, figure: u32) {
        let order = self.of(ladder).last().map_or(1, |last| last.order.saturating_add(1));
        self.offer(&ladder.key(), Played { order, day, figure });
    }

    pub(super) fn offer(&mut self, key: &str, played: Played) {
        let index = self.0.partition_point(|(known, _)| known.as_str() < key);
        if self.0.get(index).is_none_or(|(known, _)| known != key) {
            self.0.insert(index, (key.into(), Vec::new()));
        }
        let results = &mut self.0[index].1;
        let Err(place) = results.binary_search(&played) else { return };
        results.insert(place, played);
        let is_score = Ladder::is_scored(key);
        let rank = |played: &Played| (if is_score { !played.figure } else { played.figure }, *played);
        let all = results.clone();
        let is_among_best = |played: &Played| all.iter().filter(|other| rank(other) < rank(played)).count() < BEST;
        let oldest_latest = all[all.len().saturating_sub(LATEST)];
        results.retain(|played| *played >= oldest_latest || is_among_best(played));
    }
}
