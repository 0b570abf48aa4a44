//! The fields of a code, in order. Released links depend on every width here.

use super::bits::{Reader, Writer};
use crate::logic::clock::TICK;
use crate::logic::crush;
use crate::logic::flip::game::Gesture;
use crate::logic::flip::lattice::{Grid, Lattice, Place, Turn};
use crate::logic::flip::level::{Ball, Cell, Design, Empty, Face, Level, MOST_BALLS, Tile};
use crate::logic::memory::{self, duel::Company};
use crate::logic::outcome::{AnyRecord, GameKind};
use crate::logic::record::{Record, STEADY_PACE};
use std::rc::Rc;

/// No Crush It board has this many blocks, so the number stands for a shuffle.
const SHUFFLE: u32 = 63;
/// The kinds of record, each with whether it leaves its times out.
const KINDS: [(GameKind, bool); 4] =
    [(GameKind::Crush, false), (GameKind::Memory, false), (GameKind::Flip, false), (GameKind::Crush, true)];
const COMMANDS: [Gesture; 7] = [
    Gesture::Turn(Turn::Clockwise),
    Gesture::Turn(Turn::Anticlockwise),
    Gesture::Turn(Turn::Flip),
    Gesture::Undo,
    Gesture::Redo,
    Gesture::Restart,
    Gesture::Hint,
];

pub fn write_text(out: &mut Writer, text: &str) {
    out.number(text.len() as u32, 4);
    text.bytes().for_each(|byte| out.fixed(byte.into(), 8));
}

pub fn read_text(bits: &mut Reader) -> Option<String> {
    let length = bits.number(4)?;
    String::from_utf8((0..length).map(|_| Some(bits.fixed(8)? as u8)).collect::<Option<_>>()?).ok()
}

/// Leaves out the par, which the receiver works out, and the idea.
pub fn write_design(out: &mut Writer, design: &Design) {
    let (rows, triangular) = (design.grid.row_lengths(), design.grid.lattice() == Lattice::Triangular);
    out.flag(triangular);
    out.fixed(rows[0] as u32 - 1, 4);
    if !triangular {
        out.fixed(rows.len() as u32 - 1, 4);
    }
    for flag in [design.empty == Empty::Gap, design.rotate, design.flip, design.rear.is_some()] {
        out.flag(flag);
    }
    for &tile in design.front.iter().chain(design.tiles(Face::Rear)) {
        match tile {
            Tile::Empty => out.flag(false),
            Tile::Path => out.fixed(0b10, 2),
            rare => out.fixed(0b11_000 + rare as u32 - 2, 5),
        }
    }
    out.fixed(design.balls.len() as u32, 3);
    for ball in &design.balls {
        out.fixed(ball.start.0.into(), 8);
        out.fixed(ball.goal.place.0.into(), 8);
        out.flag(ball.goal.face == Face::Rear);
        out.flag(ball.colour.is_some());
        ball.colour.inspect(|&rgb| out.fixed(rgb, 24));
    }
}

/// The design may be flawed, as a draft is, but every place in it is on the board.
pub fn read_design(bits: &mut Reader) -> Option<Design> {
    let (triangular, width) = (bits.flag()?, bits.fixed(4)? as usize + 1);
    let grid = if triangular { Grid::hexagon(width) } else { Grid::square(width, bits.fixed(4)? as usize + 1) }?;
    let empty = bits.one_of(&[Empty::Floor, Empty::Gap], 1)?;
    let (rotate, flip, two_faces) = (bits.flag()?, bits.flag()?, bits.flag()?);
    let mut face = || grid.places().map(|_| read_tile(bits)).collect::<Option<Vec<_>>>();
    let (front, rear) = (face()?, if two_faces { Some(face()?) } else { None });
    let count = bits.fixed(3).filter(|&count| count as usize <= MOST_BALLS)?;
    let balls = (0..count).map(|_| {
        let mut place = || Some(Place(bits.fixed(8)? as u8)).filter(|place| place.index() < grid.place_count());
        let (start, place) = (place()?, place()?);
        let face = bits.one_of(&[Face::Front, Face::Rear][..1 + usize::from(two_faces)], 1)?;
        let colour = if bits.flag()? { Some(bits.fixed(24)?) } else { None };
        Some(Ball { start, goal: Cell { face, place }, colour })
    });
    let balls = balls.collect::<Option<_>>()?;
    Some(Design { grid, front, rear, empty, balls, rotate, flip, par: None, idea: None })
}

