//! The Linux archive. It is laid out like `~/.local`, so that unpacking it there installs the game.

use super::archive::File;
use super::emblem;
use super::program::Builder;
use crate::{Outcome, showcase, tools};
use std::process::Command;
use trifold::ui::wording;

pub fn check_tools() -> Outcome<()> {
    if !cfg!(target_os = "linux") {
        return Err("the Linux archive is made on Linux. `--release web` makes the web zip anywhere".into());
    }
    Ok(())
}

/// This machine's own.
pub fn target() -> Outcome<String> {
    Ok(tools::run(Command::new("rustc").args(["--print", "host-tuple"]))?.trim().into())
}

pub fn files(builder: &Builder, folder: &str) -> Outcome<Vec<File>> {
    let mut icon = Vec::new();
    emblem::icon(256).write_png(&mut icon)?;
    Ok(vec![
        File::program(format!("{folder}/bin/trifold"), builder.build(&target()?, "trifold", &[])?),
        File::new(format!("{folder}/share/applications/trifold.desktop"), desktop_entry()),
        File::new(format!("{folder}/share/icons/hicolor/256x256/apps/trifold.png"), icon),
    ])
}

/// `StartupWMClass` is the class that `platform::window_settings` gives the window.
fn desktop_entry() -> String {
    format!(
        "[Desktop Entry]\n\
         Type=Application\n\
         Name={}\n\
         Comment={}\n\
         Exec=trifold\n\
         Icon=trifold\n\
         Terminal=false\n\
         Categories=Game;LogicGame;\n\
         StartupWMClass=trifold\n",
        wording::name(),
        showcase::description(),
    )
}
