//! The screen as the page mirrors it.

use super::App;
use crate::platform::{Mirrored, Page};
use crate::ui::controls::{Id, Role};
use crate::ui::{Rect, wording};

pub fn page(app: &App) -> Page {
    let unit = app.ctx.screen.unit;
    let in_css_pixels = |rect: Rect| Rect::new(rect.x * unit, rect.y * unit, rect.w * unit, rect.h * unit);
    let stops = app.focus.stops(&app.controls);
    let controls = app.controls.list.iter().map(|control| {
        let (role, detail) = match (&control.role, control.id) {
            (Role::Button, Id::Cell(x, y)) => ("button", wording::place(x, y)),
            (Role::Button, _) => ("button", String::new()),
            (Role::Toggle(on), _) => (if *on { "on" } else { "off" }, String::new()),
            (Role::Readout, _) => ("readout", String::new()),
            (Role::Foreign, _) => ("foreign", String::new()),
            (Role::Field(value), _) => ("field", value.clone()),
        };
        let (id, label, is_stop) = (control.id.to_string(), control.label.clone(), stops.contains(&control.id));
        Mirrored { id, label, role, detail, enabled: control.enabled, is_stop, rect: in_css_pixels(control.rect) }
    });
    let warning = app.warning().map(|warning| ("not-saving", warning.text(), warning.rect));
    let notice = app.notice.as_ref().map(|notice| ("notice", notice.text.clone(), notice.rect));
    let overlays = warning.into_iter().chain(notice).map(|(id, label, rect)| Mirrored {
        id: id.into(),
        label,
        role: "readout",
        detail: String::new(),
        enabled: true,
        is_stop: false,
        rect: in_css_pixels(rect),
    });
    Page {
        scene: app.stack.top().name(),
        phase: app.stack.top().phase().name(),
        addresses: app.stack.addresses(),
        focus: app.focus.shown().map(|id| id.to_string()).unwrap_or_default(),
        pointing: app.ctx.attention.hovered.is_some(),
        controls: controls.chain(overlays).collect(),
    }
}
