//! Seeded randomness, the same on every device. Seeds in links depend on this very stream.

use quad_rand::RandGenerator;

pub type Seed = u32;

pub struct Rng(RandGenerator);

impl Rng {
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences that grow from one seed.
    pub fn stream(seed: Seed, stream: u32) -> Self {
        // SplitMix64's finaliser: the generator alone starts alike from neighbouring seeds.
        let mut mixed = (u64::from(stream) << 32 | u64::from(seed)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let generator = RandGenerator::new();
        generator.srand(mixed ^ (mixed >> 31));
        Self(generator)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.rand()
    }

    /// Uniform in `0..bound`, for a bound of at least 1. quad-rand's `gen_range` is biased.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let fair_end = u32::MAX - u32::MAX % bound;
        loop {
            let draw = self.next_u32();
            if draw < fair_end {
                return (draw % bound) as usize;
            }
        }
    }

    /// Uniform in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Fisher–Yates. quad-rand's `shuffle` never leaves an item in place.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
