//! The states that a search has found, in the order found, each with the way to it.

use crate::logic::flip::lattice::{Direction, Turn};
use crate::logic::flip::position::Position;

/// A position, and one bit for each gem that the search has still to collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub gems_left: u16,
}

/// How a state follows from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Root,
    /// A whole run of steps by this ball.
    Roll(u8),
    Turn(Turn),
    Step(Direction),
}

#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    pub link: Link,
    /// One bit for each ball whose steps from here are already queued or tried.
    pub rolled: u8,
    pub parent: u32,
    /// The next node in the same bucket, counted from 1.
    next: u32,
}

/// A chained hash table that is sized once: a rehash would stall the frame that met it.
pub struct Table {
    pub nodes: Vec<Node>,
    /// Each bucket's first node, counted from 1, so that fresh zeroed memory is an empty table.
    buckets: Vec<u32>,
}

impl Table {
    /// Small enough to clear in a fraction of a frame. At the cap, chains average four nodes.
    const MOST_BUCKETS: usize = 1 << 18;

    pub fn with_room(states: usize) -> Self {
        Self { nodes: Vec::with_capacity(states), buckets: vec![0; states.next_power_of_two().min(Self::MOST_BUCKETS)] }
    }

    /// The state's index, and whether it is new. A known state keeps its first parent and link.
    pub fn insert(&mut self, state: State, parent: u32, link: Link) -> (u32, bool) {
        let bucket = hash(state) as usize & (self.buckets.len() - 1);
        let first = self.buckets[bucket];
        let mut entry = first;
        while let Some(index) = entry.checked_sub(1) {
            let node = &self.nodes[index as usize];
            if node.state == state {
                return (index, false);
            }
            entry = node.next;
        }
        let index = self.nodes.len() as u32;
        self.nodes.push(Node { state, link, rolled: 0, parent, next: first });
        self.buckets[bucket] = index + 1;
        (index, true)
    }

    /// The nodes from a root to `last`, both included.
    pub fn path_to(&self, last: u32) -> Vec<Node> {
        let mut node = self.nodes[last as usize];
        let mut path = vec![node];
        while node.link != Link::Root {
            node = self.nodes[node.parent as usize];
            path.push(node);
        }
        path.reverse();
        path
    }
}

fn hash(State { position, gems_left }: State) -> u32 {
    let [a, b, c, d] = position.balls.map(|place| place.0);
    let flags = u8::from(position.pose.flipped) | u8::from(position.switch_thrown) << 1;
    let [low, high] = gems_left.to_le_bytes();
    let key = u64::from_le_bytes([a, b, c, d, position.pose.rotations, flags, low, high]);
    // Folding first lets the gems, in the top bytes, reach the bits that pick a bucket.
    ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as u32
}
