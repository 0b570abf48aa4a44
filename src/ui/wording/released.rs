//! The first release's English constants, for code outside the crate that names them.

use crate::catalogue::message;

macro_rules! english {
    ($key:literal) => { message!($key).english() };
    ($($key:literal),+) => { [$(message!($key).english()),+] };
}

macro_rules! deprecated {
    ($($name:ident: $kind:ty = $value:expr;)*) => {
        $(#[deprecated = "it is English whatever the language: the words are in `catalogue`"]
        pub const $name: $kind = $value;)*
    };
}

pub mod general {
    use super::message;

    deprecated! {
        NAME: &str = english!("app.name");
        TAGLINE: &str = english!("app.tagline");
        GAMES: [&str; 3] = english!["game.crush", "game.memory", "game.flip"];
        PITCHES: [&str; 3] = english!["game.crush-pitch", "game.memory-pitch", "game.flip-pitch"];
        BACK: &str = english!("button.back");
        PLAY: &str = english!("button.play");
        PAUSE: &str = english!("button.pause");
        PAUSED: &str = english!("play.paused");
        RESUME: &str = english!("button.resume");
        NEW_GAME: &str = english!("button.new-game");
        REPLAY: &str = english!("button.replay");
        SHARE: &str = english!("button.share");
        CONTACT: &str = english!("button.contact");
        CONTINUE: &str = english!("menu.continue");
        NOT_PLAYED: &str = english!("menu.not-played");
        PREVIOUS_PAGE: &str = english!("button.previous-page");
        NEXT_PAGE: &str = english!("button.next-page");
        CONGRATULATIONS: &str = english!("play.congratulations");
        NEW_BEST: &str = english!("play.new-best");
        NO_RECORD_HERE: &str = english!("play.no-record");
        NONE: &str = english!("common.none");
        DAILY: &str = english!("daily.title");
        DAILY_TERMS: &str = english!("daily.terms");
        SCORES: &str = english!("scores.title");
        NO_SCORES: &str = english!("scores.empty");
        NO_CHALLENGES: &str = english!("friends.empty");
        CHALLENGE: &str = english!("challenge.title");
        CHALLENGES: &str = english!("friends.title");
        WATCH: &str = english!("challenge.watch");
        WATCH_LATER: &str = english!("challenge.watch-later");
        TABLE: &str = english!("challenge.table");
        YOU: &str = english!("challenge.you");
        A_FRIEND: &str = english!("challenge.a-friend");
        OPEN: &str = english!("button.open");
        OPEN_CODE: &str = english!("share.open-code");
        OPEN_CODE_TERMS: &str = english!("share.open-code-terms");
        CODE: &str = english!("share.code");
        NICKNAME: &str = english!("share.nickname");
        NICKNAME_TERMS: &str = english!("share.nickname-terms");
        SHARE_LEVEL: &str = english!("share.level");
        COPIED: &str = english!("share.copied");
        COPY_BY_HAND: &str = english!("share.copy-by-hand");
        TOO_LONG_TO_SHARE: &str = english!("share.too-long");
        SETTINGS: &str = english!("settings.title");
        EFFECTS: &str = english!("settings.effects");
        MUSIC: &str = english!("settings.music");
        VIBRATION: &str = english!("settings.vibration");
        REDUCED_MOTION: &str = english!("settings.reduced-motion");
        PROGRESS: &str = english!("settings.progress");
        ABOUT: &str = english!("about.title");
        VERSION: &str = concat!("Version ", env!("CARGO_PKG_VERSION"));
        LICENCE: &str = english!("about.licence");
        PRIVACY: &str = english!("about.privacy");
        NO_CONTACT: &str = english!("about.no-contact");
        KEYS: &str = english!("keys.title");
        IMPORTED: &str = "Progress imported and merged.";
        NOT_A_FILE: &str = english!("desktop.not-a-file");
        NO_DISPLAY: &str = english!("desktop.no-display");
        PICK_OR_DROP: &str = english!("desktop.pick-or-drop");
    }

    #[deprecated = "it is English whatever the language: the words are in `catalogue`"]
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

    #[deprecated = "it knows only English plurals: the catalogue has plural forms"]
    pub fn count(number: impl Into<u64>, noun: &str) -> String {
        let number = number.into();
        format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
    }
}

pub mod crush {
    use super::message;

