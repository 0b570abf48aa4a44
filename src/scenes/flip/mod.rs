//! Flipgame: a level in play, and the screens that lead to one.

mod action;
mod aids;
mod briefing;
mod closing;
mod coach;
mod controls;
mod demo;
mod drag;
mod geometry;
mod hands;
mod help;
mod keys;
mod making;
mod map;
mod moment;
mod motion;
mod picture;
mod readouts;
mod source;
mod summary;
mod tile;
mod twist;
mod victory;

use super::cells::ball_name;
use super::play::{Command, Play, Session, Timing, View};
use super::searches::{SLICE, Ticket};
use super::{Context, Drag, Phase, Request, Scene, sharing};
use crate::catalogue::text;
use crate::logic::flip::campaign::LEVELS;
use crate::logic::flip::endless::Difficulty;
use crate::logic::flip::game::{Event, Game, Gesture, Refusal, State};
use crate::logic::flip::lattice::{Place, Turn};
use crate::logic::flip::lesson::Lessons;
use crate::logic::flip::level::{Design, Level};
use crate::logic::flip::position::TurnRefusal;
use crate::logic::flip::route;
use crate::logic::flip::solver::{Search, Verdict};
use crate::logic::links::Route;
use crate::logic::origin::{Occasion, Origin};
use crate::logic::outcome::GameKind;
use crate::ui::Vec2;
use crate::ui::controls::{Controls, Id};
use crate::ui::input::Key;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::tween::{Latch, Tween, between, ease_in_out};
use crate::ui::wording::{self, flip as words};
use action::Action;
use briefing::Briefing;
use coach::Coach;
use drag::Hold;
use geometry::Fit;
use help::Help;
use making::Making;
pub use map::Map;
use motion::Motion;
use source::Source;
use std::rc::Rc;
use twist::Twist;

const GAME: GameKind = GameKind::Flip;
const DAILY_DIFFICULTY: Difficulty = Difficulty::Medium;
const REFUSED_STEP: f32 = 0.55;
const REFUSED_TURN: f32 = 1.5;
const MARKS_APPEAR: f32 = 1.1;

/// A refused action, while it is being shown.
#[derive(Clone, Copy, Default)]
struct Nudge {
    turn: Option<Turn>,
    /// Where there was no footing.
    places: [Option<Place>; 4],
    tween: Tween,
}

struct Flip {
    session: Session<Game>,
    source: Source,
    /// Works out par for a level that came without one.
    par_search: Option<Ticket>,
    coach: Coach,
    briefing: Briefing,
    motion: Motion,
    hold: Option<Hold>,
    twist: Option<Twist>,
    swell: Latch,
    /// A plain ball, or an end of a chain.
    chosen: usize,
    /// Which way Up and Down lean among triangles, when both slants are open.
    leans_east: bool,
    nudge: Nudge,
    marks: Tween,
}

pub fn open(origin: &Origin, ctx: &mut Context) -> Option<Box<dyn Scene>> {
    let (difficulty, seed) = match &origin.route {
        Route::Endless { difficulty, seed } => (*difficulty, *seed),
        Route::Daily(GAME, day) => (DAILY_DIFFICULTY, Some(day.seed(GAME))),
        Route::Level(index) => return Some(open_level(LEVELS[*index].level(), origin, ctx)),
        Route::SharedLevel(level) => {
            // Whatever par a player's level states, the solver's figure overrides it.
            let level = Level::new(Design { par: None, ..level.design().clone() }).ok()?;
            return Some(open_level(level, origin, ctx));
        }
        _ => return Some(Play::<Flip>::open(Session::of_challenge(origin, ctx)?, ctx)),
    };
    Some(match Session::resume(origin, &|_| true, ctx) {
        Some(session) => Play::<Flip>::open(session, ctx),
        None => Box::new(Making::new(origin.clone(), difficulty, seed, ctx)),
    })
}

fn open_level(level: Level, origin: &Origin, ctx: &mut Context) -> Box<dyn Scene> {
    Play::<Flip>::open(Session::on_board(Rc::new(level), origin, ctx), ctx)
}

