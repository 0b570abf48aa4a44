//! What the linker has to keep of the libraries, though this game has no use for it. A `*` stands for any text.

/// Only gl.js's own listeners and loader call these, and `page.js` takes their place.
pub const EXPORTS: &[&str] = &[
    "crate_version",
    "file_loaded",
    "focus",
    "key_*",
    "mouse_*",
    "on_clipboard_paste",
    "on_file*",
    "raw_mouse_move",
    "touch",
];

/// These become traps.
pub const NEVER_ENTERED: &[&str] = &[
    // Only the exports above lead to these.
    "<macroquad::Stage as *>::char_event",
    "<macroquad::Stage as *>::files_dropped_event",
    "<macroquad::Stage as *>::key_*",
    "<macroquad::Stage as *>::mouse_*",
    "<macroquad::Stage as *>::raw_mouse_motion",
    "<macroquad::Stage as *>::touch_event",
    "<macroquad::Stage as *>::window_*",
    // `sharing.js` does the copying and pasting.
    "<miniquad::native::wasm::Clipboard as *",
    // `Display` draws straight to the screen, never to a texture.
    "<miniquad::*RenderingBackend>::*render_pass_*",
    "<miniquad::*RenderingBackend>::delete_render_pass",
    // It uses the default material, which does not read the screen.
    "<macroquad::quad_gl::MagicSnapshotter>::snapshot",
    // Its one texture keeps its size and settings, and is never read back.
    "<miniquad::*RenderingBackend>::texture_generate_mipmaps",
    "<miniquad::*RenderingBackend>::texture_read_pixels",
    "<miniquad::*RenderingBackend>::texture_resize",
    "<miniquad::*RenderingBackend>::texture_set_wrap",
    // macroquad's context, with its buffers and pipelines, lasts as long as the wasm's instance.
    "<miniquad::*RenderingBackend>::delete_buffer",
    "<miniquad::*RenderingBackend>::delete_pipeline",
    "<miniquad::*RenderingBackend>::delete_shader",
    "core::ptr::drop_*::<macroquad::Context>",
    "core::ptr::drop_*::<miniquad::graphics::gl::GlContext>",
    // Nothing asks macroquad to capture a frame.
    "macroquad::telemetry::track_drawcall",
    // macroquad loads no file or image, and no font but its own, so there is no such error to print.
    "<macroquad::error::Error as core::fmt::Debug>::fmt",
    "<image::* as core::fmt::Debug>::fmt",
    // No font has the tables that these read: see `FONT_TABLES`.
    "<fontdue::table::kern::*",
    "<ttf_parser::ggg::*",
    "<ttf_parser::tables::cff::*",
    "<ttf_parser::tables::colr::*",
    "<ttf_parser::tables::cpal::*",
    "<ttf_parser::tables::gdef::*",
    "<ttf_parser::tables::gsub::*",
    "<ttf_parser::tables::math::*",
    "<ttf_parser::tables::stat::*",
    "ttf_parser::tables::cff::*",
    // This map is for encodings older than Unicode, which a subset leaves out.
    "<ttf_parser::tables::cmap::format2::*",
    // Only CFF outlines have cubic curves.
    "<fontdue::math::Geometry as *>::curve_to",
    // miniquad's one channel is unbounded.
    "<std::sync::mpmc::array::*",
    "<std::sync::mpmc::zero::*",
    // It is for the sine of an angle of over 400 million radians.
    "compiler_builtins::math::libm_math::rem_pio2_large::*",
    // It only words a panic, and needs tables of all Unicode to do so. That panic is now a trap.
    "core::str::slice_error_fail_rt",
];

/// The tables whose readers are cut out above. The build refuses a font that has one.
pub const FONT_TABLES: [&str; 9] = ["CFF ", "COLR", "CPAL", "GDEF", "GPOS", "GSUB", "MATH", "STAT", "kern"];

/// These do run, to no effect, and become empty.
pub const WITHOUT_EFFECT: &[&str] = &[
    // The game has no macroquad widgets. What the first makes, only the other two read.
    "<macroquad::ui::Ui>::new",
    "<macroquad::ui::ui_context::UiContext>::draw",
    "<macroquad::ui::ui_context::UiContext>::process_input",
    // `Display` draws through miniquad, so macroquad has nothing to draw.
    "<macroquad::quad_gl::QuadGl>::draw",
    // It has no nodes in macroquad's scene graph.
    "<macroquad::experimental::scene::Scene>::update",
    // Nothing reads macroquad's profiler. The second checks that the first has run.
    "<macroquad::telemetry::Profiler>::begin_gpu_query",
    "macroquad::telemetry::end_gpu_query",
];
