//! A level's buttons and cells. They have icons; only their labels have words.

use super::action::{Action, TurnButton};
use super::geometry::{TURN_HEIGHT, board_space, stage};
use super::{Flip, readouts};
use crate::catalogue::text;
use crate::logic::flip::lattice::Turn;

use crate::scenes::Context;
use crate::scenes::cells::{cell_label, cell_rect, standing_tile};
use crate::scenes::page::BACK;
use crate::scenes::play::Command;
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::layout::{BUTTON, Cut, GAP};
use crate::ui::theme::YELLOW;
use crate::ui::wording::flip as words;
use crate::ui::{Rect, icons, vec2};

pub fn lay_out(scene: &Flip, ctx: &Context, controls: &mut Controls) {
    let (level, state, stage) = (scene.level(), scene.state(), stage(ctx));
    controls.icon_button(BACK, stage.back, icons::BACK, text!("button.back"));
    let watching = scene.session.origin.is_watching();
    let (mut info, mut tools) = (stage.info, stage.tools);
    let history = if ctx.screen.wide { info.take_bottom(BUTTON, GAP) } else { tools.take_bottom(BUTTON, GAP) };
    readouts::lay_out(scene, &stage, info, ctx, controls);

    let space = board_space(level, ctx);
    for place in level.grid.places() {
        let (position, (x, y)) = (&state.position, level.grid.column_and_row(place));
        let tile = standing_tile(level, state, level.cell_under(place, position.pose));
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
    controls.icon_button(Action::Edit.id(), beside, icons::PENCIL, text!("flip.edit")).tone(Tone::Hollow);
    if watching {
        let (icon, label) = if scene.session.is_running() {
            (icons::PAUSE, text!("button.pause"))
        } else {
            (icons::PLAY, text!("button.resume"))
        };
        controls
            .icon_button(Command::Pause.id(), stage.corner, icon, label)
            .shortcut('p')
            .enabled(!scene.game().is_won());
        return;
    }
    let hint = controls
        .icon_button(Action::Hint.id(), stage.corner, icons::HINT, text!("flip.hint"))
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
        controls.icon_button(Action::Next.id(), slot(0, 1), icon, label).primary(ctx.theme.goal).shortcut('n');
        return;
    }
    for (index, &turn) in offered.iter().enumerate() {
        let (button, works) = (TurnButton::of(turn), scene.state().position.turn(level, turn).is_ok());
        controls
            .icon_button(button.id, slot(index, offered.len()), button.icon, &words::turn(turn, works))
            .tone(if works { Tone::Filled(ctx.theme.ink()) } else { Tone::Hollow })
            .shortcut(button.shortcut)
            .previews()
            .enabled(scene.accepts_moves());
    }
}

fn lay_out_history(scene: &Flip, row: Rect, controls: &mut Controls) {
    let (game, free) = (scene.game(), !scene.session.origin.is_watching());
    let undo = controls
        .icon_button(Action::Undo.id(), row.part(0, 3, 1, GAP), icons::UNDO, text!("button.undo"))
        .shortcut('u');
    undo.enabled(free && game.can_undo()).tone(if scene.coach.advises_undo() {
        Tone::Filled(YELLOW)
    } else {
        Tone::Plain
    });
    let middle = row.part(1, 3, 1, GAP);
    if game.is_won() && !game.can_redo() {
        controls.icon_button(Command::Share.id(), middle, icons::SHARE, text!("button.share")).enabled(free);
    } else {
        controls
            .icon_button(Action::Redo.id(), middle, icons::REDO, text!("button.redo"))
            .shortcut('y')
            .enabled(free && game.can_redo());
    }
    let restart =
        controls.icon_button(Action::Restart.id(), row.part(2, 3, 1, GAP), icons::RESTART, text!("flip.restart"));
    restart.shortcut('x').enabled(free && game.can_restart());
}
