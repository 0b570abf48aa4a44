//! A level's controls and read-outs. They have icons and numbers; only their labels have words.

use super::making::draw_spinner;
use super::source::Source;
use super::{Flip, GAME};
use crate::catalogue::{say, text};
use crate::logic::flip::campaign::LEVELS;
use crate::logic::flip::endless::Difficulty;
use crate::logic::flip::game::Marks;
use crate::logic::flip::lattice::{Grid, Lattice, Place, Pose, Turn};
use crate::logic::flip::level::{Cell, Design, Level, Tile};
use crate::logic::flip::position::Obstacle;
use crate::scenes::Context;
use crate::scenes::page::{BACK, PAUSE, SHARE, TITLE};
use crate::ui::art::{board, fixtures};
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::figure::Figure;
use crate::ui::layout::{BUTTON, Cut, GAP, Stage, centred, square};
use crate::ui::painter::{Painter, placed};
use crate::ui::theme::{DARK_INK, GEM, Theme, YELLOW};
use crate::ui::tween::{between, overshoot};
use crate::ui::wording::{self, flip as words};
use crate::ui::{Color, Mat3, Rect, Vec2, icons, vec2};

pub const UNDO: Id = Id::Named("undo");
pub const REDO: Id = Id::Named("redo");
pub const RESTART: Id = Id::Named("restart");
pub const HINT: Id = Id::Named("hint");
pub const NEXT: Id = Id::Named("next");
pub const EDIT: Id = Id::Named("edit");
const MOVES: Id = Id::Named("moves");
const GEMS: Id = Id::Named("gems");
const MARKS: Id = Id::Named("marks");
const ADVICE: Id = Id::Named("advice");

const TURN_HEIGHT: f32 = 68.0;
const INFO_HEIGHT: f32 = 56.0;
const LARGEST_CELL: f32 = 100.0;
const COUNT_TYPE: f32 = 20.0;

pub struct TurnButton {
    pub id: Id,
    pub icon: Figure,
    shortcut: char,
}

/// In the order of [`Turn::ALL`].
pub const TURNS: [TurnButton; 3] = [
    TurnButton { id: Id::Named("rotate-cw"), icon: icons::CLOCKWISE, shortcut: 'r' },
    TurnButton { id: Id::Named("rotate-ccw"), icon: icons::ANTICLOCKWISE, shortcut: 'l' },
    TurnButton { id: Id::Named("flip"), icon: icons::FLIP, shortcut: 'f' },
];

fn stage(ctx: &Context) -> Stage {
    Stage::new(&ctx.screen, INFO_HEIGHT, TURN_HEIGHT + GAP + BUTTON)
}

/// A small board keeps a margin; a large one needs all the room for cells that can be hit.
pub fn board_room(level: &Level, ctx: &Context) -> Rect {
    let room = stage(ctx).board;
    let spare = (room.size() - board::extent(&level.grid) * 52.0).min_element().clamp(0.0, 32.0) / 2.0;
    room.inset(spare, spare)
}

/// From the board's space to the screen's.
pub fn board_space(level: &Level, ctx: &Context) -> Mat3 {
    board::fitted(&level.grid, board_room(level, ctx), LARGEST_CELL)
}

/// A cell's hit area in the board's space. Among triangles they tile like bricks.
fn hit_area(grid: &Grid, place: Place) -> Rect {
    centred(board::centre(grid, place), vec2(1.0, if grid.lattice() == Lattice::Square { 1.0 } else { 0.866 }))
}

pub fn cell_rect(grid: &Grid, place: Place, space: Mat3) -> Rect {
    let area = hit_area(grid, place);
    centred(space.transform_point2(area.center()), space.transform_vector2(area.size()))
}

pub fn cell_at(grid: &Grid, point: Vec2) -> Option<Place> {
    grid.places().find(|&place| hit_area(grid, place).contains(point))
}

