//! A board's own space, where neighbours are 1 apart and the pivot is at 0.

use crate::logic::flip::lattice::{Grid, Place};
use crate::ui::Vec2;

pub fn centre(grid: &Grid, place: Place) -> Vec2 {
    grid.centre(place).into()
}

/// The whole grid's width and height.
pub fn extent(grid: &Grid) -> Vec2 {
    grid.places().fold(Vec2::ZERO, |most, place| most.max(centre(grid, place).abs())) * 2.0 + 1.0
}
