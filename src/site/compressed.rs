//! The `.br` and `.gz` copies, for hosts that serve such a file in place of the one beside it.

use crate::Outcome;
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{self, Write};
use std::path::Path;
use std::{fs, thread};

type File = (String, Vec<u8>);

/// Pictures are compressed already.
const WORTH_IT: [&str; 4] = [".wasm", ".js", ".bin", ".webmanifest"];

/// Only for files with a hash in their name. A publisher may edit the page, and a copy of that would hide the edit.
pub fn copies(files: &[File], earlier_build: &Path) -> Outcome<Vec<File>> {
    let wanted = files.iter().filter(|(name, _)| WORTH_IT.iter().any(|end| name.ends_with(end)));
    thread::scope(|scope| {
        let jobs: Vec<_> = wanted.map(|file| scope.spawn(move || both(file, earlier_build))).collect();
        let mut copies = Vec::new();
        for job in jobs {
            copies.extend(job.join().map_err(|_| "compressing a file failed")??);
        }
        Ok(copies)
    })
}

fn both((name, content): &File, earlier_build: &Path) -> io::Result<[File; 2]> {
    let brotli_name = format!("{name}.br");
    // Brotli takes seconds at its best. A build writes its page last, so one that has a page has whole files.
    let brotli = match fs::read(earlier_build.join(&brotli_name)) {
        Ok(same) if earlier_build.join("index.html").exists() => same,
        _ => brotli(content)?,
    };
    Ok([(brotli_name, brotli), (format!("{name}.gz"), gzip(content)?)])
}

fn brotli(mut content: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut content, &mut packed, &BrotliEncoderParams::default())?;
    Ok(packed)
}

fn gzip(content: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    encoder.finish()
}
