//! The player's choices.

use crate::logic::crush::Mode;
use crate::logic::memory::{Size, duel::Company};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FaceSet {
    #[default]
    Things,
    Shapes,
    Letters,
}

impl FaceSet {
    pub const ALL: [Self; 3] = [Self::Things, Self::Shapes, Self::Letters];

    /// Its name in saves.
    pub fn key(self) -> &'static str {
        match self {
            Self::Things => "things",
            Self::Shapes => "shapes",
            Self::Letters => "letters",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

impl Appearance {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// Its name in saves.
    pub fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub effects: bool,
    pub music: bool,
    pub vibration: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub appearance: Appearance,
    pub crush_mode: Mode,
    pub memory_size: Size,
    pub memory_company: Company,
    pub faces: FaceSet,
    pub nickname: String,
    /// A language's tag. One that is empty, or that this release lacks, follows the system.
    pub language: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: true,
            music: true,
            vibration: true,
            reduced_motion: None,
            appearance: Appearance::default(),
            crush_mode: Mode::default(),
            memory_size: Size::default(),
            memory_company: Company::default(),
            faces: FaceSet::default(),
            nickname: String::new(),
            language: String::new(),
        }
    }
}

impl Settings {
    /// Takes each choice from `stored`, unless this window has changed it since `base`.
    pub fn follow(&mut self, base: &Self, stored: &Self) {
        macro_rules! each {
            ($($field:ident),*) => {
                // Naming every field makes a new one fail to compile until it is listed.
                let Self { $($field),* } = self;
                $(if *$field == base.$field { $field.clone_from(&stored.$field) })*
            };
        }
        each!(
            effects,
            music,
            vibration,
            reduced_motion,
            appearance,
            crush_mode,
            memory_size,
            memory_company,
            faces,
            nickname,
            language
        );
    }
}
