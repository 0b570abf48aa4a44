//! The picture of the board, which catches up with the rules.

use crate::logic::crush::{Board, Colour};
use crate::scenes::Context;
use crate::ui::art::block::{self, FILL};
use crate::ui::controls::Id;
use crate::ui::layout::{Cut, centred};
use crate::ui::painter::{Painter, placed, zoomed};
use crate::ui::text::{self, Style};
use crate::ui::theme::{BLOCKS, YELLOW, fade};
use crate::ui::tween::{Tween, between, bump, ease_out, overshoot, wobble};
use crate::ui::{Rect, Vec2, vec2};

const POP: f32 = 0.26;
/// How long the ripple takes to cross a cell.
const RIPPLE: f32 = 0.028;
const DEAL: f32 = 0.24;
/// The picture is recoloured no more often than this, so no rate of shuffling makes it flash.
const RECOLOUR: f32 = 0.22;
const SHAKE: f32 = 0.32;
const POINTS_RISE: f32 = 0.85;
/// A group this large jolts the board.
const BIG_GROUP: usize = 6;

#[derive(Clone, Copy)]
enum Change {
    /// The block of this colour bursts, and another grows in its place.
    Pop(Colour),
    Recolour(Colour),
    Arrive,
    Shake,
}

struct Shown {
    colour: Colour,
    change: Change,
    tween: Tween,
}

struct Points {
    text: String,
    at: Vec2,
    size: f32,
    was_goal: bool,
    tween: Tween,
}

pub struct Blocks {
    shown: Vec<Shown>,
    recolouring: Tween,
    shuffle_waiting: bool,
    points: Vec<Points>,
    jolt: (f32, Tween),
    width: usize,
}

impl Blocks {
    pub fn new(board: &Board) -> Self {
        let shown =
            board.blocks.iter().map(|&colour| Shown { colour, change: Change::Arrive, tween: Tween::default() });
        Self {
            shown: shown.collect(),
            recolouring: Tween::default(),
            shuffle_waiting: false,
            points: Vec::new(),
            jolt: (0.0, Tween::default()),
            width: board.width,
        }
    }

    fn cell(&self, block: usize, rect: Rect) -> Rect {
        rect.part(block, self.width, self.shown.len() / self.width, 0.0)
    }

    pub fn deal(&mut self, board: &Board, ctx: &mut Context) {
        *self = Self { points: std::mem::take(&mut self.points), ..Self::new(board) };
        for (block, shown) in self.shown.iter_mut().enumerate() {
            let diagonal = block % board.width + block / board.width;
            shown.tween = ctx.animate_after(diagonal as f32 * RIPPLE / 2.0, DEAL);
        }
    }

    pub fn sweep_away(&self, rect: Rect, ctx: &mut Context) {
        for (block, shown) in self.shown.iter().enumerate() {
            let cell = self.cell(block, rect);
            ctx.burst(0.0, cell.center(), cell.w * 2.2, 2, BLOCKS[usize::from(shown.colour)]);
        }
    }

    pub fn crush(
        &mut self,
        group: &[usize],
        board: &Board,
        rect: Rect,
        points: u32,
        was_goal: bool,
        ctx: &mut Context,
    ) {
        let (tapped, weight) = (self.cell(group[0], rect), group.len().min(12) as f32 / 12.0);
        for &block in group {
            let centre = self.cell(block, rect).center();
            let delay = (centre.distance(tapped.center()) / tapped.w * RIPPLE).min(POP / 2.0);
            let shown = &mut self.shown[block];
            ctx.burst(
                delay + POP * 0.2,
                centre,
                tapped.w * (0.8 + weight),
                3 + (weight * 4.0) as usize,
                BLOCKS[usize::from(shown.colour)],
            );
            // A cleared round has already put a smaller board in place.
            let colour = board.blocks.get(block).copied().unwrap_or(shown.colour);
            *shown = Shown { colour, change: Change::Pop(shown.colour), tween: ctx.animate_after(delay, POP) };
        }
        if group.len() >= BIG_GROUP {
            self.jolt = (weight * 5.0, ctx.animate(SHAKE));
        }
        let size = 0.7 + 0.35 * weight + if was_goal { 0.15 } else { 0.0 };
        self.points.push(Points {
            text: format!("+{points}"),
            at: tapped.center(),
            size,
            was_goal,
            tween: ctx.animate(POINTS_RISE),
        });
    }

    pub fn shake(&mut self, block: usize, ctx: &mut Context) {
        self.shown[block].change = Change::Shake;
        self.shown[block].tween = ctx.animate(SHAKE);
    }

