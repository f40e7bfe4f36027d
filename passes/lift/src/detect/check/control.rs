//! Checks loops and branches.

use std::iter;

use hedra_ir::is_done;
use hedra_llvm::analysis::{Loop, Region, Scev};
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};
use indexmap::{IndexMap, IndexSet};

use super::{Checked, Checker};
use crate::detect::{Reason, Rejection};

impl Checker<'_> {
    /// Checks the loop that `block` is the header of, if there is one.
    pub(super) fn check_loop_at(&mut self, block: Block) -> Checked {
        let Some(headed) = self.scope.analyses.loop_headed_by(block) else { return Ok(()) };
        let region = self.scope.region;
        let checked = if region.contains_loop(headed) {
            self.check_loop(headed)
        } else if headed.latches().into_iter().any(|latch| region.contains(latch)) {
            Err(Reason::LoopPartlyInside)
        } else {
            Ok(())
        };
        checked.map_err(|reason| Rejection { reason, location: headed.location() })
    }

    fn check_loop(&mut self, checked: Loop) -> Result<(), Reason> {
        if is_done(checked) {
            return Err(Reason::LoopIsDone);
        }
        match checked.exit_blocks().into_iter().collect::<IndexSet<_>>().len() {
            0 => return Err(Reason::LoopHasNoExit),
            1 => {}
            _ => return Err(Reason::LoopHasMultipleExits),
        }
        let controlling = [checked.exiting_blocks(), checked.latches()].concat();
        if controlling.into_iter().all(|block| self.check_terminator(block, true).is_ok()) {
            return Ok(());
        }
        let around =
            iter::successors(self.scope.analyses.region_of(checked.header()), |inner| inner.parent())
                .find(|around| around.contains_loop(checked));
        if self.scope.options.allow_non_affine_loops && self.enclose(around) {
            Ok(())
        } else {
            Err(Reason::LoopBound)
        }
    }

    /// Checks how `block` ends. A branch that `bounds_loop` must be affine; others may be enclosed in a statement.
    pub(super) fn check_terminator(&mut self, block: Block, bounds_loop: bool) -> Checked {
        let Some(terminator) = block.terminator() else { return Ok(()) };
        match terminator.opcode() {
            Some(Opcode::Br | Opcode::Switch) => {}
            Some(Opcode::Unreachable) if self.scope.is_error_block(block) => return Ok(()),
            Some(Opcode::Ret) if self.scope.region.exit().is_none() => return Ok(()),
            _ => return self.reject(Reason::InvalidTerminator, terminator),
        }
        let Some(tested) = terminator.condition() else { return Ok(()) };
        let at = self.scope.analyses.loop_of(block);
        let checked = match tested {
            _ if tested.is_undef() => Err(Reason::UndefinedCondition),
            _ if terminator.is_a(Opcode::Br) => self.check_condition(tested, at),
            // The model takes a loop's bounds from two-way branches only.
            _ if bounds_loop => return self.reject(Reason::LoopBound, terminator),
            _ => self.check_selector(tested, at),
        };
        match checked {
            Err(Reason::OpaqueCondition | Reason::NonAffineBranch)
                if !bounds_loop && self.enclose(self.scope.analyses.region_of(block)) =>
            {
                Ok(())
            }
            checked => checked.or_else(|reason| self.reject(reason, terminator)),
        }
    }

    fn check_condition(&mut self, tested: Value, at: Option<Loop>) -> Result<(), Reason> {
        if tested.is_a(Opcode::ICmp) && tested.operands().into_iter().any(Value::is_undef) {
            return Err(Reason::UndefinedOperand);
        }
        let condition = self.scope.condition(tested, at).ok_or(Reason::OpaqueCondition)?;
        for (predicate, left, right) in condition.comparisons() {
            if predicate.is_unsigned() && !self.scope.options.allow_unsigned_operations {
                return Err(Reason::NonAffineBranch);
            }
            let mixes_arrays = match predicate {
                Predicate::Eq | Predicate::Ne => self.mixes_arrays(&[left]) || self.mixes_arrays(&[right]),
                _ => self.mixes_arrays(&[left, right]),
            };
            if mixes_arrays {
                return Err(Reason::PointerComparison);
            }
            if !(self.accept_affine(left, at) && self.accept_affine(right, at)) {
                return Err(Reason::NonAffineBranch);
            }
        }
        Ok(())
    }

    fn check_selector(&mut self, tested: Value, at: Option<Loop>) -> Result<(), Reason> {
        let selector = self.scope.analyses.scev_at(tested, at).ok_or(Reason::OpaqueCondition)?;
        if self.mixes_arrays(&[selector]) {
            return Err(Reason::PointerComparison);
        }
        self.accept_affine(selector, at).then_some(()).ok_or(Reason::NonAffineBranch)
    }

    /// Whether the expressions hold two pointers that may or may not point into the same array.
    fn mixes_arrays(&self, expressions: &[Scev]) -> bool {
        let matters = |scev: &&Scev| scev.ty().is_pointer() || !self.scope.options.opaque_parameters;
        let unknowns =
            expressions.iter().filter(matters).flat_map(|scev| scev.parts()).filter_map(Scev::as_unknown);
        let pointers: IndexSet<_> =
            unknowns.filter(|value| value.ty().is_pointer() && !value.is_null()).collect();
        pointers.iter().enumerate().any(|(index, &first)| {
            pointers.iter().take(index).any(|&second| self.scope.analyses.may_alias(first, second))
        })
    }

    /// Makes a single statement of a subregion, if the options allow that.
    fn enclose(&mut self, subregion: Option<Region>) -> bool {
        let options = self.scope.options;
        let Some(subregion) = subregion.filter(|&subregion| self.scope.region.contains_region(subregion))
        else {
            return false;
        };
        let headed =
            subregion.blocks().into_iter().filter_map(|block| self.scope.analyses.loop_headed_by(block));
        let loops: Vec<_> = headed.filter(|&inner| subregion.contains_loop(inner)).collect();
        let allowed =
            options.allow_non_affine_branches && (loops.is_empty() || options.allow_non_affine_loops);
        if allowed {
            self.found.non_affine_regions.insert(subregion);
            self.found.boxed_loops.extend(loops);
        }
        allowed
    }

    /// Rejects a cycle that can be entered at two blocks, which is therefore no loop.
    pub(super) fn check_reducible(&self, blocks: &[Block]) -> Checked {
        let entry = self.scope.region.entry();
        let mut is_on_path = IndexMap::with_capacity(blocks.len());
        is_on_path.insert(entry, true);
        let mut path = vec![(entry, entry.successors().into_iter())];
        while let Some((block, successors)) = path.last_mut() {
            let block = *block;
            let Some(next) = successors.find(|&next| Some(next) != self.scope.region.exit()) else {
                is_on_path.insert(block, false);
                path.pop();
                continue;
            };
            match is_on_path.get(&next) {
                None => {
                    is_on_path.insert(next, true);
                    path.push((next, next.successors().into_iter()));
                }
                Some(true) if !self.scope.analyses.dominates(next, block) => {
                    return self.reject_at_end(Reason::IrreducibleRegion, block);
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}
