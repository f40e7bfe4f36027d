//! Invariant loads, done once before the new code.

use hedra_llvm::ir::Value;
use hedra_scop::{InvariantLoad, ValueId};

use crate::Result;
use crate::emitter::Emitter;

impl Emitter<'_> {
    /// Loads where the input would. Elsewhere the value is zero, and nothing depends on it.
    pub fn preload(&mut self, invariant: &InvariantLoad) -> Result<()> {
        let Some(&first) = invariant.loads.first() else { return Ok(()) };
        let ty = self.ty(self.scop.values[first].ty)?;
        let executed = hedra_ast::condition(&invariant.executed, &self.scop.contexts.known)?;
        let executed = self.condition(&executed)?;
        let load = |this: &mut Self| {
            let address = this.invariant_address(first, invariant)?;
            let load = this.builder.load(ty, address, &format!("{}.load", this.name_of(first)));
            let originals = invariant.loads.iter().filter_map(|&id| this.table.values.get(id));
            load.set_alignment(originals.clone().filter_map(Value::alignment).min().unwrap_or(1));
            load.set_debug_location(originals.filter_map(Value::debug_location).next());
            Ok(load)
        };
        let value = match executed.as_int() {
            Some(0) => ty.zero(),
            Some(_) => load(self)?,
            None => self.value_if(executed, "polly.preload", ty.zero(), load)?,
        };
        for &id in &invariant.loads {
            if self.ty(self.scop.values[id].ty)? != ty {
                return Err(self.unavailable(id));
            }
            self.preloaded.insert(id, value);
        }
        Ok(())
    }

    /// The load's own address if that names no loop counter, and else the one element that it reads.
    fn invariant_address(&mut self, load: ValueId, invariant: &InvariantLoad) -> Result<Value> {
        let pointer = self.scop.values[load].instruction().and_then(|load| load.operands.first());
        if let Some(pointer) = pointer {
            let expr = pointer.computed.clone().unwrap_or(hedra_scop::Expr::Value(pointer.value));
            if expr.loops().is_empty() && self.has_values_for(&expr) {
                return self.closed_form(&expr, &[]);
            }
        }
        let access = invariant.accesses.first().ok_or_else(|| self.unavailable(load))?;
        let subscripts = self.subscripts(&access.relation().range().lexmin_pw_multi_aff())?;
        self.element_address(access.array(), &subscripts)
    }
}
