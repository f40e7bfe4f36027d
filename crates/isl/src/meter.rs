//! Makes isl's count of operations follow the time that they take.
//!
//! isl counts one operation for a pivot or an allocation, however large the tableau and however long its numbers.
//! So `build/patches.rs` has pivots, searches and blocks of numbers report their size here. Nearly all time on long numbers goes into
//! greatest common divisors, which `config/isl_config.h` sends here.

use std::cell::Cell;
use std::ffi::c_int;
use std::ptr::null_mut;

use crate::bind::Raw;

/// The bounds of `i64` are in most models. They cost nothing extra while they meet only short numbers.
const FREE_BITS: usize = 65;
const FREE_PARTNER_BITS: usize = 16;
/// To go through so many numbers takes about as long as an ordinary operation.
const NUMBERS_PER_OPERATION: usize = 128;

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

/// Says whether the budget was enough. If not, isl stops at its next own operation.
///
/// # Safety
/// `ctx` is alive or null.
unsafe fn charge(ctx: Raw, operations: usize) -> bool {
    // SAFETY: isl accepts null.
    (0..operations).all(|_| unsafe { isl_ctx_next_operation(ctx) } == 0)
}

/// # Safety
/// `ctx` is alive or null.
#[unsafe(export_name = "hedra_meter")]
unsafe extern "C" fn meter_numbers(ctx: Raw, numbers: usize) -> c_int {
    // SAFETY: as above.
    if numbers < NUMBERS_PER_OPERATION || unsafe { charge(ctx, numbers / NUMBERS_PER_OPERATION) } {
        0
    } else {
        -1
    }
}

/// # Safety
/// The arguments are live integers of isl's.
#[unsafe(export_name = "hedra_metered_gcd")]
unsafe extern "C" fn metered_gcd(result: Raw, left: Raw, right: Raw) {
    // SAFETY: the integers are alive, and so is the payer while it is set.
    unsafe {
        let [one, other] = [left, right].map(|number| isl_mp_int_count_bits(number) as usize);
        let bits = one.max(other);
        if bits > FREE_BITS || one.min(other) > FREE_PARTNER_BITS {
            // About as many operations as would take the same time.
            charge(PAYER.get(), bits / 4 + bits.pow(2) / 2048);
        }
        match (isl_mp_int_compare_zero(left), isl_mp_int_compare_zero(right)) {
            (0, 0) => isl_mp_int_zero(result),
            _ => _ = isl_mp_int_gcd(left, right, result),
        }
    }
}

// The plugin must not export these functions into its host.
#[cfg(target_os = "linux")]
std::arch::global_asm!(".hidden hedra_metered_gcd, hedra_meter");
