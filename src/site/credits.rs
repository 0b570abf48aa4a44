//! The licences of the crates that are compiled into the game, which must travel with it.

use crate::{Outcome, tools};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use trifold::logic::json::Value;

pub const FILE: &str = "THIRD-PARTY.txt";

/// Every crate with its terms, then each licence text once.
pub fn text(target: &str) -> Outcome<String> {
    let arguments =
        ["tree", "--quiet", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target];
    let tree = tools::run(Command::new("cargo").args(arguments))?;
    // The first line is the game itself.
    let used: Vec<&str> = tree.lines().skip(1).collect();

    let mut list = String::from("Trifold contains Rust's standard library (MIT OR Apache-2.0), and these crates.\n\n");
    let mut holders: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    let metadata = tools::metadata(target)?;
    for package in metadata.field("packages", Value::list)? {
        let name = package.field("name", Value::text)?;
        let title = format!("{name} v{}", package.field("version", Value::text)?);
        if !used.contains(&title.as_str()) {
            continue;
        }
        let terms = package.field("license", Value::text).unwrap_or("see its source");
        list += &format!("{title}: {terms}\n");
        for licence in licences_in(&Path::new(package.field("manifest_path", Value::text)?).with_file_name(""))? {
            holders.entry(licence).or_default().push(name);
        }
    }
    for (licence, names) in holders {
        list += &format!("\n======== {}\n\n{licence}\n", names.join(", "));
    }
    Ok(list)
}

fn licences_in(folder: &Path) -> Outcome<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().replace("\r\n", "\n"));
        }
    }
    Ok(texts)
}
