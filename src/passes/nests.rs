//! The passes that rewrite nests as people write them into nests that detection accepts.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_manager::Unit;
use hedra_prepare::{Tally, Versioner};

use super::{Context, FunctionUnit, ModuleUnit, Outcome, Preserved, Row};
use crate::pipeline::objection;

pub(super) const PASSES: &[Row] = &[
    Row::module(
        "hedra-redirect-assignments",
        "Assign sections of Fortran arrays by plain loops, in place of flang's run-time library",
        redirect_assignments,
    ),
    DROP_HINTS,
    REROLL,
    HOIST_STACK_ARRAYS,
    STACK_LINES,
    LIST_ROW_STARTS,
    SPLIT_COLLAPSED,
    HOIST_INVARIANTS,
    SETTLE_CONTRACTION,
    SPECULATE,
    VERSION_NESTS,
    INSPECT_TESTS,
    BRANCH_ON_CHOICES,
    COUNT_ITERATIONS,
    RELOAD_CARRIED,
    EXPAND_MEMORY,
    UNROLL_LOCALS,
    SPLIT_ODOMETERS,
    FOLD_SWEEPS,
];

pub(crate) const DROP_HINTS: Row = Row::function(
    "hedra-drop-hints",
    "Take the hints to vectorize or unroll off loops that are to be planned anew",
    |unit, _| {
        Ok(Preserved::unless(
            !unit.function.has_attribute("optnone") && hedra_prepare::drop_hints(&unit.analyses()),
        ))
    },
);
pub(crate) const REROLL: Row = Row::function(
    "hedra-reroll",
    "Join a loop that LLVM has unrolled at run time with its remainder",
    |unit, cx| rewrite_each(unit, cx, hedra_prepare::reroll_next),
);
pub(crate) const HOIST_STACK_ARRAYS: Row = Row::function(
    "hedra-hoist-stack-arrays",
    "Allocate once the arrays of variable length that a loop's body declares",
    |unit, cx| rewrite_each(unit, cx, hedra_prepare::hoist_next_stack_arrays),
);
pub(crate) const STACK_LINES: Row = Row::function(
    "hedra-stack-lines",
    "In the copy of a nest, put the short buffers that each iteration takes from the heap on the stack",
    |unit, cx| rewrite_each(unit, cx, hedra_prepare::move_next_lines_to_stack),
);
pub(crate) const LIST_ROW_STARTS: Row = Row::function(
    "hedra-list-row-starts",
    "In the copy of a nest, reach packed or permuted rows through a table of where they start",
    |unit, cx| rewrite_each(unit, cx, hedra_prepare::list_next_row_starts),
);
pub(crate) const SPLIT_COLLAPSED: Row = Row::function(
    "hedra-split-collapsed",
    "Turn a loop that divides its counter into rows and columns, as `collapse` does, into a nest",
    |unit, cx| rewrite(unit, cx, hedra_prepare::split_next_collapsed),
);
pub(crate) const HOIST_INVARIANTS: Row = Row::function(
    "hedra-hoist-invariants",
    "Move invariant integers and pointers before their loop nest",
    |unit, cx| rewrite(unit, cx, hedra_prepare::hoist_invariants),
);
pub(crate) const SETTLE_CONTRACTION: Row = Row::function(
    "hedra-settle-contraction",
    "Fix which products are fused with their sums, as LLVM would for the loops as written",
    |unit, cx| rewrite(unit, cx, hedra_prepare::settle_contraction),
);
pub(crate) const VERSION_NESTS: Row = Row::function(
    "hedra-version-nests",
    "Drop side exits and wrapping from nests, under a check before them",
    |unit, cx| version(unit, cx, Versioner::default()),
);
pub(crate) const SPECULATE: Row = Row::function(
    "hedra-speculate",
    "Give nests versions for the likely values of their steps and strides",
    |unit, cx| version(unit, cx, Versioner::speculating()),
);
pub(crate) const BRANCH_ON_CHOICES: Row = Row::function(
    "hedra-branch-on-choices",
    "Turn a load whose subscript is chosen by data into two loads behind a branch",
    |unit, cx| rewrite(unit, cx, hedra_prepare::branch_on_choices),
);

