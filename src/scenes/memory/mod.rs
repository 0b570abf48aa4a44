//! Memory, alone or for two.

mod cards;
mod table;

use super::page::{self, NEW_GAME, PAUSE, PLAY, REPLAY, SHARE, TABLE};
use super::session::{Occasion, Plan, Session};
use super::{Context, Phase, Request, Scene};
use crate::catalogue::text;
use crate::logic::clock::Millis;
use crate::logic::links::Route;
use crate::logic::memory::duel::{self, Company};
use crate::logic::memory::{Event, Game, Pick, Setup, Size, State};
use crate::logic::outcome::{GameKind, Outcome};
use crate::logic::progress::{FaceSet, Ladder, MemoryBest, Settings};
use crate::logic::record::Replayable;
use crate::logic::rng::Seed;
use crate::ui::controls::{Controls, Id};
use crate::ui::input::Key;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::tween::Tween;
use crate::ui::wording::{self, memory as words};
use table::Table;

const GAME: GameKind = GameKind::Memory;
/// Long enough for a person to follow the computer's picks.
const COMPUTER_PAUSE: Millis = 850;
/// The last pair is seen before the dialog covers it.
const DIALOG_DELAY: f32 = 0.35;
const DIALOG_FADE: f32 = 0.3;
/// The banner rests after this, so that a finished game draws no frames.
const BANNER_SCROLL: f32 = 5.0;

struct Memory {
    session: Session<Game>,
    phase: Phase,
    table: Table,
    streak: u32,
    dialog: Tween,
    banner: Tween,
    new_best: bool,
}

/// An address with a size or a seed deals at once; one with neither offers the choices.
pub fn open(plan: Plan, seed: Option<Seed>, size: Option<Size>, ctx: &mut Context) -> Box<dyn Scene> {
    let plan = if plan.is_own() { own_plan() } else { plan };
    let resumed = Session::<Game>::resume(&plan, plan.slot(GAME), ctx);
    match resumed {
        Some(session) if size.is_none_or(|size| size == session.game.size()) => {
            return Box::new(Memory::new(session, Phase::Paused));
        }
        // A link to another size is dealt beside the player's own game, not over it.
        Some(_) if plan.is_own() => return super::open(Route::Memory { size, seed: Some(ctx.fresh_seed()) }, ctx),
        _ => {}
    }
    let setup = Setup {
        seed: seed.unwrap_or_else(|| ctx.fresh_seed()),
        size: size.unwrap_or_default(),
        company: Company::Alone,
    };
    let mut scene = Memory::new(new_session(plan, setup), Phase::Intro);
    if seed.is_some() || size.is_some() {
        scene.run(ctx);
    }
    Box::new(scene)
}

fn own_plan() -> Plan {
    Plan { occasion: Occasion::Own, address: Route::Memory { size: None, seed: None }.address() }
}

fn new_session(plan: Plan, setup: Setup) -> Session<Game> {
    Session::new(setup, plan.clone(), plan.slot(GAME))
}

impl Memory {
    fn new(mut session: Session<Game>, phase: Phase) -> Self {
        session.game.advance(session.elapsed());
        let (table, still) = (Table::new(&session.game), Tween::default());
        Self { session, phase, table, streak: 0, dialog: still, banner: still, new_best: false }
    }

    fn game(&self) -> &Game {
        &self.session.game
    }

    fn run(&mut self, ctx: &mut Context) {
        self.phase = Phase::Playing;
        self.table.deal(ctx);
        self.session.run(ctx);
    }

    /// A daily or a challenge is the same board again; anything else is a new one.
    fn deal(&mut self, size: Size, company: Company, ctx: &mut Context) {
        let session = if self.session.plan.is_free() {
            new_session(own_plan(), Setup { seed: ctx.fresh_seed(), size, company })
        } else {
            new_session(self.session.plan.clone(), self.game().record().setup)
        };
        *self = Self::new(session, Phase::Playing);
        self.run(ctx);
    }

    fn computer_to_play(&self) -> Option<duel::Strength> {
        let Company::Computer(strength) = self.game().company() else { return None };
        (duel::standing(self.game()).to_play == 1).then_some(strength)
    }

    fn pick(&mut self, pick: Pick, ctx: &mut Context) {
        for event in self.session.play(pick, ctx).unwrap_or_default() {
            match event {
                Event::TurnedUp(card) => {
                    ctx.sound(Cue::CardTurn);
                    ctx.announce(&format!("{}.", table::label(self.game(), card, ctx)));
                }
                Event::Matched(pair) => {
                    self.streak += 1;
                    self.table.matched(pair, &self.session.game, ctx);
                    ctx.sound(Cue::Pair { streak: self.streak });
                    ctx.announce(text!("memory.match"));
                }
                Event::Mismatched(_) => {
                    self.streak = 0;
                    ctx.sound(Cue::Mismatch);
                    ctx.announce(text!("memory.mismatch"));
                    if self.game().company() != Company::Alone {
                        ctx.announce(&words::to_play(self.game().company(), duel::standing(self.game()).to_play));
                    }
                }
                Event::Won => self.finish(ctx),
            }
        }
        self.table.follow(&self.session.game, ctx);
    }

