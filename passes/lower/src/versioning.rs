//! Joins the finished new code to its function. Nothing here can fail.
//!
//! ```text
//!          entry (its phis only)
//!                   |
//!        polly.split_new_and_old, polly.check
//!           /                  \
//!     polly.start          polly.fallback
//!         ...           the original region
//!    polly.exiting             /
//!           \                 /
//!        polly.merge_new_and_old
//!                   |
//!                  exit
//! ```
//!
//! The entry and exit blocks keep their edges to the outside, so an `indirectbr` may lead to the region,
//! and the regions next to it keep their boundaries.

use hashbrown::HashSet;
use hedra_ir::is_lifetime_marker;
use hedra_ir::private::{decline, may_decline_after};
use hedra_llvm::ir::{Block, Builder, Opcode, Value};
use hedra_scop::{ArrayKind, ValueId};
use indexmap::IndexSet;

use crate::compare::Comparison;
use crate::emitter::Emitter;

/// The blocks of the new code that the rest of the function meets.
pub(crate) struct NewVersion {
    pub split: Block,
    pub start: Block,
    /// It has no terminator yet.
    pub exiting: Block,
    pub comparison: Option<Comparison>,
}

impl Emitter<'_> {
    pub fn install(mut self, version: &NewVersion, exit: Block) {
        let (may_decline, untouched) = (self.may_decline(), self.untouched());
        let declines = may_decline && (version.comparison.is_none() || untouched.is_some());
        self.mark_original_loops(&self.table.region);
        let region = self.enter_by_checks(version);
        let merge = self.merge_versions(&region, version.exiting, exit);
        for (&header, &stand_in) in &self.outer_iterations {
            stand_in.replace_all_uses_with(count_iterations(header));
            stand_in.erase();
        }
        remove_lifetime_markers(&region);
        self.trace_checks(version.start);
        if self.options.count_cycles {
            self.count_cycles(version.split, merge);
        }
        match (&version.comparison, &untouched) {
            (Some(comparison), Some(untouched)) => {
                self.link_untouched(comparison, untouched, [version.exiting, merge])
            }
            (Some(comparison), None) => self.link_comparison(comparison, version.exiting, merge),
            (None, _) => {}
        }
        if declines {
            self.decline_instead_of_falling_back();
        }
        self.promote_slots();
    }

    /// Whether the region is the first thing that a private function does.
    pub fn may_decline(&self) -> bool {
        let mut before = self.table.entry.predecessors();
        before.retain(|block| !self.table.region.contains(block));
        !self.options.count_cycles && before.into_iter().all(may_decline_after)
    }

    /// The caller of a private function has the loops as they were written. The region is then unreachable.
    fn decline_instead_of_falling_back(&self) {
        for original in self.fallback.successors() {
            original.phis().into_iter().for_each(|phi| phi.remove_incoming(self.fallback));
        }
        self.fallback.terminator().into_iter().for_each(Value::erase);
        decline(&Builder::at_end(self.fallback));
    }

    fn promote_slots(&mut self) {
        for &function in self.outlined.iter().chain([&self.function]) {
            let own: Vec<Value> =
                self.slots.extract_if(.., |slot| slot.block() == function.entry()).collect();
            function.promote_to_registers(&own);
        }
    }

    /// Moves the entry's code to a block of its own, after the checks. Returns the region's blocks from then on.
    fn enter_by_checks(&self, version: &NewVersion) -> IndexSet<Block> {
        let entry = self.table.entry;
        let name = format!("{}.original", entry.name());
        let moved = entry.first_non_phi().and_then(|first| first.split_block_before(&name)).unwrap_or(entry);
        let region: IndexSet<Block> =
            self.table.region.iter().map(|&block| if block == entry { moved } else { block }).collect();
        region.iter().for_each(|block| block.replace_successor(entry, moved));
        entry.replace_successor(moved, version.split);
        self.builder.move_to_end(self.fallback);
        self.builder.branch(moved);
        self.fallback.move_after(entry);

        for phi in entry.phis() {
            let initial = take_incoming(phi, entry, |source| !region.contains(&source));
            phi.add_incoming(initial, self.fallback);
            moved.first_non_phi().into_iter().for_each(|next| phi.move_before(next));
            if let Some(slot) = self.slot_of(phi, |kind, id| kind == ArrayKind::Phi(id)) {
                before_terminator(version.start).store(initial, slot);
            }
        }
        region
    }

    /// Leads both versions to one block, whose phis give the code after them the values of whichever ran.
    fn merge_versions(&self, region: &IndexSet<Block>, exiting: Block, exit: Block) -> Block {
        let merge = exit.insert_before("polly.merge_new_and_old");
        region.iter().for_each(|block| block.replace_successor(exit, merge));
        let sources = merge.predecessors();
        self.builder.move_to_end(merge);
        self.builder.branch(exit);
        self.builder.move_to_end(exiting);

        for phi in exit.phis() {
            let merged = take_incoming(phi, merge, |source| region.contains(&source));
            let result = match self.slot_of(phi, |kind, id| kind == ArrayKind::ExitPhi(id)) {
                Some(slot) => self.reload(slot),
                None => merged
                    .incoming()
                    .first()
                    .map_or(phi.ty().poison(), |&(value, _)| self.result(value, region)),
            };
            merged.add_incoming(result, exiting);
            phi.add_incoming(merged, merge);
        }
        for inst in region.iter().flat_map(|block| block.instructions()) {
            let mut users = inst.users();
            users.retain(|user| user.block().is_some_and(|block| block != merge && !region.contains(&block)));
            if !users.is_empty() {
                let merged = at_start(merge).phi(inst.ty(), &format!("{}.merge", inst.name()));
                sources.iter().for_each(|&source| merged.add_incoming(inst, source));
                merged.add_incoming(self.result(inst, region), exiting);
                users.into_iter().for_each(|user| user.replace_operand(inst, merged));
            }
        }
        self.builder.branch(merge);
        merge
    }

    /// What a value of the input is after the new code. One that the model lacks belongs to code that does
    /// not run where the checks pass.
    fn result(&self, value: Value, region: &IndexSet<Block>) -> Value {
        if !value.block().is_some_and(|block| region.contains(&block)) {
            return value;
        }
        let preloaded = self.table.values.id(value).and_then(|id| self.preloaded.get(&id).copied());
        let slot =
            self.slot_of(value, |kind, id| matches!(kind, ArrayKind::Value { value, .. } if value == id));
        preloaded.or_else(|| slot.map(|slot| self.reload(slot))).unwrap_or(value.ty().poison())
    }

    /// The slot of the scalar array that `holds` a value.
    fn slot_of(&self, value: Value, holds: fn(ArrayKind, ValueId) -> bool) -> Option<Value> {
        let id = self.table.values.id(value)?;
        self.storage
            .iter()
            .find(|&(&array, _)| holds(self.scop.arrays[array].kind, id))
            .map(|(_, &slot)| slot)
    }
}

