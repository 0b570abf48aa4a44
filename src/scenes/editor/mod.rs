//! The level editor.

mod board_sheet;
mod easel;
mod shelf;

use super::flip::{SLICE, cell_at, open_shared};
use super::page::{PLAY, SHARE};
use super::session::{Occasion, Plan};
use super::{Context, Drag, Request, Scene, sharing};
use crate::catalogue::{say, text};
use crate::logic::code::Payload;
use crate::logic::document::Kind;
use crate::logic::flip::analysis::{Analysis, Report};
use crate::logic::flip::lattice::Place;
use crate::logic::flip::level::{Cell, Design, Face, Flaw, Level, Subject, Tile};
use crate::logic::flip::level_file;
use crate::logic::flip::solver::Verdict;
use crate::logic::links::Route;
use crate::logic::progress::Draft;
use crate::ui::Vec2;
use crate::ui::controls::{Controls, Id};
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::wording::{self, editor as words};
pub use shelf::Shelf;
use std::rc::Rc;

const UNDO: Id = Id::Named("undo");
const REDO: Id = Id::Named("redo");
const FACE: Id = Id::Named("face");
const BOARD: Id = Id::Named("board");
const MY_LEVELS: Id = Id::Named("my-levels");
const ADD_BALL: Id = Id::Named("add-ball");
const REMOVE_BALL: Id = Id::Named("remove-ball");
const EXPORT: Id = Id::Named("export");
const IMPORT: Id = Id::Named("import");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Paint(Tile),
    Start(usize),
    Goal(usize),
}

enum Judgement {
    Flawed(Flaw),
    Solving(Rc<Level>, Box<Analysis>),
    Solved(Rc<Level>, Report),
}

pub struct Editor {
    design: Design,
    past: Vec<Design>,
    future: Vec<Design>,
    tool: Tool,
    face: Face,
    /// The design as it was when the finger came down, and where the finger is.
    stroke: Option<(Design, Vec2)>,
    judgement: Judgement,
    shows_board_sheet: bool,
    /// This sitting's own draft, and the one that it replaces once something changes.
    draft_id: u32,
    replaces: Option<Draft>,
}

impl Editor {
    pub fn new(design: Design, replaces: Option<Draft>, ctx: &mut Context) -> Self {
        Self {
            judgement: judge(&design),
            design,
            past: Vec::new(),
            future: Vec::new(),
            tool: Tool::Paint(Tile::Path),
            face: Face::Front,
            stroke: None,
            shows_board_sheet: false,
            draft_id: ctx.fresh_seed(),
            replaces,
        }
    }

    /// The draft that was touched last, or a blank one.
    pub fn latest(ctx: &mut Context) -> Self {
        let draft = ctx.progress().drafts.list().first().map(|&draft| draft.clone());
        Self::new(draft.as_ref().and_then(Draft::design).unwrap_or_else(Design::blank), draft, ctx)
    }

    /// A level from a file, which joins "my levels" at once.
    pub fn imported(design: Design, ctx: &mut Context) -> Self {
        let mut editor = Self::new(design, None, ctx);
        editor.keep(ctx);
        editor
    }

