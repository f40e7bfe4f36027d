//! The source's names and lines for the values and loops of the IR.

use hedra_explain::{Origins, SourceFiles};
use hedra_llvm::analysis::Location;
use hedra_llvm::ir::{Opcode, Value};
use hedra_scop::{LoopId, ValueId};

use super::span::Span;
use crate::passes::ScopUnit;

pub(super) struct IrOrigins<'a> {
    pub unit: &'a ScopUnit,
    pub nest: Option<&'a Span>,
    pub files: &'a SourceFiles,
    /// For each parameter of a private function, its place among the user's.
    pub arguments: Option<&'a [Option<usize>]>,
}

impl IrOrigins<'_> {
    fn location(&self, value: ValueId) -> Option<Location> {
        self.unit.analyses.location_of(self.unit.ir.values.get(value)?)
    }
}

impl Origins for IrOrigins<'_> {
    /// Compilers name variables only with `-g`, and often drop the IR's own names.
    fn name(&self, value: ValueId) -> Option<String> {
        let value = self.unit.ir.values.get(value)?;
        let declared = and_uncast(value).find_map(Value::variable_name);
        let spelled = || and_uncast(value).last().and_then(stem);
        value.as_int().map(|number| number.to_string()).or(declared).or_else(spelled)
    }

    fn argument(&self, value: ValueId) -> Option<usize> {
        let value = and_uncast(self.unit.ir.values.get(value)?).last()?;
        let index = self.unit.function.arguments().iter().position(|&argument| argument == value)?;
        self.arguments.map_or(Some(index + 1), |places| *places.get(index)?)
    }

    fn subscripted(&self, instruction: ValueId) -> Option<String> {
        // An inlined accessor has one name for all arrays.
        let at = self.nest?.own_frame(self.location(instruction)?)?;
        self.files.array_at(&at.path(), at.line(), at.column())
    }

    fn counter(&self, of: LoopId) -> Option<String> {
        let header = self.unit.ir.loops.get(of)?;
        let written = || {
            let at = Span::of(&self.unit.analyses, self.unit.analyses.loop_headed_by(header)?)?.start;
            self.files.counter_at(&at.path(), at.line(), at.column())
        };
        written().or_else(|| {
            let counters: Vec<_> = header.phis().into_iter().filter(|phi| phi.ty().is_int()).collect();
            let [counter] = counters.try_into().ok()?;
            counter.variable_name().or_else(|| stem(counter).filter(|name| !MADE_UP.contains(&name.as_str())))
        })
    }

    fn line(&self, value: ValueId) -> Option<u32> {
        Some(self.location(value)?.line()).filter(|&line| line != 0)
    }
}

/// What LLVM and rustc call counters of their own.
const MADE_UP: [&str; 4] = ["indvar", "indvars", "iter", "hedra"];

/// A value, and then what it is a cast of.
fn and_uncast(value: Value) -> impl Iterator<Item = Value> {
    let casts = [Opcode::SExt, Opcode::ZExt, Opcode::Trunc, Opcode::Freeze];
    std::iter::successors(Some(value), move |it| {
        it.operand(0).filter(|_| casts.iter().any(|&cast| it.is_a(cast)))
    })
}

/// The name in the IR of an argument, a global or a promoted variable. Others are named for their operation.
fn stem(value: Value) -> Option<String> {
    let is_variable = !value.is_instruction() || value.is_phi() || value.is_a(Opcode::Alloca);
    value.name().split('.').next().filter(|name| is_variable && !name.is_empty()).map(str::to_owned)
}
