//! Addresses: the part of a link from `#` on. `docs/page.md` lists them.

use super::calendar::Day;
use super::code::{self, Challenge, CodeError, Payload, Shared};
use super::crush::Mode;
use super::flip::{campaign, endless::Difficulty, level::Level};
use super::json::excerpt;
use super::memory::Size;
use super::outcome::GameKind;
use super::rng::Seed;
use crate::catalogue::{Message, message, say, text};
use std::rc::Rc;

/// A screen, with all that is needed to open it.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Crush {
        seed: Option<Seed>,
        mode: Option<Mode>,
    },
    Memory {
        size: Option<Size>,
        seed: Option<Seed>,
    },
    Map,
    /// A place in [`campaign::LEVELS`].
    Level(usize),
    Endless {
        difficulty: Difficulty,
        seed: Option<Seed>,
    },
    Dailies,
    Daily(GameKind, Day),
    SharedLevel(Rc<Level>),
    Challenge(Rc<Challenge>),
    /// Playing a challenge's board.
    Attempt(Rc<Challenge>),
    Editor,
    MyLevels,
    Scores,
    Settings,
    Keys,
    About,
    OpenCode,
}

const PLAIN: [(&str, Route); 10] = [
    ("menu", Route::Menu),
    ("flip", Route::Map),
    ("daily", Route::Dailies),
    ("editor", Route::Editor),
    ("levels", Route::MyLevels),
    ("scores", Route::Scores),
    ("settings", Route::Settings),
    ("keys", Route::Keys),
    ("about", Route::About),
    ("open", Route::OpenCode),
];

/// The `key=value` pairs of an address, which are crossed off as they are read.
struct Query<'a>(Vec<(&'a str, &'a str)>);

impl Query<'_> {
    fn take<T>(&mut self, key: &str, refusal: Message, read: fn(&str) -> Option<T>) -> Result<Option<T>, String> {
        let Some(index) = self.0.iter().position(|(name, _)| *name == key) else { return Ok(None) };
        let (_, value) = self.0.remove(index);
        read(value).map(Some).ok_or_else(|| refusal.fill(&[&excerpt(value)]))
    }

    fn seed(&mut self) -> Result<Option<Seed>, String> {
        self.take("seed", message!("link.bad-seed", value), |seed| seed.parse().ok())
    }

    fn shared(&mut self) -> Result<Shared, String> {
        let opened = self.take("code", message!("link.damaged"), |code| Some(Shared::open(code)))?;
        opened.unwrap_or(Err(CodeError::Damaged)).map_err(|error| error.to_string())
    }
}

impl Route {
    /// The error is a cause, to follow "That link cannot be opened:".
    pub fn parse(address: &str) -> Result<Self, String> {
        if address.len() > code::MOST_BYTES {
            return Err(CodeError::TooLong.to_string());
        }
        let address = trim_message_tail(address.trim_start_matches('#'));
        let (screen, query) = address.split_once('?').unwrap_or((address, ""));
        let pairs = query.split('&').filter(|pair| !pair.is_empty());
        let mut query = Query(pairs.map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect());
        let route = Self::read(if screen.is_empty() { "menu" } else { screen }, &mut query)?;
        match query.0.first() {
            Some((key, _)) => Err(say!("link.stray-key", key = excerpt(key))),
            None => Ok(route),
        }
    }

    fn read(screen: &str, query: &mut Query) -> Result<Self, String> {
        Ok(match screen {
            "crush" => Self::Crush {
                seed: query.seed()?,
                mode: query.take("mode", message!("link.bad-mode", value), |key| {
                    Mode::ALL.into_iter().find(|m| m.key() == key)
                })?,
            },
            "memory" => Self::Memory {
                size: query.take("n", message!("link.bad-size", value), |side| Size::new(side.parse().ok()?))?,
                seed: query.seed()?,
            },
            "flip" => {
                query.take("level", message!("link.bad-level", value), campaign::find)?.map_or(Self::Map, Self::Level)
            }
            "endless" => {
                let named = |key: &str| Difficulty::ALL.into_iter().find(|difficulty| difficulty.key() == key);
                let difficulty = query.take("difficulty", message!("link.bad-difficulty", value), named)?;
                Self::Endless { difficulty: difficulty.unwrap_or(Difficulty::Easy), seed: query.seed()? }
            }
            "daily" if !query.0.is_empty() => {
                let named = |key: &str| GameKind::ALL.into_iter().find(|game| game.key() == key);
                let game = query.take("game", message!("link.bad-game", value), named)?;
                let day = query.take("date", message!("link.bad-date", value), Day::parse)?;
                game.zip(day).map(|(game, day)| Self::Daily(game, day)).ok_or(text!("link.half-a-daily"))?
            }
            "play" | "attempt" => match query.shared()? {
                Shared::Level(level) => Self::SharedLevel(level),
                Shared::Challenge(challenge) if screen == "play" => Self::Challenge(challenge),
                Shared::Challenge(challenge) => Self::Attempt(challenge),
            },
            _ => {
                let plain = PLAIN.into_iter().find(|(name, _)| *name == screen);
                plain.ok_or_else(|| say!("link.no-screen", name = excerpt(screen)))?.1
            }
        })
    }

