//! The top tens, and the tables of challenges.

use super::page::{self, MESSAGE, NEXT_PAGE, PREVIOUS_PAGE};
use super::{Context, Scene};
use crate::catalogue::text;
use crate::logic::code::Payload;
use crate::logic::crush::Mode;
use crate::logic::flip::endless::Difficulty;
use crate::logic::links::Route;
use crate::logic::memory::Size;
use crate::logic::outcome::GameKind;
use crate::logic::progress::{Entry, Ladder, Table};
use crate::ui::controls::{Controls, Id, Role};
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP};
use crate::ui::text::{self, Style};
use crate::ui::{Rect, icons, wording};

pub const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 52.0;
pub const TABLE_PADDING: f32 = 20.0;
const FRIENDS_TAB: usize = 3;
const OPEN: Id = Id::Named("open-challenge");
const OPEN_CODE: Id = Id::Named("open-code");

#[derive(Default)]
pub struct Scores {
    tab: usize,
    page: usize,
}

/// One page of a tab.
struct Sheet<'a> {
    ladder: Option<Ladder>,
    table: Option<&'a Table>,
    first_rank: usize,
    entries: &'a [Entry],
}

impl Scores {
    fn sheets<'a>(&self, ctx: &'a Context) -> Vec<Sheet<'a>> {
        let tables = &ctx.progress().tables;
        let ladders: Vec<Ladder> = match self.tab {
            0 => Mode::ALL.map(Ladder::Crush).into(),
            1 => Size::ALL.map(Ladder::Memory).into(),
            2 => [Ladder::Campaign].into_iter().chain(Difficulty::ALL.map(Ladder::Endless)).collect(),
            _ => {
                let pages = tables
                    .challenges()
                    .flat_map(|table| table.entries.chunks(ROWS).enumerate().map(move |page| (table, page)));
                return pages
                    .map(|(table, (page, entries))| Sheet {
                        ladder: None,
                        table: Some(table),
                        first_rank: page * ROWS,
                        entries,
                    })
                    .collect();
            }
        };
        ladders
            .into_iter()
            .map(|ladder| Sheet { ladder: Some(ladder), table: None, first_rank: 0, entries: tables.top_ten(ladder) })
            .collect()
    }
}

impl Sheet<'_> {
    fn heading(&self) -> String {
        match (self.ladder, self.table.map(|table| Payload::decode(&table.key))) {
            (Some(ladder), _) => wording::ladder(ladder),
            (_, Some(Ok(Payload::Game { record, .. }))) => wording::board(&record),
            _ => text!("challenge.title").into(),
        }
    }
}

