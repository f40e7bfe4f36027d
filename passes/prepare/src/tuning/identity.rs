//! A name for a function and a hash for a loop that are the same in each build of the same source.
//!
//! They leave out what paths, debug information and edits elsewhere would change: metadata, line numbers, and the names
//! of values, types and variables. Two nests with one hash share an entry of the profile, which is never wrong.

use hedra_ir::is_ignored_intrinsic;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Function, Type, Value};
use hedra_profile::Digest;
use indexmap::IndexSet;

/// What ThinLTO and `-funique-internal-linkage-names` add to a symbol starts with one of these.
const SUFFIXES: [&str; 2] = [".llvm.", ".__uniq."];

/// The symbol. Of a Rust function it is the path, since the symbol has a hash of the build's settings.
pub fn stable_name(function: Function) -> String {
    let symbol = function.name();
    let stem = &symbol[..SUFFIXES.iter().filter_map(|it| symbol.find(it)).min().unwrap_or(symbol.len())];
    format!("{:#}", rustc_demangle::demangle(stem))
}

pub fn hash_of_loop(analyses: &Analyses, nest: Loop) -> Digest {
    let blocks = IndexSet::from_iter(analyses.blocks_in_order(nest));
    let mut writer = Writer { analyses, blocks: &blocks, numbers: IndexSet::new(), words: Vec::new() };
    for block in &blocks {
        writer.value(block.as_value());
        let instructions = block.instructions().into_iter();
        instructions.filter(|&it| !is_ignored_intrinsic(it)).for_each(|it| writer.instruction(it));
    }
    Digest::of(writer.words.join(" "))
}

struct Writer<'a> {
    analyses: &'a Analyses,
    blocks: &'a IndexSet<Block>,
    /// Values and blocks are numbered as they are met.
    numbers: IndexSet<Value>,
    words: Vec<String>,
}

impl Writer<'_> {
    fn instruction(&mut self, it: Value) {
        self.value(it);
        let (opcode, predicate) = (it.opcode(), it.predicate());
        self.words.push(format!("{opcode:?} {predicate:?} {} {}", it.allows_reassociation(), shape(it.ty())));
        if let Some(offset) = self.analyses.gep_offset(it) {
            self.words.push(offset.constant.to_string());
            self.words.extend(offset.scaled.iter().map(|(_, scale)| scale.to_string()));
        }
        let mut operands = it.operands();
        if it.is_call() {
            self.words.extend(it.called_function().map(stable_name));
            // Assertions and Fortran's run time are passed line numbers.
            operands.retain(|operand| it.intrinsic_name().is_some() || !operand.is_constant());
        } else if it.is_phi() {
            let mut incoming = it.incoming();
            incoming.sort_by_key(|(_, source)| self.blocks.get_index_of(source));
            operands = incoming.into_iter().flat_map(|(value, source)| [value, source.as_value()]).collect();
        }
        operands.into_iter().for_each(|operand| self.value(operand));
    }

    fn value(&mut self, value: Value) {
        let word = match value.as_int() {
            Some(integer) => integer.to_string(),
            None if value.is_constant() && value.ty().is_float() => value.to_string(),
            None => format!("%{}", self.numbers.insert_full(value).0),
        };
        self.words.push(word);
    }
}

/// The name of a structure may have a number that depends on the rest of the module.
fn shape(ty: Type) -> String {
    ty.members().map_or_else(|| ty.to_string(), |_| "aggregate".into())
}
