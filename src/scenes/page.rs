//! The furniture that screens have in common.

use super::Context;
use super::action::actions;
use crate::catalogue::text;

use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP, SMALL_TYPE, TITLE_TYPE};
use crate::ui::text::Style;
use crate::ui::{Rect, Vec2, icons};

pub const BACK: Id = Id::Named("back");
pub const TITLE: Id = Id::Named("title");
pub const HEADLINE: Id = Id::Named("headline");
pub const MESSAGE: Id = Id::Named("message");
pub const PICTURE: Id = Id::Named("picture");

pub const HEADLINE_TYPE: f32 = 30.0;
const COLUMN: f32 = 400.0;
const CARD_PADDING: f32 = 14.0;

actions!(
    pub enum Paging {
        Previous = "previous-page",
        Next = "next-page",
    }
);

impl Paging {
    pub fn turn(self, page: usize, pages: usize) -> usize {
        let pages = pages.max(1);
        match self {
            Self::Previous => (page + pages - 1) % pages,
            Self::Next => (page + 1) % pages,
        }
    }
}

/// The room that [`header`] leaves.
pub fn below_header(ctx: &Context) -> Rect {
    let mut page = ctx.screen.page();
    page.take_top(BUTTON, GAP);
    page
}

/// The back button and the title. Gives the room below them.
pub fn header(title: &str, ctx: &Context, controls: &mut Controls) -> Rect {
    let mut bar = ctx.screen.page().take_top(BUTTON, GAP);
    controls.icon_button(BACK, bar.take_left(BUTTON, GAP), icons::BACK, text!("button.back"));
    bar.take_right(BUTTON, GAP);
    controls.text(TITLE, bar, title, title_style(ctx));
    below_header(ctx)
}

pub fn title_style(ctx: &Context) -> Style {
    (if ctx.screen.wide { Style::left } else { Style::centred })(TITLE_TYPE, ctx.theme.ink())
}

pub fn body_style(ctx: &Context) -> Style {
    Style::centred(BODY_TYPE, ctx.theme.soft_ink())
}

pub fn caption_style(ctx: &Context) -> Style {
    Style::left(SMALL_TYPE, ctx.theme.soft_ink())
}

/// Two groups of these heights: one above the other in portrait, side by side in landscape.
pub fn two_groups(room: Rect, heights: [f32; 2], ctx: &Context) -> [Rect; 2] {
    const BETWEEN: f32 = 28.0;
    if ctx.screen.wide {
        let both = room.at_most(2.0 * COLUMN + BETWEEN, room.h);
        return [0, 1].map(|index| both.part(index, 2, 1, BETWEEN).at_most(COLUMN, heights[index]));
    }
    let gap = (room.h - heights[0] - heights[1]).clamp(0.0, BETWEEN - 6.0);
    let mut both = room.at_most(COLUMN, heights[0] + gap + heights[1]);
    [both.take_top(heights[0], gap), both]
}

/// The same two groups, on a card.
pub fn card(room: Rect, heights: [f32; 2], ctx: &Context, controls: &mut Controls) -> [Rect; 2] {
    let groups = two_groups(room.inset(CARD_PADDING, CARD_PADDING), heights, ctx);
    let both = groups[0].combine_with(groups[1]);
    let spare = ((room.size() - both.size()) / 2.0).min(Vec2::splat(28.0));
    controls.panels.push((both.inset(-spare.x, -spare.y), 1.0));
    groups
}

/// Arrows at both ends of a row, which go round. Gives the room between them.
pub fn pager(mut row: Rect, pages: usize, controls: &mut Controls) -> Rect {
    controls
        .icon_button(Paging::Previous.id(), row.take_left(BUTTON, GAP), icons::BACK, text!("button.previous-page"))
        .enabled(pages > 1);
    controls
        .icon_button(Paging::Next.id(), row.take_right(BUTTON, GAP), icons::NEXT, text!("button.next-page"))
        .enabled(pages > 1);
    row
}

/// The top right corner of a screen with a [`header`], for putting back what was deleted.
pub fn restore_button(id: Id, ctx: &Context, controls: &mut Controls) {
    let corner = ctx.screen.page().take_top(BUTTON, 0.0).take_right(BUTTON, 0.0);
    controls.icon_button(id, corner, icons::UNDO, text!("editor.restore")).tone(Tone::Filled(ctx.theme.ink()));
}