/// A made level is parked untouched, since its address alone might not bring it back.
fn open_made(level: Level, origin: &Origin, ctx: &mut Context) -> Box<dyn Scene> {
    let mut session = Session::on_board(Rc::new(level), origin, ctx);
    session.park(ctx);
    Play::<Flip>::open(session, ctx)
}

impl Flip {
    fn game(&self) -> &Game {
        &self.session.game
    }

    fn level(&self) -> &Level {
        self.game().level()
    }

    /// With the steps of a drag that is still under way.
    fn state(&self) -> &State {
        self.hold.as_ref().map_or(self.game().state(), |hold| &hold.state)
    }

    fn fit(&self, ctx: &Context) -> Fit {
        let won = if ctx.is_calm() { 1.0 } else { ease_in_out(between(self.marks.at(ctx.now), 0.0, 0.3)) };
        Fit::of(self.level(), if self.game().is_won() { won } else { 0.0 }, ctx)
    }

    /// Plays a gesture, and says whether it was a move or a step through the history.
    fn apply(&mut self, gesture: Gesture, ctx: &mut Context) -> bool {
        let events = match self.session.play(gesture.clone(), ctx) {
            Ok(_) if gesture == Gesture::Hint => return false,
            Ok(events) => events,
            Err(refusal) => {
                self.refuse(refusal, &gesture, ctx);
                return false;
            }
        };
        if let Gesture::Steps { ball, .. } = gesture {
            self.chosen = ball;
        }
        self.nudge = Nudge::default();
        self.coach.note_move(&gesture, &self.session.game);
        self.narrate(&gesture, &events, ctx);
        true
    }

    fn narrate(&self, gesture: &Gesture, events: &[Event], ctx: &mut Context) {
        let (level, state) = (self.level(), self.state());
        let ball_at = |ball: usize| words::ball_at(ball, &wording::place_in(&level.grid, state.position.balls[ball]));
        let mut jumped = |how: &str| {
            ctx.announce(how);
            (0..level.balls.len()).for_each(|ball| ctx.announce(&ball_at(ball)));
        };
        match gesture {
            Gesture::Steps { ball, .. } => ctx.announce(&ball_at(*ball)),
            Gesture::Turn(turn) => ctx.announce(words::turned(*turn)),
            Gesture::Undo => jumped(text!("flip.undone")),
            Gesture::Redo => jumped(text!("flip.redone")),
            Gesture::Restart => jumped(text!("flip.restarted")),
            Gesture::Hint => {}
        }
        for event in events {
            match event {
                Event::Collected(_) => ctx.announce(text!("flip.gem")),
                Event::Broke(_) => ctx.announce(text!("flip.broke")),
                Event::GatesSwapped => ctx.announce(text!("flip.gates")),
                _ => {}
            }
        }
    }

    fn refuse(&mut self, refusal: Refusal, gesture: &Gesture, ctx: &mut Context) {
        let position = self.state().position;
        match (refusal, gesture) {
            (Refusal::Turn(TurnRefusal::NoFooting(obstacles)), &Gesture::Turn(turn)) => {
                let landings = position.turned_regardless(self.level(), turn).balls;
                let places = std::array::from_fn(|ball| obstacles[ball].map(|_| landings[ball]));
                self.nudge = Nudge { turn: Some(turn), places, tween: ctx.animate(REFUSED_TURN) };
                self.motion.balk(self.state().preview_turn(self.level(), turn), ctx);
                ctx.sound(Cue::Refused);
                for (ball, obstacle) in obstacles.into_iter().enumerate() {
                    if let Some(obstacle) = obstacle {
                        ctx.announce(&words::no_footing(ball, obstacle));
                    }
                }
            }
            (Refusal::Step(obstacle), Gesture::Steps { ball, route }) => {
                let here = position.balls[*ball];
                let wanted = self.level().grid.neighbour(here, route[0]).unwrap_or(here);
                self.refuse_step(wanted, words::blocked(obstacle), ctx);
            }
            _ => {}
        }
    }