pub(crate) const INSPECT_TESTS: Row = Row::function(
    "hedra-inspect-tests",
    "Drop tests of data from around inner loops, after a loop that finds that none would skip",
    |unit, cx| rewrite_each(unit, cx, hedra_prepare::inspect_next_nest),
);
pub(crate) const COUNT_ITERATIONS: Row = Row::function(
    "hedra-count-iterations",
    "Have loops test a counter in place of a pointer or a remaining length",
    |unit, cx| rewrite(unit, cx, hedra_prepare::count_iterations),
);
pub(crate) const RELOAD_CARRIED: Row = Row::function(
    "hedra-reload-carried",
    "Load again what a phi carries over from the iteration before",
    |unit, cx| rewrite(unit, cx, hedra_prepare::reload_carried_values),
);
pub(crate) const EXPAND_MEMORY: Row = Row::function(
    "hedra-expand-memory",
    "Turn `memset` and `memcpy` in nests into loops over elements",
    |unit, cx| rewrite(unit, cx, hedra_prepare::expand_memory_calls),
);
pub(crate) const UNROLL_LOCALS: Row = Row::function(
    "hedra-unroll-locals",
    "Unroll short loops over local arrays, so that those can become variables",
    |unit, cx| rewrite(unit, cx, hedra_prepare::unroll_over_locals),
);
pub(crate) const SPLIT_ODOMETERS: Row = Row::function(
    "hedra-split-odometers",
    "Turn a loop whose counters carry into one another into a nest",
    |unit, cx| rewrite(unit, cx, hedra_prepare::split_odometers),
);
pub(crate) const FOLD_SWEEPS: Row = Row::function(
    "hedra-fold-sweeps",
    "Turn one loop over a whole matrix into loops over its rows",
    |unit, cx| rewrite(unit, cx, hedra_prepare::fold_sweeps),
);

fn redirect_assignments(unit: &mut ModuleUnit, cx: &mut Context<'_, ModuleUnit>) -> Outcome {
    let is_wanted = |function| objection(function, &cx.env.options).is_none();
    report(cx, &hedra_prepare::redirect_assignments(unit.module, is_wanted))
}

fn rewrite(unit: &FunctionUnit, cx: &Context<'_, FunctionUnit>, change: fn(&Analyses) -> Tally) -> Outcome {
    let tally =
        if unit.function.has_attribute("optnone") { Tally::default() } else { change(&unit.analyses()) };
    report(cx, &tally)
}

fn report(cx: &Context<'_, impl Unit>, tally: &Tally) -> Outcome {
    for (rewrite, count) in tally.counts() {
        let (pass, description) = rewrite.statistic();
        cx.count(pass, description, count);
    }
    Ok(Preserved::unless(!tally.is_empty()))
}

/// For a rewrite that leaves the analyses stale after each nest.
fn rewrite_each(
    unit: &mut FunctionUnit,
    cx: &mut Context<'_, FunctionUnit>,
    change_next: fn(&Analyses) -> Tally,
) -> Outcome {
    let mut tally = Tally::default();
    while !unit.function.has_attribute("optnone")
        && let next = change_next(&unit.analyses())
        && !next.is_empty()
    {
        cx.invalidate(unit, &Preserved::none());
        tally.merge(&next);
    }
    report(cx, &tally)
}

fn version(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>, mut versioner: Versioner) -> Outcome {
    let mut tally = Tally::default();
    let has_side_exit = |nest: Loop| nest.exit_blocks().windows(2).any(|pair| pair[0] != pair[1]);
    let mut had_side_exits = false;
    cx.env
        .explainer
        .note(|_| had_side_exits = unit.analyses().top_level_loops().into_iter().any(has_side_exit));
    while !unit.function.has_attribute("optnone")
        && let next = versioner.version_next(&unit.analyses(), &cx.env.options.detect)
        && !next.is_empty()
    {
        cx.invalidate(unit, &Preserved::none());
        cx.env.explainer.note(|journal| journal.versioned(had_side_exits));
        tally.merge(&next);
    }
    report(cx, &tally)
}
