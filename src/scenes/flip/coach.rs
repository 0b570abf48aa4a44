//! Hints, and the ghost hand that teaches a new mechanic with the same means.

use super::action::{Action, TurnButton};
use super::geometry::board_space;
use crate::catalogue::text;
use crate::logic::flip::game::{Game, Gesture};
use crate::logic::flip::hint::{Hint, Search};
use crate::logic::flip::lattice::{Direction, Place};
use crate::logic::flip::level::{Level, Tile};
use crate::logic::flip::position::{Effect, Position, Step};
use crate::logic::flip::route;
use crate::scenes::Context;
use crate::scenes::play::Session;
use crate::scenes::searches::{SLICE, Ticket};
use crate::ui::art::board::centre;
use crate::ui::controls::Controls;
use crate::ui::layout::{Cut, RADIUS, square};
use crate::ui::painter::{Painter, placed};
use crate::ui::sound::Cue;
use crate::ui::theme::{DARK_INK, YELLOW, fade};
use crate::ui::tween::{Tween, between, bump, ease_in_out};
use crate::ui::wording::{self, flip as words};
use crate::ui::{Mat3, Vec2};

const SHOWING: f32 = 2.0;
/// After this many showings the hand rests, so that an untouched puzzle draws no frames.
const SHOWINGS: f32 = 3.0;
const HAND_DELAY: f32 = 0.35;
const HAND_SIZE: f32 = 60.0;

#[derive(Default)]
pub struct Coach {
    search: Option<Ticket>,
    /// The player asked, so this counts as a hint and not as a lesson.
    asked: bool,
    advice: Option<(Hint, String)>,
    hand: Tween,
    /// A lesson is not spoken again while its advice stays the same.
    last_spoken: String,
}

impl Coach {
    pub fn ask(&mut self, ctx: &mut Context) {
        *self = Self { search: Some(ctx.searches.ticket()), asked: true, ..Self::default() };
    }

    /// After a move, the advice no longer holds.
    pub fn start_over(&mut self) {
        *self = Self { last_spoken: std::mem::take(&mut self.last_spoken), ..Self::default() };
    }

