//! What the rules and the solver say of a design.

use crate::catalogue::{say, text};
use crate::logic::flip::analysis::{Analysis, Report};
use crate::logic::flip::level::{Cell, Design, Face, Flaw, Level, Subject};
use crate::logic::flip::solver::Verdict;
use crate::scenes::Context;
use crate::scenes::searches::{SLICE, Ticket};
use crate::ui::wording::{self, editor as words};
use std::rc::Rc;

pub enum Judgement {
    Flawed(Flaw),
    /// The verdict is known well before the whole report.
    Solving(Rc<Level>, Ticket, Option<Verdict>),
    Solved(Rc<Level>, Report),
}

impl Judgement {
    pub fn new(design: &Design, ctx: &mut Context) -> Self {
        match Level::new(design.clone()) {
            Ok(level) => Self::Solving(Rc::new(level), ctx.searches.ticket(), None),
            Err(flaw) => Self::Flawed(flaw),
        }
    }

    pub fn level(&self) -> Option<&Rc<Level>> {
        match self {
            Self::Flawed(_) => None,
            Self::Solving(level, ..) | Self::Solved(level, _) => Some(level),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Flawed(_) => None,
            Self::Solving(.., verdict) => *verdict,
            Self::Solved(_, report) => Some(report.verdict),
        }
    }

    /// Does a slice of the analysis, and says whether there was any to do.
    pub fn work(&mut self, ctx: &mut Context) -> bool {
        let Self::Solving(level, ticket, verdict) = self else { return false };
        let analysis = ctx.searches.resume(*ticket, || Analysis::new(Rc::clone(level)));
        match analysis.advance(SLICE) {
            Some(report) => {
                let level = Rc::clone(level);
                *self = Self::Solved(Rc::clone(&level), report);
                ctx.announce(&self.status(&level));
            }
            None => *verdict = analysis.verdict().or(*verdict),
        }
        true
    }

    /// The cell that a flaw is about, if it is about one.
    pub fn flawed_cell(&self, design: &Design) -> Option<Cell> {
        let Self::Flawed(flaw) = self else { return None };
        match flaw.subject {
            Subject::Cell(cell) => Some(cell),
            Subject::Start(ball) => Some(Cell { face: Face::Front, place: design.balls.get(ball)?.start }),
            Subject::Goal(ball) => Some(design.balls.get(ball)?.goal),
            Subject::Balls => Some(design.balls.first()?.goal),
            Subject::Face(_) | Subject::Rotate => None,
        }
    }

    pub fn status(&self, design: &Design) -> String {
        match (self, self.verdict()) {
            (Self::Flawed(flaw), _) => words::flaw(flaw.cause, self.flawed_cell(design).map(|cell| name(cell, design))),
            (Self::Solved(_, report), Some(Verdict::Par(par))) => words::par(
                par,
                &report.idle.iter().map(|&mechanic| wording::flip::mechanic(mechanic)).collect::<Vec<_>>(),
            ),
            (_, Some(Verdict::Par(par))) => words::par(par, &[]),
            (_, Some(Verdict::Unsolvable)) => text!("editor.unsolvable").into(),
            (_, Some(Verdict::TooComplex)) => text!("editor.too-complex").into(),
            (_, None) => text!("editor.solving").into(),
        }
    }
}

fn name(cell: Cell, design: &Design) -> String {
    let place = wording::place_in(&design.grid, cell.place);
    match cell.face {
        _ if design.rear.is_none() => place,
        Face::Front => say!("editor.on-front", place = place),
        Face::Rear => say!("editor.on-rear", place = place),
    }
}
