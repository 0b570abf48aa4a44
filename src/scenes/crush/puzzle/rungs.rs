//! The ladder of puzzles, and the way to fresh ones.

use super::GAME;
use crate::catalogue::{plural, say, text};
use crate::logic::crush::puzzle::deal::Size;
use crate::logic::crush::puzzle::{Source, ladder};
use crate::logic::links::Route;
use crate::scenes::action::{Nth, actions, numbered};
use crate::scenes::page::{self, HEADLINE, Paging};
use crate::scenes::{Context, Scene};
use crate::ui::art::{posters, stars};
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP, LARGE_BUTTON, TITLE_TYPE};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::theme::World;
use crate::ui::theme::fade;
use crate::ui::wording::{self, puzzle as words};
use crate::ui::{Vec2, icons};

const PER_PAGE: usize = 20;
const CAPTION: f32 = 24.0;

numbered!(Size, Size::OFFERED);
actions!(enum Action { Play = "play"; Level(Nth) = "level", Fresh(Size) = "fresh" });

#[derive(Default)]
pub struct Ladder {
    page: usize,
    /// The board to play next, when the page was last turned to it.
    followed: Option<usize>,
}

fn frontier(ctx: &Context) -> Vec<usize> {
    ladder::frontier(&|level| ctx.progress().feats.puzzle_stars(level))
}

fn page_count() -> usize {
    ladder::count().div_ceil(PER_PAGE)
}

impl Ladder {
    fn levels(&self) -> std::ops::Range<usize> {
        self.page * PER_PAGE..ladder::count().min((self.page + 1) * PER_PAGE)
    }
}

impl Scene for Ladder {
    fn name(&self) -> &'static str {
        "puzzles"
    }

    fn address(&self) -> String {
        Route::Puzzles.address()
    }

    fn tick(&mut self, ctx: &mut Context) {
        let next = frontier(ctx).first().copied();
        if std::mem::replace(&mut self.followed, next) != next {
            self.page = next.unwrap_or(0) / PER_PAGE;
        }
    }

    fn world(&self) -> World {
        World::Crush
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let (room, feats, wide) =
            (page::header(text!("puzzle.title"), ctx, controls), &ctx.progress().feats, ctx.screen.wide);
        let (frontier, accent) = (frontier(ctx), posters::accent(GAME, &ctx.theme));
        let lower = 2.0 * CAPTION + BUTTON + LARGE_BUTTON + 2.0 * GAP;
        let upper = if wide { room.h.min(400.0) } else { (room.h - lower - GAP).min(520.0) };
        let [mut grid, mut rest] = page::two_groups(room, [upper, lower], ctx);
        let between = page::pager(grid.take_top(BUTTON, GAP), page_count(), controls);
        let earned: u32 = (0..ladder::count()).map(|level| feats.puzzle_stars(level)).sum();
        let total = plural!("map.stars", 3 * ladder::count(), earned = earned);
        controls.text(HEADLINE, between, &total, Style::centred(BODY_TYPE + 1.0, ctx.theme.ink()));
        let columns = if wide { 5 } else { 4 };
        for (index, level) in self.levels().enumerate() {
            let (stars, rect) = (feats.puzzle_stars(level), grid.part(index, columns, PER_PAGE / columns, 7.0));
            let is_open = stars > 0 || frontier.contains(&level);
            let standing = if is_open { plural!("common.stars", stars) } else { text!("puzzle.locked").into() };
            let button = controls.button(Action::Level(Nth(level)).id(), rect, "");
            button.label(&wording::list(&[words::numbered(level), standing])).enabled(is_open);
            if stars == 0 {
                button.tone(Tone::Hollow);
            }
        }
        controls.text(
            Id::Named("terms"),
            rest.take_top(CAPTION, GAP / 2.0),
            text!("puzzle.terms"),
            page::body_style(ctx),
        );
        let (play, next) = (rest.take_top(LARGE_BUTTON, GAP), frontier.first());
        let caption = next.map_or(text!("puzzle.all-cleared").into(), |&level| say!("puzzle.play", number = level + 1));
        controls.button(Action::Play.id(), play, &caption).with_icon(icons::PLAY).primary(accent);
        controls.text(
            Id::Named("fresh-caption"),
            rest.take_top(CAPTION, 0.0),
            text!("puzzle.fresh"),
            page::caption_style(ctx),
        );
        for (index, size) in Size::OFFERED.into_iter().enumerate() {
            let (rect, name) =
                (rest.at_most(rest.w, BUTTON).part(index, 3, 1, 7.0), words::size(size.width(), size.height()));
            controls.button(Action::Fresh(size).id(), rect, &name).label(&say!("puzzle.fresh-at", size = name));
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        if let Some(paging) = Paging::of(id) {
            self.page = paging.turn(self.page, page_count());
        }
        let source = match Action::of(id) {
            Some(Action::Level(Nth(level))) => Source::Level(level),
            Some(Action::Fresh(size)) => Source::Fresh(size, None),
            Some(Action::Play) => {
                frontier(ctx).first().map_or(Source::Fresh(Size::OFFERED[2], None), |&level| Source::Level(level))
            }
            None => return,
        };
        ctx.go(Route::Puzzle(source));
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        for level in self.levels() {
            let Some(control) = controls.get(Action::Level(Nth(level)).id()) else { continue };
            let (stars, mut face) = (ctx.progress().feats.puzzle_stars(level), control.rect.at_most(64.0, 52.0));
            let ink = match stars {
                _ if !control.enabled => fade(ctx.theme.soft_ink(), 0.6),
                0 => ctx.theme.legible(posters::accent(GAME, &ctx.theme)),
                _ => ctx.theme.ink(),
            };
            let foot = face.take_bottom(22.0, 0.0).inset(0.0, 3.0).offset(-Vec2::Y * 3.0);
            painter.paragraph(&(level + 1).to_string(), face, Style::centred(TITLE_TYPE, ink));
            if control.enabled {
                stars::draw(painter, foot, stars, 1.0, &ctx.theme);
            } else {
                painter.icon(icons::LOCK, foot.center(), 13.0, ctx.theme.raised(0.3));
            }
        }
    }
}
