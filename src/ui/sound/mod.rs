//! What the game can ask to be heard.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Any button.
    Press,
    /// A lone block, a blocked step, a refused turn.
    Refused,
    Crush {
        blocks: u32,
        goal: bool,
    },
    Shuffle,
    RoundCleared,
    /// Each of a round's last five seconds.
    Tick {
        seconds_left: u32,
    },
    GameOver,
    CardTurn,
    /// `streak` counts pairs found in a row, from 1.
    Pair {
        streak: u32,
    },
    Mismatch,
    Grab,
    Step,
    Rotate,
    Flip,
    Teleport,
    Gates,
    Gem,
    Undo,
    Hint,
    Win,
}
