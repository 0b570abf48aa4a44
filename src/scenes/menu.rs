//! The first screen: each game as a picture of itself, with the player's progress.

use super::page::TITLE;
use super::{Context, Scene, dailies};
use crate::catalogue::{Message, message, text};
use crate::logic::flip::campaign;
use crate::logic::links::Route;
use crate::logic::memory::Size;
use crate::logic::outcome::GameKind;
use crate::logic::progress::Slot;
use crate::ui::art::{emblem, posters};
use crate::ui::controls::{Controls, Id};
use crate::ui::figure::Figure;
use crate::ui::layout::{BODY_TYPE, Cut, GAP, MARGIN, PANEL_RADIUS, SMALL_TYPE};
use crate::ui::painter::Painter;
use crate::ui::text::{self, Style};
use crate::ui::theme::ORANGE;
use crate::ui::{Rect, icons, vec2, wording};

const LINKS: [(&str, Figure, Message, Route); 4] = [
    ("daily", icons::CALENDAR, message!("daily.title"), Route::Dailies),
    ("scores", icons::TROPHY, message!("scores.title"), Route::Scores),
    ("editor", icons::PENCIL, message!("editor.title"), Route::Editor),
    ("settings", icons::SETTINGS, message!("settings.title"), Route::Settings),
];
const LINK_HEIGHT: f32 = 64.0;

pub struct Menu;

impl Scene for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn address(&self) -> String {
        Route::Menu.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let wide = ctx.screen.wide;
        let mut page = ctx.screen.page().at_most(f32::MAX, if wide { 500.0 } else { 770.0 });
        let (title, links) = if wide {
            let mut bar = page.take_top(LINK_HEIGHT, page.h * 0.045);
            let links = bar.take_right(330.0, GAP);
            (bar, links)
        } else {
            (page.take_top(page.h * 0.15, GAP), page.take_bottom(LINK_HEIGHT, 18.0))
        };
        controls.readout(TITLE, title, text!("app.name"));
        for (index, game) in GameKind::ALL.into_iter().enumerate() {
            let rect = if wide { page.part(index, 3, 1, MARGIN) } else { page.part(index, 1, 3, MARGIN) };
            let label = format!("{}. {}. {}", wording::game(game), wording::pitch(game), standing(game, ctx));
            controls.area(Id::Named(game.key()), rect, &label).preferred(index == 0);
        }
        for (index, (id, icon, caption, _)) in LINKS.into_iter().enumerate() {
            controls.button(Id::Named(id), links.part(index, LINKS.len(), 1, GAP), caption.text()).with_icon(icon);
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        match id {
            Id::Named("crush") => ctx.go(Route::Crush { seed: None, mode: None }),
            Id::Named("memory") => ctx.go(Route::Memory { size: None, seed: None }),
            Id::Named("flip") => {
                ctx.go(Route::Map);
                // A newcomer has nothing to choose on the map, and one level left half done is the choice.
                let mut begun = (0..campaign::LEVELS.len()).filter(|&index| ctx.parked(Slot::Level(index)).is_some());
                let only = begun.next().filter(|_| begun.next().is_none());
                let unfinished = only.filter(|&index| !ctx.progress().marks(campaign::LEVELS[index].id).finished);
                if let Some(index) = unfinished.or((levels_done(ctx) == 0).then_some(0)) {
                    ctx.go(Route::Level(index));
                }
            }
            _ => LINKS.into_iter().filter(|link| Id::Named(link.0) == id).for_each(|link| ctx.go(link.3)),
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        controls.rect(TITLE).inspect(|&room| draw_name(painter, room, ctx));
        for game in GameKind::ALL {
            let id = Id::Named(game.key());
            if let Some(rect) = controls.rect(id) {
                draw_game_card(painter, id, rect, game, [wording::pitch(game), &standing(game, ctx)], ctx);
            }
        }
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        if let Some(daily) = controls.rect(Id::Named("daily")).filter(|_| dailies::streak_is_waiting(ctx)) {
            painter.icon(icons::FLAME, vec2(daily.right() - 14.0, daily.y + 14.0), 15.0, ORANGE);
        }
    }
}

fn levels_done(ctx: &Context) -> usize {
    campaign::LEVELS.iter().filter(|entry| ctx.progress().marks(entry.id).finished).count()
}

fn standing(game: GameKind, ctx: &Context) -> String {
    let (progress, settings) = (ctx.progress(), &ctx.progress().settings);
    let record = match game {
        GameKind::Flip => return wording::levels_done(levels_done(ctx), campaign::LEVELS.len()),
        _ if ctx.parked(Slot::Own(game)).is_some() => return text!("menu.continue").into(),
        GameKind::Crush => {
            let mut bests = [progress.crush_best[settings.crush_mode as usize]].into_iter().chain(progress.crush_best);
            bests.find(|&best| best > 0).map(|best| best.to_string())
        }
        GameKind::Memory => {
            let mut sizes = [settings.memory_size].into_iter().chain(Size::ALL);
            let best = sizes.find_map(|size| Some((size.side(), progress.memory_best(size)?.time)));
            best.map(|(side, time)| format!("{} · {}", wording::seconds(time), wording::board_size(side)))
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

/// A game's picture and name, over a quiet line and one in the game's colour.
pub fn draw_game_card(painter: &mut Painter, id: Id, rect: Rect, game: GameKind, lines: [&str; 2], ctx: &Context) {
    const WORDS_HEIGHT: f32 = 86.0;
    let (theme, accent) = (&ctx.theme, posters::accent(game, &ctx.theme));
    let (face, _) = painter.key(id, rect, PANEL_RADIUS, theme.panel(), &ctx.attention);
    let mut room = face.inset(18.0, 14.0);
    let (picture, style): (Rect, fn(f32, _) -> Style) = if ctx.screen.wide {
        let picture = room.take_top(room.h - WORDS_HEIGHT - GAP, GAP);
        (picture.inset(picture.w * 0.1, picture.h * 0.07), Style::centred)
    } else {
        (room.take_left(room.h.min(room.w * 0.37), 18.0), Style::left)
    };
    posters::draw(painter, game, picture, theme);
    let mut words = room.at_most(room.w, WORDS_HEIGHT);
    painter.paragraph(wording::game(game), words.take_top(34.0, 0.0), style(27.0, theme.ink()));
    painter.paragraph(lines[0], words.take_top(22.0, 6.0), style(SMALL_TYPE + 1.0, theme.soft_ink()));
    painter.paragraph(lines[1], words, style(BODY_TYPE, theme.legible(accent)));
}
