//! Keeps LLVM's strength reduction, and the scalar evolution that it asks for, to the loops that do the work.
//!
//! They take as long on a remainder, a copy or an outer loop as on those, and gain next to nothing there.

use hedra_ir::has_mark;
use hedra_ir::private::NewCode;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Builder, Function, Value};
use hedra_llvm::pipeline::LoopTree;

use crate::growth::MINOR_MARK;

/// Says whether the function changed.
pub fn conceal_side_loops(function: Function) -> bool {
    let Some(tree) = NewCode::of(function).and_then(|_| LoopTree::of(function)) else { return false };
    let counters: Vec<_> =
        tree.loops().into_iter().filter(|&it| is_side_loop(it)).flat_map(counters).collect();
    for &counter in &counters {
        let first =
            counter.block().and_then(|header| header.instructions().into_iter().find(|it| !it.is_phi()));
        let Some(builder) = first.and_then(Builder::before) else { continue };
        let users = counter.users();
        if let Some(same) = opaque_copy(&builder, counter) {
            users.into_iter().for_each(|user| user.replace_operand(counter, same));
        }
    }
    !counters.is_empty()
}

/// The same integer, which scalar evolution takes for an unknown. It costs no instruction.
pub(crate) fn opaque_copy(builder: &Builder, int: Value) -> Option<Value> {
    builder.intrinsic("llvm.expect", &[int.ty()], &[int, int.ty().zero()], "")
}

fn is_side_loop(each: Loop) -> bool {
    !each.children().is_empty() || has_mark(each, MINOR_MARK) || is_remainder(each)
}

/// The vectorizer's main loop counts from 0, and the others resume from where that one ended, if it ran.
fn is_remainder(each: Loop) -> bool {
    let resumes = |counter: Value| {
        counter.incoming().into_iter().all(|(value, from)| each.contains(from) || value.is_phi())
    };
    has_mark(each, "llvm.loop.isvectorized") && counters(each).all(resumes)
}

fn counters(each: Loop) -> impl Iterator<Item = Value> {
    each.header().phis().into_iter().filter(|phi| phi.ty().int_bits().is_some())
}
