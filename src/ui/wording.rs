//! Every sentence and label that a player sees or hears.

use crate::logic::calendar::Day;
use crate::logic::clock::Millis;
use crate::logic::crush::Mode;
use crate::logic::flip::game::Marks;
use crate::logic::flip::lattice::Turn;
use crate::logic::flip::level::Tile;
use crate::logic::flip::position::Obstacle;
use crate::logic::memory::duel::Company;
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

pub mod crush {
    use super::count;

    pub const COLOURS: [&str; 6] = ["orange", "blue", "pink", "green", "yellow", "red"];
    pub const HOW_TO_PLAY: &str = "Tap two or more touching blocks of one colour to crush them. \
        Crush enough of the goal colour to clear the round. Stuck? Shuffle.";
    pub const MODES: [&str; 2] = ["Timed", "Relaxed"];
    pub const MODE_TERMS: [&str; 2] = ["30 seconds a round.", "No clock: 25 actions a round."];
    pub const SHUFFLE: &str = "Shuffle";
    pub const SHUFFLED: &str = "Shuffled.";
    pub const REDEALT: &str = "No groups left, so the board was dealt again.";
    pub const LONE_BLOCK: &str = "That block stands alone.";
    pub const ACTIONS: &str = "actions";
    pub const SCORE: &str = "Score";
    pub const GOAL: &str = "Goal";
    pub const ROUND: &str = "Round";
    pub const MULTIPLIER: &str = "Multiplier";
    pub const ROUNDS_CLEARED: &str = "Rounds cleared";
    pub const MISSING: &str = "Blocks missing";
    pub const BEST: &str = "Best score";
    pub const TRY_AGAIN: &str = "Try again!";
    pub const ENCOURAGEMENT: &str = "Go for the goal colour, and shuffle freely.";

    pub fn goal(colour: u8, left: u32) -> String {
        format!("{} goal, {left} to go", COLOURS[usize::from(colour)])
    }

    pub fn left(number: u32, timed: bool) -> String {
        format!("{} left", count(number, if timed { "second" } else { "action" }))
    }

    pub fn crushed(blocks: usize, colour: u8, points: u32, goal_left: u32) -> String {
        format!("Crushed {blocks} {} for {points} points. {goal_left} to go.", COLOURS[usize::from(colour)])
    }

    pub fn round(number: u32) -> String {
        format!("Round {number}")
    }

    pub fn time_bonus(points: u32) -> String {
        format!("+{points} for time")
    }

    pub fn cleared(rounds: u32) -> String {
        format!("You cleared {}.", count(rounds, "round"))
    }

    pub fn game_over(score: u32) -> String {
        format!("Game over. Score {score}.")
    }
}

pub mod memory {
    use super::Company;

    pub const SIZE: &str = "Cards along a side";
    pub const PLAYERS: &str = "Players";
    pub const COMPANY: [&str; 3] = ["Solo", "Friend", "Computer"];
    pub const STRENGTHS: [&str; 3] = ["Forgetful", "Fair", "Perfect"];
    pub const COMPANY_TERMS: [&str; 2] =
        ["Turn two cards at a time, and find every pair.", "Take turns on this device. A match earns another turn."];
    pub const FACES: &str = "Faces";
    pub const FACE_SETS: [&str; 3] = ["Things", "Shapes", "Letters"];
    pub const HIDDEN: &str = "hidden";
    pub const PLAIN: &str = "plain tile";
    pub const TIME: &str = "Time";
    pub const TURNS: &str = "Turns";
    pub const PAIRS: &str = "Pairs";
    pub const PAR: &str = "Par";
    pub const BEST_TIME: &str = "Best time";
    pub const FEWEST_TURNS: &str = "Fewest turns";
    pub const MATCH: &str = "A match!";
    pub const MISMATCH: &str = "No match.";
    pub const ALL_FOUND: &str = "You found every pair.";

    pub fn card(name: &str, found: bool) -> String {
        format!("{name}, {}", if found { "found" } else { "face up" })
    }

