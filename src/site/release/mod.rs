//! `--release`: the archives that a publisher uploads.

mod archive;
mod emblem;
mod linux;
mod program;
mod windows;

use crate::{Outcome, credits, tools};
use archive::File;
use std::fs;
use std::path::Path;
use trifold::logic::json::Value;

const NAME: &str = concat!("trifold-", env!("CARGO_PKG_VERSION"));
const LICENCES: &str = "LICENSES.txt";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Web,
    Linux,
    Windows,
}

/// Says what is missing now, and not after minutes of compiling.
pub fn check_tools(kinds: &[Kind]) -> Outcome<()> {
    for kind in kinds {
        match kind {
            Kind::Web => {}
            Kind::Linux => linux::check_tools()?,
            Kind::Windows => windows::check_tools()?,
        }
    }
    Ok(())
}

/// `dist` has just been built.
pub fn run(kinds: &[Kind], dist: &Path, contact_link: &str) -> Outcome<()> {
    let metadata = tools::metadata(crate::WASM)?;
    let target_folder = Path::new(metadata.field("target_directory", Value::text)?);
    let out = target_folder.join("publish");
    fs::create_dir_all(&out)?;
    let builder = program::Builder { target_folder, contact_link };
    let licences = |target: &str, folder: &str| -> Outcome<[File; 2]> {
        Ok([
            File::new(format!("{folder}/{LICENCES}"), fs::read(dist.join(LICENCES))?),
            File::new(format!("{folder}/{}", credits::FILE), credits::text(target)?),
        ])
    };
    for kind in kinds {
        let (name, content) = match kind {
            Kind::Web => ("web.zip".into(), archive::zip(&web_files(dist)?)?),
            Kind::Linux => {
                let (target, mut files) = (linux::target()?, linux::files(&builder, NAME)?);
                files.extend(licences(&target, &format!("{NAME}/share/doc/trifold"))?);
                (format!("linux-{}.tar.gz", std::env::consts::ARCH), archive::tar_gz(&files)?)
            }
            Kind::Windows => {
                let mut files = vec![windows::exe(&builder, NAME)?];
                files.extend(licences(windows::TARGET, NAME)?);
                ("windows-x86_64.zip".into(), archive::zip(&files)?)
            }
        };
        let path = out.join(format!("{NAME}-{name}"));
        fs::write(&path, &content)?;
        println!("Made {} ({} KB).", path.display(), content.len() / 1000);
    }
    Ok(())
}

/// itch.io wants `index.html` at the top of the zip. It compresses for itself, so the compressed twins stay out.
fn web_files(dist: &Path) -> Outcome<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dist)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != "from-root.js" && !name.ends_with(".gz") && !name.ends_with(".br") {
            files.push(File::new(name, fs::read(entry.path())?));
        }
    }
    files.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(files)
}
