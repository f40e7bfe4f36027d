//! The kinds of run-time check, so that an instrumented build can count which one failed.

use hedra_llvm::ir::Value;

const KIND: &str = "hedra.check";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Size,
    Guess,
    Guard,
    Subscripts,
    Overlap,
    Rows,
    Memory,
    Data,
    Profile,
    Other,
}

impl Check {
    /// In the order of their numbers.
    pub const ALL: [Self; 10] = {
        use Check::*;
        [Size, Guess, Guard, Subscripts, Overlap, Rows, Memory, Data, Profile, Other]
    };

    /// What it means that the check has failed.
    pub fn failure(self) -> &'static str {
        match self {
            Self::Size => "the sizes were ones at which the new code is not expected to gain",
            Self::Guess => "a step, a stride or a flag was not the usual one",
            Self::Guard => "the nest might have failed a bounds check, made a call or wrapped a subscript",
            Self::Subscripts => "a subscript might have left its row or wrapped",
            Self::Overlap => "arrays overlapped",
            Self::Rows => "the rows behind a table of pointers overlapped or were out of order",
            Self::Memory => "scratch memory was too large, or could not be had",
            Self::Data => "a test of the data would have skipped some work",
            Self::Profile => "a value was not the profile's",
            Self::Other => "a check before the nest failed",
        }
    }

    /// Marks a branch that is taken if the check passes, or the call that declines if it fails.
    pub fn mark(self, instruction: Value) {
        let context = instruction.ty().context();
        let name = context.metadata_string(&format!("{self:?}"));
        instruction.set_metadata(KIND, Some(context.metadata_node(&[name])));
    }

    pub fn of(instruction: Value) -> Option<Self> {
        let context = instruction.ty().context();
        let name = instruction.metadata(KIND)?.operands(context).first()?.as_string(context)?;
        Self::ALL.into_iter().find(|it| format!("{it:?}") == name)
    }
}