impl Scene for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn address(&self) -> String {
        Route::Scores.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let mut room = page::header(text!("scores.title"), ctx, controls)
            .at_most(860.0, if ctx.screen.wide { 460.0 } else { f32::MAX });
        let wide = ctx.screen.wide;
        let mut side = if wide { room.take_left(280.0, 20.0) } else { room };
        let tabs = side.take_top(if wide { 2.0 * BUTTON + 6.0 } else { BUTTON }, GAP);
        for (index, name) in GameKind::ALL.map(wording::game).into_iter().chain([text!("friends.title")]).enumerate() {
            let rect = if wide { tabs.part(index, 2, 2, 6.0) } else { tabs.part(index, 4, 1, 6.0) };
            controls
                .button(Id::Item("tab", index), rect, name)
                .chosen(index == self.tab, ctx.theme.goal)
                .preferred(index == self.tab);
        }
        let sheets = self.sheets(ctx);
        let sheet = sheets.get(self.page);
        let between = page::pager(side.take_top(BUTTON, GAP), sheets.len(), controls);
        let heading = sheet.map_or(text!("challenge.title").into(), Sheet::heading);
        controls.text(page::HEADLINE, between, &heading, Style::centred(BODY_TYPE + 1.0, ctx.theme.ink()));
        if self.tab == FRIENDS_TAB {
            let row = side.take_bottom(BUTTON, GAP);
            controls
                .button(OPEN, row.part(0, 2, 1, GAP), text!("button.play"))
                .with_icon(icons::PLAY)
                .enabled(sheet.is_some());
            controls.button(OPEN_CODE, row.part(1, 2, 1, GAP), text!("share.open-code"));
        }
        let room = if wide { room } else { Rect { h: side.h.min(TABLE_PADDING + ROWS as f32 * ROW_HEIGHT), ..side } };
        match sheet.filter(|sheet| !sheet.entries.is_empty()) {
            Some(sheet) => lay_out_table(sheet.entries, sheet.first_rank, room, ctx, controls),
            None => {
                controls.panels.push((room, 1.0));
                let message = if self.tab == FRIENDS_TAB { text!("friends.empty") } else { text!("scores.empty") };
                controls.text(MESSAGE, room.inset(30.0, 0.0), message, page::body_style(ctx));
            }
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        let sheets = self.sheets(ctx);
        match id {
            Id::Item(_, tab) => {
                self.tab = tab;
                self.page = self.sheets(ctx).iter().position(|sheet| !sheet.entries.is_empty()).unwrap_or(0);
            }
            PREVIOUS_PAGE | NEXT_PAGE => self.page = page::turn_page(self.page, sheets.len(), id),
            OPEN => match sheets.get(self.page).and_then(|sheet| Some(Route::from_pasted(&sheet.table?.code))) {
                Some(Ok(route)) => ctx.go(route),
                Some(Err(cause)) => ctx.notify(&wording::bad_link(&cause)),
                None => {}
            },
            OPEN_CODE => ctx.go(Route::OpenCode),
            _ => {}
        }
    }
}

/// Up to [`ROWS`] results on a panel.
pub fn lay_out_table(entries: &[Entry], first_rank: usize, room: Rect, ctx: &Context, controls: &mut Controls) {
    controls.panels.push((room, 1.0));
    let mut rows = room.inset(16.0, TABLE_PADDING / 2.0);
    // Places still to be won show as far as there is room for them.
    let count = entries.len().max((rows.h / 28.0) as usize).clamp(1, ROWS);
    let height = rows.h / count as f32;
    for index in 0..count {
        let mut row = rows.take_top(height, 0.0);
        let (rank, quiet) = ((first_rank + index + 1).to_string(), Style::right(BODY_TYPE, ctx.theme.soft_ink()));
        controls.text(Id::Item("rank", index), row.take_left(22.0, 14.0), &rank, quiet);
        let Some(entry) = entries.get(index) else { continue };
        let ink = if entry.friend.is_none() { ctx.theme.legible(ctx.theme.goal) } else { ctx.theme.ink() };
        let result = wording::outcome(entry.outcome);
        let result_room = row.take_right(text::width(&result, BODY_TYPE).min(row.w * 0.65) + 1.0, GAP);
        let own =
            Some(&*ctx.progress().settings.nickname).filter(|name| !name.is_empty()).unwrap_or(text!("challenge.you"));
        nickname(
            Id::Item("name", index),
            row,
            entry.friend.as_deref().unwrap_or(own),
            Style::left(BODY_TYPE, ink),
            ctx,
            controls,
        );
        controls.text(Id::Item("result", index), result_room, &result, Style::right(BODY_TYPE, ink));
    }
}

/// Shows a nickname, in whatever script it is.
pub fn nickname(id: Id, rect: Rect, name: &str, style: Style, ctx: &Context, controls: &mut Controls) {
    let (shown, role) = match name {
        "" => (text!("challenge.a-friend").into(), Role::Readout),
        name if text::can_draw(name) => (name.into(), Role::Readout),
        name if ctx.has_page => (name.into(), Role::Foreign),
        name => (wording::stand_in(name), Role::Readout),
    };
    controls.text(id, rect, &shown, style).role = role;
}
