//! A Flipgame board's cells as controls, for play and for the editor.

use crate::catalogue::say;
use crate::logic::flip::game::State;
use crate::logic::flip::lattice::{Grid, Lattice, Place, Pose, Turn};
use crate::logic::flip::level::{Cell, Design, Level, Tile};
use crate::logic::flip::position::Obstacle;
use crate::ui::art::{board, fixtures};
use crate::ui::layout::centred;
use crate::ui::wording::{self, flip as words};
use crate::ui::{Mat3, Rect, Vec2, vec2};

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

/// A cell as play has left it: a gate open or shut, a gem there or taken.
pub fn standing_tile(level: &Level, state: &State, cell: Cell) -> Tile {
    match level.tile(cell) {
        Tile::ShutGate | Tile::OpenGate if state.position.obstacle(level, cell).is_some() => Tile::ShutGate,
        Tile::ShutGate => Tile::OpenGate,
        Tile::Gem if state.gems.contains(&cell) => Tile::Path,
        tile => tile,
    }
}

pub fn tile_name(design: &Design, cell: Cell, tile: Tile) -> String {
    match tile {
        _ if design.is_gap(cell) => words::obstacle(Obstacle::Gap).into(),
        Tile::Teleport => say!("tile.teleport-pair", number = fixtures::teleport_pair(design, cell) + 1),
        _ => words::tile(tile).into(),
    }
}

/// What the eye sees at a place. `tile` is the cell as it stands now, and `ball` names what is on it.
pub fn cell_label(design: &Design, place: Place, pose: Pose, tile: Tile, ball: Option<String>) -> String {
    let (grid, cell) = (&design.grid, design.cell_under(place, pose));
    let behind =
        design.rear.as_ref().map(|_| design.cell_under(grid.mirror(place), pose.after(Turn::Flip, grid.lattice())));
    let goal =
        |cell: Cell, face_up| Some(words::goal(design.balls.iter().position(|ball| ball.goal == cell)?, face_up));
    let mut parts = vec![tile_name(design, cell, tile)];
    parts.extend(ball.into_iter().chain(goal(cell, true)));
    parts.extend(behind.filter(|&behind| !design.is_gap(behind)).map(|behind| words::behind(design.tile(behind))));
    parts.extend(behind.and_then(|behind| goal(behind, false)));
    wording::list(&parts)
}
