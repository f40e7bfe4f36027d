//! LLVM's analyses of one function: dominators, loops, regions, scalar evolution and aliasing.
//!
//! The handles are `Copy` and belong to the [`Analyses`] that gave them out. Changing the function
//! makes both stale: drop them, invalidate the analysis manager, and make new ones.

#[macro_use]
pub(crate) mod wire;

mod conceal;
mod flags;
mod loops;
mod memory;
mod recurrences;
mod regions;
mod remarks;
mod scev;
mod source;

use std::ffi::c_void;

pub use loops::Loop;
pub use memory::{AliasSet, AliasSets, CallEffects, GepOffset};
pub use regions::{Region, RegionNode};
pub use remarks::{Location, RemarkKind};
pub use scev::{MinMax, Scev, ScevKind, SignedRange};

use crate::ir::{Block, Function, Value};
use wire::Pointer;

/// The analyses of one function.
pub struct Analyses(*mut c_void);

unsafe extern "C" {
    fn hedra_analyses_new(manager: *mut c_void, function: *mut c_void) -> *mut c_void;
    fn hedra_analyses_drop(analyses: *mut c_void);
}

impl Analyses {
    /// Takes the analyses of a defined function from a manager, which computes those it lacks.
    ///
    /// # Safety
    /// `manager` is an `llvm::FunctionAnalysisManager` with LLVM's analyses registered. It must keep its
    /// results for `function` for as long as this value is used.
    pub unsafe fn new(manager: *mut c_void, function: Function) -> Self {
        Self(unsafe { hedra_analyses_new(manager, function.address()) })
    }

    /// The `hedra::Analyses` of `bridge/analysis.h`.
    pub(crate) fn address(&self) -> *mut c_void {
        self.0
    }

    bridged! { &self;
        pub fn function() -> Function = hedra_analyses_function;
        /// Whether every path to `block` passes through `dominator`, which may be `block` itself.
        pub fn dominates(dominator: Block, block: Block) -> bool = hedra_dominates;
        /// Whether the instruction `user` may use `value`.
        pub fn is_available_at(value: Value, user: Value) -> bool = hedra_value_dominates;
        /// The same as `to_string`, but only the first call takes time in proportion to the function.
        pub fn text_of(value: Value) -> String = hedra_value_text;
        /// The same as [`Value::operand_text`], and as much faster as [`Self::text_of`].
        pub fn operand_text(value: Value) -> String = hedra_operand_text;
        pub fn is_reachable(block: Block) -> bool = hedra_is_reachable;
        pub fn immediate_dominator(block: Block) -> Option<Block> = hedra_immediate_dominator;
    }
}

impl Drop for Analyses {
    fn drop(&mut self) {
        unsafe { hedra_analyses_drop(self.0) }
    }
}

bridged! {
    /// Inlines a direct call, if LLVM allows that, and says whether it did.
    pub fn inline_call(call: Value) -> bool = hedra_inline_call;
}
