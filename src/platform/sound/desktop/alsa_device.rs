//! ALSA's default device. The library is loaded at run time, so the game builds and starts without it.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::OnceLock;

use libloading::Library;

use super::{Block, Output};

const SAMPLE_RATE: u32 = 48_000;
const LATENCY_MICROS: c_uint = 40_000;
/// Underruns in a row after which the device counts as lost.
const MOST_RECOVERIES: u32 = 4;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const MONO: c_uint = 1;
const ALLOW_RESAMPLING: c_int = 1;
const QUIETLY: c_int = 1;

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

extern "C" fn ignore_error(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}

struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    /// Loaded once and for good: ALSA keeps its configuration and plugins in globals.
    fn get() -> Option<&'static Self> {
        static LOADED: OnceLock<Option<(Alsa, Library)>> = OnceLock::new();
        LOADED.get_or_init(|| Self::load().ok()).as_ref().map(|(alsa, _)| alsa)
    }

    fn load() -> Result<(Self, Library), libloading::Error> {
        // SAFETY: the fields' types are those of ALSA's headers, and the library is kept beside them.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            let alsa = Self {
                set_error_handler: *library.get("snd_lib_error_set_local")?,
                open: *library.get("snd_pcm_open")?,
                set_params: *library.get("snd_pcm_set_params")?,
                write: *library.get("snd_pcm_writei")?,
                recover: *library.get("snd_pcm_recover")?,
                drain: *library.get("snd_pcm_drain")?,
                prepare: *library.get("snd_pcm_prepare")?,
                close: *library.get("snd_pcm_close")?,
            };
            Ok((alsa, library))
        }
    }
}

pub struct Device {
    alsa: &'static Alsa,
    /// Open until the device is dropped.
    pcm: Pcm,
}

impl Device {
    pub fn open() -> Option<Self> {
        let alsa = Alsa::get()?;
        let mut pcm = ptr::null_mut();
        // SAFETY: the pointers are valid for the calls, and `pcm` is used only once it has opened.
        unsafe {
            // With no sound card, ALSA would print a screenful of errors.
            (alsa.set_error_handler)(ignore_error);
            if (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { alsa, pcm };
            let status = (alsa.set_params)(
                pcm,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                MONO,
                SAMPLE_RATE,
                ALLOW_RESAMPLING,
                LATENCY_MICROS,
            );
            (status >= 0).then_some(device)
        }
    }
}

impl Output for Device {
    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn write(&mut self, block: &Block) -> Option<()> {
        let samples = block.map(|sample| (sample * f32::from(i16::MAX)) as i16);
        let mut unwritten = &samples[..];
        let mut recoveries = 0;
        while !unwritten.is_empty() {
            // SAFETY: the handle is open, and a mono frame is one sample.
            let written = unsafe { (self.alsa.write)(self.pcm, unwritten.as_ptr(), unwritten.len() as c_ulong) };
            if written > 0 {
                unwritten = &unwritten[written as usize..];
                continue;
            }
            recoveries += 1;
            // SAFETY: the handle is open.
            if recoveries > MOST_RECOVERIES || unsafe { (self.alsa.recover)(self.pcm, written as c_int, QUIETLY) } < 0 {
                return None;
            }
        }
        Some(())
    }

    fn rest(&mut self) {
        // SAFETY: the handle is open. A failure here shows at the next write.
        unsafe {
            (self.alsa.drain)(self.pcm);
            (self.alsa.prepare)(self.pcm);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is never used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