    fn refuse_step(&mut self, wanted: Place, why: &str, ctx: &mut Context) {
        self.nudge = Nudge { turn: None, places: [Some(wanted), None, None, None], tween: ctx.animate(REFUSED_STEP) };
        ctx.sound(Cue::Refused);
        ctx.announce(why);
    }

    fn choose(&mut self, ball: usize, ctx: &mut Context) {
        // A middle bead cannot lead.
        let piece = self.level().piece(ball);
        self.chosen = if ball == piece.end - 1 { ball } else { piece.start };
        ctx.sound(Cue::Grab);
        ctx.announce(&ball_name(self.level(), self.chosen, true));
    }

    /// Chooses the ball on a cell, or walks there: with the chosen ball, or the only one that can.
    fn pick(&mut self, place: Place, ctx: &mut Context) {
        let (level, position) = (self.level(), &self.state().position);
        if let Some(ball) = position.ball_at(level, place) {
            return self.choose(ball, ctx);
        }
        let walk = |ball| {
            route::walk_either_end(level, position, ball, place).map(|(ball, route)| Gesture::Steps { ball, route })
        };
        let mut able: Vec<Gesture> = level.pieces().filter_map(|piece| walk(piece.start)).collect();
        let only_one = if able.len() == 1 { able.pop() } else { None };
        match walk(self.chosen).or(only_one) {
            Some(gesture) => self.play(gesture, ctx),
            None => self.refuse_step(place, text!("flip.no-way"), ctx),
        }
    }

    fn accepts_moves(&self) -> bool {
        !self.game().is_won() && !self.session.origin.is_watching()
    }
}

impl View for Flip {
    type Game = Game;
    const TIMING: Timing = Timing::Unhurried;
    const END: Phase = Phase::Won;