    pub fn player(company: Company, player: usize) -> &'static str {
        (if company == Company::Friend { ["Player 1", "Player 2"] } else { ["You", "Computer"] })[player]
    }

    pub fn to_play(company: Company, player: usize) -> String {
        format!("{} to play.", self::player(company, player))
    }

    pub fn winner(company: Company, pairs: [u32; 2]) -> String {
        match player(company, usize::from(pairs[1] > pairs[0])) {
            _ if pairs[0] == pairs[1] => "A draw!".into(),
            "You" => "You win!".into(),
            name => format!("{name} wins!"),
        }
    }
}

pub mod flip {
    use super::{Marks, Obstacle, Tile, Turn, count};

    pub const UNDO: &str = "Undo";
    pub const REDO: &str = "Redo";
    pub const RESTART: &str = "Restart";
    pub const HINT: &str = "Hint";
    pub const EDIT: &str = "Open this level in the editor";
    pub const NEXT: &str = "Next";
    pub const ENDLESS: &str = "Endless";
    pub const DIFFICULTIES: [&str; 3] = ["Easy", "Medium", "Hard"];
    pub const SHARED: &str = "A player's level";
    pub const MAKING: &str = "Making a level";
    pub const THINKING: &str = "Looking for a hint";
    pub const UNSOLVABLE: &str = "This level has no solution.";
    pub const TOO_COMPLEX: &str = "This level is too complex for a hint.";
    pub const GEM: &str = "Gem collected.";
    pub const GATES: &str = "Gates swapped.";
    pub const NO_WAY: &str = "The ball cannot get there.";
    const TURNS: [&str; 3] = ["Rotate clockwise", "Rotate anticlockwise", "Flip"];

    pub fn level(number: usize) -> String {
        format!("Level {number}")
    }

    pub fn chapter(number: usize, all: usize) -> String {
        format!("Chapter {number} of {all}")
    }

    pub fn endless(difficulty: usize) -> String {
        format!("{ENDLESS}, {}", DIFFICULTIES[difficulty].to_ascii_lowercase())
    }

    pub fn tile(tile: Tile) -> &'static str {
        ["floor", "path", "teleport", "switch", "plate", "shut gate", "open gate", "gem", "well"][tile as usize]
    }

    pub fn behind(hidden: Tile) -> String {
        format!("{} on the hidden face", tile(hidden))
    }

    pub fn obstacle(obstacle: Obstacle) -> &'static str {
        ["gap", "shut gate", "ball"][obstacle as usize]
    }

    pub fn ball(ball: usize, chosen: bool) -> String {
        format!("ball {}{}", ball + 1, if chosen { " (chosen)" } else { "" })
    }

    pub fn goal(ball: usize, face_up: bool) -> String {
        format!("goal {}{}", ball + 1, if face_up { "" } else { " on the hidden face" })
    }

    pub fn turn(turn: Turn, works: bool) -> String {
        format!("{}{}", TURNS[turn as usize], if works { "" } else { ", no footing from here" })
    }

    pub fn turned(turn: Turn) -> &'static str {
        ["Rotated clockwise.", "Rotated anticlockwise.", "Flipped."][turn as usize]
    }

    pub fn no_footing(ball: usize, obstacle: Obstacle) -> String {
        format!("Refused: ball {} would land on a {}.", ball + 1, self::obstacle(obstacle))
    }

    pub fn ball_at(ball: usize, place: &str) -> String {
        format!("Ball {} at {place}.", ball + 1)
    }

    pub fn moves(moves: u32, par: Option<u32>) -> String {
        count(moves, "move") + &par.map(|par| format!(", par {par}")).unwrap_or_default()
    }

    pub fn gems(collected: usize, all: usize) -> String {
        format!("{collected} of {}", count(all as u32, "gem"))
    }

    pub fn marks(marks: Marks) -> String {
        let extra = |earned: bool, text: &'static str| if earned { text } else { "" };
        let finished = if marks.finished { "finished" } else { "not finished" };
        format!("{finished}{}{}", extra(marks.at_par, ", at par"), extra(marks.all_gems, ", with all gems"))
    }

    pub fn map_level(number: usize, open: bool, marks: Marks) -> String {
        format!("{}, {}", level(number), if open { self::marks(marks) } else { "locked".into() })
    }

    pub fn won(moves: u32, marks: Marks) -> String {
        format!("Level won in {}: {}.", count(moves, "move"), self::marks(marks))
    }

    pub fn hint_turn(turn: Turn) -> String {
        format!("Hint: {}.", TURNS[turn as usize].to_ascii_lowercase())
    }

    pub fn hint_walk(ball: usize, places: &[String]) -> String {
        format!("Hint: move ball {} to {}.", ball + 1, places.join(", then "))
    }

    pub fn hint_undo(gestures: usize) -> String {
        format!("Hint: there is no way to win from here. Undo goes back {}.", count(gestures as u32, "step"))
    }
}