    pub fn shuffle(&mut self, board: &Board, ctx: &mut Context) {
        self.shuffle_waiting = true;
        self.tick(board, ctx);
    }

    pub fn tick(&mut self, board: &Board, ctx: &mut Context) {
        self.points.retain(|points| !points.tween.is_over(ctx.now));
        if self.shuffle_waiting && self.recolouring.is_over(ctx.now) {
            self.shuffle_waiting = false;
            self.recolouring = ctx.animate(RECOLOUR);
            for (shown, &colour) in self.shown.iter_mut().zip(&board.blocks) {
                *shown = Shown { colour, change: Change::Recolour(shown.colour), tween: self.recolouring };
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, board: &Board, rect: Rect, ctx: &Context) {
        let pointed = match ctx.attention.hovered.or(ctx.attention.focused) {
            Some(Id::Cell(x, y)) if x < board.width && y < board.height() => board.connected(y * board.width + x),
            _ => Vec::new(),
        };
        let group = if pointed.len() > 1 && !self.shuffle_waiting { &pointed[..] } else { &[] };
        let jolt = if ctx.is_calm() { 0.0 } else { self.jolt.0 * wobble(self.jolt.1.at(ctx.now)) };
        let outer = painter.push(placed(vec2(0.0, jolt), 1.0), 1.0);
        for &block in group {
            let cell = self.cell(block, rect);
            painter.rounded(cell.inset(-1.0, -1.0), cell.w * 0.27, ctx.theme.ink());
        }
        for (block, shown) in self.shown.iter().enumerate() {
            shown.draw(painter, self.cell(block, rect), f32::from(group.contains(&block)), ctx);
        }
        painter.pop(outer);
        self.points.iter().for_each(|points| points.draw(painter, ctx));
    }
}

impl Shown {
    fn draw(&self, painter: &mut Painter, cell: Rect, lit: f32, ctx: &Context) {
        let (t, calm) = (self.tween.at(ctx.now), ctx.is_calm());
        let mut paint = |colour, offset: f32, scale: f32, opacity: f32, lit: f32| {
            if scale > 0.0 && opacity > 0.0 {
                let outer = painter.push(zoomed(cell.center(), scale), opacity);
                block::draw(painter, colour, cell.center() + vec2(offset, 0.0), (cell.w * FILL).round(), lit);
                painter.pop(outer);
            }
        };
        match self.change {
            _ if t >= 1.0 => paint(self.colour, 0.0, 1.0, 1.0, lit),
            Change::Pop(old) if !calm => {
                let (burst, grow) = (between(t, 0.0, 0.45), between(t, 0.25, 1.0));
                paint(self.colour, 0.0, overshoot(grow), 1.0, 0.0);
                paint(old, 0.0, 1.0 + 0.22 * ease_out(burst), 1.0 - burst * burst, f32::from(burst > 0.0));
            }
            Change::Pop(old) | Change::Recolour(old) => {
                let scale = if calm { 1.0 } else { 1.0 - 0.05 * bump(t) };
                paint(old, 0.0, scale, 1.0, 0.0);
                paint(self.colour, 0.0, scale, ease_out(t), 0.0);
            }
            Change::Arrive if calm => paint(self.colour, 0.0, 1.0, t, 0.0),
            Change::Arrive => paint(self.colour, 0.0, overshoot(t), 1.0, 0.0),
            Change::Shake if calm => paint(self.colour, 0.0, 1.0, 0.55 + 0.45 * t, 0.0),
            Change::Shake => paint(self.colour, cell.w * 0.1 * wobble(t + 0.05), 1.0, 1.0, 0.0),
        }
    }
}

impl Points {
    fn draw(&self, painter: &mut Painter, ctx: &Context) {
        const TYPE: f32 = 30.0;
        let t = self.tween.at(ctx.now);
        let (rise, grown) =
            if ctx.is_calm() { (0.0, 1.0) } else { (ease_out(t), overshoot(between(t + 0.04, 0.0, 0.25))) };
        let outer = painter
            .push(placed(self.at - vec2(0.0, 26.0 + 44.0 * rise), self.size * grown), 1.0 - between(t, 0.6, 1.0));
        let plate = centred(Vec2::ZERO, vec2(text::width(&self.text, TYPE) + 22.0, 40.0));
        painter.rounded(plate, 20.0, fade(ctx.theme.background, 0.86));
        let ink = if self.was_goal { ctx.theme.legible(YELLOW) } else { ctx.theme.ink() };
        painter.text(&self.text, Vec2::ZERO, Style::centred(TYPE, ink));
        painter.pop(outer);
    }
}
