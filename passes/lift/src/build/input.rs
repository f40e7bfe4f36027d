//! The region to be modelled, and the questions about its IR that all phases ask.

use hedra_ir::is_ignored_intrinsic;
use hedra_ir::private::leave_from;
use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Block, Module, Opcode, Type, Value};
use indexmap::IndexMap;

use super::BuildOptions;
use crate::detect::{DetectOptions, Detection, Scope};

/// A larger closed form is not written out at each use; the instructions that compute it are kept.
const MAX_COMPUTED_SIZE: u32 = 2000;

pub(super) struct Input<'a> {
    pub analyses: &'a Analyses,
    pub detection: &'a Detection,
    pub scope: Scope<'a>,
    pub options: &'a BuildOptions,
    pub module: Module,
    /// For each load that must be hoisted, the first such load of its address and type.
    representatives: IndexMap<Value, Value>,
}

impl<'a> Input<'a> {
    pub fn new(
        analyses: &'a Analyses,
        detection: &'a Detection,
        detect_options: &'a DetectOptions,
        options: &'a BuildOptions,
    ) -> Self {
        let scope = Scope::new(analyses, detection.region, detect_options);
        let module = analyses.function().module();
        let mut input =
            Self { analyses, detection, scope, options, module, representatives: IndexMap::new() };
        let mut firsts = IndexMap::new();
        for &load in &detection.invariant_loads {
            let first = *firsts.entry(input.load_key(load)).or_insert(load);
            input.representatives.insert(load, first);
        }
        input
    }

    /// Invariant loads with the same key read the same value.
    pub fn load_key(&self, load: Value) -> (Option<Scev>, Type) {
        (load.pointer_operand().and_then(|pointer| self.analyses.scev(pointer)), load.ty())
    }

    /// The one value that stands for all required loads that are equal to `value`, or else `value`.
    pub fn representative(&self, value: Value) -> Value {
        self.representatives.get(&value).copied().unwrap_or(value)
    }

    /// Whether `value` is a load that must be hoisted for the region to be a SCoP.
    pub fn must_hoist(&self, value: Value) -> bool {
        self.detection.invariant_loads.contains(&value)
    }

    /// Whether this is an address in a row of a table. Generated code computes those from the subscripts alone.
    pub fn is_in_row(&self, value: Value) -> bool {
        self.detection.row_of(value).is_some()
    }

    pub fn contains(&self, value: Value) -> bool {
        self.scope.region.contains_value(value)
    }

    /// The loops around `block` that are dimensions of the model, outermost first.
    pub fn loops_of(&self, block: Block) -> Vec<Loop> {
        let is_dimension = |around: &Loop| !self.detection.boxed_loops.contains(around);
        let mut loops: Vec<_> = self.scope.loops_around(block).filter(is_dimension).collect();
        loops.reverse();
        loops
    }

    /// The closed form from which `value` is computed anew where `user` needs it.
    pub fn computed(&self, value: Value, user: Block) -> Option<Scev> {
        let at = self.analyses.loop_of(user);
        let scev = self.analyses.scev_at(value, at).filter(|scev| scev.size() <= MAX_COMPUTED_SIZE)?;
        let is_opaque = self.scope.depends_on_region(scev, at, &self.detection.invariant_loads)
            || scev.parts().into_iter().any(|part| part.kind() == ScevKind::VScale);
        (!is_opaque).then_some(scev)
    }

    /// Whether an instruction of `block` belongs in the list of some statement.
    pub fn is_listed(&self, instruction: Value, block: Block) -> bool {
        !instruction.is_terminator()
            && !self.is_in_row(instruction)
            && !is_ignored_intrinsic(instruction)
            && !self.must_hoist(instruction)
            && self.computed(instruction, block).is_none()
    }

    /// Whether several edges lead from the region to its exit, so that phis there have a choice to make.
    pub fn has_exit_phis(&self) -> bool {
        self.scope.region.exit().is_some() && self.scope.region.exiting_block().is_none()
    }

    /// Whether code after the region uses the value of `instruction`, other than through an exit phi.
    pub fn escapes(&self, instruction: Value) -> bool {
        let region = self.scope.region;
        instruction.users().into_iter().any(|user| {
            let is_modelled_phi = user.is_phi()
                && (self.contains(user) || (self.has_exit_phis() && user.block() == region.exit()));
            if is_modelled_phi {
                user.incoming()
                    .into_iter()
                    .any(|(value, from)| value == instruction && !region.contains(from))
            } else {
                !self.contains(user) || user.is_a(Opcode::Ret)
            }
        })
    }

    /// Whether the region is followed by no more than the way out of a private function.
    pub fn reads_nothing_afterwards(&self) -> bool {
        let Some((exit, leave)) = self.scope.region.exit().and_then(|it| Some((it, leave_from(it)?))) else {
            return false;
        };
        let blocks = std::iter::successors(Some(exit), |block| block.successors().first().copied());
        let mut before = blocks.flat_map(Block::instructions).take_while(|&it| it != leave);
        before.all(|it| !it.may_read_memory() || is_ignored_intrinsic(it))
    }

    /// The distance in bytes between values of a type, or 0 if it has no size.
    pub fn size_of(&self, ty: Type) -> u64 {
        self.module.alloc_size(ty).unwrap_or(0)
    }
}
