//! Gives a nest a simpler version, for when a guard before it shows that the two do the same. Otherwise a copy
//! of the original runs, and fails or wraps exactly as it did.

mod bounds;
mod copies;
mod descriptors;
mod facts;
mod forms;
mod guard;
mod inclusive;
mod memory;
mod periods;
mod reach;
mod reader;
mod rows;
mod strides;
mod variables;

use hedra_ir::{is_done, is_ignored_intrinsic, is_memory_intrinsic};
use hedra_lift::detect::{DetectOptions, Scope};
use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::exits::SideExit;
use super::{Rewrite, Tally, fresh_nests, instructions_in, is_inside};
use copies::ByteRun;
use descriptors::Strided;
use guard::Guard;
use inclusive::InclusiveRange;
use memory::repeated_loads;
use periods::periodic_subscripts;
use rows::{bounding_lengths, limits};
use strides::likely_strides;

/// Larger nests are not worth a copy.
const MAX_INSTRUCTIONS: usize = 2000;
/// How far a subscript is followed to see whether it can wrap.
const MAX_DEPTH: usize = 8;
/// How many selects, one within the other, a loop's limit is followed through.
const MAX_CHOICES: usize = 3;

/// Goes through the nests of one function.
#[derive(Default)]
pub struct Versioner {
    tried: IndexSet<Block>,
}

impl Versioner {
    /// Versions the next nests that need it and allow it. Unless there are none, the analyses are then
    /// stale. What the simpler version does not need stays in it as dead code.
    pub fn version_next(&mut self, analyses: &Analyses, options: &DetectOptions) -> Tally {
        let guards = self.plan(&Scope::new(analyses, analyses.top_level_region(), options));
        // A guard may have come to use a value of another nest, which must then wait.
        let is_alone = guards.len() == 1;
        let (ready, waiting): (Vec<_>, Vec<_>) =
            guards.into_iter().partition(|it| is_alone || is_closed(it.nest));
        for guard in waiting {
            self.tried.swap_remove(&guard.nest.header());
            guard.discard();
        }
        let mut tally = Tally::of(Rewrite::Version, ready.len());
        for guard in ready {
            self.tried.extend(guard.nest.blocks());
            tally.merge(&guard.tally);
            guard.install();
        }
        tally
    }

    /// Guards for one nest, or for any number of closed ones: analyses for each would take quadratic time.
    fn plan<'a>(&mut self, scope: &Scope<'a>) -> Vec<Guard<'a>> {
        let (mut pending, mut guards) = (fresh_nests(scope.analyses), Vec::new());
        while let Some(nest) = pending.pop() {
            let is_lone = nest.children().is_empty() && !scope.options.process_unprofitable;
            if is_done(nest) || is_lone || !(guards.is_empty() || is_closed(nest)) {
                continue;
            }
            match self.tried.insert(nest.header()).then(|| guard_for(scope, nest)).flatten() {
                Some(guard) if guards.is_empty() && !is_closed(nest) => return vec![guard],
                Some(guard) => guards.push(guard),
                None => pending.extend(nest.children()),
            }
        }
        guards
    }
}

/// Whether nothing outside a nest uses its values. Then its copy needs no analysis of the code around it.
fn is_closed(nest: Loop) -> bool {
    instructions_in(nest).into_iter().flat_map(Value::users).all(|user| is_inside(user, nest))
}

/// What keeps a nest from being a SCoP and can be ruled out at run time, besides its side exits.
struct Obstacles {
    wrapping_subscripts: Vec<Value>,
    row_lengths: IndexSet<Value>,
    /// The limits of loops that are not affine, and may yet be the same each time.
    unsteady_limits: IndexSet<Value>,
    likely_strides: IndexMap<Value, Value>,
    periodic_subscripts: Vec<Value>,
    byte_strides: Vec<Strided>,
    repeated_loads: Vec<Value>,
}

fn guard_for<'a>(scope: &Scope<'a>, nest: Loop) -> Option<Guard<'a>> {
    let (preheader, instructions) = (nest.preheader()?, instructions_in(nest));
    if instructions.len() > MAX_INSTRUCTIONS || !instructions.iter().all(|&it| can_be_modelled(scope, it)) {
        return None;
    }
    let analyses = scope.analyses;
    let attempt = |simplify: &dyn Fn(&mut Guard) -> Option<()>| {
        let mut guard = Guard::new(analyses, nest, preheader);
        if simplify(&mut guard).and_then(|()| guard.finish()).is_none() {
            guard.discard();
            return None;
        }
        Some(guard)
    };
    // Ranges and runs must become plain loops first: the rest waits for the next run.
    let (ranges, runs) = (InclusiveRange::all_in(analyses, nest), ByteRun::all_in(analyses, nest));
    let straighten = |guard: &mut Guard, runs: &[ByteRun]| {
        guard.tally.add(Rewrite::InclusiveRange, ranges.len());
        guard.tally.add(Rewrite::WholeElements, runs.len());
        ranges.iter().try_for_each(|&range| guard.step_past_end(range))?;
        runs.iter().try_for_each(|run| guard.copy_whole_elements(run))
    };
    if !runs.is_empty()
        && let Some(guard) = attempt(&|guard| straighten(guard, &runs))
    {
        return Some(guard);
    }
    if !ranges.is_empty() {
        return attempt(&|guard| straighten(guard, &[]));
    }
    let obstacles = Obstacles::of(analyses, nest)?;
    attempt(&|guard| obstacles.rule_out(guard))
}

