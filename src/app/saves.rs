//! Keeps saves safe from crashes, damage, other windows and newer versions.
//!
//! Each text is written twice, so one copy is always whole. Every method gives the messages that
//! the player should see.

use crate::logic::progress::format::{self, MOST_STORED_BYTES, SaveError};
use crate::logic::progress::{Parked, Progress, Settings, Slot};
use crate::platform::Storage;
use crate::ui::wording;

const PROGRESS: &str = "progress";

#[derive(Default)]
pub struct Saves {
    /// As last read or written, to tell this window's changes from another's.
    settings: Settings,
    /// What this window last saw in each slot. It empties a slot only if that is still there.
    slots: Vec<(Slot, String)>,
    /// Why saving has failed. The player is told each cause once, and not at every move.
    troubles: Vec<String>,
    messages: Vec<String>,
}

struct Found<T> {
    value: T,
    text: String,
    /// False if it came from the backup, or the backup needs mending.
    settled: bool,
}

fn backup(name: &str) -> String {
    format!("{name}_backup")
}

fn set_aside(storage: &mut dyn Storage, name: &str) -> Result<(), String> {
    let mut copy = 1;
    while storage.read(&format!("{name}_damaged_{copy}"))?.is_some() {
        copy += 1;
    }
    storage.rename(name, &format!("{name}_damaged_{copy}"))
}

fn write_both(storage: &mut dyn Storage, name: &str, text: &str, precious: bool) -> Result<(), String> {
    storage.write(name, text, precious)?;
    storage.write(&backup(name), text, false)
}

impl Saves {
    /// The save, or failing that its backup. The error says why this name must not be written to.
    fn fetch<T>(
        &mut self,
        storage: &mut dyn Storage,
        name: &str,
        read: fn(&str) -> Result<T, SaveError>,
    ) -> (Option<Found<T>>, Result<(), String>) {
        let (mut found, mut damage, mut writable) = (None::<Found<T>>, None, Ok(()));
        for (copy, is_backup) in [(name.to_owned(), false), (backup(name), true)] {
            let text = match storage.read(&copy) {
                Ok(Some(text)) => text,
                Ok(None) => continue,
                Err(cause) => {
                    writable = Err(cause);
                    continue;
                }
            };
            if let Some(found) = found.as_mut().filter(|found| found.text == text) {
                found.settled = true;
                continue;
            }
            match read(&text) {
                Ok(value) => found = found.or(Some(Found { value, text, settled: false })),
                Err(SaveError::Newer) => return (found, Err(SaveError::Newer.to_string())),
                Err(SaveError::Damaged(cause)) => {
                    writable = writable.and(set_aside(storage, &copy));
                    // A bad backup beside a good save has cost the player nothing.
                    damage = damage.or(Some(cause).filter(|_| !is_backup || found.is_none()));
                }
            }
        }
        let message = damage.map(|cause| wording::damaged(&cause, writable.is_ok(), found.is_some()));
        self.messages.extend(message.filter(|_| writable.is_ok() || self.troubles.is_empty()));
        (found, writable)
    }

    fn locked(
        &mut self,
        storage: &mut dyn Storage,
        work: impl FnOnce(&mut Self, &mut dyn Storage) -> Result<(), String>,
    ) -> Vec<String> {
        storage.set_locked(true);
        let result = work(self, storage);
        storage.set_locked(false);
        if let Err(cause) = result
            && !self.troubles.contains(&cause)
        {
            self.messages.push(wording::not_saving(&cause));
            self.troubles.push(cause);
        }
        std::mem::take(&mut self.messages)
    }

    /// Merges what is stored into `progress`, and stores the result if it has anything new.
    pub fn synchronise(&mut self, storage: &mut dyn Storage, progress: &mut Progress) -> Vec<String> {
        self.locked(storage, |saves, storage| {
            let (found, writable) = saves.fetch(storage, PROGRESS, |text| format::read(text, MOST_STORED_BYTES));
            if let Some(Found { value: stored, .. }) = &found {
                progress.merge(stored);
                progress.settings.follow(&saves.settings, &stored.settings);
                saves.settings = stored.settings.clone();
            }
            writable?;
            let up_to_date =
                found.map_or(*progress == Progress::default(), |found| found.settled && found.value == *progress);
            if !up_to_date {
                write_both(storage, PROGRESS, &format::write(progress), true)?;
                saves.settings = progress.settings.clone();
                // Storage works again, but a newer version's game is still in its slot.
                saves.troubles.retain(|cause| *cause == SaveError::Newer.to_string());
            }
            Ok(())
        })
    }

    pub fn parked_games(&mut self, storage: &mut dyn Storage) -> (Vec<(Slot, Parked)>, Vec<String>) {
        let mut games = Vec::new();
        let messages = self.locked(storage, |saves, storage| {
            let mut result = Ok(());
            for slot in Slot::all() {
                let (found, writable) = saves.fetch(storage, &slot.key(), Parked::read);
                if let Some(Found { value, text, .. }) = found {
                    if saves.slots.iter().all(|(known, _)| *known != slot) {
                        saves.slots.push((slot, text));
                    }
                    games.push((slot, value));
                }
                result = result.and(writable);
            }
            result
        });
        (games, messages)
    }

    /// Parks a game, or with `None` empties its slot.
    pub fn park(&mut self, storage: &mut dyn Storage, slot: Slot, game: Option<&Parked>) -> Vec<String> {
        self.locked(storage, |saves, storage| {
            let name = slot.key();
            let ours = saves.slots.iter().find(|(known, _)| *known == slot).map(|(_, text)| text.clone());
            // Replaying what is there is only needed if someone else has touched it.
            let mut is_ours = ours.is_some() && storage.read(&name)? == ours;
            if !is_ours {
                let (found, writable) = saves.fetch(storage, &name, Parked::read);
                writable?;
                is_ours = found.is_none_or(|found| Some(found.text) == ours);
            }
            match game {
                Some(game) => {
                    let text = game.write();
                    let written = write_both(storage, &name, &text, false);
                    // Whichever text a failed write leaves is still ours to remove when the game ends.
                    if written.is_ok() || storage.read(&name)?.as_ref() == Some(&text) {
                        saves.slots.retain(|(known, _)| *known != slot);
                        saves.slots.push((slot, text));
                    }
                    written
                }
                None => {
                    saves.slots.retain(|(known, _)| *known != slot);
                    if is_ours { storage.remove(&backup(&name)).and(storage.remove(&name)) } else { Ok(()) }
                }
            }
        })
    }
}
