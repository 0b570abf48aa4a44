//! Crush It.

mod blocks;
mod cards;
mod display;

use super::page::{self, NEW_GAME, PAUSE, PLAY, REPLAY, SHARE, TABLE};
use super::session::{Occasion, Plan, Session};
use super::{Context, Phase, Request, Scene};
use crate::catalogue::text;
use crate::logic::crush::{Event, Game, Gesture, Mode, Refusal, Setup};
use crate::logic::links::Route;
use crate::logic::outcome::{GameKind, Outcome};
use crate::logic::progress::Ladder;
use crate::logic::record::Replayable;
use crate::logic::rng::Seed;
use crate::ui::Rect;
use crate::ui::controls::{Controls, Id};
use crate::ui::input::Key;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::tween::Tween;
use crate::ui::wording::crush as words;
use blocks::Blocks;
use display::Display;

const GAME: GameKind = GameKind::Crush;
const SHUFFLE: Id = Id::Named("shuffle");
const CONTACT: Id = Id::Named("contact");
const CARD_FADE: f32 = 0.35;

struct Crush {
    session: Session<Game>,
    phase: Phase,
    blocks: Blocks,
    display: Display,
    card: Tween,
    new_best: bool,
}

pub fn open(plan: Plan, seed: Option<Seed>, mode: Option<Mode>, ctx: &mut Context) -> Box<dyn Scene> {
    let plan = if plan.is_own() { own_plan() } else { plan };
    let resumed = Session::<Game>::resume(&plan, plan.slot(GAME), ctx);
    let phase = if resumed.is_some() { Phase::Paused } else { Phase::Intro };
    let session = resumed.unwrap_or_else(|| {
        // A given seed means one game for everyone, whatever mode they last chose.
        let usual = if seed.is_some() { Mode::Timed } else { ctx.progress().settings.crush_mode };
        new_session(plan, seed.unwrap_or_else(|| ctx.fresh_seed()), mode.unwrap_or(usual))
    });
    let mut scene = Crush::new(session, phase);
    if scene.session.plan.is_watching() {
        scene.run(ctx);
    }
    Box::new(scene)
}

fn own_plan() -> Plan {
    Plan { occasion: Occasion::Own, address: Route::Crush { seed: None, mode: None }.address() }
}

fn new_session(plan: Plan, seed: Seed, mode: Mode) -> Session<Game> {
    Session::new(Setup { seed, mode }, plan.clone(), plan.slot(GAME))
}

impl Crush {
    fn new(mut session: Session<Game>, phase: Phase) -> Self {
        session.game.advance(session.elapsed());
        let (blocks, display) = (Blocks::new(&session.game.round().board), Display::new(&session.game));
        Self { session, phase, blocks, display, card: Tween::default(), new_best: false }
    }

    fn game(&self) -> &Game {
        &self.session.game
    }

    fn run(&mut self, ctx: &mut Context) {
        let round = self.session.game.round();
        self.blocks.deal(&round.board, ctx);
        ctx.announce(&format!("{}. {}.", words::round(round.number), words::goal(round.goal_colour, round.goal_left)));
        self.phase = Phase::Playing;
        self.session.run(ctx);
    }

    /// A daily or a challenge is the same board again; anything else is a new one.
    fn start_again(&mut self, phase: Phase, ctx: &mut Context) {
        let (plan, Setup { seed, mode }) = (self.session.plan.clone(), self.game().record().setup);

        *self = Self::new(
            if plan.is_free() {
                new_session(own_plan(), ctx.fresh_seed(), mode)
            } else {
                new_session(plan, seed, mode)
            },
            phase,
        );
    }

    fn choose_mode(&mut self, mode: Mode, ctx: &mut Context) {
        ctx.progress_mut().settings.crush_mode = mode;
        *self = Self::new(new_session(self.session.plan.clone(), self.game().record().setup.seed, mode), Phase::Intro);
    }

    fn play(&mut self, gesture: Gesture, ctx: &mut Context) {
        let before = display::board_rect(&self.game().round().board, ctx);
        match (self.session.play(gesture, ctx), gesture) {
            (Ok(events), _) => events.into_iter().for_each(|event| self.show(event, before, ctx)),
            (Err(Refusal::LoneBlock), Gesture::Tap(block)) => {
                self.blocks.shake(block, ctx);
                ctx.sound(Cue::Refused);
                ctx.announce(text!("crush.lone-block"));
            }
            (Err(_), _) => {}
        }
    }

