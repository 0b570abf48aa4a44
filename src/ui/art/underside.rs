//! The hidden face, drawn where a flip would bring it. So a ball over one of its dots can flip.

use super::board::Floor;
use super::extent::centre;
use super::fixtures::{self, Fixtures, Setting};
use crate::logic::flip::lattice::Turn;
use crate::logic::flip::level::Tile;
use crate::ui::painter::{Painter, placed};
use crate::ui::theme::{DARK_INK, Theme, fade, mix};
use crate::ui::{Vec2, vec2};

/// Its corridors, which go beneath the fixtures of the face that is up.
pub fn draw_floor(painter: &mut Painter, up: &Fixtures, theme: &Theme) {
    let Some(hidden) = hidden(up) else { return };
    let design = hidden.design;
    // A shut gate is no footing, so it has no dot.
    let is_shut = |tile| tile == if up.setting.swapped > 0.5 { Tile::OpenGate } else { Tile::ShutGate };
    let floor = Floor::standing(design, hidden.pose, hidden.collected);
    let colour = theme.side(hidden.pose.flipped);
    floor.draw_lines(painter, 0.045, mix(theme.plate(up.pose.flipped), colour, 0.7));
    for place in floor.places().filter(|&place| !is_shut(design.tile(design.cell_under(place, hidden.pose)))) {
        painter.disc(centre(&design.grid, place), 0.135, fade(DARK_INK, 0.7));
        painter.disc(centre(&design.grid, place), 0.105, colour);
    }
}

/// Its special cells and goals, in small, which go over those fixtures.
pub fn draw_fixtures(painter: &mut Painter, up: &Fixtures, theme: &Theme) {
    let Some(hidden) = hidden(up) else { return };
    let design = hidden.design;
    for place in design.grid.places() {
        let (cell, at) = (design.cell_under(place, hidden.pose), centre(&design.grid, place));
        if !matches!(design.tile(cell), Tile::Empty | Tile::Path) && !hidden.collected.contains(&cell) {
            let is_clear = matches!(design.tile(design.cell_under(place, up.pose)), Tile::Empty | Tile::Path);
            let outer = painter.push(placed(if is_clear { at } else { at + vec2(0.3, 0.3) }, 0.44), 1.0);
            painter.disc(Vec2::ZERO, 0.62, theme.side(hidden.pose.flipped));
            painter.disc(Vec2::ZERO, 0.54, DARK_INK);
            fixtures::draw_tile(
                painter,
                design.tile(cell),
                Setting { pair: fixtures::teleport_pair(design, cell), ..up.setting },
            );
            painter.pop(outer);
        }
        if let Some(ball) = design.balls.iter().position(|ball| ball.goal == cell) {
            let colour = fixtures::goal_colour(design, ball, theme);
            fixtures::draw_faint_goal(painter, design.piece(ball).start, at, colour, 0.86);
        }
    }
}

fn hidden<'a>(up: &Fixtures<'a>) -> Option<Fixtures<'a>> {
    up.design.rear.as_ref()?;
    Some(Fixtures { pose: up.pose.after(Turn::Flip, up.design.grid.lattice()), ..*up })
}
