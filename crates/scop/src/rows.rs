//! Arrays whose rows lie wherever a table of pointers says, as with `double **`.

use hedra_isl::Set;

use crate::{AliasGroup, ArrayId, Scop, ValueId};

/// The SCoP's row tables. The model holds only if no element that is written is also another element, an entry
/// of a table or a part of one of the `others`, which generated code must check first.
#[derive(Clone, Debug)]
pub struct Rows {
    pub tables: Vec<RowTable>,
    /// All the SCoP's other memory.
    pub others: AliasGroup,
    /// The one table, if any, through which a store might replace a hoisted value.
    pub threatening: Option<ArrayId>,
}

/// Element `[r, c]` of the array lies `c` elements after the pointer at `table + r * stride + offset`.
#[derive(Clone, Debug)]
pub struct RowTable {
    pub array: ArrayId,
    pub table: ValueId,
    /// In bytes.
    pub stride: i64,
    pub offset: i64,
    /// All that the input touches.
    pub elements: Set,
    pub is_written: bool,
}

impl Scop {
    pub fn row_table(&self, array: ArrayId) -> Option<&RowTable> {
        self.rows.as_ref()?.tables.iter().find(|table| table.array == array)
    }
}