    deprecated! {
        COLOURS: [&str; 6] = english!["crush.orange", "crush.blue", "crush.pink", "crush.green", "crush.yellow", "crush.red"];
        HOW_TO_PLAY: &str = english!("crush.how-to-play");
        MODES: [&str; 2] = english!["crush.timed", "crush.relaxed"];
        MODE_TERMS: [&str; 2] = english!["crush.timed-terms", "crush.relaxed-terms"];
        SHUFFLE: &str = english!("crush.shuffle");
        SHUFFLED: &str = english!("crush.shuffled");
        REDEALT: &str = english!("crush.redealt");
        LONE_BLOCK: &str = english!("crush.lone-block");
        ACTIONS: &str = english!("crush.actions");
        SCORE: &str = english!("crush.score");
        GOAL: &str = english!("crush.goal");
        ROUND: &str = english!("crush.round");
        MULTIPLIER: &str = english!("crush.multiplier");
        ROUNDS_CLEARED: &str = english!("crush.rounds-cleared");
        MISSING: &str = english!("crush.missing");
        BEST: &str = english!("crush.best");
        TRY_AGAIN: &str = english!("crush.try-again");
        ENCOURAGEMENT: &str = english!("crush.timed-advice");
    }
}

pub mod memory {
    use super::message;

    deprecated! {
        SIZE: &str = english!("memory.size");
        PLAYERS: &str = english!("memory.players");
        COMPANY: [&str; 3] = english!["memory.solo", "memory.friend", "memory.computer"];
        STRENGTHS: [&str; 3] = english!["memory.forgetful", "memory.fair", "memory.perfect"];
        COMPANY_TERMS: [&str; 2] = english!["memory.solo-terms", "memory.friend-terms"];
        FACES: &str = english!("memory.faces");
        FACE_SETS: [&str; 3] = english!["memory.things", "memory.shapes", "memory.letters"];
        HIDDEN: &str = english!("memory.hidden");
        PLAIN: &str = english!("memory.plain");
        TIME: &str = english!("memory.time");
        TURNS: &str = english!("memory.turns");
        PAIRS: &str = english!("memory.pairs");
        PAR: &str = english!("memory.par");
        BEST_TIME: &str = english!("memory.best-time");
        FEWEST_TURNS: &str = english!("memory.fewest-turns");
        MATCH: &str = english!("memory.match");
        MISMATCH: &str = english!("memory.mismatch");
        ALL_FOUND: &str = english!("memory.all-found");
    }
}

pub mod flip {
    use super::message;

    deprecated! {
        UNDO: &str = english!("button.undo");
        REDO: &str = english!("button.redo");
        RESTART: &str = english!("flip.restart");
        HINT: &str = english!("flip.hint");
        EDIT: &str = english!("flip.edit");
        NEXT: &str = english!("flip.next");
        ENDLESS: &str = english!("flip.endless");
        DIFFICULTIES: [&str; 3] = english!["flip.easy", "flip.medium", "flip.hard"];
        SHARED: &str = english!("flip.shared");
        MAKING: &str = english!("flip.making");
        THINKING: &str = english!("flip.thinking");
        UNSOLVABLE: &str = english!("flip.unsolvable");
        TOO_COMPLEX: &str = english!("flip.too-complex");
        GEM: &str = english!("flip.gem");
        GATES: &str = english!("flip.gates");
        NO_WAY: &str = english!("flip.no-way");
    }
}

pub mod editor {
    use super::message;

    deprecated! {
        TITLE: &str = english!("editor.title");
        MY_LEVELS: &str = english!("editor.my-levels");
        TEST: &str = english!("editor.test");
        BOARD: &str = english!("editor.board");
        DONE: &str = english!("button.done");
        LATTICES: [&str; 2] = english!["editor.square", "editor.triangular"];
        WIDTH: &str = "Width";
        HEIGHT: &str = "Height";
        SIDE: &str = "Side";
        ROTATION: &str = english!("editor.rotation");
        FLIPPING: &str = english!("editor.flipping");
        REAR_FACE: &str = english!("editor.rear-face");
        FLOOR: &str = english!("editor.floor");
        FACES: [&str; 2] = english!["editor.front", "editor.rear"];
        ADD_REAR: &str = english!("editor.add-rear");
        EXPORT: &str = english!("button.export");
        IMPORT: &str = english!("button.import");
        NEW: &str = english!("editor.new");
        ERASER: &str = english!("editor.eraser");
        ADD_BALL: &str = english!("editor.add-ball");
        REMOVE_BALL: &str = english!("editor.remove-ball");
        SOLVING: &str = english!("editor.solving");
        UNSOLVABLE: &str = english!("editor.unsolvable");
        TOO_COMPLEX: &str = english!("editor.too-complex");
        NO_DRAFTS: &str = english!("editor.no-drafts");
        DELETED: &str = english!("editor.deleted");
        RESTORE: &str = english!("editor.restore");
        FRONT_ONLY: &str = english!("editor.front-only");
    }

    #[deprecated = "it builds an English phrase from parts: the catalogue has whole ones"]
    pub fn step(what: &str, more: bool) -> String {
        format!("{} {}", if more { "Increase" } else { "Decrease" }, what.to_ascii_lowercase())
    }
}