    fn new(mut session: Session<Game>, ctx: &mut Context) -> Self {
        // A parked game has its level without the par.
        if let Route::Level(index) = session.origin.route
            && let Some(par) = LEVELS[index].level().par
        {
            session.game.set_par(par);
        }
        let level = Rc::clone(session.game.level());
        let source = Source::of(&session.origin.route, ctx);
        let is_fresh = !session.has_begun() && session.origin.is_kept();
        Self {
            briefing: if is_fresh { Briefing::new(&level, source.lesson(), ctx) } else { Briefing::default() },
            par_search: level.par.is_none().then(|| ctx.searches.ticket()),
            source,
            coach: Coach::default(),
            motion: Motion::new(level, session.game.state()),
            chosen: session.game.state().rolling.unwrap_or(0),
            session,
            hold: None,
            twist: None,
            swell: Latch::default(),
            leans_east: true,
            nudge: Nudge::default(),
            marks: Tween::default(),
        }
    }

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        controls::lay_out(self, ctx, controls);
    }

    fn is_on_end_card(&self, id: Id) -> bool {
        id == Action::Next.id() || id == Command::Share.id()
    }

    fn is_still(&self, ctx: &Context) -> bool {
        self.motion.time_left(ctx.now) == 0.0
    }

    fn play(&mut self, gesture: Gesture, ctx: &mut Context) {
        if self.apply(gesture, ctx) {
            self.motion.show(self.session.game.changes(), ctx);
        }
    }

    fn ended(&mut self, ctx: &mut Context) {
        self.marks = ctx.animate_after(self.motion.time_left(ctx.now), MARKS_APPEAR);
        if self.session.origin.is_watching() {
            return ctx.announce(&self.session.remark(ctx).unwrap_or_default());
        }
        self.motion.celebrate_when_still();
        ctx.announce(&words::won(self.state().moves, self.game().marks()));
        match self.session.remark(ctx) {
            Some(remark) if self.session.origin.occasion != Occasion::Linked => ctx.announce(&remark),
            _ => victory::left_to_earn(self, ctx).iter().for_each(|left| ctx.announce(left)),
        }
        if self.source.entry().is_none() && self.session.origin.is_kept() {
            let progress = ctx.progress_mut();
            progress.lessons = progress.lessons.with(Lessons::of(self.level()));
        }
    }

    /// The hint button asks twice before it costs a star, and a double tap must not be both.
    fn subject(&self, id: Id) -> u64 {
        u64::from(id == Action::Hint.id() && self.coach.has_warned())
    }

    fn chapter(&self) -> usize {
        self.source.chapter()
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        self.briefing.end();
        if let Id::Cell(x, y) = id
            && let Some(place) = self.level().grid.place(x, y)
            && self.accepts_moves()
        {
            return self.pick(place, ctx);
        }
        let Some(action) = Action::of(id) else { return };
        match action {
            Action::Clockwise => self.play(Gesture::Turn(Turn::Clockwise), ctx),
            Action::Anticlockwise => self.play(Gesture::Turn(Turn::Anticlockwise), ctx),
            Action::Flip => self.play(Gesture::Turn(Turn::Flip), ctx),
            Action::Undo => {
                for _ in 0..self.coach.undos_advised() {
                    // Only where it ends up is worth hearing.
                    ctx.hush();
                    self.play(Gesture::Undo, ctx);
                }
            }
            Action::Redo => self.play(Gesture::Redo, ctx),
            Action::Restart => self.play(Gesture::Restart, ctx),
            Action::Hint => self.coach.ask(&self.session.game, ctx),
            Action::Help => {
                let help = Help::new(self.level(), self.chapter(), self.session.origin.address.clone(), ctx);
                ctx.request(Request::Push(Box::new(help)));
            }
            Action::Skip => {
                if !self.session.has_begun() {
                    self.session.unpark(ctx);
                }
                self.source.skip(ctx);
            }
            Action::ShareLevel => sharing::share_level(self.level(), ctx),
            Action::Next => self.source.go_on(ctx),
            Action::Edit if self.session.origin.occasion == Occasion::PlayTest => ctx.request(Request::Back),
            Action::Edit => ctx.go(Route::EditorWith(Box::new(self.level().design().clone()))),
        }
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> bool {
        self.briefing.end();
        keys::press(self, key, ctx)
    }

    fn repeats(&self, key: Key) -> bool {
        keys::is_step(key)
    }

    fn grab(&mut self, at: Vec2, ctx: &mut Context) -> bool {
        self.briefing.end();
        self.accepts_moves() && hands::grab_ball(self, at, ctx)
    }

    fn swipe(&mut self, from: Vec2, at: Vec2, ctx: &mut Context) -> bool {
        self.accepts_moves() && hands::grab_plate(self, from, at, ctx)
    }

    fn drag(&mut self, drag: Drag, ctx: &mut Context) {
        if let Some(hold) = self.hold.take() {
            hands::drag_ball(self, hold, drag, ctx);
        } else if let Some(twist) = self.twist.take() {
            hands::drag_plate(self, twist, drag, ctx);
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.motion.advance(ctx);
        self.briefing.tick(ctx);
        if self.source.teaches(ctx) && self.accepts_moves() {
            self.coach.demonstrate(ctx);
        }
    }

    fn work(&mut self, ctx: &mut Context) -> bool {
        if self.coach.is_thinking() {
            if let Some(ball) = self.coach.think(&mut self.session, ctx) {
                self.chosen = ball;
            }
            return true;
        }
        let Some(ticket) = self.par_search else { return self.source.prepare_next() };
        match ctx.searches.resume(ticket, || Search::new(Rc::clone(self.game().level()))).advance(SLICE) {
            None => return true,
            Some(Verdict::Par(par)) => self.session.game.set_par(par),
            Some(Verdict::Unsolvable) => ctx.notify(text!("flip.unsolvable")),
            Some(Verdict::TooComplex) => {}
        }
        self.par_search = None;
        true
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        picture::draw(self, painter, ctx);
        readouts::draw_title(self, painter, ctx, controls);
        if self.game().is_won() {
            victory::draw(self, painter, ctx, controls);
        } else if !self.briefing.is_playing() {
            readouts::draw(self, painter, ctx, controls);
        }
        self.briefing.draw(painter, ctx, controls);
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        if self.hold.is_none() && self.twist.is_none() && self.motion.time_left(ctx.now) == 0.0 {
            self.coach.draw(painter, self.game(), &self.fit(ctx), ctx, controls);
        }
    }
}
