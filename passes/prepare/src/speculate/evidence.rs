//! What the program says about a parameter, also outside the private function that has it as an argument.

use hedra_ir::private::is_private;
use hedra_lift::detect::without_constants;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Function, Opcode, Predicate, Value};
use indexmap::IndexSet;

use crate::guard::facts::{Relation, entry_condition};
use crate::predicates::conjuncts;

/// The value in the user's function that a parameter of `function` stands for.
fn origin(function: Function, parameter: Value) -> Value {
    let position =
        function.arguments().into_iter().position(|it| it == parameter).filter(|_| is_private(function));
    let passed = position.and_then(|at| calls_of(function).first()?.operand(at));
    passed.unwrap_or(parameter)
}

fn calls_of(function: Function) -> Vec<Value> {
    function.as_value().users().into_iter().filter(|it| it.called_function() == Some(function)).collect()
}

/// Whether a parameter is read from a global variable that starts as 1, as a setting with a default does.
pub(super) fn is_one_by_default(function: Function, parameter: Value) -> bool {
    let source = origin(function, parameter).pointer_operand();
    let variable = source.filter(|it| it.global_type() == Some(parameter.ty()));
    variable.and_then(|it| it.operand(0)?.as_int()) == Some(1)
}

/// The struct in the user's function, and the offset in it, from which a parameter was loaded.
pub(super) fn field_of(analyses: &Analyses, parameter: Value) -> Option<(Value, i64)> {
    let load = Some(origin(analyses.function(), parameter)).filter(|it| it.is_a(Opcode::Load))?;
    let (base, offset) = without_constants(analyses, load.pointer_operand()?)?;
    let (outer, start) = without_constants(analyses, origin(analyses.function(), base))?;
    Some((outer, start.checked_add(offset)?))
}

/// The fields of a struct go by their offsets, and other values by where they are defined.
pub(super) fn in_declared_order(analyses: &Analyses, parameters: &IndexSet<Value>) -> Vec<Value> {
    let function = analyses.function();
    let field = |it: Value| field_of(analyses, it);
    let mut ordered = Vec::from_iter(parameters.iter().copied());
    let fields: Option<Vec<_>> = ordered.iter().map(|&it| field(it)).collect();
    if fields.is_some_and(|all| all.iter().all(|(base, _)| *base == all[0].0)) {
        ordered.sort_by_cached_key(|&it| field(it).map(|(_, offset)| offset));
        return ordered;
    }
    let host = calls_of(function).first().filter(|_| is_private(function)).and_then(|call| call.block());
    let definitions = |of: Function| {
        of.arguments().into_iter().chain(of.blocks().into_iter().flat_map(|it| it.instructions()))
    };
    let all = host.map(|it| it.function()).into_iter().chain([function]).flat_map(definitions);
    let origins: IndexSet<_> = ordered.iter().map(|&it| origin(function, it)).collect();
    let defined: IndexSet<_> = all.filter(|it| origins.contains(it)).collect();
    ordered.sort_by_cached_key(|&it| defined.get_index_of(&origin(function, it)));
    ordered
}

/// Whether an invariant of a private function is computed from a counter of a loop around its nest.
pub(super) fn is_outer_counter(function: Function, invariant: Value) -> bool {
    const MAX_DEPTH: usize = 4;
    let is_sum = |it: Value| {
        matches!(it.opcode(), Some(Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::SExt | Opcode::ZExt))
    };
    let parts = |it: Value| if is_sum(it) { it.operands() } else { vec![it] };
    let summands = (0..MAX_DEPTH).fold(vec![invariant], |all, _| all.into_iter().flat_map(parts).collect());
    summands.into_iter().map(|it| origin(function, it)).any(|phi| {
        phi.is_phi()
            && phi.operands().into_iter().any(|next| next.is_a(Opcode::Add) && next.operand(0) == Some(phi))
    })
}

/// The constants that the callers of the user's function, and theirs, pass for a parameter.
pub(super) fn constants_passed(function: Function, parameter: Value) -> IndexSet<Value> {
    const MAX_CALLS: usize = 64;
    let host = calls_of(function).first().filter(|_| is_private(function)).and_then(|call| call.block());
    let host = host.map_or(function, |block| block.function());
    // The callers are those of the original, which has lent its name to the draft that Hedra works on.
    let is_original = |it: &Function| it.name().is_empty() && it.function_type() == host.function_type();
    let original = function.module().functions().into_iter().find(is_original).unwrap_or(host);
    let position = host.arguments().into_iter().position(|it| it == origin(function, parameter));
    let (mut seen, mut constants) =
        (IndexSet::<_>::from_iter(position.map(|at| (original, at))), IndexSet::new());
    for next in 0..MAX_CALLS {
        let Some(&(callee, position)) = seen.get_index(next) else { break };
        for call in calls_of(callee).into_iter().take(MAX_CALLS) {
            let Some((passed, caller)) = call.operand(position).zip(call.block().map(|it| it.function()))
            else {
                continue;
            };
            constants.extend(passed.is_const_int().then_some(passed));
            seen.extend(caller.arguments().into_iter().position(|it| it == passed).map(|at| (caller, at)));
        }
    }
    constants
}

/// The parameters that the way to a nest has found not all to be 1. The program has other loops for that case.
pub(super) fn known_to_differ_from_one(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    const MAX_DOMINATORS: usize = 32;
    let way = std::iter::successors(nest.preheader(), |&it| analyses.immediate_dominator(it));
    let taken = way.take(MAX_DOMINATORS).filter_map(entry_condition);
    let facts = taken.filter_map(|(branch, truth)| Some(conjuncts(branch.condition()?, truth))).flatten();
    // One of the parts of a fact that is no conjunction holds, though which is not known.
    let cases = facts
        .flat_map(|(fact, truth)| conjuncts(fact, !truth))
        .filter_map(|(part, truth)| Relation::of(part, truth));
    cases
        .filter(|it| it.predicate == Predicate::Eq && it.greater.as_int() == Some(1))
        .map(|it| it.lesser)
        .collect()
}

/// The comparisons of a parameter with 1 that come before a nest, each with its result for any other value.
pub(super) fn tests_for_one(analyses: &Analyses, nest: Loop, parameter: Value) -> Vec<(Value, bool)> {
    let is_before = |block| block != nest.header() && analyses.dominates(block, nest.header());
    let result = |test: Value| match test.predicate()? {
        Predicate::Eq => Some((test, false)),
        Predicate::Ne => Some((test, true)),
        _ => None,
    };
    let users = parameter.users().into_iter().filter(|it| it.block().is_some_and(is_before));
    users.filter(|it| it.operand(1).and_then(Value::as_int) == Some(1)).filter_map(result).collect()
}
