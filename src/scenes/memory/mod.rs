//! Memory, alone or for two.

mod cards;
mod spread;

use super::action::{actions, numbered};
use super::play::{Play, Session, Timing, View};
use super::{Context, Phase, Scene};
use crate::catalogue::{say, text};
use crate::logic::clock::Millis;
use crate::logic::links::Route;
use crate::logic::memory::duel::{self, Company, Strength};
use crate::logic::memory::{Event, Game, Pick, Setup, Size, Stage};
use crate::logic::origin::Origin;
use crate::logic::outcome::{GameKind, Outcome, Playable};
use crate::logic::progress::FaceSet;
use crate::logic::record::Replayable;
use crate::ui::controls::{Controls, Id};
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::tween::Tween;
use crate::ui::wording::{self, memory as words};
use spread::Spread;

const GAME: GameKind = GameKind::Memory;
/// It offers the choices. An address with a size or a seed deals at once.
const OWN_ROUTE: Route = Route::Memory { size: None, seed: None };
const DAILY_SIDE: u32 = 6;
/// The three to choose from. The computer's strength is a choice of its own.
const COMPANIES: [Company; 3] = [Company::Alone, Company::Friend, Company::Computer(Strength::Fair)];
/// Long enough for a person to follow the computer's picks.
const COMPUTER_PAUSE: Millis = 850;
/// The last pair is seen before the dialog covers it.
const DIALOG_DELAY: f32 = 0.35;
const DIALOG_FADE: f32 = 0.3;
/// The banner rests after this, so that a finished game draws no frames.
const BANNER_SCROLL: f32 = 5.0;

numbered!(Company, COMPANIES);
actions!(enum Choice { ; Size(Size) = "size", Faces(FaceSet) = "faces", Company(Company) = "company", Strength(Strength) = "strength" });

struct Memory {
    session: Session<Game>,
    spread: Spread,
    streak: u32,
    dialog: Tween,
    banner: Tween,
}

pub fn open(origin: &Origin, ctx: &mut Context) -> Option<Box<dyn Scene>> {
    let alone = |seed, size: Option<Size>| Setup { seed, size: size.unwrap_or_default(), company: Company::Alone };
    let session = match origin.route {
        Route::Memory { seed: None, size } => {
            let own = Origin { address: OWN_ROUTE.address(), ..origin.clone() };
            let waiting = Session::<Game>::resume(&own, &|setup| size.is_none_or(|size| size == setup.size), ctx);
            // A link to another size is dealt beside the player's own game, which the menu still leads to.
            if waiting.is_none()
                && ctx.progress().games.at_address(&own.address).is_some_and(|game| game.parked.has_begun())
            {
                return open(&Origin::of(Route::Memory { seed: Some(ctx.fresh_seed()), size }), ctx);
            }
            waiting.unwrap_or_else(|| Session::new(alone(ctx.fresh_seed(), size), &own))
        }
        Route::Memory { seed: Some(seed), size } => Session::on_board(alone(seed, size), origin, ctx),
        Route::Daily(GAME, day) => Session::on_board(alone(day.seed(GAME), Size::new(DAILY_SIDE)), origin, ctx),
        _ => Session::of_challenge(origin, ctx)?,
    };
    Some(Play::<Memory>::open(session, ctx))
}

impl Memory {
    fn game(&self) -> &Game {
        &self.session.game
    }

    fn computer_to_play(&self) -> Option<Strength> {
        let Company::Computer(strength) = self.game().company() else { return None };
        (duel::standing(self.game()).to_play == 1).then_some(strength)
    }

    /// Lets the computer play, and asks for a frame when it or the clock next has something to show.
    fn keep_time(&mut self, ctx: &mut Context) {
        let now = self.session.elapsed();
        let mut next = now.saturating_add(1000 - self.game().time(now) % 1000);
        if let Stage::Check { until, .. } = self.game().state() {
            next = next.min(until);
        } else if let Some(strength) = self.computer_to_play() {
            let due = self.game().record().last_time().saturating_add(COMPUTER_PAUSE);
            match duel::computer_pick(self.game(), strength) {
                Some(pick) if now >= due => self.play(pick, ctx),
                _ => next = next.min(due),
            }
        }
        ctx.wake_in(f64::from(next.saturating_sub(now)) / 1000.0);
    }
}

