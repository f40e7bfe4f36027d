//! What a rewrite may ask of the guard. A rewrite only says what it assumes; the guard orders the assumptions, finds
//! checks for them, and simplifies the nest by them.

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Value;

use super::Guard;
use crate::Rewrite;
use crate::exits::SideExit;
use crate::version::{ByteRun, InclusiveRange, Strided};

pub(crate) enum Assumption {
    /// An invariant integer has this value, which is a constant or another invariant.
    Equal(Value, Value),
    /// The first invariant is a multiple of the second.
    Multiple(Value, Value),
    /// The product of these invariants is at most this, and so is each of them.
    SmallProduct(Vec<Value>, u64),
    /// The counter of an inclusive range can step past its end.
    StepsPastEnd(InclusiveRange),
    /// A fill or a copy is one of whole elements, and its two sides are apart.
    WholeElements(ByteRun),
    /// A select, a minimum or a maximum gives this operand, but for the first and last iterations of the nest.
    Passes(Value, Value),
    /// No side exit of the nest is taken.
    NoSideExit,
    /// Nothing wraps in the computation of this subscript.
    NoWrap(Value),
    /// The limit of a loop is the same each time.
    SteadyLimit(Value),
    /// A length that bounds a loop is the same in each row of its table.
    UniformRows(Value),
    /// All loads from the address of this one give the same. The guard does without it if it cannot be checked.
    LoadedOnce(Value),
    /// This load runs in each iteration of this loop.
    Swept(Value, Loop),
    /// The dividend of this remainder goes round only a few times.
    FewRounds(Value),
    /// Of the strides in bytes of these accesses, the first is one element and each other a multiple of the last.
    NestedStrides(Vec<Strided>),
}

impl Assumption {
    /// Checks are made in this order. Comparisons with constants are cheapest and fail most often. Side exits come
    /// before all that loads, since the guard may load only what no exit can keep the nest from loading.
    fn rank(&self) -> u32 {
        match self {
            Self::Equal(..) | Self::Multiple(..) | Self::SmallProduct(..) | Self::StepsPastEnd(_) => 0,
            Self::NoSideExit | Self::WholeElements(_) => 1,
            Self::NoWrap(_) | Self::SteadyLimit(_) | Self::Passes(..) => 2,
            Self::UniformRows(_) | Self::LoadedOnce(_) | Self::Swept(..) => 3,
            Self::FewRounds(_) | Self::NestedStrides(_) => 4,
        }
    }
}

impl Guard<'_> {
    /// Writes the checks for all `assumptions`. `None` if there is no check for one of them.
    pub(crate) fn establish_all(&mut self, assumptions: &[Assumption]) -> Option<()> {
        let mut ordered: Vec<_> = assumptions.iter().collect();
        ordered.sort_by_key(|it| it.rank());
        // The branches that this decides hide code of which nothing need then be shown.
        if ordered.iter().any(|it| matches!(it, Assumption::NestedStrides(_))) {
            self.assume_contiguous_columns();
        }
        ordered.into_iter().try_for_each(|it| self.check(it))?;
        self.finish()
    }

    fn check(&mut self, assumption: &Assumption) -> Option<()> {
        let (rewrite, outcome) = match *assumption {
            Assumption::Equal(value, likely) => (Rewrite::Speculation, self.require_equal(value, likely)),
            Assumption::Multiple(value, of) => (Rewrite::Speculation, self.require_multiple(value, of)),
            Assumption::SmallProduct(ref factors, most) => return self.require_small_product(factors, most),
            Assumption::StepsPastEnd(range) => (Rewrite::InclusiveRange, self.step_past_end(range)),
            Assumption::WholeElements(run) => (Rewrite::WholeElements, self.copy_whole_elements(&run)),
            Assumption::Passes(choice, free) => (Rewrite::IdleClamp, self.require_to_pass(choice, free)),
            Assumption::NoSideExit => return self.rule_out_side_exits(),
            Assumption::NoWrap(subscript) => (Rewrite::ExactSubscript, self.exact_form(subscript).map(drop)),
            Assumption::SteadyLimit(limit) => (Rewrite::SteadyLimit, self.require_steady(limit)),
            Assumption::UniformRows(length) => (Rewrite::RowLength, self.fix_row_length(length)),
            Assumption::LoadedOnce(load) => {
                let is_shared = self.retry(load).is_some();
                self.tally.add(Rewrite::RepeatedLoad, is_shared.into());
                return Some(());
            }
            Assumption::Swept(load, over) => return self.require_to_run(load.block()?, Some(over)),
            Assumption::FewRounds(remainder) => (Rewrite::Period, self.unwind_period(remainder)),
            Assumption::NestedStrides(ref accesses) => {
                (Rewrite::ByteStride, self.nest_byte_strides(accesses))
            }
        };
        self.tally.add(rewrite, 1);
        outcome
    }

    /// In the order in which they can first be taken.
    fn rule_out_side_exits(&mut self) -> Option<()> {
        while let Some(SideExit { branch, stays_if }) = self.open_exit() {
            let facts = self.facts_at(branch.block()?)?;
            self.require_always(branch.condition()?, stays_if, &facts)?;
            self.decide(branch, stays_if);
            self.tally.add(Rewrite::SideExit, 1);
        }
        Some(())
    }

    fn require_steady(&mut self, limit: Value) -> Option<()> {
        if !self.is_cut_off(limit.block()?) {
            self.facts_at(limit.block()?)?;
            self.invariant(limit)?;
        }
        Some(())
    }
}
