//! Prefetches the results of the next register tile while this one is computed.
//!
//! Sums keep their order, so a tile must load its results before its first step, and would wait for each cache miss.

use hedra_ast::Expr;
use hedra_isl::Dim;
use hedra_llvm::ir::Value;
use hedra_scop::ArrayKind;

use super::{Strip, Tiled};
use crate::Result;
use crate::emitter::Emitter;
use crate::integer::Int;

const LINE_BYTES: u64 = 64;

impl Emitter<'_> {
    /// `coordinates` are those of a step of the sweep that is about to start.
    pub(super) fn prefetch_next_tile(&mut self, statements: &[Tiled], coordinates: &[Expr]) -> Result<()> {
        let Some((counter, step)) = self.innermost_loop.filter(|_| self.nest.is_none()) else {
            return Ok(());
        };
        let Some(&now) = self.counters.get(&counter) else { return Ok(()) };
        let mut results = Vec::new();
        for &tiled in statements {
            for position in 0..tiled.statement.accesses.len() {
                if self.is_block_of_results(tiled, position, coordinates.len() - 1)? {
                    results.push((tiled, position));
                }
            }
        }
        if results.is_empty() {
            return Ok(());
        }
        self.counters.insert(counter, self.add(now, self.constant(step.into())?)?);
        let next = self.integers(coordinates);
        self.counters.insert(counter, now);
        let next = next?;
        results.into_iter().try_for_each(|(tiled, position)| self.prefetch(tiled, position, &next))
    }

    /// A table of rows is left out, since the next tile's rows may lie beyond its end.
    fn is_block_of_results(&self, tiled: Tiled, position: usize, sweep: usize) -> Result<bool> {
        let (access, in_lanes) = (&tiled.statement.accesses[position], &tiled.lanes.accesses[position]);
        Ok(access.is_write()
            && in_lanes.resident.is_some()
            && matches!(self.scop.arrays[access.array()].kind, ArrayKind::Memory(_))
            && self.scop.row_table(access.array()).is_none()
            && !in_lanes.element.as_map().involves_dims(Dim::In, sweep, 1)?)
    }

    fn prefetch(&mut self, tiled: Tiled, position: usize, next: &[Int]) -> Result<()> {
        let elements = self.elements(tiled, position, next)?;
        if !(elements.by_row() && elements.is_contiguous()) {
            return Ok(());
        }
        let (columns, width) = (tiled.lanes.columns, elements.width);
        let in_line = (LINE_BYTES / self.element_bytes(elements.array).max(1)).max(1) as usize;
        // For reading, into all caches, and of data.
        let [read, near, data] = [0, 3, 1].map(|it| self.context.int_type(32).const_int(it));
        for row in 0..tiled.lanes.rows {
            for column in (0..columns - 1).step_by(in_line).chain([columns - 1]) {
                let address =
                    self.lane_address(&elements, Strip { row, group: column / width }, column % width)?;
                let call = self.builder.intrinsic(
                    "llvm.prefetch",
                    &[address.ty()],
                    &[address, read, near, data],
                    "",
                );
                // LLVM takes a prefetch for a write, and would compare each with every access around it.
                call.into_iter().for_each(Value::hide_memory_effects);
            }
        }
        Ok(())
    }
}
