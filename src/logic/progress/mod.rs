//! All that is kept between visits. Any two copies merge, in any order, and lose nothing.

mod drafts;
pub mod format;
mod parked;
mod settings;
mod tables;

use super::calendar::Attendance;
use super::clock::Millis;
use super::flip::game::Marks;
use super::memory::Size;
pub use drafts::{Draft, Drafts};
pub use parked::{Parked, Slot};
pub use settings::{FaceSet, Settings, tidy_nickname};
pub use tables::{Entry, Ladder, Table, Tables};

/// The two records of a Memory size, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryBest {
    pub time: Millis,
    pub turns: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By mode. A score of 0 is no record.
    pub crush_best: [u32; 2],
    memory_best: [Option<MemoryBest>; Size::ALL.len()],
    /// Sorted by ID. IDs that this release does not know are kept.
    levels: Vec<(String, Marks)>,
    /// By game.
    pub dailies: [Attendance; 3],
    pub tables: Tables,
    pub drafts: Drafts,
    pub settings: Settings,
}

impl Progress {
    pub fn memory_best(&self, size: Size) -> Option<MemoryBest> {
        self.memory_best[size.index()]
    }

    pub fn record_memory(&mut self, size: Size, result: MemoryBest) {
        let best = self.memory_best[size.index()].get_or_insert(result);
        *best = MemoryBest { time: best.time.min(result.time), turns: best.turns.min(result.turns) };
    }

    fn find_level(&self, id: &str) -> Result<usize, usize> {
        self.levels.binary_search_by(|(known, _)| known.as_str().cmp(id))
    }

    pub fn marks(&self, id: &str) -> Marks {
        self.find_level(id).map(|index| self.levels[index].1).unwrap_or_default()
    }

    pub fn award(&mut self, id: &str, marks: Marks) {
        match self.find_level(id) {
            Ok(index) => self.levels[index].1 = self.levels[index].1.with(marks),
            Err(index) => self.levels.insert(index, (id.into(), marks)),
        }
    }

    /// Takes in everything of `other` but its settings.
    pub fn merge(&mut self, other: &Self) {
        for (best, theirs) in self.crush_best.iter_mut().zip(other.crush_best) {
            *best = theirs.max(*best);
        }
        for size in Size::ALL {
            other.memory_best(size).inspect(|&theirs| self.record_memory(size, theirs));
        }
        for (id, marks) in &other.levels {
            self.award(id, *marks);
        }
        for (ours, theirs) in self.dailies.iter_mut().zip(&other.dailies) {
            theirs.days().iter().for_each(|&day| ours.add(day));
        }
        self.tables.merge(&other.tables);
        other.drafts.0.iter().for_each(|draft| self.drafts.offer(draft.clone()));
    }
}
