//! Tells a loop over a whole matrix, `a[i]` up to `n * m`, from one over its first row.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::Value;

/// Whether `access` most likely runs on past the end of the rows that its `peers` step through: its one loop ends at a
/// product, or at a size that has nothing to do with those rows.
pub fn crosses_rows(analyses: &Analyses, access: Value, peers: &[Value]) -> bool {
    let [(own, step)] = steps(analyses, access)[..] else { return false };
    let (Some(bytes), Some(count)) = (step.as_i64(), analyses.backedge_count(own)) else { return false };
    let of_peers: Vec<_> =
        peers.iter().map(|&peer| steps(analyses, peer)).filter(|steps| steps.len() > 1).flatten().collect();
    let fixed: Option<Vec<_>> = of_peers.iter().map(|(_, step)| step.as_i64()).collect();
    let longest = fixed.map(|steps| steps.into_iter().max().unwrap_or(0));
    if longest.is_some_and(|row| row <= bytes.saturating_abs()) {
        return false;
    } else if let Some(count) = count.as_i64() {
        return longest.is_some_and(|row| count.saturating_mul(bytes) > row);
    }
    let width = |&(over, step): &(Loop, Scev)| {
        if step.is_constant() { analyses.backedge_count(over) } else { Some(step) }
    };
    let widths: Vec<_> = of_peers.iter().filter_map(width).flat_map(Scev::parts).collect();
    let is_product = |part: &Scev| matches!(part.kind(), ScevKind::Mul(factors) if factors.iter().filter(|it| !it.is_constant()).count() > 1);
    let (parts, is_width) = (count.parts(), |part: &Scev| widths.contains(part));
    let is_unrelated = !parts.iter().any(|it| it.as_unknown().is_some() && is_width(it));
    parts.iter().all(|part| part.recurrence_loop().is_none())
        && (is_unrelated || parts.iter().any(|it| is_product(it) && !is_width(it)))
}

/// The loops that move an access, each with its step.
fn steps(analyses: &Analyses, access: Value) -> Vec<(Loop, Scev)> {
    let parts = access.pointer_operand().and_then(|it| analyses.scev(it)).into_iter().flat_map(Scev::parts);
    parts.filter_map(|part| Some((part.recurrence_loop()?, *part.operands().get(1)?))).collect()
}