pub mod editor {
    use super::count;

    pub const TITLE: &str = "Editor";
    pub const MY_LEVELS: &str = "My levels";
    pub const TEST: &str = "Play-test";
    pub const BOARD: &str = "Board";
    pub const DONE: &str = "Done";
    pub const LATTICES: [&str; 2] = ["Square", "Triangular"];
    pub const WIDTH: &str = "Width";
    pub const HEIGHT: &str = "Height";
    pub const SIDE: &str = "Side";
    pub const ROTATION: &str = "Allow rotation";
    pub const FLIPPING: &str = "Allow flipping";
    pub const REAR_FACE: &str = "Rear face";
    pub const FLOOR: &str = "Empty cells are floor";
    pub const FACES: [&str; 2] = ["Front", "Rear"];
    pub const EXPORT: &str = "Export";
    pub const IMPORT: &str = "Import";
    pub const NEW: &str = "New";
    pub const ERASER: &str = "eraser";
    pub const ADD_BALL: &str = "Add a ball";
    pub const REMOVE_BALL: &str = "Remove the last ball";
    pub const SOLVING: &str = "Solving…";
    pub const UNSOLVABLE: &str = "It cannot be won.";
    pub const TOO_COMPLEX: &str = "Too complex to solve, but it can be played.";
    pub const NO_DRAFTS: &str = "Levels that you make are kept here.\nThe pencil on any level copies it to the editor.";
    pub const DELETED: &str = "Level deleted.";
    pub const RESTORE: &str = "Undo the delete";
    pub const FRONT_ONLY: &str = "Balls start on the front.";

    pub fn par(par: u32, idle: &[&str]) -> String {
        let won = format!("It can be won. Par {par}.");
        if idle.is_empty() { won } else { format!("{won} Doing nothing: {}.", idle.join(", ")) }
    }

    pub fn flaw(cause: &str, place: Option<String>) -> String {
        format!("Not valid: {cause}{}.", place.map(|place| format!(" ({place})")).unwrap_or_default())
    }

    pub fn step(what: &str, more: bool) -> String {
        format!("{} {}", if more { "Increase" } else { "Decrease" }, what.to_ascii_lowercase())
    }

    pub fn painting(tool: &str) -> String {
        format!("Painting: {tool}")
    }

    pub fn draft(number: usize, cells: usize, balls: usize) -> String {
        format!("Level {number}: {}, {}", count(cells as u32, "cell"), count(balls as u32, "ball"))
    }

    pub fn delete(number: usize) -> String {
        format!("Delete level {number}")
    }

    pub fn idea(tag: &str) -> String {
        format!("Level {tag}, made in the editor.")
    }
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

pub fn damaged(cause: &dyn Display, recovered: bool) -> String {
    let loaded = if recovered { "The last good copy was loaded." } else { "There was no good copy to load." };
    format!("A damaged save was set aside ({cause}). {loaded}")
}

pub fn saved_to(path: &str) -> String {
    format!("Saved to {path}")
}

pub fn failed(what: &str, cause: &dyn Display) -> String {
    format!("{what}: {cause}")
}
