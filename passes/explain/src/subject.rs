//! One nest of a SCoP that the engine has decided on, and the words for what was done to it.

use std::collections::BTreeSet;

use hedra_plan::{Decision, Report};
use hedra_scop::{Access, ArrayId, ArrayKind, LoopId, Scop, Statement, StmtId};

use crate::names::{Names, Origins, listing};

pub struct Subject<'a> {
    /// What the engine was given.
    pub(crate) scop: &'a Scop,
    pub(crate) optimized: Option<&'a Scop>,
    /// With the source's names for loops.
    pub(crate) report: Report,
    pub(crate) loops: Vec<LoopId>,
    pub(crate) statements: Vec<StmtId>,
    pub(crate) names: Names<'a>,
}

impl<'a> Subject<'a> {
    /// `loops` are those of the SCoP that belong to the nest.
    pub fn new(scop: &'a Scop, decision: &'a Decision, loops: Vec<LoopId>, origins: &'a dyn Origins) -> Self {
        let names = Names::new(scop, origins);
        let counters = scop.statements.iter().map(|(id, _)| (id, names.counters(id))).collect();
        Self {
            scop,
            optimized: decision.optimized.as_ref().ok(),
            report: decision.report.with_counters(&counters),
            statements: scop
                .statements
                .iter()
                .filter(|(_, it)| is_in(it, &loops))
                .map(|(id, _)| id)
                .collect(),
            loops,
            names,
        }
    }

    /// Such as "tiled 96x256, 6x8 register tile vectorized along j, B packed". None if its loops stay.
    pub fn summary(&self) -> Option<String> {
        let packed = self.packed_arrays();
        let names: Option<Vec<_>> = packed.iter().map(|&id| self.names.source_array(id)).collect();
        let operands = names.map_or_else(|| "operands".to_owned(), |names| listing(&names));
        self.report.summary_of(&self.statements, (!packed.is_empty()).then_some(&operands))
    }

    /// Why the nest keeps its order, given that the planner expects too little from another.
    pub fn why_no_gain(&self) -> String {
        let others: usize =
            self.report.candidates(&self.statements).iter().map(|(_, plans)| plans.len() - 1).sum();
        let (best, gain) =
            (self.report.summary_of(&self.statements, None), self.report.expected_speedup() - 1.0);
        match best.filter(|_| gain >= 0.01) {
            Some(plan) => format!(
                "the best plan ({plan}) would gain about {:.0}%, which is within the cost model's error; `hedra tune` can time it",
                100.0 * gain
            ),
            None if others > 0 => {
                "tiles and other orders would save no cache misses and use vectors no better".into()
            }
            None => "its dependences leave no other order to choose".into(),
        }
    }

    /// The arrays from which the nest fills buffers that the engine has added.
    fn packed_arrays(&self) -> BTreeSet<ArrayId> {
        let fills_buffer = |copy: &&Statement| {
            copy.loops.is_empty() && copy.accesses.iter().any(|it| self.scop.arrays.get(it.array()).is_none())
        };
        let statements = self.optimized.map(|scop| statements_of_nest(scop, &self.loops)).unwrap_or_default();
        let accesses = statements.into_iter().filter(fills_buffer).flat_map(|copy| &copy.accesses);
        accesses.filter(|access| access.is_read()).map(Access::array).collect()
    }
}

fn is_in(statement: &Statement, nest: &[LoopId]) -> bool {
    statement.loops.first().is_some_and(|outer| nest.contains(outer))
}

/// The statements in these outermost loops, and the copies into and out of their buffers.
pub(crate) fn statements_of_nest<'a>(scop: &'a Scop, nest: &[LoopId]) -> Vec<&'a Statement> {
    let buffers = |statement: &Statement| -> BTreeSet<ArrayId> {
        let arrays = statement.accesses.iter().map(Access::array);
        arrays.filter(|&id| matches!(scop.arrays[id].kind, ArrayKind::New(_))).collect()
    };
    let used: BTreeSet<_> = scop.statements.values().filter(|it| is_in(it, nest)).flat_map(buffers).collect();
    let is_copy =
        |statement: &Statement| statement.loops.is_empty() && !buffers(statement).is_disjoint(&used);
    scop.statements.values().filter(|it| is_in(it, nest) || is_copy(it)).collect()
}
