//! The words of Memory.

pub use super::released::memory::*;
use crate::catalogue::{say, text};
use crate::logic::memory::duel::{Company, Strength};
use crate::logic::progress::FaceSet;

pub fn company(company: Company) -> &'static str {
    match company {
        Company::Alone => text!("memory.solo"),
        Company::Friend => text!("memory.friend"),
        Company::Computer(_) => text!("memory.computer"),
    }
}

pub fn strength(strength: Strength) -> &'static str {
    match strength {
        Strength::Forgetful => text!("memory.forgetful"),
        Strength::Fair => text!("memory.fair"),
        Strength::Perfect => text!("memory.perfect"),
    }
}

pub fn face_set(set: FaceSet) -> &'static str {
    match set {
        FaceSet::Things => text!("memory.things"),
        FaceSet::Shapes => text!("memory.shapes"),
        FaceSet::Letters => text!("memory.letters"),
    }
}

pub fn card(name: &str, found: bool) -> String {
    if found { say!("memory.card-found", face = name) } else { say!("memory.card-up", face = name) }
}

fn is_you(company: Company, player: usize) -> bool {
    company != Company::Friend && player == 0
}

pub fn player(company: Company, player: usize) -> &'static str {
    match (company, player) {
        (Company::Friend, 0) => text!("memory.player-1"),
        (Company::Friend, _) => text!("memory.player-2"),
        (_, 0) => text!("memory.you"),
        (_, _) => text!("memory.computer"),
    }
}

pub fn to_play(company: Company, player: usize) -> String {
    if is_you(company, player) {
        return text!("memory.you-to-play").into();
    }
    say!("memory.to-play", player = self::player(company, player))
}

pub fn winner(company: Company, pairs: [u32; 2]) -> String {
    let ahead = usize::from(pairs[1] > pairs[0]);
    if pairs[0] == pairs[1] {
        text!("memory.draw").into()
    } else if is_you(company, ahead) {
        text!("memory.you-win").into()
    } else {
        say!("memory.wins", player = player(company, ahead))
    }
}
