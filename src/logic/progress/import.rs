//! Taking in an exported save. It only ever adds, and counts what it added.

use super::{Choices, Progress, Touched};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// Levels with a new mark.
    pub levels: usize,
    /// Bests and top-ten results.
    pub records: usize,
    pub dailies: usize,
    pub challenges: usize,
    pub drafts: usize,
    pub games: usize,
    pub settings: bool,
}

impl Progress {
    /// Unlike [`Progress::merge`], it brings back what was deleted here, and deletes nothing.
    pub fn import(&mut self, backup: &Self) -> Added {
        let mut added = self.merge_records(backup);
        for theirs in &backup.tables.challenges {
            added.challenges += usize::from(self.tables.offer(&theirs.table.key, &theirs.rivalry));
        }
        for theirs in &backup.drafts.all {
            added.drafts += usize::from(self.drafts.restore(theirs));
        }
        // An address resumes its latest game, and that stays the one that was being played here.
        let has_games = !self.games.all.is_empty();
        for mut theirs in backup.games.all.iter().cloned() {
            if has_games {
                theirs.touched = Touched { order: 0, ..theirs.touched };
            }
            added.games += usize::from(self.games.offer(&theirs) && theirs.parked.has_begun());
        }
        let before = self.choices();
        self.follow_choices(&Choices::default(), backup);
        self.unknown_settings.merge(&backup.unknown_settings);
        added.settings = !self.has_choices(&before);
        self.player = self.player.or(backup.player);
        added
    }

    /// Deletes all but the settings, and makes it another player's save.
    pub fn erase(&mut self) {
        let erased = std::mem::take(self);
        self.settings = erased.settings;
        self.presentation = erased.presentation;
        self.unknown_settings = erased.unknown_settings;
    }
}
