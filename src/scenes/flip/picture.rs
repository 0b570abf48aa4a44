//! Draws the board, and the balls that float above it.

use super::Flip;
use super::action::TurnButton;
use super::geometry::{board_room, board_space};
use crate::logic::flip::game::{Movement, State};
use crate::logic::flip::lattice::{Place, Turn};
use crate::logic::flip::level::{Level, Tile};
use crate::logic::flip::position::{Effect, Position, TurnRefusal};
use crate::logic::flip::route;
use crate::scenes::Context;
use crate::ui::art::board::{self, Floor, centre};
use crate::ui::art::fixtures::{self, Fixtures};
use crate::ui::controls::Id;
use crate::ui::layout::{centred, square};
use crate::ui::painter::{Painter, placed, swung};
use crate::ui::theme::{DARK_INK, SKY, WARNING, fade, ink_on, tint};
use crate::ui::tween::{between, bump, ease_in_out, ease_out, wobble};
use crate::ui::{Mat3, Vec2, icons, vec2};
use std::f32::consts::{PI, TAU};

/// The eye's distance from a flipping board, in board widths.
const EYE_DISTANCE: f32 = 2.2;
/// How much of a turn a refused one shows.
const NUDGE_SHARE: f32 = 0.07;

/// The board part of the way through a turn.
#[derive(Clone, Copy)]
struct Tilt {
    matrix: Mat3,
    upright: Mat3,
}

impl Tilt {
    const NONE: Self = Self { matrix: Mat3::IDENTITY, upright: Mat3::IDENTITY };

    fn of(turn: Turn, share: f32, level: &Level) -> Self {
        let step = TAU / f32::from(level.grid.lattice().rotations_per_circle());
        let angle = share * if turn == Turn::Clockwise { step } else { -step };
        match turn {
            Turn::Flip => Self { matrix: swung(share * PI, EYE_DISTANCE * board::extent(&level.grid).x), ..Self::NONE },
            _ => Self { matrix: Mat3::from_angle(angle), upright: Mat3::from_angle(-angle) },
        }
    }

    fn carry(&self, point: Vec2) -> Vec2 {
        let carried = self.matrix * point.extend(1.0);
        carried.truncate() / carried.z
    }
}

pub fn draw(scene: &Flip, painter: &mut Painter, ctx: &Context) {
    let (level, shown, calm) = (scene.level(), &scene.motion.shown, ctx.is_calm());
    let beat = scene.motion.beat().map(|beat| (beat, beat.tween.at(ctx.now)));
    let nudge = if calm { 0.0 } else { wobble(between(scene.nudge.tween.at(ctx.now), 0.0, 0.5)) };
    let (state, tilt) = match (beat, scene.nudge.turn) {
        (Some((beat, t)), _) => match (beat.change.movement, ease_in_out(t)) {
            (Movement::Turn { turn, .. }, t) if !calm && (t < 0.5 || turn != Turn::Flip) => {
                (shown, Tilt::of(turn, t, level))
            }
            (Movement::Turn { turn, .. }, t) if !calm => (&beat.change.after, Tilt::of(turn, t - 1.0, level)),
            _ => (shown, Tilt::NONE),
        },
        (None, Some(turn)) => (shown, Tilt::of(turn, NUDGE_SHARE * nudge, level)),
        (None, None) => (shown, Tilt { matrix: placed(vec2(0.04 * nudge, 0.0), 1.0), ..Tilt::NONE }),
    };
    let space = board_space(level, ctx);
    let outer = painter.push(space * placed(Vec2::ZERO, zoom(level, state, &tilt, space.x_axis.x, ctx)), 1.0);

    // Where the board cannot be seen to move, it dips into the ground and comes up changed.
    let dissolve = beat.filter(|(beat, _)| {
        beat.change.after.position.pose != shown.position.pose && (calm || beat.change.movement == Movement::Jump)
    });
    let state = dissolve.filter(|(_, t)| *t > 0.5).map_or(state, |(beat, _)| &beat.change.after);
    draw_board(scene, state, tilt, painter, ctx);
    if let Some((_, t)) = dissolve {
        veil(level, 0.8 * bump(t), painter, ctx);
    }
    board::draw_pivot(painter, level, &ctx.theme);

    let previewed =
        Turn::ALL.into_iter().find(|&turn| level.offers(turn) && ctx.attention.is_on(TurnButton::of(turn).id));
    let previewed = if beat.is_none() && scene.accepts_moves() { previewed } else { None };
    if let Some(turn) = previewed {
        draw_preview(level, &shown.position, turn, painter, ctx);
    }
    draw_landing_marks(scene, painter, ctx);
    if let (Some(Id::Cell(x, y)), None, true) = (ctx.attention.hovered, &scene.hold, scene.accepts_moves()) {
        let reachable = |place: &Place| route::walk(level, &scene.state().position, scene.chosen, *place).is_some();
        let target = level.grid.place(x, y).filter(reachable);
        if let Some(place) = target {
            painter.ring(centre(&level.grid, place), 0.3, 0.04, fade(ctx.theme.ball, 0.7));
        }
    }
    draw_victory(scene, painter, ctx);
    draw_balls(scene, tilt, painter, ctx);
    if beat.is_none() {
        draw_covered_tiles(scene, painter, ctx);
    }
    if let Some(turn) = previewed {
        draw_footing(level, &shown.position, turn, painter, ctx);
    }
    let strength = 1.0 - between(scene.nudge.tween.at(ctx.now), 0.6, 1.0);
    if strength > 0.0 {
        for place in scene.nudge.places.into_iter().flatten() {
            draw_verdict(centre(&level.grid, place), false, strength, painter, ctx);
        }
    }
    painter.pop(outer);
}

