//! A Memory card.

use super::faces;
use crate::logic::memory::Face;
use crate::logic::progress::FaceSet;
use crate::ui::layout::{Cut, square};
use crate::ui::painter::{Painter, placed, swung};
use crate::ui::theme::{CARD_BACK, CARD_FRONT, Theme, fade, shade, tint};
use crate::ui::tween::bump;
use crate::ui::{Color, Rect, Vec2, figure::Part, icons, vec2};
use std::f32::consts::PI;

const CORNER: f32 = 0.17;

#[derive(Clone, Copy)]
pub struct Card {
    pub set: FaceSet,
    pub face: Face,
    /// 0 face down, 1 face up.
    pub turned: f32,
    /// 0 until the pair is found, then 1.
    pub found: f32,
    pub lit: bool,
}

impl Card {
    pub fn down() -> Self {
        Self { set: FaceSet::Things, face: 0, turned: 0.0, found: 0.0, lit: false }
    }

    pub fn up(set: FaceSet, face: Face) -> Self {
        Self { set, face, turned: 1.0, ..Self::down() }
    }

    /// With `calm`, the card fades from one side to the other instead of swinging.
    pub fn draw(&self, painter: &mut Painter, centre: Vec2, side: f32, theme: &Theme, calm: bool) {
        let (space, front) = if calm || self.turned <= 0.0 || self.turned >= 1.0 {
            (placed(centre, 1.0), self.turned)
        } else {
            let (front, lifted) = (self.turned.round(), placed(centre, 1.0 + 0.08 * bump(self.turned)));
            (lifted * swung((self.turned - front) * PI, side * 2.2), front)
        };
        // Back, front and found front, each fading in over the last.
        let layers = [f32::from(front < 1.0), front * f32::from(self.found < 1.0), front * self.found];
        for (layer, opacity) in layers.into_iter().enumerate().filter(|&(_, opacity)| opacity > 0.0) {
            let variant = if layer == 0 { self.lit.into() } else { self.face.into() };
            let outer = painter.push(space, opacity);
            painter.stamp(("card", [layer as u32, self.set as u32, variant, side.to_bits()]), Vec2::ZERO, &|painter| {
                if layer == 0 { self.back(painter, side) } else { self.front(painter, side, layer == 2, theme) }
            });
            painter.pop(outer);
        }
    }

    fn back(&self, painter: &mut Painter, side: f32) {
        let colour = tint(CARD_BACK, 0.16 * f32::from(self.lit));
        let face = slab(painter, side, colour);
        let pattern = fade(tint(colour, 0.5), 0.5);
        painter.outline(face.inset(side * 0.1, side * 0.1), side * CORNER * 0.55, side * 0.02, pattern);
        painter.icon(&[Part::Star(4, 50, 17)], face.center(), side * 0.36, tint(colour, 0.42));
    }

    fn front(&self, painter: &mut Painter, side: f32, found: bool, theme: &Theme) {
        let bright = faces::colour(self.face);
        let (ground, ink) =
            if found { (theme.raised(0.13), theme.legible(bright)) } else { (CARD_FRONT, faces::on_paper(bright)) };
        let face = slab(painter, side, ground);
        faces::draw(painter, self.set, self.face, square(face.center(), side * 0.64), ink, ground);
        if found {
            painter.icon(icons::CHECK, face.point() + vec2(side * 0.86, side * 0.14), side * 0.16, theme.soft_ink());
        }
    }
}

/// A card's body and its edge. Gives the face.
fn slab(painter: &mut Painter, side: f32, colour: Color) -> Rect {
    let lip = side * 0.05;
    let face = Rect { h: side - lip, ..square(Vec2::ZERO, side) };
    painter.rounded(Rect { y: face.y + lip, ..face }, side * CORNER, shade(colour, 0.33));
    painter.rounded(face, side * CORNER, colour);
    face
}
