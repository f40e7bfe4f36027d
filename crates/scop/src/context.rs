//! Parameters, what is known of them, and what must be checked before generated code runs.

use hedra_isl::{Ctx, PwMultiAff, Set, Space};

use crate::{Access, ArrayId, Expr, Target, TypeId, ValueId};

/// An integer, fixed during the SCoP, that is an isl parameter. Its bits are read as signed.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Its isl name.
    pub name: String,
    pub ty: TypeId,
    pub value: Expr,
    /// As ScalarEvolution prints it.
    pub text: String,
}

/// Sets of parameter values.
#[derive(Clone, Debug)]
pub struct Contexts {
    /// Proven to hold on entry. Nothing that rests on a check may go here.
    pub known: Set,
    /// Generated code may run only where this holds, ...
    pub assumed: Set,
    /// ... and only where this does not.
    pub invalid: Set,
    /// The part of `invalid` that Polly would print, where that is less.
    pub shown_invalid: Option<Set>,
    /// Where the input's behaviour is defined and the checks pass; `None` if that is too complex.
    pub defined_behavior: Option<Set>,
    /// The sizes at which generated code is expected to be faster. This is tested before any other check, and the
    /// original runs at all other sizes.
    pub size_guard: Option<Set>,
}

impl Contexts {
    /// Leaves all other sizes to the original code.
    pub fn require_sizes(&mut self, sizes: &Set) {
        self.size_guard = Some(self.size_guard.iter().fold(sizes.clone(), |all, it| all.intersect(it)));
    }

    pub fn unconstrained(ctx: &Ctx) -> Self {
        let space = Space::params_alloc(ctx, 0);
        let all = Set::universe(&space);
        Self {
            known: all.clone(),
            assumed: all.clone(),
            invalid: Set::empty(&space),
            shown_invalid: None,
            defined_behavior: Some(all),
            size_guard: None,
        }
    }

    /// For printouts only: generated code must test `invalid` itself.
    pub fn invalid_as_shown(&self) -> &Set {
        self.shown_invalid.as_ref().unwrap_or(&self.invalid)
    }
}

/// Why the model holds only for some parameter values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssumptionKind {
    Aliasing,
    Inbounds,
    Wrapping,
    Unsigned,
    Profitable,
    ErrorBlock,
    Complexity,
    InfiniteLoop,
    InvariantLoad,
    Delinearization,
}

/// Arrays that may overlap. Each written range must be apart from every other range.
#[derive(Clone, Debug)]
pub struct AliasGroup {
    pub written: Vec<AliasRange>,
    pub read_only: Vec<AliasRange>,
}

/// The first element that is accessed, and the one after the last. They are defined only for the parameter values at
/// which the array is accessed at all.
#[derive(Clone, Debug)]
pub struct AliasRange {
    pub array: ArrayId,
    pub first: PwMultiAff,
    pub end: PwMultiAff,
}

/// Loads of one address whose value is the same throughout the SCoP, done once before it.
#[derive(Clone, Debug)]
pub struct InvariantLoad {
    /// The load instructions; all stand for the one value.
    pub loads: Vec<ValueId>,
    /// Their accesses, taken out of their statements. The first gives the address. There is none if no load runs.
    pub accesses: Vec<Access>,
    /// The parameter values at which the address may be loaded.
    pub executed: Set,
    /// The writes that the input makes before it first does this load, as far as they might overwrite another hoisted
    /// value. The load is safe to do early only if they overwrite none.
    pub earlier_writes: Vec<Target>,
    /// For printouts only: where Polly would load it, and its place in Polly's list.
    pub shown_executed: Set,
    pub shown_position: usize,
}
