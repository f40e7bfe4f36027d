//! Takes loads whose value cannot change out of their statements, to be done once before the SCoP.

use hedra_isl::{Dim, Set, UnionSet};
use hedra_llvm::ir::{Opcode, Value};
use hedra_scop::{
    Access, ArrayKind, AssumptionKind, Expr, InvariantLoad, Operand, Role, StmtId, ValueId, ValueKind,
};
use indexmap::IndexSet;

use super::assumptions::{Assumption, Demand};
use super::{Builder, Built, Dismissed};

/// A load is not hoisted if the parameter values at which it is overwritten, or runs, have this many pieces.
const MAX_OVERWRITE_PIECES: usize = 4;
const MAX_CONTEXT_PIECES: usize = 20;
/// Nor if the set of its addresses has more dimensions and divisions than this.
const MAX_ADDRESS_DIMENSIONS: usize = 9;

/// A load that can be hoisted.
pub(super) struct Candidate {
    pub load: Value,
    pub access: Access,
    /// The parameter values at which it may be loaded.
    pub executed: Set,
    /// Those at which Polly would load it, and those at which the SCoP overwrites it.
    pub modelled: Set,
    pub overwritten: Set,
}

impl Builder<'_> {
    pub(super) fn hoist_invariant_loads(&mut self) -> Built<()> {
        if !self.input.scope.options.invariant_load_hoisting {
            let is_needed = !self.input.detection.invariant_loads.is_empty();
            return if is_needed { Err(Dismissed::InvariantLoad) } else { Ok(()) };
        }
        let written = self.mirror.scop.accessed(Access::is_write).range();
        let mut candidates = Vec::new();
        for id in self.mirror.scop.statements.ids() {
            let accesses = std::mem::take(&mut self.mirror.scop.statements[id].accesses);
            for access in accesses {
                match self.candidate(id, &access, &written)? {
                    Some(candidate) => candidates.push(candidate),
                    None if self.load_of(&access).is_some_and(|load| self.input.must_hoist(load)) => {
                        return Err(Dismissed::InvariantLoad);
                    }
                    None => self.mirror.scop.statements[id].accesses.push(access),
                }
            }
        }
        self.mirror.scop.invariant_loads = self.classes(candidates)?;
        self.forget_hoisted_values();
        self.merge_equal_bases();
        Ok(())
    }

    fn load_of(&self, access: &Access) -> Option<Value> {
        let Role::Instruction(id) = access.role else { return None };
        self.mirror.table.values.get(id).filter(|value| value.is_a(Opcode::Load))
    }

    fn candidate(&mut self, id: StmtId, access: &Access, written: &UnionSet) -> Built<Option<Candidate>> {
        let Some(load) = self.load_of(access).filter(|_| access.affine) else { return Ok(None) };
        let statement = &self.mirror.scop.statements[id];
        let relation = access.relation();
        let node = self.nodes[&id];
        let is_safe = self.is_dereferenceable(load, access);
        let is_conditional = load.block() != Some(self.flow.nodes[node].entry);
        if relation.involves_dims(Dim::In, 0, statement.loops.len())? || (is_conditional && !is_safe) {
            return Ok(None);
        }
        let elements = statement.accessed(access).range();
        if address_complexity(&elements)? > MAX_ADDRESS_DIMENSIONS {
            return Ok(None);
        }
        let overwritten = written.intersect(&elements.to_union()).params().remove_divs().coalesce();
        let is_overwritten = !overwritten.is_empty()?;
        if is_overwritten {
            if !self.input.must_hoist(load) || overwritten.n_basic_set()? >= MAX_OVERWRITE_PIECES {
                return Ok(None);
            }
            self.impose(AssumptionKind::InvariantLoad, Demand::Avoid(overwritten.clone()), Some(load))?;
        }

        let (exact, inexact) = &self.addresses[&load];
        let suspect = self.domains[node].suspect.union(inexact);
        let is_certain = suspect.is_empty()? || exact.drop_unused_params().dim(Dim::Param)? == 0;
        let known = &self.mirror.scop.contexts.known;
        let (executed, modelled) = if is_safe && is_certain && !is_overwritten {
            (Set::universe(&known.space()), Set::universe(&known.space()))
        } else {
            let runs = self.domains[node].points.params().subtract(&suspect);
            (
                self.without_late_runs(node, &runs)?.gist_params(known).coalesce(),
                runs.gist_params(known).coalesce(),
            )
        };
        if modelled.n_basic_set()? >= MAX_CONTEXT_PIECES {
            return Err(Dismissed::Complexity);
        }
        Ok(Some(Candidate { load, access: access.clone(), executed, modelled, overwritten }))
    }

    /// Removes from `runs` the parameter values at which the load does not run in the first iteration and a check
    /// fails. The program may then never reach the load, and the original code runs anyway.
    fn without_late_runs(&self, node: usize, runs: &Set) -> Built<Set> {
        let points = &self.domains[node].points;
        let first =
            (0..points.dim(Dim::Set)?).fold(points.clone(), |it, depth| it.fix_si(Dim::Set, depth, 0));
        let Some(&outermost) = self.flow.nodes[node].loops.first() else { return Ok(runs.clone()) };
        let nest =
            self.flow.nodes.iter().zip(&self.domains).filter(|(it, _)| it.loops.first() == Some(&outermost));
        let failing = nest.fold(Set::empty(&runs.space()), |all, (_, domain)| all.union(&domain.suspect));
        let late = runs.subtract(&first.params()).intersect(&failing);
        Ok(runs.subtract(&late))
    }

    /// Whether the address of a load is valid even where the program would not load it.
    fn is_dereferenceable(&self, load: Value, access: &Access) -> bool {
        let base = match self.mirror.scop.arrays[access.array()].kind {
            ArrayKind::Memory(base) => self.mirror.table.values.get(base),
            _ => None,
        };
        let is_argument = load.pointer_operand().is_some_and(Value::is_argument);
        base.is_some_and(|base| !self.input.contains(base))
            && (self.input.analyses.is_safe_to_load(load, None)
                || (is_argument && self.input.options.dereferenceable_arguments))
    }

    pub(super) fn impose(
        &mut self,
        kind: AssumptionKind,
        demand: Demand,
        origin: Option<Value>,
    ) -> Built<()> {
        Assumption::new(kind, demand, origin).impose(self.input, &mut self.mirror.scop.contexts)
    }

    /// Removes the writes that pass hoisted values between statements, since those are now available everywhere.
    /// Polly's model still lists and reads them.
    fn forget_hoisted_values(&mut self) {
        let tidy = self.input.options.tidy;
        let scop = &mut self.mirror.scop;
        let hoisted: IndexSet<ValueId> =
            scop.invariant_loads.iter().flat_map(|it| it.loads.clone()).collect();
        let redirect = |operand: &mut Operand| {
            if hoisted.contains(&operand.value) {
                operand.computed = Some(Expr::Value(operand.value));
            }
        };
        for statement in scop.statements.values_mut() {
            statement.instructions.retain(|id| !(tidy && hoisted.contains(id)));
            statement.accesses.retain_mut(|access| match &mut access.role {
                Role::Defines(value) => !(tidy && hoisted.contains(value)),
                Role::Stores(operand) => !hoisted.contains(&operand.value),
                Role::Incoming { values, .. } => {
                    values.iter_mut().for_each(|(_, operand)| redirect(operand));
                    true
                }
                Role::Instruction(_) => true,
            });
        }
        for value in scop.values.values_mut() {
            if let ValueKind::Instruction(instruction) = &mut value.kind {
                instruction.operands.iter_mut().for_each(redirect);
            }
        }
        for array in scop.arrays.values_mut() {
            if let ArrayKind::Value { value, escapes } = &mut array.kind {
                *escapes &= !hoisted.contains(value);
            }
        }
    }

    /// Arrays of one shape whose base pointers are loads of one address are one array.
    fn merge_equal_bases(&mut self) {
        let scop = &mut self.mirror.scop;
        for InvariantLoad { loads, .. } in scop.invariant_loads.clone() {
            let based_on = |&load| scop.arrays.iter().find(|(_, it)| it.kind == ArrayKind::Memory(load));
            let mut arrays = loads.iter().filter_map(based_on);
            let Some((kept, model)) = arrays.next() else { continue };
            let sizes = |array: &hedra_scop::Array| {
                array.extents.iter().flatten().map(|it| it.text.clone()).collect::<Vec<_>>()
            };
            let equal = arrays.filter(|(_, it)| it.element == model.element && sizes(it) == sizes(model));
            let is_preloaded =
                |id| scop.invariant_loads.iter().flat_map(|it| &it.accesses).any(|it| it.array() == id);
            let merged: Vec<_> = equal.map(|(id, _)| id).filter(|&id| !is_preloaded(id)).collect();
            let accesses = scop.statements.values_mut().flat_map(|statement| &mut statement.accesses);
            for target in
                accesses.filter_map(|it| it.original.as_mut()).filter(|it| merged.contains(&it.array))
            {
                target.array = kept;
                target.relation = target.relation.set_tuple_name(Dim::Out, &model.name);
            }
        }
    }
}

fn address_complexity(elements: &Set) -> Built<usize> {
    elements
        .basic_sets()?
        .iter()
        .try_fold(0, |sum, piece| Ok(sum + piece.dim(Dim::Div)? + piece.dim(Dim::Set)?))
}
