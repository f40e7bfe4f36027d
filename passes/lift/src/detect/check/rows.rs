//! Checks the loads of row pointers, and the accesses through them.

use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexSet;

use super::{Checked, Checker};
use crate::detect::shapes::Shape;
use crate::detect::{Reason, Row};

impl Checker<'_> {
    /// The run-time check loads the pointer of each row that the model names, so the input must be sure to load it too.
    pub(super) fn check_row(&mut self, load: Value, row: Row) -> Checked {
        let table = row.field.table;
        let is_known = !self.scope.region.contains_value(table)
            || (table.is_a(Opcode::Load) && self.require_loads(&IndexSet::from([table])));
        let is_sound = is_known
            && !self.has_opaque_guard(load)
            && !self.varies_in_box(row.number)
            && self.accept_affine(row.number, self.loop_of(load))
            && !self.is_stored_to(table);
        if is_sound { Ok(()) } else { self.reject(Reason::VariantBasePointer, load) }
    }

    /// Whether the region stores into the table, as when it exchanges rows. The run-time check would then always fail.
    fn is_stored_to(&self, table: Value) -> bool {
        let instructions = self.scope.region.blocks().into_iter().flat_map(|block| block.instructions());
        let mut targets = instructions.filter(|it| it.is_a(Opcode::Store)).filter_map(Value::pointer_operand);
        targets.any(|target| self.scope.analyses.underlying_object(target) == table)
    }

    /// Puts the row of each access before its subscript within the row, of which there must be just one.
    pub(super) fn with_rows(&self, mut shape: Shape, accesses: &[Value]) -> Option<Shape> {
        for (subscripts, access) in shape.subscripts.iter_mut().zip(accesses) {
            subscripts.insert(0, self.found.row_of(access.pointer_operand()?)?.number);
        }
        (shape.sizes.is_empty() && !self.found.has_unknown_access).then_some(shape)
    }
}
