//! Endless ambient music: slow chords, with a few glass notes wandering above them.

use super::Tone;
use super::instrument::{Degree, FELT, GLASS, OCTAVE, PAD, Score};
use crate::logic::rng::Rng;

pub const BAR_SECONDS: f32 = 4.8;
/// How long the music takes to fall silent when it is switched off.
pub const FADE_SECONDS: f32 = 0.3;

const BEATS: u8 = 8;
const BEAT_SECONDS: f32 = BAR_SECONDS / BEATS as f32;
const BARS_IN_PHRASE: u32 = 4;
const HOME_CHORD: [Degree; 3] = [0, 3, 7];
const AWAY_CHORDS: [[Degree; 3]; 4] = [[2, 4, 5], [1, 3, 6], [0, 2, 4], [1, 4, 8]];
const MELODY_LOWEST: Degree = 5;
const MELODY_HIGHEST: Degree = 13;

/// The tones of a bar, starting at time 0 and ringing on into the next. A bar depends on its number alone,
/// so whoever plays the music needs only to count.
pub fn bar(number: u32) -> Vec<Tone> {
    let mut rng = Rng::new(number);
    let place_in_phrase = number % BARS_IN_PHRASE;
    let chord = if place_in_phrase == 0 { HOME_CHORD } else { AWAY_CHORDS[rng.below(AWAY_CHORDS.len())] };
    let mut score = Score::default();
    score.run(&PAD, 0.0, BEAT_SECONDS, &chord, 0.02, 11.0);
    score.note(&FELT, 0.0, chord[0], 0.018, 3.0);

    // The melody takes a breath at the end of each phrase.
    let beats = if place_in_phrase == BARS_IN_PHRASE - 1 { BEATS / 2 } else { BEATS };
    let mut degree = chord[rng.below(chord.len())] + OCTAVE;
    for beat in 1..beats {
        let chance = if beat % 2 == 0 { 0.6 } else { 0.25 };
        if rng.unit() < chance {
            let (start, peak) = (f32::from(beat) * BEAT_SECONDS, 0.016 + 0.012 * rng.unit());
            score.note(&GLASS, start, degree, peak, 2.6);
            // An echo gives a sense of room for far less work than a reverb.
            score.note(&GLASS, start + 0.75 * BEAT_SECONDS, degree, 0.25 * peak, 2.6);
            degree = wander(degree, &mut rng);
        }
    }
    score.0
}

fn wander(degree: Degree, rng: &mut Rng) -> Degree {
    let stride = 1 + rng.below(2) as Degree;
    let rises = degree < MELODY_LOWEST + stride || (degree + stride <= MELODY_HIGHEST && rng.below(2) == 0);
    if rises { degree + stride } else { degree - stride }
}
