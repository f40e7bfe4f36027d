//! Pragmas and directives as constraints. A hint to vectorize or unroll allows any order. One that disables something,
//! or names a transformation of the nest, forbids all.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Metadata, Opcode, Value};

use crate::{fresh_nests, instructions_in, is_inside, loops_in};

/// The families of `llvm.loop.*` properties that only say how LLVM is to compile the one loop.
const HINTS: [&str; 4] = ["vectorize.", "interleave.", "unroll.", "parallel_accesses"];
/// The families that ask for, or rule out, another order.
const TRANSFORMATIONS: [&str; 4] = ["unroll_and_jam.", "distribute.", "pipeline.", "disable_nonforced"];

/// LLVM makes no more copies of a body than this.
const MAX_UNROLLED: i64 = 64;
const MAX_ADDRESS_DEPTH: usize = 8;

/// A property of a loop, without the prefix `llvm.loop.`.
struct Property {
    name: String,
    value: Option<i64>,
}

pub(crate) fn forbids_reordering(each: Loop) -> bool {
    properties(each).into_iter().any(|Property { name, value }| match (name.as_str(), value) {
        ("vectorize.enable", Some(0)) | ("vectorize.width" | "interleave.count", Some(1)) => true,
        // This hint lets LLVM reorder a sum, so the loop's results would differ from those of the source's order.
        ("vectorize.enable" | "vectorize.width", _) => has_ordered_sum(each),
        ("unroll.disable", _) => !is_from_no_unroll_flag(each) && !is_remainder(each),
        _ => TRANSFORMATIONS.iter().any(|family| name.starts_with(family)),
    })
}

/// `-fno-unroll-loops` is about LLVM's unroller, and marks every loop of a nest.
fn is_from_no_unroll_flag(each: Loop) -> bool {
    fn marks_all(nest: Loop) -> bool {
        properties(nest).iter().any(|it| it.name == "unroll.disable")
            && nest.children().into_iter().all(marks_all)
    }
    each.and_parents().last().is_some_and(marks_all)
}

/// Whether this is the remainder loop of LLVM's runtime unrolling, which marks it as not to be unrolled. A full LTO
/// link sees such loops.
fn is_remainder(each: Loop) -> bool {
    let is_low_bits = |limit: Value| {
        let mask = limit.operand(1).and_then(Value::as_int).filter(|_| limit.is_a(Opcode::And));
        mask.is_some_and(|mask| (1..MAX_UNROLLED).contains(&mask))
    };
    let tests = each.latches().into_iter().filter_map(|latch| latch.terminator()?.condition());
    tests.flat_map(Value::operands).any(is_low_bits)
}

/// Whether the loop accumulates floating-point values in a variable or in one element, without `reassoc`.
fn has_ordered_sum(each: Loop) -> bool {
    let accumulates = |operation: Value| {
        operation.users().into_iter().any(|user| match user.pointer_operand() {
            Some(address) => user.is_a(Opcode::Store) && !varies(address, each, MAX_ADDRESS_DEPTH),
            None => user.is_phi() && is_inside(user, each),
        })
    };
    let is_ordered = |it: &Value| it.ty().is_float() && !it.is_phi() && !it.allows_reassociation();
    instructions_in(each).into_iter().filter(is_ordered).any(accumulates)
}

fn varies(value: Value, each: Loop, depth: usize) -> bool {
    is_inside(value, each)
        && (value.is_phi()
            || (depth > 0 && value.operands().into_iter().any(|it| varies(it, each, depth - 1))))
}

/// Takes the hints off the loops of a private function, which the planner is to arrange anew. The user's keep theirs.
pub fn drop_hints(analyses: &Analyses) -> bool {
    let context = analyses.function().context();
    let is_hint = |node: &Metadata| {
        Property::of(*node, analyses.function().context())
            .is_some_and(|it| HINTS.iter().any(|family| it.name.starts_with(family)))
    };
    let mut changed = false;
    for each in fresh_nests(analyses).into_iter().flat_map(|nest| loops_in(analyses, nest)) {
        let (hints, kept): (Vec<_>, Vec<_>) = nodes(each).into_iter().partition(is_hint);
        if !hints.is_empty() {
            let id = context.self_referential_metadata(&kept);
            let back_edges = each.latches().into_iter().filter_map(|latch| latch.terminator());
            back_edges.for_each(|edge| edge.set_metadata("llvm.loop", Some(id)));
            changed = true;
        }
    }
    changed
}

impl Property {
    fn of(node: Metadata, context: hedra_llvm::ir::Context) -> Option<Self> {
        let operands = node.operands(context);
        let name = operands.first()?.as_string(context)?.strip_prefix("llvm.loop.")?.to_owned();
        Some(Self { name, value: operands.get(1).and_then(|it| it.as_constant(context)?.as_int()) })
    }
}

fn properties(each: Loop) -> Vec<Property> {
    nodes(each)
        .into_iter()
        .filter_map(|node| Property::of(node, each.header().function().context()))
        .collect()
}

fn nodes(each: Loop) -> Vec<Metadata> {
    let id = each.latches().into_iter().find_map(|latch| latch.terminator()?.metadata("llvm.loop"));
    id.into_iter().flat_map(|id| id.operands(each.header().function().context())).skip(1).collect()
}
