//! Keeps overlapping cues from clipping, by turning a new one down to fit beside those still ringing.
//! Unlike a limiter this never distorts, and it is the same in a browser as on the desktop.

use super::{Cue, Tone};

/// What all effects together may reach. The rest of full scale belongs to the music.
const CEILING: f32 = 0.82;
/// A cue that would be fainter than this is masked by the others, and is dropped.
const FAINTEST_VOLUME: f32 = 0.1;
/// Cues are dropped while this many tones ring, which bounds the work in a storm of input.
const MOST_TONES: usize = 96;

#[derive(Default)]
pub struct Headroom {
    /// Timed from `now`, so that an `f32` stays exact enough however long the game runs.
    ringing: Vec<Tone>,
    now: f64,
}

impl Headroom {
    /// The tones to play for a cue that starts at `now`, in seconds. Empty if there is no room.
    pub fn admit(&mut self, cue: Cue, now: f64) -> &[Tone] {
        self.advance_to(now);
        let earlier = self.ringing.len();
        if earlier < MOST_TONES {
            let tones = cue.tones();
            let volume = self.volume_that_fits(&tones);
            if volume >= FAINTEST_VOLUME {
                self.ringing.extend(tones.iter().map(|tone| Tone { peak: tone.peak * volume, ..*tone }));
            }
        }
        &self.ringing[earlier..]
    }

    fn advance_to(&mut self, now: f64) {
        // A wall clock can be set back.
        let elapsed = (now - self.now).max(0.0) as f32;
        self.now = now;
        self.ringing.retain_mut(|tone| {
            tone.start -= elapsed;
            tone.end() > 0.0
        });
    }

    /// A sum of envelopes can only peak where one of its attacks ends, so no other moment needs a look.
    fn volume_that_fits(&self, tones: &[Tone]) -> f32 {
        let level = |tones: &[Tone], time| tones.iter().map(|tone| tone.level(time)).sum::<f32>();
        let mut volume = 1.0_f32;
        for tone in self.ringing.iter().chain(tones) {
            let crest = tone.start + tone.attack;
            let added = level(tones, crest);
            if added > 0.0 {
                volume = volume.min((CEILING - level(&self.ringing, crest)) / added);
            }
        }
        volume
    }
}
