//! The top tens, and the way to the challenges.

mod friends;

use super::action::{actions, numbered};
use super::page::{self, HEADLINE, MESSAGE, Paging};
use super::ranking::{self, Line};
use super::{Context, Scene};
use crate::catalogue::text;
use crate::logic::crush::Mode;
use crate::logic::flip::endless::Difficulty;
use crate::logic::links::Route;
use crate::logic::memory::Size;
use crate::logic::outcome::GameKind;
use crate::logic::progress::Ladder;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::{Rect, wording};
use friends::Friends;

const ROW_HEIGHT: f32 = 52.0;
const TABS: [Tab; 4] =
    [Tab::Game(GameKind::Crush), Tab::Game(GameKind::Memory), Tab::Game(GameKind::Flip), Tab::Friends];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Game(GameKind),
    Friends,
}

numbered!(Tab, TABS);
actions!(enum Action { ; Show(Tab) = "tab" });

pub struct Scores {
    tab: Tab,
    /// Among the tab's ladders.
    page: usize,
    friends: Friends,
}

impl Default for Scores {
    fn default() -> Self {
        Self { tab: TABS[0], page: 0, friends: Friends::default() }
    }
}

fn ladders(game: GameKind) -> Vec<Ladder> {
    match game {
        GameKind::Crush => Mode::ALL.map(Ladder::Crush).into(),
        GameKind::Memory => Size::every().map(Ladder::Memory).collect(),
        GameKind::Flip => [Ladder::Campaign].into_iter().chain(Difficulty::ALL.map(Ladder::Endless)).collect(),
    }
}

struct Rooms {
    tabs: Rect,
    pager: Rect,
    table: Rect,
    footer: Rect,
}

impl Scores {
    fn rooms(&self, ctx: &Context) -> Rooms {
        let wide = ctx.screen.wide;
        let mut room = page::below_header(ctx).at_most(860.0, if wide { 500.0 } else { f32::MAX });
        let mut side = if wide { room.take_left(280.0, 20.0) } else { room };
        let tabs = side.take_top(if wide { 2.0 * BUTTON + 6.0 } else { BUTTON }, GAP);
        let pager = side.take_top(BUTTON, GAP);
        let footer = side.take_bottom(if self.tab == Tab::Friends { BUTTON } else { 0.0 }, GAP);
        Rooms { tabs, pager, table: if wide { room } else { side }, footer }
    }

    fn lay_out_top_ten(&self, game: GameKind, rooms: &Rooms, ctx: &Context, controls: &mut Controls) {
        let ladders = ladders(game);
        let between = page::pager(rooms.pager, ladders.len(), controls);
        controls.text(
            HEADLINE,
            between,
            &wording::ladder(ladders[self.page]),
            Style::centred(BODY_TYPE + 1.0, ctx.theme.ink()),
        );
        let room = Rect { h: rooms.table.h.min(ranking::PADDING + ranking::ROWS as f32 * ROW_HEIGHT), ..rooms.table };
        let entries = ctx.progress().tables.top_ten(ladders[self.page]);
        if entries.is_empty() {
            controls.panels.push((room, 1.0));
            controls.text(MESSAGE, room.inset(30.0, 0.0), text!("scores.empty"), page::body_style(ctx));
        } else {
            let lines =
                entries.iter().map(|entry| Line { friend: &entry.friend, result: wording::outcome(entry.outcome) });
            ranking::lay_out(&lines.collect::<Vec<_>>(), room, ctx, controls);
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

    fn tick(&mut self, ctx: &mut Context) {
        if self.tab == Tab::Friends {
            self.friends.refresh(self.rooms(ctx).table, ctx);
        }
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        page::header(text!("scores.title"), ctx, controls);
        let rooms = self.rooms(ctx);
        for (index, tab) in TABS.into_iter().enumerate() {
            let rect =
                if ctx.screen.wide { rooms.tabs.part(index, 2, 2, 6.0) } else { rooms.tabs.part(index, 4, 1, 6.0) };
            let name = if let Tab::Game(game) = tab { wording::game(game) } else { text!("friends.title") };
            controls
                .button(Action::Show(tab).id(), rect, name)
                .chosen(tab == self.tab, ctx.theme.goal)
                .preferred(tab == self.tab);
        }
        match self.tab {
            Tab::Game(game) => self.lay_out_top_ten(game, &rooms, ctx, controls),
            Tab::Friends => self.friends.lay_out([rooms.pager, rooms.table, rooms.footer], ctx, controls),
        }
    }

    fn subject(&self, id: Id) -> u64 {
        self.friends.subject(id)
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        if let Some(Action::Show(tab)) = Action::of(id) {
            self.tab = tab;
            let Tab::Game(game) = tab else { return };
            let has_results = |&ladder: &Ladder| !ctx.progress().tables.top_ten(ladder).is_empty();
            self.page = ladders(game).iter().position(has_results).unwrap_or(0);
        } else if let (Tab::Game(game), Some(paging)) = (self.tab, Paging::of(id)) {
            self.page = paging.turn(self.page, ladders(game).len());
        } else {
            self.friends.activate(id, ctx);
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        self.friends.draw(painter, ctx, controls);
    }
}
