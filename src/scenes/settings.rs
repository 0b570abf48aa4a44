//! The switches, the nickname, and moving progress between devices.

use super::sharing::NICKNAME;
use super::{Context, Request, Scene, page};
use crate::catalogue::text;
use crate::logic::document::Kind;
use crate::logic::links::Route;
use crate::logic::progress::{format, tidy_nickname};
use crate::ui::controls::{Controls, Id};
use crate::ui::icons;
use crate::ui::layout::{BUTTON, Cut, GAP};

const EFFECTS: Id = Id::Named("effects");
const MUSIC: Id = Id::Named("music");
const VIBRATION: Id = Id::Named("vibration");
const REDUCED_MOTION: Id = Id::Named("reduced-motion");
const EXPORT: Id = Id::Named("export");
const IMPORT: Id = Id::Named("import");
const OPEN_CODE: Id = Id::Named("open-code");
const KEYS: Id = Id::Named("keys");
const ABOUT: Id = Id::Named("about");
const GROUP_HEIGHT: f32 = 254.0;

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
        let [switches, mut rest] = page::two_groups(room, [GROUP_HEIGHT; 2], ctx);
        let settings = &ctx.progress().settings;
        let rows = [
            (EFFECTS, text!("settings.effects"), settings.effects),
            (MUSIC, text!("settings.music"), settings.music),
            (REDUCED_MOTION, text!("settings.reduced-motion"), ctx.is_calm()),
            (VIBRATION, text!("settings.vibration"), settings.vibration),
        ];
        // No desktop vibrates.
        let shown = rows.len() - usize::from(!ctx.has_page);
        for (index, (id, label, on)) in rows.into_iter().take(shown).enumerate() {
            controls.switch(id, switches.part(index, 1, shown, GAP), label, on, ctx.theme.goal).preferred(index == 0);
        }
        controls.text(
            Id::Named("nickname-caption"),
            rest.take_top(18.0, 4.0),
            text!("share.nickname"),
            page::caption_style(ctx),
        );
        controls.field(NICKNAME, rest.take_top(BUTTON, 14.0), text!("share.nickname"), &settings.nickname);
        controls.text(page::MESSAGE, rest.take_top(18.0, 4.0), text!("settings.progress"), page::caption_style(ctx));
        let files = rest.take_top(BUTTON, GAP);
        controls.button(EXPORT, files.part(0, 2, 1, GAP), text!("button.export")).with_icon(icons::EXPORT);
        controls.button(IMPORT, files.part(1, 2, 1, GAP), text!("button.import")).with_icon(icons::IMPORT);
        let links = rest.take_bottom(72.0, 0.0);
        controls.button(OPEN_CODE, links.part(0, 3, 1, GAP), text!("share.open-code")).with_icon(icons::LINK);
        controls.button(KEYS, links.part(1, 3, 1, GAP), text!("keys.title")).with_icon(icons::KEYS);
        controls.button(ABOUT, links.part(2, 3, 1, GAP), text!("about.title")).with_icon(icons::ABOUT);
    }

    fn activate(&mut self, id: Id, ctx: &mut Context) {
        match id {
            EFFECTS => ctx.progress_mut().settings.effects ^= true,
            MUSIC => ctx.progress_mut().settings.music ^= true,
            VIBRATION => ctx.progress_mut().settings.vibration ^= true,
            REDUCED_MOTION => {
                // Switching back to what the system says follows the system again.
                let wanted = Some(!ctx.is_calm()).filter(|&calm| calm != ctx.system_reduces_motion);
                ctx.progress_mut().settings.reduced_motion = wanted;
            }
            EXPORT => {
                let name = format!("trifold-progress-{}.json", ctx.today);
                ctx.request(Request::Export { name, text: format::write(ctx.progress()) });
            }
            IMPORT => ctx.request(Request::Import(Kind::Progress)),
            OPEN_CODE => ctx.go(Route::OpenCode),
            KEYS => ctx.go(Route::Keys),
            ABOUT => ctx.go(Route::About),
            _ => {}
        }
    }

    fn typed(&mut self, text: String, ctx: &mut Context) {
        ctx.progress_mut().settings.nickname = tidy_nickname(&text);
    }
}
