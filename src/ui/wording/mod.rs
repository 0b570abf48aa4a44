//! Every sentence and label that a player sees or hears.

pub mod crush;
pub mod editor;
pub mod flip;
pub mod memory;

use crate::logic::calendar::Day;
use crate::logic::clock::Millis;
use crate::logic::crush::Mode;
use crate::logic::flip::lattice::{Grid, Place};
use crate::logic::outcome::{AnyRecord, GameKind, Outcome};
use crate::logic::progress::Ladder;
use std::fmt::Display;

pub const NAME: &str = "Trifold";
pub const TAGLINE: &str = "Three quick games";
pub const GAMES: [&str; 3] = ["Crush It", "Memory", "Flipgame"];
pub const PITCHES: [&str; 3] = ["Tap groups, beat the clock", "Find the pairs", "Turn the board beneath you"];

pub const BACK: &str = "Back";
pub const PLAY: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const PAUSED: &str = "Paused";
pub const RESUME: &str = "Resume";
pub const NEW_GAME: &str = "New game";
pub const REPLAY: &str = "Replay";
pub const SHARE: &str = "Share";
pub const CONTACT: &str = "Contact";
pub const CONTINUE: &str = "Continue";
pub const NOT_PLAYED: &str = "Not played yet";
pub const PREVIOUS_PAGE: &str = "Previous page";
pub const NEXT_PAGE: &str = "Next page";
pub const CONGRATULATIONS: &str = "Congratulations!";
pub const NEW_BEST: &str = "A new personal best!";
pub const NO_RECORD_HERE: &str = "A given board sets no personal best.";
pub const NONE: &str = "–";

pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn place(x: usize, y: usize) -> String {
    format!("column {}, row {}", x + 1, y + 1)
}

pub fn place_in(grid: &Grid, at: Place) -> String {
    let (x, y) = grid.column_and_row(at);
    place(x, y)
}

pub fn clock(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}

pub fn seconds(time: Millis) -> String {
    format!("{}.{:02} s", time / 1000, time % 1000 / 10)
}

pub fn date(day: Day) -> String {
    const MONTHS: &str = "January February March April May June July August September October November December";
    let (year, month, day) = day.date();
    format!("{day} {} {year}", MONTHS.split(' ').nth(month as usize - 1).unwrap_or_default())
}

pub fn board_size(side: usize) -> String {
    format!("{side}×{side}")
}

pub fn best(record: &dyn Display) -> String {
    format!("Best {record}")
}

pub fn levels_done(done: usize, all: usize) -> String {
    format!("{done} of {all} levels")
}

pub const DAILY: &str = "Daily";
pub const DAILY_TERMS: &str = "One board a day, the same for everyone.";
pub const SCORES: &str = "Scores";
pub const NO_SCORES: &str = "No results yet.";
pub const NO_CHALLENGES: &str = "Share a finished game, or open a friend's link, and its table appears here.";
pub const CHALLENGE: &str = "Challenge";
pub const CHALLENGES: &str = "Friends";
pub const WATCH: &str = "Watch the replay";
pub const WATCH_LATER: &str = "Play first, then watch";
pub const TABLE: &str = "Table";
pub const YOU: &str = "You";
pub const A_FRIEND: &str = "A friend";
pub const OPEN: &str = "Open";
pub const OPEN_CODE: &str = "Open a code";
pub const OPEN_CODE_TERMS: &str = "Paste a link or a code that someone shared with you.";
pub const CODE: &str = "Link or code";
pub const NICKNAME: &str = "Nickname";
pub const NICKNAME_TERMS: &str = "Friends will play this very board against your result. What should they call you?";
pub const SHARE_LEVEL: &str = "I made a Flipgame level in Trifold. Can you win it?";
pub const COPIED: &str = "Copied. Paste it to a friend.";
pub const COPY_BY_HAND: &str = "The clipboard is not available. Copy this:";
pub const TOO_LONG_TO_SHARE: &str = "This game is too long to fit in a link.";

pub fn streak(days: usize, longest: usize) -> String {
    if longest > days { format!("Streak {days} · longest {longest}") } else { format!("Streak {days}") }
}

pub fn daily_done(streak: usize) -> String {
    format!("Daily done. Your streak is {}.", count(streak as u32, "day"))
}

