//! The parts of a save. Each is stored alone, so that a change costs the same however much else is saved.

use crate::logic::calendar::Day;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The player's number. When the stored one changes or goes, it is another save.
    Identity,
    /// Bests, marks, streaks and top tens.
    Records,
    Settings,
    Game(u64),
    Draft(u32),
    /// A challenge's table, by its board's key.
    Table(String),
}

impl Part {
    /// Its name in storage.
    pub fn name(&self) -> String {
        match self {
            Self::Identity => "identity".into(),
            Self::Records => "progress".into(),
            Self::Settings => "settings".into(),
            Self::Game(id) => format!("game_{id}"),
            Self::Draft(id) => format!("draft_{id}"),
            Self::Table(key) => format!("table_{key}"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let part = match name.split_once('_') {
            None => [Self::Identity, Self::Records, Self::Settings].into_iter().find(|part| part.name() == name)?,
            Some(("game", id)) => Self::Game(id.parse().ok()?),
            Some(("draft", id)) => Self::Draft(id.parse().ok()?),
            Some(("table", key)) if is_board_key(key) => Self::Table(key.into()),
            Some(_) => return None,
        };
        // `draft_007` is not the name of draft 7.
        (part.name() == name).then_some(part)
    }
}

/// A key from a file becomes a file's name, so it must be no more than a key can be.
pub fn is_board_key(key: &str) -> bool {
    (1..=80).contains(&key.len()) && key.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// The parts that have changed since they were last taken. It is no part of what a save holds.
#[derive(Clone, Debug, Default, Eq)]
pub struct Changed(pub Vec<Part>);

impl Changed {
    pub fn add(&mut self, part: Part) {
        if self.0.last() != Some(&part) {
            self.0.push(part);
        }
    }
}

impl PartialEq for Changed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// When something was last touched. Later is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Touched {
    /// Counts up within a list, so that a wrong clock cannot put it out of order.
    pub order: u32,
    /// Unknown for what the first release saved.
    pub day: Option<Day>,
}

impl Touched {
    /// Today, and after all of these.
    pub fn after(others: &mut dyn Iterator<Item = Self>, today: Option<Day>) -> Self {
        Self { order: others.map(|other| other.order).max().unwrap_or(0).saturating_add(1), day: today }
    }
}

/// The places of a list's items, the latest first.
pub fn latest_first(orders: &mut dyn Iterator<Item = u32>) -> Vec<usize> {
    let mut ranked: Vec<u64> = orders.zip(0..).map(|(order, place)| u64::from(!order) << 32 | place).collect();
    // A heap sorts in a fraction of the download that `sort` takes.
    ranked = std::collections::BinaryHeap::from(ranked).into_sorted_vec();
    ranked.into_iter().map(|rank| rank as u32 as usize).collect()
}
