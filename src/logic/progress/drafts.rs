//! "My levels".
//!
//! Each sitting in the editor writes under a new ID and retires the one it started from. An ID
//! thus has one writer, and edits of one draft in two windows both survive a merge.

use crate::logic::code::Payload;
use crate::logic::flip::level::Design;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub id: u32,
    /// Counts up across all drafts, so it also says which was touched last.
    pub revision: u32,
    /// Empty once retired: the entry stays, or a merge would bring the draft back.
    pub(super) code: String,
}

impl Draft {
    pub fn design(&self) -> Option<Design> {
        match Payload::decode(&self.code) {
            Ok(Payload::Design(design)) => Some(design),
            _ => None,
        }
    }
}

/// Sorted by ID.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drafts(pub(super) Vec<Draft>);

impl Drafts {
    /// The latest first.
    pub fn list(&self) -> Vec<&Draft> {
        let mut list: Vec<&Draft> = Vec::new();
        for draft in self.0.iter().filter(|draft| !draft.code.is_empty()) {
            list.insert(list.partition_point(|later| later.revision > draft.revision), draft);
        }
        list
    }

    pub fn save(&mut self, id: u32, design: &Design) {
        let revision = self.0.iter().map(|draft| draft.revision).max().unwrap_or(0).saturating_add(1);
        self.offer(Draft { id, revision, code: Payload::Design(design.clone()).encode() });
    }

    /// Removes the draft as it was seen. A later revision from another window outlives this.
    pub fn retire(&mut self, seen: &Draft) {
        self.offer(Draft { code: String::new(), ..*seen });
    }

    pub(super) fn offer(&mut self, draft: Draft) {
        match self.0.binary_search_by_key(&draft.id, |known| known.id) {
            Ok(index) => {
                let known = &mut self.0[index];
                // The code breaks a tie, so that every copy picks the same one.
                if (draft.revision, draft.code.is_empty(), &draft.code)
                    > (known.revision, known.code.is_empty(), &known.code)
                {
                    *known = draft;
                }
            }
            Err(index) => self.0.insert(index, draft),
        }
    }
}
