//! The picture's way of catching up: a queue of steps and turns that the rules have already made.

use super::geometry::board_space;
use crate::logic::flip::game::{Change, Event, Movement, State};
use crate::logic::flip::lattice::Turn;
use crate::logic::flip::level::Level;
use crate::logic::flip::position::Effect;
use crate::scenes::Context;
use crate::ui::Vec2;
use crate::ui::art::board::centre;
use crate::ui::art::fixtures::Setting;
use crate::ui::sound::Cue;
use crate::ui::theme::{GEM, TELEPORT};
use crate::ui::tween::{Latch, Tween};
use std::collections::VecDeque;
use std::rc::Rc;

const STEP: f32 = 0.085;
const LONGEST_WALK: f32 = 0.6;
const WARP: f32 = 0.28;
const ROTATE: f32 = 0.42;
const FLIP: f32 = 0.52;
const JUMP: f32 = 0.2;
const GATES: f32 = 0.22;
const SNAP: f32 = 0.1;
/// What is still queued when the player acts again is hurried into this.
const HURRY: f32 = 0.1;

pub struct Beat {
    pub change: Change,
    pub tween: Tween,
}

pub struct Motion {
    level: Rc<Level>,
    /// As things stand before the first beat.
    pub shown: State,
    beats: VecDeque<Beat>,
    swapped: Latch,
    thrown: Latch,
    /// A dropped ball, on its way from the finger to its cell.
    pub snap: Option<(usize, Vec2, Tween)>,
    celebration_due: bool,
}

impl Motion {
    pub fn new(level: Rc<Level>, state: &State) -> Self {
        Self {
            swapped: Latch::resting(state.position.gates_swapped(&level)),
            thrown: Latch::resting(state.position.switch_thrown),
            level,
            shown: state.clone(),
            beats: VecDeque::new(),
            snap: None,
            celebration_due: false,
        }
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beats.front()
    }

    pub fn time_left(&self, now: f64) -> f32 {
        self.beats.back().map_or(0.0, |beat| (beat.tween.end() - now).max(0.0) as f32)
    }

    pub fn setting(&self, now: f64) -> Setting {
        Setting { swapped: self.swapped.at(now), thrown: self.thrown.at(now), pair: 0 }
    }

    /// Queues what one gesture did.
    pub fn show(&mut self, changes: &[Change], ctx: &mut Context) {
        self.hurry(ctx.now);
        self.snap = None;
        self.celebration_due = false;
        for change in changes {
            let duration = match change.movement {
                Movement::Step { effect: Effect::Teleported, .. } => WARP,
                Movement::Step { .. } => STEP.min(LONGEST_WALK / changes.len() as f32),
                Movement::Turn { turn: Turn::Flip, .. } => FLIP,
                Movement::Turn { .. } => ROTATE,
                Movement::Jump => JUMP,
            };
            match change.movement {
                _ if change.events.contains(&Event::Restored) => ctx.sound(Cue::Undo),
                Movement::Turn { turn: Turn::Flip, .. } => ctx.sound(Cue::Flip),
                Movement::Turn { .. } => ctx.sound(Cue::Rotate),
                _ => {}
            }
            let tween = ctx.animate_after(self.time_left(ctx.now), duration);
            self.beats.push_back(Beat { change: change.clone(), tween });
        }
    }

    /// Squeezes time about the present, so that nothing jumps.
    fn hurry(&mut self, now: f64) {
        let squeeze = (HURRY / self.time_left(now).max(HURRY)).min(1.0);
        for Beat { tween, .. } in &mut self.beats {
            *tween =
                Tween { start: now + (tween.start - now) * f64::from(squeeze), duration: tween.duration * squeeze };
        }
    }

    /// Brings the picture level with the rules at once.
    pub fn skip(&mut self, ctx: &mut Context) {
        self.beats.iter_mut().for_each(|beat| beat.tween = Tween::default());
        self.snap = None;
        self.advance(ctx);
    }

    pub fn settle(&mut self, ball: usize, from: Vec2, state: &State, ctx: &mut Context) {
        self.take_up(state, ctx);
        self.snap = Some((ball, from, ctx.animate(SNAP)));
    }

    pub fn celebrate_when_still(&mut self) {
        self.celebration_due = true;
    }

    pub fn advance(&mut self, ctx: &mut Context) {
        while let Some(beat) = self.beats.pop_front_if(|beat| beat.tween.is_over(ctx.now)) {
            self.react(&beat.change, ctx);
        }
        if self.beats.is_empty() && std::mem::take(&mut self.celebration_due) {
            ctx.celebrate();
        }
    }

    /// Takes up a change at once, with its sounds and sparks.
    pub fn react(&mut self, change: &Change, ctx: &mut Context) {
        let space = board_space(&self.level, ctx);
        let sparks = |place, count, colour, ctx: &mut Context| {
            ctx.burst(
                0.0,
                space.transform_point2(centre(&self.level.grid, place)),
                space.x_axis.x * 1.1,
                count,
                colour,
            );
        };
        match change.movement {
            Movement::Step { ball, effect: Effect::Teleported, .. } => {
                sparks(change.after.position.balls[ball], 10, TELEPORT, ctx);
                ctx.sound(Cue::Teleport);
            }
            Movement::Step { .. } => ctx.sound(Cue::Step),
            _ => {}
        }
        for event in &change.events {
            match *event {
                Event::GatesSwapped => ctx.sound(Cue::Gates),
                Event::Collected(place) => {
                    sparks(place, 14, GEM, ctx);
                    ctx.sound(Cue::Gem);
                }
                _ => {}
            }
        }
        self.take_up(&change.after, ctx);
    }

    fn take_up(&mut self, state: &State, ctx: &mut Context) {
        let wanted = [state.position.gates_swapped(&self.level), state.position.switch_thrown];
        for (latch, on) in [&mut self.swapped, &mut self.thrown].into_iter().zip(wanted) {
            if latch.is_on() != on {
                latch.set(on, ctx.animate(GATES));
            }
        }
        self.shown.clone_from(state);
    }
}
