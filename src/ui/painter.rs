//! Collects a frame as triangles in physical pixels. `platform` hands them to the GPU.

use super::text::{Glyphs, SOLID_TEXEL};
use super::{Color, Mat3, Vec2};
use macroquad::math::{Vec4, vec3};
use macroquad::models::{Mesh, Vertex};

/// macroquad cuts off a mesh that is larger than its buffers, so ours are split to fit these.
pub const MOST_VERTICES: usize = 30_000;
pub const MOST_INDICES: usize = 120_000;

/// What [`Painter::push`] replaced.
#[derive(Clone, Copy)]
#[must_use]
pub struct Space {
    matrix: Mat3,
    opacity: f32,
}

pub struct Painter {
    meshes: Vec<Mesh>,
    current: usize,
    space: Space,
    /// Physical pixels to a layout unit.
    pub(super) rest_scale: f32,
    pub glyphs: Glyphs,
}

impl Default for Painter {
    fn default() -> Self {
        let space = Space { matrix: Mat3::IDENTITY, opacity: 1.0 };
        Self { meshes: vec![empty_mesh()], current: 0, space, rest_scale: 1.0, glyphs: Glyphs::default() }
    }
}

fn empty_mesh() -> Mesh {
    Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None }
}

impl Painter {
    pub fn begin(&mut self, pixels_per_unit: f32) {
        for mesh in &mut self.meshes {
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        self.current = 0;
        self.rest_scale = pixels_per_unit;
        self.space = Space { matrix: Mat3::from_scale(Vec2::splat(pixels_per_unit)), opacity: 1.0 };
    }

    pub fn meshes(&mut self) -> &mut [Mesh] {
        &mut self.meshes[..=self.current]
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
        let per_unit = |axis: macroquad::math::Vec3| (axis - z_axis * axis.z / z_axis.z).truncate().length();
        (per_unit(x_axis).max(per_unit(y_axis)) / z_axis.z).max(0.001)
    }

    /// Moves a point onto the pixel grid, unless the present space is scaled or turned.
    pub(super) fn snap(&self, point: Vec2) -> Vec2 {
        let Mat3 { x_axis, y_axis, z_axis } = self.space.matrix;
        if x_axis != vec3(self.rest_scale, 0.0, 0.0) || y_axis != vec3(0.0, self.rest_scale, 0.0) {
            return point;
        }
        ((point * self.rest_scale + z_axis.truncate()).round() - z_axis.truncate()) / self.rest_scale
    }

    /// Makes room for a shape, and gives the index that its first vertex will have.
    pub(super) fn reserve(&mut self, vertices: usize, indices: usize) -> usize {
        let mesh = &self.meshes[self.current];
        if mesh.vertices.len() + vertices >= MOST_VERTICES || mesh.indices.len() + indices >= MOST_INDICES {
            self.current += 1;
            if self.current == self.meshes.len() {
                self.meshes.push(empty_mesh());
            }
        }
        self.meshes[self.current].vertices.len()
    }

    pub(super) fn vertex(&mut self, point: Vec2, colour: Color) {
        self.textured_vertex(point, SOLID_TEXEL, colour);
    }

    pub(super) fn textured_vertex(&mut self, point: Vec2, uv: Vec2, colour: Color) {
        let Mat3 { x_axis, y_axis, z_axis } = self.space.matrix;
        let depth = x_axis.z * point.x + y_axis.z * point.y + z_axis.z;
        let x = (x_axis.x * point.x + y_axis.x * point.y + z_axis.x) / depth;
        let y = (x_axis.y * point.x + y_axis.y * point.y + z_axis.y) / depth;
        let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
        let color = [byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a * self.space.opacity)];
        self.meshes[self.current].vertices.push(Vertex { position: vec3(x, y, 0.0), uv, color, normal: Vec4::ZERO });
    }

    pub(super) fn triangle(&mut self, a: usize, b: usize, c: usize) {
        self.meshes[self.current].indices.extend_from_slice(&[a as u16, b as u16, c as u16]);
    }

    pub(super) fn quad(&mut self, a: usize, b: usize, c: usize, d: usize) {
        let [a, b, c, d] = [a as u16, b as u16, c as u16, d as u16];
        self.meshes[self.current].indices.extend_from_slice(&[a, b, c, a, c, d]);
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
