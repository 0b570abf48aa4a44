//! Where the board lies on screen.

use crate::logic::flip::level::Level;
use crate::scenes::Context;
use crate::ui::art::board;
use crate::ui::layout::{BUTTON, Cut, GAP, Stage};
use crate::ui::{Mat3, Rect};

pub const TURN_HEIGHT: f32 = 68.0;
const INFO_HEIGHT: f32 = 56.0;
const LARGEST_CELL: f32 = 100.0;

pub fn stage(ctx: &Context) -> Stage {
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
