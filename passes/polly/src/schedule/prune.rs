//! The screen of `polly-prune-unprofitable`.

use hedra_scop::{Scop, Statement};

/// Whether a scheduler has anything to choose from: two loops around statements that are free to
/// move. A write to a scalar ties each instance of its statement to the next.
pub fn may_pay(scop: &Scop) -> bool {
    let is_free = |statement: &&Statement| {
        let mut writes = statement.accesses.iter().filter(|access| access.is_write()).peekable();
        writes.peek().is_some() && writes.all(|access| !scop.arrays[access.array()].is_scalar())
    };
    scop.statements.values().filter(is_free).map(|statement| statement.loops.len()).sum::<usize>() > 1
}
