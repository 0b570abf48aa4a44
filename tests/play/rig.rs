//! An app with a clock, a store and a player of the test's own.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use trifold::app::App;
use trifold::logic::calendar::Day;
use trifold::logic::code::Payload;
use trifold::logic::flip::level_file;
use trifold::logic::progress::{Progress, format};
use trifold::platform::{Effect, Host, Mirrored, Storage, Wake};
use trifold::ui::Vec2;
use trifold::ui::input::{Event, Key, Phase, Pointer};
use trifold::ui::layout::Viewport;
use trifold::ui::painter::Painter;

pub const FRAME: f64 = 1.0 / 60.0;
pub const TODAY: Day = Day(20_812);

pub struct World {
    pub now: f64,
    /// How far each reading moves the clock on. At 0, a search ends within one frame.
    pub drift: f64,
    pub today: Day,
    pub entropy: u32,
    pub has_page: bool,
    pub stored: BTreeMap<String, String>,
    pub effects: Vec<Effect>,
}

#[derive(Clone)]
struct Shared(Rc<RefCell<World>>);

impl Storage for Shared {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().stored.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str, _: bool) -> Result<(), String> {
        self.0.borrow_mut().stored.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().stored.remove(name);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let text = self.0.borrow_mut().stored.remove(from).ok_or("no such name")?;
        self.write(to, &text, true)
    }
}

impl Host for Shared {
    fn now(&self) -> f64 {
        let mut world = self.0.borrow_mut();
        world.now += world.drift;
        world.now
    }

    fn today(&self) -> Day {
        self.0.borrow().today
    }

    fn entropy(&self) -> u32 {
        self.0.borrow_mut().entropy += 1;
        self.0.borrow().entropy
    }

    fn has_page(&self) -> bool {
        self.0.borrow().has_page
    }

    fn is_debugging(&self) -> bool {
        false
    }

    fn storage(&mut self) -> &mut dyn Storage {
        self
    }

    fn perform(&mut self, effect: Effect) {
        self.0.borrow_mut().effects.push(effect);
    }
}

pub struct Rig {
    pub app: App,
    pub world: Rc<RefCell<World>>,
    pub viewport: Viewport,
}

pub fn finger(phase: Phase, id: u64, at: Vec2) -> Event {
    Event::Pointer(Pointer { phase, id, at, hovers: false })
}

pub fn cell(x: usize, y: usize) -> String {
    format!("cell-{x}-{y}")
}

impl Rig {
    /// A new player on a phone, who has followed a link.
    pub fn at(address: &str) -> Self {
        let (stored, effects) = Default::default();
        let world = World { now: 100.0, drift: 0.0, today: TODAY, entropy: 0, has_page: true, stored, effects };
        let world = Rc::new(RefCell::new(world));
        let mut rig =
            Self { app: App::new(Box::new(Shared(world.clone()))), world, viewport: Viewport::plain(390.0, 844.0) };
        rig.open(address);
        rig
    }

    /// A level given as a file's text.
    pub fn with_level(text: &str) -> Self {
        let code = Payload::Design(level_file::read(text).unwrap().design().clone()).encode();
        Self::at(&format!("#play?code={code}"))
    }

    /// Kills the app with no warning, and starts it again at the same address an hour later.
    pub fn restart(&mut self) {
        let address = self.app.page().addresses.pop().unwrap();
        self.world.borrow_mut().now += 3600.0;
        self.app = App::new(Box::new(Shared(self.world.clone())));
        self.open(&address);
    }

    pub fn open(&mut self, address: &str) {
        self.send([Event::Open(address.into())]);
    }

    /// One frame, this many seconds after the last, with these events in it.
    pub fn frame_after(&mut self, seconds: f64, events: impl IntoIterator<Item = Event>) {
        self.world.borrow_mut().now += seconds;
        let now = self.world.borrow().now;
        self.app.update(self.viewport, events.into_iter().map(|event| (now, event)).collect());
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame_after(FRAME, events);
    }

    pub fn wait(&mut self, seconds: f64) {
        self.frame_after(seconds, []);
    }

    /// Draws the frames that the app asks for, until it asks for none. Gives the seconds that took.
    pub fn settle(&mut self) -> f64 {
        let started = self.world.borrow().now;
        for _ in 0..20_000 {
            match self.app.next_frame() {
                Wake::Now => self.wait(FRAME),
                Wake::In(seconds) => self.wait(seconds + 0.001),
                Wake::Never => return self.world.borrow().now - started,
            }
        }
        panic!("{} never comes to rest", self.place());
    }

    /// The scene and its phase.
    pub fn place(&self) -> String {
        let page = self.app.page();
        format!("{} {}", page.scene, page.phase)
    }

    pub fn find(&self, id: &str) -> Option<Mirrored> {
        self.app.page().controls.into_iter().find(|control| control.id == id)
    }

    pub fn control(&self, id: &str) -> Mirrored {
        self.find(id).unwrap_or_else(|| panic!("{} has no `{id}`", self.place()))
    }

    pub fn label(&self, id: &str) -> String {
        self.control(id).label
    }

    /// The last number in a label.
    pub fn number(&self, id: &str) -> u32 {
        self.label(id).rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok()).unwrap()
    }

    pub fn centre(&self, id: &str) -> Vec2 {
        self.control(id).rect.center()
    }

    pub fn cells(&self) -> Vec<Mirrored> {
        self.app.page().controls.into_iter().filter(|control| control.id.starts_with("cell-")).collect()
    }

    /// The cell whose label holds this text.
    pub fn cell_with(&self, text: &str) -> String {
        self.cells()
            .into_iter()
            .find(|cell| cell.label.contains(text))
            .unwrap_or_else(|| panic!("no cell has {text}"))
            .id
    }

    pub fn tap(&mut self, id: &str) {
        self.drag(&[self.centre(id)]);
    }

    pub fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.tap(id));
    }

    /// A press, moves and a release, all within one frame.
    pub fn drag(&mut self, points: &[Vec2]) {
        let moves = points[1..].iter().map(|&at| finger(Phase::Move, 1, at));
        let ends = (finger(Phase::Down, 1, points[0]), finger(Phase::Up, 1, points[points.len() - 1]));
        self.send([ends.0].into_iter().chain(moves).chain([ends.1]));
    }

    pub fn drag_through(&mut self, ids: &[&str]) {
        self.drag(&ids.iter().map(|id| self.centre(id)).collect::<Vec<_>>());
    }

    pub fn keys(&mut self, keys: &[Key]) {
        self.send(keys.iter().map(|&key| Event::Key(key)));
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(text.chars().map(|character| Event::Key(Key::Char(character))));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.world.borrow_mut().effects)
    }

    /// All that was announced since the effects were last taken.
    pub fn heard(&mut self) -> String {
        let said = |effect| if let Effect::Announce(text) = effect { Some(text) } else { None };
        self.take_effects().into_iter().filter_map(said).collect::<Vec<_>>().join(" ")
    }

    /// As stored, which is what the next visit gets.
    pub fn saved(&self) -> Progress {
        self.world
            .borrow()
            .stored
            .get("progress")
            .map(|text| format::read(text, usize::MAX).unwrap())
            .unwrap_or_default()
    }

    /// Every vertex of the present frame: its place in physical pixels, and its colour.
    pub fn picture(&mut self) -> Vec<(Vec2, [u8; 4])> {
        let mut painter = Painter::default();
        self.app.draw(&mut painter);
        let vertices = painter.meshes().iter().flat_map(|mesh| &mesh.vertices);
        vertices.map(|vertex| (vertex.position.truncate(), vertex.color)).collect()
    }
}