    fn show(&mut self, event: Event, board_rect: Rect, ctx: &mut Context) {
        let round = self.session.game.round();
        match event {
            Event::Crushed { blocks, colour, was_goal, points } => {
                self.blocks.crush(&blocks, &round.board, board_rect, points, was_goal, ctx);
                self.display.scored(self.session.game.score(), was_goal, ctx);
                ctx.sound(Cue::Crush { blocks: blocks.len() as u32, goal: was_goal });
                ctx.announce(&words::crushed(blocks.len(), colour, points, round.goal_left));
            }
            Event::Shuffled | Event::Redealt => {
                self.blocks.shuffle(&round.board, ctx);
                ctx.sound(Cue::Shuffle);
                ctx.announce(if event == Event::Shuffled { text!("crush.shuffled") } else { text!("crush.redealt") });
            }
            Event::RoundCleared { time_bonus } => {
                self.display.open_round(time_bonus, ctx);
                self.blocks.sweep_away(board_rect, ctx);
                ctx.sound(Cue::RoundCleared);
                self.run(ctx);
            }
            Event::Ended => self.finish(ctx),
        }
    }

    fn finish(&mut self, ctx: &mut Context) {
        let Some(outcome @ Outcome::Crush { score, rounds }) = self.session.conclude(ctx) else { return };
        let mode = self.game().mode();
        if self.session.plan.is_own() && score > 0 {
            let progress = ctx.progress_mut();
            let best = &mut progress.crush_best[mode as usize];
            (self.new_best, *best) = (score > *best, score.max(*best));
            progress.tables.climb(Ladder::Crush(mode), outcome);
        }
        if self.new_best && rounds > 0 {
            ctx.celebrate();
        } else {
            ctx.sound(Cue::GameOver);
        }
        (self.phase, self.card) = (Phase::Over, ctx.animate(CARD_FADE));
        ctx.announce(&format!("{} {}", words::game_over(score), cards::verdict(self, ctx).1));
    }
}

impl Scene for Crush {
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
            Phase::Intro => cards::intro(self, ctx, controls),
            Phase::Playing => display::lay_out(self, ctx, controls),
            Phase::Paused => {
                let standing = format!(
                    "{} · {} {}",
                    words::round(self.game().round().number),
                    text!("crush.score"),
                    self.game().score()
                );
                page::pause_card(&self.session.plan, GAME, &standing, ctx, controls);
            }
            Phase::Won | Phase::Over => cards::end(self, ctx, controls),
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        match id {
            Id::Cell(..) | SHUFFLE if self.session.plan.is_watching() => {}
            Id::Cell(x, y) => self.play(Gesture::Tap(y * self.game().round().board.width + x), ctx),
            SHUFFLE => self.play(Gesture::Shuffle, ctx),
            REPLAY | TABLE if self.session.is_flurry(ctx) => {}
            REPLAY | NEW_GAME if self.session.plan.would_displace(GAME, ctx) => {
                let own = open(own_plan(), None, None, ctx);
                ctx.request(Request::Replace(own));
            }
            Id::Item(_, mode) => self.choose_mode(Mode::ALL[mode], ctx),
            PLAY => self.run(ctx),
            PAUSE => self.leave(ctx),
            // The old game stays parked until the new one starts, so a slip of the finger loses nothing.
            NEW_GAME => self.start_again(Phase::Intro, ctx),
            REPLAY => {
                self.start_again(Phase::Playing, ctx);
                self.run(ctx);
            }
            SHARE => self.session.share(ctx),
            CONTACT => ctx.go(Route::About),
            TABLE => ctx.request(Request::Back),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> bool {
        let pauses = key == Key::Escape && self.phase == Phase::Playing;
        if pauses {
            self.leave(ctx);
        }
        pauses
    }

    fn leave(&mut self, ctx: &mut Context) {
        if self.phase == Phase::Playing {
            self.session.pause(ctx);
            self.phase = Phase::Paused;
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        if self.phase != Phase::Playing {
            return;
        }
        let timed = self.game().mode() == Mode::Timed;
        self.session.tick(timed, ctx);
        while let Some(gesture) = self.session.scripted(ctx) {
            self.play(gesture, ctx);
        }
        self.session.game.advance(self.session.elapsed());
        self.blocks.tick(&self.session.game.round().board, ctx);
        self.display.tick(&self.session.game, ctx);
        if self.game().is_over() && self.phase == Phase::Playing {
            self.finish(ctx);
        } else if timed {
            ctx.wake_in(0.0);
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        match self.phase {
            Phase::Intro => cards::draw_lesson(painter, ctx, controls),
            Phase::Playing => {
                let board = &self.game().round().board;
                self.display.draw(painter, self.game(), ctx, controls);
                self.blocks.draw(painter, board, display::board_rect(board, ctx), ctx);
            }
            _ => {}
        }
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, _: &Controls) {
        if self.phase == Phase::Playing {
            self.display.draw_banner(painter, self.game(), ctx);
        }
    }
}
