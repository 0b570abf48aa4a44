//! The short wait while an endless or daily level is made and proven.

use super::{GAME, SLICE, source};
use crate::catalogue::text;
use crate::logic::flip::endless::{Difficulty, Maker};
use crate::logic::flip::level::Level;
use crate::logic::rng::Seed;
use crate::scenes::page::{BACK, MESSAGE};
use crate::scenes::session::{Plan, Session};
use crate::scenes::{Context, Request, Scene};
use crate::ui::controls::Controls;
use crate::ui::layout::{Stage, square};
use crate::ui::painter::Painter;
use crate::ui::{Rect, icons};
use std::rc::Rc;

pub struct Making {
    plan: Plan,
    difficulty: Difficulty,
    maker: Option<Maker>,
    level: Option<Level>,
}

impl Making {
    pub fn new(plan: Plan, difficulty: Difficulty, seed: Seed) -> Self {
        Self { plan, difficulty, maker: Some(Maker::new(seed, difficulty)), level: None }
    }

    /// Does a slice of the search, and says whether there is more to do.
    pub fn make(&mut self) -> bool {
        if let Some(level) = self.maker.as_mut().and_then(|maker| maker.advance(SLICE)) {
            (self.level, self.maker) = (Some(level), None);
        }
        self.maker.is_some()
    }

    /// The level in play, once it has been made.
    pub fn ready(&mut self, ctx: &mut Context) -> Option<Box<dyn Scene>> {
        let slot = source::endless_slot(&self.plan, self.difficulty);
        let session = Session::new(Rc::new(self.level.take()?), self.plan.clone(), slot);
        session.reserve(ctx);
        Some(source::play_endless(session, self.difficulty, ctx))
    }
}

impl Scene for Making {
    fn name(&self) -> &'static str {
        GAME.key()
    }

    fn address(&self) -> String {
        self.plan.address.clone()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        controls.icon_button(BACK, Stage::new(&ctx.screen, 0.0, 0.0).back, icons::BACK, text!("button.back"));
        controls.readout(MESSAGE, square(ctx.screen.content.center(), 72.0), text!("flip.making"));
    }

    fn work(&mut self, ctx: &mut Context) -> bool {
        let more = self.make();
        if let Some(scene) = self.ready(ctx) {
            ctx.request(Request::Replace(scene));
        }
        more
    }

    /// With nothing on screen but a spinner, the level matters more than the frame rate.
    fn work_slice(&self) -> f64 {
        0.04
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        controls.rect(MESSAGE).inspect(|&rect| draw_spinner(painter, rect, ctx));
    }
}

pub fn draw_spinner(painter: &mut Painter, rect: Rect, ctx: &Context) {
    let turned = if ctx.is_calm() { 0.0 } else { (ctx.now * 1.2).fract() as f32 };
    painter.ring(rect.center(), rect.w * 0.4, rect.w * 0.09, ctx.theme.raised(0.2));
    painter.arc(rect.center(), rect.w * 0.4, (turned, turned + 0.3), rect.w * 0.09, ctx.theme.goal);
}
