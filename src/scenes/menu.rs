//! The first screen: each game as a picture of itself, with the player's progress.

use super::action::actions;
use super::offer::Offer;
use super::page::TITLE;
use super::{Context, Request, Scene, deal_memory, game_card};
use crate::catalogue::{plural, text};
use crate::logic::crush::Mode;
use crate::logic::crush::puzzle::ladder;
use crate::logic::flip::campaign;
use crate::logic::links::Route;
use crate::logic::memory::Size;
use crate::logic::origin::Origin;
use crate::logic::outcome::{AnyRecord, GameKind};
use crate::logic::progress::Unfinished;
use crate::logic::scoring;
use crate::ui::art::emblem;
use crate::ui::controls::{Controls, Id};

use crate::ui::layout::{Cut, GAP, MARGIN, SMALL_TYPE};
use crate::ui::painter::Painter;
use crate::ui::text::{self, Style};
use crate::ui::theme::ORANGE;
use crate::ui::{Rect, icons, vec2, wording};

const LINK_GAP: f32 = 7.0;
const LINK_HEIGHT: f32 = 64.0;

actions!(
    enum Link {
        Unfinished = "unfinished",
        Daily = "daily",
        Scores = "scores",
        Editor = "editor",
        Settings = "settings",
    }
);

#[derive(Default)]
pub struct Menu {
    offer: Offer,
}

