//! Takes apart a loop that counts like an odometer, so that it becomes the nest that it stands for.
//!
//! ```text
//! loop { body(i, j); if (++j == n) { j = 0; if (++i == m) break; } }
//!   =>   do { j = 0; do body(i, j); while (++j != n); } while (++i != m);
//! ```
//! The ways round such a loop meet in a latch that holds only phis. Here each becomes a back edge of its own, which
//! needs no precondition. LLVM's `loop-simplify` then makes an inner loop of the edges that leave `i` as it is.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Value};

use crate::{Rewrite, Tally, fresh_nests, loops_in};

/// The loops are then not in LLVM's simple form.
pub fn split_odometers(analyses: &Analyses) -> Tally {
    let loops = fresh_nests(analyses).into_iter().flat_map(|nest| loops_in(analyses, nest));
    let found: Vec<_> = loops.filter_map(|it| Some((it.header(), meeting_latch(it)?))).collect();
    Tally::of(
        Rewrite::Odometer,
        found.into_iter().filter_map(|(header, latch)| bypass(header, latch)).count(),
    )
}

fn meeting_latch(whole: Loop) -> Option<Block> {
    let ([latch], header, preheader) = (whole.latches().try_into().ok()?, whole.header(), whole.preheader()?);
    let only_joins = latch.first_non_phi() == latch.terminator()
        && latch.successors() == [header]
        && latch.phis().into_iter().flat_map(Value::users).all(|user| header.phis().contains(&user))
        && latch.predecessors().into_iter().all(|from| {
            from.terminator().is_some_and(|end| end.is_a(Opcode::Br))
                && from.successors().into_iter().filter(|&it| it == latch).count() == 1
        });
    let next = |phi: Value, from: Block| {
        phi.incoming_from(latch).filter(|it| it.block() == Some(latch))?.incoming_from(from)
    };
    // Wherever the slow counter moves, the fast one starts again.
    let carries = |slow: Value, fast: Value| {
        let (stays, moves): (Vec<_>, Vec<_>) =
            latch.predecessors().into_iter().partition(|&from| next(slow, from) == Some(slow));
        let restarts = |&from: &Block| {
            next(fast, from).is_some_and(|it| it.block().is_none_or(|it| !whole.contains(it)))
        };
        !stays.is_empty() && !moves.is_empty() && moves.iter().all(restarts) && !stays.iter().any(restarts)
    };
    let counters: Vec<_> = header
        .phis()
        .into_iter()
        .filter(|it| it.ty().is_int() && it.incoming_from(preheader).is_some())
        .collect();
    (only_joins && counters.iter().any(|&slow| counters.iter().any(|&fast| carries(slow, fast))))
        .then_some(latch)
}

fn bypass(header: Block, latch: Block) -> Option<()> {
    let sources = latch.predecessors();
    for phi in header.phis() {
        let next = phi.incoming_from(latch)?;
        for &from in &sources {
            phi.add_incoming(
                if next.block() == Some(latch) { next.incoming_from(from)? } else { next },
                from,
            );
        }
        phi.remove_incoming(latch);
    }
    sources.into_iter().for_each(|from| from.replace_successor(latch, header));
    latch.instructions().into_iter().rev().for_each(Value::erase);
    latch.erase();
    Some(())
}
