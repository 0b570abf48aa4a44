//! Holds every file under `levels/` to the campaign's rules, which `docs/levels.md` lists.

mod level_support;

use level_support::{cells_across, entries, has_gems, load, played};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::LazyLock;
use trifold::logic::flip::analysis::Analysis;
use trifold::logic::flip::lattice::{Lattice, Place};
use trifold::logic::flip::level::{Cell, Face, Level};
use trifold::logic::flip::mechanic::Mechanic;
use trifold::logic::flip::solver::{self, Search};
use trifold::logic::flip::{campaign, level_file};

struct Shipped {
    chapter: usize,
    id: String,
    level: Level,
    par: u32,
}

static CAMPAIGN: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let folders = entries("levels").into_iter().filter(|path| path.is_dir()).enumerate();
    let files = folders.flat_map(|(chapter, folder)| entries(folder).into_iter().map(move |path| (chapter, path)));
    let shipped = files.map(|(chapter, path)| {
        let id = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1.into();
        let level = load(&path);
        Shipped { chapter, id, par: level.par.unwrap(), level }
    });
    shipped.collect()
});

type Feature = fn(&Level) -> bool;

/// Each thing that a player must learn, with the level that teaches it and that level's chapter.
const LESSONS: [(&str, usize, Feature); 11] = [
    ("first", 0, |_| true),
    ("first-gem", 0, has_gems),
    ("first-turn", 1, |level| level.rotate),
    ("first-flip", 2, |level| level.flip),
    ("first-rear", 2, |level| level.rear.is_some()),
    ("first-hex", 3, is_triangular),
    ("first-teleport", 4, |level| Mechanic::Teleport.is_offered(level)),
    ("first-switch", 4, |level| Mechanic::Switch.is_offered(level) || Mechanic::Gate.is_offered(level)),
    ("first-pair", 5, |level| level.balls.len() > 1),
    ("first-plate", 5, |level| Mechanic::Plate.is_offered(level)),
    ("first-well", 5, |level| Mechanic::Well.is_offered(level)),
];

fn is_triangular(level: &Level) -> bool {
    level.grid.lattice() == Lattice::Triangular
}

fn chapters() -> Vec<&'static [Shipped]> {
    CAMPAIGN.chunk_by(|a, b| a.chapter == b.chapter).collect()
}

fn count(holds: impl Fn(&Shipped) -> bool) -> usize {
    CAMPAIGN.iter().filter(|shipped| holds(shipped)).count()
}

fn solid_cells(level: &Level) -> Vec<Cell> {
    let faces = [Face::Front, Face::Rear].into_iter().filter(|&face| !level.tiles(face).is_empty());
    let cells = faces.flat_map(|face| level.grid.places().map(move |place| Cell { face, place }));
    cells.filter(|&cell| !level.is_gap(cell)).collect()
}

/// The board's cells under each symmetry of its lattice, wherever on the grid they lie. Pieces are left out.
fn outlines(level: &Level, face: Face) -> Vec<Vec<(i32, i32)>> {
    let rows = level.grid.row_lengths();
    // Whole-number axes: at right angles on squares, at 60° on triangles.
    let axes = |place: Place| {
        let (x, y) = level.grid.column_and_row(place);
        let shift = if is_triangular(level) { y.min(rows.len() / 2) } else { 0 };
        (x as i32 - shift as i32, y as i32)
    };
    let cells = solid_cells(level).into_iter().filter(|cell| cell.face == face);
    let mut points: Vec<(i32, i32)> = cells.map(|cell| axes(cell.place)).collect();
    let mut outlines = Vec::new();
    for _ in 0..level.grid.lattice().rotations_per_circle() {
        points = points.iter().map(|&(x, y)| (-y, if is_triangular(level) { x + y } else { x })).collect();
        for mut image in [points.clone(), points.iter().map(|&(x, y)| (y, x)).collect()] {
            image.sort();
            outlines.push(image.iter().map(|(x, y)| (x - image[0].0, y - image[0].1)).collect());
        }
    }
    outlines
}

#[test]
fn there_are_six_chapters_that_each_fit_a_page() {
    let sizes: Vec<usize> = chapters().iter().map(|chapter| chapter.len()).collect();
    assert!(CAMPAIGN.len() >= 72 && sizes.len() == 6, "{sizes:?}");
    assert!(sizes[0] <= 5 && sizes.iter().all(|&size| size <= 16), "{sizes:?}");
    assert!(count(|shipped| is_triangular(&shipped.level)) >= 20);
}

#[test]
fn the_game_holds_the_same_levels_as_the_files() {
    assert_eq!(campaign::LEVELS.len(), CAMPAIGN.len());
    for (entry, shipped) in campaign::LEVELS.iter().zip(&*CAMPAIGN) {
        let mut design = shipped.level.design().clone();
        design.idea = None;
        assert_eq!((entry.id, entry.chapter, entry.level().design()), (&*shipped.id, shipped.chapter, &design));
    }
}

#[test]
fn every_par_is_true_and_its_solution_wins_the_game() {
    for Shipped { id, level, par, .. } in &*CAMPAIGN {
        let solution = solver::solve(level).expect(id);
        assert_eq!(solution.par, *par, "{id}");
        assert!(played(level, &solution.moves).marks().at_par, "{id}");
    }
}

#[test]
fn every_level_is_small_enough_for_a_prompt_hint() {
    for Shipped { id, level, .. } in &*CAMPAIGN {
        assert!(Search::new(Rc::new(level.clone())).capped(40_000).finish().par().is_some(), "{id}");
    }
}

