#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use macroquad::window::next_frame;
use trifold::app::{App, Mirror};
use trifold::platform::{self, Display, System, Window};
use trifold::ui::input::Event;
use trifold::ui::painter::Painter;

fn main() {
    let opening = platform::opening_events();
    #[cfg(not(target_arch = "wasm32"))]
    platform::desktop::open_window(platform::window_settings(), run(opening));
    #[cfg(target_arch = "wasm32")]
    macroquad::Window::from_config(platform::window_settings(), run(opening));
}

async fn run(opening: Vec<Event>) {
    let mut app = App::new(Box::new(System::default()));
    let mut window = Window::new(opening);
    let mut display = Display::default();
    let mut painter = Painter::default();
    let mut mirror = Mirror::default();
    loop {
        let (viewport, events) = window.poll();
        app.update(viewport, events);
        app.draw(&mut painter);
        display.present(&mut painter, app.background());
        window.show(mirror.follow(&app), app.next_frame());
        next_frame().await;
    }
}
