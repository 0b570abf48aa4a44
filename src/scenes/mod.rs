//! One module a screen. A scene turns input into moves, and the rules' events into requests.

mod about;
mod challenge;
mod context;
mod crush;
mod dailies;
mod editor;
mod flip;
mod keys;
mod memory;
mod menu;
mod page;
mod scores;
mod session;
mod settings;
mod sharing;

use crate::logic::links::Route;
use crate::logic::outcome::{AnyRecord, GameKind};
use crate::ui::Vec2;
use crate::ui::controls::{Controls, Id};
use crate::ui::input::Key;
use crate::ui::painter::Painter;
pub use context::{Context, Request};
pub use editor::Editor;
pub use page::BACK;
use session::{Occasion, Plan};
pub use sharing::CopyByHand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Intro,
    Playing,
    Paused,
    Won,
    Over,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["intro", "playing", "paused", "won", "over"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    Move(Vec2),
    Drop,
    /// The system took the touch away, so whatever the drag did is void.
    Cancel,
}

pub trait Scene {
    /// For the page's `data-scene`.
    fn name(&self) -> &'static str;

    /// What a reload opens.
    fn address(&self) -> String;

    fn lay_out(&self, ctx: &Context, controls: &mut Controls);

    fn activate(&mut self, _id: Id, _ctx: &mut Context) {}

    fn phase(&self) -> Phase {
        Phase::Intro
    }

    /// Brings the scene up to `ctx.now`. Called before each input and each frame.
    fn tick(&mut self, _ctx: &mut Context) {}

    /// Draws what lies under the controls.
    fn draw(&self, _painter: &mut Painter, _ctx: &Context, _controls: &Controls) {}

    fn draw_over(&self, _painter: &mut Painter, _ctx: &Context, _controls: &Controls) {}

    /// Has first refusal of a key, ahead of shortcuts and the focus.
    fn key(&mut self, _key: Key, _ctx: &mut Context) -> bool {
        false
    }

    /// Whether a key that it takes goes on acting while it is held.
    fn repeats(&self, _key: Key) -> bool {
        false
    }

    /// Has first refusal of Back, to close a view of its own.
    fn close_view(&mut self) -> bool {
        false
    }

    /// Has first refusal of a press on the board. Taking it starts a drag.
    fn grab(&mut self, _at: Vec2, _ctx: &mut Context) -> bool {
        false
    }

    fn drag(&mut self, _drag: Drag, _ctx: &mut Context) {}

    /// A field's whole new text.
    fn typed(&mut self, _text: String, _ctx: &mut Context) {}

    /// The player is no longer looking: the window lost focus, or another screen took over.
    fn leave(&mut self, _ctx: &mut Context) {}

    /// Does a small slice of a search, and says whether there is more to do.
    fn work(&mut self, _ctx: &mut Context) -> bool {
        false
    }

    /// How many seconds of each frame a search gets.
    fn work_slice(&self) -> f64 {
        0.008
    }
}

pub fn open(route: Route, ctx: &mut Context) -> Box<dyn Scene> {
    let plan = |occasion| Plan { occasion, address: route.address() };
    match route.clone() {
        Route::Menu => Box::new(menu::Menu),
        Route::Crush { seed, mode } => crush::open(plan(Occasion::of_seed(seed)), seed, mode, ctx),
        Route::Memory { size, seed } => memory::open(plan(Occasion::of_seed(seed)), seed, size, ctx),
        Route::Map => Box::new(flip::Map::new(ctx)),
        Route::Level(index) => flip::open_campaign(index, ctx),
        Route::Endless { difficulty, seed } => flip::open_endless(plan(Occasion::of_seed(seed)), difficulty, seed, ctx),
        Route::Dailies => Box::new(dailies::Dailies),
        Route::Daily(game, day) => {
            let (plan, seed) = (plan(Occasion::Daily(day)), Some(day.seed(game)));
            match game {
                GameKind::Crush => crush::open(plan, seed, Some(dailies::CRUSH_MODE), ctx),
                GameKind::Memory => memory::open(plan, seed, dailies::memory_size(), ctx),
                GameKind::Flip => flip::open_endless(plan, dailies::FLIP_DIFFICULTY, seed, ctx),
            }
        }
        Route::SharedLevel(level) => flip::open_shared(plan(Occasion::Given), level, ctx),
        Route::Challenge(challenge) => Box::new(challenge::Invitation::new(challenge, ctx)),
        Route::Attempt(challenge) => open_board(&challenge.record, plan(Occasion::Attempt(challenge.clone())), ctx),
        Route::Editor => Box::new(Editor::latest(ctx)),
        Route::MyLevels => Box::<editor::Shelf>::default(),
        Route::Scores => Box::<scores::Scores>::default(),
        Route::Settings => Box::new(settings::Settings),
        Route::Keys => Box::new(keys::Keys),
        Route::About => Box::new(about::About),
        Route::OpenCode => Box::<sharing::OpenCode>::default(),
    }
}

/// Opens the board that a record was played on.
fn open_board(record: &AnyRecord, plan: Plan, ctx: &mut Context) -> Box<dyn Scene> {
    match record {
        AnyRecord::Crush(record) => crush::open(plan, Some(record.setup.seed), Some(record.setup.mode), ctx),
        AnyRecord::Memory(record) => memory::open(plan, Some(record.setup.seed), Some(record.setup.size), ctx),
        AnyRecord::Flip(record) => flip::open_shared(plan, record.setup.clone(), ctx),
    }
}