    /// Reads what a player pasted: a code, an address, a link, or a whole message with one in it.
    pub fn from_pasted(text: &str) -> Result<Self, String> {
        // The rest of a message may have a hashtag, or a word that starts like a code: the longest wins.
        let longest = |find: fn(&str) -> Option<&str>| text.split_whitespace().filter_map(find).max_by_key(|w| w.len());
        let address = longest(|word| word.get(word.find('#')?..));
        let code = longest(|word| {
            Some(word.trim_start_matches(['(', '[', '<', '"', '\'']))
                .filter(|word| matches!(word.as_bytes(), [b'T', b'1'..=b'9', ..]))
        });
        match (address, code) {
            (Some(address), code) if code.is_none() || address.contains("code=") => Self::parse(address),
            (_, Some(code)) => Self::parse(&format!("play?code={code}")),
            _ => Err(CodeError::NotACode.to_string()),
        }
    }

    pub fn address(&self) -> String {
        let text = |value: &dyn ToString| Some(value.to_string());
        let seed = |seed: &Option<Seed>| ("seed", seed.map(|seed| seed.to_string()));
        let (screen, pairs) = match self {
            Self::Menu => return String::new(),
            Self::Crush { seed: given, mode } => ("crush", vec![seed(given), ("mode", mode.map(|m| m.key().into()))]),
            Self::Memory { size, seed: given } => {
                ("memory", vec![("n", size.map(|size| size.side().to_string())), seed(given)])
            }
            Self::Level(index) => ("flip", vec![("level", text(&campaign::LEVELS[*index].id))]),
            Self::Endless { difficulty, seed: given } => {
                ("endless", vec![("difficulty", text(&difficulty.key())), seed(given)])
            }
            Self::Daily(game, day) => ("daily", vec![("game", text(&game.key())), ("date", text(day))]),
            Self::SharedLevel(level) => {
                ("play", vec![("code", Some(Payload::Design(level.design().clone()).encode()))])
            }
            Self::Challenge(challenge) => ("play", vec![("code", text(&challenge.code))]),
            Self::Attempt(challenge) => ("attempt", vec![("code", text(&challenge.code))]),
            plain => (PLAIN.into_iter().find(|(_, route)| route == plain).map_or("", |(name, _)| name), Vec::new()),
        };
        let mut address = format!("#{screen}");
        for (index, (key, value)) in pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).enumerate() {
            address += &format!("{}{key}={value}", if index == 0 { '?' } else { '&' });
        }
        address
    }

    /// The screen that Back leads to when this one was opened by a link.
    pub fn parent(&self) -> Option<Self> {
        match self {
            Self::Menu => None,
            Self::Level(_) | Self::Endless { .. } => Some(Self::Map),
            Self::Daily(..) => Some(Self::Dailies),
            Self::Attempt(challenge) => Some(Self::Challenge(Rc::clone(challenge))),
            Self::MyLevels => Some(Self::Editor),
            _ => Some(Self::Menu),
        }
    }
}

/// Chat apps take the end of the sentence into the link, and browsers then escape it.
fn trim_message_tail(mut address: &str) -> &str {
    loop {
        address = address.trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?)]>\"'".contains(c));
        let tail = address.len().checked_sub(3).and_then(|start| address.get(start..));
        match tail {
            Some("%0A" | "%0a" | "%0D" | "%0d" | "%20" | "%22" | "%3E") => address = &address[..address.len() - 3],
            _ => return address,
        }
    }
}
