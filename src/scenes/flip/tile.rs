//! What the map and a chapter's end both show: a level's board in small, and totals of stars and gems.

use crate::catalogue::{plural, say};
use crate::logic::flip::campaign::LEVELS;
use crate::logic::progress::Tally;
use crate::scenes::Context;
use crate::ui::art::board;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, Cut, square};
use crate::ui::painter::Painter;
use crate::ui::text::{self, Style};
use crate::ui::theme::{GEM, Theme, YELLOW};
use crate::ui::{Rect, Vec2, icons, wording};

/// In its own chapter's colours.
pub fn draw_board(painter: &mut Painter, level: usize, at: Vec2, side: f32, ctx: &Context) {
    let (entry, side) = (&LEVELS[level], side.round());
    painter.stamp(("level", [level as u32, side as u32, 0, 0]), at, &|painter| {
        board::draw_thumbnail(
            painter,
            &entry.level(),
            square(Vec2::ZERO, side),
            &ctx.page_theme.in_chapter(entry.chapter),
        );
    });
}

pub fn lay_out_totals(id: Id, room: Rect, tally: Tally, controls: &mut Controls) {
    let stars = plural!("map.stars", tally.levels, earned = tally.stars);
    let gems = plural!("flip.gems", tally.levels_with_gems, collected = tally.gems);
    controls.readout(id, room, &wording::list(&[stars, gems]));
}

pub fn draw_totals(painter: &mut Painter, room: Rect, tally: Tally, theme: &Theme) {
    let totals =
        [(icons::STAR, YELLOW, tally.stars, tally.levels), (icons::GEM, GEM, tally.gems, tally.levels_with_gems)];
    for (index, (icon, colour, earned, all)) in totals.into_iter().enumerate() {
        // Side by side where there is room.
        let row = if room.w > 3.0 * room.h { room.part(index, 2, 1, 0.0) } else { room.part(index, 1, 2, 0.0) };
        let count = say!("map.out-of", earned = earned, all = all);
        let mut row =
            if room.w > 3.0 * room.h { row.at_most(24.0 + text::width(&count, BODY_TYPE), row.h) } else { row };
        painter.icon(icon, row.take_left(18.0, 5.0).center(), 17.0, theme.legible(colour));
        painter.paragraph(&count, row, Style::left(BODY_TYPE, theme.ink()));
    }
}
