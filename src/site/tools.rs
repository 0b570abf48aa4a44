//! Runs other programs, and asks Cargo about the project.

use crate::Outcome;
use std::process::{Command, Stdio};
use trifold::logic::json::{self, Value};

/// What it prints. What it has to complain of goes straight to the terminal.
pub fn run(command: &mut Command) -> Outcome<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().map_err(|cause| format!("cannot run {name}: {cause}"))?;
    if !output.status.success() {
        return Err(format!("{name} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

pub fn metadata(target: &str) -> Outcome<Value> {
    let arguments = ["metadata", "--quiet", "--format-version=1", "--locked", "--filter-platform", target];
    Ok(json::parse(&run(Command::new("cargo").args(arguments))?, usize::MAX)?)
}
