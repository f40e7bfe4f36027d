//! A look at a function's loops that leaves no trace.

use std::ffi::c_void;

use crate::analysis::Loop;
use crate::ir::Function;

/// The loops of a function. This is much cheaper than a set of analyses, and no manager caches it, where it
/// might sway later passes. The loops are valid while it lives and the function stays as it is.
pub struct LoopTree(*mut c_void);

bridged! {
    fn new_loop_tree(function: Function) -> *mut c_void = hedra_loop_tree_new;
}

impl LoopTree {
    /// `None` if the function has no cycle.
    pub fn of(function: Function) -> Option<Self> {
        let tree = new_loop_tree(function);
        (!tree.is_null()).then(|| Self(tree))
    }

    fn address(&self) -> *mut c_void {
        self.0
    }

    bridged! { &self;
        /// Each before those inside it.
        pub fn loops() -> Vec<Loop> = hedra_loop_tree_loops;
        fn delete() -> () = hedra_loop_tree_drop;
    }
}

impl Drop for LoopTree {
    fn drop(&mut self) {
        self.delete();
    }
}
