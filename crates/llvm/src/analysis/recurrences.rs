//! Recurrences that scalar evolution does not find by itself.

use super::{Analyses, Loop, Scev};
use crate::ir::Value;

impl Analyses {
    bridged! { &self;
        /// An affine recurrence less its start, with those claims about wrapping that follow from its own.
        pub fn without_start(recurrence: Scev) -> Scev = hedra_scev_from_zero;
        /// Computes `scev` before the instruction `next`, if that is possible and cannot trap.
        pub fn expand(scev: Scev, next: Value) -> Option<Value> = hedra_scev_expand;
        /// Drops what scalar evolution has concluded about a loop whose phis or tests were changed.
        pub fn forget(changed: Loop) -> () = hedra_scev_forget;
    }
}
