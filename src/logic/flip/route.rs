//! The way a ball walks to a cell that the player picked.

use super::lattice::{Direction, Place};
use super::level::Level;
use super::position::{Effect, Position, Step};
use std::collections::VecDeque;

/// The shortest route among those that fire the fewest switches and teleports.
///
/// Picking a teleport means ending on it. Where that would take a trip through it and back, it
/// means going through.
pub fn walk(level: &Level, from: &Position, ball: usize, target: Place) -> Option<Vec<Direction>> {
    if from.balls[ball] == target {
        return None;
    }
    let steps = explore(level, from, ball);
    let ends_there = |step: &Reached| step.after.balls[ball] == target;
    let arrivals = steps.iter().filter(|step| ends_there(step) || step.entered == target);
    let last = arrivals.min_by_key(|step| (step.cost.0, !ends_there(step), step.cost.1))?;
    let backwards = std::iter::successors(Some(last), |step| step.previous.map(|index| &steps[index]));
    let mut route: Vec<Direction> = backwards.map(|step| step.direction).collect();
    route.reverse();
    Some(route)
}

/// For each place on screen, whether the ball can come to rest on it without a turn.
pub fn reachable(level: &Level, from: &Position, ball: usize) -> Vec<bool> {
    let mut reached = vec![false; level.grid.place_count()];
    reached[from.balls[ball].index()] = true;
    for step in explore(level, from, ball) {
        reached[step.after.balls[ball].index()] = true;
    }
    reached
}

struct Reached {
    previous: Option<usize>,
    direction: Direction,
    entered: Place,
    after: Position,
    /// Things fired, then length.
    cost: (u32, u32),
}

/// Every step that was, when found, the cheapest way to its place and switch state.
fn explore(level: &Level, from: &Position, ball: usize) -> Vec<Reached> {
    let slot = |position: &Position| 2 * position.balls[ball].index() + usize::from(position.switch_thrown);
    let mut cheapest = vec![(u32::MAX, 0); 2 * level.grid.place_count()];
    let mut steps = Vec::new();
    let mut open = VecDeque::from([(None, *from, (0, 0))]);
    while let Some((previous, here, (fired, length))) = open.pop_front() {
        for &direction in level.grid.lattice().directions() {
            let Ok(Step { entered, effect, after }) = here.try_step(level, ball, direction) else { continue };
            let cost = (fired + u32::from(effect != Effect::Nothing), length + 1);
            if cost < cheapest[slot(&after)] {
                cheapest[slot(&after)] = cost;
                open.push_back((Some(steps.len()), after, cost));
                steps.push(Reached { previous, direction, entered, after, cost });
            }
        }
    }
    steps
}
