//! Any of the three games as one type, and the result that its moves really earn.

use super::clock::Millis;
use super::crush::puzzle;
use super::fingerprint::fingerprint;
use super::flip::{self, level::Level};
use super::record::{Record, ReplayError, Replayable};
use super::{crush, memory};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Crush,
    Memory,
    Flip,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Crush, Self::Memory, Self::Flip];

    /// Its name in addresses and saves.
    pub fn key(self) -> &'static str {
        match self {
            Self::Crush => "crush",
            Self::Memory => "memory",
            Self::Flip => "flip",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Crush {
        score: u32,
        rounds: u32,
    },
    Memory {
        time: Millis,
        turns: u32,
    },
    /// `par` is 0 on a challenge's table, where all play one level.
    Flip {
        moves: u32,
        par: u32,
        time: Millis,
        hinted: bool,
    },
    Puzzle {
        taps: u32,
        hinted: bool,
    },
}

impl Outcome {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Crush { .. } | Self::Puzzle { .. } => GameKind::Crush,
            Self::Memory { .. } => GameKind::Memory,
            Self::Flip { .. } => GameKind::Flip,
        }
    }

    /// Lower is better.
    pub fn rank(self) -> [u32; 4] {
        match self {
            Self::Crush { score, rounds } => [!score, !rounds, 0, 0],
            Self::Memory { time, turns } => [time, turns, 0, 0],
            Self::Flip { moves, par, time, hinted } => [u32::from(hinted), moves.saturating_sub(par), !par, time],
            Self::Puzzle { taps, hinted } => [u32::from(hinted), taps, 0, 0],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnyRecord {
    Crush(Record<crush::Setup, crush::Gesture>),
    Memory(Record<memory::Setup, memory::Pick>),
    Flip(Record<Rc<Level>, flip::game::Gesture>),
    Puzzle(Record<puzzle::Board, puzzle::Gesture>),
}

impl AnyRecord {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Crush(_) | Self::Puzzle(_) => GameKind::Crush,
            Self::Memory(_) => GameKind::Memory,
            Self::Flip(_) => GameKind::Flip,
        }
    }

    /// The same board, unplayed.
    pub fn unplayed(&self) -> Self {
        match self {
            Self::Crush(record) => Self::Crush(record.unplayed()),
            Self::Memory(record) => Self::Memory(record.unplayed()),
            Self::Flip(record) => Self::Flip(record.unplayed()),
            Self::Puzzle(record) => Self::Puzzle(record.unplayed()),
        }
    }

    pub fn gesture_count(&self) -> usize {
        match self {
            Self::Crush(record) => record.gestures.len(),
            Self::Memory(record) => record.gestures.len(),
            Self::Flip(record) => record.gestures.len(),
            Self::Puzzle(record) => record.gestures.len(),
        }
    }

    /// Whether this has every gesture of `earlier`, which is on the same board, and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Crush(record), Self::Crush(earlier)) => record.gestures.starts_with(&earlier.gestures),
            (Self::Memory(record), Self::Memory(earlier)) => record.gestures.starts_with(&earlier.gestures),
            (Self::Flip(record), Self::Flip(earlier)) => record.gestures.starts_with(&earlier.gestures),
            (Self::Puzzle(record), Self::Puzzle(earlier)) => record.gestures.starts_with(&earlier.gestures),
            _ => false,
        }
    }

    /// Names the board and its rules, whoever played it and whatever code carried it.
    ///
    /// Saves depend on this very text. It is small letters, digits and hyphens, to be fit for a file's name.
    pub fn board_key(&self) -> String {
        let (board, rules) = match self {
            Self::Crush(Record { setup, rules_version, .. }) => {
                (format!("{}-{}", setup.mode.key(), setup.seed), rules_version)
            }
            Self::Memory(Record { setup, rules_version, .. }) => {
                (format!("{}-{}-{}", setup.size.key(), setup.company.key(), setup.seed), rules_version)
            }
            Self::Flip(Record { setup, rules_version, .. }) => (setup.fingerprint().to_string(), rules_version),
            Self::Puzzle(Record { setup, rules_version, .. }) => {
                (format!("puzzle-{}", fingerprint(setup.rows().join("/").as_bytes())), rules_version)
            }
        };
        format!("{}-{board}-r{rules}", self.kind().key())
    }

    /// Replays the moves through the rules. `None` if they leave the game unfinished.
    pub fn outcome(&self) -> Result<Option<Outcome>, ReplayError> {
        Ok(match self {
            Self::Crush(record) => {
                let mut game = crush::Game::replay(record)?;
                game.advance(Millis::MAX);
                game.outcome()
            }
            Self::Memory(record) => memory::Game::replay(record)?.outcome(),
            Self::Flip(record) => flip::game::Game::replay(record)?.outcome(),
            Self::Puzzle(record) => puzzle::Game::replay(record)?.outcome(),
        })
    }
}

