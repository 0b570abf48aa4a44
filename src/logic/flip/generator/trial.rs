//! Judges one sketch: its par, then each mechanic, then its gems, giving up once it cannot be kept.

use super::costs::{self, Footprints};
use super::sketch::Sketch;
use super::{Candidate, Recipe};
use crate::logic::flip::game::Gesture;
use crate::logic::flip::level::Level;
use crate::logic::flip::mechanic::Mechanic;
use crate::logic::flip::solver::{Search, Verdict};
use std::rc::Rc;

/// Far under the solver's cap: a level this large is slow to judge, and no joy to think through.
const MOST_STATES: usize = 40_000;
/// Setting up a search takes about as long as finding this many states.
pub const SET_UP_EFFORT: usize = 24;
const MOST_EXTRA_MOVES_FOR_GEMS: u32 = 7;

// Each tier is dearer than all the costs below it, so that a climb mends the worst fault first.
const UNSOLVABLE: u32 = 100_000;
const OUT_OF_RANGE: u32 = 5_000;
const MOVE_OUT_OF_RANGE: u32 = 40;
const IDLE_MECHANIC: u32 = 400;
const POOR_GEMS: u32 = 200;

#[derive(Clone, Copy)]
enum Stage {
    Par,
    /// An index into the recipe's mechanics.
    Without(usize),
    Gems,
}

pub struct Trial {
    pub sketch: Sketch,
    pub cost: u32,
    /// The dearest cost at which the sketch is kept.
    pub limit: u32,
    /// In states found, which unlike time is the same on every device.
    pub effort: usize,
    level: Rc<Level>,
    par: u32,
    sound: bool,
    stage: Stage,
    search: Search,
    footprints: Footprints,
}

impl Trial {
    /// `None` if the sketch is no level, or too ugly to be worth solving.
    pub fn new(sketch: Sketch, recipe: &Recipe, limit: u32) -> Option<Self> {
        let level = Rc::new(sketch.level(recipe)?);
        let cost = costs::looks(&level, sketch.symmetry);
        (cost <= limit).then(|| Self {
            search: Search::new(Rc::clone(&level)).capped(MOST_STATES),
            sketch,
            cost,
            limit,
            effort: 0,
            level,
            par: 0,
            sound: true,
            stage: Stage::Par,
            footprints: Footprints::new(),
        })
    }

    /// `Some` once the cost is final, or past the limit.
    pub fn spend(&mut self, recipe: &Recipe, work: &mut usize) -> Option<()> {
        loop {
            let verdict = self.search.spend(work)?;
            self.effort += SET_UP_EFFORT + self.search.states_found();
            *work = work.saturating_sub(SET_UP_EFFORT);
            let next = match self.stage {
                Stage::Par => self.weigh_par(recipe, verdict).then_some(0),
                Stage::Without(index) => {
                    self.weigh_mechanic(recipe.mechanics[index], verdict);
                    Some(index + 1)
                }
                Stage::Gems => {
                    self.weigh_gems(recipe, verdict);
                    None
                }
            };
            let Some(index) = next else { return Some(()) };
            if self.cost > self.limit {
                return Some(());
            }
            let (stage, search) = match recipe.mechanics.get(index) {
                Some(mechanic) => (Stage::Without(index), Search::new(Rc::new(mechanic.taken_from(&self.level)))),
                None => (Stage::Gems, Search::for_all_gems(Rc::clone(&self.level))),
            };
            self.stage = stage;
            self.search = search.capped(MOST_STATES);
        }
    }

    /// The level, if a finished trial found that it meets the whole recipe.
    pub fn candidate(&self) -> Option<Candidate> {
        let mut design = self.sound.then(|| self.level.design().clone())?;
        design.par = Some(self.par);
        Some(Candidate { level: Level::new(design).ok()?, cost: self.cost })
    }

    fn fault(&mut self, cost: u32) {
        self.cost += cost;
        self.sound = false;
    }

    /// Whether par is in range.
    fn weigh_par(&mut self, recipe: &Recipe, verdict: Verdict) -> bool {
        let Verdict::Par(par) = verdict else {
            // Looks do not count yet, or the shape would shrink to nothing.
            self.cost = UNSOLVABLE;
            self.sound = false;
            return false;
        };
        let miss = recipe.par.start().saturating_sub(par) + par.saturating_sub(*recipe.par.end());
        if miss > 0 {
            self.fault(OUT_OF_RANGE + MOVE_OUT_OF_RANGE * miss);
            return false;
        }
        self.par = par;
        let moves: Vec<Gesture> = self.search.moves().collect();
        self.cost += costs::dullness(&self.level, &moves);
        self.footprints.follow(&self.level, &moves);
        true
    }

    fn weigh_mechanic(&mut self, mechanic: Mechanic, without: Verdict) {
        let needed = match without {
            // Only a gate is there to hinder.
            Verdict::Par(par) => par > self.par || (par < self.par && mechanic == Mechanic::Gate),
            Verdict::Unsolvable => true,
            Verdict::TooComplex => false,
        };
        if !needed {
            self.fault(IDLE_MECHANIC);
        }
    }

    fn weigh_gems(&mut self, recipe: &Recipe, verdict: Verdict) {
        let second_puzzle = self.par + 1..=self.par + MOST_EXTRA_MOVES_FOR_GEMS;
        if recipe.gems > 0 && !verdict.par().is_some_and(|moves| second_puzzle.contains(&moves)) {
            self.fault(POOR_GEMS);
        }
        let moves: Vec<Gesture> = self.search.moves().collect();
        self.footprints.follow(&self.level, &moves);
        self.cost += self.footprints.idleness(&self.level);
    }
}
