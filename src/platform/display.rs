//! Hands the painter's triangles and glyphs to macroquad.

use crate::ui::painter::Painter;
use crate::ui::text::{ATLAS_HEIGHT, ATLAS_WIDTH};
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
        for patch in painter.glyphs.patches.drain(..) {
            let (width, height) = (patch.width as u16, (patch.coverage.len() / patch.width) as u16);
            let bytes = patch.coverage.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
            self.atlas.update_part(
                &Image { bytes, width, height },
                patch.x as i32,
                patch.y as i32,
                width.into(),
                height.into(),
            );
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
