//! The next move from where the player stands, or the way back to a position that can be won.

use super::game::{Game, Gesture};
use super::position::Position;
use super::solver::{self, Verdict};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next whole move of a shortest solution: steps or a turn.
    Move(Gesture),
    /// How many gestures to undo to reach the last position that can be won. 0 in a won game.
    Undo(usize),
    /// Not even from the start.
    Unsolvable,
    TooComplex,
}

pub struct Search {
    solver: solver::Search,
    /// The latest first.
    earlier: Vec<Position>,
    undone: usize,
}

impl Search {
    pub fn new(game: &Game) -> Self {
        let state = game.state();
        Self {
            solver: solver::Search::resume(Rc::clone(game.level()), state.position, state.rolling),
            earlier: game.earlier_states().map(|state| state.position).collect(),
            undone: 0,
        }
    }

    /// Does a slice of the search. The answer does not depend on the slices' sizes.
    pub fn advance(&mut self, mut work: usize) -> Option<Hint> {
        loop {
            match self.solver.spend(&mut work)? {
                Verdict::Par(_) if self.undone > 0 => return Some(Hint::Undo(self.undone)),
                Verdict::Par(_) => return Some(self.solver.moves().next().map_or(Hint::Undo(0), Hint::Move)),
                Verdict::TooComplex => return Some(Hint::TooComplex),
                Verdict::Unsolvable => {
                    let Some(&position) = self.earlier.get(self.undone) else { return Some(Hint::Unsolvable) };
                    self.solver.retry_from(position);
                    self.undone += 1;
                }
            }
        }
    }
}
