//! A level: a design that has been checked, and what lies where as the board turns.

use super::lattice::{Grid, Lattice, Place, Pose, Turn};
use crate::catalogue::text;
use crate::logic::fingerprint::fingerprint;
use std::ops::Deref;

pub const MOST_BALLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Floor or a gap, as the level's [`Empty`] says.
    Empty,
    Path,
    Teleport,
    Switch,
    Plate,
    ShutGate,
    OpenGate,
    Gem,
    Well,
}

impl Tile {
    pub const ALL: [Self; 9] = [
        Self::Empty,
        Self::Path,
        Self::Teleport,
        Self::Switch,
        Self::Plate,
        Self::ShutGate,
        Self::OpenGate,
        Self::Gem,
        Self::Well,
    ];

    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Path => '#',
            Self::Teleport => 'T',
            Self::Switch => 'S',
            Self::Plate => 'P',
            Self::ShutGate => 'G',
            Self::OpenGate => 'O',
            Self::Gem => 'C',
            Self::Well => 'W',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Empty {
    Floor,
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Front,
    Rear,
}

/// A cell of the board itself: a place on a face as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub face: Face,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub start: Place,
    pub goal: Cell,
    /// As `0xrrggbb`.
    pub colour: Option<u32>,
}

/// Everything that a level file says. It may be wrong; [`Level::new`] is the judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub grid: Grid,
    pub front: Vec<Tile>,
    pub rear: Option<Vec<Tile>>,
    pub empty: Empty,
    pub balls: Vec<Ball>,
    pub rotate: bool,
    pub flip: bool,
    pub par: Option<u32>,
    pub idea: Option<String>,
}

impl Design {
    /// No tiles for a rear face that is not there.
    #[inline(always)]
    pub fn tiles(&self, face: Face) -> &[Tile] {
        match face {
            Face::Front => &self.front,
            Face::Rear => self.rear.as_deref().unwrap_or_default(),
        }
    }

    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles(cell.face)[cell.place.index()]
    }

    #[inline(always)]
    pub fn is_gap(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Empty && self.empty == Empty::Gap
    }

    /// The cells of one kind, front first, in reading order.
    pub fn cells_of(&self, kind: Tile) -> impl Iterator<Item = Cell> {
        [Face::Front, Face::Rear].into_iter().flat_map(move |face| {
            let tiles = self.grid.places().zip(self.tiles(face));
            tiles.filter(move |(_, tile)| **tile == kind).map(move |(place, _)| Cell { face, place })
        })
    }

    /// The same for two designs that differ only in `par` and `idea`. Saves depend on this very number.
    pub fn fingerprint(&self) -> u64 {
        let mut bytes: Vec<u8> = self.grid.row_lengths().iter().map(|&length| length as u8).collect();
        let triangular = self.grid.lattice() == Lattice::Triangular;
        bytes.push(0);
        bytes.extend([triangular, self.empty == Empty::Gap, self.rotate, self.flip].map(u8::from));
        bytes.extend(self.front.iter().chain(self.tiles(Face::Rear)).map(|tile| tile.symbol() as u8));
        for ball in &self.balls {
            bytes.extend([0, ball.start.0, ball.goal.place.0, u8::from(ball.goal.face == Face::Rear)]);
            bytes.extend(ball.colour.unwrap_or(u32::MAX).to_le_bytes());
        }
        fingerprint(&bytes)
    }

    pub fn offers(&self, turn: Turn) -> bool {
        if turn == Turn::Flip { self.flip } else { self.rotate }
    }

    /// The cell that lies face up at a place on screen.
    #[inline(always)]
    pub fn cell_under(&self, on_screen: Place, pose: Pose) -> Cell {
        let place = self.grid.unrotate(on_screen, pose.rotations);
        match (pose.flipped, &self.rear) {
            (false, _) => Cell { face: Face::Front, place },
            (true, Some(_)) => Cell { face: Face::Rear, place },
            (true, None) => Cell { face: Face::Front, place: self.grid.mirror(place) },
        }
    }

    /// Where a cell lies on screen, if it is face up.
    pub fn place_of(&self, cell: Cell, pose: Pose) -> Option<Place> {
        let see_through = self.rear.is_none();
        let unrotated = if pose.flipped && see_through { self.grid.mirror(cell.place) } else { cell.place };
        (see_through || pose.flipped == (cell.face == Face::Rear)).then(|| self.grid.rotate(unrotated, pose.rotations))
    }
}