/// What the eye sees at a place. `tile` is the cell as it stands now, and `ball` names what is on it.
pub fn cell_label(design: &Design, place: Place, pose: Pose, tile: Tile, ball: Option<String>) -> String {
    let (grid, cell) = (&design.grid, design.cell_under(place, pose));
    let behind =
        design.rear.as_ref().map(|_| design.cell_under(grid.mirror(place), pose.after(Turn::Flip, grid.lattice())));
    let goal =
        |cell: Cell, face_up| Some(words::goal(design.balls.iter().position(|ball| ball.goal == cell)?, face_up));
    let mut parts = vec![match tile {
        _ if design.is_gap(cell) => words::obstacle(Obstacle::Gap).into(),
        Tile::Teleport => say!("tile.teleport-pair", number = fixtures::teleport_pair(design, cell) + 1),
        _ => words::tile(tile).into(),
    }];
    parts.extend(ball.into_iter().chain(goal(cell, true)));
    parts.extend(behind.filter(|&behind| !design.is_gap(behind)).map(|behind| words::behind(design.tile(behind))));
    parts.extend(behind.and_then(|behind| goal(behind, false)));
    wording::list(&parts)
}

pub fn lay_out(scene: &Flip, ctx: &Context, controls: &mut Controls) {
    let (level, state, stage) = (scene.level(), scene.state(), stage(ctx));
    controls.icon_button(BACK, stage.back, icons::BACK, text!("button.back"));
    let watching = scene.session.plan.is_watching();
    let title = match &scene.source {
        _ if watching => wording::watching(GAME),
        Source::Campaign { index, .. } => words::level(index + 1),
        Source::Endless { difficulty, .. } => words::endless_at(*difficulty).into(),
        Source::Daily => text!("daily.title").into(),
        Source::Shared => text!("flip.shared").into(),
    };
    controls.readout(
        TITLE,
        if ctx.screen.wide { Rect { w: 70.0, ..stage.title } } else { stage.title.at_most(120.0, BUTTON) },
        &title,
    );

    let (mut info, mut tools) = (stage.info, stage.tools);
    let history = if ctx.screen.wide { info.take_bottom(BUTTON, GAP) } else { tools.take_bottom(BUTTON, GAP) };
    let gems = level.cells_of(Tile::Gem).count();
    let counts = 1 + usize::from(gems > 0);
    let (marks, count): (Rect, &dyn Fn(usize) -> Rect) = if ctx.screen.wide {
        info = info.at_most(info.w, 150.0);
        (info.take_top(50.0, GAP), &|index| info.part(index, 1, 2, 0.0))
    } else {
        (info.take_right(118.0, 0.0), &|index| info.part(index, counts, 1, 0.0))
    };
    controls.readout(MOVES, count(0), &words::moves(state.moves, level.par));
    if gems > 0 {
        controls.readout(GEMS, count(1), &words::gems(state.gems.len(), gems));
    }
    controls.readout(MARKS, marks, &words::marks(earned(scene, ctx)));
    if let Some(advice) = scene.coach.advice_text() {
        controls.readout(ADVICE, stage.board, advice);
    }

    let space = board_space(level, ctx);
    for place in level.grid.places() {
        let (position, (x, y)) = (&state.position, level.grid.column_and_row(place));
        let cell = level.cell_under(place, position.pose);
        let tile = match level.tile(cell) {
            Tile::ShutGate | Tile::OpenGate if position.obstacle(level, cell).is_some() => Tile::ShutGate,
            Tile::ShutGate => Tile::OpenGate,
            Tile::Gem if state.gems.contains(&cell) => Tile::Path,
            tile => tile,
        };
        let ball =
            position.ball_at(level, place).map(|ball| words::ball(ball, ball == scene.chosen && level.balls.len() > 1));
        controls.area(
            Id::Cell(x, y),
            cell_rect(&level.grid, place, space),
            &cell_label(level, place, position.pose, tile, ball),
        );
    }
    lay_out_turns(scene, tools, ctx, controls);
    lay_out_history(scene, history, controls);
    let beside = stage.corner.offset(vec2(-BUTTON - GAP, 0.0));
    controls.icon_button(EDIT, beside, icons::PENCIL, text!("flip.edit")).tone(Tone::Hollow);
    if watching {
        let (icon, label) = if scene.replay_paused {
            (icons::PLAY, text!("button.resume"))
        } else {
            (icons::PAUSE, text!("button.pause"))
        };
        controls.icon_button(PAUSE, stage.corner, icon, label).shortcut('p').enabled(!scene.game().is_won());
        return;
    }
    let hint = controls
        .icon_button(HINT, stage.corner, icons::HINT, text!("flip.hint"))
        .shortcut('h')
        .enabled(scene.accepts_moves());
    if scene.coach.is_pondering() {
        hint.label(text!("flip.thinking")).with_icon(&[]);
    }
}

