//! What a challenge link opens: whose result it is, its table, and the way to the board.

use super::page::{self, HEADLINE, MESSAGE, PICTURE, PLAY};
use super::scores::{self, ROWS, TABLE_PADDING};
use super::session::{Occasion, Plan};
use super::{Context, Request, Scene};
use crate::catalogue::text;
use crate::logic::code::Challenge;
use crate::logic::links::Route;
use crate::logic::outcome::AnyRecord;
use crate::ui::art::{board, posters};
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP, LARGE_BUTTON, TITLE_TYPE};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::{icons, wording};
use std::rc::Rc;

const WATCH: Id = Id::Named("watch");
const SUMMARY_HEIGHT: f32 = 104.0;

pub struct Invitation(Rc<Challenge>);

impl Invitation {
    pub fn new(challenge: Rc<Challenge>, ctx: &mut Context) -> Self {
        let nickname = ctx.progress().settings.nickname.clone();
        ctx.progress_mut().tables.add_received(&challenge, &nickname);
        Self(challenge)
    }
}

impl Scene for Invitation {
    fn name(&self) -> &'static str {
        "challenge"
    }

    fn address(&self) -> String {
        Route::Challenge(Rc::clone(&self.0)).address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let (challenge, room) = (&self.0, page::header(text!("challenge.title"), ctx, controls));
        let offer_height = SUMMARY_HEIGHT + LARGE_BUTTON + BUTTON + 3.0 * GAP;
        let entries = ctx.progress().tables.of_challenge(challenge);
        let table_height = TABLE_PADDING + 40.0 * entries.len().clamp(5, ROWS) as f32;
        let most = if ctx.screen.wide { room.h } else { room.h - offer_height - 22.0 };
        let [mut offer, table] = page::two_groups(room, [offer_height, table_height.min(most)], ctx);

        let accent = posters::accent(challenge.record.kind(), &ctx.theme);
        let mut summary = offer.take_top(SUMMARY_HEIGHT, 2.0 * GAP);
        let board = wording::board(&challenge.record);
        controls.readout(PICTURE, summary.take_left(SUMMARY_HEIGHT, 18.0), &board);
        let mut lines = summary.inset(0.0, 6.0);
        let name = Style::left(TITLE_TYPE, ctx.theme.ink());
        scores::nickname(HEADLINE, lines.take_top(34.0, 0.0), &challenge.nickname, name, ctx, controls);
        controls.text(MESSAGE, lines.take_top(26.0, 0.0), &board, Style::left(BODY_TYPE, ctx.theme.soft_ink()));
        let result = Style::left(BODY_TYPE + 3.0, ctx.theme.legible(accent));
        controls.text(Id::Named("result"), lines, &wording::outcome(challenge.outcome), result);

        controls
            .button(PLAY, offer.take_top(LARGE_BUTTON, GAP), text!("button.play"))
            .with_icon(icons::PLAY)
            .primary(accent);
        // The replay would give the board away.
        let has_played = entries.iter().any(|entry| entry.friend.is_none());
        let caption = if has_played { text!("challenge.watch") } else { text!("challenge.watch-later") };
        controls.button(WATCH, offer, caption).with_icon(icons::EYE).enabled(has_played);
        scores::lay_out_table(entries, 0, table, ctx, controls);
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        let challenge = Rc::clone(&self.0);
        if id == WATCH {
            let plan = Plan { occasion: Occasion::Watching(challenge), address: self.address() };
            let replay = super::open_board(&self.0.record, plan, ctx);
            ctx.request(Request::Push(replay));
        } else {
            ctx.go(Route::Attempt(challenge));
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        let Some(room) = controls.rect(PICTURE) else { return };
        match &self.0.record {
            AnyRecord::Flip(record) => board::draw_thumbnail(painter, &record.setup, room, &ctx.theme),
            other => posters::draw(painter, other.kind(), room, &ctx.theme),
        }
    }
}
