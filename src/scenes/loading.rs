//! Stands in for a screen until its part of the game has been downloaded.

use super::action::actions;
use super::later::Later;
use super::page::{self, MESSAGE};
use super::{Context, Request, Scene, waiting};
use crate::catalogue::text;
use crate::logic::origin::Origin;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::LARGE_BUTTON;
use crate::ui::painter::Painter;

/// Seconds. A part that is already on the device takes less, and a spinner would only flash.
const SPINNER_DELAY: f64 = 0.2;
/// A download that has stalled does not fail for minutes. It goes on after this, and may still succeed.
const PATIENCE: f64 = 20.0;
const MESSAGE_HEIGHT: f32 = 100.0;

actions!(
    enum Action {
        Retry = "retry",
    }
);

enum Stage {
    NotAsked,
    AskedAt(f64),
    Failed,
}

struct Loading {
    screen: Later,
    origin: Origin,
    stage: Stage,
}

/// The screen, or else the wait for it.
pub fn open(screen: Later, origin: &Origin, ctx: &mut Context) -> Box<dyn Scene> {
    match screen.opener.get() {
        Some(open) => open(origin, ctx),
        None => Box::new(Loading { screen, origin: origin.clone(), stage: Stage::NotAsked }),
    }
}

impl Loading {
    fn ask(&mut self, again: bool, ctx: &mut Context) {
        self.stage = Stage::AskedAt(ctx.now);
        ctx.failed_part = None;
        ctx.request(Request::FetchPart { part: self.screen.part, again });
    }
}

impl Scene for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn address(&self) -> String {
        self.origin.address.clone()
    }

    /// Only the top screen ticks, so those that a link opens beneath it hold nothing up.
    fn tick(&mut self, ctx: &mut Context) {
        if let Some(open) = self.screen.opener.get() {
            let scene = open(&self.origin, ctx);
            return ctx.request(Request::Become(scene));
        }
        if matches!(self.stage, Stage::NotAsked) {
            self.ask(false, ctx);
        }
        let Stage::AskedAt(asked) = self.stage else { return };
        let waited = ctx.now - asked;
        if waited >= PATIENCE || ctx.failed_part.as_deref() == Some(self.screen.part) {
            self.stage = Stage::Failed;
            ctx.announce(text!("loading.failed"));
        } else if waited < SPINNER_DELAY {
            ctx.wake_in(SPINNER_DELAY - waited);
        } else {
            ctx.wake_in(if ctx.is_calm() { PATIENCE - waited } else { 0.0 });
        }
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        if !matches!(self.stage, Stage::Failed) {
            return waiting::lay_out(text!("loading.wait"), ctx, controls);
        }
        let room = page::header(text!("app.name"), ctx, controls);
        let [words, button] = page::card(room, [MESSAGE_HEIGHT, LARGE_BUTTON], ctx, controls);
        controls.text(MESSAGE, words, text!("loading.failed"), page::body_style(ctx));
        controls.button(Action::Retry.id(), button, text!("loading.retry")).primary(ctx.theme.goal);
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        if Action::of(id) == Some(Action::Retry) {
            self.ask(true, ctx);
        }
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        if matches!(self.stage, Stage::AskedAt(asked) if ctx.now - asked >= SPINNER_DELAY) {
            waiting::draw_spinner(painter, ctx, controls);
        }
    }
}
