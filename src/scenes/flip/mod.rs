//! Flipgame: a level in play, and the screens that lead to one.

mod coach;
mod controls;
mod drag;
mod making;
mod map;
mod motion;
mod picture;
mod source;

use super::page::{PAUSE, SHARE};
use super::session::{Occasion, Session};
use super::{Context, Drag, Editor, Phase, Request, Scene};
use crate::catalogue::text;
use crate::logic::flip::analysis::Analysis;
use crate::logic::flip::game::{Event, Game, Gesture, Refusal, State};
use crate::logic::flip::lattice::{Direction, Lattice, Place, Turn};
use crate::logic::flip::level::Level;
use crate::logic::flip::position::TurnRefusal;
use crate::logic::flip::route;
use crate::logic::flip::solver::Verdict;
use crate::logic::outcome::GameKind;
use crate::ui::Vec2;
use crate::ui::controls::{Controls, Id};
use crate::ui::input::Key;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::tween::{Latch, Tween};
use crate::ui::wording::{self, flip as words};
use coach::Coach;
use controls::{EDIT, HINT, NEXT, REDO, RESTART, TURNS, UNDO};
pub use controls::{cell_at, cell_label, cell_rect};
use drag::Hold;
pub use map::Map;
use motion::Motion;
use source::Source;
pub use source::{open_campaign, open_endless, open_shared};
use std::rc::Rc;

const GAME: GameKind = GameKind::Flip;
/// States a search looks at between two readings of the clock.
pub const SLICE: usize = 64;
const SWELL: f32 = 0.12;
const NUDGE: f32 = 0.9;
const MARKS_APPEAR: f32 = 0.9;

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
    analysis: Option<Analysis>,
    coach: Coach,
    motion: Motion,
    hold: Option<Hold>,
    swell: Latch,
    chosen: usize,
    /// Which way Up and Down lean among triangles, when both slants are open.
    leans_east: bool,
    nudge: Nudge,
    marks: Tween,
    replay_paused: bool,
}

impl Flip {
    fn new(session: Session<Game>, source: Source) -> Self {
        let level = Rc::clone(session.game.level());
        Self {
            analysis: level.par.is_none().then(|| Analysis::new(Rc::clone(&level))),
            coach: Coach::default(),
            motion: Motion::new(level, session.game.state()),
            chosen: session.game.state().rolling.unwrap_or(0),
            session,
            source,
            hold: None,
            swell: Latch::default(),
            leans_east: true,
            nudge: Nudge::default(),
            marks: Tween::default(),
            replay_paused: false,
        }
    }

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

    /// Plays a gesture, and sets the picture moving unless a drag has already shown it.
    fn play(&mut self, gesture: Gesture, dragged: bool, ctx: &mut Context) {
        // Time counts from the first move, and again from the first move after a break.
        self.session.run(ctx);
        let before = self.game().state().clone();
        let events = match self.session.play(gesture.clone(), ctx) {
            Ok(events) => events,
            Err(refusal) => return self.refuse(refusal, &gesture, ctx),
        };
        if gesture == Gesture::Hint {
            return;
        }
        if !dragged {
            self.motion.show(before, &gesture, self.session.game.state(), ctx);
        }
        if let Gesture::Steps { ball, .. } = gesture {
            self.chosen = ball;
        }
        (self.nudge, self.coach) = (Nudge::default(), Coach::default());
        self.narrate(&gesture, &events, ctx);
        if events.contains(&Event::Won) {
            self.source.award(&mut self.session, ctx);
            self.marks = ctx.animate_after(self.motion.time_left(ctx.now), MARKS_APPEAR);
            self.motion.celebrate_when_still();
            ctx.announce(&words::won(self.state().moves, self.game().marks()));
        }
    }

    fn narrate(&self, gesture: &Gesture, events: &[Event], ctx: &mut Context) {
        let (level, state) = (self.level(), self.state());
        let ball_at = |ball: usize| words::ball_at(ball, &wording::place_in(&level.grid, state.position.balls[ball]));
        match gesture {
            Gesture::Steps { ball, .. } => ctx.announce(&ball_at(*ball)),
            Gesture::Turn(turn) => ctx.announce(words::turned(*turn)),
            _ => (0..level.balls.len()).for_each(|ball| ctx.announce(&ball_at(ball))),
        }
        for event in events {
            match event {
                Event::Collected(_) => ctx.announce(text!("flip.gem")),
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
                self.nudge = Nudge { turn: Some(turn), places, tween: ctx.animate(NUDGE) };
                ctx.sound(Cue::Refused);
                for (ball, obstacle) in obstacles.into_iter().enumerate() {
                    obstacle.inspect(|&obstacle| ctx.announce(&words::no_footing(ball, obstacle)));
                }
            }
            (Refusal::Step(_), Gesture::Steps { ball, route }) => {
                let here = position.balls[*ball];
                self.refuse_step(self.level().grid.neighbour(here, route[0]).unwrap_or(here), ctx);
            }
            _ => {}
        }
    }

