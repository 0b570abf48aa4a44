//! A Crush It block.

use crate::logic::crush::Colour;
use crate::ui::layout::square;
use crate::ui::painter::Painter;
use crate::ui::theme::{BLOCKS, shade, tint};
use crate::ui::{Color, Rect, Vec2, icons, vec2};

/// How much of its cell a block fills.
pub const FILL: f32 = 0.91;

pub fn mark_colour(colour: Color) -> Color {
    shade(colour, 0.62)
}

/// `lit` runs from 0 to 1, for the group under the mouse.
pub fn draw(painter: &mut Painter, colour: Colour, centre: Vec2, side: f32, lit: f32) {
    let index = usize::from(colour);
    let (paint, rect, lip) = (tint(BLOCKS[index], 0.3 * lit), square(Vec2::ZERO, side), side * 0.075);
    painter.stamp(("block", [colour.into(), side.to_bits(), lit.to_bits(), 0]), centre, &|painter| {
        painter.rounded(Rect { y: rect.y + lip, h: side - lip, ..rect }, side * 0.24, shade(paint, 0.32));
        painter.graded(Rect { h: side - lip, ..rect }, side * 0.24, tint(paint, 0.16), paint);
        painter.icon(icons::MARKS[index], vec2(0.0, -lip / 2.0), side * 0.45, mark_colour(BLOCKS[index]));
    });
}
