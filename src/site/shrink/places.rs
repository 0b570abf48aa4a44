//! Has every panic give one place, and not its own file and line. Its message stays.
//!
//! The places are over a thousand constants that are nothing alike, and name folders of the builder's machine.

use super::program::{Holders, Link, Program, Static};

/// What a message has where its place was. The compiler ends each name with a zero.
const NOWHERE: &[u8] = b"trifold.wasm\0";

/// The compiler's record of a place has a file's name, its length, a line and a column.
fn is_place(item: &Static, program: &Program) -> bool {
    let ([(0, Link::Static { index, offset: 0 })], 16) = (&item.pointers[..], item.bytes.len()) else { return false };
    let name = &program.statics[*index].bytes;
    item.is_constant && name.ends_with(b".rs\0") && item.bytes[4..8] == (name.len() as u32 - 1).to_le_bytes()
}

/// It makes them all the same, and leaves it to `collect` to keep one.
pub fn forget(program: &mut Program) {
    let places: Vec<usize> =
        (0..program.statics.len()).filter(|&index| is_place(&program.statics[index], program)).collect();
    let nowhere = program.statics.len();
    program.statics.push(Static {
        address: 1,
        is_constant: true,
        bytes: NOWHERE.into(),
        pointers: Vec::new(),
        holders: Holders::default(),
    });
    for index in places {
        let item = &mut program.statics[index];
        item.bytes = [0, NOWHERE.len() as u32 - 1, 0, 0].map(u32::to_le_bytes).concat();
        item.pointers = vec![(0, Link::Static { index: nowhere, offset: 0 })];
        // Only its alignment is read from this.
        item.address = 4;
    }
}
