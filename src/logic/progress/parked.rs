//! A game in progress, put by so that it resumes exactly.

use super::format::{self, SaveError};
use crate::logic::clock::Millis;
use crate::logic::code::{CodeError, Payload};
use crate::logic::flip::campaign::LEVELS;
use crate::logic::flip::endless::Difficulty;
use crate::logic::json::Value;

use crate::logic::outcome::{AnyRecord, GameKind};
use crate::logic::record::ReplayError;
use nanoserde::SerJson;

/// Where a game is parked. A link to a given board never displaces the player's own game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Own(GameKind),
    Daily(GameKind),
    Linked(GameKind),
    Endless(Difficulty),
    /// A place in the campaign. Two levels are open at once, so each has a slot.
    Level(usize),
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        let by_game =
            GameKind::ALL.into_iter().flat_map(|game| [Self::Own(game), Self::Daily(game), Self::Linked(game)]);
        let by_game = by_game.filter(|&slot| slot != Self::Own(GameKind::Flip));
        by_game.chain(Difficulty::ALL.map(Self::Endless)).chain((0..LEVELS.len()).map(Self::Level))
    }

    pub fn key(self) -> String {
        match self {
            Self::Own(game) => format!("game_{}", game.key()),
            Self::Level(index) => format!("game_level_{}", LEVELS[index].id),
            Self::Daily(game) => format!("game_daily_{}", game.key()),
            Self::Linked(game) => format!("game_linked_{}", game.key()),
            Self::Endless(difficulty) => format!("game_endless_{}", difficulty.key()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parked {
    /// The address that resumes it.
    pub address: String,
    pub elapsed: Millis,
    pub record: AnyRecord,
}

impl Parked {
    pub fn write(&self) -> String {
        let code = Payload::Game { nickname: String::new(), record: self.record.clone() }.encode();
        let (version, address, elapsed) = (format::VERSION, self.address.serialize_json(), self.elapsed);
        format!(r#"{{"version":{version},"address":{address},"elapsed":{elapsed},"code":"{code}"}}"#)
    }

    /// The moves are replayed, never trusted.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let root = format::open(text, format::MOST_STORED_BYTES)?;
        let code = root.require("code")?;
        let record = match Payload::decode(code.text("code")?) {
            Ok(Payload::Game { record, .. }) => record,
            Err(CodeError::Newer) => return Err(SaveError::Newer),
            _ => return Err(code.at.error("`code` is not a whole game").into()),
        };
        match record.outcome() {
            Ok(_) => {}
            Err(ReplayError::OtherRules(_)) => return Err(SaveError::Newer),
            Err(illegal) => return Err(code.at.error(illegal.to_string()).into()),
        }
        let address = root.field("address", Value::text)?.into();
        Ok(Self { address, elapsed: root.field("elapsed", Value::whole)?, record })
    }
}
