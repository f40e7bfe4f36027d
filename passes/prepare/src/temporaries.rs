//! Allocates once what a loop allocates and frees in each iteration, as flang does for an array expression.

use hedra_ir::is_memory_intrinsic;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Value};

use crate::exits::is_in_each_iteration;
use crate::heap::calls;
use crate::is_inside;

/// A buffer that each iteration of a loop allocates, keeps to itself, and frees.
#[derive(Clone, Copy)]
struct Temporary {
    allocation: Value,
    release: Value,
}

/// Says how many allocations left the loop. Those that are not alive together share one buffer, so that the program
/// needs no more of them at a time than it did.
/// ```text
/// for (..) { p = malloc(n); ..; free(p);        p = q = malloc(max(n, m));
///            q = malloc(m); ..; free(q); }  =>  for (..) { ..; ..; }  free(p);
/// ```
/// Precondition: the loop has one exit, and all that it allocates is a [`Temporary`] of invariant size.
pub(crate) fn hoist_temporaries(analyses: &Analyses, around: Loop) -> usize {
    hoist_all(analyses, around).unwrap_or(0)
}

fn hoist_all(analyses: &Analyses, around: Loop) -> Option<usize> {
    let blocks = (!around.children().is_empty()).then(|| analyses.blocks_in_order(around))?;
    let instructions: Vec<_> = blocks.into_iter().flat_map(Block::instructions).collect();
    let allocations = instructions.iter().filter(|&&it| calls(it, "malloc"));
    let temporaries: Vec<_> =
        allocations.map(|&it| Temporary::of(analyses, around, it)).collect::<Option<_>>()?;
    let stays = |&it: &Value| {
        it.is_terminator() || calls(it, "malloc") || calls(it, "free") || analyses.always_continues(it)
    };
    (!temporaries.is_empty() && instructions.iter().all(stays)).then_some(())?;

    let mut buffers: Vec<Vec<Temporary>> = Vec::new();
    for &temporary in &temporaries {
        let is_free = |users: &&mut Vec<Temporary>| {
            users.iter().all(|it| analyses.is_available_at(it.release, temporary.allocation))
        };
        match buffers.iter_mut().find(is_free) {
            Some(users) => users.push(temporary),
            None => buffers.push(vec![temporary]),
        }
    }
    let (entering, leaving) =
        (around.preheader()?.terminator()?, around.exit_blocks().first()?.first_non_phi()?);
    buffers.iter().try_for_each(|users| share_buffer(users, entering, leaving))?;
    Some(temporaries.len())
}

fn share_buffer(users: &[Temporary], entering: Value, leaving: Value) -> Option<()> {
    let (builder, (kept, others)) = (Builder::before(entering)?, users.split_first()?);
    // A size may be poison if the loop does not run.
    let size_of = |it: &Temporary| Some(builder.freeze(it.allocation.operand(0)?, ""));
    let size = others.iter().try_fold(size_of(kept)?, |size, other| {
        builder.intrinsic("llvm.umax", &[size.ty()], &[size, size_of(other)?], "")
    })?;
    kept.allocation.set_operand(0, size);
    for (call, place) in [(kept.allocation, entering), (kept.release, leaving)] {
        call.move_before(place);
        call.drop_position_facts();
    }
    for other in others {
        other.release.erase();
        other.allocation.replace_all_uses_with(kept.allocation);
        other.allocation.erase();
    }
    Some(())
}

impl Temporary {
    fn of(analyses: &Analyses, around: Loop, allocation: Value) -> Option<Self> {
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
            && analyses.dominates(allocation.block()?, exiting)
                == analyses.dominates(release.block()?, exiting)
            && !allocation.arguments().into_iter().any(|size| is_inside(size, around))
            && uses.into_iter().all(|user| only_accesses(user, allocation));
        is_private.then_some(Self { allocation, release })
    }
}

/// Whether `user` keeps nothing of `pointer` but what it points to.
pub(crate) fn only_accesses(user: Value, pointer: Value) -> bool {
    match user.opcode() {
        Some(Opcode::GetElementPtr) => user.users().into_iter().all(|next| only_accesses(next, user)),
        Some(Opcode::Load | Opcode::Store) => user.stored_value() != Some(pointer),
        _ => is_memory_intrinsic(user),
    }
}
