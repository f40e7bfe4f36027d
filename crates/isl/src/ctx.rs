//! The context that owns isl's values, its errors and its budget of operations.

use std::ffi::{CStr, c_char, c_int, c_ulong};
use std::rc::Rc;

use crate::bind::Raw;
use crate::meter::Meter;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the budget of isl operations is spent")]
    Budget,
    #[error("isl failed: {0}")]
    Failed(String),
}

pub type Result<T> = std::result::Result<T, Error>;

unsafe extern "C" {
    fn isl_ctx_alloc() -> Raw;
    fn isl_ctx_free(ctx: Raw);
    fn isl_ctx_last_error(ctx: Raw) -> c_int;
    fn isl_ctx_last_error_msg(ctx: Raw) -> *const c_char;
    fn isl_ctx_reset_error(ctx: Raw);
    fn isl_ctx_get_max_operations(ctx: Raw) -> c_ulong;
    fn isl_ctx_set_max_operations(ctx: Raw, operations: c_ulong);
    fn isl_ctx_reset_operations(ctx: Raw);
    fn isl_ctx_next_operation(ctx: Raw) -> c_int;
    fn isl_options_set_on_error(ctx: Raw, action: c_int) -> c_int;
}

const ON_ERROR_CONTINUE: c_int = 1;

/// What work outside any [`Ctx::with_budget`] may spend, so that no isl call is unbounded.
const STANDING_BUDGET: c_ulong = 100_000_000;

#[derive(Debug)]
struct Owner(Raw);

impl Drop for Owner {
    fn drop(&mut self) {
        // SAFETY: every value holds the `Rc`, so none is left.
        unsafe { isl_ctx_free(self.0) }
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
        // SAFETY: the calls only configure the context that was just made.
        unsafe {
            let raw = isl_ctx_alloc();
            isl_options_set_on_error(raw, ON_ERROR_CONTINUE);
            isl_ctx_set_max_operations(raw, STANDING_BUDGET);
            Self(Rc::new(Owner(raw)))
        }
    }

    pub(crate) fn raw(&self) -> Raw {
        self.0.0
    }

    /// Runs `work` with its own allowance of isl operations, 0 being no limit. Operations are
    /// counted, not timed, so the same input always stops at the same place.
    pub fn with_budget<T>(&self, operations: u64, work: impl FnOnce() -> T) -> T {
        // SAFETY: the context is alive.
        let restart = |operations: c_ulong| unsafe {
            isl_ctx_reset_error(self.raw());
            isl_ctx_reset_operations(self.raw());
            isl_ctx_set_max_operations(self.raw(), operations);
        };
        // SAFETY: the context is alive.
        let outer = unsafe { isl_ctx_get_max_operations(self.raw()) };
        restart(operations as c_ulong);
        // SAFETY: `self` outlives this call, and the meter ends with it.
        let _meter = unsafe { Meter::start(self.raw()) };
        let result = work();
        restart(outer);
        result
    }

    /// Why a value is poisoned.
    pub(crate) fn error(&self) -> Error {
        // SAFETY: the context is alive, and its message is a C string or null.
        unsafe {
            if isl_ctx_next_operation(self.raw()) < 0 {
                return Error::Budget;
            }
            let message = isl_ctx_last_error_msg(self.raw());
            if isl_ctx_last_error(self.raw()) == 0 || message.is_null() {
                return Error::Failed("an earlier operation gave no result".into());
            }
            Error::Failed(CStr::from_ptr(message).to_string_lossy().into_owned())
        }
    }
}
