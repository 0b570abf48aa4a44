//! Each game as a small picture of itself, and the colour that goes with it.

use super::board::{Floor, centre, draw_thumbnail, fitted};
use super::card::Card;
use super::{block, fixtures};
use crate::logic::flip::lattice::Pose;
use crate::logic::flip::level::Level;
use crate::logic::flip::level_file;
use crate::logic::outcome::{AnyRecord, GameKind};
use crate::logic::progress::FaceSet;
use crate::logic::record::Record;
use crate::ui::layout::{Cut, fit_grid};
use crate::ui::painter::Painter;
use crate::ui::theme::{ORANGE, SKY, Theme};
use crate::ui::{Color, Mat3, Rect, Vec2};
use std::sync::LazyLock;

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let text = "{board:{nodes:['##.#','.#.#','##C#','#..#']},balls:[{start:[0,0],end:[3,0]}]}";
    level_file::read(text).expect("the poster's level is valid")
});

pub fn accent(game: GameKind, theme: &Theme) -> Color {
    match game {
        GameKind::Crush => ORANGE,
        GameKind::Memory => SKY,
        GameKind::Flip => theme.goal,
    }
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
        other => draw(painter, other.kind(), room, theme),
    }
}

/// Fills the largest square in `room`.
pub fn draw(painter: &mut Painter, game: GameKind, room: Rect, theme: &Theme) {
    let frame = fit_grid(room, 1, 1, f32::MAX);
    match game {
        GameKind::Crush => {
            for (index, colour) in [0, 0, 1, 2, 0, 1, 2, 3, 3].into_iter().enumerate() {
                let cell = frame.part(index, 3, 3, 0.0);
                block::draw(painter, colour, cell.center(), cell.w * block::FILL, 0.0);
            }
        }
        GameKind::Memory => {
            let heart = Card::up(FaceSet::Things, 0);
            for (index, card) in [heart, Card::down(), Card::down(), heart].into_iter().enumerate() {
                let cell = frame.part(index, 2, 2, 0.0);
                card.draw(painter, cell.center(), cell.w * 0.93, theme, false);
            }
        }
        GameKind::Flip => {
            let (grid, ball) = (&LEVEL.grid, LEVEL.balls[0]);
            let outer = painter.push(fitted(grid, frame, f32::MAX), 1.0);
            Floor::face_up(&LEVEL, Pose::default()).draw(painter, theme, Vec2::Y);
            let fixtures = fixtures::Fixtures::at_start(&LEVEL);
            fixtures.draw(painter, Mat3::IDENTITY);
            fixtures.draw_goals(painter, theme, Mat3::IDENTITY);
            fixtures::draw_ball(painter, 0, centre(grid, ball.start), theme.ball, 0.0, 0.0);
            painter.pop(outer);
        }
    }
}