    fn refuse_step(&mut self, wanted: Place, ctx: &mut Context) {
        self.nudge = Nudge { turn: None, places: [Some(wanted), None, None, None], tween: ctx.animate(NUDGE * 0.6) };
        ctx.sound(Cue::Refused);
        ctx.announce(text!("flip.no-way"));
    }

    fn choose(&mut self, ball: usize, ctx: &mut Context) {
        self.chosen = ball;
        ctx.sound(Cue::Grab);
        ctx.announce(&words::ball(ball, true));
    }

    /// Chooses the ball on a cell, or walks there: with the chosen ball, or the only one that can.
    fn pick(&mut self, place: Place, ctx: &mut Context) {
        let (level, position) = (self.level(), &self.state().position);
        if let Some(ball) = position.ball_at(level, place) {
            return self.choose(ball, ctx);
        }
        let walk = |ball| Some(Gesture::Steps { ball, route: route::walk(level, position, ball, place)? });
        let mut able: Vec<Gesture> = (0..level.balls.len()).filter_map(walk).collect();
        match walk(self.chosen).or(able.pop().filter(|_| able.is_empty())) {
            Some(gesture) => self.play(gesture, false, ctx),
            None => self.refuse_step(place, ctx),
        }
    }

    /// The step that a key stands for on this lattice.
    fn direction(&mut self, key: Key) -> Option<Direction> {
        use Direction::*;
        let triangular = self.level().grid.lattice() == Lattice::Triangular;
        let slant = |east: Direction, west: Direction| {
            let open = |direction| self.state().position.step(self.level(), self.chosen, direction).is_ok();
            let goes_east = if open(east) == open(west) { self.leans_east } else { open(east) };
            if goes_east { east } else { west }
        };
        let direction = match (key, triangular) {
            (Key::Left | Key::Char('a'), _) => West,
            (Key::Right | Key::Char('d'), _) => East,
            (Key::Up | Key::Char('w'), false) => North,
            (Key::Down | Key::Char('s'), false) => South,
            (Key::Up | Key::Char('w'), true) => slant(NorthEast, NorthWest),
            (Key::Down | Key::Char('s'), true) => slant(SouthEast, SouthWest),
            (Key::Char('q'), true) => NorthWest,
            (Key::Char('e'), true) => NorthEast,
            (Key::Char('z'), true) => SouthWest,
            (Key::Char('c'), true) => SouthEast,
            _ => return None,
        };
        if matches!(direction, East | West) {
            self.leans_east = direction == East;
        }
        Some(direction)
    }

    fn accepts_moves(&self) -> bool {
        !self.game().is_won() && !self.session.plan.is_watching()
    }
}

