//! Answers that contexts share. `memo/memo.h` says how.

use std::rc::Rc;

use crate::bind::Raw;

unsafe extern "C" {
    fn hedra_memo_alloc(bytes: u32) -> Raw;
    fn hedra_memo_free(memo: Raw);
    fn hedra_ctx_set_memo(ctx: Raw, memo: Raw);
}

#[derive(Debug)]
struct Owner(Raw);

impl Drop for Owner {
    fn drop(&mut self) {
        // SAFETY: each context that uses the memo holds the `Rc`, so none is left.
        unsafe { hedra_memo_free(self.0) };
    }
}

/// The answers of isl's costly operations, whatever the names in their operands.
#[derive(Clone, Debug)]
pub struct Memo(Rc<Owner>);

impl Memo {
    /// It starts anew whenever `bytes` are filled. With 0 it remembers nothing.
    pub fn new(bytes: u32) -> Self {
        // SAFETY: any size is allowed, and the other two functions accept null.
        Self(Rc::new(Owner(unsafe { hedra_memo_alloc(bytes) })))
    }

    /// # Safety
    /// `ctx` is alive, and the memo outlives it.
    pub(crate) unsafe fn serve(&self, ctx: Raw) {
        // SAFETY: as the caller promises.
        unsafe { hedra_ctx_set_memo(ctx, self.0.0) };
    }

    /// # Safety
    /// `ctx` is alive.
    pub(crate) unsafe fn withdraw(ctx: Raw) {
        // SAFETY: as the caller promises, and null stands for no memo.
        unsafe { hedra_ctx_set_memo(ctx, std::ptr::null_mut()) };
    }
}
