//! The least that a macroquad page can be: what start-up and download are measured against.

use macroquad::prelude::*;

#[macroquad::main("Bare")]
async fn main() {
    loop {
        clear_background(BLACK);
        draw_circle(100.0, 100.0, 40.0, WHITE);
        next_frame().await;
    }
}
