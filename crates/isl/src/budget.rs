//! Budgets of isl operations: one for each phase, under one cap for the context.
//!
//! Operations are counted, not timed, so the same input always stops at the same place.

use std::cell::Cell;
use std::ffi::{c_int, c_ulong};

use crate::Ctx;
use crate::bind::Raw;
use crate::meter::Meter;

unsafe extern "C" {
    fn isl_ctx_reset_error(ctx: Raw);
    fn isl_ctx_set_max_operations(ctx: Raw, operations: c_ulong);
    fn isl_ctx_reset_operations(ctx: Raw);
    fn isl_ctx_next_operation(ctx: Raw) -> c_int;
}

/// The cap of a new context, so that no isl call is unbounded.
const STANDING_CAP: u64 = 10_000_000;
/// What "no limit" comes to: months of work.
const ENDLESS: u64 = 1 << 48;

/// What a context has spent and may spend.
#[derive(Debug)]
pub(crate) struct Account {
    cap: Cell<u64>,
    /// Up to the last restart of isl's own counter.
    spent: Cell<u64>,
    /// Where isl's own counter stops.
    allowance: Cell<u64>,
    has_run_out: Cell<bool>,
}

impl Account {
    /// Whether any budget so far was spent to the last operation.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }
}

impl Default for Account {
    fn default() -> Self {
        Self {
            cap: Cell::new(STANDING_CAP),
            spent: Cell::new(0),
            allowance: Cell::new(0),
            has_run_out: Cell::new(false),
        }
    }
}

impl Ctx {
    /// Runs `work` with its own allowance of operations, or what the cap leaves if that is less. What it spends
    /// counts against the cap, but not against a budget around it. 0 lifts both limits for `work`.
    pub fn with_budget<T>(&self, operations: u64, work: impl FnOnce() -> T) -> T {
        if operations == 0 {
            return self.apart_from_cap(0, work);
        }
        let outer = self.settle();
        self.allow(operations);
        // SAFETY: `self` outlives this call, and the meter ends with it.
        let _meter = unsafe { Meter::start(self.raw()) };
        let result = work();
        self.settle();
        self.allow(outer);
        result
    }

    /// Runs `work` with a cap on all that this context has spent and will spend, 0 being none.
    pub fn with_cap<T>(&self, operations: u64, work: impl FnOnce() -> T) -> T {
        let (cap, outer) = (&self.account().cap, self.settle());
        let outer_cap = cap.replace(if operations == 0 { ENDLESS } else { operations });
        self.allow(ENDLESS);
        let result = self.with_budget(ENDLESS, work);
        self.settle();
        cap.set(outer_cap);
        self.allow(outer);
        result
    }

    /// Runs `work` under a cap of its own, and without the memo. So what is only done on request, such as a report,
    /// cannot change what the rest gets done.
    pub fn aside<T>(&self, operations: u64, work: impl FnOnce() -> T) -> T {
        self.without_memo(|| self.apart_from_cap(operations, work))
    }

    fn apart_from_cap<T>(&self, operations: u64, work: impl FnOnce() -> T) -> T {
        let (spent, outer) = (&self.account().spent, self.settle());
        let before = spent.replace(0);
        self.allow(ENDLESS);
        let result = self.with_cap(operations, work);
        self.settle();
        spent.set(before);
        self.allow(outer);
        result
    }

    /// The operations that have counted against the cap so far.
    pub fn spent(&self) -> u64 {
        self.allow(self.settle());
        self.account().spent.get()
    }

    /// Restarts isl's counter.
    pub(crate) fn allow(&self, operations: u64) {
        let Account { cap, spent, allowance, .. } = self.account();
        allowance.set(operations.min(cap.get().saturating_sub(spent.get())).min(ENDLESS));
        // isl takes a limit of 0 for none, so its counter starts at 1.
        // SAFETY: the context is alive.
        unsafe { isl_ctx_reset_operations(self.raw()) };
        self.counts_below(allowance.get() + 1);
        // SAFETY: the context is alive.
        unsafe { isl_ctx_reset_error(self.raw()) };
    }

    /// Records what was spent since [`Self::allow`], and returns the rest. The caller must then call `allow` again.
    fn settle(&self) -> u64 {
        let Account { spent, allowance, has_run_out, .. } = self.account();
        // isl does not show its counter, so it is found by bisection.
        let (mut least, mut most, mut counted) = (0, allowance.get(), 1);
        while least < most {
            let middle = least.midpoint(most);
            if self.counts_below(middle + counted + 1) {
                (most, counted) = (middle, counted + 1);
            } else {
                least = middle + 1;
            }
        }
        spent.set(spent.get() + least);
        has_run_out.set(has_run_out.get() || least == allowance.get());
        allowance.get() - least
    }

    /// Sets isl's limit, and counts one operation if that allows it.
    fn counts_below(&self, limit: u64) -> bool {
        // SAFETY: the context is alive.
        unsafe {
            isl_ctx_set_max_operations(self.raw(), limit as c_ulong);
            isl_ctx_next_operation(self.raw()) == 0
        }
    }
}
