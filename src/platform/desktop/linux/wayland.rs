//! Whether a window can be opened through Wayland.

use super::library::{Connect, Connection, load};
use crate::catalogue::text;
use crate::platform::desktop::clipboard;
use libloading::Library;
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use std::error::Error;
use std::sync::atomic::Ordering;
use std::{env, ptr};

pub fn choose(settings: &mut Conf) -> Result<(), Box<dyn Error>> {
    if !answers(load("libwayland-client.so.0")?)? {
        return Err(text!("desktop.no-answer").into());
    }
    for name in ["libwayland-egl.so.1", "libxkbcommon.so.0", "libEGL.so.1"] {
        load(name)?;
    }
    settings.platform.linux_backend = LinuxBackend::WaylandOnly;
    clipboard::IS_WAYLAND.store(true, Ordering::Relaxed);
    Ok(())
}

fn answers(client: &Library) -> Result<bool, libloading::Error> {
    // A connection that was handed down can be taken only once, and that is for miniquad.
    if env::var_os("WAYLAND_SOCKET").is_some() {
        return Ok(true);
    }
    // SAFETY: the types are those of libwayland's headers, and the connection is not used if null.
    unsafe {
        let display = client.get::<Connect>("wl_display_connect")?(ptr::null());
        if display.is_null() {
            return Ok(false);
        }
        client.get::<unsafe extern "C" fn(Connection)>("wl_display_disconnect")?(display);
    }
    Ok(true)
}
