//! Keeps LLVM's strength reduction from the loops that run what a vectorized loop leaves over.
//!
//! It takes as long on them as on the main loop, and they run too few iterations to repay even the code that it adds.

use hedra_ir::has_mark;
use hedra_ir::private::NewCode;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Builder, Function, Value};
use hedra_llvm::pipeline::LoopTree;

/// Says whether the function changed.
pub fn conceal_remainders(function: Function) -> bool {
    let Some(tree) = NewCode::of(function).and_then(|_| LoopTree::of(function)) else { return false };
    let counters: Vec<_> =
        tree.loops().into_iter().filter(|&it| is_remainder(it)).flat_map(counters).collect();
    for &counter in &counters {
        let first =
            counter.block().and_then(|header| header.instructions().into_iter().find(|it| !it.is_phi()));
        let Some(builder) = first.and_then(Builder::before) else { continue };
        let (ty, users) = (counter.ty(), counter.users());
        if let Some(same) = builder.intrinsic("llvm.expect", &[ty], &[counter, ty.zero()], "") {
            users.into_iter().for_each(|user| user.replace_operand(counter, same));
        }
    }
    !counters.is_empty()
}

/// The vectorizer's main loop counts from 0, and the others resume from where that one ended, if it ran.
fn is_remainder(each: Loop) -> bool {
    let resumes = |counter: Value| {
        counter.incoming().into_iter().all(|(value, from)| each.contains(from) || value.is_phi())
    };
    has_mark(each, "llvm.loop.isvectorized") && each.children().is_empty() && counters(each).all(resumes)
}

fn counters(each: Loop) -> impl Iterator<Item = Value> {
    each.header().phis().into_iter().filter(|phi| phi.ty().int_bits().is_some())
}
