//! The personal bests of Crush It and Memory.

use super::records::inner;
use crate::logic::crush::Mode;
use crate::logic::json::{Error, Value, Writer};
use crate::logic::memory::Size;
use crate::logic::progress::{MemoryBest, Progress};

/// The key of each list of Memory records, and whether its tables turn.
const TABLES: [(&str, bool); 2] = [("memory", false), ("turning", true)];

fn numbers(list: &[Value], name: &str) -> Result<Vec<u32>, Error> {
    let mut numbers = Vec::new();
    for number in list {
        numbers.push(number.whole(name)?);
    }
    Ok(numbers)
}

fn write_numbers(key: &str, numbers: &[u32], out: &mut Writer) {
    out.key(key).begin_list();
    numbers.iter().for_each(|&number| out.whole(number));
    out.end_list();
}

pub fn read(root: &Value, progress: &mut Progress) -> Result<(), Error> {
    let mode = |key: &str| Mode::ALL.into_iter().find(|mode| mode.key() == key);
    for best in root.members_or_empty("crush")? {
        match mode(&best.key) {
            Some(mode) => _ = progress.record_score(mode, best.value.whole(&best.key)?),
            None => progress.unknown.keep("crush", Some(&best.key), &best.value),
        }
    }
    for run in root.members_or_empty("runs")? {
        match mode(&run.key) {
            Some(mode) => _ = progress.feats.record_run(mode, &numbers(run.value.list(&run.key)?, "score")?),
            None => progress.unknown.keep("runs", Some(&run.key), &run.value),
        }
    }
    for (level, stars) in numbers(root.list_or_empty("puzzles")?, "stars")?.into_iter().enumerate() {
        progress.feats.record_puzzle(level, stars);
    }
    for (key, turns) in TABLES {
        for best in root.list_or_empty(key)? {
            read_memory(best, key, turns, progress)?;
        }
    }
    Ok(())
}

fn read_memory(best: &Value, key: &str, is_turning: bool, progress: &mut Progress) -> Result<(), Error> {
    let size = Size::new(best.whole_or_zero("n")?).map(|size| size.turning(is_turning));
    let (Some(size), Some(time), Some(turns)) =
        (size, best.optional("time", Value::whole)?, best.optional("turns", Value::whole)?)
    else {
        progress.unknown.keep(key, None, best);
        return Ok(());
    };
    progress.record_memory(size, MemoryBest { time, turns });
    if let Some(slips) = best.optional("slips", Value::whole)? {
        progress.feats.record_slips(size, slips);
    }
    progress.unknown.keep_others(&inner("memory", &size.key()), best, &["n", "time", "turns", "slips"]);
    Ok(())
}

pub fn write(progress: &Progress, out: &mut Writer) {
    let unknown = &progress.unknown;
    out.key("crush").begin_object();
    for mode in Mode::ALL {
        out.key(mode.key()).whole(progress.best_score(mode));
    }
    unknown.end_object("crush", out);

    out.key("runs").begin_object();
    for mode in Mode::ALL {
        write_numbers(mode.key(), progress.feats.best_run(mode), out);
    }
    unknown.end_object("runs", out);
    write_numbers("puzzles", &progress.feats.puzzle_stars, out);

    for (key, is_turning) in TABLES {
        out.key(key).begin_list();
        for size in Size::ALL.map(|size| size.turning(is_turning)) {
            let Some(MemoryBest { time, turns }) = progress.memory_best(size) else { continue };
            out.begin_object();
            out.key("n").whole(size.side() as u32);
            out.key("time").whole(time);
            out.key("turns").whole(turns);
            if let Some(slips) = progress.feats.fewest_slips(size) {
                out.key("slips").whole(slips);
            }
            unknown.end_object(&inner("memory", &size.key()), out);
        }
        unknown.end_list(key, out);
    }
}
