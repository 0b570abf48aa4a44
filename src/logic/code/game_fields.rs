//! A game's fields, in order. Released links depend on every width here, and a list only grows at its end.

use super::bits::{Reader, Writer};
use super::error::CodeError;
use super::level_fields;
use crate::logic::clock::TICK;
use crate::logic::crush::{self, Colour, Mode, puzzle};
use crate::logic::flip::game::Gesture;
use crate::logic::flip::lattice::Turn;
use crate::logic::flip::level::Level;
use crate::logic::memory::duel::Company;
use crate::logic::memory::{self, Size};
use crate::logic::outcome::AnyRecord;
use crate::logic::record::{Record, STEADY_PACE};
use std::rc::Rc;

/// No Crush It board has this many blocks, so the number stands for a shuffle.
const SHUFFLE: usize = 63;
/// The kinds of record, each with whether it leaves its times out.
const KINDS: [(Kind, bool); 5] =
    [(Kind::Crush, false), (Kind::Memory, false), (Kind::Flip, false), (Kind::Crush, true), (Kind::Puzzle, true)];
const CRUSH_MODES: [Mode; 2] = [Mode::Timed, Mode::Relaxed];
/// Whether a Memory table turns.
const TABLES: [bool; 2] = [false, true];
/// `None` is a tap, which has its cell after it.
const PUZZLE_GESTURES: [Option<puzzle::Gesture>; 5] = [
    None,
    Some(puzzle::Gesture::Undo),
    Some(puzzle::Gesture::Redo),
    Some(puzzle::Gesture::Restart),
    Some(puzzle::Gesture::Hint),
];
/// `None` is a run of steps, which has fields of its own.
const FLIP_GESTURES: [Option<Gesture>; 8] = [
    Some(Gesture::Turn(Turn::Clockwise)),
    Some(Gesture::Turn(Turn::Anticlockwise)),
    Some(Gesture::Turn(Turn::Flip)),
    Some(Gesture::Undo),
    Some(Gesture::Redo),
    Some(Gesture::Restart),
    Some(Gesture::Hint),
    None,
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Crush,
    Memory,
    Flip,
    Puzzle,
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
    read: impl Fn(&mut Reader) -> Result<G, CodeError>,
) -> Result<Record<S, G>, CodeError> {
    let mut record = Record::under_rules(setup, bits.number(2)?);
    for _ in 0..bits.number(5)? {
        let wait = if steady { Some(STEADY_PACE) } else { bits.number(7)?.checked_mul(TICK) };
        let at = wait.and_then(|wait| record.last_time().checked_add(wait)).ok_or(CodeError::Damaged)?;
        record.gestures.push((at, read(bits)?));
    }
    Ok(record)
}

pub fn write(out: &mut Writer, record: &AnyRecord) {
    let (kind, steady) = match record {
        AnyRecord::Crush(record) => (Kind::Crush, !record.gestures.is_empty() && record.is_steady()),
        AnyRecord::Memory(_) => (Kind::Memory, false),
        AnyRecord::Flip(_) => (Kind::Flip, false),
        AnyRecord::Puzzle(_) => (Kind::Puzzle, true),
    };
    out.choice(&(kind, steady), &KINDS, 2);
    match record {
        AnyRecord::Crush(record) => {
            out.fixed(record.setup.seed, 32);
            out.choice(&record.setup.mode, &CRUSH_MODES, 1);
            write_gestures(out, record, steady, |out, gesture| match *gesture {
                crush::Gesture::Tap(block) => {
                    out.require(block != SHUFFLE);
                    out.field(block, 6);
                }
                crush::Gesture::Shuffle => out.field(SHUFFLE, 6),
            });
        }
        AnyRecord::Memory(record) => {
            out.fixed(record.setup.seed, 32);
            out.choice(&record.setup.size.turning(false), &Size::ALL, 3);
            out.choice(&record.setup.company, &Company::ALL, 3);
            out.choice(&record.setup.size.is_turning(), &TABLES, 0);
            write_gestures(out, record, steady, |out, pick| out.field(pick.0, 6));
        }
        AnyRecord::Puzzle(record) => {
            let board = &record.setup;
            out.field(board.width(), 3);
            out.field(board.cell_count(), 6);
            for cell in 0..board.cell_count() {
                out.fixed(board.colour(cell).map_or(0, |colour| u32::from(colour) + 1), 3);
            }
            write_gestures(out, record, steady, |out, &gesture| {
                let puzzle::Gesture::Tap(cell) = gesture else {
                    return out.choice(&Some(gesture), &PUZZLE_GESTURES, 0);
                };
                out.choice(&None, &PUZZLE_GESTURES, 0);
                out.field(cell, 6);
            });
        }
        AnyRecord::Flip(record) => {
            level_fields::write(out, &record.setup);
            let directions = record.setup.grid.lattice().directions();
            write_gestures(out, record, steady, |out, gesture| {
                let Gesture::Steps { ball, route } = gesture else {
                    return out.choice(&Some(gesture.clone()), &FLIP_GESTURES, 3);
                };
                out.choice(&None, &FLIP_GESTURES, 3);
                out.field(*ball, 2);
                out.number(route.len() as u32, 2);
                route.iter().for_each(|step| out.choice(step, directions, 3));
            });
        }
    }
}

pub fn read(bits: &mut Reader) -> Result<AnyRecord, CodeError> {
    let (kind, steady) = bits.choice(&KINDS, 2)?;
    Ok(match kind {
        Kind::Crush => {
            let setup = crush::Setup { seed: bits.fixed(32)?, mode: bits.choice(&CRUSH_MODES, 1)? };
            AnyRecord::Crush(read_gestures(bits, setup, steady, |bits| match bits.field(6)? {
                SHUFFLE => Ok(crush::Gesture::Shuffle),
                block => Ok(crush::Gesture::Tap(block)),
            })?)
        }
        Kind::Memory => {
            let (seed, size) = (bits.fixed(32)?, bits.choice(&Size::ALL, 3)?);
            let company = bits.choice(&Company::ALL, 3)?;
            let setup = memory::Setup { seed, size: size.turning(bits.choice(&TABLES, 0)?), company };
            AnyRecord::Memory(read_gestures(bits, setup, steady, |bits| Ok(memory::Pick(bits.field(6)?)))?)
        }
        Kind::Puzzle => {
            let (width, mut cells) = (bits.field(3)?, Vec::new());
            for _ in 0..bits.field(6)? {
                cells.push((bits.fixed(3)? as Colour).checked_sub(1));
            }
            let board = puzzle::Board::new(width, &cells).ok_or(CodeError::Damaged)?;
            AnyRecord::Puzzle(read_gestures(bits, board, steady, |bits| match bits.choice(&PUZZLE_GESTURES, 0)? {
                Some(gesture) => Ok(gesture),
                None => Ok(puzzle::Gesture::Tap(bits.field(6)?)),
            })?)
        }
        Kind::Flip => {
            let level = Level::new(level_fields::read(bits)?).map_err(|_| CodeError::Damaged)?;
            let directions = level.grid.lattice().directions();
            AnyRecord::Flip(read_gestures(bits, Rc::new(level), steady, |bits| {
                if let Some(gesture) = bits.choice(&FLIP_GESTURES, 3)? {
                    return Ok(gesture);
                }
                let (ball, mut route) = (bits.field(2)?, Vec::new());
                for _ in 0..bits.number(2)? {
                    route.push(bits.choice(directions, 3)?);
                }
                Ok(Gesture::Steps { ball, route })
            })?)
        }
    })
}
