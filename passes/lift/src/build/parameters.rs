//! The closed forms that are isl parameters, in the order in which they are met.

use hedra_isl::{Ctx, Dim, Id, Set, Space, Val};
use hedra_llvm::analysis::{Loop, Scev, ScevKind};
use indexmap::IndexMap;

use super::input::Input;
use super::names::{self, Names};
use crate::detect::split_constant_factor;

/// The context splits a parameter's range at a hole only while it has no more pieces than this.
const MAX_CONTEXT_PIECES: usize = 4;

#[derive(Clone)]
pub(super) struct Parameters {
    ids: IndexMap<Scev, Id>,
    names: Names,
    /// What the types and ranges of the parameters allow. Its space has them all, in order.
    pub bounds: Set,
}

impl Parameters {
    pub fn new(ctx: &Ctx) -> Self {
        Self {
            ids: IndexMap::new(),
            names: Names::default(),
            bounds: Set::universe(&Space::params_alloc(ctx, 0)),
        }
    }

    pub fn space(&self) -> Space {
        self.bounds.space()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Scev, &Id)> {
        self.ids.iter().map(|(&scev, id)| (scev, id))
    }

    pub fn find(&self, input: &Input, scev: Scev) -> Option<&Id> {
        self.ids.get(&canonical(input, widened(input, scev)))
    }

    /// Whether `scev` is a parameter itself, and not just equal to one until it wraps.
    pub fn has(&self, input: &Input, scev: Scev) -> bool {
        self.ids.contains_key(&canonical(input, scev))
    }

    /// Adds `multiple`, without its constant factor, as a parameter.
    pub fn add(&mut self, input: &Input, multiple: Scev) {
        let scev = canonical(input, widened(input, split_constant_factor(input.analyses, multiple).1));
        if self.ids.contains_key(&scev) {
            return;
        }
        let position = self.ids.len();
        let value = scev.as_unknown().filter(|_| input.options.llvm_names);
        let id = Id::new(self.bounds.ctx(), &self.names.unique(&names::of_parameter(value, position)));
        self.bounds = self.bounds.align_params(&self.space().add_param_id(&id));
        if !input.options.ignore_parameter_bounds {
            self.bound(input, scev, position);
            // A counter whose multiple does not wrap cannot wrap itself.
            if counted_loop(scev).is_some()
                && multiple.recurrence_loop().is_some()
                && multiple.no_signed_wrap()
            {
                self.bounds = self.bounds.lower_bound_si(Dim::Param, position, 0);
            }
        }
        self.ids.insert(scev, id);
    }

    fn bound(&mut self, input: &Input, scev: Scev, position: usize) {
        let ctx = self.bounds.ctx().clone();
        let range = input.analyses.signed_range(scev);
        let from = |set: &Set, min| set.lower_bound_val(Dim::Param, position, &constant(&ctx, min));
        let up_to = |set: &Set, max| set.upper_bound_val(Dim::Param, position, &constant(&ctx, max));
        self.bounds = up_to(&from(&self.bounds, range.min), range.max);
        let may_split =
            !input.options.tidy && self.bounds.n_basic_set().is_ok_and(|it| it <= MAX_CONTEXT_PIECES);
        if let Some((below, above)) = range.hole.filter(|_| may_split) {
            self.bounds = from(&self.bounds, above).union(&up_to(&self.bounds, below));
        }
    }
}

/// The signed value of a constant of any width.
pub(super) fn constant(ctx: &Ctx, scev: Scev) -> Val {
    scev.as_i64().map_or_else(|| Val::read_from_str(ctx, &scev.to_string()), |value| Val::int(ctx, value))
}

/// A tidy model has one parameter for the counter of an outer loop, whatever widths the IR counts in.
fn widened(input: &Input, scev: Scev) -> Scev {
    let Some(over) = counted_loop(scev).filter(|_| input.options.tidy) else { return scev };
    let wide = |value| input.analyses.scev_constant(input.module.context().int_type(64), value);
    input.analyses.scev_add_rec(wide(0), wide(1), over)
}

/// The loop whose iterations `scev` counts from 0.
fn counted_loop(scev: Scev) -> Option<Loop> {
    match scev.kind() {
        ScevKind::AddRec { start, step, over } if (start.as_i64(), step.as_i64()) == (Some(0), Some(1)) => {
            Some(over)
        }
        _ => None,
    }
}

/// `scev` with each hoisted load replaced by the representative of its address.
fn canonical(input: &Input, scev: Scev) -> Scev {
    if input.detection.invariant_loads.len() < 2 {
        return scev;
    }
    match scev.as_unknown() {
        Some(value) => input.analyses.scev_unknown(input.representative(value)),
        None => input.analyses.map_operands(scev, |operand| canonical(input, operand)),
    }
}
