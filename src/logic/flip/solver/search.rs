//! Breadth-first search by moves, in slices.
//!
//! A move is a turn or a whole run of steps, so a position's successors are found by flooding:
//! one ball steps everywhere it can. A flood stops at a position that the same ball has been
//! flooded through before, since all beyond it was reached at least as cheaply then. So each
//! position is stored once, and each of its steps is tried once.

use super::Verdict;
use super::visited::{Link, SearchState, Visited};
use crate::logic::flip::game::Gesture;
use crate::logic::flip::lattice::{Direction, Turn};
use crate::logic::flip::level::{Cell, Empty, Level, Tile};
use crate::logic::flip::position::Position;
use std::rc::Rc;

/// The cap on one search. Past it the answer is "too complex", never "unsolvable".
pub const MOST_STATES: usize = 1_000_000;
/// The most gems that a search for all of them can track.
pub const MOST_GEMS: usize = u16::BITS as usize;
/// One unit of work adds at most a state for each direction.
const MOST_STATES_PER_UNIT: usize = 6;

/// The run of steps being explored.
#[derive(Default)]
struct Flood {
    ball: usize,
    origin: u32,
    queue: Vec<u32>,
    done: usize,
}

pub struct Search {
    level: Rc<Level>,
    /// Empty unless the run must collect them.
    gems: Vec<Cell>,
    most_states: usize,
    visited: Visited,
    /// The list of nodes is its own queue: this node is the one whose moves are being tried.
    head: usize,
    /// The head's next ball to flood. After the last ball come the turns.
    next_ball: usize,
    flood: Flood,
    win: Option<u32>,
}

impl Search {
    /// A search for par.
    pub fn new(level: Rc<Level>) -> Self {
        let start = Position::start(&level);
        Self::resume(level, start, None)
    }

    /// A search for the shortest win that collects every gem.
    pub fn for_all_gems(level: Rc<Level>) -> Self {
        let (start, gems) = (Position::start(&level), level.cells_of(Tile::Gem).collect());
        Self::begin(level, gems, start, None)
    }

    /// A search from the middle of a game, where a `rolling` ball steps on for free.
    /// Its verdict counts gestures, that free one included.
    pub fn resume(level: Rc<Level>, position: Position, rolling: Option<usize>) -> Self {
        Self::begin(level, Vec::new(), position, rolling)
    }

    fn begin(level: Rc<Level>, mut gems: Vec<Cell>, position: Position, rolling: Option<usize>) -> Self {
        let most_states = if gems.len() > MOST_GEMS { 0 } else { MOST_STATES };
        gems.truncate(MOST_GEMS);
        let visited = Visited::with_room(state_bound(&level, gems.len()).min(most_states) + MOST_STATES_PER_UNIT);
        let flood = Flood::default();
        let mut search = Self { level, gems, most_states, visited, head: 0, next_ball: 0, flood, win: None };
        let root = search.add_root(position);
        if let Some(ball) = rolling {
            search.open_flood(root, ball);
        }
        search
    }

    /// Lowers the cap, for a caller with no use for a large level.
    pub fn capped(self, most_states: usize) -> Self {
        Self { most_states: most_states.min(self.most_states), ..self }
    }

    /// After `Unsolvable`, goes on from another position. All found so far are known to lose.
    pub fn retry_from(&mut self, position: Position) {
        self.add_root(position);
    }

    /// Does up to `work` units, each one ball's steps or the turns from one position.
    pub fn advance(&mut self, mut work: usize) -> Option<Verdict> {
        self.spend(&mut work)
    }

    /// As [`Self::advance`], leaving in `work` what it did not need.
    pub fn spend(&mut self, work: &mut usize) -> Option<Verdict> {
        loop {
            if self.visited.nodes.len() > self.most_states {
                return Some(Verdict::TooComplex);
            }
            if let Some(win) = self.win {
                return Some(Verdict::Par(self.visited.path_to(win).len() as u32 - 1));
            }
            *work = work.checked_sub(1)?;
            if let Some(&node) = self.flood.queue.get(self.flood.done) {
                self.flood.done += 1;
                self.try_steps(node);
            } else if self.head < self.visited.nodes.len() {
                self.try_next_move();
            } else {
                return Some(Verdict::Unsolvable);
            }
        }
    }