fn lay_out_turns(scene: &Flip, room: Rect, ctx: &Context, controls: &mut Controls) {
    let level = scene.level();
    let offered: Vec<Turn> =
        [Turn::Anticlockwise, Turn::Flip, Turn::Clockwise].into_iter().filter(|&turn| level.offers(turn)).collect();
    let slot = |index, count: usize| match ctx.screen.wide {
        true => room.at_most(150.0, (TURN_HEIGHT + 14.0 + GAP) * count as f32).part(index, 1, count, GAP),
        false => room.part(index, count, 1, GAP),
    };
    if scene.game().is_won() {
        let (icon, label) = if scene.source.has_next(ctx) {
            (icons::PLAY, text!("flip.next"))
        } else {
            (icons::CHECK, text!("button.done"))
        };
        controls.icon_button(NEXT, slot(0, 1), icon, label).primary(ctx.theme.goal).shortcut('n');
        return;
    }
    for (index, &turn) in offered.iter().enumerate() {
        let (button, works) = (&TURNS[turn as usize], scene.state().position.turn(level, turn).is_ok());
        controls
            .icon_button(button.id, slot(index, offered.len()), button.icon, &words::turn(turn, works))
            .tone(if works { Tone::Filled(ctx.theme.ink()) } else { Tone::Hollow })
            .shortcut(button.shortcut)
            .previews()
            .enabled(scene.accepts_moves());
    }
}

fn lay_out_history(scene: &Flip, row: Rect, controls: &mut Controls) {
    let (game, free) = (scene.game(), !scene.session.plan.is_watching());
    let undo = controls.icon_button(UNDO, row.part(0, 3, 1, GAP), icons::UNDO, text!("button.undo")).shortcut('u');
    undo.enabled(free && game.can_undo()).tone(if scene.coach.advises_undo() {
        Tone::Filled(YELLOW)
    } else {
        Tone::Plain
    });
    let middle = row.part(1, 3, 1, GAP);
    if game.is_won() && !game.can_redo() {
        controls.icon_button(SHARE, middle, icons::SHARE, text!("button.share")).enabled(free);
    } else {
        controls
            .icon_button(REDO, middle, icons::REDO, text!("button.redo"))
            .shortcut('y')
            .enabled(free && game.can_redo());
    }
    let restart = controls.icon_button(RESTART, row.part(2, 3, 1, GAP), icons::RESTART, text!("flip.restart"));
    restart.shortcut('x').enabled(free && game.can_restart());
}

/// What the level has awarded, this run or before.
fn earned(scene: &Flip, ctx: &Context) -> Marks {
    match scene.source {
        Source::Campaign { index, .. } => ctx.progress().marks(LEVELS[index].id),
        _ => scene.game().marks(),
    }
}

/// Each mark that a level offers: its icon, its colour, and whether it is earned.
pub fn mark_icons(marks: Marks, has_gems: bool, theme: &Theme) -> Vec<(Figure, Color, bool)> {
    let all = [
        (icons::CHECK, theme.goal, marks.finished),
        (icons::STAR, YELLOW, marks.at_par),
        (icons::GEM, GEM, marks.all_gems),
    ];
    all[..2 + usize::from(has_gems)].to_vec()
}

