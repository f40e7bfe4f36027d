//! What the model rests on, and the contexts that those assumptions add up to.

use std::mem::discriminant;

use hedra_isl::Set;
use hedra_llvm::analysis::RemarkKind;
use hedra_llvm::ir::Value;
use hedra_scop::{AssumptionKind, Contexts};

use super::affine::Doubt;
use super::input::Input;
use super::{Built, divisions};

/// The set of defined behaviour is given up when it has more pieces.
const MAX_DEFINED_PIECES: usize = 8;
/// A restriction with more integer divisions is widened by dropping them: isl is slow on those.
const MAX_CHECKED_DIVISIONS: usize = 4;

pub(super) struct Assumption {
    kind: AssumptionKind,
    demand: Demand,
    /// The instruction that needs it.
    origin: Option<Value>,
}

/// A condition on the parameters.
pub(super) enum Demand {
    Within(Set),
    Avoid(Set),
    /// Values that Polly trusts not to occur. They are checked, but not printed.
    AvoidQuietly(Set),
}

impl Demand {
    fn values(&self) -> &Set {
        let (Self::Within(values) | Self::Avoid(values) | Self::AvoidQuietly(values)) = self;
        values
    }
}

impl Assumption {
    pub fn new(kind: AssumptionKind, demand: Demand, origin: Option<Value>) -> Self {
        Self { kind, demand, origin }
    }

    /// The parameter values that it rules out.
    pub fn violated(&self) -> Set {
        match &self.demand {
            Demand::Within(values) => values.complement(),
            Demand::Avoid(values) | Demand::AvoidQuietly(values) => values.clone(),
        }
    }

    /// Whether it plainly asks for the same. Neighbouring accesses mostly repeat each other's demands.
    pub fn repeats(&self, other: &Self) -> bool {
        discriminant(&self.demand) == discriminant(&other.demand)
            && self.demand.values().plain_is_equal(other.demand.values()) == Ok(true)
    }

    /// Adds it to the contexts, with a remark.
    pub fn impose(&self, input: &Input, contexts: &mut Contexts) -> Built<()> {
        let values = self.demand.values().gist_params(&contexts.known);
        if let Some(defined) = &contexts.defined_behavior {
            let within = matches!(self.demand, Demand::Within(_));
            let defined = if within { defined.intersect(&values) } else { defined.subtract(&values) };
            contexts.defined_behavior = few_pieces(defined)?;
        }
        let minimal = input.options.minimal_remarks;
        // Many restrictions add nothing, and to coalesce costs far more than to ask.
        let invalid = contexts.invalid.clone();
        let avoiding = |values: &Set| -> Built<Set> {
            let is_repeated = input.options.tidy && values.is_subset(&invalid)?;
            Ok(if is_repeated { invalid.clone() } else { invalid.union(values).coalesce() })
        };
        match self.demand {
            Demand::Within(_) => {
                let is_implied =
                    minimal && (contexts.known.is_subset(&values)? || contexts.assumed.is_subset(&values)?);
                if !(values.plain_is_universe()? || is_implied) {
                    self.remark(input, "assumption", &values);
                }
                contexts.assumed = contexts.assumed.intersect(&values).coalesce();
            }
            Demand::Avoid(_) if values.is_empty()? => {}
            Demand::Avoid(_) => {
                if !(minimal && values.is_subset(contexts.invalid_as_shown())?) {
                    self.remark(input, "restriction", &values);
                }
                contexts.invalid = avoiding(&values)?;
                contexts.shown_invalid =
                    contexts.shown_invalid.as_ref().map(|it| it.union(&values).coalesce());
            }
            Demand::AvoidQuietly(_) => {
                if !input.options.tidy {
                    contexts.shown_invalid = Some(contexts.invalid_as_shown().clone());
                }
                contexts.invalid = avoiding(&values)?;
            }
        }
        Ok(())
    }

    fn remark(&self, input: &Input, sign: &str, values: &Set) {
        input.remark("AssumpRestrict", self.origin, &format!("{} {sign}:\t{values}", self.kind));
    }
}

fn few_pieces(set: Set) -> Built<Option<Set>> {
    let set = set.coalesce();
    Ok((set.n_basic_set()? <= MAX_DEFINED_PIECES).then_some(set))
}

impl Doubt {
    /// The assumption that no doubtful point lies in `domain`. `None` if that holds for all `possible` parameter
    /// values.
    pub fn ruled_out(
        &self,
        domain: &Set,
        possible: &Set,
        origin: Option<Value>,
    ) -> Built<Option<Assumption>> {
        let points = self.points.intersect(domain);
        if points.intersect_params(possible).is_empty()? {
            return Ok(None);
        }
        let demand = if self.is_quiet { Demand::AvoidQuietly } else { Demand::Avoid };
        let mut values = points.params();
        if divisions(&values)? > MAX_CHECKED_DIVISIONS {
            values = values.remove_divs();
        }
        Ok(Some(Assumption::new(self.kind, demand(values.coalesce()), origin)))
    }
}

impl Input<'_> {
    /// Emits an analysis remark about an instruction, or about the region.
    pub fn remark(&self, name: &str, origin: Option<Value>, message: &str) {
        let location = origin.and_then(|instruction| self.analyses.location_of(instruction));
        let block = origin.and_then(Value::block).unwrap_or(self.scope.region.entry());
        self.analyses.remark(RemarkKind::Analysis, super::REMARK_PASS, name, location, block, message);
    }
}
