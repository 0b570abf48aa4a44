//! The desktop game's icon.

use ico::IconImage;
use trifold::ui::art::emblem;
use trifold::ui::{Vec2, vec2};

const SHARE: f32 = 0.76;
const CORNER: f32 = 0.2;

/// A desktop crops nothing, so it has round corners of its own. Windows also wants a large icon to have an alpha channel.
pub fn icon(side: u32) -> IconImage {
    let (width, half, radius) = (side as usize, side as f32 / 2.0, side as f32 * CORNER);
    let mut rgba = emblem::rasterise(width, SHARE);
    for (index, pixel) in rgba.chunks_mut(4).enumerate() {
        let beyond = (vec2((index % width) as f32, (index / width) as f32) + 0.5 - half).abs() - (half - radius);
        pixel[3] = (255.0 * (radius + 0.5 - beyond.max(Vec2::ZERO).length()).clamp(0.0, 1.0)) as u8;
    }
    IconImage::from_rgba_data(side, side, rgba)
}
