//! The sound thread: feeds the device while there is something to hear, and sleeps otherwise.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use super::{Block, Output};
use crate::ui::sound::{Cue, Mixer};

const RETRY_AFTER: Duration = Duration::from_secs(3);

pub enum Request {
    Play(Cue),
    SetMusic(bool),
    SetChapter(usize),
}

/// What has been asked of the music, which outlasts a device.
#[derive(Clone, Copy, Default)]
struct Music {
    is_on: bool,
    chapter: usize,
}

impl Music {
    fn note(&mut self, request: &Request) {
        match *request {
            Request::Play(_) => {}
            Request::SetMusic(on) => self.is_on = on,
            Request::SetChapter(chapter) => self.chapter = chapter,
        }
    }
}

enum Stop {
    DeviceLost,
    SpeakerDropped,
}

/// Runs until the speaker is dropped. A missing or lost device is looked for again at a later request.
pub fn run<D: Output>(inbox: &Receiver<Request>, open: impl Fn() -> Option<D>) {
    let mut music = Music::default();
    let mut retry_at = Instant::now();
    while let Ok(request) = inbox.recv() {
        music.note(&request);
        let wants_sound = music.is_on || matches!(request, Request::Play(_));
        if !wants_sound || Instant::now() < retry_at {
            continue;
        }
        if let Some(device) = open() {
            let mut player = Player::new(device, &open, music);
            player.obey(request);
            if let Stop::SpeakerDropped = player.serve(inbox) {
                return;
            }
            music = player.music;
        }
        retry_at = Instant::now() + RETRY_AFTER;
    }
}

fn mixer_for(device: &impl Output, music: Music) -> Mixer {
    let first_bar = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.subsec_micros());
    let mut mixer = Mixer::new(device.sample_rate(), first_bar);
    mixer.set_music(music.is_on);
    mixer.set_chapter(music.chapter);
    mixer
}

struct Player<'a, D> {
    device: D,
    open: &'a dyn Fn() -> Option<D>,
    mixer: Mixer,
    music: Music,
}

impl<'a, D: Output> Player<'a, D> {
    fn new(device: D, open: &'a dyn Fn() -> Option<D>, music: Music) -> Self {
        Self { mixer: mixer_for(&device, music), device, open, music }
    }

    fn follow_default_device(&mut self) -> Result<(), Stop> {
        if self.device.is_replaced() {
            let device = (self.open)().ok_or(Stop::DeviceLost)?;
            if device.sample_rate() != self.device.sample_rate() {
                self.mixer = mixer_for(&device, self.music);
            }
            self.device = device;
        }
        Ok(())
    }

    fn obey(&mut self, request: Request) {
        self.music.note(&request);
        match request {
            Request::Play(cue) => self.mixer.play(cue),
            Request::SetMusic(on) => self.mixer.set_music(on),
            Request::SetChapter(chapter) => self.mixer.set_chapter(chapter),
        }
    }

    fn serve(&mut self, inbox: &Receiver<Request>) -> Stop {
        loop {
            if let Err(stop) = self.play_until_silent(inbox) {
                return stop;
            }
            self.device.rest();
            while self.mixer.is_silent() {
                let Ok(request) = inbox.recv() else { return Stop::SpeakerDropped };
                // Before the request, whose sound a new mixer would not have.
                let followed = self.follow_default_device();
                self.obey(request);
                if let Err(stop) = followed {
                    return stop;
                }
            }
        }
    }

    fn play_until_silent(&mut self, inbox: &Receiver<Request>) -> Result<(), Stop> {
        let mut block: Block = [0.0; _];
        let mut earliest_write = Instant::now();
        loop {
            self.follow_default_device()?;
            match inbox.try_recv() {
                Ok(request) => self.obey(request),
                Err(TryRecvError::Disconnected) => return Err(Stop::SpeakerDropped),
                Err(TryRecvError::Empty) if self.mixer.is_silent() => return Ok(()),
                Err(TryRecvError::Empty) => {
                    self.mixer.render(&mut block);
                    // A real device sets the pace. A dummy one never blocks, and would have the music spin a core.
                    thread::sleep(earliest_write.saturating_duration_since(Instant::now()));
                    let block_time = Duration::from_secs(block.len() as u64) / self.device.sample_rate();
                    earliest_write += block_time / 2;
                    self.device.write(&block).ok_or(Stop::DeviceLost)?;
                }
            }
        }
    }
}
