//! Finds what keeps a nest from being a SCoP and can be ruled out at run time.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexSet;

use super::periods::periodic_subscripts;
use super::{ByteRun, InclusiveRange, Strided};
use crate::exits::SideExit;
use crate::guard::Assumption;
use crate::guard::memory::repeated_loads;
use crate::guard::rows::{bounding_lengths, limits};
use crate::speculate::idle_clamps;
use crate::{instructions_in, is_inside};

/// How far a subscript is followed to see whether it can wrap.
const MAX_DEPTH: usize = 8;
/// How many selects, one within the other, a loop's limit is followed through.
const MAX_CHOICES: usize = 3;

/// Sets of assumptions that make a nest simpler. The first that can be checked is taken.
pub(super) fn remedies(analyses: &Analyses, nest: Loop) -> Vec<Vec<Assumption>> {
    // Ranges and copies must become plain loops first: the rest waits for the next run of the pass.
    let (ranges, runs) = (InclusiveRange::all_in(analyses, nest), ByteRun::all_in(analyses, nest));
    let straightened = || ranges.iter().map(|&range| Assumption::StepsPastEnd(range));
    let mut all = Vec::new();
    if !runs.is_empty() {
        all.push(straightened().chain(runs.into_iter().map(Assumption::WholeElements)).collect());
    }
    all.push(if ranges.is_empty() { for_plain_loops(analyses, nest) } else { straightened().collect() });
    all.retain(|assumptions| !assumptions.is_empty());
    all
}

fn for_plain_loops(analyses: &Analyses, nest: Loop) -> Vec<Assumption> {
    let has_side_exit = nest.blocks().into_iter().any(|block| SideExit::of(block).is_some());
    // How far inner loops move a pointer is known only once their limits are.
    let is_unknown =
        |phi: Value| phi.ty().is_pointer() && analyses.scev(phi).and_then(Scev::as_unknown) == Some(phi);
    let carries_address = nest.header().phis().into_iter().any(is_unknown);
    let wrapping = instructions_in(nest).into_iter().filter(|&it| widens_wrapping_product(it, nest));
    let unsteady = limits(analyses, nest).into_iter().filter(|&it| {
        is_unsteady(analyses, it, nest, MAX_CHOICES)
            || (carries_address
                && is_inside(it, nest)
                && it.is_a(Opcode::Load)
                && it.pointer_operand().is_some_and(|address| !is_inside(address, nest)))
    });
    let strided = Some(Strided::all_in(analyses, nest)).filter(|all| !all.is_empty());

    let mut all = Vec::from_iter(has_side_exit.then_some(Assumption::NoSideExit));
    all.extend(wrapping.map(Assumption::NoWrap));
    all.extend(unsteady.map(Assumption::SteadyLimit));
    all.extend(bounding_lengths(analyses, nest).into_iter().map(Assumption::UniformRows));
    all.extend(repeated_loads(analyses, nest).into_iter().map(Assumption::LoadedOnce));
    all.extend(periodic_subscripts(analyses, nest).into_iter().map(Assumption::FewRounds));
    all.extend(idle_clamps(analyses, nest));
    all.extend(strided.map(Assumption::NestedStrides));
    all
}

/// Whether a loop's limit is computed in the nest in a way that no model can hold, unless it is invariant after all.
fn is_unsteady(analyses: &Analyses, limit: Value, nest: Loop, choices: usize) -> bool {
    let is_unfit = |part: Scev| match part.kind() {
        ScevKind::Unknown(value) => {
            let is_halved = matches!(value.opcode(), Some(Opcode::SDiv | Opcode::SRem))
                && value.operand(1).is_some_and(Value::is_constant)
                && value.operand(0).is_some_and(|it| !is_unsteady(analyses, it, nest, choices));
            let is_fixed_load = value.is_a(Opcode::Load)
                && value.pointer_operand().is_some_and(|it| !varies(analyses, it, nest));
            let is_affine_choice = choices > 0 && value.is_a(Opcode::Select) && {
                let test = value.condition().filter(|it| it.is_a(Opcode::ICmp));
                let parts = test.map(|test| [&test.operands(), &value.operands()[1..]].concat());
                parts.is_some_and(|parts| {
                    parts.into_iter().all(|it| !is_unsteady(analyses, it, nest, choices - 1))
                })
            };
            is_inside(value, nest) && !is_halved && !is_fixed_load && !is_affine_choice
        }
        ScevKind::AddRec { step, over, .. } => nest.contains_loop(over) && !step.is_constant(),
        ScevKind::UDiv(dividend, divisor) => !divisor.is_constant() && counts(dividend, nest),
        _ => false,
    };
    is_inside(limit, nest) && analyses.scev(limit).is_some_and(|scev| scev.parts().into_iter().any(is_unfit))
}

fn varies(analyses: &Analyses, value: Value, nest: Loop) -> bool {
    analyses.scev(value).is_none_or(|scev| counts(scev, nest))
}

fn counts(scev: Scev, nest: Loop) -> bool {
    scev.parts().into_iter().filter_map(Scev::recurrence_loop).any(|over| nest.contains_loop(over))
}

/// Whether this extends a subscript such as `i * n + j` whose flags do not rule out wrapping.
fn widens_wrapping_product(cast: Value, nest: Loop) -> bool {
    let is_signed = cast.is_a(Opcode::SExt) || cast.is_non_negative_zext();
    if !(is_signed || cast.is_a(Opcode::ZExt)) || !feeds_address(cast) {
        return false;
    }
    let is_arithmetic = |it: &Value| {
        is_inside(*it, nest)
            && matches!(
                it.opcode(),
                Some(Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Shl | Opcode::Select)
            )
    };
    let mut tree = IndexSet::from([cast]);
    for _ in 0..MAX_DEPTH {
        tree.extend(tree.iter().flat_map(|it| it.operands()).filter(is_arithmetic).collect::<Vec<_>>());
    }
    tree.iter().any(|it| it.is_a(Opcode::Mul) && !it.operands().into_iter().any(Value::is_constant))
        && tree
            .iter()
            .skip(1)
            .any(|it| !(it.is_a(Opcode::Select) || if is_signed { it.has_nsw() } else { it.has_nuw() }))
}

fn feeds_address(value: Value) -> bool {
    value.users().into_iter().any(|user| user.is_a(Opcode::GetElementPtr))
}
