//! Gives a nest a version without side exits or wrapping subscripts, for when a check before it shows that
//! neither can occur. Otherwise a copy of the original runs, and fails or wraps exactly as it did.

use std::iter;

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Value};
use indexmap::IndexSet;

use super::intervals::Intervals;
use super::{fresh_nests, instructions_in, is_inside};
use crate::detect::{DetectOptions, Scope, is_ignored_intrinsic, is_memory_intrinsic};

/// Larger nests are not worth a copy.
const MAX_INSTRUCTIONS: usize = 2000;
/// How far a branch is followed to see whether it can come back, and a subscript to see whether it can wrap.
const MAX_DEPTH: usize = 8;

/// Goes through the nests of one function.
#[derive(Default)]
pub struct Versioner {
    tried: IndexSet<Block>,
}

impl Versioner {
    /// Versions the next nest that needs it and allows it, if there is one. The analyses are then stale.
    /// The side exits stay behind constant conditions, for `simplifycfg` to remove.
    pub fn version_next(&mut self, analyses: &Analyses, options: &DetectOptions) -> bool {
        let scope = Scope::new(analyses, analyses.top_level_region(), options);
        let mut pending = fresh_nests(analyses);
        while let Some(nest) = pending.pop() {
            if nest.children().is_empty() && !options.process_unprofitable {
                continue;
            }
            if let Some(copies) = self.tried.insert(nest.header()).then(|| version(&scope, nest)).flatten() {
                self.tried.extend(copies.into_iter().chain(nest.blocks()));
                return true;
            }
            pending.extend(nest.children());
        }
        false
    }
}

/// The edge that a branch takes when all is well.
struct SideExit {
    branch: Value,
    stays_if: bool,
}

/// Returns the blocks of the copy.
fn version(scope: &Scope, nest: Loop) -> Option<Vec<Block>> {
    let instructions = instructions_in(nest);
    let exits: Vec<_> = nest.blocks().into_iter().filter_map(side_exit).collect();
    let wrapping: Vec<_> =
        instructions.iter().copied().filter(|&it| widens_wrapping_product(it, nest)).collect();
    let is_needed = !(exits.is_empty() && wrapping.is_empty());
    if !is_needed
        || instructions.len() > MAX_INSTRUCTIONS
        || !instructions.iter().all(|&it| can_be_modelled(scope, it))
    {
        return None;
    }

    let preheader = nest.preheader()?;
    let before: IndexSet<_> = preheader.instructions().into_iter().collect();
    let mut intervals = Intervals::new(scope.analyses, nest, Builder::before(preheader.terminator()?)?);
    let never_taken = |exit: &SideExit| {
        intervals.require_always(exit.branch.condition()?, exit.stays_if, exit.branch.block()?)
    };
    let is_bounded = exits.iter().map(never_taken).all(|found| found.is_some())
        && wrapping.iter().all(|&cast| intervals.require_exact(cast).is_some());
    if !is_bounded {
        preheader.instructions().into_iter().rev().filter(|it| !before.contains(it)).for_each(Value::erase);
        return None;
    }

    let copies = scope.analyses.copy_loop_unless(nest, intervals.all_met());
    intervals.exact.into_iter().for_each(Value::mark_exact);
    for SideExit { branch, stays_if } in exits {
        branch.set_operand(0, branch.ty().context().const_bool(stays_if));
    }
    Some(copies)
}

/// A cheap screen for nests that could be no SCoP anyway.
fn can_be_modelled(scope: &Scope, instruction: Value) -> bool {
    match instruction.opcode() {
        Some(Opcode::Call) if instruction.has_side_effects() || instruction.may_read_memory() => {
            is_ignored_intrinsic(instruction)
                || is_memory_intrinsic(instruction)
                || scope.only_sets_errno(instruction)
        }
        Some(Opcode::Call) => instruction.is_speculatable() || instruction.intrinsic_name().is_some(),
        Some(Opcode::Br | Opcode::Switch) => true,
        _ => !(instruction.is_terminator() || instruction.is_volatile() || instruction.is_atomic()),
    }
}

fn side_exit(block: Block) -> Option<SideExit> {
    let branch = block.terminator().filter(|end| end.is_a(Opcode::Br))?;
    let [then, otherwise] = branch.successors().try_into().ok()?;
    (is_dead_end(then) != is_dead_end(otherwise))
        .then(|| SideExit { branch, stays_if: is_dead_end(otherwise) })
}

pub(super) fn is_side_exit(block: Block) -> bool {
    side_exit(block).is_some()
}

/// Whether `block` does nothing but report a failure: it leads straight to `unreachable`, or to a throw.
pub(super) fn is_dead_end(block: Block) -> bool {
    let onward = |block: &Block| {
        let end = block.terminator().filter(|end| end.condition().is_none())?;
        end.successors().first().copied()
    };
    let mut ends = iter::successors(Some(block), onward).take(MAX_DEPTH).filter_map(Block::terminator);
    ends.any(|end| end.is_a(Opcode::Unreachable))
}

/// Whether this extends a subscript such as `i * n + j` whose flags do not rule out wrapping.
fn widens_wrapping_product(cast: Value, nest: Loop) -> bool {
    let is_signed = cast.is_a(Opcode::SExt) || cast.is_non_negative_zext();
    if !(is_signed || cast.is_a(Opcode::ZExt)) || !feeds_address(cast) {
        return false;
    }
    let is_arithmetic = |it: &Value| {
        is_inside(*it, nest)
            && matches!(it.opcode(), Some(Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Shl))
    };
    let mut tree = IndexSet::from([cast]);
    for _ in 0..MAX_DEPTH {
        tree.extend(tree.iter().flat_map(|it| it.operands()).filter(is_arithmetic).collect::<Vec<_>>());
    }
    tree.iter().any(|it| it.is_a(Opcode::Mul) && !it.operands().into_iter().any(Value::is_constant))
        && tree.iter().skip(1).any(|it| !(if is_signed { it.has_nsw() } else { it.has_nuw() }))
}

fn feeds_address(value: Value) -> bool {
    value.users().into_iter().any(|user| user.is_a(Opcode::GetElementPtr))
}
