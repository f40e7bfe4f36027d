//! Decides whether one region can be modelled.

mod arrays;
mod control;
mod instructions;
mod rows;

use hedra_ir::is_done;
use hedra_llvm::analysis::{AliasSets, Analyses, Loop, Region, Scev};
use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::scope::ends_with;
use super::{DetectOptions, Detection, Reason, Rejection, Scope};
use arrays::Array;

type Checked = Result<(), Rejection>;

/// Checks a region. A rejected one has at least one reason.
pub(super) fn check(
    analyses: &Analyses,
    region: Region,
    options: &DetectOptions,
) -> Result<Detection, Vec<Rejection>> {
    let mut checker = Checker {
        scope: Scope::new(analyses, region, options),
        found: Detection::new(region),
        arrays: IndexMap::new(),
        alias_sets: analyses.alias_sets(),
        rejections: Vec::new(),
    };
    if let Err(last) = checker.check_region() {
        checker.rejections.push(last);
    }
    if checker.rejections.is_empty() { Ok(checker.found) } else { Err(checker.rejections) }
}

struct Checker<'a> {
    scope: Scope<'a>,
    found: Detection,
    /// By base pointer.
    arrays: IndexMap<Value, Array>,
    alias_sets: AliasSets<'a>,
    /// The faults that `-polly-detect-keep-going` went past.
    rejections: Vec<Rejection>,
}

impl Checker<'_> {
    fn check_region(&mut self) -> Checked {
        self.check_entry()?;
        self.found.rows = self.scope.rows();
        let blocks = self.scope.region.blocks();
        for &block in &blocks {
            let checked = self.check_loop_at(block);
            self.tolerate(checked)?;
        }
        for &block in &blocks {
            self.check_block(block)?;
        }
        self.check_errno(&blocks)?;
        self.check_shapes()?;
        self.check_reducible(&blocks)
    }

    fn check_entry(&self) -> Checked {
        let entry = self.scope.region.entry();
        if self.scope.analyses.loop_of(entry).is_some_and(|innermost| innermost.and_parents().any(is_done)) {
            return self.reject_at_end(Reason::LoopIsDone, entry);
        }
        let is_plain = |block| ends_with(block, Opcode::Br) || ends_with(block, Opcode::Switch);
        let can_be_split = |block| is_plain(block) || ends_with(block, Opcode::Invoke);
        if let Some(from) = entry.predecessors().into_iter().find(|&from| !can_be_split(from)) {
            return self.reject_at_end(Reason::IndirectPredecessor, from);
        }
        if entry.function().entry() == Some(entry) && !self.scope.options.full_functions {
            return self.reject_at_end(Reason::FunctionEntry, entry);
        }
        Ok(())
    }

    fn check_block(&mut self, block: Block) -> Checked {
        let checked = self.check_terminator(block, false);
        self.tolerate(checked)?;
        if self.scope.is_error_block(block) {
            return Ok(());
        }
        for instruction in block.instructions().into_iter().filter(|instruction| !instruction.is_terminator())
        {
            let checked = self.check_instruction(instruction);
            self.tolerate(checked)?;
        }
        Ok(())
    }

    /// Records a fault and carries on, under `-polly-detect-keep-going`.
    fn tolerate(&mut self, checked: Checked) -> Checked {
        match checked {
            Err(rejection) if self.scope.options.keep_going => {
                self.rejections.push(rejection);
                Ok(())
            }
            checked => checked,
        }
    }

    fn reject<T>(&self, reason: Reason, instruction: Value) -> Result<T, Rejection> {
        Err(Rejection { reason, location: self.scope.analyses.location_of(instruction) })
    }

    fn reject_at_end(&self, reason: Reason, block: Block) -> Checked {
        Err(Rejection {
            reason,
            location: block.terminator().and_then(|end| self.scope.analyses.location_of(end)),
        })
    }

    fn loop_of(&self, instruction: Value) -> Option<Loop> {
        self.scope.analyses.loop_of(instruction.block()?)
    }

    /// Whether `scev` is affine, if need be by hoisting loads, which are then required.
    fn accept_affine(&mut self, scev: Scev, at: Option<Loop>) -> bool {
        self.scope.affine(scev, at).is_some_and(|affine| self.require_loads(&affine.loads))
    }

    /// Requires that all these loads be hoisted, or says that they cannot be.
    fn require_loads(&mut self, loads: &IndexSet<Value>) -> bool {
        let is_hoistable = |&load: &Value| {
            self.found.invariant_loads.contains(&load)
                || (self.scope.is_hoistable_load(load, &self.found.invariant_loads)
                    && !self.has_opaque_guard(load))
        };
        let accepted = loads.is_empty()
            || (self.scope.options.invariant_load_hoisting && loads.iter().all(is_hoistable));
        if accepted {
            self.found.invariant_loads.extend(loads);
        }
        accepted
    }

    /// Whether a load that could trap runs under a condition that the model does not know.
    fn has_opaque_guard(&self, load: Value) -> bool {
        let guards = |region: &Region| region.contains_value(load) && load.block() != Some(region.entry());
        self.found.non_affine_regions.iter().any(guards) && !self.scope.analyses.is_safe_to_load(load, None)
    }
}