/// Backs away just enough that a turning board stays inside its room.
fn zoom(level: &Level, state: &State, tilt: &Tilt, cell_size: f32, ctx: &Context) -> f32 {
    let solid = level
        .grid
        .places()
        .filter(|&place| level.rear.is_some() || !level.is_gap(level.cell_under(place, state.position.pose)));
    let reach = solid.fold(Vec2::ZERO, |most, place| most.max(tilt.carry(centre(&level.grid, place)).abs())) + 0.5;
    (board_room(level, ctx).size() / cell_size / 2.0 / reach).min_element().min(1.0)
}

fn draw_board(scene: &Flip, state: &State, tilt: Tilt, painter: &mut Painter, ctx: &Context) {
    let (level, pose, theme) = (scene.level(), state.position.pose, &ctx.theme);
    let outer = painter.push(tilt.matrix, 1.0);
    board::draw_bed(painter, level, theme);
    let (floor, hidden) = (Floor::face_up(level, pose), Floor::face_down(level, pose));
    if let Some(hidden) = hidden.as_ref() {
        hidden.draw_trace(painter, theme);
    }
    floor.draw(painter, theme, tilt.upright.transform_vector2(Vec2::Y));
    if let Some(hidden) = hidden {
        hidden.draw_through(painter, &floor, theme);
    }
    let fixtures = Fixtures { design: level, pose, setting: scene.motion.setting(ctx.now), collected: &state.gems };
    fixtures.draw_hidden(painter, tilt.upright);
    fixtures.draw(painter, tilt.upright);
    fixtures.draw_goals(painter, theme, tilt.upright);
    painter.pop(outer);
}

fn veil(level: &Level, strength: f32, painter: &mut Painter, ctx: &Context) {
    painter.rounded(centred(Vec2::ZERO, board::extent(&level.grid) + 0.05), 0.0, fade(ctx.theme.background, strength));
}

