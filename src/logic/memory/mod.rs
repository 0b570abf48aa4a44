//! Memory: find the pairs on an n × n grid.

pub mod duel;

use super::clock::Millis;
use super::record::{Record, Replayable};
use super::rng::{Rng, Seed};

pub const FACE_COUNT: usize = 32;
/// How long a mismatch stays up when the player waits.
pub const CHECK_TIME: Millis = 1000;

/// The number of cards along one edge, from 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 7] = [Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    pub fn new(side: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|size| u32::from(size.0) == side)
    }

    pub fn side(self) -> usize {
        usize::from(self.0)
    }

    /// Its place in [`Size::ALL`].
    pub fn index(self) -> usize {
        self.side() - 2
    }

    pub fn pairs(self) -> usize {
        self.side() * self.side() / 2
    }

    /// The turns that perfect memory averages (Velleman and Warrington, arXiv 1208.4854), rounded.
    pub fn par(self) -> u32 {
        let two_ln_two = 2.0 * std::f64::consts::LN_2;
        ((3.0 - two_ln_two) * self.pairs() as f64 + 7.0 / 8.0 - two_ln_two).round() as u32
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: Seed,
    pub size: Size,
    pub company: duel::Company,
}

/// Below [`FACE_COUNT`].
pub type Face = u8;

/// Cards are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    FirstPick,
    SecondPick {
        first: usize,
    },
    /// A mismatch is on show.
    Check {
        first: usize,
        second: usize,
        until: Millis,
    },
    Done,
}

#[deprecated = "it is now called `Stage`"]
pub type State = Stage;

/// What the player can see of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// The centre of an odd grid.
    Plain,
    Hidden,
    Up(Face),
    Found(Face),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TurnedUp(usize),
    Matched([usize; 2]),
    Mismatched([usize; 2]),
    Won,
}

/// The pick was off the grid, or on the plain tile, a found card or the first card again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NothingToTurn;

pub struct Game {
    record: Record<Setup, Pick>,
    faces: Vec<Option<Face>>,
    found: Vec<bool>,
    state: Stage,
    turns: u32,
}

impl Game {
    pub fn size(&self) -> Size {
        self.record.setup.size
    }

    pub fn company(&self) -> duel::Company {
        self.record.setup.company
    }

    pub fn state(&self) -> Stage {
        self.state
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub fn pairs_found(&self) -> usize {
        self.found.iter().filter(|&&found| found).count() / 2
    }

    pub fn card_count(&self) -> usize {
        self.faces.len()
    }

    pub fn card(&self, card: usize) -> Card {
        let Some(&Some(face)) = self.faces.get(card) else { return Card::Plain };
        match self.state {
            _ if self.found[card] => Card::Found(face),
            Stage::SecondPick { first } if card == first => Card::Up(face),
            Stage::Check { first, second, .. } if card == first || card == second => Card::Up(face),
            _ => Card::Hidden,
        }
    }

    /// The time on the clock at `now`: from the first flip to the last match.
    pub fn time(&self, now: Millis) -> Millis {
        let end = if self.state == Stage::Done { self.record.last_time() } else { now };
        self.record.gestures.first().map_or(0, |&(first, _)| end.saturating_sub(first))
    }

    /// Lets time pass, which turns a mismatch back.
    pub fn advance(&mut self, to: Millis) {
        if matches!(self.state, Stage::Check { until, .. } if to >= until) {
            self.state = Stage::FirstPick;
        }
    }

    fn second_pick(&mut self, first: usize, second: usize, at: Millis, events: &mut Vec<Event>) -> Stage {
        self.turns += 1;
        if self.faces[first] != self.faces[second] {
            events.push(Event::Mismatched([first, second]));
            return Stage::Check { first, second, until: at.saturating_add(CHECK_TIME) };
        }
        self.found[first] = true;
        self.found[second] = true;
        events.push(Event::Matched([first, second]));
        if self.pairs_found() < self.size().pairs() {
            return Stage::FirstPick;
        }
        events.push(Event::Won);
        Stage::Done
    }
}

impl Replayable for Game {
    type Setup = Setup;
    type Gesture = Pick;
    type Event = Event;
    type Refusal = NothingToTurn;

    const RULES_VERSION: u32 = 1;

    fn new(setup: Setup) -> Self {
        Self::under_rules(setup, Self::RULES_VERSION)
    }

    fn under_rules(setup: Setup, version: u32) -> Self {
        let mut rng = Rng::new(setup.seed);
        let mut deck: Vec<Face> = (0..FACE_COUNT as Face).collect();
        rng.shuffle(&mut deck);
        let pairs = setup.size.pairs();
        let mut faces: Vec<Option<Face>> = deck[..pairs].iter().flat_map(|&face| [Some(face); 2]).collect();
        rng.shuffle(&mut faces);
        if setup.size.side() % 2 == 1 {
            faces.insert(pairs, None);
        }
        Self {
            record: Record::under_rules(setup, version),
            found: vec![false; faces.len()],
            faces,
            state: Stage::FirstPick,
            turns: 0,
        }
    }

    fn play(&mut self, Pick(card): Pick, at: Millis) -> Result<Vec<Event>, NothingToTurn> {
        if matches!(self.card(card), Card::Plain | Card::Found(_)) {
            return Err(NothingToTurn);
        }
        let mut events = vec![Event::TurnedUp(card)];
        self.state = match self.state {
            Stage::FirstPick | Stage::Check { .. } => Stage::SecondPick { first: card },
            Stage::SecondPick { first } if first != card => self.second_pick(first, card, at, &mut events),
            Stage::SecondPick { .. } | Stage::Done => return Err(NothingToTurn),
        };
        self.record.gestures.push((at, Pick(card)));
        Ok(events)
    }

    fn record(&self) -> &Record<Setup, Pick> {
        &self.record
    }
}