/// The part of a design that a [`Flaw`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Face(Face),
    Cell(Cell),
    Balls,
    Start(usize),
    Goal(usize),
    Rotate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub subject: Subject,
    pub cause: &'static str,
}

/// A design that is valid, though perhaps not solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    design: Design,
    teleport_pairs: Vec<[Cell; 2]>,
}

impl Deref for Level {
    type Target = Design;

    fn deref(&self) -> &Design {
        &self.design
    }
}

impl Level {
    pub fn new(design: Design) -> Result<Self, Flaw> {
        check_board(&design)?;
        check_balls(&design)?;
        let teleports: Vec<Cell> = design.cells_of(Tile::Teleport).collect();
        let teleport_pairs = teleports.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect();
        Ok(Self { design, teleport_pairs })
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    /// A teleport's pair, counted from 0 over both faces, and its twin.
    pub fn twin(&self, cell: Cell) -> Option<(usize, Cell)> {
        let pair = self.teleport_pairs.iter().position(|pair| pair.contains(&cell))?;
        let [first, second] = self.teleport_pairs[pair];
        Some((pair, if first == cell { second } else { first }))
    }
}

fn demand(holds: bool, subject: Subject, cause: &'static str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw { subject, cause }) }
}

fn check_board(design: &Design) -> Result<(), Flaw> {
    let faces = if design.rear.is_some() { &[Face::Front, Face::Rear][..] } else { &[Face::Front] };
    for &face in faces {
        let filled = design.tiles(face).len() == design.grid.place_count();
        demand(filled, Subject::Face(face), text!("level.face-shape"))?;
        let teleports = design.cells_of(Tile::Teleport).filter(|cell| cell.face == face);
        if let Some((index, last)) = teleports.enumerate().last() {
            demand(index % 2 == 1, Subject::Cell(last), text!("level.lone-teleport"))?;
        }
    }
    for well in design.cells_of(Tile::Well) {
        if design.rear.is_none() {
            break;
        }
        let face = if well.face == Face::Front { Face::Rear } else { Face::Front };
        let behind = design.tile(Cell { face, place: design.grid.mirror(well.place) });
        let cause = text!("level.lone-well");
        demand(behind == Tile::Well, Subject::Cell(well), cause)?;
    }
    demand(!design.rotate || design.grid.can_rotate(), Subject::Rotate, text!("level.oblong-rotates"))
}

fn check_balls(design: &Design) -> Result<(), Flaw> {
    let balls = &design.balls;
    demand(!balls.is_empty(), Subject::Balls, text!("level.no-balls"))?;
    demand(balls.len() <= MOST_BALLS, Subject::Balls, text!("level.too-many-balls"))?;
    let start_cell = |ball: &Ball| Cell { face: Face::Front, place: ball.start };
    let on_board = |place: Place| place.index() < design.grid.place_count();
    for (index, ball) in balls.iter().enumerate() {
        let (start, goal, earlier) = (Subject::Start(index), Subject::Goal(index), &balls[..index]);
        demand(on_board(ball.start), start, text!("level.start-off-board"))?;
        demand(!design.is_gap(start_cell(ball)), start, text!("level.start-on-gap"))?;
        demand(earlier.iter().all(|other| other.start != ball.start), start, text!("level.start-shared"))?;
        let face_exists = !design.tiles(ball.goal.face).is_empty();
        demand(face_exists, goal, text!("level.goal-without-rear"))?;
        demand(on_board(ball.goal.place), goal, text!("level.goal-off-board"))?;
        demand(!design.is_gap(ball.goal), goal, text!("level.goal-on-gap"))?;
        demand(ball.goal.face == balls[0].goal.face, goal, text!("level.goals-apart"))?;
        demand(earlier.iter().all(|other| other.goal != ball.goal), goal, text!("level.goal-shared"))?;
    }
    let won = balls.iter().all(|ball| start_cell(ball) == ball.goal);
    demand(!won, Subject::Balls, text!("level.already-won"))
}
