//! A Crush It block, and the tray that holds them.

use crate::logic::crush::Colour;
use crate::ui::layout::{Cut, centred};
use crate::ui::painter::{Painter, placed};
use crate::ui::theme::{BLOCKS, Theme, fade, shade, tint};
use crate::ui::{Color, Mat3, Rect, Vec2, icons, vec2};

/// How much of its cell a block fills.
pub const FILL: f32 = 0.91;

pub fn mark_colour(colour: Color) -> Color {
    shade(colour, 0.62)
}

/// `lit` runs from 0 to 1, for the group under the mouse.
pub fn draw(painter: &mut Painter, colour: Colour, centre: Vec2, side: f32, lit: f32) {
    draw_sized(painter, colour, centre, Vec2::splat(side), lit);
}

fn draw_sized(painter: &mut Painter, colour: Colour, centre: Vec2, size: Vec2, lit: f32) {
    let (index, side) = (usize::from(colour), size.min_element());
    let (paint, rect, lip) = (tint(BLOCKS[index], 0.3 * lit), centred(Vec2::ZERO, size), side * 0.075);
    painter.stamp(("block", [colour.into(), size.x.to_bits(), size.y.to_bits(), lit.to_bits()]), centre, &|painter| {
        painter.rounded(Rect { y: rect.y + lip, h: size.y - lip, ..rect }, side * 0.24, shade(paint, 0.32));
        painter.graded(Rect { h: size.y - lip, ..rect }, side * 0.24, tint(paint, 0.16), paint);
        painter.icon(icons::MARKS[index], vec2(0.0, -lip / 2.0), side * 0.45, mark_colour(BLOCKS[index]));
    });
}

/// A block in a cell, and how it differs from one at rest.
#[derive(Clone, Copy)]
pub struct Block {
    pub colour: Colour,
    pub offset: Vec2,
    pub scale: f32,
    /// How much flatter it is, as it lands.
    pub squash: f32,
    pub opacity: f32,
    pub lit: f32,
}

impl Block {
    pub fn at_rest(colour: Colour) -> Self {
        Self { colour, offset: Vec2::ZERO, scale: 1.0, squash: 0.0, opacity: 1.0, lit: 0.0 }
    }

    pub fn draw(self, painter: &mut Painter, cell: Rect) {
        if self.scale <= 0.0 || self.opacity <= 0.0 {
            return;
        }
        let size = (cell.size() - cell.size().min_element() * (1.0 - FILL)).round();
        let centre = cell.center() + self.offset + Vec2::Y * size.y * self.squash / 2.0;
        let flattened = Mat3::from_scale(vec2(1.0 + self.squash / 2.0, 1.0 - self.squash));
        let outer = painter.push(placed(centre, self.scale) * flattened, self.opacity);
        draw_sized(painter, self.colour, Vec2::ZERO, size, self.lit);
        painter.pop(outer);
    }
}

/// Round the cells, which have `rect`.
pub fn draw_tray(painter: &mut Painter, rect: Rect, opacity: f32, theme: &Theme) {
    painter.graded(rect.inset(-6.0, -6.0), 22.0, fade(theme.raised(0.1), opacity), fade(theme.raised(0.2), opacity));
    painter.graded(rect.inset(-3.0, -3.0), 19.0, fade(theme.raised(0.01), opacity), fade(theme.raised(0.06), opacity));
}
