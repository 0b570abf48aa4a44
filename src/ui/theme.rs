//! Every colour. `tests/play/look.rs` holds them to the contrast that WCAG asks for.

use super::Color;
use macroquad::math::vec3;

/// The Okabe–Ito palette, with its darker members lifted to stand out on a black ground.
pub const ORANGE: Color = Color::from_hex(0xf5a623);
pub const SKY: Color = Color::from_hex(0x56b4e9);
pub const RED: Color = Color::from_hex(0xee5f3a);
pub const GREEN: Color = Color::from_hex(0x12b585);
pub const YELLOW: Color = Color::from_hex(0xf4ea62);
pub const PINK: Color = Color::from_hex(0xdf8cc0);
pub const BLUE: Color = Color::from_hex(0x1f74c4);
pub const VIOLET: Color = Color::from_hex(0xc4a8ff);

pub const WHITE: Color = Color::from_hex(0xffffff);
pub const BLACK: Color = Color::from_hex(0x000000);
/// For marks and words on any of the bright colours.
pub const DARK_INK: Color = Color::from_hex(0x14161f);
const LIGHT_INK: Color = Color::from_hex(0xf3f5fa);

/// In the order that Crush It brings them in. `wording::crush::COLOURS` names them.
pub const BLOCKS: [Color; 6] = [ORANGE, BLUE_BLOCK, PINK, GREEN, YELLOW, RED];
const BLUE_BLOCK: Color = Color::from_hex(0x4aa8f0);

pub const CARD_BACK: Color = BLUE;
/// The two sides of a Memory game.
pub const PLAYERS: [Color; 2] = [SKY, ORANGE];
pub const CARD_FRONT: Color = Color::from_hex(0xfaf6ec);

/// The second to fourth balls, and their goals. Pale, to stand out on the grey corridors.
pub const BALLS: [Color; 3] = [Color::from_hex(0x8fd6ff), YELLOW, Color::from_hex(0xffb49c)];
pub const GEM: Color = Color::from_hex(0xffb0e4);
pub const TELEPORT: Color = VIOLET;
/// Switches, plates and gates share a colour because they work together.
pub const MACHINE: Color = Color::from_hex(0xffc24d);
pub const WARNING: Color = Color::from_hex(0xff8a6b);

/// Brittle path, and its shards.
pub const ICE: Color = Color::from_hex(0xd3ecf7);

/// The ground and the corridors of each chapter after the first.
const CHAPTERS: [[u32; 2]; 7] = [
    [0x270e07, 0x994c34],
    [0x04190e, 0x376c47],
    [0x031721, 0x216a7b],
    [0x1e1400, 0x805b0b],
    [0x07142d, 0x3a62a0],
    [0x2a071f, 0x98447a],
    [0x150d3a, 0x6554ae],
];

/// The four colours that a page may set. The rest of the interface is mixed from them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub background: Color,
    pub ball: Color,
    pub goal: Color,
    pub path: Color,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            background: Color::from_hex(0x08090d),
            ball: WHITE,
            goal: Color::from_hex(0x4ae6a0),
            path: Color::from_hex(0x5b6171),
        }
    }
}

impl Theme {
    /// A chapter's own ground and corridors. Any that the page has set stay as they are.
    pub fn in_chapter(&self, chapter: usize) -> Self {
        let Some(later) = (chapter % (CHAPTERS.len() + 1)).checked_sub(1) else { return *self };
        let ([background, path], usual) = (CHAPTERS[later].map(Color::from_hex), Self::default());
        Self {
            background: if self.background == usual.background { background } else { self.background },
            path: if self.path == usual.path { path } else { self.path },
            ..*self
        }
    }

    /// The colour that stands for one side of the plate. The back's hue is opposite to the corridors'.
    pub fn side(&self, is_back: bool) -> Color {
        if !is_back {
            return tint(self.path, 0.5);
        }
        let path = self.path.to_vec().truncate();
        let hue = (path - path.element_sum() / 3.0).try_normalize().unwrap_or(vec3(-0.7, 0.0, 0.7));
        Color::from_vec((0.7 - hue * 0.36).extend(1.0))
    }

    pub fn plate(&self, is_back: bool) -> Color {
        if is_back { mix(self.background, self.side(true), 0.17) } else { mix(self.background, self.path, 0.24) }
    }

    pub fn rim(&self, is_back: bool) -> Color {
        if is_back { mix(self.background, self.side(true), 0.52) } else { mix(self.background, self.path, 0.66) }
    }

    /// The lit edge of a corridor, which sets it off from the plate.
    pub fn kerb(&self) -> Color {
        mix(self.path, self.ink(), 0.3)
    }

    pub fn ink(&self) -> Color {
        ink_on(self.background)
    }

    pub fn soft_ink(&self) -> Color {
        self.raised(0.78)
    }

    pub fn panel(&self) -> Color {
        self.raised(0.085)
    }

    pub fn button(&self) -> Color {
        self.raised(0.165)
    }

    /// The ground, lifted towards a cool white; on a light ground, lowered instead.
    pub fn raised(&self, amount: f32) -> Color {
        let towards = if self.ink() == LIGHT_INK { Color::from_hex(0xd4deff) } else { BLACK };
        mix(self.background, towards, amount)
    }

    /// A bright colour, made fit to be read on this ground.
    pub fn legible(&self, colour: Color) -> Color {
        if self.ink() == LIGHT_INK { colour } else { shade(colour, 0.55) }
    }
}

pub fn ink_on(ground: Color) -> Color {
    if 0.3 * ground.r + 0.59 * ground.g + 0.11 * ground.b > 0.47 { DARK_INK } else { LIGHT_INK }
}

pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount))
}

pub fn tint(colour: Color, amount: f32) -> Color {
    mix(colour, WHITE, amount)
}

pub fn shade(colour: Color, amount: f32) -> Color {
    mix(colour, BLACK, amount)
}

pub fn fade(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity, ..colour }
}