fn read_tile(bits: &mut Reader) -> Option<Tile> {
    match bits.flag()? {
        false => Some(Tile::Empty),
        true if !bits.flag()? => Some(Tile::Path),
        true => bits.one_of(&Tile::ALL[2..], 3),
    }
}

fn write_gestures<S, G>(out: &mut Writer, record: &Record<S, G>, steady: bool, write: impl Fn(&mut Writer, &G)) {
    out.number(record.rules_version, 2);
    out.number(record.gestures.len() as u32, 5);
    let mut ticks = 0;
    for (at, gesture) in &record.gestures {
        if !steady {
            out.number((at / TICK).saturating_sub(ticks), 7);
        }
        ticks = ticks.max(at / TICK);
        write(out, gesture);
    }
}

fn read_gestures<S, G>(
    bits: &mut Reader,
    setup: S,
    steady: bool,
    read: impl Fn(&mut Reader) -> Option<G>,
) -> Option<Record<S, G>> {
    let mut record = Record { rules_version: bits.number(2)?, setup, gestures: Vec::new() };
    for _ in 0..bits.number(5)? {
        let wait = if steady { STEADY_PACE } else { bits.number(7)?.checked_mul(TICK)? };
        let at = record.last_time().checked_add(wait)?;
        record.gestures.push((at, read(bits)?));
    }
    Some(record)
}

pub fn write_record(out: &mut Writer, record: &AnyRecord) {
    let steady = matches!(record, AnyRecord::Crush(record) if !record.gestures.is_empty() && record.is_steady());
    out.fixed(KINDS.iter().take_while(|&&kind| kind != (record.kind(), steady)).count() as u32, 2);
    match record {
        AnyRecord::Crush(record) => {
            out.fixed(record.setup.seed, 32);
            out.fixed(record.setup.mode as u32, 1);
            write_gestures(out, record, steady, |out, gesture| match *gesture {
                crush::Gesture::Tap(block) => out.fixed(block as u32, 6),
                crush::Gesture::Shuffle => out.fixed(SHUFFLE, 6),
            });
        }
        AnyRecord::Memory(record) => {
            out.fixed(record.setup.seed, 32);
            out.fixed(record.setup.size.index() as u32, 3);
            out.fixed(record.setup.company.index() as u32, 3);
            write_gestures(out, record, steady, |out, pick| out.fixed(pick.0 as u32, 6));
        }
        AnyRecord::Flip(record) => {
            write_design(out, &record.setup);
            let directions = record.setup.grid.lattice().directions();
            write_gestures(out, record, steady, |out, gesture| {
                out.fixed(COMMANDS.iter().position(|command| command == gesture).unwrap_or(COMMANDS.len()) as u32, 3);
                if let Gesture::Steps { ball, route } = gesture {
                    out.fixed(*ball as u32, 2);
                    out.number(route.len() as u32, 2);
                    for step in route {
                        out.fixed(directions.iter().take_while(|&direction| direction != step).count() as u32, 3);
                    }
                }
            });
        }
    }
}

pub fn read_record(bits: &mut Reader) -> Option<AnyRecord> {
    let (kind, steady) = bits.one_of(&KINDS, 2)?;
    Some(match kind {
        GameKind::Crush => {
            let setup = crush::Setup { seed: bits.fixed(32)?, mode: bits.one_of(&crush::Mode::ALL, 1)? };
            AnyRecord::Crush(read_gestures(bits, setup, steady, |bits| match bits.fixed(6)? {
                SHUFFLE => Some(crush::Gesture::Shuffle),
                block => Some(crush::Gesture::Tap(block as usize)),
            })?)
        }
        GameKind::Memory => {
            let (seed, size) = (bits.fixed(32)?, bits.one_of(&memory::Size::ALL, 3)?);
            let setup = memory::Setup { seed, size, company: bits.one_of(&Company::ALL, 3)? };
            AnyRecord::Memory(read_gestures(bits, setup, steady, |bits| Some(memory::Pick(bits.fixed(6)? as usize)))?)
        }
        GameKind::Flip => {
            let level = Level::new(read_design(bits)?).ok()?;
            let directions = level.grid.lattice().directions();
            AnyRecord::Flip(read_gestures(bits, Rc::new(level), steady, |bits| {
                if let Some(command) = COMMANDS.get(bits.fixed(3)? as usize) {
                    return Some(command.clone());
                }
                let (ball, length) = (bits.fixed(2)? as usize, bits.number(2)?);
                let route = (0..length).map(|_| bits.one_of(directions, 3)).collect::<Option<_>>()?;
                Some(Gesture::Steps { ball, route })
            })?)
        }
    })
}
