//! Spends the work where the compiler's own profile, as of `-fprofile-use`, says that the time goes.

use hashbrown::HashSet;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Block;
use hedra_llvm::pipeline::{cold_blocks, hot_blocks};

use super::{Walk, and_inner};
use crate::passes::wishes::OPT_IN;
use crate::passes::{Failure, FunctionUnit};

pub(super) struct Heat {
    cold: HashSet<Block>,
    hot: HashSet<Block>,
}

impl Heat {
    pub fn of(user: &FunctionUnit) -> Self {
        let [cold, hot] =
            [cold_blocks, hot_blocks].map(|of| HashSet::<_>::from_iter(of(user.manager, user.function)));
        Self { cold, hot }
    }
}

impl Walk<'_> {
    /// A cold nest is left alone, and a hot one is not bound by the module's budget.
    pub(super) fn attempt_by_heat(&mut self, loops: &[Loop]) -> Result<bool, Failure> {
        let env = self.cx.env;
        let headers = || loops.iter().copied().flat_map(and_inner).map(Loop::header);
        if headers().any(|it| self.heat.hot.contains(&it)) {
            return env.budget.suspended(|| self.attempt(loops));
        }
        let is_wanted = || env.options.engine.forced || self.user.function.is_annotated(OPT_IN);
        if headers().all(|it| self.heat.cold.contains(&it)) && !is_wanted() {
            self.skip_cold(loops);
            self.has_judged = true;
            return Ok(true);
        }
        self.attempt(loops)
    }
}
