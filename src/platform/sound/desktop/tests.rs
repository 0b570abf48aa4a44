//! The sound thread, on devices that are plugged in by the test.

use super::player::{self, Request};
use super::{Block, Output};
use crate::ui::sound::Cue;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

const SPEAKERS: u32 = 48_000;
const HEADPHONES: u32 = 44_100;

#[derive(PartialEq)]
enum Heard {
    /// On the device with this sample rate.
    Sound(u32),
    Rest,
}

/// A device is known by its sample rate.
struct Device {
    rate: u32,
    default: Arc<AtomicU32>,
    heard: Sender<Heard>,
}

impl Output for Device {
    fn sample_rate(&self) -> u32 {
        self.rate
    }

    fn write(&mut self, block: &Block) -> Option<()> {
        if block.iter().any(|&sample| sample != 0.0) {
            self.heard.send(Heard::Sound(self.rate)).ok()?;
        }
        Some(())
    }

    fn rest(&mut self) {
        let _ = self.heard.send(Heard::Rest);
    }

    fn is_replaced(&self) -> bool {
        self.default.load(Ordering::SeqCst) != self.rate
    }
}

struct Room {
    requests: Sender<Request>,
    default: Arc<AtomicU32>,
    heard: Receiver<Heard>,
}

impl Room {
    fn new() -> Self {
        let (requests, inbox) = mpsc::channel();
        let (ear, heard) = mpsc::channel();
        let room = Self { requests, default: Arc::new(AtomicU32::new(SPEAKERS)), heard };
        let default = Arc::clone(&room.default);
        let open =
            move || Some(Device { rate: default.load(Ordering::SeqCst), default: default.clone(), heard: ear.clone() });
        thread::spawn(move || player::run(&inbox, open));
        room
    }

    /// Fails after a minute of silence, or a minute's worth of other sound.
    fn wait_for(&self, wanted: Heard) {
        let mut heard = (0..12_000).map_while(|_| self.heard.recv_timeout(Duration::from_secs(60)).ok());
        assert!(heard.any(|heard| heard == wanted));
    }
}

#[test]
fn music_moves_to_headphones_with_no_further_request() {
    let room = Room::new();
    room.requests.send(Request::SetMusic(true)).unwrap();
    room.wait_for(Heard::Sound(SPEAKERS));
    room.default.store(HEADPHONES, Ordering::SeqCst);
    room.wait_for(Heard::Sound(HEADPHONES));
}

#[test]
fn the_first_cue_after_headphones_are_plugged_in_is_heard_on_them() {
    let room = Room::new();
    room.requests.send(Request::Play(Cue::Press)).unwrap();
    room.wait_for(Heard::Rest);
    room.default.store(HEADPHONES, Ordering::SeqCst);
    room.requests.send(Request::Play(Cue::Press)).unwrap();
    room.wait_for(Heard::Sound(HEADPHONES));
}