/// Moves the entries of `phi` whose sources are `wanted` to a new phi in `block`.
fn take_incoming(phi: Value, block: Block, wanted: impl Fn(Block) -> bool) -> Value {
    let taken = at_start(block).phi(phi.ty(), &format!("{}.ph", phi.name()));
    for (value, source) in phi.incoming().into_iter().filter(|&(_, source)| wanted(source)) {
        taken.add_incoming(value, source);
        phi.remove_incoming(source);
    }
    taken
}

/// A builder that writes after the phis of a block.
pub(crate) fn at_start(block: Block) -> Builder {
    block.first_non_phi().and_then(Builder::before).unwrap_or_else(|| Builder::at_end(block))
}

pub(crate) fn before_terminator(block: Block) -> Builder {
    block.terminator().and_then(Builder::before).unwrap_or_else(|| Builder::at_end(block))
}

/// Adds to a loop a phi that counts its iterations from 0.
fn count_iterations(header: Block) -> Value {
    // Whatever can be reached without passing the header lies before the loop.
    let mut before = HashSet::<_>::from([header]);
    let mut work: Vec<Block> = header.function().entry().into_iter().collect();
    while let Some(block) = work.pop() {
        if before.insert(block) {
            work.extend(block.successors());
        }
    }
    let ty = header.function().context().int_type(64);
    let counter = at_start(header).phi(ty, "polly.outer.iv");
    let next = before_terminator(header).binary(Opcode::Add, counter, ty.const_int(1), "polly.outer.iv_next");
    for source in header.predecessors() {
        counter.add_incoming(
            if source != header && before.contains(&source) { ty.zero() } else { next },
            source,
        );
    }
    counter
}

/// The new code has no lifetime markers, so a variable whose life the region starts or ends must live throughout.
fn remove_lifetime_markers(region: &IndexSet<Block>) {
    let markers = region.iter().flat_map(|block| block.instructions()).filter(|&it| is_lifetime_marker(it));
    let variables: IndexSet<Value> =
        markers.filter_map(|marker| marker.arguments().last().copied()).collect();
    for variable in variables {
        variable.users().into_iter().filter(|&it| is_lifetime_marker(it)).for_each(Value::erase);
    }
}