impl Scene for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn address(&self) -> String {
        Route::Menu.address()
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.offer.tick(ctx);
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let wide = ctx.screen.wide;
        let mut page = ctx.screen.page().at_most(f32::MAX, if wide { 500.0 } else { 770.0 });
        let unfinished = ctx.progress().games.list().len();
        let links = [
            (Link::Unfinished, icons::PLAY, text!("unfinished.button")),
            (Link::Daily, icons::CALENDAR, text!("daily.title")),
            (Link::Scores, icons::TROPHY, text!("scores.title")),
            (Link::Editor, icons::PENCIL, text!("editor.title")),
            (Link::Settings, icons::SETTINGS, text!("settings.title")),
        ];
        let links = &links[usize::from(unfinished == 0)..];
        let (title, row) = if wide {
            let mut bar = page.take_top(LINK_HEIGHT, page.h * 0.045);
            let row = bar.take_right(85.0 * links.len() as f32 - GAP, GAP);
            (bar, row)
        } else {
            (page.take_top(page.h * 0.15, GAP), page.take_bottom(LINK_HEIGHT, 18.0))
        };
        controls.readout(TITLE, title, text!("app.name"));
        self.offer.lay_out(&mut page, ctx, controls);
        for (index, game) in GameKind::ALL.into_iter().enumerate() {
            game_card::lay_out(
                game,
                game_card::place(index, page, ctx),
                [wording::pitch(game), &standing(game, ctx)],
                controls,
            );
        }
        for (index, &(link, icon, caption)) in links.iter().enumerate() {
            let button = controls.button(link.id(), row.part(index, links.len(), 1, LINK_GAP), caption).with_icon(icon);
            if link == Link::Unfinished {
                button.label(&plural!("unfinished.count", unfinished));
            }
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        self.offer.activate(id, ctx);
        if let Some(game) = game_card::game_of(id) {
            enter(game, ctx);
        } else if let Some(link) = Link::of(id) {
            ctx.go(match link {
                Link::Unfinished => Route::Unfinished,
                Link::Daily => Route::Dailies,
                Link::Scores => Route::Scores,
                Link::Editor => Route::Editor,
                Link::Settings => Route::Settings,
            });
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        if let Some(room) = controls.rect(TITLE) {
            draw_name(painter, room, ctx);
        }
        for game in GameKind::ALL {
            if let Some(rect) = controls.rect(game_card::id(game)) {
                game_card::draw(painter, rect, game, [wording::pitch(game), &standing(game, ctx)], ctx);
            }
        }
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        // A streak is alive, and today's board would add to it.
        let is_waiting = |game| {
            scoring::streak(game, ctx.today, ctx.progress()) > 0 && !ctx.progress().attendance(game).has(ctx.today)
        };
        if GameKind::ALL.into_iter().any(is_waiting)
            && let Some(daily) = controls.rect(Link::Daily.id())
        {
            painter.icon(icons::FLAME, vec2(daily.right() - 12.0, daily.y + 13.0), 15.0, ORANGE);
        }
    }
}

/// Goes as far as there is nothing to choose.
fn enter(game: GameKind, ctx: &mut Context) {
    let further = match game {
        GameKind::Memory => {
            let dealt = deal_memory(ctx);
            return ctx.request(Request::Push(dealt));
        }
        GameKind::Flip => obvious_level(ctx).map(Route::Level),
        GameKind::Crush => half_done_puzzle(ctx),
    };
    ctx.go(home(game));
    if let Some(route) = further {
        if game == GameKind::Crush {
            ctx.go(Route::Puzzles);
        }
        ctx.go(route);
    }
}

/// A puzzle of the player's own that they have begun, unless a Timed or Relaxed game is waiting.
fn half_done_puzzle(ctx: &Context) -> Option<Route> {
    if is_half_done(home(GameKind::Crush), ctx) {
        return None;
    }
    let route = |game: &Unfinished| Route::parse(&game.parked.address).ok();
    let is_wanted = |game: &Unfinished| {
        let is_begun_puzzle = matches!(game.parked.record, AnyRecord::Puzzle(_)) && game.parked.has_begun();
        is_begun_puzzle && route(game).is_some_and(|route| Origin::of(route).is_own())
    };
    route(ctx.progress().games.latest(&is_wanted)?)
}

fn home(game: GameKind) -> Route {
    match game {
        GameKind::Crush => Route::Crush { seed: None, mode: None },
        GameKind::Memory => Route::Memory { size: None, seed: None },
        GameKind::Flip => Route::Map,
    }
}

fn is_half_done(route: Route, ctx: &Context) -> bool {
    ctx.progress().games.at_address(&route.address()).is_some_and(|game| game.parked.has_begun())
}

/// A newcomer has nothing to choose on the map, and one level left half done is the choice.
fn obvious_level(ctx: &Context) -> Option<usize> {
    let begun: Vec<usize> =
        (0..campaign::LEVELS.len()).filter(|&index| is_half_done(Route::Level(index), ctx)).collect();
    match begun[..] {
        [only] if !ctx.progress().marks(campaign::LEVELS[only].id).finished => Some(only),
        _ => (levels_done(ctx) == 0).then_some(0),
    }
}

fn levels_done(ctx: &Context) -> usize {
    campaign::LEVELS.iter().filter(|entry| ctx.progress().marks(entry.id).finished).count()
}

fn standing(game: GameKind, ctx: &Context) -> String {
    let (progress, settings) = (ctx.progress(), &ctx.progress().settings);
    let record = match game {
        GameKind::Flip => return wording::levels_done(levels_done(ctx), campaign::LEVELS.len()),
        _ if is_half_done(home(game), ctx) => return text!("menu.continue").into(),
        GameKind::Crush if half_done_puzzle(ctx).is_some() => return text!("menu.continue").into(),
        GameKind::Crush => {
            let mode = [settings.crush_mode].into_iter().chain(Mode::ALL).find(|&mode| progress.best_score(mode) > 0);
            let cleared = (0..ladder::count()).filter(|&level| progress.feats.puzzle_stars(level) > 0).count();
            if mode.is_none() && cleared > 0 {
                return plural!("menu.puzzles-done", ladder::count(), done = cleared);
            }
            mode.map(|mode| wording::beside(&progress.best_score(mode).to_string(), wording::crush::mode(mode)))
        }
        GameKind::Memory => {
            let mut sizes = [settings.memory_size].into_iter().chain(Size::every());
            let best = sizes.find_map(|size| Some((size, progress.memory_best(size)?.time)));
            best.map(|(size, time)| wording::beside(&wording::seconds(time), &wording::table(size)))
        }
    };
    record.map_or(text!("menu.not-played").into(), |record| wording::best(&record))
}

fn draw_name(painter: &mut Painter, room: Rect, ctx: &Context) {
    const TYPE: f32 = 40.0;
    const EMBLEM: f32 = 54.0;
    let width = EMBLEM + MARGIN + text::width(text!("app.name"), TYPE);
    let mut row = if ctx.screen.wide { room.inset(4.0, 0.0) } else { room.at_most(width, room.h) };
    emblem::draw(painter, row.take_left(EMBLEM, MARGIN).center(), EMBLEM, &ctx.theme);
    painter.text(text!("app.name"), vec2(row.x, row.center().y - 10.0), Style::left(TYPE, ctx.theme.ink()));
    painter.text(
        text!("app.tagline"),
        vec2(row.x + 1.0, row.center().y + 20.0),
        Style::left(SMALL_TYPE + 1.0, ctx.theme.soft_ink()),
    );
}
