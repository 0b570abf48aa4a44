//! What `build-web.sh` runs once the wasm is built. It is in Rust so that Rust is all it takes.

mod assemble;
mod camera;
mod compressed;
mod credits;
mod icon;
mod languages;
mod pictures;
mod raster;
mod release;
mod scripts;
mod serve;
mod settings;
mod showcase;
mod shrink;
mod spare_font;
mod tools;
mod truetype;

use clap::Parser;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

type Outcome<T> = Result<T, Box<dyn Error>>;

const WASM: &str = "wasm32-unknown-unknown";

/// Builds the web game into dist/.
#[derive(Parser)]
#[command(name = "build-web.sh", bin_name = "./build-web.sh")]
struct Arguments {
    /// Serve it on localhost once it is built
    #[arg(long)]
    serve: bool,
    /// Serve it to a phone on the same network too
    #[arg(long)]
    lan: bool,
    /// The port to serve on; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Build into this new or empty folder, and leave dist/ alone
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Also make the archives of a release, in target/publish/: all three, or those that are named
    #[arg(long, value_name = "KINDS", num_args = 0.., value_delimiter = ',')]
    #[arg(default_missing_values = ["web", "linux", "windows"])]
    release: Vec<release::Kind>,
    #[command(flatten)]
    settings: settings::Settings,
}

fn main() -> ExitCode {
    run(Arguments::parse()).map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("build-web.sh: {error}");
        ExitCode::FAILURE
    })
}

fn run(Arguments { serve, lan, port, out, release, settings }: Arguments) -> Outcome<()> {
    // The build empties its folder first.
    if let Some(folder) = &out
        && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
    {
        return Err(format!("{} is not empty", folder.display()).into());
    }
    release::check_tools(&release)?;
    let dist = out.unwrap_or("dist".into());
    assemble::run(&dist, &settings)?;
    fs::write(dist.join(credits::FILE), credits::text(WASM)?)?;
    if !release.is_empty() {
        release::run(&release, &dist, &settings.contact_link(&fs::read_to_string("index.html")?)?)?;
    }
    if serve || lan {
        serve::run(&dist, lan, port)?;
    }
    Ok(())
}
