//! The cards in play, and the read-outs beside them.

use super::GAME;
use crate::catalogue::{say, text};
use crate::logic::memory::duel::{self, Company};
use crate::logic::memory::{Card, Face, Game};
use crate::scenes::Context;
use crate::scenes::play::{Session, cards};
use crate::ui::art::{card, emblem, faces, posters};
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{Cut, GAP, PANEL_RADIUS, Stage, fit_grid};
use crate::ui::painter::{Painter, zoomed};
use crate::ui::tween::{Latch, Tween, between, bump, lerp, overshoot};
use crate::ui::wording::{self, memory as words};
use crate::ui::{Mat3, Rect};

const INFO_HEIGHT: f32 = 80.0;
const LARGEST_CARD: f32 = 150.0;
const TURN: f32 = 0.26;
const SETTLE: f32 = 0.4;
const DEAL: f32 = 0.45;
const PLAYER: &str = "player";

fn stage(ctx: &Context) -> Stage {
    Stage::new(&ctx.screen, INFO_HEIGHT, 0.0)
}

fn cells(game: &Game, ctx: &Context) -> impl Fn(usize) -> Rect + use<> {
    let side = game.size().side();
    let grid = fit_grid(stage(ctx).board, side, side, LARGEST_CARD);
    move |card| grid.part(card, side, side, 0.0)
}

pub fn label(game: &Game, card: usize, ctx: &Context) -> String {
    let name = |face| faces::name(ctx.progress().settings.faces, face);
    match game.card(card) {
        Card::Plain => text!("memory.plain").into(),
        Card::Hidden => text!("memory.hidden").into(),
        Card::Up(face) => words::card(&name(face), false),
        Card::Found(face) => words::card(&name(face), true),
    }
}

pub fn pairs_found(game: &Game) -> String {
    say!("common.out-of", part = game.pairs_found(), whole = game.size().pairs())
}

pub fn lay_out(session: &Session<Game>, ctx: &Context, controls: &mut Controls) {
    let (game, stage, ink) = (&session.game, stage(ctx), ctx.theme.ink());
    cards::bar(&session.title(), &stage, ctx, controls);
    let sides = [stage.info, stage.tools].map(|column| column.at_most(column.w, 190.0));
    if game.company() == Company::Alone {
        let wide =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(side, row)| sides[side].inset(8.0, 14.0).part(row, 1, 2, 14.0));
        let tall = [0, 1, 2, 3].map(|column| stage.info.inset(8.0, 12.0).part(column, 4, 1, 0.0));
        let [time, pairs, turns, par] = if ctx.screen.wide { wide } else { tall };
        controls.panels.extend(
            (if ctx.screen.wide { &sides[..] } else { std::slice::from_ref(&stage.info) })
                .iter()
                .map(|&panel| (panel, 1.0)),
        );
        controls.stat(
            Id::Named("clock"),
            time,
            text!("memory.time"),
            wording::clock(game.time(session.elapsed())),
            ink,
        );
        controls.stat(Id::Named("pairs"), pairs, text!("memory.pairs"), pairs_found(game), ink);
        controls.stat(Id::Named("turns"), turns, text!("memory.turns"), game.turns().to_string(), ink);
        controls.stat(Id::Named("par"), par, text!("memory.par"), game.size().par().to_string(), ctx.theme.soft_ink());
    } else {
        let standing = duel::standing(game);
        for (player, side) in sides.into_iter().enumerate() {
            let panel = if ctx.screen.wide { side.at_most(side.w, 110.0) } else { stage.info.part(player, 2, 1, GAP) };
            controls.panels.push((panel, 1.0));
            let (name, pairs) = (words::player(game.company(), player), standing.pairs[player]);
            let stat = controls.stat(Id::Item(PLAYER, player), panel, name, pairs.to_string(), ink);
            if player == standing.to_play {
                stat.label = say!(
                    "memory.player-to-play",
                    standing = stat.label,
                    whose_turn = words::to_play(game.company(), player)
                );
            }
        }
    }
    let (cell, side) = (cells(game, ctx), game.size().side());
    for card in 0..game.card_count() {
        controls
            .area(Id::Cell(card % side, card / side), cell(card), &label(game, card, ctx))
            .eager()
            .preferred(card == 0);
    }
}