    fn level(&self) -> Option<&Rc<Level>> {
        match &self.judgement {
            Judgement::Flawed(_) => None,
            Judgement::Solving(level, _) | Judgement::Solved(level, _) => Some(level),
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        match &self.judgement {
            Judgement::Flawed(_) => None,
            Judgement::Solving(_, analysis) => analysis.verdict(),
            Judgement::Solved(_, report) => Some(report.verdict),
        }
    }

    /// The cell that a flaw is about, if it is about one.
    fn flawed_cell(&self) -> Option<Cell> {
        let Judgement::Flawed(flaw) = &self.judgement else { return None };
        match flaw.subject {
            Subject::Cell(cell) => Some(cell),
            Subject::Start(ball) => Some(Cell { face: Face::Front, place: self.design.balls.get(ball)?.start }),
            Subject::Goal(ball) => Some(self.design.balls.get(ball)?.goal),
            Subject::Balls => Some(self.design.balls.first()?.goal),
            Subject::Face(_) | Subject::Rotate => None,
        }
    }

    fn status(&self) -> String {
        match (&self.judgement, self.verdict()) {
            (Judgement::Flawed(flaw), _) => {
                let named = |cell: Cell| {
                    let place = wording::place_in(&self.design.grid, cell.place);
                    match cell.face {
                        _ if self.design.rear.is_none() => place,
                        Face::Front => say!("editor.on-front", place = place),
                        Face::Rear => say!("editor.on-rear", place = place),
                    }
                };
                words::flaw(flaw.cause, self.flawed_cell().map(named))
            }
            (Judgement::Solved(_, report), Some(Verdict::Par(par))) => words::par(
                par,
                &report.idle.iter().map(|&mechanic| wording::flip::mechanic(mechanic)).collect::<Vec<_>>(),
            ),
            (_, Some(Verdict::Par(par))) => words::par(par, &[]),
            (_, Some(Verdict::Unsolvable)) => text!("editor.unsolvable").into(),
            (_, Some(Verdict::TooComplex)) => text!("editor.too-complex").into(),
            (_, None) => text!("editor.solving").into(),
        }
    }

    fn apply_tool(&mut self, place: Place, ctx: &mut Context) {
        let (cell, before) = (Cell { face: self.face, place }, self.design.clone());
        match self.tool {
            Tool::Paint(tile) => self.design.paint(cell, tile),
            Tool::Start(_) if self.face == Face::Rear => ctx.notify(text!("editor.front-only")),
            Tool::Start(ball) => self.design.place_start(ball, place),
            Tool::Goal(ball) => self.design.place_goal(ball, cell),
        }
        if self.design != before {
            ctx.sound(Cue::Step);
        }
    }

    /// Makes what has changed since `before` one step of the history.
    fn commit(&mut self, before: Design, ctx: &mut Context) {
        if self.design != before {
            self.past.push(before);
            self.future.clear();
            self.keep(ctx);
        }
    }

    /// Saves the draft, and has the solver look at it afresh.
    fn keep(&mut self, ctx: &mut Context) {
        let drafts = &mut ctx.progress_mut().drafts;
        drafts.save(self.draft_id, &self.design);
        self.replaces.take().inspect(|replaced| drafts.retire(replaced));
        if self.design.rear.is_none() {
            self.face = Face::Front;
        }
        if matches!(self.tool, Tool::Start(ball) | Tool::Goal(ball) if ball >= self.design.balls.len()) {
            self.tool = Tool::Paint(Tile::Path);
        }
        self.judgement = judge(&self.design);
        if self.level().is_none() {
            ctx.announce(&self.status());
        }
    }

    fn export(&self, ctx: &mut Context) {
        let code = Payload::Design(self.design.clone()).encode();
        let tag = code[code.len() - 6..].to_ascii_lowercase();
        let idea = self.design.idea.clone().or(Some(words::idea(&tag)));
        let design = Design { par: self.verdict().and_then(Verdict::par), idea, ..self.design.clone() };
        ctx.request(Request::Export { name: format!("99-level-{tag}.json"), text: level_file::write(&design) });
    }
}

fn judge(design: &Design) -> Judgement {
    match Level::new(design.clone()).map(Rc::new) {
        Ok(level) => Judgement::Solving(Rc::clone(&level), Box::new(Analysis::new(level))),
        Err(flaw) => Judgement::Flawed(flaw),
    }
}

impl Scene for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn address(&self) -> String {
        Route::Editor.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        if self.shows_board_sheet {
            board_sheet::lay_out(self, ctx, controls)
        } else {
            easel::lay_out(self, ctx, controls)
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        let before = self.design.clone();
        match id {
            Id::Cell(x, y) => self.design.grid.place(x, y).into_iter().for_each(|place| self.apply_tool(place, ctx)),
            Id::Item("tile", index) => self.tool = Tool::Paint(Tile::ALL[index]),
            Id::Item("ball", number) => (self.tool, self.face) = (Tool::Start(number - 1), Face::Front),
            Id::Item("goal", number) => self.tool = Tool::Goal(number - 1),
            ADD_BALL => {
                self.design.add_ball();
                (self.tool, self.face) = (Tool::Start(self.design.balls.len() - 1), Face::Front);
            }
            REMOVE_BALL => self.design.balls.truncate(self.design.balls.len() - 1),
            UNDO | REDO => {
                let (from, to) =
                    if id == UNDO { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
                to.extend(from.pop().map(|restored| std::mem::replace(&mut self.design, restored)));
                return self.keep(ctx);
            }
            FACE if self.design.rear.is_none() => {
                self.design.set_rear_face(true);
                self.face = Face::Rear;
            }
            FACE => self.face = if self.face == Face::Front { Face::Rear } else { Face::Front },
            BOARD => self.shows_board_sheet ^= true,
            MY_LEVELS => ctx.go(Route::MyLevels),
            PLAY => {
                let plan = Plan { occasion: Occasion::PlayTest, address: self.address() };
                if let Some(test) = self.level().map(|level| open_shared(plan, Rc::clone(level), ctx)) {
                    ctx.request(Request::Push(test));
                }
            }
            SHARE => sharing::share_level(&self.design, ctx),
            EXPORT => self.export(ctx),
            IMPORT => ctx.request(Request::Import(Kind::Level)),
            _ => board_sheet::apply(id, &mut self.design),
        }
        self.commit(before, ctx);
    }

    fn close_view(&mut self) -> bool {
        std::mem::take(&mut self.shows_board_sheet)
    }

    fn grab(&mut self, at: Vec2, ctx: &mut Context) -> bool {
        let finger = easel::board_space(&self.design, ctx).inverse().transform_point2(at);
        if !self.shows_board_sheet && cell_at(&self.design.grid, finger).is_some() {
            self.stroke = Some((self.design.clone(), finger));
            self.drag(Drag::Move(at), ctx);
        }
        self.stroke.is_some()
    }

    fn drag(&mut self, drag: Drag, ctx: &mut Context) {
        let Some((before, last)) = self.stroke.take() else { return };
        match drag {
            Drag::Move(at) => {
                let finger = easel::board_space(&self.design, ctx).inverse().transform_point2(at);
                let samples = (last.distance(finger) * 3.0).min(64.0) as usize + 1;
                for point in (1..=samples).map(|sample| last.lerp(finger, sample as f32 / samples as f32)) {
                    if let Some(place) = cell_at(&self.design.grid, point) {
                        // A ball or a goal is carried, and lays no floor on its way.
                        if !matches!(self.tool, Tool::Paint(_)) {
                            self.design.clone_from(&before);
                        }
                        self.apply_tool(place, ctx);
                    }
                }
                self.stroke = Some((before, finger));
            }
            Drag::Drop => self.commit(before, ctx),
            Drag::Cancel => self.design = before,
        }
    }

    fn work(&mut self, ctx: &mut Context) -> bool {
        let Judgement::Solving(level, analysis) = &mut self.judgement else { return false };
        if let Some(report) = analysis.advance(SLICE) {
            self.judgement = Judgement::Solved(Rc::clone(level), report);
            ctx.announce(&self.status());
        }
        true
    }

    fn draw(&self, painter: &mut Painter, ctx: &Context, _: &Controls) {
        if !self.shows_board_sheet {
            easel::draw_board(self, painter, ctx);
        }
    }

    fn draw_over(&self, painter: &mut Painter, ctx: &Context, controls: &Controls) {
        easel::draw_tools(self, painter, ctx, controls);
    }
}
