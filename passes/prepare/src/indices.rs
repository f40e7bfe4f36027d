//! Turns an access through a small table of pointers, as in `buffers[k][i]`, into a switch over the table's entries.
//!
//! ```text
//! p = t[k]; .. p[i] ..   =>   switch (k) { case 0: t[0][i]; case 1: t[1][i]; default: p[i]; }
//! ```
//! Precondition: between the load of the entry and the access, the table stays alive and unchanged.

use std::ops::RangeInclusive;

use hedra_ir::is_done;
use hedra_lift::detect::{DetectOptions, Entry};
use hedra_llvm::analysis::{Analyses, Scev, ScevKind};
use hedra_llvm::ir::{Builder, Opcode, TypeKind, Value};

use crate::motion::can_be_repeated_after;

/// A table with more entries is not small.
const MAX_CASES: i64 = 8;
/// How many accesses of one function are copied.
const MAX_ACCESSES: usize = 64;

/// A load or a store, whose base is loaded from a table.
struct Site {
    /// From the first instruction that uses the index to the access. Each has the one before as an operand.
    chain: Vec<Value>,
    index: Value,
    cases: RangeInclusive<i64>,
    /// Whether the index can be nothing else.
    is_exhaustive: bool,
}

/// Says how many accesses were replaced. If any was, the analyses are stale.
pub fn specialize_indices(analyses: &Analyses, options: &DetectOptions) -> usize {
    let blocks = analyses.function().blocks().into_iter().filter(|&block| analyses.is_reachable(block));
    let instructions: Vec<_> = blocks.flat_map(|block| block.instructions()).collect();
    // The markers of lifetimes are among them.
    let writers: Vec<_> = instructions.iter().copied().filter(|it| it.may_write_memory()).collect();
    let found = instructions.iter().filter_map(|&access| Site::of(analyses, access, &writers));
    let wanted = found.filter(|site| !options.specialize_sparingly || site.is_obstacle(analyses));
    let sites: Vec<_> = wanted.take(MAX_ACCESSES).collect();
    // An access may be a link in the chain of another, or its index, which must then wait for another run.
    let is_needed = |access: &Value| {
        sites
            .iter()
            .any(|other| other.index == *access || other.chain[..other.chain.len() - 1].contains(access))
    };
    sites.iter().filter(|site| !site.chain.last().is_some_and(is_needed)).filter_map(Site::replace).count()
}

/// `access` and the address computations before it, the last first.
fn with_addresses(access: Value) -> Vec<Value> {
    let base = |it: &Value| it.pointer_operand().filter(|it| it.is_a(Opcode::GetElementPtr));
    std::iter::successors(Some(access), base).collect()
}

impl Site {
    fn of(analyses: &Analyses, access: Value, writers: &[Value]) -> Option<Self> {
        let mut chain = with_addresses(access.accessed_type().map(|_| access)?);
        let load = chain.last()?.pointer_operand()?;
        let entry = Entry::of(analyses, load)?;
        let selection = with_addresses(load);
        let chooser = selection.iter().position(|it| it.operands().contains(&entry.index))?;
        chain.extend(&selection[..=chooser]);
        chain.reverse();

        // The cases load the entry anew, where the access is.
        let is_between = |&writer: &Value| {
            analyses.is_available_at(load, writer)
                && writer != access
                && (load.block() != access.block() || analyses.is_available_at(writer, access))
        };
        let repeats = analyses.loop_of(access.block()?) != analyses.loop_of(load.block()?);
        let own = (repeats && access.may_write_memory()).then_some(access);
        let between: Vec<_> = writers.iter().copied().filter(is_between).chain(own).collect();
        if !can_be_repeated_after(analyses, load, &between) {
            return None;
        }
        let range = analyses.signed_range(analyses.scev(entry.index)?);
        let (least, greatest) = (range.min.as_i64()?, range.max.as_i64()?);
        let declared = declared_entries(chain[0], entry).unwrap_or(i64::MIN..=i64::MAX);
        let cases = least.max(*declared.start())..=greatest.min(*declared.end());
        let is_small = (0..MAX_CASES).contains(&cases.end().checked_sub(*cases.start())?);
        is_small.then(|| Self {
            chain,
            index: entry.index,
            is_exhaustive: cases == (least..=greatest),
            cases,
        })
    }

    /// Whether the index depends on data that changes in the innermost loop, so that it cannot be a row table's
    /// subscript.
    fn is_obstacle(&self, analyses: &Analyses) -> bool {
        let around = self.chain.last().and_then(|access| analyses.loop_of(access.block()?));
        let Some((around, index)) = around.zip(analyses.scev(self.index)) else { return false };
        let is_data = |part: Scev| {
            matches!(part.kind(), ScevKind::Unknown(_)) && !analyses.is_loop_invariant(part, around)
        };
        !around.and_parents().any(is_done) && index.parts().into_iter().any(is_data)
    }

    fn replace(&self) -> Option<()> {
        let access = *self.chain.last()?;
        let before = access.block()?;
        let usual = access.split_block_before("index.other")?;
        let after = access.next()?.split_block_before("index.merge")?;
        let merged = if access.is_a(Opcode::Load) {
            let phi = Builder::before(after.first_instruction()?)?.phi(access.ty(), &access.name());
            access.replace_all_uses_with(phi);
            phi.add_incoming(access, usual);
            Some(phi)
        } else {
            None
        };
        before.terminator()?.erase();
        let builder = Builder::at_end(before);
        builder.set_debug_location(access.debug_location());
        let mut cases = Vec::new();
        for number in self.cases.clone() {
            let (constant, block) =
                (self.index.ty().const_int(number.into()), usual.insert_before("index.case"));
            builder.move_to_end(block);
            let copy = self.copy_at(&builder, constant)?;
            merged.inspect(|phi| phi.add_incoming(copy, block));
            builder.branch(after);
            cases.push((constant, block));
        }
        builder.move_to_end(before);
        let default = if self.is_exhaustive { cases.pop()?.1 } else { usual };
        builder.switch(self.index, default, &cases);
        if self.is_exhaustive {
            merged.inspect(|phi| phi.remove_incoming(usual));
            usual.instructions().into_iter().rev().for_each(Value::erase);
            usual.erase();
        }
        Some(())
    }

    /// Repeats the chain for one value of the index, and gives the new access.
    fn copy_at(&self, builder: &Builder, constant: Value) -> Option<Value> {
        let mut replaced = (self.index, constant);
        for &link in &self.chain {
            let copy = builder.insert(link.clone_instruction()?, "");
            copy.replace_operand(replaced.0, replaced.1);
            replaced = (link, copy);
        }
        Some(replaced.1)
    }
}

/// The indices within the variable that is the table, or else within the array type that `chooser` indexes.
fn declared_entries(chooser: Value, Entry { field, shift, .. }: Entry) -> Option<RangeInclusive<i64>> {
    let variable = field.table.allocated_type().or_else(|| field.table.global_type());
    let module = chooser.block()?.function().module();
    if let Some(bytes) = variable.and_then(|ty| i64::try_from(module.alloc_size(ty)?).ok()) {
        return Some(shift.checked_neg()?..=(bytes / field.stride - 1).checked_sub(shift)?);
    }
    match chooser.gep_source_type().filter(|_| chooser.operand_count() == 3)?.kind() {
        TypeKind::Array { length, .. } => Some(0..=i64::try_from(length).ok()? - 1),
        _ => None,
    }
}
