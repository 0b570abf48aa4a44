//! A table of results, and the names in it.

use super::Context;
use crate::catalogue::text;
use crate::ui::Rect;
use crate::ui::controls::{Controls, Id, Look, Role};
use crate::ui::layout::{BODY_TYPE, Cut, GAP};
use crate::ui::text::{self, Style};
use crate::ui::wording;

pub const ROWS: usize = 10;
pub const PADDING: f32 = 20.0;
const LEAST_ROW: f32 = 28.0;
const TALLEST_ROW: f32 = 44.0;

pub struct Line<'a> {
    /// `None` for the player.
    pub friend: &'a Option<String>,
    pub result: String,
}

pub fn name_of<'a>(friend: &'a Option<String>, ctx: &'a Context) -> &'a str {
    let own = &ctx.progress().settings.nickname;
    match friend {
        None if own.is_empty() => text!("challenge.you"),
        None => own,
        Some(name) if name.is_empty() => text!("challenge.a-friend"),
        Some(name) => name,
    }
}

/// The best on a panel, as many as fit. If the player is not among them, the last row is theirs.
pub fn lay_out(lines: &[Line], room: Rect, ctx: &Context, controls: &mut Controls) {
    controls.panels.push((room, 1.0));
    let mut rows = room.inset(16.0, PADDING / 2.0);
    let count = ((rows.h / LEAST_ROW) as usize).clamp(1, ROWS);
    let (height, own) = ((rows.h / count as f32).min(TALLEST_ROW), lines.iter().position(|line| line.friend.is_none()));
    for index in 0..count {
        let place = if index + 1 == count { own.unwrap_or(0).max(index) } else { index };
        let Some(line) = lines.get(place) else { break };
        let mut row = rows.take_top(height, 0.0);
        let quiet = Style::right(BODY_TYPE, ctx.theme.soft_ink());
        controls.text(Id::Item("rank", index), row.take_left(22.0, 14.0), &(place + 1).to_string(), quiet);

        let ink = if line.friend.is_none() { ctx.theme.legible(ctx.theme.goal) } else { ctx.theme.ink() };
        let result_room = row.take_right(text::width(&line.result, BODY_TYPE).min(row.w * 0.65) + 1.0, GAP);
        nickname(Id::Item("name", index), row, name_of(line.friend, ctx), Style::left(BODY_TYPE, ink), ctx, controls);
        controls.text(Id::Item("result", index), result_room, &line.result, Style::right(BODY_TYPE, ink));
    }
}

/// What our font shows for a nickname. `None` if it is in a script that the page must draw.
pub fn drawable(name: &str, ctx: &Context) -> Option<String> {
    match name {
        "" => Some(text!("challenge.a-friend").into()),
        name if text::can_draw(name) => Some(name.into()),
        _ if ctx.has_page => None,
        name => Some(wording::stand_in(name)),
    }
}

/// Shows a nickname on one line, in whatever script it is.
pub fn nickname(id: Id, rect: Rect, name: &str, style: Style, ctx: &Context, controls: &mut Controls) {
    match drawable(name, ctx) {
        Some(shown) => controls.add(id, rect, &shown, Role::Readout, Look::Line(style)),
        None => controls.add(id, rect, name, Role::Foreign, Look::Line(style)),
    };
}
