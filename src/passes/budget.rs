//! How much work a module's nests may cost without getting any new code.

use std::cell::{Cell, OnceCell};

use hedra_llvm::ir::{Block, Function, Module};
use hedra_prepare::Promise;
use hedra_scop::{Role, Scop};

use super::LimitOptions;

/// What the smallest module may waste, in isl operations.
const LEAST_ALLOWANCE: u64 = 2_000_000;
/// Once that is gone, an ordinary SCoP gets this share of its cap.
const SHARE_AFTERWARDS: u64 = 4;
const MOST_HALVINGS: u32 = 3;
/// Models of few statements seldom fail for their size, and hold nearly all gains. They keep their whole cap.
const FEW_STATEMENTS: usize = 8;

/// Work that ends in new code is free, since it pays for itself when the program runs.
#[derive(Default)]
pub(crate) struct ModuleBudget {
    /// Set when it is first needed.
    allowance: OnceCell<u64>,
    wasted: Cell<u64>,
    is_suspended: Cell<bool>,
    /// How many SCoPs have spent their whole cap.
    overruns: Cell<usize>,
    /// How many of the nests around the one at hand have done so. Each halves its caps, since it has the same body.
    halvings: Cell<u32>,
}

impl ModuleBudget {
    /// The isl operations that `scop` may cost, or 0 for no limit.
    pub fn cap_for(&self, scop: &Scop, module: Module, limits: &LimitOptions) -> u64 {
        // A sum over several loops has statements that only hand it on, so its loads and stores may be fewer.
        let accesses = scop.statements.values().flat_map(|statement| &statement.accesses);
        let in_memory = accesses.filter(|access| matches!(access.role, Role::Instruction(_))).count();
        let is_small = scop.statements.len().min(in_memory) <= FEW_STATEMENTS;
        let share = if !is_small && self.is_spent(module, limits) { SHARE_AFTERWARDS } else { 1 };
        self.share_of(limits, share)
    }

    /// The isl operations that building a model may cost, or 0 for no limit. One that took more would leave too few for
    /// the rest.
    pub fn cap_for_building(&self, module: Module, limits: &LimitOptions) -> u64 {
        let share = match limits.module_budget {
            0 => 2,
            _ if self.is_spent(module, limits) => 8,
            _ => 4,
        };
        self.share_of(limits, share)
    }

    fn share_of(&self, limits: &LimitOptions, share: u64) -> u64 {
        limits.scop_budget.div_ceil(share << self.halvings.get().min(MOST_HALVINGS))
    }

    fn is_spent(&self, module: Module, limits: &LimitOptions) -> bool {
        self.has_wasted_a(1, module, limits)
    }

    /// Whether a nest gets a model. The less it promises, the sooner the rest of the allowance is kept for others.
    pub fn admits(&self, promise: Promise, module: Module, limits: &LimitOptions) -> bool {
        match promise {
            Promise::None => false,
            Promise::Slight => !self.has_wasted_a(16, module, limits),
            Promise::Modest => !self.has_wasted_a(4, module, limits),
            Promise::Fair => true,
        }
    }

    pub fn overruns(&self) -> usize {
        self.overruns.get()
    }

    /// Runs `work` on the nests inside one whose turn began when there had been so many `overruns`.
    pub fn inside<T>(&self, overruns: usize, work: impl FnOnce() -> T) -> T {
        let outer = self.halvings.replace(self.halvings.get() + u32::from(self.overruns() > overruns));
        (work(), self.halvings.set(outer)).0
    }

    /// Runs `work` as if the module had no budget.
    pub fn suspended<T>(&self, work: impl FnOnce() -> T) -> T {
        let was_suspended = self.is_suspended.replace(true);
        (work(), self.is_suspended.set(was_suspended)).0
    }

    /// Notes that a SCoP with this `cap` has got no code.
    pub fn waste(&self, operations: u64, cap: u64, limits: &LimitOptions) {
        if limits.module_budget > 0 {
            self.overruns.set(self.overruns() + usize::from((1..=operations).contains(&cap)));
            self.wasted.set(self.wasted.get() + if self.is_suspended.get() { 0 } else { operations });
        }
    }

    /// Whether one part in `share` of the allowance is gone.
    fn has_wasted_a(&self, share: u64, module: Module, limits: &LimitOptions) -> bool {
        let allowance = || {
            let blocks = module.functions().into_iter().flat_map(Function::blocks);
            let instructions = blocks.flat_map(Block::instructions).count() as u64;
            LEAST_ALLOWANCE.saturating_add(instructions.saturating_mul(limits.module_budget))
        };
        let wasted = self.wasted.get().saturating_mul(share);
        // Counting the instructions takes time, and most modules never come so far.
        !self.is_suspended.get()
            && wasted >= LEAST_ALLOWANCE
            && wasted >= *self.allowance.get_or_init(allowance)
    }
}
