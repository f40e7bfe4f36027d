//! Finds the pointers that a region loads from tables of rows, as in `double **` and `vector<vector<T>>`.

use hedra_llvm::analysis::{Analyses, Scev};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexMap;

use super::Scope;

/// The same field of all entries of a table: what lies at `table + row * stride + offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub table: Value,
    pub stride: i64,
    pub offset: i64,
}

/// The address of a field in row `index + shift`.
#[derive(Clone, Copy)]
pub struct Entry {
    pub field: Field,
    pub index: Value,
    pub shift: i64,
}

/// A pointer that a load takes from a table, to serve as the base of loads and stores and as nothing else.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The first such load from the same field, which stands for the whole matrix.
    pub matrix: Value,
    pub field: Field,
    /// The matrix's first subscript.
    pub number: Scev,
}

impl Entry {
    /// What `load` reads, if its address has one variable index.
    pub fn of(analyses: &Analyses, load: Value) -> Option<Self> {
        let (mut table, before) = without_constants(analyses, load.pointer_operand()?)?;
        let step = analyses.gep_offset(table).filter(|_| load.is_a(Opcode::Load))?;
        let [(index, stride @ 1..)] = step.scaled[..] else { return None };
        let after;
        (table, after) = without_constants(analyses, step.base)?;
        let constant = before.checked_add(step.constant)?.checked_add(after)?;
        let field = Field { table, stride, offset: constant.rem_euclid(stride) };
        Some(Self { field, index, shift: constant.div_euclid(stride) })
    }
}

/// A pointer as another and a constant number of bytes.
pub fn without_constants(analyses: &Analyses, mut pointer: Value) -> Option<(Value, i64)> {
    let mut constant = 0_i64;
    while let Some(step) = analyses.gep_offset(pointer).filter(|step| step.scaled.is_empty()) {
        (pointer, constant) = (step.base, constant.checked_add(step.constant)?);
    }
    Some((pointer, constant))
}

impl Scope<'_> {
    /// By load, the rows of those tables in which the region's loops choose among rows.
    pub(super) fn rows(&self) -> IndexMap<Value, Row> {
        if !self.options.row_tables {
            return IndexMap::new();
        }
        let instructions = self.region.blocks().into_iter().flat_map(|block| block.instructions());
        let is_pointer = |it: &Value| it.is_a(Opcode::Load) && it.ty().is_pointer();
        let loads: Vec<_> = instructions.filter(is_pointer).filter(|&it| self.is_only_a_base(it)).collect();

        let mut matrices = IndexMap::new();
        for &load in &loads {
            let Some(Entry { field, .. }) = Entry::of(self.analyses, load) else { continue };
            let row = self.row_in(field, load, load).filter(|row| self.counts_iterations(row.number));
            if let Some(row) = row {
                matrices.entry(self.identity(field)).or_insert(row);
            }
        }
        let row_of = |load| matrices.values().find_map(|first| self.row_in(first.field, first.matrix, load));
        loads.into_iter().filter_map(|load| Some((load, row_of(load)?))).collect()
    }

    /// Tables that the region loads from one address are one table, given that those loads are hoisted.
    fn identity(&self, field: Field) -> (bool, Option<Scev>, i64, i64) {
        let is_loaded = field.table.is_a(Opcode::Load) && self.region.contains_value(field.table);
        let source = field.table.pointer_operand().filter(|_| is_loaded).unwrap_or(field.table);
        (is_loaded, self.analyses.scev(source), field.stride, field.offset)
    }

    /// The row that `load` reads, if it reads this field.
    fn row_in(&self, field: Field, matrix: Value, load: Value) -> Option<Row> {
        let analyses = self.analyses;
        let int = analyses.function().module().pointer_sized_int();
        let (own, number) = match Entry::of(analyses, load) {
            Some(Entry { field, index, shift }) => {
                let index = analyses.scev_at(index, analyses.loop_of(load.block()?))?;
                let index = analyses.scev_sign_extend(index, int);
                (field, analyses.scev_add(index, analyses.scev_constant(int, shift)))
            }
            None => {
                let (table, bytes) = without_constants(analyses, load.pointer_operand()?)?;
                let own = Field { table, offset: bytes.rem_euclid(field.stride), ..field };
                (own, analyses.scev_constant(int, bytes.div_euclid(field.stride)))
            }
        };
        (self.identity(own) == self.identity(field)).then_some(Row { matrix, field: own, number })
    }

    /// Whether `pointer` serves for nothing but the addresses of the region's loads and stores.
    fn is_only_a_base(&self, pointer: Value) -> bool {
        let is_plain = pointer.ty() == pointer.ty().context().pointer_type();
        let addresses = |user: Value| match user.opcode() {
            Some(Opcode::GetElementPtr) => self.is_only_a_base(user),
            Some(Opcode::Load | Opcode::Store) => user.stored_value() != Some(pointer),
            _ => false,
        };
        is_plain
            && !(pointer.is_volatile() || pointer.is_atomic())
            && pointer.users().into_iter().all(|user| self.region.contains_value(user) && addresses(user))
    }
}
