//! The clamps of a window that slides along one row of an image.
//!
//! ```text
//! for (x..) for (v..) for (u..) in[clamp(y + v)][clamp(x + u)]   =>   .. in[y + v][x + u]
//! ```
//! A nest gets here if the loop over `y` around it got no code, as when its borders have too many cases for a model.
//! The guard fails in the first and last rows, and leaves the ends of the others to the original.

use hedra_ir::private::is_private;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Value};

use super::evidence::is_outer_counter;
use super::steps::steers;
use super::terms::{Reader, Term};
use crate::guard::Assumption;
use crate::is_inside;

/// How many selects, minima and maxima make one clamp.
const MAX_DEPTH: usize = 3;

pub(crate) fn idle_clamps(analyses: &Analyses, nest: Loop) -> Vec<Assumption> {
    let code: Vec<_> = analyses.blocks_in_order(nest).into_iter().flat_map(Block::instructions).collect();
    let clamps: Vec<_> = code.iter().filter_map(|&it| Some((it, free_operand(it, nest)?))).collect();
    let inputs = || code.iter().flat_map(|it| it.operands()).filter(|&it| !is_inside(it, nest));
    if clamps.is_empty() || !is_private(analyses.function()) || nest.parent().is_some() {
        return Vec::new();
    }
    let mut reader = Reader::new(analyses, nest);
    let is_one_row = reader.output_loops().into_iter().eq([nest])
        && inputs().any(|it| is_outer_counter(analyses.function(), it));
    let mut is_idle = |&(clamp, free): &(Value, Value)| {
        let clamped = std::iter::successors(Some(free), |&it| free_operand(it, nest)).take(MAX_DEPTH).last();
        let terms = clamped.map(|it| reader.terms(it)).unwrap_or_default();
        let is_counter = |it: &Term| {
            it.over.is_some() && it.factors.is_empty() && (it.over != Some(nest) || it.constant.abs() == 1)
        };
        let mut varying = terms.iter().filter(|it| it.varies).peekable();
        varying.peek().is_some() && varying.all(is_counter) && steers(&reader, clamp)
    };
    clamps
        .into_iter()
        .filter(|it| is_one_row && is_idle(it))
        .map(|(clamp, free)| Assumption::Passes(clamp, free))
        .collect()
}

/// The operand that a choice between it and a limit passes on.
fn free_operand(choice: Value, nest: Loop) -> Option<Value> {
    let is_extremum =
        |name: String| matches!(name.as_str(), "llvm.smin" | "llvm.smax" | "llvm.umin" | "llvm.umax");
    let options = match choice.opcode().filter(|_| choice.ty().is_int())? {
        Opcode::Select => choice.operands().split_off(1),
        _ => choice.intrinsic_name().is_some_and(is_extremum).then(|| choice.arguments())?,
    };
    let [free] = options.into_iter().filter(|&it| is_inside(it, nest)).collect::<Vec<_>>().try_into().ok()?;
    Some(free)
}
