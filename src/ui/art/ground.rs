//! What lies behind a chapter's boards: a scatter of its own emblem.

use crate::logic::rng::Rng;
use crate::ui::figure::{Figure, Part::*};
use crate::ui::painter::{Painter, placed};
use crate::ui::theme::{Theme, mix};
use crate::ui::{Mat3, Rect, icons, vec2};

const EMBLEMS: [Figure; 8] = [
    &[Pen(7), Arc(0, 0, 34, 20, 290), Disc(0, 0, 8)],
    &[Pen(9), Ring(-24, 0, 18), Line(&[-6, 0, 44, 0, 44, 18]), Line(&[26, 0, 26, 14])],
    &[Fill(40, &[-40, 40, -40, 40, -40, -40, 40, -40, 40, -40, 40, 40])],
    &[Pen(8), Curve(&[-48, 0, -24, -28, 24, 28, 48, 0]), Curve(&[-48, 26, -24, -2, 24, 54, 48, 26])],
    icons::HEXAGON,
    &[Pen(6), Around(6, &[Line(&[0, 0, 0, -46]), Line(&[-12, -38, 0, -26, 12, -38])])],
    icons::LINK,
    &[Star(4, 50, 14)],
];
/// About how many are on a screen.
const COUNT: f32 = 36.0;

pub fn emblem(chapter: usize) -> Figure {
    EMBLEMS[chapter % EMBLEMS.len()]
}

pub fn draw(painter: &mut Painter, chapter: usize, screen: Rect, theme: &Theme) {
    let key = ("ground", [chapter as u32, screen.w as u32, screen.h as u32, 0]);
    painter.stamp(key, screen.point(), &|painter| {
        let mut rng = Rng::new(chapter as u32);
        let counts = (screen.size() / (screen.w * screen.h / COUNT).sqrt()).round().max(vec2(1.0, 1.0));
        let pitch = screen.size() / counts;
        for index in 0..(counts.x * counts.y) as usize {
            let slot = vec2((index % counts.x as usize) as f32, (index / counts.x as usize) as f32);
            let at = (slot + 0.3 + 0.4 * vec2(rng.unit(), rng.unit())) * pitch;
            let near = rng.unit();
            let outer = painter.push(placed(at, pitch.min_element()) * Mat3::from_angle(rng.unit() - 0.5), 1.0);
            let colour = mix(theme.background, theme.path, 0.1 + 0.1 * near);
            painter.icon(emblem(chapter), vec2(0.0, 0.0), 0.2 + 0.24 * near, colour);
            painter.pop(outer);
        }
    });
}
