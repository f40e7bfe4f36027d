//! Charges arithmetic on very large integers to the running budget.
//!
//! isl counts a pivot as one operation however long its numbers are, and cutting planes can make them
//! thousands of bits long. Nearly all of that time goes into greatest common divisors, so
//! `config/isl_config.h` sends those here.

use std::cell::Cell;
use std::ffi::c_int;
use std::ptr::null_mut;

use crate::bind::Raw;

/// Up to this length, such as that of the bounds of `i64`, numbers cost nothing extra.
const FREE_BITS: c_int = 65;

unsafe extern "C" {
    fn isl_ctx_next_operation(ctx: Raw) -> c_int;
    fn isl_mp_int_count_bits(number: Raw) -> c_int;
    fn isl_mp_int_compare_zero(number: Raw) -> c_int;
    fn isl_mp_int_gcd(left: Raw, right: Raw, result: Raw) -> c_int;
    fn isl_mp_int_zero(number: Raw);
}

thread_local! {
    /// The context whose budget is running. isl's integers do not know theirs.
    static PAYER: Cell<Raw> = const { Cell::new(null_mut()) };
}

/// While it lives, this thread's large numbers are charged to one context.
pub(crate) struct Meter {
    outer: Raw,
}

impl Meter {
    /// # Safety
    /// `ctx` outlives the meter, and meters are dropped in the reverse order of their making.
    pub unsafe fn start(ctx: Raw) -> Self {
        Self { outer: PAYER.replace(ctx) }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        PAYER.set(self.outer);
    }
}

/// # Safety
/// The arguments are live integers of isl's.
#[unsafe(export_name = "hedra_metered_gcd")]
unsafe extern "C" fn metered_gcd(result: Raw, left: Raw, right: Raw) {
    // SAFETY: the integers are alive, and so is the payer while it is set.
    unsafe {
        let bits = isl_mp_int_count_bits(left).max(isl_mp_int_count_bits(right));
        let payer = PAYER.get();
        if bits > FREE_BITS && !payer.is_null() {
            // About as many operations as would take the same time. isl stops at its next own one.
            let cost = i64::from(bits) / 4 + i64::from(bits).pow(2) / 2048;
            (0..cost).take_while(|_| isl_ctx_next_operation(payer) == 0).for_each(drop);
        }
        match (isl_mp_int_compare_zero(left), isl_mp_int_compare_zero(right)) {
            (0, 0) => isl_mp_int_zero(result),
            _ => _ = isl_mp_int_gcd(left, right, result),
        }
    }
}

// The plugin must not export it into its host.
#[cfg(target_os = "linux")]
std::arch::global_asm!(".hidden hedra_metered_gcd");