    pub fn demonstrate(&mut self, ctx: &mut Context) {
        if self.search.is_none() && self.advice.is_none() {
            self.search = Some(ctx.searches.ticket());
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_pondering(&self) -> bool {
        self.is_thinking() && self.asked
    }

    pub fn advice_text(&self) -> Option<&str> {
        self.advice.as_ref().map(|(_, text)| text.as_str())
    }

    pub fn advises_undo(&self) -> bool {
        matches!(self.advice, Some((Hint::Undo(_), _)))
    }

    /// How far the undo button goes back just now.
    pub fn undos_advised(&self) -> usize {
        if let Some((Hint::Undo(gestures), _)) = self.advice { gestures } else { 1 }
    }

    /// Does a slice of the search. Gives the ball that a hint moves; a lesson leaves the choice alone.
    pub fn think(&mut self, session: &mut Session<Game>, ctx: &mut Context) -> Option<usize> {
        let hint = ctx.searches.resume(self.search?, || Search::new(&session.game)).advance(SLICE)?;
        let (level, position) = (session.game.level(), &session.game.state().position);
        let hint = if self.asked { hint } else { gem_lesson(&session.game).unwrap_or(hint) };
        let text = match &hint {
            Hint::Move(Gesture::Turn(turn)) => words::hint_turn(*turn),
            Hint::Move(Gesture::Steps { ball, route }) => {
                let named = |place| wording::place_in(&level.grid, place);
                words::hint_walk(
                    *ball,
                    &waypoints(level, *position, *ball, route).into_iter().map(named).collect::<Vec<_>>(),
                )
            }
            Hint::Undo(gestures) => words::hint_undo(*gestures),
            Hint::TooComplex => text!("flip.too-complex").into(),
            Hint::Move(_) | Hint::Unsolvable => text!("flip.unsolvable").into(),
        };
        if matches!(hint, Hint::TooComplex | Hint::Unsolvable) {
            ctx.notify(&text);
        } else {
            if self.last_spoken != text {
                ctx.announce(&text);
                self.last_spoken.clone_from(&text);
            }
            if self.asked && !session.game.is_hinted() {
                session.play(Gesture::Hint, ctx).ok();
            }
            if self.asked {
                ctx.sound(Cue::Hint);
            }
            if !ctx.is_calm() {
                self.hand = ctx.animate_after(if self.asked { 0.0 } else { HAND_DELAY }, SHOWING * SHOWINGS);
            }
        }
        let ball = match hint {
            Hint::Move(Gesture::Steps { ball, .. }) if self.asked => Some(ball),
            _ => None,
        };
        self.search = None;
        self.advice = Some((hint, text));
        ball
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, ctx: &Context, controls: &Controls) {
        if self.is_pondering()
            && let Some(button) = controls.rect(Action::Hint.id())
        {
            painter.spinner(square(button.center() - Vec2::Y, 28.0), ctx.moving_time(), &ctx.theme);
        }
        let button = match &self.advice {
            Some((Hint::Move(Gesture::Steps { ball, route }), _)) => {
                return self.draw_walk(painter, game, *ball, route, ctx);
            }
            Some((Hint::Move(Gesture::Turn(turn)), _)) => TurnButton::of(*turn).id,
            Some((Hint::Undo(_), _)) => Action::Undo.id(),
            _ => return,
        };
        let Some(rect) = controls.rect(button) else { return };
        painter.outline(rect.inset(-4.0, -4.0), RADIUS + 4.0, 3.0, ctx.theme.legible(YELLOW));
        if self.undos_advised() > 1 {
            painter.disc(rect.point() + 4.0, 13.0, ctx.theme.ink());
            painter.number(self.undos_advised() as u32, rect.point() + 4.0, 13.0, ctx.theme.background);
        }
        let press = bump(between(self.showing(ctx), 0.3, 0.6));
        self.draw_hand(painter, rect.center() + rect.size() * Vec2::new(0.22, 0.05), press, ctx);
    }

    /// From 0 to 1 in each showing. At rest it is at the moment of touching down.
    fn showing(&self, ctx: &Context) -> f32 {
        if self.hand.is_over(ctx.now) { 0.2 } else { (self.hand.at(ctx.now) * (SHOWINGS + 0.2)).fract() }
    }

    fn draw_hand(&self, painter: &mut Painter, fingertip: Vec2, press: f32, ctx: &Context) {
        let t = self.showing(ctx);
        let outer = painter.push(
            placed(fingertip, 1.0 - 0.12 * press) * Mat3::from_angle(-0.35),
            between(t, 0.0, 0.12) - between(t, 0.88, 1.0),
        );
        painter.disc(Vec2::ZERO, 18.0 * press, fade(YELLOW, 0.45));
        painter.hand(Vec2::ZERO, HAND_SIZE);
        painter.pop(outer);
    }

    fn draw_walk(&self, painter: &mut Painter, game: &Game, ball: usize, route: &[Direction], ctx: &Context) {
        let (level, space) = (game.level(), board_space(game.level(), ctx));
        let on_screen = |place| space.transform_point2(centre(&level.grid, place));
        let (cell, start) = (space.x_axis.x, game.state().position);
        let mut line = vec![on_screen(start.balls[ball])];
        for Step { entered, effect, after } in trail(level, start, ball, route) {
            let (from, to) = (line[line.len() - 1], on_screen(entered));
            for dot in
                (1..=3).map(|third| from.lerp(to, third as f32 / 3.0)).filter(|dot| dot.distance(line[0]) > cell * 0.4)
            {
                painter.disc(dot, cell * 0.075, DARK_INK);
                painter.disc(dot, cell * 0.055, YELLOW);
            }
            line.push(to);
            if effect == Effect::Teleported {
                line.push(on_screen(after.balls[ball]));
            }
        }
        painter.ring(line[line.len() - 1], cell * 0.24, cell * 0.09, DARK_INK);
        painter.ring(line[line.len() - 1], cell * 0.24, cell * 0.055, YELLOW);
        let t = self.showing(ctx);
        let along = ease_in_out(between(t, 0.22, 0.82)) * (line.len() - 1) as f32;
        let leg = (along as usize).min(line.len().saturating_sub(2));
        let fingertip = line[leg].lerp(line[(leg + 1).min(line.len() - 1)], along - leg as f32);
        self.draw_hand(painter, fingertip + cell * 0.08, between(t, 0.1, 0.2) - between(t, 0.82, 0.9), ctx);
    }
}

/// A lesson fetches a gem that is in reach before it heads for the goal.
fn gem_lesson(game: &Game) -> Option<Hint> {
    let (level, state) = (game.level(), game.state());
    if level.rotate || level.flip {
        return None;
    }
    let gem = level.cells_of(Tile::Gem).find(|gem| !state.gems.contains(gem))?;
    let route = route::walk(level, &state.position, 0, level.place_of(gem, state.position.pose)?)?;
    Some(Hint::Move(Gesture::Steps { ball: 0, route }))
}

fn trail(level: &Level, mut position: Position, ball: usize, route: &[Direction]) -> Vec<Step> {
    let step = |&direction| {
        let step = position.try_step(level, ball, direction).ok()?;
        position = step.after;
        Some(step)
    };
    route.iter().map_while(step).collect()
}

/// The fewest cells that, picked one after another, have the effect of the route.
fn waypoints(level: &Level, mut position: Position, ball: usize, route: &[Direction]) -> Vec<Place> {
    let steps = trail(level, position, ball, route);
    let (mut picks, mut done) = (Vec::new(), 0);
    while done < steps.len() {
        let picked =
            |place| Some(trail(level, position, ball, &route::walk(level, &position, ball, place)?).pop()?.after);
        // Through a teleport, either end may be the one to pick.
        let pick_for = |index: usize| {
            let Step { entered, after, .. } = steps[index];
            Some((index, [entered, after.balls[ball]].into_iter().find(|&place| picked(place) == Some(after))?))
        };
        let (furthest, place) = (done..steps.len()).rev().find_map(pick_for).unwrap_or((done, steps[done].entered));
        picks.push(place);
        position = steps[furthest].after;
        done = furthest + 1;
    }
    picks
}
