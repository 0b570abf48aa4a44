//! Where a level came from, which decides what a win earns and what comes next.

use super::making::Making;
use super::{Flip, GAME};
use crate::logic::flip::campaign::{self, LEVELS};
use crate::logic::flip::endless::Difficulty;
use crate::logic::flip::game::Game;
use crate::logic::flip::lattice::Lattice;
use crate::logic::flip::level::{Design, Level, Tile};
use crate::logic::flip::mechanic::Mechanic;
use crate::logic::links::Route;
use crate::logic::outcome::Outcome;
use crate::logic::progress::{Ladder, Slot};
use crate::logic::rng::Seed;
use crate::scenes::session::{Occasion, Plan, Session};
use crate::scenes::{Context, Request, Scene};

use std::rc::Rc;

pub enum Source {
    /// `is_lesson` says that it is the first level with some mechanic.
    Campaign {
        index: usize,
        is_lesson: bool,
    },
    /// `next` is made while this one is played. `ranked` lapses after the first win.
    Endless {
        difficulty: Difficulty,
        next: Option<Box<Making>>,
        ranked: bool,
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

/// Picks up the parked game of this very level, or starts it.
fn session(level: Rc<Level>, plan: Plan, slot: Option<Slot>, ctx: &Context) -> Session<Game> {
    let bare = Design { par: None, idea: None, ..level.design().clone() };
    let same =
        |session: &Session<Game>| Design { par: None, idea: None, ..session.game.level().design().clone() } == bare;
    let mut session =
        Session::resume(&plan, slot, ctx).filter(same).unwrap_or_else(|| Session::new(Rc::clone(&level), plan, slot));
    level.par.inspect(|&par| session.game.set_par(par));
    session
}

pub fn open_campaign(index: usize, ctx: &mut Context) -> Box<dyn Scene> {
    let level = LEVELS[index].level();
    // The levels just before it usually have all that it has, so few need reading.
    let mut new = lessons(&level);
    let is_lesson = LEVELS[..index].iter().rev().all(|earlier| {
        new &= !lessons(&earlier.level());
        new != 0
    });
    let source = Source::Campaign { index, is_lesson };
    let plan = Plan { occasion: Occasion::Own, address: Route::Level(index).address() };
    Box::new(Flip::new(session(Rc::new(level), plan, Some(Slot::Level(index)), ctx), source))
}

pub fn open_shared(plan: Plan, level: Rc<Level>, ctx: &mut Context) -> Box<dyn Scene> {
    // Whatever par a player's level states, the solver's figure overrides it.
    let level = Level::new(Design { par: None, ..level.design().clone() }).map_or(level, Rc::new);
    let slot = plan.slot(GAME);
    Box::new(Flip::new(session(level, plan, slot, ctx), Source::Shared))
}

pub fn endless_slot(plan: &Plan, difficulty: Difficulty) -> Option<Slot> {
    if plan.is_own() { Some(Slot::Endless(difficulty)) } else { plan.slot(GAME) }
}

pub fn open_endless(plan: Plan, difficulty: Difficulty, seed: Option<Seed>, ctx: &mut Context) -> Box<dyn Scene> {
    match Session::resume(&plan, endless_slot(&plan, difficulty), ctx) {
        Some(session) => play_endless(session, difficulty, ctx),
        None => Box::new(Making::new(plan, difficulty, seed.unwrap_or_else(|| ctx.fresh_seed()))),
    }
}

pub fn play_endless(session: Session<Game>, difficulty: Difficulty, ctx: &mut Context) -> Box<dyn Scene> {
    let source = if let Occasion::Daily(_) = session.plan.occasion {
        Source::Daily
    } else {
        let plan = Plan { occasion: Occasion::Own, address: Route::Endless { difficulty, seed: None }.address() };
        let next = Some(Box::new(Making::new(plan, difficulty, ctx.fresh_seed())));
        Source::Endless { difficulty, next, ranked: session.plan.is_own() }
    };
    Box::new(Flip::new(session, source))
}

impl Source {
    /// Whether the ghost hand should show the way.
    pub fn teaches(&self, ctx: &Context) -> bool {
        matches!(*self, Self::Campaign { index, is_lesson: true } if !ctx.progress().marks(LEVELS[index].id).finished)
    }

    pub fn award(&mut self, session: &mut Session<Game>, ctx: &mut Context) {
        let Some(Outcome::Flip { moves, time, hinted, .. }) = session.conclude(ctx) else { return };
        let ladder = match self {
            Self::Campaign { index, .. } => {
                let id = LEVELS[*index].id;
                let first_win = !ctx.progress().marks(id).finished;
                ctx.progress_mut().award(id, session.game.marks());
                first_win.then_some(Ladder::Campaign)
            }
            Self::Endless { difficulty, ranked, .. } => {
                // Or a level that was won and restarted would come back as a new one.
                session.let_go();
                std::mem::take(ranked).then_some(Ladder::Endless(*difficulty))
            }
            Self::Daily | Self::Shared => None,
        };
        if let (Some(ladder), Some(par)) = (ladder, session.game.level().par) {
            ctx.progress_mut().tables.climb(ladder, Outcome::Flip { moves, par, time, hinted });
        }
        if let Some(remark) = session.remark(ctx).filter(|_| !matches!(session.plan.occasion, Occasion::Given)) {
            ctx.notify(&remark);
        }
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
            Self::Campaign { index, .. } => Self::following(*index, ctx).map(|next| open_campaign(next, ctx)),
            Self::Endless { next, .. } => next.take().map(|mut making| making.ready(ctx).unwrap_or(making)),
            Self::Daily | Self::Shared => None,
        };
        ctx.request(next.map_or(Request::Back, Request::Replace));
    }

    /// A slice of making the next endless level. Says whether there is more to do.
    pub fn prepare_next(&mut self) -> bool {
        if let Self::Endless { next: Some(making), .. } = self { making.make() } else { false }
    }
}
