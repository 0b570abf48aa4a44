//! The wasm taken apart, with every reference by what it means, so that parts can go and move.

use std::ops::Range;
use wasmparser::{FuncType, Global, MemoryType, Operator, ValType};

pub struct Program<'a> {
    pub types: Vec<FuncType>,
    pub functions: Vec<Function<'a>>,
    pub statics: Vec<Static>,
    /// The addresses that the linker gave to constants.
    pub constants: Range<u32>,
    pub memory: MemoryType,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<(&'a str, usize)>,
}

pub struct Function<'a> {
    /// The Rust path, without hashes.
    pub name: String,
    pub signature: usize,
    /// The module and the name, if the page supplies it.
    pub import: Option<(&'a str, &'a str)>,
    /// Those after the parameters.
    pub locals: Vec<ValType>,
    pub code: Vec<Instruction<'a>>,
    pub holders: Holders,
}

#[derive(Clone)]
pub struct Instruction<'a> {
    pub operator: Operator<'a>,
    /// What it calls, or what its constant or offset points to.
    pub link: Option<Link>,
}

impl Instruction<'_> {
    /// Whether a straight run of code ends here.
    pub fn is_control(&self) -> bool {
        use Operator::*;
        let nests = matches!(self.operator, Block { .. } | Loop { .. } | If { .. } | Else | End);
        nests || matches!(self.operator, Br { .. } | BrIf { .. } | BrTable { .. } | Return | Unreachable)
    }

    pub fn is_call(&self) -> bool {
        matches!(self.operator, Operator::Call { .. } | Operator::CallIndirect { .. })
    }
}

impl<'a> From<Operator<'a>> for Instruction<'a> {
    fn from(operator: Operator<'a>) -> Self {
        Self { operator, link: None }
    }
}

/// A constant or a variable in memory.
pub struct Static {
    /// Where the linker put it.
    pub address: u32,
    pub is_constant: bool,
    /// With zeros in place of its pointers.
    pub bytes: Vec<u8>,
    pub pointers: Vec<(usize, Link)>,
    pub holders: Holders,
}

impl Static {
    /// The linker does not say. It divides both the address and the size, and no type here asks for more than 16.
    pub fn alignment(&self) -> u32 {
        1 << (self.address | self.bytes.len() as u32).trailing_zeros().min(4)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Link {
    Call(usize),
    FunctionPointer(usize),
    Static { index: usize, offset: i32 },
}

/// The modules that have a function or a static: the core alone, or any of the later parts. None before the split.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holders(u32);

impl Holders {
    pub const CORE: Self = Self(1);

    pub fn part(index: usize) -> Option<Self> {
        1_u32.checked_shl(index as u32 + 1).map(Self)
    }

    pub fn has(self, holder: Self) -> bool {
        self.0 & holder.0 != 0
    }

    pub fn add(&mut self, holder: Self) {
        self.0 |= holder.0;
    }
}

impl Program<'_> {
    pub fn holders(&self, link: Link) -> Holders {
        match link {
            Link::Call(index) | Link::FunctionPointer(index) => self.functions[index].holders,
            Link::Static { index, .. } => self.statics[index].holders,
        }
    }

    pub fn functions_of(&self, holder: Holders) -> Vec<usize> {
        (0..self.functions.len()).filter(|&index| self.functions[index].holders.has(holder)).collect()
    }

    /// The core's functions that this one calls, once for each call.
    pub fn calls_to_core(&self, function: &Function) -> impl Iterator<Item = usize> {
        function.links().filter_map(|link| match link {
            Link::Call(index) if self.holders(link) == Holders::CORE => Some(index),
            _ => None,
        })
    }

    pub fn links_mut(&mut self) -> impl Iterator<Item = &mut Link> {
        let in_code = self.functions.iter_mut().flat_map(|function| &mut function.code).flat_map(|step| &mut step.link);
        in_code.chain(self.statics.iter_mut().flat_map(|item| &mut item.pointers).map(|(_, link)| link))
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        let in_code = self.functions.iter().flat_map(Function::links);
        in_code.chain(self.statics.iter().flat_map(|item| &item.pointers).map(|&(_, link)| link))
    }

    /// Has each reference to function `i` go to `new[i]`.
    pub fn redirect_functions(&mut self, new: &[usize]) {
        for link in self.links_mut() {
            if let Link::Call(index) | Link::FunctionPointer(index) = link {
                *index = new[*index];
            }
        }
        for (_, index) in &mut self.exports {
            *index = new[*index];
        }
    }

    /// Has each reference to static `i` go to `new[i]`.
    pub fn redirect_statics(&mut self, new: &[usize]) {
        for link in self.links_mut() {
            if let Link::Static { index, .. } = link {
                *index = new[*index];
            }
        }
    }

    /// Keeps these functions, in this order. They must refer to no others.
    pub fn keep_functions(&mut self, order: &[usize]) {
        let new = keep(&mut self.functions, order);
        self.redirect_functions(&new);
    }

    /// Keeps these statics, in this order. Nothing may refer to the others.
    pub fn keep_statics(&mut self, order: &[usize]) {
        let new = keep(&mut self.statics, order);
        self.redirect_statics(&new);
    }
}

impl Function<'_> {
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.code.iter().filter_map(|instruction| instruction.link)
    }
}

/// Returns each item's new place.
fn keep<T>(items: &mut Vec<T>, order: &[usize]) -> Vec<usize> {
    let mut old: Vec<Option<T>> = items.drain(..).map(Some).collect();
    let mut new = vec![usize::MAX; old.len()];
    for &index in order {
        new[index] = items.len();
        items.extend(old[index].take());
    }
    new
}
