//! How many isl operations dependence analysis gets.
//!
//! isl counts a pivot as one operation whatever the size of its numbers, and with integer divisions
//! those grow beyond a machine word: an operation then takes up to a hundred times as long.

use hedra_isl::{Dim, Result, Set};
use hedra_scop::{Scop, Statement};

/// Dataflow analysis relates three statements at a time: a source, a sink, and one write in between.
const STATEMENTS_IN_A_QUESTION: usize = 3;

/// Runs `work` with `operations`, or with a part of them if the SCoP divides by large numbers.
pub(crate) fn within<T>(scop: &Scop, operations: u64, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let mut bits = scop.statements.values().map(divisor_bits).collect::<Result<Vec<_>>>()?;
    bits.sort_unstable();
    let bits: u64 = bits.iter().rev().take(STATEMENTS_IN_A_QUESTION).sum();
    scop.ctx.with_budget(operations.div_ceil(1 + bits * bits / 8), work)
}

/// The most bits that the divisors in one piece of an access have together.
fn divisor_bits(statement: &Statement) -> Result<u64> {
    let bits = |access| most_bits(&statement.accessed(access).wrap());
    statement.accesses.iter().try_fold(0, |most, access| Ok(most.max(bits(access)?)))
}

fn most_bits(set: &Set) -> Result<u64> {
    let mut most = 0;
    for piece in set.basic_sets()? {
        let bits = |at| {
            // A variable that isl cannot write as a division counts as a halving.
            let divisor = piece.div(at).denominator().to_i64().unwrap_or(2);
            u64::from(divisor.unsigned_abs().next_power_of_two().ilog2())
        };
        most = most.max((0..piece.dim(Dim::Div)?).map(bits).sum());
    }
    Ok(most)
}