pub fn draw_readouts(scene: &Flip, painter: &mut Painter, ctx: &Context, controls: &Controls) {
    let (theme, level, state) = (&ctx.theme, scene.level(), scene.state());
    if let Some(rect) = controls.rect(TITLE) {
        match &scene.source {
            _ if scene.session.plan.is_watching() => painter.icon(icons::EYE, rect.center(), 34.0, theme.ink()),
            Source::Campaign { index, .. } => painter.number(*index as u32 + 1, rect.center(), 27.0, theme.ink()),
            Source::Endless { difficulty, .. } => draw_difficulty(painter, rect.center(), *difficulty, theme),
            Source::Daily => painter.icon(icons::CALENDAR, rect.center(), 30.0, theme.ink()),
            Source::Shared => painter.icon(icons::LINK, rect.center(), 30.0, theme.ink()),
        }
    }
    let gems = level.cells_of(Tile::Gem).count() as u32;
    let counts = [
        (MOVES, icons::STEPS, theme.soft_ink(), state.moves, level.par),
        (GEMS, icons::GEM, GEM, state.gems.len() as u32, Some(gems)),
    ];
    for (id, icon, colour, count, out_of) in counts {
        controls.rect(id).inspect(|&rect| draw_count(painter, rect, (icon, theme.legible(colour)), count, out_of, ctx));
    }
    let Some(rect) = controls.rect(MARKS) else { return };
    let (marks, now_earned) =
        (mark_icons(earned(scene, ctx), gems > 0, theme), mark_icons(scene.game().marks(), gems > 0, theme));
    let row = Rect { w: 40.0 * marks.len() as f32, ..rect };
    let row = row.offset(vec2(if ctx.screen.wide { 0.0 } else { rect.w - row.w }, 0.0));
    for (index, &(icon, colour, has)) in marks.iter().enumerate() {
        let (at, start) = (row.part(index, marks.len(), 1, 0.0).center(), index as f32 * 0.25);
        let appeared =
            if now_earned[index].2 { between(scene.marks.at(ctx.now), start, start + 0.5) } else { f32::from(has) };
        painter.disc(at, 17.0, theme.panel());
        painter.icon(icon, at, 18.0, theme.raised(0.26));
        let size = if ctx.is_calm() { 1.0 } else { 2.2 - 1.2 * overshoot(appeared) };
        let outer = painter.push(placed(at, size), appeared);
        painter.disc(Vec2::ZERO, 17.0, colour);
        painter.icon(icon, Vec2::ZERO, 20.0, DARK_INK);
        painter.pop(outer);
    }
}

/// An icon, a number, and after a slash what it is measured against.
fn draw_count(
    painter: &mut Painter,
    mut room: Rect,
    (icon, colour): (Figure, Color),
    count: u32,
    out_of: Option<u32>,
    ctx: &Context,
) {
    room.take_left(6.0, 0.0);
    painter.icon(icon, room.take_left(24.0, 6.0).center(), 22.0, colour);
    painter.number(
        count,
        room.take_left(icons::number_width(count, COUNT_TYPE), 0.0).center(),
        COUNT_TYPE,
        ctx.theme.ink(),
    );
    if let Some(out_of) = out_of {
        let (slash, soft, size) = (room.take_left(14.0, 0.0).center(), ctx.theme.soft_ink(), COUNT_TYPE * 0.8);
        painter.line(slash + vec2(3.0, -8.0), slash + vec2(-3.0, 8.0), 2.0, soft);
        painter.number(out_of, room.take_left(icons::number_width(out_of, size), 0.0).center(), size, soft);
    }
}

pub fn draw_pondering(painter: &mut Painter, ctx: &Context, controls: &Controls) {
    controls.rect(HINT).inspect(|rect| draw_spinner(painter, square(rect.center() - Vec2::Y, 28.0), ctx));
}

/// The sign of Endless, over a dot for each degree of difficulty.
fn draw_difficulty(painter: &mut Painter, centre: Vec2, difficulty: Difficulty, theme: &Theme) {
    painter.icon(icons::ENDLESS, centre - vec2(0.0, 6.0), 36.0, theme.ink());
    for dot in 0..=difficulty as usize {
        let across = (dot as f32 - difficulty as usize as f32 / 2.0) * 11.0;
        painter.disc(centre + vec2(across, 14.0), 3.5, theme.legible(theme.goal));
    }
}
