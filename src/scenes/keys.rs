//! The list of keys.

use super::{Context, Scene, page};
use crate::logic::links::Route;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, BUTTON_TYPE, Cut, GAP};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::wording::{self, KEY_LISTS};

const ROW: f32 = 30.0;
const LISTS: [&str; 2] = ["general-key", "flip-key"];

pub struct Keys;

impl Scene for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn address(&self) -> String {
        Route::Keys.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let room = page::header(wording::KEYS, ctx, controls);
        let groups = page::card(room, KEY_LISTS.map(|(_, rows)| ROW * (rows.len() + 1) as f32), ctx, controls);
        for ((mut group, (heading, rows)), name) in groups.into_iter().zip(KEY_LISTS).zip(LISTS) {
            let style = Style::left(BUTTON_TYPE, ctx.theme.legible(ctx.theme.goal));
            controls.text(Id::Named(name), group.take_top(ROW, 0.0), heading, style);
            for (index, (keys, action)) in rows.iter().enumerate() {
                controls.readout(Id::Item(name, index), group.take_top(ROW, 0.0), &format!("{keys}: {action}"));
            }
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        for ((_, rows), name) in KEY_LISTS.into_iter().zip(LISTS) {
            for (index, (keys, action)) in rows.iter().enumerate() {
                let Some(mut row) = controls.rect(Id::Item(name, index)) else { continue };
                painter.paragraph(keys, row.take_left(98.0, GAP), Style::left(BODY_TYPE, ctx.theme.ink()));
                painter.paragraph(action, row, Style::left(BODY_TYPE - 1.0, ctx.theme.soft_ink()));
            }
        }
    }
}
