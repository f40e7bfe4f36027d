//! Looks behind a rejection for what the programmer wrote. To detection, an array of variable length is a call, and a
//! counter that threads share is an unknown bound.

use hedra_ir::{is_ignored_intrinsic, is_memory_intrinsic};
use hedra_lift::detect::Reason;
use hedra_llvm::analysis::{Analyses, Location, Loop};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexSet;

use super::Obstacle;
use super::nests::instructions;
use super::span::{Span, line_in};

/// How many values are followed back from a condition or an address.
const MAX_SOURCES: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    Call {
        callee: String,
        writes: bool,
    },
    IndirectCall,
    Assembly,
    StackArray,
    PseudoProbe,
    StrictFloat,
    Prefetch,
    /// A `memcpy` or `memset` whose length is not affine.
    IrregularCopy,

    SharedCounter,
    CounterInMemory,
    /// The bound is the result of a call that touches no memory.
    ComputedBound {
        callee: String,
    },
    /// The nest may write to where the bound is loaded from.
    ClobberedBound,
    BoundInData,

    ReadsNothing,
    OrderedSum,
    WritesNothing,
    ShortLoops,
}

impl Cause {
    /// What detection makes of it.
    pub fn reason(&self) -> Reason {
        use Cause::*;
        match self {
            Call { .. } | IndirectCall | Assembly | PseudoProbe | StrictFloat | Prefetch | IrregularCopy => {
                Reason::Call
            }
            StackArray => Reason::Alloca,
            SharedCounter | CounterInMemory | ComputedBound { .. } | ClobberedBound | BoundInData => {
                Reason::LoopBound
            }
            ReadsNothing | OrderedSum | WritesNothing | ShortLoops => Reason::Unprofitable,
        }
    }
}

pub(super) struct Inquiry<'a> {
    pub analyses: &'a Analyses,
    pub nest: Loop,
    pub span: Option<&'a Span>,
}

impl Inquiry<'_> {
    /// `at` is the place of the rejection, if the IR has places.
    pub fn behind(&self, reason: &Reason, at: Option<Location>) -> Obstacle {
        let line = line_in(at, self.span);
        let found = match reason {
            Reason::Call => {
                let calls = Vec::from_iter(instructions(self.nest).filter(|&it| self.is_opaque_call(it)));
                let is_there = |it: &&Value| self.analyses.location_of(**it) == at;
                calls.iter().find(is_there).or(calls.first()).map(|&call| self.of_call(call))
            }
            Reason::LoopBound => {
                let mut loops = Vec::from_iter(
                    self.nest.blocks().into_iter().filter_map(|it| self.analyses.loop_headed_by(it)),
                );
                loops.retain(|each| each.location() == at);
                loops.into_iter().find_map(|each| self.of_bound(each, line))
            }
            Reason::Unprofitable => Some(Obstacle::Caused { cause: self.lack_of_work(), line: None }),
            _ => None,
        };
        found.unwrap_or_else(|| Obstacle::Rejected { reason: reason.clone(), line })
    }

    pub fn is_opaque_call(&self, it: Value) -> bool {
        let has_effects = it.may_read_memory() || it.has_side_effects();
        it.is_call() && has_effects && !is_ignored_intrinsic(it)
    }

    pub fn of_call(&self, call: Value) -> Obstacle {
        let (intrinsic, line) = (call.intrinsic_name().unwrap_or_default(), self.line(call));
        let target = call.operands().pop();
        let cause = match (intrinsic.as_str(), call.called_function()) {
            ("llvm.stacksave" | "llvm.stackrestore", _) => Cause::StackArray,
            ("llvm.pseudoprobe", _) => Cause::PseudoProbe,
            ("llvm.prefetch", _) => Cause::Prefetch,
            (name, _) if name.starts_with("llvm.experimental.constrained.") => Cause::StrictFloat,
            _ if is_memory_intrinsic(call) => Cause::IrregularCopy,
            _ if self.sets_only_errno(call) => return Obstacle::Rejected { reason: Reason::Errno, line },
            (_, Some(callee)) => {
                Cause::Call { callee: callee.source_name(), writes: call.has_side_effects() }
            }
            _ if target.is_some_and(|it| it.is_instruction() || it.is_argument() || it.is_constant()) => {
                Cause::IndirectCall
            }
            _ => Cause::Assembly,
        };
        Obstacle::Caused { cause, line }
    }

    /// Why the iterations of one of the nest's loops cannot be counted, if it is for more than an odd step.
    pub fn of_bound(&self, unbounded: Loop, line: Option<u32>) -> Option<Obstacle> {
        let tests = unbounded.exiting_blocks().into_iter().filter_map(|it| it.terminator()?.condition());
        let writers =
            || instructions(self.nest).filter(|&it| it.may_write_memory() && !is_ignored_intrinsic(it));
        let mut causes = Vec::new();
        for source in self.sources(tests) {
            let (callee, address) = (source.called_function(), source.pointer_operand());
            if self.is_opaque_call(source) {
                return Some(self.of_call(source));
            } else if let Some(callee) = callee.filter(|_| source.intrinsic_name().is_none()) {
                causes.push(Cause::ComputedBound { callee: callee.source_name() });
            } else if self.sources(address).into_iter().any(Value::is_phi) {
                causes.push(Cause::BoundInData);
            } else if address.is_some() && writers().any(|it| it.pointer_operand() == address) {
                let name = self.analyses.function().name();
                let is_parallel = name.contains(".omp_outlined") || name.contains("..omp_par");
                let cause = if is_parallel { Cause::SharedCounter } else { Cause::CounterInMemory };
                return Some(Obstacle::Caused { cause, line });
            } else if address.is_some() {
                let mut clobbers = writers().filter(|&it| self.analyses.may_clobber(it, source)).peekable();
                causes.extend(clobbers.peek().map(|_| Cause::ClobberedBound));
                if let Some(call) = clobbers.find(|&it| it.is_call() && !is_memory_intrinsic(it)) {
                    return Some(self.of_call(call));
                }
            }
        }
        causes.into_iter().next().map(|cause| Obstacle::Caused { cause, line })
    }

    fn lack_of_work(&self) -> Cause {
        let has = |opcode| instructions(self.nest).any(|it| it.is_a(opcode));
        let is_ordered_sum =
            |it: Value| it.is_phi() && it.ty().is_float() && it.users().into_iter().any(is_ordered);
        match (has(Opcode::Load), has(Opcode::Store)) {
            (false, _) => Cause::ReadsNothing,
            (true, false) if instructions(self.nest).any(is_ordered_sum) => Cause::OrderedSum,
            (true, false) => Cause::WritesNothing,
            (true, true) => Cause::ShortLoops,
        }
    }

    fn sets_only_errno(&self, call: Value) -> bool {
        let effects = self.analyses.call_effects(call);
        effects.only_errno && effects.writes
    }

    /// The instructions of the nest that these values are computed from.
    fn sources(&self, values: impl IntoIterator<Item = Value>) -> IndexSet<Value> {
        let is_inside = |it: &Value| it.block().is_some_and(|block| self.nest.contains(block));
        let mut found = IndexSet::from_iter(values.into_iter().filter(is_inside));
        for next in 0..MAX_SOURCES {
            let Some(&value) = found.get_index(next) else { break };
            found.extend(value.operands().into_iter().filter(is_inside));
        }
        found
    }

    pub fn line(&self, at: Value) -> Option<u32> {
        line_in(self.analyses.location_of(at), self.span)
    }
}

fn is_ordered(operation: Value) -> bool {
    operation.ty().is_float() && !operation.is_phi() && !operation.allows_reassociation()
}
