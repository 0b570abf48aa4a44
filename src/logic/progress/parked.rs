//! A game in progress, put by so that it resumes exactly.

use super::save_text::{self, SaveError};
use crate::catalogue::text;
use crate::logic::clock::Millis;
use crate::logic::code::{CodeError, Payload};
use crate::logic::flip::campaign::LEVELS;
use crate::logic::flip::endless::Difficulty;
use crate::logic::json::Value;

use crate::logic::outcome::{AnyRecord, GameKind};
use crate::logic::record::ReplayError;
use nanoserde::SerJson;

/// Where the first release parks a game. Whatever is found in one moves to [`super::Games`].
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
    /// It has something to lose: a move, or time on a clock.
    pub fn has_begun(&self) -> bool {
        self.record.gesture_count() > 0 || self.elapsed > 0
    }

    /// Whether this is the same game as `earlier`, or further on in it.
    pub fn continues(&self, earlier: &Self) -> bool {
        let has_more_moves = self.record.gesture_count() > earlier.record.gesture_count();
        self.record.continues(&earlier.record) && (has_more_moves || self.elapsed >= earlier.elapsed)
    }

    /// As the first release keeps it in a [`Slot`].
    #[allow(deprecated)]
    pub fn write(&self) -> String {
        let code = Payload::Game { nickname: String::new(), record: self.record.clone() }.encode();
        let (address, elapsed) = (self.address.serialize_json(), self.elapsed);
        format!(r#"{{"version":1,"address":{address},"elapsed":{elapsed},"code":"{code}"}}"#)
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        Self::from_json(&save_text::open(text, save_text::MOST_STORED_BYTES)?.0)
    }

    /// The moves are replayed, never trusted.
    pub(super) fn from_json(root: &Value) -> Result<Self, SaveError> {
        let code = root.require("code")?;
        let record = match Payload::decode(code.text("code")?) {
            Ok(Payload::Game { record, .. }) => record,
            Err(CodeError::Newer) => return Err(SaveError::Newer),
            _ => return Err(code.at.error(text!("save.not-a-game")).into()),
        };
        match record.outcome() {
            Ok(_) => {}
            Err(ReplayError::OtherRules(_)) => return Err(SaveError::Newer),
            Err(illegal) => return Err(code.at.error(illegal.to_string()).into()),
        }
        let address = root.field("address", Value::text)?.into();
        Ok(Self { address, elapsed: root.whole_or_zero("elapsed")?, record })
    }
}
