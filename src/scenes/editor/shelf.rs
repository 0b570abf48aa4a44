//! "My levels": the drafts, latest first.

use super::{Editor, IMPORT};
use crate::catalogue::text;
use crate::logic::document::Kind;
use crate::logic::flip::level::{Design, Tile};
use crate::logic::links::Route;
use crate::scenes::page::{self, MESSAGE, NEXT_PAGE, PREVIOUS_PAGE};
use crate::scenes::{Context, Request, Scene};
use crate::ui::art::board;
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::layout::{BUTTON, Cut, GAP, PANEL_RADIUS};
use crate::ui::painter::Painter;
use crate::ui::wording::editor as words;
use crate::ui::{Rect, icons};

const PAGE_SIZE: usize = 6;
const NEW: Id = Id::Named("new");
const RESTORE: Id = Id::Named("restore");

#[derive(Default)]
pub struct Shelf {
    page: usize,
    /// What was deleted on this visit, so that it can be put back.
    deleted: Vec<Design>,
}

fn page_count(ctx: &Context) -> usize {
    ctx.progress().drafts.list().len().div_ceil(PAGE_SIZE).max(1)
}

impl Shelf {
    /// The drafts on this page, each with its place in the whole list.
    fn shown(&self, ctx: &Context) -> Vec<(usize, Design)> {
        let drafts = ctx.progress().drafts.list().into_iter().enumerate().skip(self.page * PAGE_SIZE).take(PAGE_SIZE);
        drafts.filter_map(|(index, draft)| Some((index, draft.design()?))).collect()
    }
}

impl Scene for Shelf {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn address(&self) -> String {
        Route::MyLevels.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let (mut room, shown) = (page::header(text!("editor.my-levels"), ctx, controls), self.shown(ctx));
        if !self.deleted.is_empty() {
            controls.icon_button(
                RESTORE,
                ctx.screen.page().take_top(BUTTON, 0.0).take_right(BUTTON, 0.0),
                icons::UNDO,
                text!("editor.restore"),
            );
        }
        let bar = room.take_bottom(BUTTON, 14.0).at_most(480.0, BUTTON);
        if shown.is_empty() {
            controls.text(MESSAGE, room.inset(20.0, 0.0), text!("editor.no-drafts"), page::body_style(ctx));
        }
        let (columns, rows) = if ctx.screen.wide { (3, 2) } else { (2, 3) };
        for (slot, (index, design)) in shown.iter().enumerate() {
            let tile = room.part(slot, columns, rows, GAP);
            let cells =
                design.front.iter().chain(design.rear.iter().flatten()).filter(|&&tile| tile != Tile::Empty).count();
            let mut open = tile;
            let bin = if ctx.screen.wide { open.take_right(BUTTON, 6.0) } else { open.take_bottom(BUTTON, 6.0) };
            controls
                .area(Id::Item("draft", index + 1), open, &words::draft(index + 1, cells, design.balls.len()))
                .preferred(slot == 0);
            controls
                .icon_button(Id::Item("delete", index + 1), bin, icons::BIN, &words::delete(index + 1))
                .tone(Tone::Hollow);
        }
        let between: Rect = page::pager(bar, page_count(ctx), controls);
        controls
            .button(NEW, between.part(0, 2, 1, GAP), text!("editor.new"))
            .with_icon(icons::PLUS)
            .primary(ctx.theme.goal);
        controls.button(IMPORT, between.part(1, 2, 1, GAP), text!("button.import")).with_icon(icons::IMPORT);
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        let numbered = |number: usize| {
            ctx.progress().drafts.list().get(number - 1).and_then(|&draft| Some((draft.design()?, draft.clone())))
        };
        let (design, draft) = match id {
            Id::Item(action, number) => match numbered(number) {
                Some((design, draft)) if action == "draft" => (design, Some(draft)),
                Some((design, draft)) => {
                    ctx.progress_mut().drafts.retire(&draft);
                    self.deleted.push(design);
                    return ctx.announce(text!("editor.deleted"));
                }
                None => return,
            },
            NEW => (Design::blank(), None),
            RESTORE => {
                let id = ctx.fresh_seed();
                return self.deleted.pop().into_iter().for_each(|design| ctx.progress_mut().drafts.save(id, &design));
            }
            IMPORT => return ctx.request(Request::Import(Kind::Level)),
            PREVIOUS_PAGE | NEXT_PAGE => return self.page = page::turn_page(self.page, page_count(ctx), id),
            _ => return,
        };
        let editor = Editor::new(design, draft, ctx);
        ctx.request(Request::BackWith(Box::new(editor)));
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.page = self.page.min(page_count(ctx) - 1);
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        for (index, design) in self.shown(ctx) {
            let id = Id::Item("draft", index + 1);
            if let Some(rect) = controls.rect(id) {
                let (face, _) = painter.key(id, rect, PANEL_RADIUS, ctx.theme.panel(), &ctx.attention);
                board::draw_thumbnail(painter, &design, face.inset(12.0, 12.0), &ctx.theme);
            }
        }
    }
}
