//! The context that owns isl's values and its errors.

use std::ffi::{CStr, c_char, c_int};
use std::rc::Rc;

use crate::Memo;
use crate::bind::Raw;
use crate::budget::Account;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the budget of isl operations is spent")]
    Budget,
    #[error("the text is too much for isl's parser: {0}")]
    TooLarge(String),
    #[error("a syntax error at column {column}: {message}")]
    Syntax { column: usize, message: String },
    #[error("isl failed: {0}")]
    Failed(String),
}

pub type Result<T> = std::result::Result<T, Error>;

unsafe extern "C" {
    fn isl_ctx_alloc() -> Raw;
    fn isl_ctx_free(ctx: Raw);
    fn isl_ctx_last_error(ctx: Raw) -> c_int;
    fn isl_ctx_last_error_msg(ctx: Raw) -> *const c_char;
    fn isl_ctx_next_operation(ctx: Raw) -> c_int;
    fn isl_options_set_on_error(ctx: Raw, action: c_int) -> c_int;
    /// Gives the blocks that `quick/memory.c` keeps for this thread back to the C library.
    fn hedra_free_spares();
}

const ON_ERROR_CONTINUE: c_int = 1;

#[derive(Debug)]
struct Owner {
    raw: Raw,
    account: Account,
    memo: Memo,
}

impl Drop for Owner {
    fn drop(&mut self) {
        // SAFETY: every value holds the `Rc`, so none is left.
        unsafe {
            isl_ctx_free(self.raw);
            hedra_free_spares();
        }
    }
}

/// An isl context. Values of different contexts must not meet in one operation.
#[derive(Clone, Debug)]
pub struct Ctx(Rc<Owner>);

impl Default for Ctx {
    fn default() -> Self {
        Self::new()
    }
}

impl Ctx {
    pub fn new() -> Self {
        Self::with_memo(&Memo::new(0))
    }

    pub fn with_memo(memo: &Memo) -> Self {
        // SAFETY: the calls only make and configure a context, whose owner holds the memo.
        let raw = unsafe {
            let raw = isl_ctx_alloc();
            isl_options_set_on_error(raw, ON_ERROR_CONTINUE);
            memo.serve(raw);
            raw
        };
        let ctx = Self(Rc::new(Owner { raw, account: Account::default(), memo: memo.clone() }));
        ctx.allow(u64::MAX);
        ctx
    }

    /// After a panic in `work`, the context stays without its memo.
    pub(crate) fn without_memo<T>(&self, work: impl FnOnce() -> T) -> T {
        // SAFETY: the context is alive.
        unsafe { Memo::withdraw(self.0.raw) };
        let result = work();
        // SAFETY: the context is alive, and its owner holds the memo.
        unsafe { self.0.memo.serve(self.0.raw) };
        result
    }

    pub(crate) fn raw(&self) -> Raw {
        self.0.raw
    }

    pub(crate) fn account(&self) -> &Account {
        &self.0.account
    }

    /// Why a value is poisoned, or why a question about one got no answer.
    pub fn error(&self) -> Error {
        // SAFETY: the context is alive, and its message is a C string or null.
        unsafe {
            if isl_ctx_next_operation(self.raw()) < 0 {
                return Error::Budget;
            }
            let message = isl_ctx_last_error_msg(self.raw());
            if isl_ctx_last_error(self.raw()) != 0 && !message.is_null() {
                return Error::Failed(CStr::from_ptr(message).to_string_lossy().into_owned());
            }
        }
        // A poisoned value can outlive the budget that cut it short.
        match self.account().has_run_out() {
            true => Error::Budget,
            false => Error::Failed("an earlier operation gave no result".into()),
        }
    }
}
