//! The layer that the three games share: the clock, pausing, parking, replays and results.

use super::{Context, Request, sharing};
use crate::catalogue::text;
use crate::logic::calendar::Day;
use crate::logic::clock::{Millis, PlayClock};
use crate::logic::code::Challenge;
use crate::logic::crush::ROUND_TIME;
use crate::logic::outcome::{GameKind, Outcome, Playable};
use crate::logic::progress::{Parked, Slot};
use crate::logic::rng::Seed;
use crate::ui::wording;
use std::rc::Rc;

/// A running clock is parked this often, which bounds what a killed process gives back.
const PARK_INTERVAL: Millis = 1000;
/// A replay skips any longer wait.
const LONGEST_REPLAY_WAIT: Millis = 1200;
/// Seconds. Presses this close together are one flurry, which cannot outlast the game by much.
const FLURRY_GAP: f64 = 0.45;
const LONGEST_FLURRY: f64 = 1.5;

/// Why a game is being played.
#[derive(Clone, Debug)]
pub enum Occasion {
    /// The only one that sets personal bests.
    Own,
    Given,
    Daily(Day),
    Attempt(Rc<Challenge>),
    Watching(Rc<Challenge>),
    /// From the editor, and from the start every time.
    PlayTest,
}

impl Occasion {
    pub fn of_seed(seed: Option<Seed>) -> Self {
        if seed.is_some() { Self::Given } else { Self::Own }
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub occasion: Occasion,
    pub address: String,
}

impl Plan {
    pub fn is_own(&self) -> bool {
        matches!(self.occasion, Occasion::Own)
    }

    /// No daily or challenge fixes the board, so playing again deals a new one.
    pub fn is_free(&self) -> bool {
        matches!(self.occasion, Occasion::Own | Occasion::Given)
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.occasion, Occasion::Watching(_))
    }

    pub fn is_challenge(&self) -> bool {
        matches!(self.occasion, Occasion::Attempt(_) | Occasion::Watching(_))
    }

    pub fn slot(&self, game: GameKind) -> Option<Slot> {
        match self.occasion {
            Occasion::Own => Some(Slot::Own(game)),
            Occasion::Daily(_) => Some(Slot::Daily(game)),
            Occasion::Given | Occasion::Attempt(_) => Some(Slot::Linked(game)),
            Occasion::Watching(_) | Occasion::PlayTest => None,
        }
    }

    pub fn title(&self, game: GameKind) -> String {
        if self.is_watching() { wording::watching(game) } else { wording::game(game).into() }
    }

    /// Starting afresh from a link's game would displace one of the player's own.
    pub fn would_displace(&self, game: GameKind, ctx: &Context) -> bool {
        matches!(self.occasion, Occasion::Given) && ctx.parked(Slot::Own(game)).is_some()
    }
}

pub struct Session<G> {
    pub game: G,
    pub plan: Plan,
    slot: Option<Slot>,
    clock: PlayClock,
    parked_at: Millis,
    /// When the game ended, and when the player last pressed anything in it.
    flurry: (f64, f64),
}

impl<G: Playable> Session<G> {
    /// The clock waits for [`Session::run`].
    pub fn new(setup: G::Setup, plan: Plan, slot: Option<Slot>) -> Self {
        Self { game: G::new(setup), plan, slot, clock: PlayClock::default(), parked_at: 0, flurry: Default::default() }
    }

    /// The game that was parked at this address, with its clock stopped.
    pub fn resume(plan: &Plan, slot: Option<Slot>, ctx: &Context) -> Option<Self> {
        let parked = ctx.parked(slot?).filter(|parked| parked.address == plan.address)?;
        let record = G::unwrap(&parked.record)?;
        let elapsed = parked.elapsed.max(record.last_time());
        let game = G::replay(record).ok().filter(|game| game.outcome().is_none())?;
        Some(Self {
            game,
            plan: plan.clone(),
            slot,
            clock: PlayClock::stopped_at(elapsed),
            parked_at: elapsed,
            flurry: Default::default(),
        })
    }