impl Scene for Flip {
    fn name(&self) -> &'static str {
        GAME.key()
    }

    fn address(&self) -> String {
        self.session.plan.address.clone()
    }

    fn phase(&self) -> Phase {
        if self.game().is_won() { Phase::Won } else { Phase::Playing }
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        controls::lay_out(self, ctx, controls);
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        match id {
            Id::Cell(x, y) if self.accepts_moves() => {
                self.level().grid.place(x, y).inspect(|&place| self.pick(place, ctx));
            }
            UNDO => (0..self.coach.undos_advised()).for_each(|_| self.play(Gesture::Undo, false, ctx)),
            REDO => self.play(Gesture::Redo, false, ctx),
            RESTART => self.play(Gesture::Restart, false, ctx),
            HINT => self.coach.ask(&self.session.game),
            NEXT => self.source.go_on(ctx),
            SHARE => self.session.share(ctx),
            PAUSE => self.replay_paused ^= true,
            EDIT if matches!(self.session.plan.occasion, Occasion::PlayTest) => ctx.request(Request::Back),
            EDIT => {
                let editor = Editor::new(self.level().design().clone(), None, ctx);
                ctx.request(Request::Push(Box::new(editor)));
            }
            _ => {
                let turn = Turn::ALL.into_iter().find(|&turn| TURNS[turn as usize].id == id);
                turn.inspect(|&turn| self.play(Gesture::Turn(turn), false, ctx));
            }
        }
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> bool {
        // Once Tab has put the focus on a control, the arrows move that instead of the ball.
        if !self.accepts_moves() || (ctx.attention.focused.is_some() && !matches!(key, Key::Char(_))) {
            return false;
        }
        if let Key::Char(digit @ '1'..='4') = key {
            self.choose((digit as usize - '1' as usize).min(self.level().balls.len() - 1), ctx);
            return true;
        }
        let Some(direction) = self.direction(key) else { return false };
        self.play(Gesture::Steps { ball: self.chosen, route: vec![direction] }, false, ctx);
        true
    }

    fn repeats(&self, key: Key) -> bool {
        matches!(key, Key::Char('w' | 'a' | 's' | 'd' | 'q' | 'e' | 'z' | 'c'))
    }

    fn grab(&mut self, at: Vec2, ctx: &mut Context) -> bool {
        let (level, space) = (self.level(), controls::board_space(self.level(), ctx));
        let finger = space.inverse().transform_point2(at);
        self.hold = Hold::grab(level, self.game().state(), finger, space.x_axis.x).filter(|_| self.accepts_moves());
        if self.hold.is_some() {
            self.motion.skip(ctx);
            self.swell.set(true, ctx.animate(SWELL));
        }
        self.hold.is_some()
    }

    fn drag(&mut self, drag: Drag, ctx: &mut Context) {
        let (level, space) = (Rc::clone(self.game().level()), controls::board_space(self.level(), ctx));
        let Some(mut hold) = self.hold.take() else { return };
        if let Drag::Move(at) = drag {
            let events = hold.follow(&level, space.inverse().transform_point2(at));
            self.motion.react(&events, &hold.state, ctx);
            self.hold = Some(hold);
            return;
        }
        self.swell.set(false, ctx.animate(SWELL));
        let before = self.game().state();
        // A ball that is put back where it was has not made a move.
        let moved = (hold.state.position, &hold.state.gems) != (before.position, &before.gems);
        if drag == Drag::Drop && moved {
            self.play(Gesture::Steps { ball: hold.ball, route: hold.route.clone() }, true, ctx);
        }
        self.motion.settle(hold.ball, hold.shown_at(&level), self.session.game.state(), ctx);
        match hold.tapped().and_then(|finger| cell_at(&level.grid, finger)) {
            Some(place) if drag == Drag::Drop && !level.is_gap(level.cell_under(place, hold.state.position.pose)) => {
                self.pick(place, ctx)
            }
            _ => self.chosen = hold.ball,
        }
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.session.stop(ctx);
    }

    fn tick(&mut self, ctx: &mut Context) {
        if self.replay_paused {
            self.session.stop(ctx);
        } else if self.session.plan.is_watching() {
            self.session.run(ctx);
        }
        self.session.tick(false, ctx);
        if self.motion.time_left(ctx.now) == 0.0
            && let Some(gesture) = self.session.scripted(ctx)
        {
            self.play(gesture, false, ctx);
        }
        self.motion.advance(ctx);
        if self.source.teaches(ctx) && self.accepts_moves() {
            self.coach.demonstrate(&self.session.game);
        }
    }

    fn work(&mut self, ctx: &mut Context) -> bool {
        if self.coach.is_thinking() {
            if let Some(ball) = self.coach.think(&mut self.session, ctx) {
                self.chosen = ball;
            }
            return true;
        }
        let Some(analysis) = &mut self.analysis else { return self.source.prepare_next() };
        analysis.advance(SLICE);
        match analysis.verdict() {
            None => return true,
            Some(Verdict::Par(par)) => self.session.game.set_par(par),
            Some(Verdict::Unsolvable) => ctx.notify(text!("flip.unsolvable")),
            Some(Verdict::TooComplex) => {}
        }
        self.analysis = None;
        true
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        picture::draw(self, painter, ctx);
        controls::draw_readouts(self, painter, ctx, controls);
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        if self.hold.is_none() && self.motion.time_left(ctx.now) == 0.0 {
            self.coach.draw(painter, self.game(), ctx, controls);
        }
    }
}
