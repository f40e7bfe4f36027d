//! Prefetches what the next register tile needs while this one is computed.
//!
//! Sums keep their order, so a tile must load its results before its first step, and would wait for each cache miss. So
//! would the copy that packs its operand, which takes one line from each of many rows.

use hedra_ast::{Call, Expr, For};
use hedra_isl::Dim;
use hedra_llvm::ir::Value;
use hedra_scop::{ArrayId, ArrayKind, Body};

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
        let in_line = self.elements_in_line(elements.array);
        for row in 0..tiled.lanes.rows {
            for column in (0..columns - 1).step_by(in_line).chain([columns - 1]) {
                let address =
                    self.lane_address(&elements, Strip { row, group: column / width }, column % width)?;
                self.prefetch_line(address);
            }
        }
        Ok(())
    }

    /// `for_` runs `call` over one side of a tile, which has `length` lanes. If it copies neighbouring elements of the
    /// program's, this prefetches as many behind them.
    pub(crate) fn prefetch_next_copy(&mut self, for_: &For, call: &Call, length: i128) -> Result<()> {
        let statement = &self.scop.statements[call.statement];
        let mut elements = call.elements.iter().flatten();
        let source = elements.find(|it| matches!(self.scop.arrays[it.array].kind, ArrayKind::Memory(_)));
        let Some(source) = source.filter(|_| statement.body == Body::Added) else { return Ok(()) };
        let Some((_, rows)) = source.subscripts.split_last() else { return Ok(()) };
        if rows.is_empty() || rows.iter().any(|row| row.uses_counter(for_.counter)) {
            return Ok(());
        }
        for lane in (length..2 * length).rev().step_by(self.elements_in_line(source.array)) {
            self.counters.insert(for_.counter, self.constant(lane)?);
            let address = self.element_address(source.array, &self.integers(&source.subscripts)?)?;
            self.prefetch_line(address);
        }
        Ok(())
    }

    fn elements_in_line(&self, array: ArrayId) -> usize {
        (LINE_BYTES / self.element_bytes(array).max(1)).max(1) as usize
    }

    fn prefetch_line(&self, address: Value) {
        // For reading, into all caches, and of data.
        let [read, near, data] = [0, 3, 1].map(|it| self.context.int_type(32).const_int(it));
        let call = self.builder.intrinsic("llvm.prefetch", &[address.ty()], &[address, read, near, data], "");
        // LLVM takes a prefetch for a write, and would compare each with every access around it.
        call.into_iter().for_each(Value::hide_memory_effects);
    }
}
