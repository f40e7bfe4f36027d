//! Questions about values and blocks whose answers depend on the region that is being modelled.

use hedra_ir::{is_ignored_intrinsic, is_memory_intrinsic};
use hedra_llvm::analysis::{Analyses, Loop, Region, Scev, ScevKind};
use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::IndexSet;

use super::DetectOptions;

/// A region, with all that is needed to ask about its contents.
pub struct Scope<'a> {
    pub analyses: &'a Analyses,
    pub region: Region,
    pub options: &'a DetectOptions,
    error_blocks: IndexSet<Block>,
}

impl<'a> Scope<'a> {
    pub fn new(analyses: &'a Analyses, region: Region, options: &'a DetectOptions) -> Self {
        let mut scope = Self { analyses, region, options, error_blocks: IndexSet::new() };
        if options.allow_error_blocks {
            let last_blocks = scope.last_blocks();
            scope.error_blocks = region
                .blocks()
                .into_iter()
                .filter(|&block| scope.looks_like_error(block, &last_blocks))
                .collect();
        }
        scope
    }

    /// Whether the model assumes that this block of the region never runs.
    pub fn is_error_block(&self, block: Block) -> bool {
        self.error_blocks.contains(&block)
    }

    /// Whether this calls a function named by `-polly-debug-func`.
    pub fn is_debug_call(&self, instruction: Value) -> bool {
        instruction
            .called_function()
            .is_some_and(|callee| self.options.debug_functions.contains(&callee.name()))
    }

    /// The one value that a phi can take when no error block runs.
    pub fn value_without_errors(&self, phi: Value) -> Option<Value> {
        let mut values = phi.incoming().into_iter().filter(|&(_, from)| !self.is_error_block(from));
        let (value, _) = values.next()?;
        values.next().is_none().then_some(value)
    }

    /// Whether `scev` needs an instruction of the region other than the `hoisted` loads, or the counter of one
    /// of its loops that has ended at `at`.
    pub fn depends_on_region(&self, scev: Scev, at: Option<Loop>, hoisted: &IndexSet<Value>) -> bool {
        scev.parts().into_iter().any(|part| match (part.as_unknown(), part.recurrence_loop()) {
            (Some(value), _) => self.region.contains_value(value) && !hoisted.contains(&value),
            (_, Some(over)) => {
                self.region.contains_loop(over) && !at.is_some_and(|at| over.contains_loop(at))
            }
            _ => false,
        })
    }

    /// Whether a load may well read one value throughout the region, given that the `hoisted` loads do.
    /// The model builder decides in the end, since it knows what is written.
    pub fn is_hoistable_load(&self, load: Value, hoisted: &IndexSet<Value>) -> bool {
        let (Some(pointer), Some(block)) = (load.pointer_operand(), load.block()) else { return false };
        let innermost = self.analyses.loop_of(block);
        let Some(address) = self.analyses.scev_at(pointer, innermost) else { return false };
        let varies = self.loops_around(block).any(|around| !self.analyses.is_loop_invariant(address, around));
        let follows_hoisted_loads = pointer.is_a(Opcode::GetElementPtr)
            && !self.counts_iterations(address)
            && !self.depends_on_region(address, innermost, hoisted);
        (!varies || follows_hoisted_loads) && !self.is_surely_overwritten(pointer, block)
    }

    /// The region's loops that hold `block`, from the inside out.
    pub fn loops_around(&self, block: Block) -> impl Iterator<Item = Loop> + use<> {
        let region = self.region;
        let innermost = self.analyses.loop_of(block);
        innermost
            .into_iter()
            .flat_map(Loop::and_parents)
            .take_while(move |&around| region.contains_loop(around))
    }

    /// Whether `scev` holds the counter of a loop of the region.
    pub(super) fn counts_iterations(&self, scev: Scev) -> bool {
        let is_counter =
            |part: Scev| part.recurrence_loop().is_some_and(|over| self.region.contains_loop(over));
        let selects_counters = |part: Scev| {
            let select = part.as_unknown().filter(|it| {
                matches!(it.opcode(), Some(Opcode::Select | Opcode::ICmp)) && self.region.contains_value(*it)
            });
            let at = select.and_then(|it| self.analyses.loop_of(it.block()?));
            select.is_some() && self.affine(part, at).is_some()
        };
        scev.parts().into_iter().any(|part| is_counter(part) || selects_counters(part))
    }

    /// `scev`, or what it comes to if it is a phi that merges the paths around error blocks.
    pub fn without_errors(&self, scev: Scev) -> Scev {
        match scev.kind() {
            ScevKind::Unknown(phi) if phi.is_phi() && self.region.contains_value(phi) => {
                self.value_without_errors(phi).and_then(|value| self.analyses.scev(value)).unwrap_or(scev)
            }
            _ => scev,
        }
    }

    /// Whether a write through `pointer` runs whenever the region does, or whenever `reader` does.
    fn is_surely_overwritten(&self, pointer: Value, reader: Block) -> bool {
        let writers = pointer.users().into_iter().filter(|&user| user.may_write_memory());
        let mut blocks = writers.filter_map(Value::block).filter(|&block| self.region.contains(block));
        blocks.any(|block| {
            self.analyses.dominates(block, reader) || self.always_runs(block, &self.last_blocks())
        })
    }

    /// The blocks from which control leaves the region in the ordinary way.
    fn last_blocks(&self) -> Vec<Block> {
        match self.region.exit() {
            Some(exit) => {
                exit.predecessors().into_iter().filter(|&block| self.region.contains(block)).collect()
            }
            None => self.region.blocks().into_iter().filter(|&block| ends_with(block, Opcode::Ret)).collect(),
        }
    }

    fn always_runs(&self, block: Block, last_blocks: &[Block]) -> bool {
        last_blocks.iter().all(|&last| self.analyses.dominates(block, last))
    }

    /// Conditional calls that cannot be modelled mostly report errors, or measure time.
    fn looks_like_error(&self, block: Block, last_blocks: &[Block]) -> bool {
        let is_opaque_call = |call: Value| {
            call.is_a(Opcode::Call)
                && !self.only_sets_errno(call)
                && !(self.is_debug_call(call) || is_ignored_intrinsic(call) || is_memory_intrinsic(call))
                && (call.may_read_memory() || call.may_write_memory() || self.analyses.never_returns(call))
        };
        ends_with(block, Opcode::Unreachable)
            || (self.analyses.loop_headed_by(block).is_none()
                && !self.always_runs(block, last_blocks)
                && block.instructions().into_iter().any(is_opaque_call))
    }
}

pub(super) fn ends_with(block: Block, opcode: Opcode) -> bool {
    block.terminator().is_some_and(|terminator| terminator.is_a(opcode))
}
