//! Undoes what GVN does to a stencil in a callee: it keeps `a[j + 1]` in a phi, to be `a[j]` in the next iteration.
//! Such a phi ties each iteration to the one before, and hides which row of a table a pointer belongs to.

use std::iter;

use hedra_llvm::analysis::{Analyses, Loop, ScevKind};
use hedra_llvm::ir::{Builder, Opcode, Value};

use crate::cursors::new_counter;
use crate::motion::can_be_repeated_after;
use crate::{Rewrite, Tally, declares_alias_scope, fresh_nests, instructions_in, loops_in};

/// How many blocks may lie between the first load and its loop.
const MAX_BLOCKS: usize = 4;

/// The control flow does not change.
pub fn reload_carried_values(analyses: &Analyses) -> Tally {
    let mut tally = Tally::default();
    for carrier in fresh_nests(analyses).into_iter().flat_map(|nest| loops_in(analyses, nest)) {
        // One phi may hand its value on to another.
        while carrier.header().phis().into_iter().any(|phi| reload(analyses, carrier, phi).is_some()) {
            tally.add(Rewrite::CarriedLoad, 1);
        }
    }
    tally
}

/// ```text
/// x = a[0]; for (j..) { y = a[j + 1]; use(x); x = y; }   =>   for (j..) { y = a[j + 1]; use(a[j]); }
/// ```
/// Precondition: nothing in the loop, or between the first load and the loop, changes or ends the array.
fn reload(analyses: &Analyses, carrier: Loop, phi: Value) -> Option<()> {
    let [latch] = carrier.latches().try_into().ok()?;
    let load_from = |block| phi.incoming_from(block).filter(|it| it.is_a(Opcode::Load));
    let (first, later) = (load_from(carrier.preheader()?)?, load_from(latch)?);
    let ScevKind::AddRec { start, step, over } = analyses.scev(later.pointer_operand()?)?.kind() else {
        return None;
    };
    let follows =
        over == carrier && analyses.scev_minus(start, analyses.scev(first.pointer_operand()?)?) == Some(step);
    let bytes = step.as_i64().filter(|_| follows)?;
    let between = [instructions_in(carrier), instructions_since(first, carrier)?].concat();
    let is_kept = [first, later].into_iter().all(|load| can_be_repeated_after(analyses, load, &between));
    // An alias scope from `restrict` holds only within the inlined call that declares it.
    (is_kept && !between.into_iter().any(declares_alias_scope)).then_some(())?;

    let [counter, _] = new_counter(carrier, step.ty(), bytes.signum())?;
    let builder = Builder::before(carrier.header().first_non_phi()?)?;
    let item = builder.context().int_type(8).array(bytes.unsigned_abs());
    let address = builder.gep(item, first.pointer_operand()?, &[counter], "");
    let load = builder.load(phi.ty(), address, &phi.name());
    load.set_alignment(first.alignment()?.min(later.alignment()?));
    for kind in
        ["tbaa", "alias.scope", "noalias"].into_iter().filter(|it| first.metadata(it) == later.metadata(it))
    {
        load.set_metadata(kind, later.metadata(kind));
    }
    phi.replace_all_uses_with(load);
    phi.erase();
    Some(())
}

/// What runs between `load` and the start of a loop, if the way there is short and has no joins.
fn instructions_since(load: Value, before: Loop) -> Option<Vec<Value>> {
    let blocks = iter::successors(before.preheader(), |it| {
        <[_; 1]>::try_from(it.predecessors()).ok().map(|[only]| only)
    });
    let mut between = Vec::new();
    for instruction in blocks.take(MAX_BLOCKS).flat_map(|block| block.instructions().into_iter().rev()) {
        if instruction == load {
            return Some(between);
        }
        between.push(instruction);
    }
    None
}
