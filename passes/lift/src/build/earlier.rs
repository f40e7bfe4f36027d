//! Finds the writes that come before the first run of a hoisted load.
//!
//! A load whose address or guard rests on other hoisted values is known to be safe only if the input gets to it
//! with those values unchanged. The overlap check cannot show that in time, since it needs all hoisted loads.

use hedra_isl::{Dim, Map, Set, UnionSet};
use hedra_llvm::ir::Value;
use hedra_scop::{Access, ArrayKind, InvariantLoad, Role, Target};

use super::flow::NodeId;
use super::{Builder, Built};

/// A write that may hit a hoisted value.
pub(super) struct Threat {
    instruction: Value,
    target: Target,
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
            let mut target = write.target().clone();
            if !hoisted.iter().any(|load| self.may_overlap(write, load)) {
                let own_cells = cells.extract_set(&target.relation.space().range());
                target.relation = target.relation.intersect_range(&own_cells);
            }
            if !target.relation.is_empty()? {
                threats.push(Threat { instruction, target });
            }
        }
        Ok(threats)
    }

    /// What is left of the `threats` without the instances that follow any run of the class's loads.
    pub(super) fn earlier_writes(&self, class: &InvariantLoad, threats: &[Threat]) -> Built<Vec<Target>> {
        let loads: Vec<_> = class.loads.iter().filter_map(|&id| self.mirror.table.values.get(id)).collect();
        let mut writes = Vec::new();
        for &Threat { instruction, ref target } in threats {
            let Some(node) = self.node_holding(instruction) else { continue };
            let mut early = self.domains[node].points.intersect_params(&class.executed);
            for &load in &loads {
                if let Some(followers) = self.iterations_after(load, instruction, node) {
                    early = early.subtract(&followers);
                }
            }
            let name = target.relation.tuple_name(Dim::In).unwrap_or_default();
            let early = self.whatever_is_loaded(&class.loads, &early).set_tuple_name(&name);
            let relation = target.relation.intersect_domain(&early);
            if !relation.is_empty()? {
                writes.push(Target { relation: relation.gist_params(&class.executed).coalesce(), ..*target });
            }
        }
        Ok(writes)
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

    /// Of an access to memory.
    pub(super) fn base_and_instruction(&self, access: &Access) -> Option<(Value, Value)> {
        let (ArrayKind::Memory(base), &Role::Instruction(id)) =
            (self.mirror.scop.arrays[access.array()].kind, &access.role)
        else {
            return None;
        };
        self.mirror.table.values.get(base).zip(self.mirror.table.values.get(id))
    }
}
