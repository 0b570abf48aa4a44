//! Collects a frame as triangles in physical pixels. `platform` hands them to the GPU.

use super::glyphs::{ATLAS, Glyphs, SOLID_TEXEL};
use super::theme::Theme;
use super::{Color, Mat3, Vec2};
use macroquad::math::{Vec3, Vec4, vec3};
use macroquad::models::{Mesh, Vertex};

/// The size of the GPU's buffers. A frame is split into batches that fit.
pub const MOST_VERTICES: usize = 30_000;
pub const MOST_INDICES: usize = 120_000;

const SOLID: [u16; 2] = [(SOLID_TEXEL.x * ATLAS.x) as u16, (SOLID_TEXEL.y * ATLAS.y) as u16];

pub(super) type Paint = [u8; 4];

/// A vertex as the GPU takes it. Copying these is most of a frame's time, and macroquad's are three times the size.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Point {
    x: f32,
    y: f32,
    /// In the glyph atlas.
    texel: [u16; 2],
    paint: Paint,
}

/// The triangles of one draw call.
#[derive(Default)]
pub struct Batch {
    pub vertices: Vec<Point>,
    pub indices: Vec<u16>,
}

/// What [`Painter::push`] replaced.
#[derive(Clone, Copy)]
#[must_use]
pub struct Space {
    matrix: Mat3,
    opacity: f32,
}

impl Space {
    fn at_rest(pixels_per_unit: f32) -> Self {
        Self { matrix: placed(Vec2::ZERO, pixels_per_unit), opacity: 1.0 }
    }

    #[inline(always)]
    fn project(&self, x: f32, y: f32) -> (f32, f32) {
        let Mat3 { x_axis, y_axis, z_axis } = &self.matrix;
        let nearness = 1.0 / (x_axis.z * x + y_axis.z * y + z_axis.z);
        ((x_axis.x * x + y_axis.x * y + z_axis.x) * nearness, (x_axis.y * x + y_axis.y * y + z_axis.y) * nearness)
    }
}

