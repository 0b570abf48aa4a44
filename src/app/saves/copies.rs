//! One text in storage, written twice so that one copy is always whole.

use crate::logic::progress::format::SaveError;
use crate::platform::Storage;
use crate::ui::wording;

const BACKUP: &str = "_backup";
const DAMAGED: &str = "_damaged_";

pub fn backup(name: &str) -> String {
    [name, BACKUP].concat()
}

/// The name that this is a backup of, or else itself.
pub fn original(name: &str) -> &str {
    name.strip_suffix(BACKUP).unwrap_or(name)
}

/// The same, for a text that was set aside too.
pub fn family(name: &str) -> &str {
    original(name.split(DAMAGED).next().unwrap_or(name))
}

/// Why a name must not be written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Barred {
    /// It holds this text, from a newer version.
    Newer(String),
    Failed(String),
}

impl Barred {
    pub fn cause(&self) -> String {
        match self {
            Self::Newer(_) => SaveError::Newer.to_string(),
            Self::Failed(cause) => cause.clone(),
        }
    }
}

#[derive(Default)]
pub struct Fetched {
    /// The good copy.
    pub text: Option<String>,
    /// It came from the backup, or the backup was damaged.
    pub needs_mending: bool,
    pub barred: Option<Barred>,
    /// For the player, if they may have lost something.
    pub damage: Option<String>,
}

/// Offers the text to `read`, or failing that its backup. A damaged one is set aside.
pub fn fetch(storage: &mut dyn Storage, name: &str, read: &mut dyn FnMut(&str) -> Result<(), SaveError>) -> Fetched {
    let (mut fetched, mut damage) = (Fetched::default(), None);
    for (copy, is_backup) in [(name.to_owned(), false), (backup(name), true)] {
        let text = match storage.read(&copy) {
            Ok(Some(text)) if fetched.text.as_ref() != Some(&text) => text,
            Ok(_) => continue,
            Err(cause) => {
                fetched.barred = Some(Barred::Failed(cause));
                continue;
            }
        };
        fetched.needs_mending |= is_backup;
        match read(&text) {
            Ok(()) => fetched.text = fetched.text.or(Some(text)),
            Err(SaveError::Newer) => return Fetched { barred: Some(Barred::Newer(text)), ..fetched },
            Err(cause) => {
                fetched.barred = fetched.barred.or(set_aside(storage, &copy).err().map(Barred::Failed));
                // A bad backup beside a good save has cost the player nothing.
                if fetched.text.is_none() {
                    damage = damage.or(Some(cause));
                }
            }
        }
    }
    fetched.damage = damage.map(|cause| wording::damaged(&cause, fetched.barred.is_none(), fetched.text.is_some()));
    fetched
}

fn set_aside(storage: &mut dyn Storage, name: &str) -> Result<(), String> {
    let mut copy = 1;
    while storage.read(&format!("{name}{DAMAGED}{copy}"))?.is_some() {
        copy += 1;
    }
    storage.rename(name, &format!("{name}{DAMAGED}{copy}"))
}

/// A save with no room for its backup is still a save. An old backup must not stand in for it later.
pub fn write_backup(storage: &mut dyn Storage, name: &str, text: &str) {
    if storage.write(&backup(name), text, false).is_err() {
        storage.remove(&backup(name)).ok();
    }
}

pub fn remove(storage: &mut dyn Storage, name: &str) -> Result<(), String> {
    storage.remove(&backup(name)).and(storage.remove(name))
}
