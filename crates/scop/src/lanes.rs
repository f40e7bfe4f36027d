//! Register tiles: statements whose every instance runs a block of the input's instances.

use hedra_isl::{Aff, MultiAff};

use crate::{Opcode, Scop, Type, TypeKind, ValueId};

/// Elements up to this far apart are loaded with those between them, and then picked out.
pub const LARGEST_INTERLEAVING: usize = 4;
/// Narrower elements have no masked loads and stores.
pub const LEAST_MASKED_BYTES: u64 = 4;
/// A table up to this size is taken to stay in the caches, whatever the order of its reads.
pub const LARGEST_TABLE_BYTES: u64 = 256 << 10;

/// The shape of a register tile, which has `rows` × `columns` lanes. Rows run one after another, and so do the groups
/// of `vector_width` columns in a row. The columns of one group run at once, as a vector.
///
/// The functions are on *lane points*: the coordinates of an instance, then a row and a column.
/// They have integer coefficients and no divisions.
#[derive(Clone, Debug)]
pub struct Lanes {
    /// Identifies the tile, and is equal for all its statements. Two tiles may share a loop, but never a register.
    pub tile: Option<usize>,
    pub rows: usize,
    pub columns: usize,
    pub vector_width: usize,
    /// A lane runs only if none of these is negative. Tiles on an edge or a diagonal thus lack some lanes. Statements
    /// that share an innermost loop have the same conditions.
    pub conditions: Vec<Aff>,
    /// The iteration of each of the statement's loops.
    pub counters: MultiAff,
    /// One for each access of the statement.
    pub accesses: Vec<LaneAccess>,
}

#[derive(Clone, Debug)]
pub struct LaneAccess {
    pub element: MultiAff,
    /// Set if the elements may stay in registers throughout the innermost loop. Accesses of a tile that have the same
    /// number touch the same `element`, and no other access of the tile conflicts with them.
    pub resident: Option<usize>,
}

/// How an instruction runs in the columns of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneForm {
    /// As a vector operation, which gives the same bits and does no harm in idle lanes.
    Vector,
    /// A square root, which is a vector operation too. The lanes that give a NaN then call `sqrt` to set `errno`.
    CheckedRoot,
    OneByOne,
}

/// The intrinsics whose vector forms give the same bits.
const VECTOR_INTRINSICS: &[&str] = &[
    "fmuladd", "fma", "fabs", "sqrt", "copysign", "floor", "ceil", "trunc", "minimum", "maximum", "smin",
    "smax", "umin", "umax", "abs", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat",
];

impl Scop {
    pub fn lane_form(&self, id: ValueId) -> LaneForm {
        let Some(instruction) = self.values[id].instruction() else { return LaneForm::Vector };
        let operands = instruction.operands.as_slice();
        let (has_form, arguments) = match (&instruction.opcode, operands.split_last()) {
            // These are lowered with the statement's accesses and branches, not as operations.
            (Opcode::Load | Opcode::Store | Opcode::Phi | Opcode::Terminator, _) => return LaneForm::Vector,
            (Opcode::Lookup { .. }, _) if self.types[self.values[id].ty].fits_lanes() => {
                return LaneForm::Vector;
            }
            (Opcode::Call, Some((callee, [_])))
                if instruction.has_side_effects
                    && matches!(self.values[callee.value].name.as_str(), "@sqrt" | "@sqrtf") =>
            {
                return LaneForm::CheckedRoot;
            }
            (Opcode::Intrinsic(name), Some((_, arguments))) => {
                (VECTOR_INTRINSICS.contains(&name.as_str()), arguments)
            }
            (Opcode::Address | Opcode::Call | Opcode::Other, _) => (false, operands),
            _ => (true, operands),
        };
        let mut values = arguments.iter().map(|argument| argument.value).chain([id]);
        let fits = values.all(|value| self.types[self.values[value].ty].fits_lanes());
        if has_form && fits && instruction.speculatable { LaneForm::Vector } else { LaneForm::OneByOne }
    }
}

impl Type {
    /// Whether vectors of this type can be used: it is `i1`, or its vectors have the same layout as its arrays.
    pub fn fits_lanes(&self) -> bool {
        let is_packed = self.bits == 8 * self.bytes && self.bytes.is_power_of_two() && self.bytes <= 8;
        matches!(self.kind, TypeKind::Integer | TypeKind::Float) && (self.bits == 1 || is_packed)
    }
}
