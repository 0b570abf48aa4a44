//! Hands the painter's triangles and glyphs to macroquad.

use crate::ui::painter::Painter;
use crate::ui::text::{ATLAS_HEIGHT, ATLAS_WIDTH, Patch};
use crate::ui::{Color, Vec2};
use macroquad::camera::{Camera2D, set_camera};
use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource, window::screen_size};
use macroquad::models::draw_mesh;
use macroquad::texture::{Image, Texture2D};
use macroquad::window::{clear_background, get_internal_gl};

pub struct Display {
    atlas: Texture2D,
}

impl Default for Display {
    fn default() -> Self {
        let params = TextureParams { width: ATLAS_WIDTH as u32, height: ATLAS_HEIGHT as u32, ..Default::default() };
        // SAFETY: this is the main thread, and the context is not held past this statement.
        // Going round `Texture2D` spares uploading megabytes of zeros at start-up.
        let atlas =
            unsafe { get_internal_gl() }.quad_context.new_texture(TextureAccess::Static, TextureSource::Empty, params);
        Self { atlas: Texture2D::from_miniquad_texture(atlas) }
    }
}

impl Display {
    pub fn present(&mut self, painter: &mut Painter, background: Color) {
        for Patch { x, y, width, coverage } in painter.glyphs.take_patches() {
            let (width, height) = (width as u16, (coverage.len() / width) as u16);
            let mut bytes = vec![255; 4 * coverage.len()];
            bytes.chunks_exact_mut(4).zip(coverage).for_each(|(texel, alpha)| texel[3] = alpha);
            self.atlas.update_part(&Image { bytes, width, height }, x as i32, y as i32, width.into(), height.into());
        }
        // Physical pixels, because macroquad's own scale is read once and goes stale on zoom.
        let size = Vec2::from(screen_size()).max(Vec2::ONE);
        set_camera(&Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Default::default() });
        clear_background(background);
        for mesh in painter.meshes() {
            mesh.texture = Some(self.atlas.weak_clone());
            draw_mesh(mesh);
        }
    }
}
