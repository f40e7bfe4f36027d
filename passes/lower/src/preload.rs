//! Invariant loads, done once before the new code.

use hedra_llvm::ir::{Predicate, Value};
use hedra_scop::{ArrayKind, Expr, InvariantLoad, ValueId};

use crate::Result;
use crate::checks::unless_waiting;
use crate::emitter::Emitter;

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
        // The SCoP may set a hoisted pointer before it follows it, by a write whose range is not known yet.
        if let ArrayKind::Memory(base) = self.scop.arrays[access.array()].kind
            && let Some(&base) = self.preloaded.get(&base)
        {
            let is_set = self.builder.icmp(Predicate::Ne, self.frozen(base), base.ty().zero(), "");
            self.require(self.builder.select(executed, is_set, self.context.const_bool(true), ""));
        }
        Ok(Some(Site { address, executed }))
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
        let load = |this: &Self, site: &Site| {
            let load = this.builder.load(first.ty(), site.address, &format!("{}.load", first.name()));
            load.set_alignment(originals.iter().filter_map(|load| load.alignment()).min().unwrap_or(1));
            load.set_debug_location(first.debug_location());
            load
        };
        let zero = first.ty().zero();
        let value = match site {
            None => zero,
            Some(site) if site.executed.is_constant() => load(self, site),
            Some(site) => self.value_if(site.executed, "polly.preload", zero, |this| Ok(load(this, site)))?,
        };
        for &id in &invariant.loads {
            if self.ty(self.scop.values[id].ty)? != value.ty() {
                return Err(self.unavailable(id));
            }
            self.preloaded.insert(id, value);
        }
        Ok(())
    }
}
