//! The card of choices before a game, and the dialog after it.

use super::{COMPANIES, Choice, GAME, Memory};
use crate::catalogue::{say, text};
use crate::logic::memory::Size;
use crate::logic::memory::duel::{self, Company, Strength};
use crate::scenes::play::cards;
use std::mem::discriminant;

use crate::logic::progress::FaceSet;
use crate::scenes::Context;
use crate::scenes::page::{self, HEADLINE, HEADLINE_TYPE, MESSAGE};
use crate::ui::art::{card::Card, posters};
use crate::ui::controls::{Controls, Id, Tone};
use crate::ui::layout::{BUTTON, Cut, GAP, LARGE_BUTTON, RADIUS, SMALL_TYPE};
use crate::ui::painter::{Painter, placed};
use crate::ui::text::{self, Style};
use crate::ui::theme::{fade, ink_on};
use crate::ui::tween::{between, ease_out};
use crate::ui::wording::{self, memory as words};
use crate::ui::{Mat3, vec2};

const CAPTION: f32 = 22.0;
const FACE_BUTTON: f32 = 104.0;
const CHIP_GAP: f32 = 4.0;

pub fn choices(ctx: &Context, controls: &mut Controls) {
    let (settings, ink) = (&ctx.progress().settings, ctx.theme.ink());
    let room = page::header(wording::game(GAME), ctx, controls);
    let heights = [2.0 * CAPTION + BUTTON + 16.0 + FACE_BUTTON, CAPTION + 2.0 * BUTTON + 26.0 + 68.0];
    let [mut board, mut players] = page::card(room, heights, ctx, controls);

    let size_caption = say!("memory.size-chosen", size = wording::board_size(settings.memory_size.side()));
    controls.text(Id::Named("size-caption"), board.take_top(CAPTION, 0.0), &size_caption, page::caption_style(ctx));
    let sizes = board.take_top(BUTTON, 16.0);
    for size in Size::ALL {
        let rect = sizes.part(size.index(), Size::ALL.len(), 1, CHIP_GAP);
        let button = controls.button(Choice::Size(size).id(), rect, &size.side().to_string());
        button.chosen(size == settings.memory_size, ink).label(&wording::board_size(size.side()));
    }
    controls.text(
        Id::Named("faces-caption"),
        board.take_top(CAPTION, 0.0),
        text!("memory.faces"),
        page::caption_style(ctx),
    );
    for (index, set) in FaceSet::ALL.into_iter().enumerate() {
        let button = controls.button(Choice::Faces(set).id(), board.part(index, 3, 1, CHIP_GAP), "");
        button.chosen(set == settings.faces, ink).tone(Tone::Plain).label(words::face_set(set));
    }

    controls.text(
        Id::Named("company-caption"),
        players.take_top(CAPTION, 0.0),
        text!("memory.players"),
        page::caption_style(ctx),
    );
    let (kinds, chosen) = (players.take_top(BUTTON, 6.0), settings.memory_company);
    for (index, company) in COMPANIES.into_iter().enumerate() {
        controls
            .button(Choice::Company(company).id(), kinds.part(index, 3, 1, CHIP_GAP), words::company(company))
            .chosen(discriminant(&company) == discriminant(&chosen), ink);
    }
    let detail = players.take_top(BUTTON, 20.0);
    let terms = match chosen {
        Company::Alone => Some(text!("memory.solo-terms")),
        Company::Friend => Some(text!("memory.friend-terms")),
        Company::Computer(_) => None,
    };
    if let Some(terms) = terms {
        controls.text(MESSAGE, detail, terms, page::body_style(ctx));
    } else {
        for (index, strength) in Strength::ALL.into_iter().enumerate() {
            controls
                .button(Choice::Strength(strength).id(), detail.part(index, 3, 1, CHIP_GAP), words::strength(strength))
                .chosen(chosen == Company::Computer(strength), ink);
        }
    }
    cards::play_button(players, posters::accent(GAME, &ctx.theme), controls);
}

pub fn draw_face_samples(painter: &mut Painter, ctx: &Context, controls: &Controls) {
    const SAMPLES: [[u8; 2]; 3] = [[2, 0], [9, 19], [3, 0]];
    for (index, set) in FaceSet::ALL.into_iter().enumerate() {
        let Some(mut rect) = controls.rect(Choice::Faces(set).id()) else { return };
        if set == ctx.progress().settings.faces {
            painter.outline(rect.inset(1.5, 1.5), RADIUS - 1.5, 3.0, ctx.theme.ink());
        }
        painter.paragraph(
            words::face_set(set),
            rect.take_bottom(36.0, 0.0),
            Style::centred(SMALL_TYPE + 1.0, ctx.theme.ink()),
        );
        for (face, lean) in SAMPLES[index].into_iter().zip([-1.0, 1.0]) {
            let outer =
                painter.push(placed(rect.center() + vec2(19.0 * lean, 6.0), 1.0) * Mat3::from_angle(0.12 * lean), 1.0);
            Card::up(set, face).draw(painter, vec2(0.0, 0.0), 42.0, &ctx.theme, true);
            painter.pop(outer);
        }
    }
}

