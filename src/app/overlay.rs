//! What the app draws over every scene: a notice, a warning, and the debug switch's frame times.

use crate::catalogue::text;
use crate::scenes::Context;
use crate::ui::layout::{BODY_TYPE, BUTTON, Cut, GAP, RADIUS, SMALL_TYPE, Screen, Viewport};
use crate::ui::painter::Painter;
use crate::ui::text::{self, Style};
use crate::ui::theme::{BLACK, WARNING, WHITE, fade, ink_on};
use crate::ui::tween::Tween;
use crate::ui::{Mat3, Rect, wording};

const APPEAR: f32 = 0.16;
const PADDING: f32 = 14.0;

pub struct Notice {
    pub text: String,
    pub since: Tween,
    pub until: Option<f64>,
}

impl Notice {
    pub fn new(text: String, ctx: &mut Context) -> Self {
        Self { text, since: ctx.animate(APPEAR), until: None }
    }

    /// Clear of the back button.
    pub fn rect(&self, ctx: &Context) -> Rect {
        let mut room = ctx.screen.page();
        room = if ctx.screen.wide { room.at_most(520.0, room.h) } else { room.inset(0.0, BUTTON + GAP) };
        room = room.at_most(text::width(&self.text, BODY_TYPE) + 2.0 * PADDING + 8.0, room.h);
        let height = text::height(&self.text, BODY_TYPE, room.w - 2.0 * PADDING) + 2.0 * PADDING;
        room.take_top(height.min(room.h), 0.0)
    }

    pub fn draw(&self, painter: &mut Painter, ctx: &Context) {
        let (rect, paper) = (self.rect(ctx), ctx.theme.ink());
        let outer = painter.push(Mat3::IDENTITY, self.since.at(ctx.now));
        painter.blurred(rect.inset(-4.0, -6.0), RADIUS, 28.0, fade(BLACK, 0.7));
        painter.rounded(rect, RADIUS, paper);
        painter.paragraph(&self.text, rect.inset(PADDING, PADDING - 1.0), Style::centred(BODY_TYPE, ink_on(paper)));
        painter.pop(outer);
    }
}

/// Of the warning, in CSS pixels.
pub fn strip_height(viewport: Viewport) -> f32 {
    20.0 * Screen::new(viewport).unit.max(1.0)
}

/// Says that nothing is being saved, for as long as that is so.
pub struct Warning<'a> {
    cause: &'a str,
    pub rect: Rect,
}

impl<'a> Warning<'a> {
    pub fn new(cause: &'a str, viewport: Viewport, ctx: &Context) -> Self {
        let unit = ctx.screen.unit;
        Self {
            cause,
            rect: Rect { y: viewport.insets[0] / unit, h: strip_height(viewport) / unit, ..ctx.screen.whole },
        }
    }

    pub fn text(&self) -> String {
        wording::not_saving(&self.cause)
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (whole, style) = (self.text(), Style::centred((self.rect.h * 0.62).floor(), ink_on(WARNING)));
        let fits = text::width(&whole, style.size) < self.rect.w - GAP;
        painter.rounded(self.rect, 0.0, WARNING);
        painter.paragraph(if fits { &whole } else { text!("save.mark") }, self.rect, style);
    }
}

/// The time from the start of an update to the end of its drawing.
#[derive(Default)]
pub struct FrameMeter {
    started: f64,
    frames: u64,
}

impl FrameMeter {
    pub fn begin(&mut self, now: f64) {
        self.started = now;
    }

    /// Draws the reading, and gives it for the log.
    pub fn end(&mut self, now: f64, painter: &mut Painter, ctx: &Context) -> String {
        self.frames += 1;
        let hundredths = ((now - self.started) * 100_000.0) as u32;
        let reading = format!("frame {} took {}.{:02} ms", self.frames, hundredths / 100, hundredths % 100);
        let rect = ctx.screen.whole.inset(2.0, 2.0).take_bottom(18.0, 0.0).take_left(190.0, 0.0);
        painter.rounded(rect, 4.0, fade(BLACK, 0.8));
        painter.paragraph(&reading, rect.inset(4.0, 0.0), Style::left(SMALL_TYPE, WHITE));
        reading
    }
}
