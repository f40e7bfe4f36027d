//! Keeps detection out of the loops that the programmer wants left as they are.

use hedra_ir::{is_done, mark_done, marks};
use hedra_llvm::analysis::Loop;

/// The families of `llvm.loop.*` properties that pragmas and directives give.
const PRAGMAS: [&str; 7] = [
    "vectorize.",
    "interleave.",
    "unroll.",
    "unroll_and_jam.",
    "distribute.",
    "pipeline.",
    "disable_nonforced",
];
/// LLVM leaves this one on loops that it has transformed itself.
const NO_PRAGMA: &str = "unroll.runtime.disable";
/// On every loop of a nest, this comes from `-fno-unroll-loops`, which is about LLVM's unroller.
const NO_UNROLLING: &str = "unroll.disable";

/// Whether the loop is neither Hedra's own work nor fenced off.
pub fn is_open(candidate: Loop) -> bool {
    !is_done(candidate)
}

/// Keeps Hedra out of a nest, wherever it may be inlined.
pub fn fence(nest: Loop) {
    if is_open(nest) {
        mark_done(&nest.latches());
    }
    nest.children().into_iter().for_each(fence);
}

/// The first loop of a nest for which the source says how it is to be compiled.
pub fn steered_loop(nest: Loop) -> Option<Loop> {
    let loops = open_loops(nest);
    let is_flag = loops.iter().all(|&each| properties(each).iter().any(|name| name == NO_UNROLLING));
    let is_pragma = |name: &String| {
        name != NO_PRAGMA
            && !(is_flag && name == NO_UNROLLING)
            && PRAGMAS.iter().any(|family| name.starts_with(family))
    };
    loops.into_iter().find(|&each| properties(each).iter().any(is_pragma))
}

fn open_loops(nest: Loop) -> Vec<Loop> {
    let inner = nest.children().into_iter().flat_map(open_loops);
    if is_open(nest) { std::iter::once(nest).chain(inner).collect() } else { Vec::new() }
}

/// The names of a loop's `llvm.loop.*` properties, without that prefix.
fn properties(marked: Loop) -> Vec<String> {
    marks(marked).filter_map(|name| name.strip_prefix("llvm.loop.").map(str::to_owned)).collect()
}
