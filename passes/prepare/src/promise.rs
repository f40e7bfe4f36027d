//! Bounds what a nest can gain from its strides and its reuse, without a model.
//!
//! ```text
//! for i, j:  a[i][j] += s * b[i][j]              // nothing
//! for i, j:  a[i][2*j] = b[i][j] - b[i+1][j]     // little
//! for i, j:  a[j][i] = b[i][j]                   // something
//! for i, j:  a[j][i] = b[i][j] * x[j]            // perhaps much
//! ```

use hashbrown::HashMap;
use hedra_ir::is_ignored_intrinsic;
use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Block, Opcode, Value};

use crate::screen::{is_access, sources};
use crate::strides::{STILL, Stride, address_of, origin, stride};
use crate::{instructions_in, is_inside};

/// A shorter loop may gain from vectorizing the loop around it.
const LONG_LOOP: i64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    /// It passes through each array once, in order. No other order saves a cache miss, and LLVM vectorizes it as it is.
    None,
    /// It walks its arrays in order, and no loop repeats a walk. Fusion or other vectors may gain a little.
    Slight,
    /// It only fills or copies. At best, another order makes full use of each cache line.
    Modest,
    Fair,
}

/// An access that its innermost loop moves.
struct Stream {
    address: Scev,
    is_write: bool,
    /// It takes neighbouring elements, in rows of unknown length.
    is_dense: bool,
}

/// Of one nest, or of several that might be fused.
pub fn promise(analyses: &Analyses, nests: &[Loop]) -> Promise {
    let least = if nests.len() > 1 { Promise::Slight } else { Promise::None };
    let otherwise = |nest| if only_copies(nest) { Promise::Modest } else { Promise::Fair };
    let each = nests.iter().map(|&nest| of_streams(analyses, nest).unwrap_or_else(|| otherwise(nest)));
    each.max().unwrap_or(Promise::Fair).max(least)
}

/// Whether all that it stores is loaded or known before it, no branch tests its data, and only counters outlive it.
fn only_copies(nest: Loop) -> bool {
    let is_given = |it: Value| !is_inside(it, nest) || it.is_a(Opcode::Load);
    let is_copied = |it: Value| is_given(it) || (it.is_phi() && it.operands().into_iter().all(is_given));
    let code = instructions_in(nest);
    let mut writes = code.iter().filter(|&&it| is_write(it)).peekable();
    let is_data = |value| sources(value, nest).any(|it| it.may_read_memory());
    let outlives = |it: Value| it.users().into_iter().any(|user| !is_inside(user, nest));
    writes.peek().is_some()
        && !nest.blocks().into_iter().filter_map(Block::terminator).any(|it| is_data(it.condition()))
        && writes.all(|it| it.is_a(Opcode::Store) && it.operands().first().is_some_and(|&it| is_copied(it)))
        && !code.iter().any(|&it| outlives(it) && is_data(Some(it)))
}

/// `None` unless the nest walks all its arrays in order.
fn of_streams(analyses: &Analyses, nest: Loop) -> Option<Promise> {
    let mut streams = Vec::new();
    nest.children().first()?;
    collect_streams(analyses, &[nest], &mut streams)?;
    let mut arrays = HashMap::<Scev, Vec<&Stream>>::new();
    streams.iter().for_each(|it| arrays.entry(origin(analyses, it.address)).or_default().push(it));
    let is_one_walk =
        |array: &Vec<&Stream>| array.iter().all(|it| it.is_dense && it.address == array[0].address);
    if arrays.is_empty() || arrays.values().any(|array| may_recur(array)) {
        None
    } else if arrays.values().all(is_one_walk) && is_one_loop_nest(analyses, nest) {
        Some(Promise::None)
    } else {
        Some(Promise::Slight)
    }
}

/// Whether an iteration may read what another has written, which keeps LLVM from vectorizing.
fn may_recur(array: &[&Stream]) -> bool {
    let written: Vec<_> = array.iter().filter(|it| it.is_write).map(|it| it.address).collect();
    !written.is_empty() && array.iter().any(|it| !written.contains(&it.address))
}

