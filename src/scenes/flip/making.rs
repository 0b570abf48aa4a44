//! The short wait while an endless or daily level is made and proven.

use super::GAME;
use crate::catalogue::text;
use crate::logic::flip::endless::{Difficulty, Maker};
use crate::logic::flip::level::Level;
use crate::logic::origin::Origin;
use crate::logic::rng::Seed;
use crate::scenes::page::{BACK, MESSAGE};
use crate::scenes::searches::SLICE;
use crate::scenes::{Context, Request, Scene};
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::layout::{Stage, square};
use crate::ui::painter::Painter;

pub struct Making {
    pub origin: Origin,
    maker: Option<Maker>,
    level: Option<Level>,
}

impl Making {
    /// With no seed from an address, it is a level of the player's own.
    pub fn new(origin: Origin, difficulty: Difficulty, seed: Option<Seed>, ctx: &mut Context) -> Self {
        let maker = match seed {
            Some(seed) => Maker::new(seed, difficulty),
            None => Maker::thoughtful(ctx.fresh_seed(), difficulty),
        };
        Self { origin, maker: Some(maker), level: None }
    }

    /// Does a slice of the search, and says whether there is more to do.
    pub fn make(&mut self) -> bool {
        if let Some(level) = self.maker.as_mut().and_then(|maker| maker.advance(SLICE)) {
            self.level = Some(level);
            self.maker = None;
        }
        self.maker.is_some()
    }

    /// The level in play, once it has been made.
    pub fn ready(&mut self, ctx: &mut Context) -> Option<Box<dyn Scene>> {
        Some(super::open_made(self.level.take()?, &self.origin, ctx))
    }
}

impl Scene for Making {
    fn name(&self) -> &'static str {
        GAME.key()
    }

    fn address(&self) -> String {
        self.origin.address.clone()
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
        if let Some(rect) = controls.rect(MESSAGE) {
            painter.spinner(rect, ctx.moving_time(), &ctx.theme);
        }
    }
}
