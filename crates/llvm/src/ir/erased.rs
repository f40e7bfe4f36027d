//! Catches the use of a handle after `erase`, if `HEDRA_CHECK_HANDLES` is set, as it is in the tests and the fuzzer.
//!
//! What is erased then leaves the IR but is never freed. So its address is not used again, and can be recognized.

use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::LazyLock;

use llvm_sys::prelude::LLVMValueRef;

static IS_CHECKING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("HEDRA_CHECK_HANDLES").is_some());

thread_local! {
    /// No handle leaves its thread.
    static ERASED: RefCell<HashSet<usize>> = RefCell::default();
}

unsafe extern "C" {
    fn hedra_ir_erase(value: LLVMValueRef, frees: bool);
}

/// The caller passes an instruction, a block or a function that has a parent and no users.
pub(super) unsafe fn erase(value: LLVMValueRef) {
    unsafe { hedra_ir_erase(value, !*IS_CHECKING) };
    if *IS_CHECKING {
        ERASED.with_borrow_mut(|all| all.insert(value.addr()));
    }
}

/// Aborts, since a panic would only leave the nest unoptimized, which a test may not notice.
#[inline]
pub(crate) fn check<T>(handle: *mut T) -> *mut T {
    if *IS_CHECKING {
        abort_if_erased(handle.addr());
    }
    handle
}

#[cold]
fn abort_if_erased(handle: usize) {
    if ERASED.with_borrow(|all| all.contains(&handle)) {
        eprintln!(
            "hedra: internal error: a handle is used after it was erased\n{}",
            Backtrace::force_capture()
        );
        std::process::abort();
    }
}
