//! Lists in a table where the rows of an array start, if that is not affine. The array is then a table of rows.
//!
//! ```text
//! for (j..) for (i..) a[j * (j + 1) / 2 + i]      =>      for (j..) rows[j] = a + j * (j + 1) / 2;
//! for (j..) for (i..) a[order[j] * n + i]                 for (j..) for (i..) rows[j][i]
//! ```
//!
//! Precondition: the start follows from the iteration of one loop, whose count is invariant, and from loads that the
//! nest cannot change. The guard checks that the nest is sure to make those loads, that no running index
//! wraps within its row, and that the table fits the stack.

mod slice;
mod split;

use hedra_ir::private::{is_private, may_decline_after};
use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Builder, Opcode, Value};
use indexmap::IndexMap;

use crate::guard::{Assumption, Guard};
use crate::stack_arrays::MAX_BYTES;
use crate::{Rewrite, Tally, fresh_nests, instructions_in, loops_in};
use slice::Slice;
use split::Address;

/// Each table takes a sort of its rows at run time.
const MAX_TABLES: usize = 3;

struct Table {
    slice: Slice,
    /// The number of rows, and the bytes of an entry.
    size: Vec<Value>,
    /// The accesses, each with its byte offset from the start of its row.
    accesses: Vec<(Value, Scev)>,
}

/// Rewrites one nest at most, which leaves the analyses stale.
pub fn list_next_row_starts(analyses: &Analyses) -> Tally {
    let mut nests = fresh_nests(analyses).into_iter().filter(|_| is_private(analyses.function()));
    Tally::of(Rewrite::RowStarts, nests.find_map(|nest| list_rows(analyses, nest)).unwrap_or(0))
}

fn list_rows(analyses: &Analyses, nest: Loop) -> Option<usize> {
    let preheader = nest.preheader().filter(|_| !nest.children().is_empty())?;
    let code = instructions_in(nest);
    let accesses: Vec<_> =
        code.iter().filter_map(|&it| Some((it, Address::of(analyses, nest, it)?))).collect();
    let mut rows = IndexMap::<Scev, Vec<_>>::new();
    for (access, address) in accesses.iter().filter(|(_, it)| it.start != it.base) {
        rows.entry(address.start).or_default().push((*access, address));
    }
    // Two tables into one array that is written would overlap.
    let is_split = |(store, own): &(Value, Address)| {
        let differs = |(_, other): &(Value, Address)| other.base == own.base && other.start != own.start;
        store.is_a(Opcode::Store) && accesses.iter().any(differs)
    };
    let runs_to_its_end = || {
        loops_in(analyses, nest).all(|it| it.exiting_blocks().len() == 1)
            && code.iter().all(|&it| it.is_a(Opcode::Br) || analyses.always_continues(it))
    };
    let is_fit = (1..=MAX_TABLES).contains(&rows.len())
        && rows.values().flatten().all(|(_, it)| it.has_constant_steps)
        && rows.values().flatten().any(|(_, it)| it.has_moving_column)
        && !accesses.iter().any(is_split);
    (is_fit && runs_to_its_end() && may_decline_after(preheader)).then_some(())?;
    let tables = rows.into_iter().map(|(start, accesses)| Table::of(analyses, nest, start, accesses));
    let tables: Vec<_> = tables.collect::<Option<_>>()?;

    let mut guard = Guard::new(analyses, nest, preheader);
    let assumptions: Vec<_> = tables.iter().flat_map(Table::assumptions).collect();
    let filled = guard.establish_all(&assumptions).and_then(|()| {
        tables.iter().map(|it| it.slice.fill(&mut guard, &it.size)).collect::<Option<Vec<_>>>()
    });
    let numbered = tables.iter().map(|it| it.numbered(analyses)).collect::<Option<Vec<_>>>();
    let Some((filled, numbered)) = filled.zip(numbered) else {
        guard.discard();
        return None;
    };
    guard.install(false);
    for (table, accesses) in filled.into_iter().zip(numbered) {
        for [access, row, column] in accesses {
            let (builder, context) = (Builder::before(access)?, access.ty().context());
            let start = builder.load(table.ty(), builder.gep(table.ty(), table, &[row], ""), "hedra.row");
            let address = builder.gep(context.int_type(8), start, &[column], "");
            access.set_operand(access.operand_count() - 1, address);
        }
    }
    Some(tables.len())
}

impl Table {
    fn of(analyses: &Analyses, nest: Loop, start: Scev, accesses: Vec<(Value, &Address)>) -> Option<Self> {
        let expand = |scev, access: Value| analyses.expand(scev, access.block()?.terminator()?);
        let ends = accesses
            .iter()
            .flat_map(|&(access, it)| it.narrow_ends.iter().map(move |&end| expand(end, access)));
        let slice =
            Slice::of(analyses, nest, expand(start, accesses.first()?.0)?, ends.collect::<Option<_>>()?)?;
        let accesses: Vec<_> = accesses.into_iter().map(|(access, it)| (access, it.column)).collect();
        accesses.iter().all(|&(access, _)| slice.covers(access)).then_some(())?;
        let int = analyses.function().module().pointer_sized_int();
        let rows =
            analyses.expand(slice.iterations(analyses, nest, int)?, nest.preheader()?.terminator()?)?;
        Some(Self { slice, size: vec![rows, int.const_int((int.int_bits()? / 8).into())], accesses })
    }

    fn assumptions(&self) -> impl Iterator<Item = Assumption> {
        let loads = self.slice.loads().map(|load| Assumption::Swept(load, self.slice.over));
        loads.chain([Assumption::SmallProduct(self.size.clone(), MAX_BYTES)])
    }

    /// Each access with its row and its column.
    fn numbered(&self, analyses: &Analyses) -> Option<Vec<[Value; 3]>> {
        let [zero, one] = [0, 1].map(|it| analyses.scev_constant(self.size[0].ty(), it));
        let row = analyses.scev_add_rec(zero, one, self.slice.over);
        let subscripts = |&(access, column)| {
            Some([access, analyses.expand(row, access)?, analyses.expand(column, access)?])
        };
        self.accesses.iter().map(subscripts).collect()
    }
}
