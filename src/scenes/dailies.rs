//! Today's three boards, and the streaks.

use super::menu::draw_game_card;
use super::page::{self, MESSAGE};
use super::{Context, Scene};
use crate::catalogue::text;
use crate::logic::crush::Mode;
use crate::logic::flip::endless::Difficulty;
use crate::logic::links::Route;
use crate::logic::memory::Size;
use crate::logic::outcome::GameKind;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{Cut, GAP, MARGIN};
use crate::ui::painter::Painter;
use crate::ui::{icons, vec2, wording};

pub const CRUSH_MODE: Mode = Mode::Timed;
pub const FLIP_DIFFICULTY: Difficulty = Difficulty::Medium;

pub fn memory_size() -> Option<Size> {
    Size::new(6)
}

/// A streak is alive, and today's board would add to it.
pub fn streak_is_waiting(ctx: &Context) -> bool {
    ctx.progress().dailies.iter().any(|days| days.streak(ctx.today) > 0 && !days.has(ctx.today))
}

pub struct Dailies;

fn lines(game: GameKind, ctx: &Context) -> (&'static str, String) {
    let days = &ctx.progress().dailies[game as usize];
    (wording::daily_state(days.has(ctx.today)), wording::streak(days.streak(ctx.today), days.longest_streak()))
}

impl Scene for Dailies {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn address(&self) -> String {
        Route::Dailies.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let wide = ctx.screen.wide;
        let mut room =
            page::header(text!("daily.title"), ctx, controls).at_most(f32::MAX, if wide { 450.0 } else { 640.0 });
        let message =
            format!("{}{}{}", wording::date(ctx.today), if wide { " · " } else { "\n" }, text!("daily.terms"));
        controls.text(MESSAGE, room.take_top(if wide { 24.0 } else { 52.0 }, GAP), &message, page::body_style(ctx));
        for (index, game) in GameKind::ALL.into_iter().enumerate() {
            let rect = if wide { room.part(index, 3, 1, MARGIN) } else { room.part(index, 1, 3, MARGIN) };
            let (state, streak) = lines(game, ctx);
            let label = format!("{}. {state}. {streak}", wording::game(game));
            controls.area(Id::Named(game.key()), rect, &label).preferred(index == 0);
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        if let Some(game) = GameKind::ALL.into_iter().find(|game| Id::Named(game.key()) == id) {
            ctx.go(Route::Daily(game, ctx.today));
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        for game in GameKind::ALL {
            let id = Id::Named(game.key());
            let (Some(rect), (state, streak)) = (controls.rect(id), lines(game, ctx)) else { continue };
            draw_game_card(painter, id, rect, game, [state, &streak], ctx);
            if ctx.progress().dailies[game as usize].has(ctx.today) {
                let badge = vec2(rect.right() - 24.0, rect.y + 24.0);
                painter.disc(badge, 13.0, ctx.theme.goal);
                painter.icon(icons::CHECK, badge, 16.0, ctx.theme.background);
            }
        }
    }
}
