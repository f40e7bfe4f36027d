//! Compiles a private function for the values that a profile has seen.
//!
//! ```text
//! k = *p; for (..; j < k; ..)   =>   k = *p; if (k != 5) decline; for (..; j < 5; ..)
//! ```
//! The function must have had no effect yet where it gets the value. Nothing is loaded that it did not load.

use hedra_ir::checks::Check;
use hedra_ir::private::{decline_for, may_decline_after};
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Builder, Predicate, Value};
use hedra_profile::Values;

use super::inputs::inputs;
use super::is_fixed_slot;

/// Says whether the function has changed.
pub fn assume_constants(analyses: &Analyses, constants: &Values) -> bool {
    let Some(entry) = analyses.function().entry() else { return false };
    let is_early = |block: Block| analyses.loop_of(block).is_none() && may_decline_after(block);
    let mut wanted = inputs(analyses);
    wanted.retain(|(value, path)| constants.contains_key(path) && is_early(value.block().unwrap_or(entry)));
    let slots = Vec::from_iter(entry.instructions().into_iter().filter(|&it| is_fixed_slot(it)));
    for (value, path) in &wanted {
        assume(*value, constants[path], entry);
    }
    if let Some(end) = entry.terminator().filter(|_| !wanted.is_empty()) {
        slots.into_iter().filter(|it| it.block() != Some(entry)).for_each(|it| it.move_before(end));
    }
    !wanted.is_empty()
}

/// The test comes before every use, since a load or a division may be safe only with the real value.
fn assume(value: Value, constant: i64, entry: Block) -> Option<()> {
    let (block, constant) = (value.block().unwrap_or(entry), value.ty().const_int(constant.into()));
    let next = if value.is_argument() { entry.first_instruction() } else { value.next() };
    let rest = next?.split_block_before("hedra.as_profiled")?;
    let differs = block.function().append_block("hedra.not_as_profiled");
    block.terminator()?.erase();
    value.replace_all_uses_with(constant);
    let builder = Builder::at_end(block);
    builder.branch_if(builder.icmp(Predicate::Eq, builder.freeze(value, ""), constant, ""), rest, differs);
    decline_for(&Builder::at_end(differs), Check::Profile);
    Some(())
}
