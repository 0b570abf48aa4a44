//! Time in play: what a game's clock shows, with every pause left out.

/// Milliseconds of play.
pub type Millis = u32;

/// The clock's finest step: what Memory shows, and all that a share code keeps.
pub const TICK: Millis = 10;

/// A stopwatch that is told the time, in seconds from any origin.
///
/// It subtracts readings rather than adding up frames, so a slow device has the same clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayClock {
    banked_seconds: f64,
    last_reading: Option<f64>,
}

impl PlayClock {
    pub fn stopped_at(elapsed: Millis) -> Self {
        Self { banked_seconds: f64::from(elapsed) / 1000.0, last_reading: None }
    }

    pub fn start(&mut self, now: f64) {
        self.last_reading.get_or_insert(now);
    }

    pub fn stop(&mut self, now: f64) {
        self.advance(now);
        self.last_reading = None;
    }

    /// Takes a reading. A source that runs backwards gives no time back.
    pub fn advance(&mut self, now: f64) -> Millis {
        if let Some(last) = &mut self.last_reading {
            self.banked_seconds += (now - *last).max(0.0);
            *last = now;
        }
        self.elapsed()
    }

    pub fn elapsed(&self) -> Millis {
        (self.banked_seconds * 1000.0).round() as Millis / TICK * TICK
    }

    pub fn is_running(&self) -> bool {
        self.last_reading.is_some()
    }
}