pub fn banner_text(scene: &Memory) -> String {
    match scene.game().company() {
        Company::Alone => scene.session.headline(text!("play.congratulations")),
        company => words::winner(company, duel::standing(scene.game()).pairs),
    }
}

pub fn dialog(scene: &Memory, ctx: &Context, controls: &mut Controls) {
    let (game, origin, accent) = (scene.game(), &scene.session.origin, posters::accent(GAME, &ctx.theme));
    let room = page::header(&scene.session.title(), ctx, controls);
    let (first, ink, alone) = (controls.list.len(), ctx.theme.ink(), game.company() == Company::Alone);
    let lower = if alone { 2.0 * 52.0 + 26.0 + LARGE_BUTTON + GAP + BUTTON } else { LARGE_BUTTON };
    let [mut result, mut rest] = page::card(room, [206.0, lower], ctx, controls);
    controls.readout(HEADLINE, result.take_top(60.0, 4.0), &banner_text(scene));
    if alone {
        let usual = if scene.session.new_best { text!("play.new-best") } else { text!("memory.all-found") };
        controls.text(
            MESSAGE,
            result.take_top(46.0, 0.0),
            &scene.session.remark(ctx).unwrap_or(usual.into()),
            page::body_style(ctx),
        );
        controls.stat(
            Id::Named("time"),
            result,
            text!("memory.time"),
            wording::seconds(game.time(0)),
            ctx.theme.legible(accent),
        );
        let best = ctx.progress().memory_best(game.size());
        let stats = [
            ("turns", text!("memory.turns"), Some(game.turns().to_string())),
            ("par", text!("memory.par"), Some(game.size().par().to_string())),
            ("best-time", text!("memory.best-time"), best.map(|best| wording::seconds(best.time))),
            ("fewest-turns", text!("memory.fewest-turns"), best.map(|best| best.turns.to_string())),
        ];
        let grid = rest.take_top(2.0 * 52.0 + 8.0, 18.0);
        for (index, (id, caption, value)) in stats.into_iter().enumerate() {
            controls.record(Id::Named(id), grid.part(index, 2, 2, 8.0), caption, value, ink);
        }
    } else {
        for (player, pairs) in duel::standing(game).pairs.into_iter().enumerate() {
            let name = words::player(game.company(), player);
            controls.stat(Id::Item("pairs", player), result.part(player, 2, 1, GAP), name, pairs.to_string(), ink);
        }
    }
    cards::replay_row(rest.take_top(LARGE_BUTTON, GAP), origin, accent, controls);
    if alone {
        cards::share_button(rest, origin, controls);
    }
    controls.fade_from(first, scene.dialog.at(ctx.now));
}

/// The words scroll along a ribbon, and come to rest in its middle.
pub fn draw_banner(scene: &Memory, painter: &mut Painter, ctx: &Context, controls: &Controls) {
    const LAPS: f32 = 3.0;
    let Some(control) = controls.get(HEADLINE) else { return };
    let (ribbon, accent) = (control.rect, posters::accent(GAME, &ctx.theme));
    let outer = painter.push(Mat3::IDENTITY, control.opacity);
    painter.rounded(ribbon, RADIUS, accent);
    let width = text::width(&control.label, HEADLINE_TYPE);
    let lap = (ribbon.w + width) / 2.0;
    let offset = (1.0 - ease_out(scene.banner.at(ctx.now))) * LAPS * lap % lap;
    for copy in [0.0, -1.0] {
        let mut x = ribbon.center().x - width / 2.0 + offset + copy * lap;
        // Letters fade at the ribbon's ends, so nothing needs clipping.
        for letter in control.label.split_inclusive(|_| true) {
            let step = text::width(letter, HEADLINE_TYPE);
            let inside = between((x - ribbon.x).min(ribbon.right() - x - step), 4.0, 24.0);
            painter.text(letter, vec2(x, ribbon.center().y), Style::left(HEADLINE_TYPE, fade(ink_on(accent), inside)));
            x += step;
        }
    }
    painter.pop(outer);
}
