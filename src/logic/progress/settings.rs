//! The player's choices.

use super::Progress;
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
    pub crush_mode: Mode,
    pub memory_size: Size,
    pub memory_company: Company,
    pub faces: FaceSet,
    pub nickname: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: true,
            music: true,
            vibration: true,
            reduced_motion: None,

            crush_mode: Mode::default(),
            memory_size: Size::default(),
            memory_company: Company::default(),
            faces: FaceSet::default(),
            nickname: String::new(),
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
        each!(effects, music, vibration, reduced_motion, crush_mode, memory_size, memory_company, faces, nickname);
    }
}

/// The choices that came after [`Settings`], which callers write out and so cannot grow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    pub appearance: Appearance,
    /// A language's tag. One that is empty, or that this release lacks, follows the system.
    pub language: String,
}

/// All the choices as they stood at some time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(Settings, Presentation);

impl Progress {
    pub fn choices(&self) -> Choices {
        Choices(self.settings.clone(), self.presentation.clone())
    }

    pub fn has_choices(&self, Choices(settings, presentation): &Choices) -> bool {
        self.settings == *settings && self.presentation == *presentation
    }

    /// As [`Settings::follow`], for every choice.
    pub(super) fn follow_choices(&mut self, Choices(settings, presentation): &Choices, stored: &Self) {
        self.settings.follow(settings, &stored.settings);
        let Presentation { appearance, language } = &mut self.presentation;
        if *appearance == presentation.appearance {
            *appearance = stored.presentation.appearance;
        }
        if *language == presentation.language {
            language.clone_from(&stored.presentation.language);
        }
    }
}
