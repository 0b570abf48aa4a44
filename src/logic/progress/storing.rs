//! A save part by part, for keeping it level with what is stored.

use super::{Choices, Part, Progress};

impl Progress {
    /// The tables, drafts and games, retired drafts among them.
    pub fn items(&self) -> Vec<Part> {
        let tables = self.tables.challenges.iter().map(|challenge| Part::Table(challenge.table.key.clone()));
        let drafts = self.drafts.all.iter().map(|draft| Part::Draft(draft.id));
        tables.chain(drafts).chain(self.games.all.iter().map(|game| Part::Game(game.id))).collect()
    }

    /// The items that have been added, changed or removed since the last call.
    pub fn take_changed_items(&mut self) -> Vec<Part> {
        let mut changed = std::mem::take(&mut self.games.changed.0);
        changed.append(&mut self.drafts.changed.0);
        changed.append(&mut self.tables.changed.0);
        changed
    }

    pub fn holds(&self, part: &Part) -> bool {
        match part {
            Part::Identity => self.player.is_some(),
            Part::Records => true,
            Part::Settings => !self.has_choices(&Choices::default()) || self.unknown_settings != Default::default(),
            Part::Game(id) => self.games.get(*id).is_some(),
            Part::Draft(id) => self.drafts.get(*id).is_some(),
            Part::Table(key) => self.tables.rivalry(key).is_some(),
        }
    }

    /// Drops an item without leaving a trace. The records and the settings are never dropped.
    pub fn forget(&mut self, part: &Part) {
        match part {
            Part::Identity | Part::Records | Part::Settings => {}
            Part::Game(id) => drop(self.games.remove(*id)),
            Part::Draft(id) => self.drafts.forget(*id),
            Part::Table(key) => drop(self.tables.remove(key)),
        }
    }

    /// Puts an item in the place of ours, or with none in `other`, drops ours.
    pub fn replace(&mut self, part: &Part, other: &Self) {
        self.forget(part);
        match part {
            Part::Game(id) => other.games.get(*id).into_iter().for_each(|game| self.games.insert(game.clone())),
            _ => self.merge_part(part, other, &Choices::default()),
        }
    }

    /// Takes in one part of `other`. A setting that differs from `base` was changed here, and stays.
    pub fn merge_part(&mut self, part: &Part, other: &Self, base: &Choices) {
        match part {
            Part::Identity => self.player = other.player.or(self.player),
            Part::Records => {
                // A newer release may have changed what this one only carries, so there theirs wins.
                let ours = std::mem::take(&mut self.unknown);
                self.merge_records(other);
                self.unknown.merge(&ours);
            }
            Part::Settings => {
                self.follow_choices(base, other);
                self.unknown_settings.clone_from(&other.unknown_settings);
            }
            Part::Game(id) => {
                if let Some(game) = other.games.get(*id) {
                    self.games.reconcile(game);
                }
            }
            Part::Draft(id) => {
                if let Some(draft) = other.drafts.get(*id) {
                    self.drafts.offer(draft.clone());
                }
            }
            Part::Table(key) => {
                if let Some(rivalry) = other.tables.rivalry(key) {
                    self.tables.offer(key, rivalry);
                }
            }
        }
    }

    pub fn forget_unknown_keys(&mut self) {
        self.unknown = Default::default();
    }

    pub fn has_unknown_keys(&self) -> bool {
        self.unknown != Default::default()
    }

    pub fn has_same_records(&self, other: &Self) -> bool {
        (self.crush_best, &self.memory_best, &self.levels) == (other.crush_best, &other.memory_best, &other.levels)
            && (self.lessons, &self.feats) == (other.lessons, &other.feats)
            && (&self.diaries, &self.history) == (&other.diaries, &other.history)
            && (&self.dailies, &self.tables.top_tens, &self.unknown)
                == (&other.dailies, &other.tables.top_tens, &other.unknown)
    }
}
