//! A result out of three stars.

use crate::ui::layout::Cut;
use crate::ui::painter::{Painter, placed};
use crate::ui::theme::{Theme, YELLOW};
use crate::ui::tween::{between, overshoot};
use crate::ui::{Rect, Vec2, icons};

/// As large as fits. `arrived` runs from 0 to 1, as the earned ones come one after another.
pub fn draw(painter: &mut Painter, room: Rect, earned: u32, arrived: f32, theme: &Theme) {
    let side = room.h.min(room.w / 3.2).floor();
    let row = room.at_most(3.2 * side, side);
    for star in 0..3 {
        let centre = row.part(star, 3, 1, 0.0).center();
        let grown = if star < earned as usize { between(3.0 * arrived - star as f32, 0.0, 1.0) } else { 0.0 };
        for (is_earned, scale) in [(false, f32::from(grown < 1.0)), (true, overshoot(grown))] {
            if scale > 0.01 {
                // An empty one is smaller too, so that colour is not all that tells.
                let (size, ink) =
                    if is_earned { (side * 0.92, theme.legible(YELLOW)) } else { (side * 0.7, theme.raised(0.34)) };
                let outer = painter.push(placed(centre, scale), 1.0);
                let key = ("star", [side.to_bits(), is_earned.into(), 0, 0]);
                painter.stamp(key, Vec2::ZERO, &|painter| painter.icon(icons::STAR, Vec2::ZERO, size, ink));
                painter.pop(outer);
            }
        }
    }
}