/// The board as a turn would leave it, as a ghost over the dimmed present one.
fn draw_preview(level: &Level, position: &Position, turn: Turn, painter: &mut Painter, ctx: &Context) {
    let after = position.turned_regardless(level, turn);
    veil(level, 0.5, painter, ctx);
    Floor::face_up(level, after.pose).draw_ghost(painter, fade(ctx.theme.legible(tint(SKY, 0.3)), 0.9));
    let setting = fixtures::Setting { swapped: f32::from(position.gates_swapped(level)), ..Default::default() };
    for place in level.grid.places() {
        let cell = level.cell_under(place, after.pose);
        let outer = painter.push(placed(centre(&level.grid, place), 0.6), 0.9);
        fixtures::draw_tile(
            painter,
            level.tile(cell),
            fixtures::Setting { pair: fixtures::teleport_pair(level, cell), ..setting },
        );
        if let Some(ball) = level.balls.iter().position(|ball| ball.goal == cell) {
            fixtures::draw_faint_goal(painter, ball, Vec2::ZERO, fixtures::goal_colour(level, ball, &ctx.theme), 1.6);
        }
        painter.pop(outer);
    }
}

/// A tick or a cross where each ball would come down.
fn draw_footing(level: &Level, position: &Position, turn: Turn, painter: &mut Painter, ctx: &Context) {
    let obstacles =
        if let Err(TurnRefusal::NoFooting(obstacles)) = position.turn(level, turn) { obstacles } else { [None; 4] };
    for (&place, obstacle) in position.turned_regardless(level, turn).places(level).iter().zip(obstacles) {
        draw_verdict(centre(&level.grid, place), obstacle.is_none(), 1.0, painter, ctx);
    }
}

fn draw_verdict(at: Vec2, footing: bool, strength: f32, painter: &mut Painter, ctx: &Context) {
    let (colour, icon) = if footing { (ctx.theme.goal, icons::CHECK) } else { (WARNING, icons::CLOSE) };
    let outer = painter.push(placed(at, 1.0), strength);
    painter.ring(Vec2::ZERO, 0.45, 0.06, colour);
    painter.disc(Vec2::ZERO, 0.2, colour);
    painter.icon(icon, Vec2::ZERO, 0.26, DARK_INK);
    painter.pop(outer);
}

/// While a ball is held, each cell in its reach shows the turns that would work from there.
fn draw_landing_marks(scene: &Flip, painter: &mut Painter, ctx: &Context) {
    let (level, strength) = (scene.level(), scene.swell.at(ctx.now));
    let Some(hold) = &scene.hold else { return };
    let reachable = route::reachable(level, &hold.state.position, hold.ball);
    for place in level.grid.places().filter(|place| reachable[place.index()]) {
        let mut there = hold.state.position;
        there.balls[hold.ball] = place;
        let works = |turn: &Turn| there.turn(level, *turn).is_ok();
        let turns: Vec<Turn> = [Turn::Anticlockwise, Turn::Flip, Turn::Clockwise].into_iter().filter(works).collect();
        let mark = if turns.len() < 3 { 0.32 } else { 0.25 };
        let busy = !matches!(there.tile_at(level, place), Tile::Path | Tile::Empty);
        let middle = centre(&level.grid, place) + vec2(0.0, if busy { 0.3 } else { 0.0 });
        if !turns.is_empty() {
            let plate = centred(middle, vec2(mark * turns.len() as f32 + 0.1, mark + 0.1));
            painter.rounded(plate, mark, fade(DARK_INK, 0.75 * strength));
        }
        for (index, &turn) in turns.iter().enumerate() {
            let across = (index as f32 - (turns.len() - 1) as f32 / 2.0) * mark;
            painter.icon(
                TurnButton::of(turn).icon,
                middle + vec2(across, 0.0),
                mark * 0.92,
                fade(tint(SKY, 0.5), strength),
            );
        }
    }
}

/// Each goal lights up, and sends out ripples.
fn draw_victory(scene: &Flip, painter: &mut Painter, ctx: &Context) {
    let (level, t) = (scene.level(), scene.marks.at(ctx.now));
    if !scene.game().is_won() {
        return;
    }
    for ball in 0..level.balls.len() {
        let at = centre(&level.grid, scene.state().position.balls[ball]);
        let colour = fixtures::goal_colour(level, ball, &ctx.theme);
        painter.blurred(square(at, 1.3), 0.65, 0.9, fade(colour, 0.45 * between(t, 0.0, 0.3)));
        for spread in
            [between(t, 0.0, 0.75), between(t, 0.25, 1.0)].into_iter().filter(|&spread| spread > 0.0 && !ctx.is_calm())
        {
            painter.ring(at, 0.5 + 1.3 * ease_out(spread), 0.09 * (1.0 - spread), fade(colour, 1.0 - spread));
        }
    }
}

