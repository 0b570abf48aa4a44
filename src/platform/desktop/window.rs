//! The desktop window's input, and when it draws.

use super::trace::Trace;
use super::{files, is_debugging, now};
use crate::platform::{Page, Wake};
use crate::ui::art::emblem;
use crate::ui::input::{Event, Key, Phase, Pointer};
use crate::ui::layout::Viewport;
use crate::ui::{Vec2, vec2};
use macroquad::conf::UpdateTrigger;
use macroquad::input::{self, utils};
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::{CursorIcon, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};
use std::sync::Mutex;
use std::time::Duration;

const MOUSE: u64 = u64::MAX;
/// There is no timed wake-up, so a wait for the clock is made of naps short enough not to hold up input.
const NAP: f64 = 0.008;
/// On X11, what arrives during the last frame before a rest is held back until one more event does.
/// So frames go on this long after any input, and the release that ends a click is never that event.
const LINGER: f64 = 0.2;

static POSTED: Mutex<Vec<Event>> = Mutex::new(Vec::new());

/// Queues an event for the next frame.
pub fn post(event: Event) {
    POSTED.lock().expect("nothing panics with the queue held").push(event);
    window::schedule_update();
}

pub fn icon() -> Option<Icon> {
    let drawn = |pixels| emblem::rasterise(pixels, 0.84);
    Some(Icon {
        small: drawn(16).try_into().ok()?,
        medium: drawn(32).try_into().ok()?,
        big: drawn(64).try_into().ok()?,
    })
}

pub fn wake_triggers() -> UpdateTrigger {
    UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        touch: true,
        ..Default::default()
    }
}

pub struct Window {
    subscriber: usize,
    opening: Vec<Event>,
    events: Vec<Event>,
    pointing: bool,
    mouse_at: Vec2,
    mouse_held: bool,
    last_poll: f64,
    last_input: f64,
    trace: Option<Trace>,
}

impl Window {
    pub fn new(opening: Vec<Event>) -> Self {
        // Otherwise every finger would also act as the left button.
        input::simulate_mouse_with_touch(false);
        // `prevent_quit` is no use: a close wakes no frame, so a still window would stay open.
        // Every move is parked as it is made, and a running clock every second.
        Self {
            subscriber: utils::register_input_subscriber(),
            opening,
            events: Vec::new(),
            pointing: false,
            mouse_at: Vec2::ZERO,
            mouse_held: false,
            last_poll: 0.0,
            last_input: f64::MIN,
            trace: is_debugging().then(Trace::default),
        }
    }

    /// Events come in order, so a press and its release within one frame both count.
    pub fn poll(&mut self) -> (Viewport, Vec<(f64, Event)>) {
        let subscriber = self.subscriber;
        utils::repeat_all_miniquad_input(self, subscriber);
        self.drop_false_release();
        // Nothing reads macroquad's own queue of characters, which would grow for ever.
        input::clear_input_queue();
        self.events
            .extend(input::get_dropped_files().into_iter().filter_map(|file| Some(files::open_as_event(&file.path?))));
        self.events.append(&mut POSTED.lock().expect("nothing panics with the queue held"));
        let now = now();
        let last_poll = std::mem::replace(&mut self.last_poll, now);
        if !self.events.is_empty() || input::is_mouse_button_down(MouseButton::Left) {
            self.last_input = now;
        }
        // Losing the focus wakes no frame, so it may have happened at any time since the last one.
        let away = self.events.iter().rposition(|event| matches!(event, Event::Away));
        let stamp = |(index, event)| (if Some(index) <= away { last_poll } else { now }, event);
        if let Some(trace) = &mut self.trace {
            trace.count(&self.events);
        }
        let pixel_ratio = window::dpi_scale();
        let viewport =
            Viewport { size: Vec2::from(window::screen_size()) / pixel_ratio, pixel_ratio, insets: [0.0; 4] };
        let opening = self.opening.drain(..).map(|event| (now, event));
        (viewport, opening.chain(self.events.drain(..).enumerate().map(stamp)).collect())
    }

    /// macroquad reports a mouse that comes back into the window with its button held as a release.
    fn drop_false_release(&mut self) {
        let last_click = self.events.iter_mut().rev().find_map(|event| match event {
            Event::Pointer(pointer) if pointer.id == MOUSE && pointer.phase != Phase::Move => Some(pointer),
            _ => None,
        });
        if let Some(click) =
            last_click.filter(|click| click.phase == Phase::Up && input::is_mouse_button_down(MouseButton::Left))
        {
            click.phase = Phase::Move;
            self.mouse_held = true;
        }
    }

    pub fn publish(&mut self, page: Page, wake: Wake) {
        let wake = if wake == Wake::Never && now() < self.last_input + LINGER { Wake::In(NAP) } else { wake };
        if let Some(trace) = &mut self.trace {
            trace.log(&page, wake, window::dpi_scale());
        }
        if std::mem::replace(&mut self.pointing, page.pointing) != page.pointing {
            window::set_mouse_cursor(if page.pointing { CursorIcon::Pointer } else { CursorIcon::Default });
        }
        if let Wake::In(seconds) = wake {
            std::thread::sleep(Duration::from_secs_f64(seconds.clamp(0.0, NAP)));
        }
        if wake != Wake::Never {
            window::schedule_update();
        }
    }

    fn key(&mut self, key: Key, repeat: bool) {
        self.events.push(if repeat { Event::KeyRepeat(key) } else { Event::Key(key) });
    }

    fn pointer(&mut self, phase: Phase, id: u64, x: f32, y: f32) {
        let at = vec2(x, y) / window::dpi_scale();
        self.events.push(Event::Pointer(Pointer { phase, id, at, hovers: id == MOUSE }));
    }
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse_at = vec2(x, y);
        self.pointer(Phase::Move, MOUSE, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            (self.mouse_at, self.mouse_held) = (vec2(x, y), true);
            self.pointer(Phase::Down, MOUSE, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.pointer(Phase::Up, MOUSE, x, y),
            // A release outside the window is lost, and this is the mouse coming back with no button held.
            MouseButton::Unknown if self.mouse_held => self.pointer(Phase::Up, MOUSE, self.mouse_at.x, self.mouse_at.y),
            _ => return,
        }
        self.mouse_held = false;
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.pointer(phase, id, x, y);
    }

    /// Letters come from here, because key codes are places on the keyboard.
    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        if !character.is_control() && modifiers.ctrl == modifiers.alt && !modifiers.logo {
            self.key(Key::Char(character), repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let command = modifiers.ctrl || modifiers.logo;
        let key = match code {
            KeyCode::V if command => return self.events.extend(window::clipboard_get().map(Event::Paste)),
            KeyCode::Y if command => Key::Redo,
            KeyCode::Z if command && modifiers.shift => Key::Redo,
            KeyCode::Z if command => Key::Undo,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Tab if modifiers.shift => Key::Previous,
            KeyCode::Tab if !modifiers.alt => Key::Next,
            _ => return,
        };
        self.key(key, repeat);
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Away);
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::StorageChanged);
    }
}
