//! Memory for two. Turns, scores and the computer's picks all follow from the game's record.

use super::{Card, Face, Game, Pick, Stage};
use crate::logic::record::Replayable;
use crate::logic::rng::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Company {
    #[default]
    Alone,
    Friend,
    Computer(Strength),
}

impl Company {
    pub const ALL: [Self; 5] = [
        Self::Alone,
        Self::Friend,
        Self::Computer(Strength::Forgetful),
        Self::Computer(Strength::Fair),
        Self::Computer(Strength::Perfect),
    ];

    /// Its name in saves.
    pub fn key(self) -> &'static str {
        match self {
            Self::Alone => "alone",
            Self::Friend => "friend",
            Self::Computer(Strength::Forgetful) => "forgetful",
            Self::Computer(Strength::Fair) => "fair",
            Self::Computer(Strength::Perfect) => "perfect",
        }
    }

    /// Its place in [`Company::ALL`].
    pub fn index(self) -> usize {
        match self {
            Self::Alone => 0,
            Self::Friend => 1,
            Self::Computer(strength) => 2 + strength as usize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Forgetful,
    Fair,
    Perfect,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Forgetful, Self::Fair, Self::Perfect];

    /// How many of the latest flips it remembers.
    fn span(self) -> usize {
        match self {
            Self::Forgetful => 3,
            Self::Fair => 9,
            Self::Perfect => usize::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// 0 or 1. The computer is player 1.
    pub to_play: usize,
    pub pairs: [u32; 2],
}

/// Every flip so far, as both players saw it.
fn flips(game: &Game) -> Vec<(usize, Face)> {
    let picks = game.record().gestures.iter();
    picks.filter_map(|&(_, Pick(card))| Some((card, game.faces[card]?))).collect()
}

/// A match earns another turn.
pub fn standing(game: &Game) -> Standing {
    let mut standing = Standing::default();
    for turn in flips(game).chunks_exact(2) {
        if turn[0].1 == turn[1].1 {
            standing.pairs[standing.to_play] += 1;
        } else {
            standing.to_play = 1 - standing.to_play;
        }
    }
    standing
}

/// The next pick of a player of this strength. `None` once the game is done.
pub fn computer_pick(game: &Game, strength: Strength) -> Option<Pick> {
    let seen = flips(game);
    let first = if let Stage::SecondPick { .. } = game.state() { seen.last().copied() } else { None };
    let in_play = |card: &usize| matches!(game.card(*card), Card::Hidden | Card::Up(_));
    let open = (0..game.card_count()).filter(in_play).filter(|&card| first.is_none_or(|(up, _)| up != card));
    let mut rng = Rng::stream(game.record().setup.seed, 1 + seen.len() as u32);
    choose(&seen[seen.len().saturating_sub(strength.span())..], first.map(|(_, face)| face), open.collect(), &mut rng)
}

/// Takes no `Game`, so it cannot look at a card that was never turned.
fn choose(remembered: &[(usize, Face)], wanted: Option<Face>, open: Vec<usize>, rng: &mut Rng) -> Option<Pick> {
    let known = || remembered.iter().filter(|(card, _)| open.contains(card));
    let sure = known().find(|&&(card, face)| match wanted {
        Some(wanted) => face == wanted,
        None => known().any(|&(other, same)| other != card && same == face),
    });
    if let Some(&(card, _)) = sure {
        return Some(Pick(card));
    }
    let unknown: Vec<usize> = open.iter().copied().filter(|&card| known().all(|&(seen, _)| seen != card)).collect();
    (!unknown.is_empty()).then(|| Pick(unknown[rng.below(unknown.len())]))
}
