//! A level in play: gestures, the move count, gems, history and marks.

use super::lattice::{Direction, Place, Turn};
use super::level::{Cell, Design, Level, Tile};
use super::position::{Obstacle, Position, TurnRefusal};
use crate::logic::clock::Millis;
use crate::logic::record::{Record, Replayable};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// One drag, one walk or one step by key.
    Steps {
        ball: usize,
        route: Vec<Direction>,
    },
    Turn(Turn),
    Undo,
    Redo,
    Restart,
    /// The player looked at a hint, which costs this run its par mark.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `arrived` differs from `entered` through a teleport.
    Stepped {
        ball: usize,
        entered: Place,
        arrived: Place,
    },
    Turned(Turn),
    GatesSwapped,
    Collected(Place),
    /// Undo, redo or restart put another state in place.
    Restored,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Step(Obstacle),
    Turn(TurnRefusal),
    /// No such ball, no steps, or nothing to undo, redo or restart.
    NothingToDo,
    AlreadyWon,
}

/// What undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub moves: u32,
    /// The ball whose run of steps is still open, so that its next step is free.
    pub rolling: Option<usize>,
    pub gems: Vec<Cell>,
}

impl State {
    pub fn start(level: &Level) -> Self {
        let mut state = Self { position: Position::start(level), moves: 0, rolling: None, gems: Vec::new() };
        state.arrive(level, state.position, &mut Vec::new());
        state
    }

    pub fn step(&mut self, level: &Level, ball: usize, direction: Direction) -> Result<Vec<Event>, Obstacle> {
        let entered = level.grid.neighbour(self.position.balls[ball], direction).ok_or(Obstacle::Gap)?;
        let next = self.position.step(level, ball, direction)?;
        self.moves += u32::from(self.rolling != Some(ball));
        self.rolling = Some(ball);
        let mut events = vec![Event::Stepped { ball, entered, arrived: next.balls[ball] }];
        self.arrive(level, next, &mut events);
        Ok(events)
    }

    pub fn turn(&mut self, level: &Level, turn: Turn) -> Result<Vec<Event>, TurnRefusal> {
        let next = self.position.turn(level, turn)?;
        self.moves += 1;
        self.rolling = None;
        let mut events = vec![Event::Turned(turn)];
        self.arrive(level, next, &mut events);
        Ok(events)
    }

    fn arrive(&mut self, level: &Level, next: Position, events: &mut Vec<Event>) {
        if next.gates_swapped(level) != self.position.gates_swapped(level) {
            events.push(Event::GatesSwapped);
        }
        self.position = next;
        for &place in next.places(level) {
            let cell = level.cell_under(place, next.pose);
            if level.tile(cell) == Tile::Gem && !self.gems.contains(&cell) {
                self.gems.push(cell);
                events.push(Event::Collected(place));
            }
        }
    }
}

/// What a level awards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub finished: bool,
    pub at_par: bool,
    pub all_gems: bool,
}

impl Marks {
    pub fn with(self, other: Self) -> Self {
        Self {
            finished: self.finished || other.finished,
            at_par: self.at_par || other.at_par,
            all_gems: self.all_gems || other.all_gems,
        }
    }
}

struct Snapshot {
    state: State,
    /// Each restart opens a new run. Undo can lead back into an old one, hint and all.
    run: usize,
    /// The gesture in the record that led here.
    gesture: usize,
}

pub struct Game {
    record: Record<Rc<Level>, Gesture>,
    history: Vec<Snapshot>,
    present: usize,
    hinted_runs: Vec<bool>,
}

impl Game {
    pub fn level(&self) -> &Rc<Level> {
        &self.record.setup
    }

    pub fn state(&self) -> &State {
        &self.history[self.present].state
    }

    /// The states that one undo after another would restore.
    pub fn earlier_states(&self) -> impl Iterator<Item = &State> {
        self.history[..self.present].iter().rev().map(|snapshot| &snapshot.state)
    }

