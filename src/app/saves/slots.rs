//! The first release's slots for unfinished games: one for each kind of game.

use super::Saves;
use super::copies::{self, Barred, Fetched};
use crate::logic::progress::{Parked, Progress, Slot, Touched, Unfinished};
use crate::platform::Storage;

pub fn is_slot(name: &str) -> bool {
    let is_level = name.strip_prefix("game_level_").is_some_and(|id| !id.contains('_'));
    is_level || (name.starts_with("game_") && Slot::all().any(|slot| slot.key() == name))
}

impl Saves {
    fn fetch_slot(&mut self, storage: &mut dyn Storage, name: &str) -> (Option<Parked>, Fetched) {
        let mut found = None;
        let mut fetched = copies::fetch(storage, name, &mut |text| {
            let parked = Parked::read(text)?;
            found.get_or_insert(parked);
            Ok(())
        });
        self.messages.extend(fetched.damage.take());
        (found, fetched)
    }

    /// Moves a slot's game in with the others. A window of that release may fill the slot again at any time.
    pub(super) fn take_slot(&mut self, storage: &mut dyn Storage, name: &str, progress: &mut Progress) {
        let (Some(parked), Fetched { barred: None, .. }) = self.fetch_slot(storage, name) else { return };
        if let Ok(mut game) = Unfinished::new(parked) {
            game.touched = Touched { order: 1, day: None };
            progress.games.offer(&game);
            self.note_changes(progress);
            self.taken_slots.push(name.into());
        }
    }

    #[deprecated = "`load` brings every unfinished game into `Progress::games`"]
    pub fn parked_games(&mut self, storage: &mut dyn Storage) -> (Vec<(Slot, Parked)>, Vec<String>) {
        let (mut games, mut result) = (Vec::new(), Ok(()));
        storage.set_locked(true);
        for slot in Slot::all() {
            let (found, fetched) = self.fetch_slot(storage, &slot.key());
            if let (Some(parked), Some(text)) = (found, fetched.text) {
                if self.slots.iter().all(|(known, _)| *known != slot) {
                    self.slots.push((slot, text));
                }
                games.push((slot, parked));
            }
            result = result.and(writable(fetched.barred));
        }
        storage.set_locked(false);
        (games, self.report_failure(result))
    }

    /// Parks a game, or with `None` empties its slot.
    #[deprecated = "park it in `Progress::games`, and call `store`"]
    pub fn park(&mut self, storage: &mut dyn Storage, slot: Slot, game: Option<&Parked>) -> Vec<String> {
        storage.set_locked(true);
        let result = self.fill_slot(storage, slot, game);
        storage.set_locked(false);
        self.report_failure(result)
    }

    fn fill_slot(&mut self, storage: &mut dyn Storage, slot: Slot, game: Option<&Parked>) -> Result<(), String> {
        let name = slot.key();
        let (_, fetched) = self.fetch_slot(storage, &name);
        writable(fetched.barred)?;
        let is_ours = fetched.text.is_none_or(|text| self.slots.contains(&(slot, text)));
        let Some(game) = game else {
            self.slots.retain(|(known, _)| *known != slot);
            return if is_ours { copies::remove(storage, &name) } else { Ok(()) };
        };
        let text = game.write();
        storage.write(&name, &text, false)?;
        copies::write_backup(storage, &name, &text);
        self.slots.retain(|(known, _)| *known != slot);
        self.slots.push((slot, text));
        Ok(())
    }

    /// A slot's success says nothing of the rest of the save.
    fn report_failure(&mut self, result: Result<(), String>) -> Vec<String> {
        self.report(result.and(self.trouble.clone().map_or(Ok(()), Err)))
    }
}

fn writable(barred: Option<Barred>) -> Result<(), String> {
    barred.map_or(Ok(()), |barred| Err(barred.cause()))
}
