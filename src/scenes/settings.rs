//! The switches, the nickname, and moving progress between devices.

use super::action::actions;
use super::erase::Erase;
use super::sharing::NICKNAME;
use super::{Context, Request, Scene, languages, page};
use crate::catalogue::text;
use crate::logic::document::Wanted;
use crate::logic::links::Route;
use crate::logic::progress::tidy_nickname;
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::icons;
use crate::ui::layout::{BUTTON, Cut, GAP};

const GROUP_HEIGHT: f32 = 254.0;

actions!(
    enum Action {
        Effects = "effects",
        Music = "music",
        Vibration = "vibration",
        ReducedMotion = "reduced-motion",
        FullScreen = "full-screen",
        Export = "export",
        Import = "import",
        Erase = "erase",
        Transfer = "transfer",
        OpenCode = "open-code",
        Keys = "keys",
        About = "about",
        Language = "language",
    }
);

pub struct Settings;

impl Scene for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn address(&self) -> String {
        Route::Settings.address()
    }

    fn lay_out(&self, ctx: &Context, controls: &mut Controls) {
        let room = page::header(text!("settings.title"), ctx, controls);
        let corner = ctx.screen.page().take_top(BUTTON, 0.0).take_right(BUTTON, 0.0);
        controls.icon_button(Action::Language.id(), corner, languages::GLOBE, text!("language.title"));
        let [switches, mut rest] = page::two_groups(room, [GROUP_HEIGHT; 2], ctx);
        let settings = &ctx.progress().settings;
        let rows = [
            (Action::Effects.id(), text!("settings.effects"), settings.effects),
            (Action::Music.id(), text!("settings.music"), settings.music),
            (Action::ReducedMotion.id(), text!("settings.reduced-motion"), ctx.is_calm()),
            (Action::Vibration.id(), text!("settings.vibration"), settings.vibration),
            (Action::FullScreen.id(), text!("settings.full-screen"), ctx.full_screen == Some(true)),
        ];
        // No desktop vibrates.
        let shown = rows.len() - usize::from(!ctx.has_page) - usize::from(ctx.full_screen.is_none());
        for (index, (id, label, on)) in rows.into_iter().take(shown).enumerate() {
            controls.switch(id, switches.part(index, 1, shown, 8.0), label, on, ctx.theme.goal).preferred(index == 0);
        }
        controls.text(
            Id::Named("nickname-caption"),
            rest.take_top(18.0, 4.0),
            text!("share.nickname"),
            page::caption_style(ctx),
        );
        controls.field(NICKNAME, rest.take_top(BUTTON, 14.0), text!("share.nickname"), &settings.nickname);
        controls.text(page::MESSAGE, rest.take_top(18.0, 4.0), text!("settings.progress"), page::caption_style(ctx));
        let mut files = rest.take_top(BUTTON, GAP);
        let bin = files.take_right(BUTTON, GAP);
        controls.button(Action::Export.id(), files.part(0, 2, 1, GAP), text!("button.export")).with_icon(icons::EXPORT);
        controls.button(Action::Import.id(), files.part(1, 2, 1, GAP), text!("button.import")).with_icon(icons::IMPORT);
        controls.icon_button(Action::Erase.id(), bin, icons::BIN, text!("settings.erase")).tone(Tone::Hollow);
        let links = [
            (Action::Transfer, icons::PHONE, text!("transfer.button")),
            (Action::OpenCode, icons::LINK, text!("share.open-code")),
            (Action::Keys, icons::KEYS, text!("keys.title")),
            (Action::About, icons::ABOUT, text!("about.title")),
        ];
        let row = rest.take_bottom(72.0, 0.0);
        for (index, (action, icon, caption)) in links.into_iter().enumerate() {
            controls.button(action.id(), row.part(index, links.len(), 1, 6.0), caption).with_icon(icon);
        }
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        let Some(action) = Action::of(id) else { return };
        match action {
            Action::Effects => ctx.progress_mut().settings.effects ^= true,
            Action::Music => ctx.progress_mut().settings.music ^= true,
            Action::Vibration => ctx.progress_mut().settings.vibration ^= true,
            Action::ReducedMotion => {
                // Switching back to what the system says follows the system again.
                let wanted = Some(!ctx.is_calm()).filter(|&calm| calm != ctx.system_reduces_motion);
                ctx.progress_mut().settings.reduced_motion = wanted;
            }
            Action::FullScreen => ctx.request(Request::ToggleFullScreen),
            Action::Export => ctx.request(Request::ExportProgress),
            Action::Import => ctx.request(Request::Import(Wanted::Progress)),
            Action::OpenCode => ctx.go(Route::OpenCode),
            Action::Transfer => ctx.go(Route::Transfer),
            Action::Keys => ctx.go(Route::Keys),
            Action::Language => languages::open(ctx),
            Action::About => ctx.go(Route::About),
            Action::Erase => ctx.request(Request::Push(Box::new(Erase))),
        }
    }

    fn typed(&mut self, text: String, ctx: &mut Context) {
        ctx.progress_mut().settings.nickname = tidy_nickname(&text);
    }
}