    pub fn is_won(&self) -> bool {
        self.state().position.is_won(self.level())
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.history.len()
    }

    pub fn can_restart(&self) -> bool {
        self.state().moves > 0 || self.is_hinted()
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted_runs[self.history[self.present].run]
    }

    /// What this run has earned: nothing until it is won.
    pub fn marks(&self) -> Marks {
        let (level, state, finished) = (self.level(), self.state(), self.is_won());
        let gems = level.cells_of(Tile::Gem).count();
        Marks {
            finished,
            at_par: finished && !self.is_hinted() && level.par.is_some_and(|par| state.moves <= par),
            all_gems: finished && gems > 0 && state.gems.len() == gems,
        }
    }

    /// Puts the solver's figure in place of whatever the level stated.
    pub fn set_par(&mut self, par: u32) {
        if let Ok(level) = Level::new(Design { par: Some(par), ..self.level().design().clone() }) {
            self.record.setup = Rc::new(level);
        }
    }

    /// This run alone, with what was undone left out: the record that is worth sharing.
    pub fn straight_record(&self) -> Record<Rc<Level>, Gesture> {
        let run = self.history[self.present].run;
        let made = self.history[..=self.present].iter().filter(|snapshot| snapshot.run == run);
        let mut record = Record::new(Rc::clone(self.level()));
        record.gestures.extend(self.is_hinted().then_some((0, Gesture::Hint)));
        record.gestures.extend(made.skip(1).map(|snapshot| self.record.gestures[snapshot.gesture].clone()));
        record
    }

    fn push(&mut self, state: State, run: usize) {
        self.present += 1;
        self.history.truncate(self.present);
        self.history.push(Snapshot { state, run, gesture: self.record.gestures.len() });
    }

    fn carry_out(&mut self, gesture: &Gesture) -> Result<Vec<Event>, Refusal> {
        let level = Rc::clone(self.level());
        let (mut state, run) = (self.state().clone(), self.history[self.present].run);
        let mut events = Vec::new();
        match gesture {
            Gesture::Steps { .. } | Gesture::Turn(_) | Gesture::Hint if self.is_won() => {
                return Err(Refusal::AlreadyWon);
            }
            Gesture::Steps { ball, route } if *ball < level.balls.len() && !route.is_empty() => {
                for &direction in route {
                    events.extend(state.step(&level, *ball, direction).map_err(Refusal::Step)?);
                }
                self.push(state, run);
            }
            Gesture::Turn(turn) => {
                events = state.turn(&level, *turn).map_err(Refusal::Turn)?;
                self.push(state, run);
            }
            Gesture::Hint => self.hinted_runs[run] = true,
            Gesture::Undo if self.can_undo() => self.present -= 1,
            Gesture::Redo if self.can_redo() => self.present += 1,
            Gesture::Restart if self.can_restart() => {
                self.push(State::start(&level), self.hinted_runs.len());
                self.hinted_runs.push(false);
            }
            _ => return Err(Refusal::NothingToDo),
        }
        if matches!(gesture, Gesture::Undo | Gesture::Redo | Gesture::Restart) {
            events.push(Event::Restored);
        }
        events.extend(self.is_won().then_some(Event::Won));
        Ok(events)
    }
}

impl Replayable for Game {
    type Setup = Rc<Level>;
    type Gesture = Gesture;
    type Event = Event;
    type Refusal = Refusal;

    fn new(level: Rc<Level>) -> Self {
        let history = vec![Snapshot { state: State::start(&level), run: 0, gesture: 0 }];
        Self { record: Record::new(level), history, present: 0, hinted_runs: vec![false] }
    }

    fn play(&mut self, gesture: Gesture, at: Millis) -> Result<Vec<Event>, Refusal> {
        let events = self.carry_out(&gesture)?;
        self.record.gestures.push((at, gesture));
        Ok(events)
    }

    fn record(&self) -> &Record<Rc<Level>, Gesture> {
        &self.record
    }
}
