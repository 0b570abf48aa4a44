//! The app's icon, as a PNG file.

use crate::Outcome;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use trifold::ui::art::emblem;

/// The emblem stays inside the circle that a launcher may crop an icon to.
const SHARE: f32 = 0.56;

/// With a palette, which halves the file. The few colours that it has no room for are on edges, and take the nearest.
pub fn png(side: u32) -> Outcome<Vec<u8>> {
    let rgba = emblem::rasterise(side as usize, SHARE);
    let mut counts: BTreeMap<&[u8], usize> = BTreeMap::new();
    rgba.chunks(4).for_each(|pixel| *counts.entry(&pixel[..3]).or_default() += 1);
    let mut palette: Vec<&[u8]> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| Reverse(counts[colour]));
    palette.truncate(256);
    let distance =
        |one: &[u8], other: &[u8]| one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>();
    let nearest = |colour| (0..palette.len()).min_by_key(|&index| distance(palette[index], colour)).unwrap_or(0) as u8;
    let indices: BTreeMap<&[u8], u8> = counts.keys().map(|&colour| (colour, nearest(colour))).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.write_header()?.write_image_data(&rgba.chunks(4).map(|pixel| indices[&pixel[..3]]).collect::<Vec<_>>())?;
    Ok(file)
}
