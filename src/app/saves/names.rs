//! The names in storage. A storage that cannot list them gets an index.

use crate::logic::progress::Slot;
use crate::platform::Storage;

const INDEX: &str = "index";

pub fn list(storage: &dyn Storage) -> Result<Vec<String>, String> {
    storage.names().unwrap_or_else(|| {
        let index = storage.read(INDEX)?.unwrap_or_default();
        Ok(index.lines().map(String::from).chain(Slot::all().map(Slot::key)).collect())
    })
}

/// Notes a name that is about to be written for the first time.
pub fn note(storage: &mut dyn Storage, name: &str) -> Result<(), String> {
    let index = storage.read(INDEX)?.unwrap_or_default();
    if index.lines().any(|known| known == name) {
        return Ok(());
    }
    storage.write(INDEX, &[&index, name, "\n"].concat(), true)
}
