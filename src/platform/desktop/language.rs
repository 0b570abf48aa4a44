//! The system's language, and the packs, which the desktop game embeds.

use crate::catalogue::Language;
use crate::platform::Pack;
use crate::ui::locale::Locale;
use std::sync::LazyLock;

/// On Linux it goes by `LANGUAGE`, `LC_ALL`, `LC_MESSAGES` and `LANG`, in that order.
pub fn of_system() -> &'static Language {
    static LANGUAGE: LazyLock<&Language> =
        LazyLock::new(|| Language::preferred(&sys_locale::get_locales().collect::<Vec<_>>()));
    *LANGUAGE
}

pub fn pack(language: &Language) -> Pack {
    Pack::Ready(language.pack)
}

/// For what is said before there is an app to read the player's choice.
pub fn enter_systems() {
    let language = of_system();
    Locale::enter(Locale::read(language, language.pack));
}
