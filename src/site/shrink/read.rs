//! Takes the linker's wasm apart. Its relocations say which numbers are pointers, and to what.

use super::program::{Function, Holders, Instruction, Link, Program, Static};
use crate::Outcome;
use std::collections::BTreeMap;
use wasmparser::{
    Data, DataKind, ExternalKind, FunctionBody, KnownCustom, Linking, Name, Operator, Parser, Payload,
    RelocSectionReader, RelocationEntry, RelocationType, SymbolInfo, TypeRef,
};

const NO_RELOCATIONS: &str = "the wasm has no relocations: RUSTFLAGS must not replace the flags in .cargo/config.toml";

/// A run of memory that the linker filled.
struct Segment<'a> {
    address: u32,
    bytes: &'a [u8],
    in_file: usize,
}

/// What is needed only to find the links.
#[derive(Default)]
struct Linkage<'a> {
    segments: Vec<Segment<'a>>,
    segment_names: Vec<&'a str>,
    symbols: Vec<SymbolInfo<'a>>,
    /// By their place in the file.
    relocations: BTreeMap<usize, RelocationEntry>,
}

pub fn read(wasm: &[u8]) -> Outcome<Program<'_>> {
    let (mut types, mut functions, mut globals, mut exports) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut memory, mut bodies, mut section_starts) = (None, Vec::new(), Vec::new());
    let mut linkage = Linkage::default();
    let declared = |signature: u32, import| Function {
        name: String::new(),
        signature: signature as usize,
        import,
        locals: Vec::new(),
        code: Vec::new(),
        holders: Holders::default(),
    };
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        section_starts.extend(payload.as_section().map(|(_, range)| range.start as usize));
        match payload {
            Payload::TypeSection(section) => types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?,
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    let import = import?;
                    let TypeRef::Func(signature) = import.ty else {
                        return Err(format!("the import {} is not a function", import.name).into());
                    };
                    functions.push(declared(signature, Some((import.module, import.name))));
                }
            }
            Payload::FunctionSection(section) => {
                for signature in section {
                    functions.push(declared(signature?, None));
                }
            }
            Payload::MemorySection(section) => memory = section.into_iter().next().transpose()?,
            Payload::GlobalSection(section) => globals = section.into_iter().collect::<Result<_, _>>()?,
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        exports.push((export.name, export.index as usize));
                    }
                }
            }
            Payload::StartSection { .. } => return Err("the wasm has a start function, which would be lost".into()),
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::DataSection(section) => {
                linkage.segments = section.into_iter().map(|data| segment(data?)).collect::<Outcome<_>>()?;
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Name(names) => {
                    for name in names {
                        read_names(name?, &mut functions)?;
                    }
                }
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        linkage.add_symbols(part?)?;
                    }
                }
                KnownCustom::Reloc(section) => linkage.add_relocations(&section, &section_starts)?,
                _ => {}
            },
            _ => {}
        }
    }
    if linkage.relocations.is_empty() {
        return Err(NO_RELOCATIONS.into());
    }
    let statics = linkage.statics()?;
    for (function, body) in functions.iter_mut().filter(|function| function.import.is_none()).zip(bodies) {
        linkage.read_body(function, &body, &statics)?;
    }
    let constants =
        linkage.segment_names.iter().position(|&name| name == ".rodata").ok_or("the wasm has no constants")?;
    let Segment { address, bytes, .. } = linkage.segments[constants];
    let (constants, memory) = (address..address + bytes.len() as u32, memory.ok_or("the wasm has no memory")?);
    Ok(Program { types, functions, statics, constants, memory, globals, exports })
}

fn segment(data: Data) -> Outcome<Segment> {
    if let DataKind::Active { offset_expr, .. } = data.kind
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        let in_file = data.range.end as usize - data.data.len();
        return Ok(Segment { address: value as u32, bytes: data.data, in_file });
    }
    Err("the wasm has data with no fixed address".into())
}

fn read_names(names: Name, functions: &mut [Function]) -> Outcome<()> {
    if let Name::Function(names) = names {
        for naming in names {
            let naming = naming?;
            // The compiler tells copies apart by a dot and a number.
            let symbol = naming.name.split('.').next().unwrap_or_default();
            functions[naming.index as usize].name = format!("{:#}", rustc_demangle::demangle(symbol));
        }
    }
    Ok(())
}