    pub fn elapsed(&self) -> Millis {
        self.clock.elapsed()
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn has_begun(&self) -> bool {
        !self.game.record().gestures.is_empty()
    }

    pub fn run(&mut self, ctx: &Context) {
        self.clock.start(ctx.now);
    }

    pub fn stop(&mut self, ctx: &mut Context) {
        if self.is_running() {
            self.clock.stop(ctx.now);
            self.park(ctx);
        }
    }

    /// Stops the clock for a pause card, which nothing of the board may show through.
    pub fn pause(&mut self, ctx: &mut Context) {
        self.stop(ctx);
        ctx.particles.clear();
        ctx.announce(text!("play.paused"));
    }

    /// Reads the clock. `timed` says that its every second matters, and so must be kept.
    pub fn tick(&mut self, timed: bool, ctx: &mut Context) -> Millis {
        let elapsed = self.clock.advance(ctx.now);
        if timed && elapsed.saturating_sub(self.parked_at) >= PARK_INTERVAL {
            self.park(ctx);
        }
        elapsed
    }

    pub fn play(&mut self, gesture: G::Gesture, ctx: &mut Context) -> Result<Vec<G::Event>, G::Refusal> {
        // A replay keeps its own times, so that a late frame cannot change the score.
        let at = self.upcoming().map_or(self.elapsed(), |(at, _)| at);
        self.flurry.1 = ctx.now;
        let events = self.game.play(gesture, at)?;
        self.park(ctx);
        Ok(events)
    }

    fn upcoming(&self) -> Option<(Millis, G::Gesture)> {
        let Occasion::Watching(challenge) = &self.plan.occasion else { return None };
        G::unwrap(&challenge.record)?.gestures.get(self.game.record().gestures.len()).cloned()
    }

    /// While watching, the replay's next gesture once it is due.
    pub fn scripted(&mut self, ctx: &mut Context) -> Option<G::Gesture> {
        if !self.plan.is_watching() || !self.is_running() || self.game.outcome().is_some() {
            return None;
        }
        ctx.wake_in(0.0);
        let (upcoming, last) = (self.upcoming(), self.game.record().last_time());
        // With no gesture left, all that remains is for a round's clock to run out.
        let due = upcoming.as_ref().map_or(last.saturating_add(ROUND_TIME), |(at, _)| *at);
        if self.elapsed() < due && self.elapsed().saturating_sub(last) >= LONGEST_REPLAY_WAIT {
            self.clock = PlayClock::stopped_at(due);
            self.run(ctx);
        }
        upcoming.filter(|_| self.elapsed() >= due).map(|(_, gesture)| gesture)
    }

    fn park(&mut self, ctx: &mut Context) {
        self.parked_at = self.elapsed();
        // Crush It's clock runs from the deal; the others have nothing to lose before a move.
        if (self.has_begun() || G::KIND == GameKind::Crush) && self.game.outcome().is_none() {
            self.reserve(ctx);
        }
    }

    /// Parks the game even if it has not begun, for a board that its address would not bring back.
    pub fn reserve(&self, ctx: &mut Context) {
        if let Some(slot) = self.slot {
            let record = G::wrap(self.game.record().clone());
            ctx.request(Request::Park(
                slot,
                Some(Parked { address: self.plan.address.clone(), elapsed: self.elapsed(), record }),
            ));
        }
    }

    /// Whether a press on the end card was really meant for the board that was there a moment ago.
    pub fn is_flurry(&mut self, ctx: &Context) -> bool {
        let (ended, last) = self.flurry;
        self.flurry.1 = ctx.now;
        ctx.now - last < FLURRY_GAP && ctx.now - ended < LONGEST_FLURRY
    }

    /// From here on the game is not parked, so leaving it is the end of it.
    pub fn let_go(&mut self) {
        self.slot = None;
    }

    /// A line for the end card, where the occasion has something to say.
    pub fn remark(&self, ctx: &Context) -> Option<String> {
        let days = &ctx.progress().dailies[G::KIND as usize];
        match &self.plan.occasion {
            Occasion::Own | Occasion::Watching(_) | Occasion::PlayTest => None,
            Occasion::Attempt(challenge) => Some(wording::versus(self.game.outcome()?, challenge.outcome)),
            Occasion::Daily(day) if days.has(*day) => Some(wording::daily_done(days.streak(ctx.today))),
            Occasion::Given | Occasion::Daily(_) => Some(text!("play.no-record").into()),
        }
    }

    /// Ends a finished game, and enters it wherever its occasion says.
    pub fn conclude(&mut self, ctx: &mut Context) -> Option<Outcome> {
        let outcome = self.game.outcome()?;
        self.clock.stop(ctx.now);
        self.flurry.0 = ctx.now;
        self.slot.inspect(|&slot| ctx.request(Request::Park(slot, None)));
        match &self.plan.occasion {
            // A day's grace each way covers midnight and time zones.
            Occasion::Daily(day) if day.0.abs_diff(ctx.today.0) <= 1 => {
                ctx.progress_mut().dailies[G::KIND as usize].add(*day)
            }
            Occasion::Attempt(challenge) => ctx.progress_mut().tables.add_own(challenge, outcome),
            _ => {}
        }
        Some(outcome)
    }

    pub fn share(&self, ctx: &mut Context) {
        sharing::share_game(self.game.shareable(), self.plan.address.clone(), ctx);
    }
}
