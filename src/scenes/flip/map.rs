//! The level map: a chapter a page, and the way into Endless.

use super::GAME;
use super::readouts::mark_icons;
use crate::catalogue::text;
use crate::logic::flip::campaign::{self, LEVELS};
use crate::logic::flip::endless::Difficulty;
use crate::scenes::action::{Nth, actions};

use crate::logic::links::Route;
use crate::scenes::page::{self, HEADLINE, MESSAGE, Paging};
use crate::scenes::{Context, Scene};
use crate::ui::art::board;
use crate::ui::controls::{Control, Controls, Id};
use crate::ui::layout::{BUTTON, Cut, GAP, RADIUS, centred};
use crate::ui::painter::{Painter, placed};
use crate::ui::theme::fade;
use crate::ui::tween::{Tween, between, ease_out};
use crate::ui::wording::{self, flip as words};
use crate::ui::{Vec2, icons};
use std::ops::Range;

const PAGE_SIZE: usize = 16;
const SLIDE: f32 = 0.4;
const SLIDE_DISTANCE: f32 = 36.0;
const ENDLESS_HEIGHT: f32 = 24.0 + BUTTON;

actions!(enum Action { ; Level(Nth) = "level", Endless(Difficulty) = "endless" });

pub struct Map {
    page: usize,
    /// The first unfinished level when the page was chosen. The map follows it as it moves on.
    followed: Option<usize>,
    /// Which side the page comes in from.
    slide: (f32, Tween),
}

/// A page for each chapter, and more for one that would not fit.
fn pages() -> Vec<Range<usize>> {
    let chapters = (0..campaign::chapter_count()).map(campaign::chapter);
    chapters
        .flat_map(|levels| levels.clone().step_by(PAGE_SIZE).map(move |first| first..levels.end.min(first + PAGE_SIZE)))
        .collect()
}

fn frontier(ctx: &Context) -> Vec<usize> {
    campaign::frontier(|id| ctx.progress().marks(id).finished)
}

impl Map {
    pub fn new(ctx: &Context) -> Self {
        let followed = frontier(ctx).first().copied();
        let page = pages().iter().position(|page| followed.is_some_and(|level| page.contains(&level)));
        Self::at(page.unwrap_or(0), followed)
    }

    fn at(page: usize, followed: Option<usize>) -> Self {
        Self { page, followed, slide: Default::default() }
    }
}

impl Scene for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn address(&self) -> String {
        Route::Map.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let (wide, pages, frontier) = (ctx.screen.wide, pages(), frontier(ctx));
        let mut room = page::header(wording::game(GAME), ctx, controls);
        let (pager, mut endless) = if wide {
            let mut bar = ctx.screen.page().take_top(BUTTON, 0.0);
            (bar.take_right(270.0, 0.0), room.take_right(130.0, 24.0).at_most(130.0, 250.0))
        } else {
            let endless = room.take_bottom(ENDLESS_HEIGHT, 2.0 * GAP);
            (room.take_bottom(BUTTON, GAP), endless)
        };
        let chapter = words::chapter(LEVELS[pages[self.page].start].chapter + 1, campaign::chapter_count());
        let dots = page::pager(pager, pages.len(), controls);
        controls.readout(HEADLINE, dots, &chapter);