/// Says all that a stamp's look depends on, besides the theme and the screen's scale.
pub type StampKey = (&'static str, [u32; 4]);

/// A drawing kept as triangles about its own origin, for as long as every frame uses it.
struct Stamp {
    key: StampKey,
    theme: Theme,
    batches: Vec<Batch>,
    used: bool,
}

pub struct Painter {
    stamps: Vec<Stamp>,
    theme: Theme,
    batches: Vec<Batch>,
    current: usize,
    /// What [`Painter::meshes`] gave last.
    meshes: Vec<Mesh>,
    space: Space,
    /// Physical pixels to a layout unit.
    pub(super) rest_scale: f32,
    pub glyphs: Glyphs,
}

impl Default for Painter {
    fn default() -> Self {
        let space = Space::at_rest(1.0);
        let (stamps, theme, meshes, glyphs) = Default::default();
        Self { stamps, theme, batches: vec![Batch::default()], current: 0, meshes, space, rest_scale: 1.0, glyphs }
    }
}

impl Painter {
    pub fn begin(&mut self, pixels_per_unit: f32, theme: Theme) {
        let stale = self.glyphs.begin_frame() || pixels_per_unit != self.rest_scale;
        self.stamps.retain_mut(|stamp| std::mem::take(&mut stamp.used) && !stale);
        self.theme = theme;
        for batch in &mut self.batches {
            batch.vertices.clear();
            batch.indices.clear();
        }
        self.current = 0;
        self.rest_scale = pixels_per_unit;
        self.space = Space::at_rest(pixels_per_unit);
    }

    /// For the stamps that follow. Gives the theme that it replaced.
    pub fn set_theme(&mut self, theme: Theme) -> Theme {
        std::mem::replace(&mut self.theme, theme)
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn batches(&self) -> &[Batch] {
        &self.batches[..=self.current]
    }

    /// A copy of the frame, as macroquad's meshes.
    pub fn meshes(&mut self) -> &mut [Mesh] {
        let vertex = |&Point { x, y, texel: [across, down], paint }: &Point| Vertex {
            position: vec3(x, y, 0.0),
            uv: Vec2::new(across.into(), down.into()) / ATLAS,
            color: paint,
            normal: Vec4::ZERO,
        };
        let mesh = |batch: &Batch| Mesh {
            vertices: batch.vertices.iter().map(vertex).collect(),
            indices: batch.indices.clone(),
            texture: None,
        };
        self.meshes = self.batches().iter().map(mesh).collect();
        &mut self.meshes
    }

    /// Draws through `matrix`, which may hold a perspective, until [`Painter::pop`].
    pub fn push(&mut self, matrix: Mat3, opacity: f32) -> Space {
        let inner = Space { matrix: self.space.matrix * matrix, opacity: self.space.opacity * opacity };
        std::mem::replace(&mut self.space, inner)
    }

    pub fn pop(&mut self, outer: Space) {
        self.space = outer;
    }

    /// Physical pixels to a unit of the present space.
    pub(super) fn scale(&self) -> f32 {
        let Mat3 { x_axis, y_axis, z_axis } = self.space.matrix;
        let per_unit = |axis: Vec3| (axis - z_axis * axis.z / z_axis.z).truncate().length();
        (per_unit(x_axis).max(per_unit(y_axis)) / z_axis.z).max(0.001)
    }

    /// Where a point of the present space is, in physical pixels.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn on_screen(&self, point: Vec2) -> Vec2 {
        self.space.project(point.x, point.y).into()
    }

    /// The present space is neither scaled nor turned.
    fn is_at_rest(&self) -> bool {
        let Mat3 { x_axis, y_axis, .. } = self.space.matrix;
        x_axis == vec3(self.rest_scale, 0.0, 0.0) && y_axis == vec3(0.0, self.rest_scale, 0.0)
    }

    /// Moves a point onto the pixel grid, if the present space is at rest.
    pub(super) fn snap(&self, point: Vec2) -> Vec2 {
        let shift = self.space.matrix.z_axis.truncate();
        if self.is_at_rest() { ((point * self.rest_scale + shift).round() - shift) / self.rest_scale } else { point }
    }

    /// Draws about `origin`, from triangles that are worked out once and then copied. That is what
    /// keeps 64 cards or 16 small boards inside a frame's budget. Smooth edges are a pixel wide at
    /// rest, so a stamp is for things that grow or shrink only in passing.
    pub fn stamp(&mut self, key: StampKey, origin: Vec2, draw: &dyn Fn(&mut Self)) {
        let batches = match self
            .stamps
            .iter()
            .position(|stamp| stamp.key.1 == key.1 && stamp.key.0 == key.0 && stamp.theme == self.theme)
        {
            Some(index) => self.stamps.swap_remove(index).batches,
            None => self.record(draw),
        };
        let outer = self.push(placed(self.snap(origin), 1.0 / self.rest_scale), 1.0);
        batches.iter().for_each(|batch| self.copy(batch));
        self.pop(outer);
        self.stamps.push(Stamp { key, theme: self.theme, batches, used: true });
    }

    fn record(&mut self, draw: &dyn Fn(&mut Self)) -> Vec<Batch> {
        let frame = (std::mem::replace(&mut self.batches, vec![Batch::default()]), std::mem::take(&mut self.current));
        let outer = std::mem::replace(&mut self.space, Space::at_rest(self.rest_scale));
        draw(self);
        self.current = frame.1;
        self.space = outer;
        std::mem::replace(&mut self.batches, frame.0)
    }

    fn copy(&mut self, from: &Batch) {
        let first = self.reserve(from.vertices.len(), from.indices.len());
        let Batch { vertices, indices } = &mut self.batches[self.current];
        let (first_index, opacity) = (indices.len(), (self.space.opacity * 256.0) as u32);
        vertices.extend_from_slice(&from.vertices);
        indices.extend_from_slice(&from.indices);
        let Mat3 { x_axis, y_axis, z_axis } = self.space.matrix;
        // Most stamps are only moved.
        if x_axis.abs_diff_eq(Vec3::X, 1e-6) && y_axis.abs_diff_eq(Vec3::Y, 1e-6) && z_axis.z == 1.0 && opacity == 256 {
            for Point { x, y, .. } in &mut vertices[first..] {
                (*x, *y) = (*x + z_axis.x, *y + z_axis.y);
            }
        } else {
            for Point { x, y, paint, .. } in &mut vertices[first..] {
                (*x, *y) = self.space.project(*x, *y);
                paint[3] = ((u32::from(paint[3]) * opacity) >> 8) as u8;
            }
        }
        for index in &mut indices[first_index..] {
            *index += first as u16;
        }
    }

    /// Makes room for a shape, and gives the index that its first vertex will have.
    pub(super) fn reserve(&mut self, vertices: usize, indices: usize) -> usize {
        let batch = &self.batches[self.current];
        if batch.vertices.len() + vertices >= MOST_VERTICES || batch.indices.len() + indices >= MOST_INDICES {
            self.current += 1;
            if self.current == self.batches.len() {
                self.batches.push(Batch::default());
            }
        }
        self.batches[self.current].vertices.len()
    }

    /// A colour as vertices hold it, at the present opacity. Shapes work it out once, not per vertex.
    pub(super) fn paint(&self, colour: Color) -> Paint {
        let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
        [byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a * self.space.opacity)]
    }

    #[inline(always)]
    pub(super) fn vertex(&mut self, point: Vec2, paint: Paint) {
        self.textured_vertex(point, SOLID, paint);
    }

    pub(super) fn textured_vertex(&mut self, point: Vec2, texel: [u16; 2], paint: Paint) {
        let (x, y) = self.space.project(point.x, point.y);
        self.batches[self.current].vertices.push(Point { x, y, texel, paint });
    }

    /// Pushed one by one, since wasm's `memory.copy` is slow to start.
    pub(super) fn triangle(&mut self, a: usize, b: usize, c: usize) {
        let indices = &mut self.batches[self.current].indices;
        indices.push(a as u16);
        indices.push(b as u16);
        indices.push(c as u16);
    }

    pub(super) fn quad(&mut self, a: usize, b: usize, c: usize, d: usize) {
        self.triangle(a, b, c);
        self.triangle(a, c, d);
    }
}

/// A space with its origin at `centre`, scaled.
pub fn placed(centre: Vec2, scale: f32) -> Mat3 {
    Mat3::from_cols(vec3(scale, 0.0, 0.0), vec3(0.0, scale, 0.0), centre.extend(1.0))
}

/// Grows or shrinks the present space about a point.
pub fn zoomed(about: Vec2, scale: f32) -> Mat3 {
    placed(about * (1.0 - scale), scale)
}

/// Swings the plane about its upright axis, as seen from `distance` away.
pub fn swung(angle: f32, distance: f32) -> Mat3 {
    Mat3::from_cols(vec3(angle.cos(), 0.0, angle.sin() / distance), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0))
}
