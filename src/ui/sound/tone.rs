//! The one building block of all sound.

/// A sine wave that swells in a straight line, then dies away exponentially. Times are in seconds.
///
/// `sound.js` reads these fields straight from memory, in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Tone {
    pub start: f32,
    pub attack: f32,
    pub decay: f32,
    pub hertz: f32,
    /// The pitch glides here, exponentially, over the tone's whole length.
    pub end_hertz: f32,
    /// The level at the end of the attack, where 1 is full scale.
    pub peak: f32,
}

impl Tone {
    /// The share of its peak at which a tone stops: 60 dB down, too faint to click.
    pub const FLOOR: f32 = 0.001;

    pub fn length(&self) -> f32 {
        self.attack + self.decay
    }

    pub fn end(&self) -> f32 {
        self.start + self.length()
    }

    /// The envelope at `time`, on the same clock as `start`.
    pub fn level(&self, time: f32) -> f32 {
        let age = time - self.start;
        if age <= 0.0 || age >= self.length() {
            0.0
        } else if age < self.attack {
            self.peak * age / self.attack
        } else {
            self.peak * (Self::FLOOR.ln() * (age - self.attack) / self.decay).exp()
        }
    }
}
