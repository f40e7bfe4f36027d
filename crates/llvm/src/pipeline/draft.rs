//! A copy of a function to try changes on.

use std::ffi::c_void;

use super::FunctionManager;
use crate::ir::Function;

/// A copy that bears the function's name but has no callers. Unless it is committed, dropping it leaves the
/// module as it was: functions and variables that only the copy used go with it.
pub struct Draft(*mut c_void);

bridged! {
    fn new_draft(manager: FunctionManager, function: Function) -> *mut c_void = hedra_draft_new;
}

impl Draft {
    /// Copies a defined function, unless the address of one of its blocks is taken.
    pub fn new(manager: FunctionManager, function: Function) -> Option<Self> {
        let draft = new_draft(manager, function);
        (!draft.is_null()).then(|| Self(draft))
    }

    /// Gives the copy's body and attributes to the original, and forgets the analyses of both.
    pub fn commit(self) {
        self.move_body();
    }

    fn address(&self) -> *mut c_void {
        self.0
    }

    bridged! { &self;
        /// The copy.
        pub fn function() -> Function = hedra_draft_function;
        fn move_body() -> () = hedra_draft_commit;
        fn delete() -> () = hedra_draft_drop;
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.delete();
    }
}
