use crate::support::chi_squared;
use std::array::from_fn;
use std::collections::BTreeMap;
use trifold::logic::rng::Rng;

/// Worked out apart from the crate, from SplitMix64 and PCG32. Every seed in a link depends on these.
#[test]
fn the_stream_is_pinned() {
    let first = |mut rng: Rng| from_fn::<u32, 3, _>(|_| rng.next_u32());
    assert_eq!(first(Rng::new(0)), [880686761, 653768305, 297326204]);
    assert_eq!(first(Rng::new(7)), [3367635605, 3270246262, 3105766056]);
    assert_eq!(first(Rng::stream(u32::MAX, 5)), [1768037065, 3076467265, 3904621769]);
    let mut rng = Rng::new(7);
    assert_eq!(from_fn::<usize, 8, _>(|_| rng.below(6)), [5, 4, 0, 4, 0, 3, 4, 0]);
}

#[test]
fn all_orders_of_a_shuffle_are_equally_likely_even_from_neighbouring_seeds() {
    let mut counts = BTreeMap::new();
    for seed in 0..48_000 {
        let mut items = [0, 1, 2, 3];
        Rng::new(seed).shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    // The 0.999 quantile for 23 degrees of freedom.
    assert!(chi_squared(&counts.into_values().collect::<Vec<_>>()) < 49.7);
}

#[test]
fn a_bound_that_does_not_divide_the_range_is_still_fair() {
    // A bare remainder would put half of the draws in the first third.
    let (mut rng, mut thirds) = (Rng::new(1), [0; 3]);
    (0..30_000).for_each(|_| thirds[rng.below(3 << 30) >> 30] += 1);
    assert!(chi_squared(&thirds) < 13.8, "{thirds:?}");
}

#[test]
fn a_unit_draw_is_spread_evenly_below_one() {
    let (mut rng, mut tenths) = (Rng::new(2), [0; 10]);
    (0..30_000).for_each(|_| tenths[(f64::from(rng.unit()) * 10.0) as usize] += 1);
    assert!(chi_squared(&tenths) < 27.9, "{tenths:?}");
}
