//! Arrays whose rows lie wherever a table of pointers says, as with `double **`.

use hedra_isl::Set;

use crate::{AliasGroup, ArrayId, Scop, ValueId};

/// The SCoP's tables of row pointers. The model holds only if each written element lies apart from all other elements,
/// from the entries of the tables, and from the `others`. Generated code must check that first.
#[derive(Clone, Debug)]
pub struct Rows {
    pub tables: Vec<RowTable>,
    /// All the SCoP's other memory.
    pub others: AliasGroup,
    /// The one table, if any, whose rows are written by a store that might also overwrite a hoisted value.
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