    /// Searches to the end in one go.
    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.advance(usize::MAX) {
                return verdict;
            }
        }
    }

    pub fn states_found(&self) -> usize {
        self.visited.nodes.len()
    }

    /// The win that was found, one gesture a move. Routes are worked out as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Gesture> {
        let path = self.win.map_or(Vec::new(), |win| self.visited.path_to(win));
        (1..path.len()).filter_map(move |index| match path[index].link {
            Link::Turn(turn) => Some(Gesture::Turn(turn)),
            Link::Roll(ball) => {
                let ball = usize::from(ball);
                Some(Gesture::Steps { ball, route: self.route(ball, path[index - 1].state, path[index].state) })
            }
            Link::Root | Link::Step(_) => None,
        })
    }

    fn add_root(&mut self, position: Position) -> u32 {
        let all_gems = ((1_u32 << self.gems.len()) - 1) as u16;
        self.reach(self.collect(position, all_gems), 0, Link::Root)
    }

    fn try_next_move(&mut self) {
        let (head, state) = (self.head as u32, self.visited.nodes[self.head].state);
        // A gesture that ends with every ball home ends the game, even with gems left.
        let over = state.gems_left != 0 && state.position.is_won(&self.level);
        while !over && self.next_ball < self.level.balls.len() {
            self.next_ball += 1;
            if self.open_flood(head, self.next_ball - 1) {
                return;
            }
        }
        for turn in Turn::ALL {
            if !over && let Ok(next) = state.position.turn(&self.level, turn) {
                self.reach(self.collect(next, state.gems_left), head, Link::Turn(turn));
            }
        }
        self.head += 1;
        self.next_ball = 0;
    }

    fn open_flood(&mut self, origin: u32, ball: usize) -> bool {
        self.flood.queue.clear();
        self.flood.ball = ball;
        self.flood.origin = origin;
        self.flood.done = 0;
        self.flood_through(origin)
    }

    fn flood_through(&mut self, index: u32) -> bool {
        let (rolled, bit) = (&mut self.visited.nodes[index as usize].rolled, 1 << self.flood.ball);
        let fresh = *rolled & bit == 0;
        if fresh {
            *rolled |= bit;
            self.flood.queue.push(index);
        }
        fresh
    }

    fn try_steps(&mut self, index: u32) {
        let (state, ball) = (self.visited.nodes[index as usize].state, self.flood.ball);
        for &direction in self.level.grid.lattice().directions() {
            if let Some(next) = self.step(state, ball, direction) {
                let reached = self.reach(next, self.flood.origin, Link::Roll(ball as u8));
                self.flood_through(reached);
            }
        }
    }

    fn step(&self, state: SearchState, ball: usize, direction: Direction) -> Option<SearchState> {
        Some(self.collect(state.position.step(&self.level, ball, direction).ok()?, state.gems_left))
    }

    fn collect(&self, position: Position, mut gems_left: u16) -> SearchState {
        if gems_left != 0 {
            for &place in position.places(&self.level) {
                let cell = self.level.cell_under(place, position.pose);
                if let Some(gem) = self.gems.iter().position(|&gem| gem == cell) {
                    gems_left &= !(1 << gem);
                }
            }
        }
        SearchState { position, gems_left }
    }

    fn reach(&mut self, state: SearchState, parent: u32, link: Link) -> u32 {
        let (index, new) = self.visited.insert(state, parent, link);
        if new && self.win.is_none() && state.gems_left == 0 && state.position.is_won(&self.level) {
            self.win = Some(index);
        }
        index
    }

    /// The fewest steps between two states that one flood has joined.
    fn route(&self, ball: usize, from: SearchState, to: SearchState) -> Vec<Direction> {
        let mut visited = Visited::with_room((2 * self.level.grid.place_count()) << self.gems.len().min(8));
        visited.insert(from, 0, Link::Root);
        let mut head = 0;
        while visited.nodes[head as usize].state != to {
            for &direction in self.level.grid.lattice().directions() {
                if let Some(next) = self.step(visited.nodes[head as usize].state, ball, direction) {
                    visited.insert(next, head, Link::Step(direction));
                }
            }
            head += 1;
        }
        let mut route = Vec::new();
        for node in visited.path_to(head) {
            if let Link::Step(direction) = node.link {
                route.push(direction);
            }
        }
        route
    }
}

/// No fewer than the states that the level has, so that the hash table never has to grow.
fn state_bound(level: &Level, gems: usize) -> usize {
    let footing = |tiles: &[Tile]| tiles.iter().filter(|&&tile| tile != Tile::Empty).count();
    let cells = match level.empty {
        Empty::Floor => level.grid.place_count(),
        Empty::Gap => footing(&level.front).max(level.rear.as_deref().map_or(0, footing)),
    };
    let rotations = if level.rotate { usize::from(level.grid.lattice().rotations_per_circle()) } else { 1 };
    let doublings = gems + usize::from(level.flip) + usize::from(level.cells_of(Tile::Switch).next().is_some());
    cells.saturating_pow(level.balls.len() as u32).saturating_mul(rotations << doublings)
}