pub fn daily_state(done: bool) -> &'static str {
    if done { "Done for today" } else { "Ready to play" }
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Crush { score, .. } => count(score, "point"),
        Outcome::Memory { time, turns } => format!("{} · {}", seconds(time), count(turns, "turn")),
        Outcome::Flip { moves, par, time, hinted } => {
            let moves = flip::moves(moves, (par > 0).then_some(par));
            format!("{moves} · {}", if hinted { "hint".into() } else { clock(time) })
        }
    }
}

pub fn ladder(ladder: Ladder) -> String {
    let mode = match ladder {
        Ladder::Crush(mode) => crush::MODES[mode as usize].into(),
        Ladder::Memory(size) => board_size(size.side()),
        Ladder::Campaign => "Campaign".into(),
        Ladder::Endless(difficulty) => flip::endless(difficulty as usize),
    };
    format!("Top ten · {mode}")
}

pub fn board(record: &AnyRecord) -> String {
    let game = GAMES[record.kind() as usize];
    match record {
        AnyRecord::Crush(record) if record.setup.mode == Mode::Relaxed => format!("{game}, {}", crush::MODES[1]),
        AnyRecord::Memory(record) => format!("{game} {}", board_size(record.setup.size.side())),
        _ => game.into(),
    }
}

pub fn boast(record: &AnyRecord, result: Outcome) -> String {
    format!("{NAME} · {}: {}. Can you beat that?", board(record), outcome(result))
}

pub fn versus(own: Outcome, theirs: Outcome) -> String {
    let verdict = ["You beat the challenge of", "You tied the challenge of", "The challenge stands at"];
    format!("{} {}.", verdict[(own.rank().cmp(&theirs.rank()) as i8 + 1) as usize], outcome(theirs))
}

pub fn watching(game: GameKind) -> String {
    format!("{} replay", GAMES[game as usize])
}

/// Stands in for a nickname that our font cannot show.
pub fn stand_in(nickname: &str) -> String {
    format!("Player {}", 100 + nickname.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 900))
}

pub const SETTINGS: &str = "Settings";
pub const EFFECTS: &str = "Sound effects";
pub const MUSIC: &str = "Music";
pub const VIBRATION: &str = "Vibration";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const PROGRESS: &str = "Move your progress to another device";
pub const ABOUT: &str = "About";
pub const VERSION: &str = concat!("Version ", env!("CARGO_PKG_VERSION"));
pub const LICENCE: &str = "Free software under the MIT licence.\nType: Nunito, SIL Open Font License.";
pub const PRIVACY: &str = "Your progress stays on this device.";
pub const NO_CONTACT: &str = "Whoever published this copy has not set a contact link.";
pub const KEYS: &str = "Keys";
pub const KEY_LISTS: [(&str, &[(&str, &str)]); 2] = [
    (
        "Everywhere",
        &[
            ("Tab", "Next control"),
            ("Arrows", "Move the focus"),
            ("Enter, Space", "Press, crush, turn or walk"),
            ("Esc", "Pause, or go back"),
            ("P", "Pause and resume"),
            ("S", "Shuffle, in Crush It"),
            ("?", "This list"),
        ],
    ),
    (
        "Flipgame",
        &[
            ("W A S D", "Step; so do arrows, until Tab"),
            ("Q E Z C", "Step on a slant"),
            ("1 to 4", "Choose a ball"),
            ("L, R, F", "Rotate left or right, flip"),
            ("U, Y, X", "Undo, redo, restart"),
            ("H", "Hint"),
            ("N", "Next level"),
        ],
    ),
];

pub const IMPORTED: &str = "Progress imported and merged.";
pub const NOT_A_FILE: &str = "not a regular file";
pub const NO_DISPLAY: &str = "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set";
pub const PICK_OR_DROP: &str = "No file was chosen. You can also drop one on this window.";

pub fn bad_link(cause: &str) -> String {
    format!("That link cannot be opened: {cause}.")
}

pub fn bad_import(cause: &dyn Display) -> String {
    format!("Nothing was imported: {cause}.")
}

pub fn not_saving(cause: &dyn Display) -> String {
    format!("Progress is not being saved: {cause}.")
}

pub fn damaged(cause: &dyn Display, moved: bool, recovered: bool) -> String {
    let fate = if moved { "set aside" } else { "left as it is" };
    let loaded = if recovered { "The last good copy was loaded." } else { "There was no good copy to load." };
    format!("A damaged save was {fate} ({cause}). {loaded}")
}

pub fn saved_to(path: &str) -> String {
    format!("Saved to {path}")
}

pub fn failed(what: &str, cause: &dyn Display) -> String {
    format!("{what}: {cause}")
}
