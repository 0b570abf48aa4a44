//! Today's three boards, and the streaks.

use super::action::{actions, numbered};
use super::page::{self, MESSAGE};
use super::{Context, Scene, game_card};
use crate::catalogue::{say, text};
use crate::logic::links::Route;
use crate::logic::outcome::GameKind;
use crate::logic::scoring;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BUTTON, Cut, GAP};
use crate::ui::painter::Painter;
use crate::ui::{icons, vec2, wording};

numbered!(GameKind, GameKind::ALL);
actions!(enum Action { ; FinishYesterdays(GameKind) = "yesterday" });

pub struct Dailies;

fn lines(game: GameKind, ctx: &Context) -> (&'static str, String) {
    let (days, streak) = (ctx.progress().attendance(game), scoring::streak(game, ctx.today, ctx.progress()));
    (wording::daily_state(days.has(ctx.today)), wording::streak(streak, days.longest_streak()))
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
            page::header(text!("daily.title"), ctx, controls).at_most(f32::MAX, if wide { 450.0 } else { 700.0 });
        let (date, terms) = (wording::date(ctx.today), text!("daily.terms"));
        let message = if wide { wording::beside(&date, terms) } else { [date.as_str(), terms].join("\n") };
        controls.text(MESSAGE, room.take_top(if wide { 24.0 } else { 52.0 }, GAP), &message, page::body_style(ctx));
        let is_left_over = |&game: &GameKind| scoring::daily_left_over(game, ctx.today, ctx.progress()).is_some();
        let left_over: Vec<GameKind> = GameKind::ALL.into_iter().filter(is_left_over).collect();
        if !left_over.is_empty() {
            let row = room.take_top(BUTTON, GAP);
            for (index, &game) in left_over.iter().enumerate() {
                let caption = say!("daily.finish-yesterday", game = wording::game(game));
                controls.button(
                    Action::FinishYesterdays(game).id(),
                    row.part(index, left_over.len(), 1, GAP),
                    &caption,
                );
            }
        }
        for (index, game) in GameKind::ALL.into_iter().enumerate() {
            let (state, streak) = lines(game, ctx);
            game_card::lay_out(game, game_card::place(index, room, ctx), [state, &streak], controls);
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        if let Some(game) = game_card::game_of(id) {
            ctx.go(Route::Daily(game, ctx.today));
        } else if let Some(Action::FinishYesterdays(game)) = Action::of(id)
            && let Some(day) = scoring::daily_left_over(game, ctx.today, ctx.progress())
        {
            ctx.go(Route::Daily(game, day));
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        for game in GameKind::ALL {
            let (Some(rect), (state, streak)) = (controls.rect(game_card::id(game)), lines(game, ctx)) else {
                continue;
            };
            game_card::draw(painter, rect, game, [state, &streak], ctx);
            if ctx.progress().attendance(game).has(ctx.today) {
                let badge = vec2(rect.right() - 24.0, rect.y + 24.0);
                painter.disc(badge, 13.0, ctx.theme.goal);
                painter.icon(icons::CHECK, badge, 16.0, ctx.theme.background);
            }
        }
    }
}
