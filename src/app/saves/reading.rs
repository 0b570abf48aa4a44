//! From storage into the save. A text that is as it was last seen is not parsed again.

use super::copies::{self, Barred};
use super::{Saves, names, slots};
use crate::logic::fingerprint::fingerprint;
use crate::logic::progress::{Choices, Part, Progress, format};
use crate::platform::Storage;

impl Saves {
    /// Whether the stored save has been deleted or replaced, of which a browser may give no word.
    pub fn is_another_save(&mut self, storage: &dyn Storage) -> bool {
        let Ok(text) = storage.read(&Part::Identity.name()) else { return false };
        text.map(|text| fingerprint(text.as_bytes())) != self.ledger.of(&Part::Identity).seen
    }

    pub(super) fn read_all(
        &mut self,
        storage: &mut dyn Storage,
        progress: &mut Progress,
        with_slots: bool,
    ) -> Result<(), String> {
        storage.take_changed_names();
        let names = names::list(storage)?;
        if self.ledger.of(&Part::Identity).seen.is_some() && self.is_another_save(storage) {
            self.start_afresh(progress);
        }
        // What is known here and not listed there has been deleted, which reading it finds out.
        for part in [Part::Identity, Part::Records, Part::Settings].into_iter().chain(self.ledger.parts(|_| true)) {
            self.ledger.of(&part).is_due = true;
        }
        self.read_named(storage, &names, progress, with_slots)
    }

    /// Reads each part once, however many of its copies are named.
    pub(super) fn read_named(
        &mut self,
        storage: &mut dyn Storage,
        names: &[String],
        progress: &mut Progress,
        with_slots: bool,
    ) -> Result<(), String> {
        let mut slot_names = Vec::new();
        for name in names.iter().map(|name| copies::original(name)) {
            match Part::named(name) {
                Some(part) => self.ledger.of(&part).is_due = true,
                None if with_slots && slots::is_slot(name) && !slot_names.contains(&name) => slot_names.push(name),
                None => {}
            }
        }
        let mut result = Ok(());
        for part in self.ledger.parts(|account| account.is_due) {
            self.ledger.of(&part).is_due = false;
            if part <= Part::Records || !self.is_newer() {
                result = result.and(self.read_part(storage, &part, progress));
            }
        }
        if !self.is_newer() {
            slot_names.into_iter().for_each(|name| self.take_slot(storage, name, progress));
        }
        result
    }

    /// Forgets the save that has gone, but for what was never stored in it.
    fn start_afresh(&mut self, progress: &mut Progress) {
        let (old, unsaved) = (std::mem::take(progress), std::mem::take(&mut self.waiting));
        *self = Self { trouble: self.trouble.take(), ..self.for_next_player() };
        for part in unsaved {
            progress.merge_part(&part, &old, &Choices::default());
        }
        self.note_changes(progress);
    }

    /// Takes in what another window has made of a part. The error says why it must not be written to.
    pub(super) fn read_part(
        &mut self,
        storage: &mut dyn Storage,
        part: &Part,
        progress: &mut Progress,
    ) -> Result<(), String> {
        let name = part.name();
        let seen = self.ledger.of(part).seen;
        if seen.is_some() && storage.read(&name)?.map(|text| fingerprint(text.as_bytes())) == seen {
            return Ok(());
        }
        let mut found = None;
        let fetched = copies::fetch(storage, &name, &mut |text| {
            let read = format::read_part(part, text)?;
            found.get_or_insert(read);
            Ok(())
        });
        let was_damaged = fetched.damage.is_some();
        // Damage that could not be set aside is met again at each read, and is news only once.
        if let Some(damage) = fetched.damage
            && (fetched.barred.is_none() || self.trouble.is_none())
            && !self.messages.contains(&damage)
        {
            self.messages.push(damage);
        }
        let account = self.ledger.of(part);
        account.newer = None;
        account.seen = fetched.text.map(|text| fingerprint(text.as_bytes()));
        match found {
            Some((stored, version)) => {
                let is_old = version < format::VERSION;
                self.take_in(part, stored, progress);
                if fetched.needs_mending || is_old {
                    self.mark_unsaved(part.clone());
                }
            }
            // This window has the only good copy.
            None if was_damaged && seen.is_some() => self.mark_unsaved(part.clone()),
            None if seen.is_some() && !account.unsaved && fetched.barred.is_none() => {
                progress.forget(part);
                progress.take_changed_items();
                self.ledger.forget(part);
            }
            None => {}
        }
        match fetched.barred {
            Some(Barred::Newer(text)) => {
                let account = self.ledger.of(part);
                account.seen.get_or_insert(fingerprint(text.as_bytes()));
                account.newer = Some(text);
            }
            Some(Barred::Failed(cause)) => {
                self.ledger.of(part).seen = None;
                return Err(cause);
            }
            None => {}
        }
        Ok(())
    }

    fn take_in(&mut self, part: &Part, stored: Progress, progress: &mut Progress) {
        match part {
            Part::Records => self.take_in_records(&stored, progress),
            Part::Identity => progress.merge_part(part, &stored, &self.choices),
            Part::Settings => {
                progress.merge_part(part, &stored, &self.choices);
                self.choices = stored.choices();
            }
            _ if self.ledger.of(part).unsaved => progress.merge_part(part, &stored, &self.choices),
            _ => {
                progress.replace(part, &stored);
                progress.take_changed_items();
            }
        }
        self.note_changes(progress);
        let has_unknown_keys = *part != Part::Records && stored.has_unknown_keys();
        self.ledger.of(part).with_unknown_keys = has_unknown_keys.then(|| Box::new(stored));
    }

    /// The first release kept all else in the records' text too.
    fn take_in_records(&mut self, stored: &Progress, progress: &mut Progress) {
        if !self.ledger.of(&Part::Records).unsaved {
            progress.forget_unknown_keys();
        }
        progress.merge_part(&Part::Records, stored, &self.choices);
        self.records = Progress::default();
        self.records.merge_part(&Part::Records, stored, &self.choices);
        for lodger in stored.items().into_iter().chain([Part::Settings]).filter(|part| stored.holds(part)) {
            progress.merge_part(&lodger, stored, &Choices::default());
            self.ledger.of(&lodger).lodged = true;
            self.mark_unsaved(lodger);
            self.mark_unsaved(Part::Records);
        }
    }
}
