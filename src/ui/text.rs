//! Type, rasterised at the very size it is shown.
//!
//! macroquad's own cache grows for ever and turns text into black boxes as it does. This atlas
//! has one size, and starts afresh when it is full.

use super::painter::Painter;
use super::{Color, Rect, Vec2, vec2};
use fontdue::{Font, FontSettings};
use std::collections::HashMap;
use std::sync::LazyLock;

pub const ATLAS_WIDTH: usize = 2048;
pub const ATLAS_HEIGHT: usize = 1024;
const ATLAS: Vec2 = vec2(ATLAS_WIDTH as f32, ATLAS_HEIGHT as f32);
/// A white patch in the atlas's corner lets shapes and text share one draw call.
const SOLID_SIDE: usize = 4;
pub(super) const SOLID_TEXEL: Vec2 = vec2(2.0 / ATLAS.x, 2.0 / ATLAS.y);
/// Larger type is this size, scaled.
const LARGEST_RASTER: f32 = 240.0;
const CAP_HEIGHT: f32 = 0.705;
const LINE_HEIGHT: f32 = 1.32;

pub static FONT_FILE: &[u8] = include_bytes!("font/nunito-bold-subset.ttf");

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let settings = FontSettings { scale: 120.0, load_substitutions: false, ..FontSettings::default() };
    Font::from_bytes(FONT_FILE, settings).expect("the embedded font is whole")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub colour: Color,
    pub align: Align,
}

impl Style {
    pub fn centred(size: f32, colour: Color) -> Self {
        Self { size, colour, align: Align::Centre }
    }

    pub fn left(size: f32, colour: Color) -> Self {
        Self { size, colour, align: Align::Left }
    }

    pub fn right(size: f32, colour: Color) -> Self {
        Self { size, colour, align: Align::Right }
    }
}

/// Pixels that the GPU's copy of the atlas still lacks.
pub struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub coverage: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Glyph {
    in_atlas: Rect,
    /// From the pen on the baseline to the top left corner.
    offset: Vec2,
}

pub struct Glyphs {
    known: HashMap<(char, u32), Glyph>,
    pen: (usize, usize),
    shelf_height: usize,
    patches: Vec<Patch>,
    /// The atlas started afresh, so what was drawn before in this frame must be drawn again.
    pub overflowed: bool,
}

impl Default for Glyphs {
    fn default() -> Self {
        let solid = Patch { x: 0, y: 0, width: SOLID_SIDE, coverage: vec![255; SOLID_SIDE * SOLID_SIDE] };
        let pen = (SOLID_SIDE, 0);
        Self { known: HashMap::new(), pen, shelf_height: SOLID_SIDE, patches: vec![solid], overflowed: false }
    }
}

impl Glyphs {
    /// What is new since the last call, as one patch a shelf: drivers choke on an upload a glyph.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        let join = |shelf: &[Patch]| {
            let (x, y, width) = (shelf[0].x, shelf[0].y, shelf.iter().map(|patch| patch.width).sum());
            let height = shelf.iter().map(|patch| patch.coverage.len() / patch.width).max().unwrap_or(0);
            let mut coverage = vec![0; width * height];
            for patch in shelf {
                for (row, line) in patch.coverage.chunks(patch.width).enumerate() {
                    coverage[row * width + patch.x - x..][..line.len()].copy_from_slice(line);
                }
            }
            Patch { x, y, width, coverage }
        };
        std::mem::take(&mut self.patches).chunk_by(|patch, next| patch.y == next.y).map(join).collect()
    }

    fn get(&mut self, character: char, pixels: u32) -> Glyph {
        if let Some(&glyph) = self.known.get(&(character, pixels)) {
            return glyph;
        }
        let (metrics, bitmap) = FONT.rasterize(character, pixels as f32);
        // A clear border keeps the filter from picking up a neighbour.
        let (width, height) = (metrics.width + 2, metrics.height + 2);
        if self.pen.0 + width > ATLAS_WIDTH {
            self.pen = (0, self.pen.1 + std::mem::take(&mut self.shelf_height));
        }
        if self.pen.1 + height > ATLAS_HEIGHT {
            *self = Self { overflowed: true, ..Self::default() };
        }
        let mut coverage = vec![0; width * height];
        for (row, line) in bitmap.chunks(metrics.width.max(1)).enumerate() {
            coverage[(row + 1) * width + 1..][..line.len()].copy_from_slice(line);
        }
        let (x, y) = self.pen;
        self.patches.push(Patch { x, y, width, coverage });
        self.pen.0 += width;
        self.shelf_height = self.shelf_height.max(height);
        let glyph = Glyph {
            in_atlas: Rect::new(x as f32, y as f32, width as f32, height as f32),
            offset: vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin as f32) - metrics.height as f32 - 1.0),
        };
        self.known.insert((character, pixels), glyph);
        glyph
    }
}

