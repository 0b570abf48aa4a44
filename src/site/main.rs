//! What `build-web.sh` runs once the wasm is built. It is in Rust so that Rust is all it takes.

mod assemble;
mod camera;
mod compressed;
mod icon;
mod languages;
mod pictures;
mod raster;
mod scripts;
mod serve;
mod settings;
mod showcase;
mod shrink;
mod spare_font;
mod truetype;

use clap::Parser;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

type Outcome<T> = Result<T, Box<dyn Error>>;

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
    #[command(flatten)]
    settings: settings::Settings,
}

fn main() -> ExitCode {
    let Arguments { serve, lan, port, settings } = Arguments::parse();
    let dist = PathBuf::from("dist");
    let outcome =
        assemble::run(&dist, &settings).and_then(|()| if serve || lan { serve::run(&dist, lan, port) } else { Ok(()) });
    outcome.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("build-web.sh: {error}");
        ExitCode::FAILURE
    })
}