        let count = pages[self.page].len();
        let columns = match (wide, count) {
            (true, ..=4) => 4,
            (true, _) => count.div_ceil(3).max(5),
            (false, ..=4) => 2,
            (false, ..=12) => 3,
            (false, _) => 4,
        };
        let rows = count.div_ceil(columns);
        let pitch = (room.w + GAP) / columns as f32;
        let grid = room.at_most(room.w, rows as f32 * pitch * if columns == 2 { 1.05 } else { 1.4 });
        for (slot, index) in pages[self.page].clone().enumerate() {
            let marks = ctx.progress().marks(LEVELS[index].id);
            let open = marks.finished || frontier.contains(&index);
            let tile = controls.area(
                Action::Level(Nth(index)).id(),
                grid.part(slot, columns, rows, GAP),
                &words::map_level(index + 1, open, marks),
            );
            tile.enabled(open).preferred(frontier.first() == Some(&index));
        }
        controls.text(MESSAGE, endless.take_top(24.0, 0.0), text!("flip.endless"), page::caption_style(ctx));
        for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            let rect = if wide { endless.part(index, 1, 3, GAP) } else { endless.part(index, 3, 1, GAP) };
            controls
                .button(Action::Endless(difficulty).id(), rect, words::difficulty(difficulty))
                .with_icon(icons::ENDLESS)
                .label(words::endless_at(difficulty));
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        match (Action::of(id), Paging::of(id)) {
            (Some(Action::Level(Nth(index))), _) => ctx.go(Route::Level(index)),
            (Some(Action::Endless(difficulty)), _) => ctx.go(Route::Endless { difficulty, seed: None }),
            (None, Some(paging)) => {
                self.slide = (if paging == Paging::Next { 1.0 } else { -1.0 }, ctx.animate(SLIDE));
                self.page = paging.turn(self.page, pages().len());
            }
            (None, None) => {}
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        if frontier(ctx).first().copied() != self.followed {
            *self = Self::new(ctx);
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        let (theme, pages) = (&ctx.theme, pages());
        if let Some(room) = controls.rect(HEADLINE) {
            let dots = room.at_most(pages.len() as f32 * 24.0, room.h);
            for (index, page) in pages.iter().enumerate() {
                let done = LEVELS[page.clone()].iter().all(|entry| ctx.progress().marks(entry.id).finished);
                let (at, colour) = (
                    dots.part(index, pages.len(), 1, 0.0).center(),
                    if done { theme.goal } else { theme.raised(0.45) },
                );
                if index == self.page {
                    painter.disc(at, 12.0, theme.ink());
                    painter.number(LEVELS[page.start].chapter as u32 + 1, at, 13.0, theme.background);
                } else {
                    painter.disc(at, 4.0, colour);
                }
            }
        }
        for (slot, index) in pages[self.page].clone().enumerate() {
            // The tiles come in one after another, which also spreads the work of drawing them.
            let start = 0.5 * slot as f32 / PAGE_SIZE as f32 - 0.05;
            let arrived = ease_out(between(self.slide.1.at(ctx.now), start, start + 0.5));
            let Some(tile) = controls.get(Action::Level(Nth(index)).id()) else { continue };
            if arrived <= 0.0 {
                continue;
            }
            let (marks, attention, size) =
                (ctx.progress().marks(LEVELS[index].id), &ctx.attention, tile.rect.size().round());
            let states = [
                tile.enabled,
                marks.finished,
                marks.at_par,
                marks.all_gems,
                attention.hovered == Some(tile.id),
                attention.pressed.contains(&tile.id),
            ];
            let state = states.into_iter().fold(0, |bits, on| bits << 1 | u32::from(on));
            let key = ("level", [index as u32, size.x as u32, size.y as u32, state]);
            let shift = if ctx.is_calm() { 0.0 } else { self.slide.0 * SLIDE_DISTANCE * (1.0 - arrived) };
            let outer = painter.push(placed(Vec2::X * shift, 1.0), arrived);
            painter.stamp(key, tile.rect.center(), &|painter| draw_tile(painter, tile, index, ctx));
            painter.pop(outer);
        }
    }
}

/// About the origin.
fn draw_tile(painter: &mut Painter, tile: &Control, index: usize, ctx: &Context) {
    let (theme, entry) = (&ctx.theme, &LEVELS[index]);
    let marks = ctx.progress().marks(entry.id);
    let ground = theme.raised(if tile.enabled { 0.1 } else { 0.045 });
    let (face, ground) =
        painter.key(tile.id, centred(Vec2::ZERO, tile.rect.size().round()), RADIUS, ground, &ctx.attention);
    let mut room = face.inset(7.0, 7.0);
    let mut footer = room.take_bottom(18.0, 3.0);
    board::draw_thumbnail(painter, &entry.level(), room.inset(3.0, 3.0), theme);
    let number = footer.take_left(icons::number_width(index as u32 + 1, 14.0) + 4.0, 0.0).center();
    painter.number(index as u32 + 1, number, 14.0, if tile.enabled { theme.ink() } else { theme.raised(0.55) });
    if !tile.enabled {
        painter.rounded(room, 0.0, fade(ground, 0.5));
        return painter.icon(icons::LOCK, footer.take_right(16.0, 0.0).center(), 14.0, theme.raised(0.45));
    }
    for (icon, colour, earned) in mark_icons(marks, entry.has_gems, theme).into_iter().rev() {
        let at = footer.take_right(14.0, 1.0).center();
        // A mark still to be earned is a dot, so that the two differ in more than colour.
        if earned {
            painter.icon(icon, at, 13.0, theme.legible(colour))
        } else {
            painter.disc(at, 2.5, theme.raised(0.4))
        }
    }
    if !marks.finished {
        painter.outline(face.inset(1.0, 1.0), RADIUS - 1.0, 2.0, theme.goal);
    }
}
