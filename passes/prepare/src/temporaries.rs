//! Allocates once what a loop allocates and frees in each iteration, as flang does for an array expression.

use hedra_ir::is_memory_intrinsic;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Value};

use crate::exits::is_in_each_iteration;
use crate::{instructions_in, is_inside};

/// Whether this is a call of `malloc` or of `free`.
pub(crate) fn manages_heap(call: Value) -> bool {
    calls(call, "malloc") || calls(call, "free")
}

fn calls(call: Value, name: &str) -> bool {
    call.is_a(Opcode::Call)
        && call.called_function().is_some_and(|callee| callee.is_declaration() && callee.name() == name)
        && call.block().is_some_and(|block| block.function().string_attribute("no-builtins").is_none())
}

/// Says whether any allocation left the loop.
pub(crate) fn hoist_temporaries(analyses: &Analyses, around: Loop) -> bool {
    let instructions = instructions_in(around);
    let allocations: Vec<_> = instructions.iter().copied().filter(|&it| calls(it, "malloc")).collect();
    let cannot_throw = || {
        instructions.iter().all(|&it| it.is_terminator() || manages_heap(it) || analyses.always_continues(it))
    };
    let is_worth_it = !(allocations.is_empty() || around.children().is_empty()) && cannot_throw();
    is_worth_it && allocations.into_iter().filter_map(|it| hoist(analyses, around, it)).count() > 0
}

fn hoist(analyses: &Analyses, around: Loop, allocation: Value) -> Option<()> {
    let ([exiting], [exit]) =
        (around.exiting_blocks().try_into().ok()?, around.exit_blocks().try_into().ok()?);
    let (releases, uses): (Vec<_>, Vec<_>) =
        allocation.users().into_iter().partition(|&it| calls(it, "free"));
    let [release] = releases.try_into().ok()?;
    let runs_once = |call: Value| {
        call.block().is_some_and(|it| {
            analyses.loop_of(it) == Some(around) && is_in_each_iteration(analyses, it, around)
        })
    };
    let is_private = runs_once(allocation)
        && runs_once(release)
        && exit.predecessors() == [exiting]
        && analyses.dominates(allocation.block()?, exiting) == analyses.dominates(release.block()?, exiting)
        && !allocation.arguments().into_iter().any(|size| is_inside(size, around))
        && uses.into_iter().all(|user| only_accesses(user, allocation));
    is_private.then_some(())?;
    allocation.move_before(around.preheader()?.terminator()?);
    allocation.drop_position_facts();
    // The size may be poison if the loop does not run.
    allocation.set_operand(0, Builder::before(allocation)?.freeze(allocation.operand(0)?, ""));
    release.move_before(exit.first_non_phi()?);
    release.drop_position_facts();
    Some(())
}

/// Whether `user` keeps nothing of `pointer` but what it points to.
fn only_accesses(user: Value, pointer: Value) -> bool {
    match user.opcode() {
        Some(Opcode::GetElementPtr) => user.users().into_iter().all(|next| only_accesses(next, user)),
        Some(Opcode::Load | Opcode::Store) => user.stored_value() != Some(pointer),
        _ => is_memory_intrinsic(user),
    }
}
