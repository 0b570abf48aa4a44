//! The editor's second view: the board's shape, what it may do, and files.

use super::{BOARD, EXPORT, Editor, IMPORT};
use crate::catalogue::{Message, message, text};
use crate::logic::flip::lattice::{Grid, Lattice};
use crate::logic::flip::level::{Design, Empty};
use crate::scenes::{Context, page};
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::layout::{BUTTON, BUTTON_TYPE, Cut, GAP};
use crate::ui::text::Style;

use crate::ui::{Rect, icons};
use std::ops::RangeInclusive;

const ROTATION: Id = Id::Named("allow-rotation");
const FLIPPING: Id = Id::Named("allow-flipping");
const REAR_FACE: Id = Id::Named("rear-face");
const FLOOR: Id = Id::Named("floor");
const ROWS: usize = 5;
const ROW_GAP: f32 = 6.0;

/// The sizes that leave every cell large enough for a finger. A file may bring a larger board.
fn allowed(lattice: Lattice) -> RangeInclusive<usize> {
    if lattice == Lattice::Square { 1..=8 } else { 2..=4 }
}

/// What a size is called, and the labels of the buttons that change it.
struct SizeWords {
    name: Message,
    less: Message,
    more: Message,
}

const WIDTH: SizeWords = SizeWords {
    name: message!("editor.width", size),
    less: message!("editor.less-width"),
    more: message!("editor.more-width"),
};
const HEIGHT: SizeWords = SizeWords {
    name: message!("editor.height", size),
    less: message!("editor.less-height"),
    more: message!("editor.more-height"),
};
const SIDE: SizeWords = SizeWords {
    name: message!("editor.side", size),
    less: message!("editor.less-side"),
    more: message!("editor.more-side"),
};

/// Width and height, or a hexagon's side.
fn dimensions(grid: &Grid) -> Vec<(SizeWords, usize)> {
    match grid.lattice() {
        Lattice::Square => vec![(WIDTH, grid.row_lengths()[0]), (HEIGHT, grid.row_lengths().len())],
        Lattice::Triangular => vec![(SIDE, grid.row_lengths()[0])],
    }
}

pub fn lay_out(editor: &Editor, ctx: &Context, controls: &mut Controls) {
    let (design, accent) = (&editor.design, ctx.theme.goal);
    let room = page::header(text!("editor.board"), ctx, controls);
    let [shape, rules] = page::two_groups(room, [ROWS as f32 * (BUTTON + ROW_GAP) - ROW_GAP; 2], ctx);
    let row = |group: Rect, index| group.part(index, 1, ROWS, ROW_GAP);
    for (index, (lattice, icon, name)) in [
        (Lattice::Square, icons::SQUARES, text!("editor.square")),
        (Lattice::Triangular, icons::HEXAGON, text!("editor.triangular")),
    ]
    .into_iter()
    .enumerate()
    {
        let button = controls.button(Id::Item("lattice", index), row(shape, 0).part(index, 2, 1, GAP), name);
        button.with_icon(icon).chosen(lattice == design.grid.lattice(), ctx.theme.ink()).preferred(index == 0);
    }
    let range = allowed(design.grid.lattice());
    for (index, (words, size)) in dimensions(&design.grid).into_iter().enumerate() {
        let mut row = row(shape, index + 1);
        let (less, more) = (row.take_left(1.5 * BUTTON, GAP), row.take_right(1.5 * BUTTON, GAP));
        controls
            .icon_button(Id::Item("less", index), less, icons::MINUS, words.less.text())
            .enabled(size > *range.start());
        controls.text(
            Id::Item("size", index),
            row,
            &words.name.fill(&[&size]),
            Style::centred(BUTTON_TYPE, ctx.theme.ink()),
        );
        controls
            .icon_button(Id::Item("more", index), more, icons::PLUS, words.more.text())
            .enabled(size < *range.end());
    }
    controls.switch(FLOOR, row(shape, 3), text!("editor.floor"), design.empty == Empty::Floor, accent);
    controls.switch(REAR_FACE, row(shape, 4), text!("editor.rear-face"), design.rear.is_some(), accent);
    controls.switch(ROTATION, row(rules, 0), text!("editor.rotation"), design.rotate, accent);
    controls.switch(FLIPPING, row(rules, 1), text!("editor.flipping"), design.flip, accent);
    controls.text(Id::Named("verdict"), row(rules, 2), &editor.status(), page::body_style(ctx));
    controls
        .button(EXPORT, row(rules, 3).part(0, 2, 1, GAP), text!("button.export"))
        .with_icon(icons::EXPORT)
        .enabled(editor.level().is_some());
    controls.button(IMPORT, row(rules, 3).part(1, 2, 1, GAP), text!("button.import")).with_icon(icons::IMPORT);
    controls.button(BOARD, row(rules, 4), text!("button.done")).tone(Tone::Filled(accent));
}

pub fn apply(id: Id, design: &mut Design) {
    let mut sizes: Vec<usize> = dimensions(&design.grid).into_iter().map(|(_, size)| size).collect();
    let (lattice, across) = (design.grid.lattice(), design.grid.row_lengths().len());
    let grid = match id {
        ROTATION => return design.rotate ^= true,
        FLIPPING => return design.flip ^= true,
        REAR_FACE => return design.set_rear_face(design.rear.is_none()),
        FLOOR => return design.empty = if design.empty == Empty::Gap { Empty::Floor } else { Empty::Gap },
        Id::Item("lattice", 0) if lattice != Lattice::Square => Grid::square(across.min(8), across.min(8)),
        Id::Item("lattice", 1) if lattice == Lattice::Square => Grid::hexagon((across / 2 + 1).clamp(2, 4)),
        Id::Item(change @ ("less" | "more"), index) => {
            sizes[index] = if change == "more" { sizes[index] + 1 } else { sizes[index] - 1 };
            if lattice == Lattice::Square { Grid::square(sizes[0], sizes[1]) } else { Grid::hexagon(sizes[0]) }
        }
        _ => None,
    };
    if let Some(grid) = grid {
        design.reshape(grid);
    }
}
