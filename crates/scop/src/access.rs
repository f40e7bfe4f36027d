//! The reads and writes of a statement.

use hedra_isl::Map;

use crate::{ArrayId, BlockId, Operand, TypeId, ValueId};

#[derive(Clone, Debug)]
pub struct Access {
    pub kind: AccessKind,
    pub role: Role,
    /// The type of the value that is read or written, which may span several elements.
    pub ty: TypeId,
    /// What the input accesses. `None` in an access that a pass added.
    pub original: Option<Target>,
    /// Set by a pass or an import. The address then comes from this relation, and a write happens
    /// only for the instances in its domain.
    pub changed: Option<Target>,
    /// False where the relation overestimates an address that is not affine.
    pub affine: bool,
    pub reduction: Option<Reduction>,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub array: ArrayId,
    /// From instances to elements. It may also cover points outside the statement's domain.
    pub relation: Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    Read,
    MustWrite,
    MayWrite,
}

/// How an access is tied to the statement's code. An instance runs its `Defines` reads, then its
/// instructions, then its `Stores` and `Incoming` writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// A load, store or call among the statement's instructions.
    Instruction(ValueId),
    /// A read at the start of an instance, which brings this value or phi into the statement.
    Defines(ValueId),
    /// A write at the end of an instance, which saves this value for other statements.
    Stores(Operand),
    /// Sends a value to a phi. Only a region statement has several blocks to choose from.
    Incoming { phi: ValueId, values: Vec<(BlockId, Operand)> },
}

impl Role {
    /// The values that a `Stores` or `Incoming` write may store. Each instance stores one of them.
    pub fn kept(&self) -> Vec<&Operand> {
        match self {
            Role::Stores(operand) => vec![operand],
            Role::Incoming { values, .. } => values.iter().map(|(_, operand)| operand).collect(),
            Role::Instruction(_) | Role::Defines(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reduction {
    Add,
    Mul,
    Or,
    Xor,
    And,
    Min,
    Max,
}

impl Access {
    /// An access that the input does not have.
    pub fn added(kind: AccessKind, role: Role, ty: TypeId, target: Target) -> Self {
        Self { kind, role, ty, original: None, changed: Some(target), affine: true, reduction: None }
    }

    /// The elements that are accessed: the changed ones if there are any, else the original ones.
    pub fn target(&self) -> &Target {
        self.changed.as_ref().or(self.original.as_ref()).expect("an access has a target")
    }

    pub fn array(&self) -> ArrayId {
        self.target().array
    }

    pub fn relation(&self) -> &Map {
        &self.target().relation
    }

    pub fn is_read(&self) -> bool {
        self.kind == AccessKind::Read
    }

    pub fn is_write(&self) -> bool {
        !self.is_read()
    }
}
