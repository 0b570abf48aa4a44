//! The records that measure skill: a puzzle's stars, Memory's fewest slips, and the best run of Crush It.

use crate::logic::crush::Mode;
use crate::logic::memory::Size;

/// Something for each Memory table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BySize<T> {
    still: [Option<T>; Size::ALL.len()],
    turning: [Option<T>; Size::ALL.len()],
}

impl<T: Copy> Default for BySize<T> {
    fn default() -> Self {
        Self { still: [None; _], turning: [None; _] }
    }
}

impl<T: Copy> BySize<T> {
    pub fn get(&self, size: Size) -> Option<T> {
        if size.is_turning() { self.turning[size.index()] } else { self.still[size.index()] }
    }

    pub fn at(&mut self, size: Size) -> &mut Option<T> {
        if size.is_turning() { &mut self.turning[size.index()] } else { &mut self.still[size.index()] }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    /// By level of the ladder, as far as the last that has any.
    pub(super) puzzle_stars: Vec<u32>,
    fewest_slips: BySize<u32>,
    timed_run: Vec<u32>,
    relaxed_run: Vec<u32>,
}

impl Feats {
    /// 0 for a level that has not been cleared.
    pub fn puzzle_stars(&self, level: usize) -> u32 {
        self.puzzle_stars.get(level).map_or(0, |&stars| stars.min(3))
    }

    /// Each of these says whether the record is new.
    pub fn record_puzzle(&mut self, level: usize, stars: u32) -> bool {
        let is_better = stars > self.puzzle_stars.get(level).copied().unwrap_or(0);
        if is_better {
            self.puzzle_stars.resize(self.puzzle_stars.len().max(level + 1), 0);
            self.puzzle_stars[level] = stars;
        }
        is_better
    }

    pub fn fewest_slips(&self, size: Size) -> Option<u32> {
        self.fewest_slips.get(size)
    }

    pub fn record_slips(&mut self, size: Size, slips: u32) -> bool {
        let is_better = self.fewest_slips(size).is_none_or(|fewest| slips < fewest);
        if is_better {
            *self.fewest_slips.at(size) = Some(slips);
        }
        is_better
    }

    /// The score at the end of each round. A best score from the first release has no run, and may be higher.
    pub fn best_run(&self, mode: Mode) -> &[u32] {
        match mode {
            Mode::Timed => &self.timed_run,
            Mode::Relaxed => &self.relaxed_run,
        }
    }

    pub fn record_run(&mut self, mode: Mode, splits: &[u32]) -> bool {
        let best = match mode {
            Mode::Timed => &mut self.timed_run,
            Mode::Relaxed => &mut self.relaxed_run,
        };
        // Equal scores are told apart, so that the order of merging does not matter.
        let is_better = (splits.last(), splits) > (best.last(), &best[..]);
        if is_better {
            *best = splits.into();
        }
        is_better
    }

    /// Counts the puzzles and the sizes that gained.
    pub(super) fn merge(&mut self, other: &Self) -> usize {
        let mut gained = 0;
        for (level, &stars) in other.puzzle_stars.iter().enumerate() {
            gained += usize::from(self.record_puzzle(level, stars));
        }
        for size in Size::every() {
            gained += usize::from(other.fewest_slips(size).is_some_and(|slips| self.record_slips(size, slips)));
        }
        for mode in Mode::ALL {
            self.record_run(mode, other.best_run(mode));
        }
        gained
    }
}
