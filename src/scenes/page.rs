//! The furniture that screens have in common.

use super::Context;
use super::session::Plan;
use crate::catalogue::text;
use crate::logic::outcome::GameKind;
use crate::ui::art::posters;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP, LARGE_BUTTON, SMALL_TYPE, Stage, TITLE_TYPE};
use crate::ui::text::Style;
use crate::ui::{Color, Rect, Vec2, icons};

pub const BACK: Id = Id::Named("back");
pub const PLAY: Id = Id::Named("play");
pub const PAUSE: Id = Id::Named("pause");
pub const REPLAY: Id = Id::Named("replay");
pub const SHARE: Id = Id::Named("share");
pub const NEW_GAME: Id = Id::Named("new-game");
pub const TABLE: Id = Id::Named("table");
pub const TITLE: Id = Id::Named("title");
pub const HEADLINE: Id = Id::Named("headline");
pub const MESSAGE: Id = Id::Named("message");
pub const PICTURE: Id = Id::Named("picture");
pub const PREVIOUS_PAGE: Id = Id::Named("previous-page");
pub const NEXT_PAGE: Id = Id::Named("next-page");

pub const HEADLINE_TYPE: f32 = 30.0;
const COLUMN: f32 = 400.0;
const CARD_PADDING: f32 = 14.0;

/// The back button and the title. Gives the room below them.
pub fn header(title: &str, ctx: &Context, controls: &mut Controls) -> Rect {
    let mut page = ctx.screen.page();
    let mut bar = page.take_top(BUTTON, GAP);
    controls.icon_button(BACK, bar.take_left(BUTTON, GAP), icons::BACK, text!("button.back"));
    bar.take_right(BUTTON, GAP);
    controls.text(TITLE, bar, title, title_style(ctx));
    page
}

pub fn title_style(ctx: &Context) -> Style {
    (if ctx.screen.wide { Style::left } else { Style::centred })(TITLE_TYPE, ctx.theme.ink())
}

/// The bar of a game that is played against the clock.
pub fn game_header(title: &str, stage: &Stage, ctx: &Context, controls: &mut Controls) {
    controls.icon_button(BACK, stage.back, icons::BACK, text!("button.back"));
    controls.text(TITLE, stage.title, title, title_style(ctx));
    controls.icon_button(PAUSE, stage.corner, icons::PAUSE, text!("button.pause")).shortcut('p');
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

/// Covers the board, so that a stopped clock gives no time to plan.
pub fn pause_card(plan: &Plan, game: GameKind, standing: &str, ctx: &Context, controls: &mut Controls) {
    let room = header(&plan.title(game), ctx, controls);
    let [mut words, mut buttons] = card(room, [96.0, LARGE_BUTTON + GAP + BUTTON], ctx, controls);
    controls.text(
        HEADLINE,
        words.take_top(52.0, 0.0),
        text!("play.paused"),
        Style::centred(HEADLINE_TYPE, ctx.theme.ink()),
    );
    controls.text(MESSAGE, words, standing, body_style(ctx));
    let resume = controls.button(PLAY, buttons.take_top(LARGE_BUTTON, GAP), text!("button.resume"));
    resume.with_icon(icons::PLAY).primary(posters::accent(game, &ctx.theme)).shortcut('p');
    controls.button(NEW_GAME, buttons, text!("button.new-game")).with_icon(icons::REPLAY);
}

/// A large Replay button. After a challenge, the way to its table comes first.
pub fn replay_row(mut row: Rect, plan: &Plan, accent: Color, controls: &mut Controls) {
    if plan.is_challenge() {
        controls
            .button(TABLE, row.take_left(row.w / 2.0 - GAP / 2.0, GAP), text!("challenge.table"))
            .with_icon(icons::TROPHY)
            .primary(accent);
        controls.button(REPLAY, row, text!("button.replay")).with_icon(icons::REPLAY);
    } else {
        controls.button(REPLAY, row, text!("button.replay")).with_icon(icons::REPLAY).primary(accent);
    }
}

/// Arrows at both ends of a row, which go round. Gives the room between them.
pub fn pager(mut row: Rect, pages: usize, controls: &mut Controls) -> Rect {
    controls
        .icon_button(PREVIOUS_PAGE, row.take_left(BUTTON, GAP), icons::BACK, text!("button.previous-page"))
        .enabled(pages > 1);
    controls
        .icon_button(NEXT_PAGE, row.take_right(BUTTON, GAP), icons::NEXT, text!("button.next-page"))
        .enabled(pages > 1);
    row
}

pub fn turn_page(page: usize, pages: usize, pressed: Id) -> usize {
    (page + if pressed == NEXT_PAGE { 1 } else { pages.max(1) - 1 }) % pages.max(1)
}