fn draw_balls(scene: &Flip, tilt: Tilt, painter: &mut Painter, ctx: &Context) {
    let (level, held) = (scene.level(), scene.hold.as_ref().map_or(scene.chosen, |hold| hold.ball));
    for ball in (0..level.balls.len()).filter(|&ball| ball != held).chain([held]) {
        let (at, size, lift) = ball_motion(scene, ball, tilt, ctx);
        let colour = fixtures::ball_colour(level, ball, &ctx.theme);
        let outer =
            if ctx.is_calm() { painter.push(placed(at, 1.0), size) } else { painter.push(placed(at, size), 1.0) };
        fixtures::draw_ball(
            painter,
            ball,
            Vec2::ZERO,
            colour,
            if ball == held { scene.swell.at(ctx.now) } else { 0.0 },
            lift,
        );
        if ball == held && level.balls.len() > 1 && scene.accepts_moves() {
            painter.ring(Vec2::ZERO, 0.28, 0.035, fade(ink_on(colour), 0.7));
        }
        painter.pop(outer);
    }
}

/// A ball hides the cell that it rests on, so a badge shows what that is.
fn draw_covered_tiles(scene: &Flip, painter: &mut Painter, ctx: &Context) {
    let (level, position) = (scene.level(), &scene.motion.shown.position);
    for &place in position.places(level) {
        let cell = level.cell_under(place, position.pose);
        if !matches!(level.tile(cell), Tile::Empty | Tile::Path | Tile::Gem) {
            let setting =
                fixtures::Setting { pair: fixtures::teleport_pair(level, cell), ..scene.motion.setting(ctx.now) };
            fixtures::draw_badge(painter, level.tile(cell), centre(&level.grid, place), setting, &ctx.theme);
        }
    }
}

/// Where a ball is, how much of it there is, and how high it floats.
fn ball_motion(scene: &Flip, ball: usize, tilt: Tilt, ctx: &Context) -> (Vec2, f32, f32) {
    let (level, shown) = (scene.level(), &scene.motion.shown.position);
    let from = centre(&level.grid, shown.balls[ball]);
    if let Some(hold) = scene.hold.as_ref().filter(|hold| hold.ball == ball) {
        return (hold.shown_at(level), 1.0, 0.0);
    }
    let Some(beat) = scene.motion.beat() else {
        let snap = scene.motion.snap.filter(|snap| snap.0 == ball);
        return (snap.map_or(from, |(_, dropped, tween)| dropped.lerp(from, ease_out(tween.at(ctx.now)))), 1.0, 0.0);
    };
    let (t, to) = (beat.tween.at(ctx.now), centre(&level.grid, beat.change.after.position.balls[ball]));
    let vanish_and_return = |from: Vec2| (if t < 0.5 { from } else { to }, (2.0 * t - 1.0).abs().max(0.01), 0.0);
    match beat.change.movement {
        _ if ctx.is_calm() && from != to && !matches!(beat.change.movement, Movement::Step { .. }) => {
            vanish_and_return(from)
        }
        _ if ctx.is_calm() => (if t < 0.5 { from } else { to }, 1.0, 0.0),
        Movement::Step { ball: mover, entered, effect: Effect::Teleported } if mover == ball => {
            vanish_and_return(from.lerp(centre(&level.grid, entered), between(t, 0.0, 0.3)))
        }
        Movement::Step { .. } => (from.lerp(to, t), 1.0, 0.0),
        Movement::Turn { turn, carried } if carried[ball] => {
            let past_the_edge = turn == Turn::Flip && ease_in_out(t) >= 0.5;
            (tilt.carry(if past_the_edge { to } else { from }), 1.0, 0.0)
        }
        Movement::Turn { .. } => (from, 1.0, between(bump(t), 0.0, 0.6)),
        Movement::Jump => (from.lerp(to, ease_in_out(t)), 1.0, if from == to { 0.0 } else { bump(t) }),
    }
}
