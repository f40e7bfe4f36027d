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
use super::steps::{is_extremum, steers};
use super::terms::{Reader, Term};
use crate::guard::Assumption;
use crate::is_inside;

/// How many selects, minima, maxima and casts make one clamp.
const MAX_DEPTH: usize = 6;

pub(crate) fn idle_clamps(analyses: &Analyses, nest: Loop) -> Vec<Assumption> {
    let code: Vec<_> = analyses.blocks_in_order(nest).into_iter().flat_map(Block::instructions).collect();
    let mut inputs = code.iter().flat_map(|it| it.operands()).filter(|&it| !is_inside(it, nest));
    if !is_private(analyses.function())
        || nest.parent().is_some()
        || !code.iter().any(|&it| options(it).is_some())
        || !inputs.any(|it| is_outer_counter(analyses.function(), it))
    {
        return Vec::new();
    }
    let mut reader = Reader::new(analyses, nest);
    if !reader.output_loops().into_iter().eq([nest]) {
        return Vec::new();
    }
    let idle = |clamp: Value| {
        let free = free_operand(&mut reader, clamp)?;
        let tested = if clamp.is_a(Opcode::Select) {
            clamp.condition().filter(|it| it.is_a(Opcode::ICmp))?.operands()
        } else {
            vec![free]
        };
        let is_idle = tested.into_iter().all(|it| follows_counters(&mut reader, it, MAX_DEPTH))
            && steers(&reader, clamp);
        is_idle.then_some(Assumption::Passes(clamp, free))
    };
    code.into_iter().filter_map(idle).collect()
}

/// Whether this is a sum of counters, perhaps clamped, in which the outermost loop's counter has a step of 1 or -1.
fn follows_counters(reader: &mut Reader, value: Value, depth: usize) -> bool {
    let is_cast = value.opcode().is_some_and(Opcode::is_cast);
    if let Some(inner) = if is_cast { value.operand(0) } else { free_operand(reader, value) } {
        return depth > 0 && follows_counters(reader, inner, depth - 1);
    }
    let nest = reader.nest;
    let is_counter = |it: &Term| {
        it.over.is_some() && it.factors.is_empty() && (it.over != Some(nest) || it.constant.abs() == 1)
    };
    reader.terms(value).iter().filter(|it| it.varies).all(is_counter)
}

/// The operand that a choice between it and a limit passes on.
fn free_operand(reader: &mut Reader, choice: Value) -> Option<Value> {
    let varying = options(choice)?.into_iter().filter(|&it| reader.terms(it).iter().any(|term| term.varies));
    let [free] = varying.collect::<Vec<_>>().try_into().ok()?;
    Some(free)
}

/// What a select, a minimum or a maximum of integers chooses between.
fn options(choice: Value) -> Option<Vec<Value>> {
    match choice.opcode().filter(|_| choice.ty().int_bits() > Some(1))? {
        Opcode::Select => Some(choice.operands().split_off(1)),
        _ => is_extremum(choice).then(|| choice.arguments()),
    }
}
