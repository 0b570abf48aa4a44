//! A Memory card.

use super::faces;
use crate::logic::memory::Face;
use crate::logic::progress::FaceSet;
use crate::ui::layout::{Cut, square};
use crate::ui::painter::{Painter, placed, swung};
use crate::ui::theme::{CARD_BACK, CARD_FRONT, Theme, fade, mix, shade, tint};
use crate::ui::tween::bump;
use crate::ui::{Color, Mat3, Rect, Vec2, figure::Part, icons, vec2};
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
        if [self.turned, self.found].iter().all(|&share| share == 0.0 || share == 1.0) {
            let look = if self.turned == 0.0 { u32::from(self.lit) } else { 2 + self.found as u32 };
            let face = if self.turned == 0.0 { 0 } else { self.face.into() };
            let key = ("card", [look, self.set as u32, face, side.to_bits()]);
            return painter
                .stamp(key, centre, &|painter| self.sides(painter, Mat3::IDENTITY, self.turned, side, theme));
        }
        if calm {
            return self.sides(painter, placed(centre, 1.0), self.turned, side, theme);
        }
        let front = self.turned.round();
        let space = placed(centre, 1.0 + 0.08 * bump(self.turned)) * swung((self.turned - front) * PI, side * 2.2);
        self.sides(painter, space, front, side, theme);
    }

    /// `front` is how much of the front shows over the back.
    fn sides(&self, painter: &mut Painter, space: Mat3, front: f32, side: f32, theme: &Theme) {
        if front < 1.0 {
            let outer = painter.push(space, 1.0);
            self.back(painter, side);
            painter.pop(outer);
        }
        if front > 0.0 {
            let outer = painter.push(space, front);
            self.front(painter, side, theme);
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

    fn front(&self, painter: &mut Painter, side: f32, theme: &Theme) {
        let ground = mix(CARD_FRONT, theme.raised(0.13), self.found);
        let face = slab(painter, side, ground);
        let bright = faces::colour(self.face);
        let ink = mix(faces::on_paper(bright), theme.legible(bright), self.found);
        faces::draw(painter, self.set, self.face, square(face.center(), side * 0.64), ink, ground);
        if self.found > 0.0 {
            let corner = face.point() + vec2(side * 0.86, side * 0.14);
            painter.icon(icons::CHECK, corner, side * 0.16, fade(theme.soft_ink(), self.found));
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