/// A game that can be saved, ranked and shared without knowing which one it is.
pub trait Playable: Replayable {
    const KIND: GameKind;

    fn wrap(record: Record<Self::Setup, Self::Gesture>) -> AnyRecord;

    fn unwrap(record: &AnyRecord) -> Option<&Record<Self::Setup, Self::Gesture>>;

    /// `None` until the game has ended.
    fn outcome(&self) -> Option<Outcome>;

    /// The part of the record that a challenge needs.
    fn shareable(&self) -> AnyRecord {
        Self::wrap(self.record().clone())
    }
}

impl Playable for crush::Game {
    const KIND: GameKind = GameKind::Crush;

    fn wrap(record: Record<Self::Setup, Self::Gesture>) -> AnyRecord {
        AnyRecord::Crush(record)
    }

    fn unwrap(record: &AnyRecord) -> Option<&Record<Self::Setup, Self::Gesture>> {
        if let AnyRecord::Crush(record) = record { Some(record) } else { None }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::Crush { score: self.score(), rounds: self.rounds_cleared() })
    }

    /// Relaxed games are long, and their times, which count for nothing, would be most of the code.
    fn shareable(&self) -> AnyRecord {
        let mut record = self.record().clone();
        if self.mode() == crush::Mode::Relaxed {
            record.make_steady();
        }
        AnyRecord::Crush(record)
    }
}

impl Playable for puzzle::Game {
    const KIND: GameKind = GameKind::Crush;

    fn wrap(record: Record<Self::Setup, Self::Gesture>) -> AnyRecord {
        AnyRecord::Puzzle(record)
    }

    fn unwrap(record: &AnyRecord) -> Option<&Record<Self::Setup, Self::Gesture>> {
        if let AnyRecord::Puzzle(record) = record { Some(record) } else { None }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_won().then(|| Outcome::Puzzle { taps: self.taps(), hinted: self.is_hinted() })
    }

    fn shareable(&self) -> AnyRecord {
        AnyRecord::Puzzle(self.straight_record())
    }
}

impl Playable for memory::Game {
    const KIND: GameKind = GameKind::Memory;

    fn wrap(record: Record<Self::Setup, Self::Gesture>) -> AnyRecord {
        AnyRecord::Memory(record)
    }

    fn unwrap(record: &AnyRecord) -> Option<&Record<Self::Setup, Self::Gesture>> {
        if let AnyRecord::Memory(record) = record { Some(record) } else { None }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state() == memory::Stage::Done).then(|| Outcome::Memory { time: self.time(0), turns: self.turns() })
    }
}

impl Playable for flip::game::Game {
    const KIND: GameKind = GameKind::Flip;

    fn wrap(record: Record<Self::Setup, Self::Gesture>) -> AnyRecord {
        AnyRecord::Flip(record)
    }

    fn unwrap(record: &AnyRecord) -> Option<&Record<Self::Setup, Self::Gesture>> {
        if let AnyRecord::Flip(record) = record { Some(record) } else { None }
    }

    fn outcome(&self) -> Option<Outcome> {
        let (moves, time, hinted) = (self.state().moves, self.straight_record().last_time(), self.is_hinted());
        self.is_won().then_some(Outcome::Flip { moves, par: 0, time, hinted })
    }

    fn shareable(&self) -> AnyRecord {
        AnyRecord::Flip(self.straight_record())
    }
}