    fn finish(&mut self, ctx: &mut Context) {
        let Some(outcome @ Outcome::Memory { time, turns }) = self.session.conclude(ctx) else { return };
        let (size, company, pairs) = (self.game().size(), self.game().company(), duel::standing(self.game()).pairs);
        if self.session.plan.is_own() && company == Company::Alone {
            let progress = ctx.progress_mut();
            self.new_best = progress.memory_best(size).is_none_or(|best| time < best.time || turns < best.turns);
            progress.record_memory(size, MemoryBest { time, turns });
            progress.tables.climb(Ladder::Memory(size), outcome);
        }
        if matches!(company, Company::Computer(_)) && pairs[1] > pairs[0] {
            ctx.sound(Cue::GameOver);
        } else {
            ctx.celebrate();
        }
        (self.phase, self.dialog) = (Phase::Won, ctx.animate_after(DIALOG_DELAY, DIALOG_FADE));
        if !ctx.is_calm() {
            self.banner = ctx.animate_after(DIALOG_DELAY, BANNER_SCROLL);
        }
        ctx.announce(&format!("{} {}.", cards::banner_text(self.game()), wording::outcome(outcome)));
    }

    /// Lets the computer play, and asks for a frame when it or the clock next has something to show.
    fn keep_time(&mut self, ctx: &mut Context) {
        let now = self.session.elapsed();
        let mut next = now.saturating_add(1000 - self.game().time(now) % 1000);
        if let State::Check { until, .. } = self.game().state() {
            next = next.min(until);
        } else if let Some(strength) = self.computer_to_play() {
            let due = self.game().record().last_time().saturating_add(COMPUTER_PAUSE);
            match duel::computer_pick(self.game(), strength) {
                Some(pick) if now >= due => self.pick(pick, ctx),
                _ => next = next.min(due),
            }
        }
        ctx.wake_in(f64::from(next.saturating_sub(now)) / 1000.0);
    }
}

impl Scene for Memory {
    fn name(&self) -> &'static str {
        GAME.key()
    }

    fn address(&self) -> String {
        self.session.plan.address.clone()
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        match self.phase {
            Phase::Intro => cards::choices(ctx, controls),
            Phase::Playing => table::lay_out(&self.session, ctx, controls),
            Phase::Paused => {
                let standing = format!("{} {}", text!("memory.pairs"), table::pairs_found(self.game()));
                page::pause_card(&self.session.plan, GAME, &standing, ctx, controls);
            }
            Phase::Won | Phase::Over => cards::dialog(self, ctx, controls),
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        let Settings { memory_size, memory_company, .. } = ctx.progress().settings;
        match id {
            REPLAY | TABLE if self.session.is_flurry(ctx) => {}
            REPLAY | NEW_GAME if self.session.plan.would_displace(GAME, ctx) => {
                let own = open(own_plan(), None, None, ctx);
                ctx.request(Request::Replace(own));
            }
            Id::Cell(..) if self.session.plan.is_watching() || self.computer_to_play().is_some() => {}
            Id::Cell(x, y) => self.pick(Pick(y * self.game().size().side() + x), ctx),
            Id::Item("size", side) => {
                ctx.progress_mut().settings.memory_size = Size::new(side as u32).unwrap_or_default()
            }
            Id::Item("company", index) => ctx.progress_mut().settings.memory_company = cards::COMPANY[index],
            Id::Item("strength", index) => ctx.progress_mut().settings.memory_company = Company::ALL[2 + index],
            Id::Item("faces", index) => ctx.progress_mut().settings.faces = FaceSet::ALL[index],
            PLAY if self.phase == Phase::Intro => self.deal(memory_size, memory_company, ctx),
            PLAY => self.run(ctx),
            PAUSE => {
                self.session.pause(ctx);
                self.phase = Phase::Paused;
            }
            // The old game stays parked until the new one's first flip.
            NEW_GAME => {
                self.deal(self.game().size(), self.game().company(), ctx);
                if self.session.plan.is_own() {
                    self.phase = Phase::Intro;
                }
            }
            REPLAY => self.deal(self.game().size(), self.game().company(), ctx),
            SHARE => self.session.share(ctx),
            TABLE => ctx.request(Request::Back),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> bool {
        let pauses = key == Key::Escape && self.phase == Phase::Playing;
        if pauses {
            self.activate(PAUSE, ctx);
        }
        pauses
    }

    fn leave(&mut self, ctx: &mut Context) {
        // Before the first flip no clock runs, and there is nothing to cover.
        if self.phase == Phase::Playing && (self.session.has_begun() || self.session.plan.is_watching()) {
            self.activate(PAUSE, ctx);
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        if self.phase != Phase::Playing {
            return;
        }
        let now = self.session.tick(self.session.has_begun(), ctx);
        while let Some(pick) = self.session.scripted(ctx) {
            self.pick(pick, ctx);
        }
        self.session.game.advance(now);
        self.table.follow(&self.session.game, ctx);
        if self.session.has_begun() && self.phase == Phase::Playing {
            self.keep_time(ctx);
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        match self.phase {
            Phase::Playing => self.table.draw(painter, self.game(), 1.0, ctx, controls),
            Phase::Won => {
                self.table.draw(painter, self.game(), 1.0 - self.dialog.at(ctx.now), ctx, controls);
                cards::draw_banner(self, painter, ctx, controls);
            }
            _ => {}
        }
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        cards::draw_face_samples(painter, ctx, controls);
    }
}
