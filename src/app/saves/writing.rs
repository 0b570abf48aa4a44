//! From the save into storage. Each part is read before it is written, so no other window's work is lost.

use super::{Saves, copies, names, slots};
use crate::logic::fingerprint::fingerprint;
use crate::logic::progress::format::{self, SaveError};
use crate::logic::progress::{Part, Progress};
use crate::platform::Storage;

/// While storage is failing, each change brings another try for only so many parts.
const MOST_FAILURES: usize = 8;

impl Saves {
    pub(super) fn write_waiting(&mut self, storage: &mut dyn Storage, progress: &mut Progress) -> Result<(), String> {
        if !self.waiting.is_empty() {
            self.read_part(storage, &Part::Identity, progress)?;
            progress.player = progress.player.or(self.next_player);
            // Even empty records must be there: their version is what keeps the first release's windows out.
            self.read_part(storage, &Part::Records, progress)?;
            for part in [Part::Records, Part::Identity] {
                if self.ledger.of(&part).seen.is_none() && progress.holds(&part) {
                    self.mark_unsaved(part);
                }
            }
        }
        if self.is_newer() {
            return Err(SaveError::Newer.to_string());
        }
        // Each part that leaves the records' text makes room for more to leave it.
        let mut result = Ok(());
        while !self.waiting.is_empty() {
            let written;
            (written, result) = self.write_round(storage, progress);
            if written == 0 {
                break;
            }
        }
        if result.is_ok() {
            for name in std::mem::take(&mut self.taken_slots) {
                copies::remove(storage, &name)?;
            }
        }
        result
    }

    /// Gives how many parts were written, the records aside.
    fn write_round(&mut self, storage: &mut dyn Storage, progress: &mut Progress) -> (usize, Result<(), String>) {
        let (mut written, mut failures, mut result) = (0, 0, Ok(()));
        let mut parts = std::mem::take(&mut self.waiting);
        // The latest change first. Removals and the records come last, once what replaces them is safe.
        parts.reverse();
        let (mut first, mut last) = (Vec::new(), Vec::new());
        for part in parts {
            let comes_last = part == Part::Records || (part > Part::Settings && !progress.holds(&part));
            if comes_last { last.push(part) } else { first.push(part) }
        }
        let mut failed = Vec::new();
        for part in first {
            let outcome =
                if failures < MOST_FAILURES { self.write_part(storage, &part, progress) } else { result.clone() };
            match outcome {
                Ok(()) => written += 1,
                Err(cause) => {
                    failures += 1;
                    result = result.and(Err(cause));
                    failed.push(part);
                }
            }
        }
        // An edit that could not be saved under its new ID must not cost the draft that it was made from.
        let has_unsaved_draft = failed.iter().any(|part| matches!(part, Part::Draft(_)));
        let is_retired = |part: &Part| matches!(part, Part::Draft(_)) && !progress.holds(part);
        let records_retire_one =
            has_unsaved_draft && self.ledger.parts(|account| account.lodged).iter().any(is_retired);
        for part in last {
            if (has_unsaved_draft && matches!(part, Part::Draft(_))) || (records_retire_one && part == Part::Records) {
                failed.push(part);
            } else if let Err(cause) = self.write_part(storage, &part, progress) {
                result = result.and(Err(cause));
                failed.push(part);
            } else {
                written += usize::from(part != Part::Records);
            }
        }
        failed.reverse();
        failed.append(&mut self.waiting);
        self.waiting = failed;
        (written, result)
    }

    fn write_part(&mut self, storage: &mut dyn Storage, part: &Part, progress: &mut Progress) -> Result<(), String> {
        self.read_part(storage, part, progress)?;
        let name = part.name();
        if self.ledger.of(part).newer.is_some() {
            return Err(SaveError::Newer.to_string());
        }
        if *part > Part::Settings && !progress.holds(part) {
            copies::remove(storage, &name)?;
            progress.forget(part);
            self.move_out(part);
            self.ledger.forget(part);
            return Ok(());
        }
        let mut parts = vec![part.clone()];
        if *part == Part::Records {
            parts.extend(self.ledger.parts(|account| account.lodged));
        }
        let account = self.ledger.of(part);
        let text = format::write_parts(progress, &parts, account.with_unknown_keys.as_deref());
        if account.seen.is_none() && *self.needs_index.get_or_insert_with(|| storage.names().is_none()) {
            names::note(storage, &name)?;
        }
        if let Err(cause) = self.write_text(storage, part, &text) {
            // Whichever text a failed write leaves is not another window's.
            self.ledger.of(part).seen = storage.read(&name)?.map(|text| fingerprint(text.as_bytes()));
            return Err(cause);
        }
        let account = self.ledger.of(part);
        account.seen = Some(fingerprint(text.as_bytes()));
        account.unsaved = false;
        self.move_out(part);
        match part {
            Part::Settings => self.choices = progress.choices(),
            Part::Records => {
                self.records = Progress::default();
                self.records.merge_part(part, progress, &self.choices);
            }
            _ => {}
        }
        Ok(())
    }

    /// The records' text need not hold this part any longer.
    fn move_out(&mut self, part: &Part) {
        if std::mem::take(&mut self.ledger.of(part).lodged) {
            self.mark_unsaved(Part::Records);
        }
    }

    fn write_text(&mut self, storage: &mut dyn Storage, part: &Part, text: &str) -> Result<(), String> {
        // A game is written at every move, and flushing the disk that often would be felt.
        let (name, precious) = (part.name(), !matches!(part, Part::Game(_)));
        let mut written = storage.write(&name, text, precious);
        if written.is_err() && !self.is_cramped {
            self.make_room(storage);
            written = storage.write(&name, text, precious);
        }
        written?;
        let is_bulky = matches!(part, Part::Table(_))
            || (*part == Part::Records && !self.ledger.parts(|account| account.lodged).is_empty());
        if self.is_cramped && is_bulky {
            storage.remove(&copies::backup(&name))
        } else {
            copies::write_backup(storage, &name, text);
            Ok(())
        }
    }

    /// Gives up the backups that take the room: the tables', and that of records which still hold tables.
    fn make_room(&mut self, storage: &mut dyn Storage) {
        self.is_cramped = true;
        for part in self.ledger.parts(|account| account.seen.is_some()) {
            let holds_tables = part == Part::Records && !self.ledger.parts(|account| account.lodged).is_empty();
            if holds_tables || matches!(part, Part::Table(_)) {
                storage.remove(&copies::backup(&part.name())).ok();
            }
        }
    }

    /// Removes every text of ours. The records are written over, or a window of the first release would put its own back.
    pub(super) fn erase_stored(&mut self, storage: &mut dyn Storage, progress: &mut Progress) -> Result<(), String> {
        let records = Part::Records.name();
        for name in names::list(storage)?.into_iter().filter(|name| *name != records) {
            let family = copies::family(&name);
            if Part::named(family).is_some() || slots::is_slot(family) {
                copies::remove(storage, &name)?;
            }
        }
        self.mark_unsaved(Part::Records);
        self.write_text(storage, &Part::Records, &format::write_parts(progress, &[Part::Records], None))
    }
}
