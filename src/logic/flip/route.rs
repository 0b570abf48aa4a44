//! The way a ball walks to a cell that the player picked.

use super::lattice::{Direction, Place};
use super::level::{Level, Tile};
use super::position::Position;
use std::collections::VecDeque;

/// The shortest route among those that fire the fewest switches and teleports.
///
/// Picking a teleport means stepping onto it, or failing that, arriving from its twin.
pub fn walk(level: &Level, from: &Position, ball: usize, target: Place) -> Option<Vec<Direction>> {
    if from.balls[ball] == target {
        return None;
    }
    let steps = explore(level, from, ball);
    let best = |reaches: &dyn Fn(&Step) -> bool| steps.iter().filter(|step| reaches(step)).min_by_key(|step| step.cost);
    let last = best(&|step| step.entered == target).or_else(|| best(&|step| step.after.balls[ball] == target))?;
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

struct Step {
    previous: Option<usize>,
    direction: Direction,
    entered: Place,
    after: Position,
    /// Things fired, then length.
    cost: (u32, u32),
}

/// Every step that was, when found, the cheapest way to its place and switch state.
fn explore(level: &Level, from: &Position, ball: usize) -> Vec<Step> {
    let slot = |position: &Position| 2 * position.balls[ball].index() + usize::from(position.switch_thrown);
    let mut cheapest = vec![(u32::MAX, 0); 2 * level.grid.place_count()];
    let mut steps = Vec::new();
    let mut open = VecDeque::from([(None, *from, (0, 0))]);
    while let Some((previous, here, (fired, length))) = open.pop_front() {
        for &direction in level.grid.lattice().directions() {
            let entered = level.grid.neighbour(here.balls[ball], direction);
            let (Some(entered), Ok(after)) = (entered, here.step(level, ball, direction)) else { continue };
            let fires = matches!(here.tile_at(level, entered), Tile::Switch | Tile::Teleport);
            let cost = (fired + u32::from(fires), length + 1);
            if cost < cheapest[slot(&after)] {
                cheapest[slot(&after)] = cost;
                open.push_back((Some(steps.len()), after, cost));
                steps.push(Step { previous, direction, entered, after, cost });
            }
        }
    }
    steps
}