pub fn can_draw(text: &str) -> bool {
    text.chars().all(|character| FONT.has_glyph(character))
}

/// Each character, with how far it moves the pen in ems.
fn advances(text: &str) -> impl Iterator<Item = (char, f32)> {
    let following = text.chars().skip(1).chain([' ']);
    text.chars().zip(following).map(|(character, next)| {
        let character = if FONT.has_glyph(character) { character } else { '?' };
        // The subset has no kerning table; these are the gaps that would show.
        let kerning = if matches!(character, 'T' | 'Y') && "aeoruwy".contains(next) { -0.07 } else { 0.0 };
        (character, FONT.metrics(character, 1.0).advance_width + kerning)
    })
}

pub fn width(text: &str, size: f32) -> f32 {
    advances(text).map(|(_, advance)| advance).sum::<f32>() * size
}

/// Breaks at spaces and line breaks.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while width(rest, size) > room {
            let mut spaces = rest.match_indices(' ').map(|(at, _)| at);
            let Some(first) = spaces.next() else { break };
            let cut = spaces.take_while(|&at| width(&rest[..at], size) <= room).last().unwrap_or(first);
            lines.push(&rest[..cut]);
            rest = &rest[cut + 1..];
        }
        lines.push(rest);
    }
    lines
}

pub fn height(text: &str, size: f32, room: f32) -> f32 {
    wrap(text, size, room).len() as f32 * size * LINE_HEIGHT
}

impl Painter {
    /// One line, with the middle of its capitals at `at.y`. Animate it by scaling the space.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let wanted = style.size * self.rest_scale;
        let pixels = wanted.round().clamp(1.0, LARGEST_RASTER);
        let per_pixel = (wanted / LARGEST_RASTER).max(1.0) / self.rest_scale;
        let indent = width(text, style.size) * style.align as usize as f32 / 2.0;
        let paint = self.paint(style.colour);
        let mut pen = at + vec2(-indent, style.size * CAP_HEIGHT / 2.0);
        for (character, advance) in advances(text) {
            let glyph = self.glyphs.get(character, pixels as u32);
            let origin = self.snap(pen) + glyph.offset * per_pixel;
            let first = self.reserve(4, 6);
            for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                let within = corner * glyph.in_atlas.size();
                let uv = (glyph.in_atlas.point() + within) / ATLAS;
                self.textured_vertex(origin + within * per_pixel, uv, paint);
            }
            self.quad(first, first + 1, first + 2, first + 3);
            pen.x += advance * style.size;
        }
    }

    /// Wraps text into a box, centred from top to bottom, and made smaller if it would not fit.
    pub fn paragraph(&mut self, text: &str, rect: Rect, mut style: Style) {
        const SMALLEST: f32 = 9.0;
        let mut lines = wrap(text, style.size, rect.w);
        let too_large = |lines: &[&str], size: f32| {
            (lines.len() > 1 && lines.len() as f32 * size * LINE_HEIGHT > rect.h + 1.0)
                || lines.iter().any(|line| width(line, size) > rect.w)
        };
        while style.size > SMALLEST && too_large(&lines, style.size) {
            style.size = (style.size * 0.94).floor();
            lines = wrap(text, style.size, rect.w);
        }
        let x = rect.x + rect.w * style.align as usize as f32 / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 - (lines.len() - 1) as f32 / 2.0) * style.size * LINE_HEIGHT;
            self.text(line, vec2(x, rect.center().y + down), style);
        }
    }
}
