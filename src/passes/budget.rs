//! How much work a module's nests may cost without getting any new code.

use std::cell::Cell;

use hedra_llvm::ir::{Block, Function, Module};
use hedra_scop::{Role, Scop};

use super::LimitOptions;

/// What the smallest module may waste, in isl operations.
const LEAST_ALLOWANCE: u64 = 2_000_000;
/// Once that is gone, an ordinary SCoP gets this share of its cap.
const SHARE_AFTERWARDS: u64 = 4;
/// Models of few statements seldom fail for their size, and hold nearly all gains. They keep their whole cap.
const PROMISING_STATEMENTS: usize = 8;

/// Work that ends in new code is free, since it pays for itself when the program runs.
#[derive(Default)]
pub(crate) struct ModuleBudget {
    /// `None` until the first SCoP is reached.
    left: Cell<Option<u64>>,
}

impl ModuleBudget {
    /// The isl operations that `scop` may cost, or 0 for no limit.
    pub fn cap_for(&self, scop: &Scop, module: Module, limits: &LimitOptions) -> u64 {
        // A sum over several loops has statements that only hand it on, so its loads and stores may be fewer.
        let accesses = scop.statements.values().flat_map(|statement| &statement.accesses);
        let in_memory = accesses.filter(|access| matches!(access.role, Role::Instruction(_))).count();
        let is_promising = scop.statements.len().min(in_memory) <= PROMISING_STATEMENTS;
        if is_promising { None } else { self.reduced_cap(module, limits) }.unwrap_or(limits.scop_budget)
    }

    /// The isl operations that building a model may cost, or 0 for no limit. One that took more would leave too few for
    /// the rest.
    pub fn cap_for_building(&self, module: Module, limits: &LimitOptions) -> u64 {
        self.reduced_cap(module, limits).unwrap_or(limits.scop_budget.div_ceil(2))
    }

    /// The cap on building any model, and on all work on a large one, once the module's allowance is gone.
    fn reduced_cap(&self, module: Module, limits: &LimitOptions) -> Option<u64> {
        let is_spent = limits.module_budget > 0 && self.left(module, limits) == 0;
        is_spent.then_some(limits.scop_budget.div_ceil(SHARE_AFTERWARDS))
    }

    /// Runs `work` as if the module had no budget.
    pub fn suspended<T>(&self, work: impl FnOnce() -> T) -> T {
        let left = self.left.replace(Some(u64::MAX));
        (work(), self.left.set(left)).0
    }

    pub fn waste(&self, operations: u64, module: Module, limits: &LimitOptions) {
        if limits.module_budget > 0 {
            self.left.set(Some(self.left(module, limits).saturating_sub(operations)));
        }
    }

    fn left(&self, module: Module, limits: &LimitOptions) -> u64 {
        let left = self.left.get().unwrap_or_else(|| {
            let blocks = module.functions().into_iter().flat_map(Function::blocks);
            let instructions = blocks.flat_map(Block::instructions).count() as u64;
            LEAST_ALLOWANCE.saturating_add(instructions.saturating_mul(limits.module_budget))
        });
        self.left.set(Some(left));
        left
    }
}
