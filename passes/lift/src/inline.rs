//! Inlines functions that are SCoPs as a whole, so that the loops around their calls can be SCoPs too.

use hedra_llvm::analysis::{Analyses, inline_call};
use hedra_llvm::ir::{Function, Value};
use indexmap::IndexSet;

use crate::detect::{DetectOptions, survey};

/// The defined ones of `functions`, each after those that it calls, unless they also call it.
pub fn callees_first(functions: &[Function]) -> Vec<Function> {
    let (mut seen, mut order) = (IndexSet::new(), Vec::new());
    let mut pending: Vec<_> = functions.iter().rev().map(|&function| (function, false)).collect();
    while let Some((function, is_finished)) = pending.pop() {
        if is_finished {
            order.push(function);
        } else if !function.is_declaration() && seen.insert(function) {
            let instructions = function.blocks().into_iter().flat_map(|block| block.instructions());
            pending.push((function, true));
            pending.extend(instructions.filter_map(|call| Some((call.called_function()?, false))));
        }
    }
    order
}

/// Inlines the direct calls of the analysed function if all of it is one SCoP. Returns the functions that changed.
pub fn inline_if_scop(analyses: &Analyses, options: &DetectOptions) -> IndexSet<Function> {
    let options = DetectOptions { full_functions: true, ..options.clone() };
    if !survey(analyses, &options).scops.iter().any(|scop| scop.region.exit().is_none()) {
        return IndexSet::new();
    }
    let callee = analyses.function();
    let calls: IndexSet<_> =
        callee.as_value().users().into_iter().filter(|user| user.called_function() == Some(callee)).collect();
    let inline = |call: Value| {
        let caller = call.block()?.function();
        (caller != callee && !caller.has_attribute("optnone") && inline_call(call)).then_some(caller)
    };
    calls.into_iter().filter_map(inline).collect()
}
