//! The window's first size where it is given in physical pixels, as on Windows and X11.

use macroquad::miniquad::conf::Conf;

pub const UNSCALED_DPI: f32 = 96.0;
/// Leaves room for the title bar and the borders.
const MOST_OF_SCREEN: f32 = 0.9;

pub fn scale_to_screen(settings: &mut Conf, dots_per_inch: f32, [width, height]: [i32; 2]) {
    let fit =
        |side: i32, room: i32| (side as f32 * dots_per_inch / UNSCALED_DPI).min(room as f32 * MOST_OF_SCREEN) as i32;
    settings.window_width = fit(settings.window_width, width).max(1);
    settings.window_height = fit(settings.window_height, height).max(1);
}
