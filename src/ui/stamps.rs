//! Drawings that are worked out once and then reused. That is what keeps a frame inside its budget.

use super::Vec2;
use super::digest::Digest;
use super::frame::{Batch, Frame, Space};
use super::painter::{Painter, placed};
use std::sync::Arc;

/// Says all that a stamp's look depends on, besides the theme and the screen's scale.
pub type StampKey = (&'static str, [u32; 4]);

/// How many stamps, and vertices in them, are kept in case they are needed again. The vertices come to 3 MB.
const MOST_SPARES: usize = 300;
const MOST_SPARE_VERTICES: usize = 120_000;

struct Stamp {
    digest: Digest,
    batches: Vec<Arc<Batch>>,
    last_frame: u64,
}

impl Stamp {
    fn vertex_count(&self) -> usize {
        self.batches.iter().map(|batch| batch.vertices.len()).sum()
    }
}

#[derive(Default)]
pub(super) struct Stamps {
    /// In the order of their digests.
    all: Vec<Stamp>,
    frame: u64,
    has_grown: bool,
    /// Room to make stamps in, one for each depth of stamps within stamps. Growing it afresh each time is slow.
    scratch: Vec<Frame>,
}

impl Stamps {
    /// Drops the spares that have waited longest, if there are too many.
    pub fn begin_frame(&mut self) {
        while self.has_grown {
            let (mut count, mut vertices, mut oldest) = (0, 0, self.frame);
            for spare in self.all.iter().filter(|stamp| stamp.last_frame < self.frame) {
                (count, vertices, oldest) = (count + 1, vertices + spare.vertex_count(), oldest.min(spare.last_frame));
            }
            self.has_grown = count > MOST_SPARES || vertices > MOST_SPARE_VERTICES;
            if self.has_grown {
                self.all.retain(|stamp| stamp.last_frame > oldest);
            }
        }
        self.frame += 1;
    }

    fn place_of(&self, digest: Digest) -> usize {
        self.all.partition_point(|stamp| stamp.digest < digest)
    }
}

impl Painter {
    /// Draws about `origin`. Smooth edges are a pixel wide at rest, so this is for things that grow or shrink
    /// only in passing.
    pub fn stamp(&mut self, (kind, numbers): StampKey, origin: Vec2, draw: &dyn Fn(&mut Self)) {
        self.stamp_of(Digest::of(kind).numbers(&numbers), origin, draw);
    }

    /// The same, for a look that depends on more than four numbers.
    pub fn stamp_of(&mut self, digest: Digest, origin: Vec2, draw: &dyn Fn(&mut Self)) {
        self.press(digest.and(self.theme_digest), self.snap(origin), self.rest_scale, draw);
    }

    /// Draws shapes in the present space, whatever its scale. `digest` must cover their colours.
    pub fn scaled_stamp(&mut self, digest: Digest, draw: &dyn Fn(&mut Self)) {
        // There are four scales to each doubling, so a smooth edge is within an eighth of its pixel.
        let scale = f32::from_bits((self.scale().to_bits() + (1 << 20)) >> 21 << 21);
        self.press(digest.floats(&[scale]), Vec2::ZERO, scale, draw);
    }

    /// `scale` is the stamp's own pixels to a unit.
    fn press(&mut self, digest: Digest, origin: Vec2, scale: f32, draw: &dyn Fn(&mut Self)) {
        // A proof has to see each text being set, and where.
        #[cfg(not(target_arch = "wasm32"))]
        if super::proof::is_recording() {
            let outer = self.push(placed(origin, 1.0), 1.0);
            draw(self);
            return self.pop(outer);
        }
        let mut place = self.stamps.place_of(digest);
        if self.stamps.all.get(place).is_none_or(|stamp| stamp.digest != digest) {
            let batches = self.record(scale, &mut |painter| draw(painter));
            // It may have made stamps of its own.
            place = self.stamps.place_of(digest);
            self.stamps.all.insert(place, Stamp { digest, batches, last_frame: 0 });
            self.stamps.has_grown = true;
        }
        let outer = self.push(placed(origin, 1.0 / scale), 1.0);
        let stamp = &mut self.stamps.all[place];
        stamp.last_frame = self.stamps.frame;
        if self.space.opacity > 0.0 {
            stamp.batches.iter().for_each(|batch| self.frame.add(batch, self.space));
        }
        self.pop(outer);
    }

    pub(super) fn record(&mut self, scale: f32, draw: &mut dyn FnMut(&mut Self)) -> Vec<Arc<Batch>> {
        let frame = std::mem::replace(&mut self.frame, self.stamps.scratch.pop().unwrap_or_default());
        let outer = std::mem::replace(&mut self.space, Space::at_rest(scale));
        draw(self);
        self.space = outer;
        let mut drawn = std::mem::replace(&mut self.frame, frame);
        let batches = drawn.batches().cloned().map(Arc::new).collect();
        drawn.clear();
        self.stamps.scratch.push(drawn);
        batches
    }
}