/// Whether each loop holds at most one other, of unknown length, and only the innermost writes.
fn is_one_loop_nest(analyses: &Analyses, nest: Loop) -> bool {
    let writes = |each: Loop| instructions_in(each).into_iter().filter(|&it| is_write(it)).count();
    constant_count(analyses, nest).is_none()
        && match nest.children()[..] {
            [] => true,
            [only] => writes(nest) == writes(only) && is_one_loop_nest(analyses, only),
            _ => false,
        }
}

fn is_write(instruction: Value) -> bool {
    is_access(instruction) && !instruction.is_a(Opcode::Load)
}

fn constant_count(analyses: &Analyses, each: Loop) -> Option<Scev> {
    analyses.backedge_count(each).filter(|count| count.is_constant())
}

/// Adds the streams inside the last of `loops`. Fails at anything that another order may do better.
fn collect_streams(analyses: &Analyses, loops: &[Loop], streams: &mut Vec<Stream>) -> Option<()> {
    let &last = loops.last()?;
    // A recurrence may gain from interleaving.
    let is_counter = |phi| matches!(analyses.scev(phi).map(Scev::kind), Some(ScevKind::AddRec { .. }));
    last.header().phis().into_iter().all(is_counter).then_some(())?;
    let children = last.children();
    if !children.is_empty() {
        return children
            .into_iter()
            .try_for_each(|it| collect_streams(analyses, &[loops, &[it]].concat(), streams));
    }
    let forks = last.blocks().into_iter().filter(|block| block.successors().len() > 1).count();
    let is_long = constant_count(analyses, last).is_none_or(|count| count.as_i64() >= Some(LONG_LOOP));
    let code = instructions_in(last);
    (forks == 1 && is_long && code.iter().all(|&it| is_cheap(it))).then_some(())?;
    for access in code.into_iter().filter(|&it| is_access(it)) {
        let address = address_of(analyses, access)?;
        // Sizes, pointers to rows and factors of a whole row are no streams.
        if is_write(access) || stride(analyses, address, last)? != STILL {
            streams.push(stream(analyses, access, address, loops)?);
        }
    }
    Some(())
}

/// `None` unless each loop moves the address further than the one inside it does in a long run.
fn stream(analyses: &Analyses, access: Value, address: Scev, loops: &[Loop]) -> Option<Stream> {
    let strides: Vec<_> =
        loops.iter().rev().map(|&it| stride(analyses, address, it)).collect::<Option<_>>()?;
    let (&Stride::Constant(step), outer) = strides.split_first()? else { return None };
    let is_in_order = |pair: &[Stride]| match *pair {
        [Stride::Constant(inner), Stride::Constant(outer)] => {
            outer.unsigned_abs() / LONG_LOOP.unsigned_abs() >= inner.unsigned_abs()
        }
        [_, outer] => outer == Stride::Unknown,
        _ => false,
    };
    let is_dense = step.checked_abs() == analyses.element_size(access)?.as_i64()
        && outer.iter().all(|&it| it == Stride::Unknown);
    (step != 0 && strides.windows(2).all(is_in_order)).then(|| Stream {
        address,
        is_write: is_write(access),
        is_dense,
    })
}

/// Not a division, whose result neighbours may share, nor a call or a choice, which tiles may do better.
fn is_cheap(instruction: Value) -> bool {
    use Opcode::{FDiv, FRem, SDiv, SRem, Select, UDiv, URem};
    let is_fused = || instruction.intrinsic_name().is_some_and(|name| name.starts_with("llvm.fmuladd"));
    match instruction.is_call() {
        true => is_ignored_intrinsic(instruction) || is_fused(),
        false => !matches!(instruction.opcode(), Some(FDiv | FRem | SDiv | SRem | UDiv | URem | Select)),
    }
}
