//! Each game as a small picture of itself, and the colour that goes with it.

use super::board::draw_thumbnail;
use super::card::Card;
use super::{acts, block};
use crate::logic::outcome::{AnyRecord, GameKind};
use crate::logic::record::Record;
use crate::ui::layout::{Cut, fit_grid};
use crate::ui::painter::Painter;
use crate::ui::theme::{ORANGE, SKY, Theme, tint};
use crate::ui::{Color, Rect};

pub fn accent(game: GameKind, theme: &Theme) -> Color {
    match game {
        GameKind::Crush => ORANGE,
        GameKind::Memory => SKY,
        GameKind::Flip => theme.goal,
    }
}

/// The accent, pale enough to be read on its game's card.
pub fn words_on_card(game: GameKind, theme: &Theme) -> Color {
    tint(accent(game, theme), 0.7)
}

/// The board of a record, where showing it gives nothing away, and otherwise its game.
pub fn draw_board(painter: &mut Painter, record: &AnyRecord, room: Rect, theme: &Theme) {
    match record {
        AnyRecord::Flip(record) => draw_thumbnail(painter, &record.setup, room, theme),
        AnyRecord::Puzzle(Record { setup: board, .. }) => {
            let grid = fit_grid(room, board.width(), board.height(), f32::MAX);
            for cell in 0..board.cell_count() {
                let rect = grid.part(cell, board.width(), board.height(), 0.0);
                if let Some(colour) = board.colour(cell) {
                    block::draw(painter, colour, rect.center(), rect.w * block::FILL, 0.0);
                }
            }
        }
        AnyRecord::Memory(Record { setup, .. }) => {
            let (grid, side) = (fit_grid(room, 1, 1, f32::MAX), setup.size.side());
            for place in 0..side * side {
                let cell = grid.part(place, side, side, 0.0);
                Card::down().draw(painter, cell.center(), (cell.w * 0.9).round(), theme, true);
            }
        }
        AnyRecord::Crush(_) => draw(painter, GameKind::Crush, room, theme),
    }
}

/// Fills the largest square in `room`.
pub fn draw(painter: &mut Painter, game: GameKind, room: Rect, theme: &Theme) {
    acts::draw(painter, game, room, theme);
}
