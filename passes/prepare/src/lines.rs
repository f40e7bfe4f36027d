//! Puts the short buffers that a nest takes from the heap, such as one for each line of an image, on the stack.
//!
//! ```text
//! for (..) { p = new float[n]; ..; delete[] p; }   =>   if (n is small) { p = alloca(n); for (..) { ..; } }
//! ```
//!
//! Precondition: the size is invariant, and the nest only accesses, compares and releases each buffer, which no later
//! iteration or other code can reach. The guard checks the size, and the invariant tests on the way to the allocation.
//! A side exit may have the buffer, since the function is used only if all of those are gone in the end.

use hedra_ir::is_memory_intrinsic;
use hedra_ir::private::{is_private, may_decline_after};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Value};
use indexmap::IndexSet;

use crate::exits::is_dead_end;
use crate::flags::tests_flag;
use crate::guard::{Assumption, Guard};
use crate::heap::{ALIGNMENT, Allocation, announces_allocation, is_release};
use crate::stack_arrays::MAX_BYTES;
use crate::{Rewrite, Tally, fresh_nests, instructions_in, is_inside};

const MAX_BUFFERS: usize = 4;
/// Marks a private function whose buffers the report of a failure would release.
pub(crate) const MUST_NOT_FAIL: &str = "hedra-must-not-fail";

struct Buffer {
    call: Value,
    allocation: Allocation,
    releases: Vec<Value>,
}

/// Rewrites one nest at most, which leaves the analyses stale.
pub fn move_next_lines_to_stack(analyses: &Analyses) -> Tally {
    let mut nests = fresh_nests(analyses).into_iter().filter(|_| is_private(analyses.function()));
    Tally::of(Rewrite::Line, nests.find_map(|nest| move_lines(analyses, nest)).unwrap_or(0))
}

fn move_lines(analyses: &Analyses, nest: Loop) -> Option<usize> {
    let calls = instructions_in(nest).into_iter().filter_map(|it| Some((it, Allocation::of(it)?)));
    let buffer =
        |(call, allocation)| Some(Buffer { call, allocation, releases: releases(analyses, nest, call)? });
    let buffers: Vec<_> = calls.map(buffer).collect::<Option<_>>()?;
    let preheader = nest.preheader().filter(|&it| may_decline_after(it))?;
    (1..=MAX_BUFFERS).contains(&buffers.len()).then_some(())?;

    let mut guard = Guard::new(analyses, nest, preheader);
    let assumptions: Vec<_> = buffers.iter().flat_map(|it| assumptions(analyses, nest, it)).collect();
    let sizes = guard.establish_all(&assumptions).and_then(|()| {
        buffers.iter().map(|it| guard.product_of(&it.allocation.factors)).collect::<Option<Vec<_>>>()
    });
    let Some(sizes) = sizes else {
        guard.discard();
        return None;
    };
    guard.test_requirements();
    let byte = preheader.function().context().int_type(8);
    let on_stack = |&size: &Value| {
        let line = guard.builder.alloca(byte, "hedra.line");
        line.set_operand(0, size);
        line.set_alignment(ALIGNMENT);
        line
    };
    let lines: Vec<_> = sizes.iter().map(on_stack).collect();
    guard.install(false);
    instructions_in(nest).into_iter().filter(|&it| announces_allocation(it)).for_each(Value::erase);
    analyses.function().set_string_attribute(MUST_NOT_FAIL, "");

    for ((buffer, line), size) in buffers.iter().zip(lines).zip(sizes) {
        if buffer.allocation.is_zeroed {
            let arguments = [line, byte.zero(), size, byte.context().const_bool(false)];
            Builder::before(buffer.call)?.intrinsic(
                "llvm.memset",
                &[line.ty(), size.ty()],
                &arguments,
                "",
            )?;
        }
        buffer.releases.iter().copied().for_each(Value::erase);
        buffer.call.replace_all_uses_with(line);
        buffer.call.erase();
    }
    Some(buffers.len())
}

/// A container allocates nothing if it is empty, and throws if it is too long. Both tests are taken to fail.
fn assumptions(analyses: &Analyses, nest: Loop, buffer: &Buffer) -> Vec<Assumption> {
    let dominators = std::iter::successors(buffer.call.block(), |&it| analyses.immediate_dominator(it));
    let on_the_way = dominators.take_while(|&it| nest.contains(it)).filter_map(|block| {
        let [before] = block.predecessors().try_into().ok()?;
        let branch = before.terminator().filter(|it| it.is_a(Opcode::Br) && tests_flag(before, nest))?;
        let truth = branch.ty().context().const_bool(branch.successors().first() == Some(&block));
        Some(Assumption::Equal(branch.condition()?, truth))
    });
    on_the_way.chain([Assumption::SmallProduct(buffer.allocation.factors.clone(), MAX_BYTES)]).collect()
}

/// The calls that release what `call` allocates, if nothing else keeps it.
fn releases(analyses: &Analyses, nest: Loop, call: Value) -> Option<Vec<Value>> {
    let (mut pointers, mut releases, home) = (IndexSet::from([call]), Vec::new(), call.block()?);
    let (mut differences, mut next) = (Vec::new(), 0);
    while let Some(&pointer) = pointers.get_index(next) {
        for user in pointer.users().into_iter().filter(|it| !it.block().is_some_and(is_dead_end)) {
            let goes_round = || analyses.loop_headed_by(user.block()?).filter(|it| it.contains(home));
            match user.opcode().filter(|_| is_inside(user, nest))? {
                Opcode::Phi if goes_round().is_some() => return None,
                Opcode::GetElementPtr
                | Opcode::Phi
                | Opcode::Select
                | Opcode::PtrToInt
                | Opcode::IntToPtr => {
                    pointers.insert(user);
                }
                Opcode::Load | Opcode::Store if user.stored_value() != Some(pointer) => {}
                Opcode::ICmp => {}
                Opcode::Sub => differences.push(user),
                _ if is_memory_intrinsic(user) => {}
                _ if is_release(user) => releases.push(user),
                _ => return None,
            }
        }
        next += 1;
    }
    let is_own = |it: Value| it.is_constant() || it.ty().int_bits() == Some(1) || pointers.contains(&it);
    let choices = pointers.iter().filter(|it| it.is_phi() || it.is_a(Opcode::Select));
    let is_length = |difference: &Value| difference.operands().iter().all(|it| pointers.contains(it));
    (choices.flat_map(|it| it.operands()).all(is_own) && differences.iter().all(is_length))
        .then_some(releases)
}
