//! Sends requests to a thread of its own, so that a slow or missing device never holds up a frame.

#[cfg_attr(any(target_os = "macos", target_os = "windows"), path = "cpal_device.rs")]
#[cfg_attr(not(any(target_os = "macos", target_os = "windows")), path = "alsa_device.rs")]
mod device;
mod player;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::ui::sound::Cue;
use player::Request;

/// About 5 ms: the longest that a cue waits to be mixed in.
const BLOCK_SAMPLES: usize = 256;
type Block = [f32; BLOCK_SAMPLES];

/// Where sound goes: the system's default device, or a test's.
trait Output {
    fn sample_rate(&self) -> u32;

    /// Waits for room, and queues the block. `None` if the device is lost.
    fn write(&mut self, block: &Block) -> Option<()>;

    /// Plays what is queued, then stops until the next write.
    fn rest(&mut self);

    /// The system has another default now, such as headphones, and leaves it to us to move there.
    fn is_replaced(&self) -> bool {
        false
    }
}

pub struct Speaker {
    requests: Sender<Request>,
}

impl Speaker {
    pub fn new() -> Self {
        let (requests, inbox) = mpsc::channel();
        // With no thread, requests go nowhere and the game is silent.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || player::run(&inbox, device::Device::open));
        Self { requests }
    }

    pub fn play(&mut self, cue: Cue) {
        let _ = self.requests.send(Request::Play(cue));
    }

    pub fn set_music(&mut self, on: bool) {
        let _ = self.requests.send(Request::SetMusic(on));
    }

    pub fn set_chapter(&mut self, chapter: usize) {
        let _ = self.requests.send(Request::SetChapter(chapter));
    }

    /// A desktop has nothing to vibrate.
    pub fn vibrate(&mut self, _cue: Cue) {}
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}
