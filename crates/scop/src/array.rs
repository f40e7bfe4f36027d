//! Arrays, and the zero-dimensional arrays that stand for scalars.

use hedra_isl::{Ctx, PwAff, Space};

use crate::{TypeId, ValueId};

/// Element `[s0, .., sn]` lies `((s0 * extent1 + s1) * extent2 + ..)` elements after the base.
#[derive(Clone, Debug)]
pub struct Array {
    /// The name of its isl tuple, unique in the SCoP.
    pub name: String,
    pub kind: ArrayKind,
    pub element: TypeId,
    /// One for each dimension. Only the first may be unknown, except in a row table, where both are. A new array has no
    /// unknown extent.
    pub extents: Vec<Option<Extent>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrayKind {
    /// The program's memory from this base pointer on.
    Memory(ValueId),
    /// An SSA value that is used outside the statement that defines it.
    Value {
        value: ValueId,
        /// It is also used after the SCoP.
        escapes: bool,
    },
    /// The value on its way into a phi of the SCoP.
    Phi(ValueId),
    /// The value on its way into a phi of the SCoP's exit block.
    ExitPhi(ValueId),
    /// Memory that the generated code owns.
    New(Storage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Stack,
    Heap,
    /// On the heap, with a copy for each thread of a threaded loop. Code outside such a loop uses the first.
    PerThread,
}

#[derive(Clone, Debug)]
pub struct Extent {
    /// A function of the parameters alone.
    pub size: PwAff,
    /// As printouts and JSCoP files spell it.
    pub text: String,
}

impl From<PwAff> for Extent {
    fn from(size: PwAff) -> Self {
        let constant = size.is_cst().unwrap_or(false).then(|| size.max_val().to_i64()).flatten();
        Self { text: constant.map_or_else(|| size.to_string(), |size| size.to_string()), size }
    }
}

impl Array {
    pub fn space(&self, ctx: &Ctx) -> Space {
        Space::named(ctx, &self.name, self.extents.len())
    }

    pub fn is_scalar(&self) -> bool {
        !matches!(self.kind, ArrayKind::Memory(_) | ArrayKind::New(_))
    }

    /// Whether code after the SCoP can see its contents.
    pub fn is_live_out(&self) -> bool {
        matches!(
            self.kind,
            ArrayKind::Memory(_) | ArrayKind::ExitPhi(_) | ArrayKind::Value { escapes: true, .. }
        )
    }
}
