//! A board's many pieces, of which few move at a time. Those at rest stay on the GPU.

use super::Vec2;
use super::digest::Digest;
use super::frame::{Batch, Call, Source};
use super::painter::{Painter, placed};
use std::sync::Arc;

/// The layer is made again once this many pieces have come to rest outside it.
const MOST_STRAYS: usize = 8;

#[derive(Default)]
pub(super) struct Layer {
    batches: Vec<Arc<Batch>>,
    /// Each piece's look when the batches were made, and its triangles in them.
    pieces: Vec<(Digest, Vec<Call>)>,
    last_looks: Vec<Digest>,
}

impl Layer {
    fn calls_for(&self, piece: usize, look: Digest) -> Option<&[Call]> {
        let (kept, calls) = self.pieces.get(piece)?;
        (*kept == look).then_some(calls)
    }
}

impl Painter {
    /// Draws each piece by its index. `looks` has all that each depends on, besides the theme and the screen's scale.
    /// A piece that has changed lately lies over the others.
    pub fn layer(&mut self, mut looks: Vec<Digest>, draw: &dyn Fn(&mut Self, usize)) {
        let (mut layer, mut strays) = (std::mem::take(&mut self.layer), 0);
        for (piece, look) in looks.iter_mut().enumerate() {
            *look = look.and(self.theme_digest);
            strays += usize::from(layer.last_looks.get(piece) == Some(look) && layer.calls_for(piece, *look).is_none());
        }
        if strays >= MOST_STRAYS {
            layer = self.record_layer(&looks, draw);
        }
        let outer = self.push(placed(self.snap(Vec2::ZERO), 1.0), 1.0);
        let in_units = self.push(placed(Vec2::ZERO, 1.0 / self.rest_scale), 1.0);
        let mut changed = Vec::new();
        for (piece, &look) in looks.iter().enumerate() {
            let Some(calls) = layer.calls_for(piece, look) else {
                changed.push(piece);
                continue;
            };
            for call in calls {
                if let Source::Fresh(batch) = call.source {
                    self.frame.add_kept(&layer.batches[batch], call.triangles.clone(), self.space);
                }
            }
        }
        self.pop(in_units);
        changed.into_iter().for_each(|piece| draw(self, piece));
        self.pop(outer);
        self.layer = Layer { last_looks: looks, ..layer };
    }

    fn record_layer(&mut self, looks: &[Digest], draw: &dyn Fn(&mut Self, usize)) -> Layer {
        let mut pieces = Vec::new();
        let batches = self.record(self.rest_scale, &mut |painter| {
            for (piece, &look) in looks.iter().enumerate() {
                draw(painter, piece);
                pieces.push((look, painter.frame.take_calls()));
            }
        });
        Layer { batches, pieces, last_looks: Vec::new() }
    }
}