#[derive(Clone, Copy)]
struct Shown {
    /// The face last seen here, which is still drawn while the card turns back.
    face: Face,
    up: Latch,
    found: Option<Tween>,
}

pub struct Spread {
    shown: Vec<Shown>,
    deal: Tween,
}

impl Spread {
    pub fn new(game: &Game) -> Self {
        let shown = |card| match game.card(card) {
            Card::Plain | Card::Hidden => Shown { face: 0, up: Latch::resting(false), found: None },
            Card::Up(face) => Shown { face, up: Latch::resting(true), found: None },
            Card::Found(face) => Shown { face, up: Latch::resting(true), found: Some(Tween::default()) },
        };
        Self { shown: (0..game.card_count()).map(shown).collect(), deal: Tween::default() }
    }

    pub fn deal(&mut self, ctx: &mut Context) {
        self.deal = ctx.animate(DEAL);
    }

    /// Starts turning every card that the rules have the other way up.
    pub fn follow(&mut self, game: &Game, ctx: &mut Context) {
        for (card, shown) in self.shown.iter_mut().enumerate() {
            let face = if let Card::Up(face) | Card::Found(face) = game.card(card) { Some(face) } else { None };
            shown.face = face.unwrap_or(shown.face);
            if shown.up.is_on() != face.is_some() {
                shown.up.set(face.is_some(), ctx.animate(TURN));
            }
        }
    }

    pub fn matched(&mut self, pair: [usize; 2], game: &Game, ctx: &mut Context) {
        let (cell, colour) = (cells(game, ctx), faces::colour(self.shown[pair[0]].face));
        for card in pair {
            self.shown[card].found = Some(ctx.animate_after(TURN, SETTLE));
            ctx.burst(TURN, cell(card).center(), cell(card).w * 1.1, 12, colour);
        }
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, opacity: f32, ctx: &Context, controls: &Controls) {
        if opacity <= 0.0 {
            return;
        }
        let spread = painter.push(Mat3::IDENTITY, opacity);
        let to_play = (game.company() != Company::Alone).then(|| duel::standing(game).to_play);
        if let Some(panel) = to_play.and_then(|player| controls.rect(Id::Item(PLAYER, player))) {
            painter.outline(panel.inset(1.5, 1.5), PANEL_RADIUS - 1.5, 3.0, posters::accent(GAME, &ctx.theme));
        }
        let (cell, side, calm) = (cells(game, ctx), game.size().side(), ctx.is_calm());
        for (index, shown) in self.shown.iter().enumerate() {
            let (rect, id) = (cell(index), Id::Cell(index % side, index / side));
            let wave = 0.5 * (index % side + index / side) as f32 / (2 * side) as f32;
            let (dealt, found) =
                (between(self.deal.at(ctx.now), wave, wave + 0.5), shown.found.map_or(0.0, |found| found.at(ctx.now)));
            let scale = if calm { 1.0 } else { lerp(0.6, 1.0, overshoot(dealt)) + 0.12 * bump(found) };
            let outer = painter.push(zoomed(rect.center(), scale), dealt);
            let width = (rect.w - (rect.w * 0.09).max(4.0)).round();
            if game.card(index) == Card::Plain {
                painter.rounded(rect.at_most(width, width), width * 0.17, ctx.theme.raised(0.04));
                emblem::draw(painter, rect.center(), width * 0.3, &ctx.theme);
            } else {
                let (set, lit) = (ctx.progress().settings.faces, ctx.attention.is_on(id));
                let card = card::Card {
                    set,
                    face: shown.face,
                    turned: shown.up.at(ctx.now),
                    found: between(found, 0.3, 1.0),
                    lit,
                };
                card.draw(painter, rect.center(), width, &ctx.theme, calm);
            }
            painter.pop(outer);
        }
        painter.pop(spread);
    }
}
