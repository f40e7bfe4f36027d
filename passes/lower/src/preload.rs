//! Invariant loads, done once before the new code.

use hedra_isl::Dim;
use hedra_llvm::ir::Value;
use hedra_scop::{Expr, InvariantLoad, Target, ValueId};

use crate::Result;
use crate::checks::unless_waiting;
use crate::emitter::Emitter;
use crate::overlap::Span;

/// Where a load reads, and whether it may.
struct Site {
    address: Value,
    executed: Value,
}

impl Emitter<'_> {
    /// Does those of `loads` that depend on none of the others, and takes them out. Returns whether there were any.
    pub fn preload_ready(&mut self, loads: &mut Vec<&InvariantLoad>) -> Result<bool> {
        let mut ready = Vec::new();
        for invariant in std::mem::take(loads) {
            match unless_waiting(self.site(invariant))? {
                Some(site) => ready.push((invariant, site)),
                None => loads.push(invariant),
            }
        }
        ready.iter().try_for_each(|(invariant, site)| self.preload(invariant, site.as_ref()))?;
        Ok(!ready.is_empty())
    }

    /// `None` for a load that never runs.
    fn site(&mut self, invariant: &InvariantLoad) -> Result<Option<Site>> {
        let executed =
            self.condition(&hedra_ast::condition(&invariant.executed, &self.scop.contexts.known)?)?;
        let Some(access) = invariant.accesses.first().filter(|_| !executed.is_null()) else {
            return Ok(None);
        };
        let own = invariant.loads.first().map(|&load| unless_waiting(self.own_address(load))).transpose()?;
        let address = match own.flatten() {
            Some(address) => address,
            None => {
                let subscripts = self.subscripts(&access.relation().range().lexmin_pw_multi_aff())?;
                self.element_address(access.array(), &subscripts)?
            }
        };
        // Nothing may branch before it is clear that the load waits for no other.
        invariant.earlier_writes.iter().try_for_each(|write| self.can_locate(write))?;
        Ok(Some(Site { address, executed }))
    }

    /// Fails if what `write` touches depends on a load that has not been done yet.
    fn can_locate(&mut self, write: &Target) -> Result<()> {
        if let Some(table) = self.scop.row_table(write.array) {
            self.outside(table.table)?;
        } else {
            self.base(write.array)?;
            (1..write.relation.dim(Dim::Out)?).try_for_each(|at| self.extent(write.array, at).map(drop))?;
        }
        let space = write.relation.drop_unused_params().space();
        let names = (0..space.dim(Dim::Param)?).filter_map(|at| space.dim_name(Dim::Param, at));
        names.map(hedra_ast::Expr::Parameter).try_for_each(|parameter| self.integer(&parameter).map(drop))
    }

    /// Requires that the `writes` overwrite nothing that has been loaded so far. Writes to rows are checked last and in
    /// one scan, since the loaded values decide which rows exist.
    fn require_preloaded_untouched(&mut self, writes: &[Target]) -> Result<()> {
        let scop = self.scop;
        for write in writes.iter().filter(|write| scop.row_table(write.array).is_none()) {
            self.require_to_miss_preloaded(write)?;
        }
        if let Some(table) = scop.rows.as_ref().and_then(|rows| scop.row_table(rows.threatening?)) {
            let own = writes.iter().filter(|write| write.array == table.array).map(|it| it.relation.range());
            if let Some(elements) = own.reduce(|all, next| all.union(&next)) {
                self.require_rows_to_miss_hoisted(table, &elements.coalesce())?;
            }
        }
        Ok(())
    }

    /// Checks the bounding box of the elements. That covers even a subscript which leaves its row, and which may not
    /// have been ruled out yet.
    fn require_to_miss_preloaded(&mut self, write: &Target) -> Result<()> {
        let (elements, loaded) = (write.relation.range().coalesce(), self.preloaded_from.clone());
        let happens =
            self.condition(&hedra_ast::condition(&elements.params(), &self.scop.contexts.known)?)?;
        self.only_if(happens, "polly.earlier", |this| {
            let (least, greatest): (Vec<_>, Vec<_>) =
                this.box_around(&elements)?.iter().map(|range| (range.first, range.last)).unzip();
            let first = this.element_offset(write.array, &least)?;
            let last = this.element_offset(write.array, &greatest)?;
            let end = this.add(last, this.constant(this.element_bytes(write.array).into())?)?;
            this.require_apart(&[Span { base: this.base(write.array)?, first, end }], &loaded)
        })
    }

    /// The address as the input computes it. It is not available if it names a counter of the SCoP.
    fn own_address(&mut self, load: ValueId) -> Result<Value> {
        let pointer = self.scop.values[load].instruction().and_then(|load| load.operands.first());
        let pointer = pointer.ok_or_else(|| self.unavailable(load))?;
        self.closed_form(pointer.computed.as_ref().unwrap_or(&Expr::Value(pointer.value)), &[])
    }

    /// Where the load does not run its value is zero, and nothing depends on it.
    fn preload(&mut self, invariant: &InvariantLoad, site: Option<&Site>) -> Result<()> {
        let originals: Vec<Value> =
            invariant.loads.iter().filter_map(|&id| self.table.values.get(id)).collect();
        let Some(first) = originals.first() else { return Ok(()) };
        let load = |this: &mut Self, site: &Site| {
            this.require_preloaded_untouched(&invariant.earlier_writes)?;
            let load = this.builder.load(first.ty(), site.address, &format!("{}.load", first.name()));
            load.set_alignment(originals.iter().filter_map(|load| load.alignment()).min().unwrap_or(1));
            load.set_debug_location(first.debug_location());
            Ok(load)
        };
        let zero = first.ty().zero();
        let value = match site {
            None => zero,
            Some(site) if site.executed.is_constant() => load(self, site)?,
            Some(site) => self.value_if(site.executed, "polly.preload", zero, |this| load(this, site))?,
        };
        if let Some(site) = site {
            let end = self.constant(self.module.alloc_size(first.ty()).unwrap_or(0).into())?;
            self.preloaded_from.push(Span { base: site.address, first: self.constant(0)?, end });
        }
        for &id in &invariant.loads {
            if self.ty(self.scop.values[id].ty)? != value.ty() {
                return Err(self.unavailable(id));
            }
            self.preloaded.insert(id, value);
        }
        Ok(())
    }
}
