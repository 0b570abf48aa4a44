//! Share codes: a level, or a whole game, as one word. `docs/sharing.md` has the format.

mod bits;
mod layout;

use super::flip::level::{Design, Level};
use super::memory::duel::Company;
use super::outcome::{AnyRecord, Outcome};
use super::progress::tidy_nickname;
use super::record::ReplayError;
use crate::catalogue::{say, text};
use bits::{CHECK_LENGTH, Reader, Writer};
use std::fmt;
use std::rc::Rc;

/// A letter that marks a code, then the version of its layout.
const PREFIX: &str = "T1";
/// The longest link that is read. A save may hold a longer game.
pub const MOST_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub enum Payload {
    Design(Design),
    Game { nickname: String, record: AnyRecord },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    TooLong,
    Newer,
    Damaged,
    FlawedLevel(&'static str),
    Illegal(ReplayError),
    Unfinished,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotACode => f.write_str(text!("link.no-code")),
            Self::TooLong => f.write_str(text!("link.too-long")),
            Self::Newer => f.write_str(text!("link.newer")),
            Self::Damaged => f.write_str(text!("link.damaged")),
            Self::FlawedLevel(cause) => f.write_str(&say!("link.flawed-level", cause = cause)),
            Self::Illegal(error) => error.fmt(f),
            Self::Unfinished => f.write_str(text!("link.unfinished")),
        }
    }
}

impl Payload {
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        match self {
            Self::Design(design) => {
                out.fixed(0, 2);
                layout::write_design(&mut out, design);
            }
            Self::Game { nickname, record } => {
                out.fixed(1, 2);
                layout::write_text(&mut out, nickname);
                layout::write_record(&mut out, record);
            }
        }
        let body = format!("{PREFIX}{}", out.into_text());
        format!("{body}{}", bits::check(&body))
    }

    pub fn decode(code: &str) -> Result<Self, CodeError> {
        match code.as_bytes() {
            [b'T', b'1', ..] if code.is_ascii() && code.len() >= PREFIX.len() + CHECK_LENGTH => {}
            [b'T', b'1', ..] | [b'T'] | [] => return Err(CodeError::Damaged),
            [b'T', b'2'..=b'9', ..] => return Err(CodeError::Newer),
            _ => return Err(CodeError::NotACode),
        }
        let (body, check) = code.split_at(code.len() - CHECK_LENGTH);
        let payload = (bits::check(body) == check).then(|| Self::read(&body[PREFIX.len()..]));
        payload.flatten().ok_or(CodeError::Damaged)
    }

    fn read(fields: &str) -> Option<Self> {
        let bits = &mut Reader::new(fields)?;
        let payload = match bits.fixed(2)? {
            0 => Self::Design(layout::read_design(bits)?),
            1 => Self::Game { nickname: tidy_nickname(&layout::read_text(bits)?), record: layout::read_record(bits)? },
            _ => return None,
        };
        bits.is_spent().then_some(payload)
    }
}

/// A finished game whose moves have been replayed. A code holds no score to believe.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub code: String,
    pub nickname: String,
    pub record: AnyRecord,
    pub outcome: Outcome,
}

/// What a link may carry, checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Level(Rc<Level>),
    Challenge(Rc<Challenge>),
}

impl Shared {
    pub fn open(code: &str) -> Result<Self, CodeError> {
        if code.len() > MOST_BYTES {
            return Err(CodeError::TooLong);
        }
        match Payload::decode(code)? {
            Payload::Design(design) => {
                Ok(Self::Level(Rc::new(Level::new(design).map_err(|flaw| CodeError::FlawedLevel(flaw.cause))?)))
            }
            Payload::Game { record: AnyRecord::Memory(record), .. } if record.setup.company != Company::Alone => {
                Err(CodeError::Unfinished)
            }
            Payload::Game { nickname, record } => {
                let outcome = record.outcome().map_err(CodeError::Illegal)?.ok_or(CodeError::Unfinished)?;
                Ok(Self::Challenge(Rc::new(Challenge { code: code.into(), nickname, record, outcome })))
            }
        }
    }
}

/// Names a board, whoever played it and however: the key of its challenge table.
pub fn board_key(record: &AnyRecord) -> String {
    Payload::Game { nickname: String::new(), record: record.unplayed() }.encode()
}
