//! On Windows a virus scanner or an indexer opens each new file, and for that moment nobody can rename or remove it.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

const WAITS_MILLIS: [u64; 7] = [2, 5, 10, 25, 60, 150, 300];
const WINDOWS_SHARING_VIOLATION: i32 = 32;

#[derive(Default)]
pub struct Retry {
    /// Files that were refused in spite of waiting, and must not stall every move that follows.
    stuck: HashSet<PathBuf>,
}

impl Retry {
    /// Repeats an attempt on a file while it is refused, for about half a second. Any other failure is final.
    pub fn run(&mut self, path: &Path, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
        let was_stuck = self.stuck.remove(path);
        let mut outcome = attempt();
        for millis in WAITS_MILLIS {
            if was_stuck || !is_refusal(&outcome) {
                break;
            }
            thread::sleep(Duration::from_millis(millis));
            outcome = attempt();
        }
        if is_refusal(&outcome) {
            self.stuck.insert(path.to_owned());
        }
        outcome
    }
}

fn is_refusal(outcome: &io::Result<()>) -> bool {
    let Err(error) = outcome else { return false };
    error.kind() == ErrorKind::PermissionDenied
        || (cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION))
}
