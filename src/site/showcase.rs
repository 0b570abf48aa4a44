//! What shows the game off outside the page. Neither the page nor the service worker asks for these files.

use crate::raster::Picture;
use crate::{Outcome, pictures, settings};
use nanoserde::SerJson;
use trifold::catalogue;
use trifold::logic::outcome::GameKind;
use trifold::ui::wording;

/// Each form factor's pixels, and pixel ratio.
const DEVICES: [(&str, [usize; 2], f32); 2] = [("narrow", [585, 1170], 1.5), ("wide", [1280, 720], 1.0)];

pub fn description() -> &'static str {
    catalogue::PAGE.iter().find(|(key, ..)| *key == "page.description").map_or("", |entry| entry.2)
}

/// The file that a link's preview shows, with its name.
pub fn preview() -> Outcome<(String, Vec<u8>)> {
    Ok((settings::PREVIEW.into(), pictures::preview(description())?.png()?))
}

/// The manifest's `screenshots` and `shortcuts`. `add` takes a PNG file and its name's stem, and gives its full name.
pub fn manifest_members(app_icon: &str, add: &mut dyn FnMut(&str, Vec<u8>) -> String) -> Outcome<String> {
    let mut image = |stem: &str, picture: Picture| -> Outcome<String> {
        let name = add(stem, picture.png()?);
        Ok(format!(r#""src":"{name}","sizes":"{}x{}","type":"image/png""#, picture.width, picture.height))
    };

    let mut shots = vec![(pictures::MENU, wording::name())];
    shots.extend(GameKind::ALL.map(|game| (pictures::in_play(game), wording::game(game))));
    let mut screenshots = Vec::new();
    for (form, size, pixel_ratio) in DEVICES {
        for (shot, label) in &shots {
            let file = image("screen", shot.picture(size, pixel_ratio)?)?;
            screenshots.push(format!(r#"{{{file},"form_factor":"{form}","label":{}}}"#, label.serialize_json()));
        }
    }

    let shortcut = |name: &str, address: &str, icon: &str| {
        format!(r#"{{"name":{},"url":"./{address}","icons":[{{{icon}}}]}}"#, name.serialize_json())
    };
    let app_icon = format!(r#""src":"{app_icon}","sizes":"192x192","type":"image/png""#);
    let mut shortcuts = vec![shortcut(&pictures::TODAY.title()?, pictures::TODAY.address, &app_icon)];
    for (game, address) in [(GameKind::Crush, "#crush"), (GameKind::Memory, "#memory"), (GameKind::Flip, "#flip")] {
        shortcuts.push(shortcut(wording::game(game), address, &image("shortcut", pictures::shortcut_icon(game))?));
    }
    Ok(format!(r#""screenshots":[{}],"shortcuts":[{}]"#, screenshots.join(","), shortcuts.join(",")))
}