impl View for Memory {
    type Game = Game;
    const TIMING: Timing = Timing::FromFirstMove;
    const END: Phase = Phase::Won;
    const END_HOLD: f32 = 1.2;

    fn new(session: Session<Game>, _: &mut Context) -> Self {
        let (spread, still) = (Spread::new(&session.game), Tween::default());
        Self { session, spread, streak: 0, dialog: still, banner: still }
    }

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn has_intro(&self) -> bool {
        self.session.origin.route == OWN_ROUTE
    }

    fn settle_choices(&mut self, ctx: &mut Context) {
        let settings = &ctx.progress().settings;
        self.session.deal(Setup {
            size: settings.memory_size,
            company: settings.memory_company,
            ..self.game().record().setup
        });
        self.spread = Spread::new(self.game());
    }

    fn started(&mut self, ctx: &mut Context) {
        self.spread.deal(ctx);
    }

    fn next_deal(&self, ctx: &mut Context) -> Option<(Route, Setup)> {
        Some((OWN_ROUTE, Setup { seed: ctx.fresh_seed(), ..self.game().record().setup }))
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn standing(&self) -> String {
        say!("common.stat", name = text!("memory.pairs"), value = spread::pairs_found(self.game()))
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        match self.session.phase {
            Phase::Intro => cards::choices(ctx, controls),
            Phase::Playing | Phase::Paused => spread::lay_out(&self.session, ctx, controls),
            Phase::Won | Phase::Over => cards::dialog(self, ctx, controls),
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        if let Id::Cell(x, y) = id {
            if !self.session.origin.is_watching() && self.computer_to_play().is_none() {
                self.play(Pick(y * self.game().size().side() + x), ctx);
            }
            return;
        }
        let settings = &mut ctx.progress_mut().settings;
        match Choice::of(id) {
            Some(Choice::Size(size)) => settings.memory_size = size,
            Some(Choice::Faces(set)) => settings.faces = set,
            Some(Choice::Company(company)) => settings.memory_company = company,
            Some(Choice::Strength(strength)) => settings.memory_company = Company::Computer(strength),
            None => {}
        }
    }

    fn play(&mut self, pick: Pick, ctx: &mut Context) {
        for event in self.session.play(pick, ctx).unwrap_or_default() {
            match event {
                Event::TurnedUp(card) => {
                    ctx.sound(Cue::CardTurn);
                    ctx.announce(&say!("common.sentence", words = spread::label(self.game(), card, ctx)));
                }
                Event::Matched(pair) => {
                    self.streak += 1;
                    self.spread.matched(pair, &self.session.game, ctx);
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
                Event::Won => {}
            }
        }
        self.spread.follow(&self.session.game, ctx);
    }

    fn ended(&mut self, ctx: &mut Context) {
        let [own_pairs, other_pairs] = duel::standing(self.game()).pairs;
        let has_lost = matches!(self.game().company(), Company::Computer(_)) && other_pairs > own_pairs;
        if has_lost {
            ctx.sound(Cue::GameOver);
        } else if !self.session.origin.is_watching() {
            ctx.celebrate();
        }
        self.dialog = ctx.animate_after(DIALOG_DELAY, DIALOG_FADE);
        if !ctx.is_calm() {
            self.banner = ctx.animate_after(DIALOG_DELAY, BANNER_SCROLL);
        }
        ctx.announce(&cards::banner_text(self));
        if let Some(Outcome::Memory { time, turns }) = self.game().outcome() {
            ctx.announce(&wording::time_and_turns(time, turns));
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        if self.session.phase == Phase::Playing {
            self.spread.follow(&self.session.game, ctx);
            if self.session.is_running() {
                self.keep_time(ctx);
            }
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        match self.session.phase {
            Phase::Playing => self.spread.draw(painter, self.game(), 1.0, ctx, controls),
            Phase::Won => {
                self.spread.draw(painter, self.game(), 1.0 - self.dialog.at(ctx.now), ctx, controls);
                cards::draw_banner(self, painter, ctx, controls);
            }
            _ => {}
        }
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        cards::draw_face_samples(painter, ctx, controls);
    }
}