#[test]
fn each_new_thing_arrives_alone_in_a_tiny_level() {
    for (id, chapter, feature) in LESSONS {
        let first = CAMPAIGN.iter().find(|shipped| feature(&shipped.level)).expect(id);
        assert_eq!((&*first.id, first.chapter), (id, chapter));
        assert!(first.par <= 3 && solid_cells(&first.level).len() <= 10, "{id}");
        // The ghost hand plays this solution, so it must show the gem being taken.
        let shown = played(&first.level, &solver::solve(&first.level).unwrap().moves);
        assert_eq!(shown.marks().all_gems, id == "first-gem", "{id}");
    }
    assert!(CAMPAIGN[..6].iter().any(|shipped| shipped.level.rotate));
}

#[test]
fn difficulty_climbs_in_waves_to_each_finale() {
    assert!(4 * count(|shipped| (3..=12).contains(&shipped.par)) >= 3 * CAMPAIGN.len());
    for chapter in &chapters()[1..] {
        let (finale, rest) = chapter.split_last().unwrap();
        assert!(rest.iter().all(|shipped| shipped.par <= 15 && shipped.par < finale.par), "{}", finale.id);
        assert!(chapter.windows(2).filter(|pair| pair[1].par < pair[0].par).count() >= 3, "{}", finale.id);
    }
    for pair in CAMPAIGN.windows(2).filter(|pair| pair[0].par >= 10) {
        assert!(pair[1].par < pair[0].par, "{} follows the hard {}", pair[1].id, pair[0].id);
    }
}

#[test]
fn later_chapters_mix_in_what_came_before() {
    for chapter in &chapters()[3..] {
        let uses = |feature: Feature| chapter.iter().any(|shipped| feature(&shipped.level));
        let earlier = LESSONS.iter().filter(|(_, taught_in, _)| *taught_in < chapter[0].chapter);
        for (lesson, _, feature) in earlier {
            assert!(uses(*feature), "the chapter of {} forgets {lesson}", chapter[0].id);
        }
    }
}

#[test]
fn every_level_states_its_own_idea_in_one_sentence() {
    let mut ideas = HashSet::new();
    for Shipped { id, level, .. } in &*CAMPAIGN {
        let idea = level.idea.as_deref().expect(id);
        assert!(idea.ends_with('.') && !idea.contains(". ") && ideas.insert(idea.to_lowercase()), "{id}");
    }
}

#[test]
fn every_mechanic_on_offer_is_needed_and_each_in_six_levels() {
    for Shipped { id, level, .. } in &*CAMPAIGN {
        assert_eq!(Analysis::new(Rc::new(level.clone())).finish().idle, [], "{id}");
    }
    for mechanic in Mechanic::ALL {
        assert!(count(|shipped| mechanic.is_offered(&shipped.level)) >= 6, "{mechanic:?}");
    }
}

#[test]
fn most_levels_have_gems_which_make_a_second_puzzle() {
    assert!(2 * count(|shipped| has_gems(&shipped.level)) > CAMPAIGN.len());
    for Shipped { chapter, id, level, par } in CAMPAIGN.iter().filter(|shipped| has_gems(&shipped.level)) {
        let game = played(level, &solver::solve_with_gems(level).expect(id).moves);
        assert!(game.marks().all_gems, "{id}");
        assert!(*chapter == 0 || game.state().moves > *par, "{id}");
    }
}

#[test]
fn no_two_boards_have_one_shape_under_any_symmetry() {
    let mut seen = HashMap::new();
    for Shipped { id, level, .. } in &*CAMPAIGN {
        let mut shape = [Face::Front, Face::Rear].map(|face| outlines(level, face).into_iter().min());
        shape.sort();
        assert_eq!(seen.insert((level.grid.lattice(), shape), id), None, "{id}");
    }
}

#[test]
fn outlines_see_through_rotation_mirroring_and_margins() {
    let outline = |board: &str| {
        let text = format!("{{board: {{{board}}}, balls: [{{start: [0, 0], end: [1, 0]}}]}}");
        outlines(&level_file::read(&text).unwrap(), Face::Front).into_iter().min()
    };
    assert_eq!(outline("nodes: ['###', '#..']"), outline("nodes: ['##.', '#..', '#..']"));
    assert_ne!(outline("nodes: ['###', '#..']"), outline("nodes: ['###', '.#.']"));
    let hexagon = |rows| outline(&format!("lattice: 'triangular', nodes: [{rows}]"));
    assert_eq!(hexagon("'##', '#..', '#.'"), hexagon("'##', '..#', '.#'"));
    assert_eq!(hexagon("'##', '#..', '#.'"), hexagon("'##', '#.#', '..'"));
    assert_ne!(hexagon("'##', '#..', '#.'"), hexagon("'##', '...', '##'"));
}

#[test]
fn boards_are_small_and_composed() {
    for Shipped { id, level, par, .. } in &*CAMPAIGN {
        assert!(cells_across(level) <= 8, "{id}");
        let directions = level.grid.lattice().directions();
        let is_lone = |cell: &&Cell| {
            let mut neighbours = directions.iter().filter_map(|&way| level.grid.neighbour(cell.place, way));
            neighbours.all(|place| level.is_gap(Cell { place, ..**cell }))
        };
        let cells = solid_cells(level);
        assert!(5 * cells.iter().filter(is_lone).count() <= cells.len(), "{id} is speckled");
        // A lesson is too small to look like noise.
        let is_small = cells.len() <= 10 && *par <= 4;
        let images = outlines(level, Face::Front);
        assert!(is_small || images.iter().collect::<HashSet<_>>().len() < images.len(), "{id} has no symmetry");
    }
}
