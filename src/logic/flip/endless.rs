//! Endless: a fresh, proven level from a seed, made in slices on the player's device.

use super::campaign;
use super::generator::{Candidate, Climb, Recipe};
use super::lattice::Grid;
use super::level::Level;
use super::mechanic::Mechanic::{self, Flip, Plate, Rotation, Switch, Teleport, Well};
use crate::logic::rng::{Rng, Seed};

/// Several short climbs beat one long one, as each draws its own symmetry.
const CLIMB_EFFORT: usize = 320_000;
/// The climbs spent on one recipe before its best level is taken, or failing that, another recipe.
const CLIMBS_PER_RECIPE: u32 = 4;
const MOST_CLIMBS: u32 = 16 * CLIMBS_PER_RECIPE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A sort of level: its balls, whether it has a rear face, and its mechanics.
type Template = (usize, bool, &'static [Mechanic]);

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in addresses and saves.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The least and the greatest par.
    pub fn pars(self) -> (u32, u32) {
        match self {
            Self::Easy => (4, 6),
            Self::Medium => (7, 9),
            Self::Hard => (10, 14),
        }
    }

    fn templates(self) -> &'static [Template] {
        match self {
            Self::Easy => &[
                (1, false, &[Rotation]),
                (1, false, &[Rotation, Flip]),
                (1, true, &[Flip]),
                (1, false, &[Rotation, Teleport]),
            ],
            Self::Medium => &[
                (1, false, &[Rotation]),
                (1, true, &[Rotation, Flip]),
                (1, false, &[Rotation, Switch]),
                (1, true, &[Flip, Teleport]),
                (1, true, &[Flip, Switch]),
                (2, false, &[Rotation]),
                (2, false, &[Flip, Plate]),
            ],
            Self::Hard => &[
                (1, true, &[Rotation, Flip, Switch]),
                (1, false, &[Rotation, Teleport, Switch]),
                (2, false, &[Rotation]),
                (2, true, &[Flip]),
                (2, false, &[Rotation, Plate]),
                (2, false, &[Rotation, Well]),
                (2, false, &[Rotation, Teleport]),
            ],
        }
    }

    fn recipe(self, rng: &mut Rng) -> Recipe {
        let (balls, rear, mechanics) = self.templates()[rng.below(self.templates().len())];
        // A second ball or face is depth enough on a smaller board.
        let roomy = balls == 1 && !rear && self != Self::Easy;
        let side = 5 + usize::from(roomy) + rng.below(2);
        let grid = if rng.below(5) < 2 { Grid::hexagon(4) } else { Grid::square(side, side) };
        let (least, greatest) = self.pars();
        Recipe {
            grid: grid.expect("these sizes are within the limits"),
            rear,
            balls,
            gems: if balls == 1 { 1 + rng.below(2) } else { 1 },
            mechanics: mechanics.to_vec(),
            par: least..=greatest,
        }
    }
}

pub struct Maker {
    difficulty: Difficulty,
    rng: Rng,
    recipe: Recipe,
    climb: Climb,
    climbs_done: u32,
    best: Option<Candidate>,
}

impl Maker {
    pub fn new(seed: Seed, difficulty: Difficulty) -> Self {
        let mut rng = Rng::stream(seed, difficulty as u32);
        let recipe = difficulty.recipe(&mut rng);
        let climb = climb(&recipe, &mut rng);
        Self { difficulty, rng, recipe, climb, climbs_done: 0, best: None }
    }

    /// Does a slice of the search. The level has `par` set, and does not depend on the slices' sizes.
    pub fn advance(&mut self, work: usize) -> Option<Level> {
        if !self.climb.advance(work) {
            return None;
        }
        if let Some(found) = self.climb.best().filter(|new| self.best.as_ref().is_none_or(|old| new.cost < old.cost)) {
            self.best = Some(found.clone());
        }
        if (self.climbs_done + 1).is_multiple_of(CLIMBS_PER_RECIPE) {
            if let Some(best) = &self.best {
                return Some(best.level.clone());
            }
            if self.climbs_done + 1 == MOST_CLIMBS {
                // No seed is known to come to this, but it makes the end certain.
                return Some(campaign::LEVELS[0].level());
            }
            self.recipe = self.difficulty.recipe(&mut self.rng);
        }
        self.climbs_done += 1;
        self.climb = climb(&self.recipe, &mut self.rng);
        None
    }
}

fn climb(recipe: &Recipe, rng: &mut Rng) -> Climb {
    Climb::new(recipe.clone(), Rng::new(rng.next_u32()), CLIMB_EFFORT)
}
