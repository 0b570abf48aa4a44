//! The picture's way of catching up: a queue of steps and turns that the rules have already made.

use super::controls::board_space;
use crate::logic::flip::game::{Event, Gesture, State};
use crate::logic::flip::lattice::{Place, Turn};
use crate::logic::flip::level::Level;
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

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Step {
        ball: usize,
        entered: Place,
    },
    Turn(Turn),
    /// Undo, redo or restart, where no single turn explains it.
    Jump,
}

pub struct Beat {
    pub kind: Kind,
    pub after: State,
    pub tween: Tween,
    events: Vec<Event>,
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

    pub fn show(&mut self, mut state: State, gesture: &Gesture, after: &State, ctx: &mut Context) {
        self.hurry(ctx.now);
        (self.snap, self.celebration_due) = (None, false);
        let level = Rc::clone(&self.level);
        match gesture {
            Gesture::Steps { ball, route } => {
                let pace = STEP.min(LONGEST_WALK / route.len() as f32);
                for &direction in route {
                    let events = state.step(&level, *ball, direction).unwrap_or_default();
                    let Some(&Event::Stepped { entered, arrived, .. }) = events.first() else { return };
                    self.queue(
                        Kind::Step { ball: *ball, entered },
                        if entered == arrived { pace } else { WARP },
                        &state,
                        events,
                        ctx,
                    );
                }
            }
            Gesture::Turn(turn) => {
                ctx.sound(if *turn == Turn::Flip { Cue::Flip } else { Cue::Rotate });
                self.queue_turn(*turn, after, state.turn(&level, *turn).unwrap_or_default(), ctx);
            }
            _ => {
                ctx.sound(Cue::Undo);
                let leads_there = |&turn: &Turn| state.position.turned_regardless(&level, turn) == after.position;
                match Turn::ALL.into_iter().find(leads_there) {
                    Some(turn) => self.queue_turn(turn, after, Vec::new(), ctx),
                    None => self.queue(Kind::Jump, JUMP, after, Vec::new(), ctx),
                }
            }
        }
    }

    fn queue_turn(&mut self, turn: Turn, after: &State, events: Vec<Event>, ctx: &mut Context) {
        self.queue(Kind::Turn(turn), if turn == Turn::Flip { FLIP } else { ROTATE }, after, events, ctx);
    }

    fn queue(&mut self, kind: Kind, duration: f32, after: &State, events: Vec<Event>, ctx: &mut Context) {
        let tween = ctx.animate_after(self.time_left(ctx.now), duration);
        self.beats.push_back(Beat { kind, after: after.clone(), tween, events });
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
        self.react(&[], state, ctx);
        self.snap = Some((ball, from, ctx.animate(SNAP)));
    }

    pub fn celebrate_when_still(&mut self) {
        self.celebration_due = true;
    }

    pub fn advance(&mut self, ctx: &mut Context) {
        while let Some(beat) = self.beats.pop_front_if(|beat| beat.tween.is_over(ctx.now)) {
            self.react(&beat.events, &beat.after, ctx);
        }
        if self.beats.is_empty() && std::mem::take(&mut self.celebration_due) {
            ctx.celebrate();
        }
    }

    /// Takes up a new state, with the sounds and sparks of the events that led to it.
    pub fn react(&mut self, events: &[Event], state: &State, ctx: &mut Context) {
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
        for event in events {
            match *event {
                Event::Stepped { entered, arrived, .. } if entered != arrived => {
                    sparks(arrived, 10, TELEPORT, ctx);
                    ctx.sound(Cue::Teleport);
                }
                Event::Stepped { .. } => ctx.sound(Cue::Step),
                Event::GatesSwapped => ctx.sound(Cue::Gates),
                Event::Collected(place) => {
                    sparks(place, 14, GEM, ctx);
                    ctx.sound(Cue::Gem);
                }
                _ => {}
            }
        }
        let wanted = [state.position.gates_swapped(&self.level), state.position.switch_thrown];
        for (latch, on) in [&mut self.swapped, &mut self.thrown].into_iter().zip(wanted) {
            if latch.is_on() != on {
                latch.set(on, ctx.animate(GATES));
            }
        }
        self.shown.clone_from(state);
    }
}
