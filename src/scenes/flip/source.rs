//! Where a level came from, which decides whether it teaches and what comes next.

use super::making::Making;
use crate::logic::flip::campaign::{self, LEVELS};
use crate::logic::flip::endless::Difficulty;
use crate::logic::flip::lattice::Lattice;
use crate::logic::flip::level::{Design, Tile};
use crate::logic::flip::mechanic::Mechanic;
use crate::logic::links::Route;
use crate::logic::origin::Origin;
use crate::scenes::{self, Context, Request, Scene};

pub enum Source {
    /// `is_lesson` says that it is the first level with some mechanic.
    Campaign {
        index: usize,
        is_lesson: bool,
    },
    /// `next` is made while this one is played.
    Endless {
        difficulty: Difficulty,
        next: Option<Box<Making>>,
    },
    Daily,
    Shared,
}

/// One bit for each thing that has to be learnt.
fn lessons(level: &Design) -> u32 {
    let others = [
        true,
        level.cells_of(Tile::Gem).next().is_some(),
        level.rear.is_some(),
        level.grid.lattice() == Lattice::Triangular,
        level.balls.len() > 1,
    ];
    let offered = Mechanic::ALL.into_iter().map(|mechanic| mechanic.is_offered(level));
    offered.chain(others).fold(0, |bits, present| bits << 1 | u32::from(present))
}

fn is_lesson(index: usize, level: &Design) -> bool {
    // The levels just before it usually have all that it has, so few need reading.
    let mut new = lessons(level);
    LEVELS[..index].iter().rev().all(|earlier| {
        new &= !lessons(&earlier.level());
        new != 0
    })
}

impl Source {
    pub fn of(route: &Route, level: &Design, ctx: &mut Context) -> Self {
        match *route {
            Route::Level(index) => Self::Campaign { index, is_lesson: is_lesson(index, level) },
            Route::Endless { difficulty, .. } => {
                let own = Origin::of(Route::Endless { difficulty, seed: None });
                Self::Endless { difficulty, next: Some(Box::new(Making::new(own, difficulty, ctx.fresh_seed()))) }
            }
            Route::Daily(..) => Self::Daily,
            _ => Self::Shared,
        }
    }

    /// Whether the ghost hand should show the way.
    pub fn teaches(&self, ctx: &Context) -> bool {
        matches!(*self, Self::Campaign { index, is_lesson: true } if !ctx.progress().marks(LEVELS[index].id).finished)
    }

    /// The next campaign level, if the map would let the player into it.
    fn following(index: usize, ctx: &Context) -> Option<usize> {
        let finished = |id: &str| ctx.progress().marks(id).finished;
        Some(index + 1).filter(|next| {
            LEVELS.get(*next).is_some_and(|entry| finished(entry.id) || campaign::frontier(finished).contains(next))
        })
    }

    pub fn has_next(&self, ctx: &Context) -> bool {
        match self {
            Self::Campaign { index, .. } => Self::following(*index, ctx).is_some(),
            Self::Endless { .. } => true,
            Self::Daily | Self::Shared => false,
        }
    }

    pub fn go_on(&mut self, ctx: &mut Context) {
        let next: Option<Box<dyn Scene>> = match self {
            Self::Campaign { index, .. } => {
                Self::following(*index, ctx).map(|next| scenes::open(Route::Level(next), ctx))
            }
            Self::Endless { next, .. } => next.take().map(|mut making| {
                // A level of the player's own that is half done comes before a new one.
                if ctx.progress().games.at_address(&making.origin.address).is_some() {
                    return scenes::open_game(&making.origin, ctx);
                }
                making.ready(ctx).unwrap_or(making)
            }),
            Self::Daily | Self::Shared => None,
        };
        ctx.request(next.map_or(Request::Back, Request::Replace));
    }

    /// A slice of making the next endless level. Says whether there is more to do.
    pub fn prepare_next(&mut self) -> bool {
        if let Self::Endless { next: Some(making), .. } = self { making.make() } else { false }
    }
}
