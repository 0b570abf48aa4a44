//! The list of keys.

use super::{Context, Scene, page};
use crate::catalogue::{Message, message, say, text};
use crate::logic::links::Route;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, BUTTON_TYPE, Cut, GAP};
use crate::ui::painter::Painter;
use crate::ui::text::Style;

const ROW: f32 = 28.0;

struct List {
    /// In the page's mirror.
    id: &'static str,
    heading: Message,
    /// The keys, and what they do.
    rows: &'static [[Message; 2]],
}

const LISTS: [List; 2] = [
    List {
        id: "general-key",
        heading: message!("keys.everywhere"),
        rows: &[
            [message!("keys.tab"), message!("keys.tab-action")],
            [message!("keys.arrows"), message!("keys.arrows-action")],
            [message!("keys.enter"), message!("keys.enter-action")],
            [message!("keys.escape"), message!("keys.escape-action")],
            [message!("keys.pause"), message!("keys.pause-action")],
            [message!("keys.shuffle"), message!("keys.shuffle-action")],
            [message!("keys.help"), message!("keys.help-action")],
        ],
    },
    List {
        id: "flip-key",
        heading: message!("keys.thinking"),
        rows: &[
            [message!("keys.step"), message!("keys.step-action")],
            [message!("keys.slant"), message!("keys.slant-action")],
            [message!("keys.ball"), message!("keys.ball-action")],
            [message!("keys.turn"), message!("keys.turn-action")],
            [message!("keys.history"), message!("keys.history-action")],
            [message!("keys.hint"), message!("keys.hint-action")],
            [message!("keys.next"), message!("keys.next-action")],
            [message!("keys.legend"), message!("keys.legend-action")],
            [message!("keys.brief"), message!("keys.brief-action")],
        ],
    },
];

pub struct Keys;

impl Scene for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn address(&self) -> String {
        Route::Keys.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let room = page::header(text!("keys.title"), ctx, controls);
        let groups = page::card(room, LISTS.map(|list| ROW * (list.rows.len() + 1) as f32), ctx, controls);
        for (mut group, list) in groups.into_iter().zip(LISTS) {
            let style = Style::left(BUTTON_TYPE, ctx.theme.legible(ctx.theme.goal));
            controls.text(Id::Named(list.id), group.take_top(ROW, 0.0), list.heading.text(), style);
            for (index, [keys, action]) in list.rows.iter().enumerate() {
                controls.readout(
                    Id::Item(list.id, index),
                    group.take_top(ROW, 0.0),
                    &say!("keys.row", keys = keys.text(), action = action.text()),
                );
            }
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        for list in LISTS {
            for (index, [keys, action]) in list.rows.iter().enumerate() {
                let Some(mut row) = controls.rect(Id::Item(list.id, index)) else { continue };
                painter.paragraph(keys.text(), row.take_left(98.0, GAP), Style::left(BODY_TYPE, ctx.theme.ink()));
                painter.paragraph(action.text(), row, Style::left(BODY_TYPE - 1.0, ctx.theme.soft_ink()));
            }
        }
    }
}