impl Obstacles {
    /// `None` if there is none.
    fn of(analyses: &Analyses, nest: Loop) -> Option<Self> {
        let found = Self {
            wrapping_subscripts: instructions_in(nest)
                .into_iter()
                .filter(|&it| widens_wrapping_product(it, nest))
                .collect(),
            row_lengths: bounding_lengths(analyses, nest),
            unsteady_limits: limits(analyses, nest)
                .into_iter()
                .filter(|&it| is_unsteady(analyses, it, nest, MAX_CHOICES))
                .collect(),
            likely_strides: likely_strides(analyses, nest),
            periodic_subscripts: periodic_subscripts(analyses, nest),
            byte_strides: Strided::all_in(analyses, nest),
            repeated_loads: repeated_loads(analyses, nest),
        };
        let count = found.wrapping_subscripts.len()
            + found.row_lengths.len()
            + found.unsteady_limits.len()
            + found.likely_strides.len()
            + found.periodic_subscripts.len()
            + found.byte_strides.len()
            + found.repeated_loads.len();
        (count > 0 || nest.blocks().into_iter().any(|block| SideExit::of(block).is_some())).then_some(found)
    }

    /// The side exits come first and in order, since the guard may load only what no exit can keep from being loaded.
    fn rule_out(&self, guard: &mut Guard) -> Option<()> {
        if !self.byte_strides.is_empty() {
            guard.assume_contiguous_columns();
        }
        while let Some(SideExit { branch, stays_if }) = guard.open_exit() {
            let facts = guard.facts_at(branch.block()?)?;
            guard.require_always(branch.condition()?, stays_if, &facts)?;
            guard.decide(branch, stays_if);
            guard.tally.add(Rewrite::SideExit, 1);
        }
        for &cast in &self.wrapping_subscripts {
            guard.exact_form(cast)?;
        }
        for &limit in &self.unsteady_limits {
            if !guard.is_cut_off(limit.block()?) {
                guard.facts_at(limit.block()?)?;
                guard.invariant(limit)?;
            }
        }
        guard.fix_row_lengths()?;
        self.repeated_loads.iter().for_each(|&load| guard.retry(load));
        guard.assume_strides(&self.likely_strides)?;
        self.periodic_subscripts.iter().try_for_each(|&it| guard.unwind_period(it))?;
        guard.tally.add(Rewrite::ExactSubscript, self.wrapping_subscripts.len());
        guard.tally.add(Rewrite::SteadyLimit, self.unsteady_limits.len());
        guard.tally.add(Rewrite::RowLength, self.row_lengths.len());
        guard.tally.add(Rewrite::RepeatedLoad, self.repeated_loads.len());
        guard.tally.add(Rewrite::Speculation, self.likely_strides.len());
        guard.tally.add(Rewrite::Period, self.periodic_subscripts.len());
        guard.tally.add(Rewrite::ByteStride, self.byte_strides.len());
        guard.nest_byte_strides(&self.byte_strides)
    }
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

/// A cheap screen for nests that could be no SCoP anyway.
pub(super) fn can_be_modelled(scope: &Scope, instruction: Value) -> bool {
    match instruction.opcode() {
        Some(Opcode::Call) if instruction.has_side_effects() || instruction.may_read_memory() => {
            is_ignored_intrinsic(instruction)
                || is_memory_intrinsic(instruction)
                || scope.only_sets_errno(instruction)
        }
        Some(Opcode::Call) => instruction.is_speculatable() || instruction.intrinsic_name().is_some(),
        Some(Opcode::Br | Opcode::Switch) => true,
        _ => !(instruction.is_terminator() || instruction.is_volatile() || instruction.is_atomic()),
    }
}

/// Whether this extends a subscript such as `i * n + j` whose flags do not rule out wrapping.
fn widens_wrapping_product(cast: Value, nest: Loop) -> bool {
    let is_signed = cast.is_a(Opcode::SExt) || cast.is_non_negative_zext();
    if !(is_signed || cast.is_a(Opcode::ZExt)) || !feeds_address(cast) {
        return false;
    }
    let is_arithmetic = |it: &Value| {
        is_inside(*it, nest)
            && matches!(it.opcode(), Some(Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Shl))
    };
    let mut tree = IndexSet::from([cast]);
    for _ in 0..MAX_DEPTH {
        tree.extend(tree.iter().flat_map(|it| it.operands()).filter(is_arithmetic).collect::<Vec<_>>());
    }
    tree.iter().any(|it| it.is_a(Opcode::Mul) && !it.operands().into_iter().any(Value::is_constant))
        && tree.iter().skip(1).any(|it| !(if is_signed { it.has_nsw() } else { it.has_nuw() }))
}

fn feeds_address(value: Value) -> bool {
    value.users().into_iter().any(|user| user.is_a(Opcode::GetElementPtr))
}
