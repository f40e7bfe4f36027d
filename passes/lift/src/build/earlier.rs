//! Finds the writes that come before the first run of a hoisted load.
//!
//! A load whose address or guard rests on other hoisted values is known to be safe only if the input gets to it
//! with those values unchanged. The overlap check cannot show that in time, since it needs all hoisted loads.

use hedra_isl::{Dim, Map, Set, UnionSet};
use hedra_llvm::ir::Value;
use hedra_scop::{Access, ArrayKind, InvariantLoad, Role, Target, ValueId};

use super::flow::NodeId;
use super::{Builder, Built};

/// A write that may hit a hoisted value.
pub(super) struct Threat {
    instruction: Value,
    target: Target,
    /// The part of the write that may hit the value, provided that its subscripts do not wrap.
    hits: Map,
}

impl Builder<'_> {
    pub(super) fn threats(&self, classes: &[InvariantLoad]) -> Built<Vec<Threat>> {
        let scop = &self.mirror.scop;
        let hoisted: Vec<_> = classes.iter().flat_map(|class| &class.accesses).collect();
        let cells =
            hoisted.iter().fold(UnionSet::empty(&scop.ctx), |all, it| all.add_set(&it.relation().range()));
        let mut threats = Vec::new();
        for write in scop.statements.values().flat_map(|it| &it.accesses).filter(|it| it.is_write()) {
            let Some((_, instruction)) = self.base_and_instruction(write) else { continue };
            let target = write.target().clone();
            let own_cells = cells.extract_set(&target.relation.space().range());
            if hoisted.iter().any(|load| self.may_overlap(write, load)) {
                threats.push(Threat { instruction, hits: target.relation.clone(), target });
            } else if !own_cells.is_empty()? {
                threats.push(Threat {
                    instruction,
                    hits: target.relation.intersect_range(&own_cells),
                    target,
                });
            }
        }
        Ok(threats)
    }

    /// Records in `class` the instances of the `threats` that may run before the first of its loads. If the model of
    /// such a write is wrong for some parameter values, as when its subscript wraps, the class is not loaded for them.
    /// The checks fail for those values anyway.
    pub(super) fn guard_against(
        &self,
        class: &mut InvariantLoad,
        threats: &[Threat],
        hoisted: &[ValueId],
    ) -> Built<()> {
        let loads: Vec<_> = class.loads.iter().filter_map(|&id| self.mirror.table.values.get(id)).collect();
        let mut unsafe_values = Set::empty(&self.parameters.space());
        for &Threat { instruction, ref target, ref hits } in threats {
            let Some(node) = self.node_holding(instruction) else { continue };
            let mut early = self.domains[node].points.intersect_params(&class.executed);
            for &load in &loads {
                if let Some(followers) = self.iterations_after(load, instruction, node) {
                    early = early.subtract(&followers);
                }
            }
            let name = target.relation.tuple_name(Dim::In).unwrap_or_default();
            let early = self.whatever_is_loaded(&class.loads, &early).set_tuple_name(&name);
            let relation = hits.intersect_domain(&early);
            if !relation.is_empty()? {
                let relation = relation.gist_params(&class.executed).coalesce();
                class.earlier_writes.push(Target { relation, ..*target });
            }
            if !early.is_empty()? {
                let written = target.relation.intersect_domain(&early).gist_params(&class.executed);
                unsafe_values =
                    unsafe_values.union(&self.surely_wrong(instruction, node, &written, hoisted)?);
            }
        }
        if !unsafe_values.is_empty()? {
            class.executed = class.executed.subtract(&unsafe_values).coalesce();
        }
        Ok(())
    }

    /// The parameter values at which the model of a write is wrong. Hoisted values on which the elements `written` do
    /// not depend may not be loaded yet, so the model must be wrong for every value of those.
    fn surely_wrong(&self, write: Value, node: NodeId, written: &Map, hoisted: &[ValueId]) -> Built<Set> {
        let (space, suspect) = (self.parameters.space(), &self.domains[node].suspect);
        let wrong = self.addresses.get(&write).map_or(suspect.clone(), |(_, inexact)| suspect.union(inexact));
        if wrong.is_empty()? {
            return Ok(wrong);
        }
        let (known, written) = (&self.mirror.scop.contexts.known, written.align_params(&space));
        let mut right = known.subtract(&wrong).align_params(&space);
        for position in self.parameters_using(hoisted) {
            if !written.involves_dims(Dim::Param, position, 1)? {
                right = right.eliminate(Dim::Param, position, 1);
            }
        }
        Ok(right.complement().gist_params(known))
    }

    /// The iterations of `node` in which `write` comes after some run of `load`.
    fn iterations_after(&self, load: Value, write: Value, node: NodeId) -> Option<Set> {
        let own = self.node_holding(load)?;
        let [first, second] = [own, node].map(|it| &self.flow.nodes[it].loops);
        let shared = first.iter().zip(second).take_while(|(one, other)| one == other).count();
        let runs = self.domains[own].points.project_out(Dim::Set, shared, first.len() - shared);
        let order = if self.place(load, own) < self.place(write, node) { Map::lex_le } else { Map::lex_lt };
        Some(runs.apply(&order(&runs.space())).add_dims(Dim::Set, second.len() - shared))
    }

    /// Orders the instructions within one iteration of the loops that they share.
    fn place(&self, instruction: Value, node: NodeId) -> (Option<usize>, Option<usize>) {
        let mut code = self.flow.nodes[node].blocks.iter().flat_map(|block| block.instructions());
        (self.flow.order.iter().position(|&it| it == node), code.position(|it| it == instruction))
    }

    fn node_holding(&self, instruction: Value) -> Option<NodeId> {
        self.flow.node_of(instruction.block()?)
    }

    /// Whether the accesses are to two arrays that only a run-time check tells apart.
    fn may_overlap(&self, one: &Access, other: &Access) -> bool {
        let scop = &self.mirror.scop;
        if one.array() == other.array() || (scop.alias_groups.is_empty() && scop.rows.is_none()) {
            return false;
        }
        let sets = self.input.analyses.alias_sets();
        for (base, instruction) in [one, other].into_iter().filter_map(|it| self.base_and_instruction(it)) {
            sets.add_array(base, instruction);
        }
        sets.sets().len() == 1
    }

    /// The base pointer and the instruction of an access to memory.
    pub(super) fn base_and_instruction(&self, access: &Access) -> Option<(Value, Value)> {
        let (ArrayKind::Memory(base), &Role::Instruction(id)) =
            (self.mirror.scop.arrays[access.array()].kind, &access.role)
        else {
            return None;
        };
        self.mirror.table.values.get(base).zip(self.mirror.table.values.get(id))
    }
}
