//! A game as a card to press, on the menu and among the dailies.

use super::Context;
use crate::catalogue::say;
use crate::logic::outcome::GameKind;
use crate::ui::art::posters;
use crate::ui::controls::{Controls, Id};
use crate::ui::layout::{BODY_TYPE, Cut, GAP, MARGIN, PANEL_RADIUS, SMALL_TYPE};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::{Rect, wording};

pub fn id(game: GameKind) -> Id {
    Id::Named(game.key())
}

pub fn game_of(id: Id) -> Option<GameKind> {
    GameKind::ALL.into_iter().find(|&game| self::id(game) == id)
}

/// The room of the card at this place among the three.
pub fn place(index: usize, room: Rect, ctx: &Context) -> Rect {
    if ctx.screen.wide { room.part(index, 3, 1, MARGIN) } else { room.part(index, 1, 3, MARGIN) }
}

pub fn lay_out(game: GameKind, rect: Rect, [first, second]: [&str; 2], controls: &mut Controls) {
    let label = say!("menu.card", game = wording::game(game), first = first, second = second);
    controls.area(id(game), rect, &label).preferred(game == GameKind::ALL[0]);
}

/// A game's picture and name, over a quiet line and one in the game's colour.
pub fn draw(painter: &mut Painter, rect: Rect, game: GameKind, lines: [&str; 2], ctx: &Context) {
    const WORDS_HEIGHT: f32 = 86.0;
    let (theme, accent) = (&ctx.theme, posters::accent(game, &ctx.theme));
    let (face, _) = painter.key(id(game), rect, PANEL_RADIUS, theme.panel(), &ctx.attention);
    let mut room = face.inset(18.0, 14.0);
    let (picture, style): (Rect, fn(f32, _) -> Style) = if ctx.screen.wide {
        let picture = room.take_top(room.h - WORDS_HEIGHT - GAP, GAP);
        (picture.inset(picture.w * 0.1, picture.h * 0.07), Style::centred)
    } else {
        (room.take_left(room.h.min(room.w * 0.37), 18.0), Style::left)
    };
    posters::draw(painter, game, picture, theme);
    let mut words = room.at_most(room.w, WORDS_HEIGHT);
    painter.paragraph(wording::game(game), words.take_top(34.0, 0.0), style(27.0, theme.ink()));
    painter.paragraph(lines[0], words.take_top(22.0, 6.0), style(SMALL_TYPE + 1.0, theme.soft_ink()));
    painter.paragraph(lines[1], words, style(BODY_TYPE, theme.legible(accent)));
}