impl<'a> Linkage<'a> {
    fn add_symbols(&mut self, part: Linking<'a>) -> Outcome<()> {
        match part {
            Linking::SymbolTable(symbols) => self.symbols = symbols.into_iter().collect::<Result<_, _>>()?,
            Linking::SegmentInfo(segments) => {
                self.segment_names = segments.into_iter().map(|info| Ok(info?.name)).collect::<Outcome<_>>()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn add_relocations(&mut self, section: &RelocSectionReader, section_starts: &[usize]) -> Outcome<()> {
        let start = section_starts[section.section_index() as usize];
        for entry in section.entries() {
            let entry = entry?;
            self.relocations.insert(start + entry.offset as usize, entry);
        }
        Ok(())
    }

    /// The segment, start and end of a constant. Variables have none: they stay where they are.
    fn constant(&self, symbol: &SymbolInfo) -> Option<(usize, u32, u32)> {
        let SymbolInfo::Data { symbol: Some(place), .. } = symbol else { return None };
        let segment = place.index as usize;
        (self.segment_names.get(segment) == Some(&".rodata")).then_some((
            segment,
            place.offset,
            place.offset + place.size,
        ))
    }

    /// Each constant, and each segment of variables whole, by address.
    fn statics(&self) -> Outcome<Vec<Static>> {
        let mut spans: Vec<_> = self.symbols.iter().filter_map(|symbol| self.constant(symbol)).collect();
        for (index, segment) in self.segments.iter().enumerate() {
            if self.segment_names[index] != ".rodata" {
                spans.push((index, 0, segment.bytes.len() as u32));
            }
        }
        spans.sort_unstable();
        // The linker lets a text share the end of another.
        spans.dedup_by(|next, span| {
            let overlaps = next.0 == span.0 && (next.1 < span.2 || next.1 == span.1);
            if overlaps {
                span.2 = span.2.max(next.2);
            }
            overlaps
        });
        let unlinked = |&(segment, start, end): &(usize, u32, u32)| Static {
            address: self.segments[segment].address + start,
            is_constant: self.segment_names[segment] == ".rodata",
            bytes: self.segments[segment].bytes[start as usize..end as usize].to_vec(),
            pointers: Vec::new(),
            holders: Holders::default(),
        };
        let mut statics: Vec<Static> = spans.iter().map(unlinked).collect();
        for (index, &(segment, start, _)) in spans.iter().enumerate() {
            let in_file = self.segments[segment].in_file + start as usize;
            for (place, relocation) in self.relocations.range(in_file..in_file + statics[index].bytes.len()) {
                if let Some(link) = self.link(relocation, &statics)? {
                    statics[index].bytes[place - in_file..][..4].fill(0);
                    statics[index].pointers.push((place - in_file, link));
                }
            }
        }
        Ok(statics)
    }

    /// None for a number that stays as the linker wrote it.
    fn link(&self, relocation: &RelocationEntry, statics: &[Static]) -> Outcome<Option<Link>> {
        use RelocationType::*;
        Ok(match (relocation.ty, self.symbols.get(relocation.index as usize)) {
            (TypeIndexLeb | GlobalIndexLeb | TableNumberLeb, _) => None,
            (FunctionIndexLeb, Some(&SymbolInfo::Func { index, .. })) => Some(Link::Call(index as usize)),
            (TableIndexSleb | TableIndexI32, Some(&SymbolInfo::Func { index, .. })) => {
                Some(Link::FunctionPointer(index as usize))
            }
            (MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32, Some(symbol)) => {
                self.constant(symbol).map(|(segment, start, _)| {
                    let address = self.segments[segment].address + start;
                    let index = statics.partition_point(|item| item.address <= address) - 1;
                    Link::Static { index, offset: (address - statics[index].address) as i32 + relocation.addend as i32 }
                })
            }
            (kind, _) => return Err(format!("the wasm has a relocation of an unknown kind, {kind:?}").into()),
        })
    }

    fn read_body(&self, function: &mut Function<'a>, body: &FunctionBody<'a>, statics: &[Static]) -> Outcome<()> {
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            function.locals.extend((0..count).map(|_| kind));
        }
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            let link = match self.relocations.range(start as usize..operators.original_position() as usize).next() {
                Some((_, relocation)) => self.link(relocation, statics)?,
                None => None,
            };
            // The linker's own functions have no relocations.
            let link = match operator {
                Operator::Call { function_index } => Some(Link::Call(function_index as usize)),
                _ => link,
            };
            function.code.push(Instruction { operator, link });
        }
        Ok(())
    }
}
