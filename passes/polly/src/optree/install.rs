//! Edits a statement so that it computes a tree of operands itself.

use hedra_isl::Map;
use hedra_scop::{Access, AccessKind, Role, Scop, Statement, Target, ValueId};

use super::Forwarded;
use super::tree::{Means, Nodes};
use crate::edit::forget_reductions;
use crate::order::{access_instruction, defining_read};

/// Puts a planned tree at the head of the statement, in place of its read of `root`.
pub(super) fn install(
    scop: &Scop,
    statement: &mut Statement,
    root: ValueId,
    nodes: &Nodes,
    counts: &mut Forwarded,
) {
    let read = |role, id: ValueId, target: &Target| {
        Access::added(AccessKind::Read, role, scop.values[id].ty, target.clone())
    };
    for (&id, node) in nodes.iter().rev() {
        let own_read = defining_read(statement, id);
        match &node.means {
            Means::Copy => counts.instructions += 1,
            Means::Load(target) => {
                if !statement.accesses.iter().any(|access| access_instruction(access) == Some(id)) {
                    statement.accesses.insert(0, read(Role::Instruction(id), id, target));
                }
                forget_reductions(statement, target.array);
                counts.loads += 1;
            }
            Means::Reload(target) => {
                match own_read {
                    Some(position) => statement.accesses[position].changed = Some(target.clone()),
                    None => statement.accesses.push(read(Role::Defines(id), id, target)),
                }
                forget_reductions(statement, target.array);
                counts.reloads += 1;
            }
            Means::ReadOnly(access) => {
                if own_read.is_none() {
                    statement.accesses.push(moved_to(statement, access));
                }
                counts.read_only += 1;
            }
        }
        if matches!(node.means, Means::Copy | Means::Load(_)) {
            statement.instructions.insert(0, id);
            if id == root {
                statement.accesses.retain(|access| access.role != Role::Defines(root));
            }
        }
    }
    counts.trees += 1;
}

/// The same read of a scalar, by another statement.
fn moved_to(statement: &Statement, read: &Access) -> Access {
    let original = read.original.as_ref().unwrap_or(read.target());
    let space = statement.domain.space().map_from_domain_and_range(&original.relation.space().range());
    let target = Target { array: original.array, relation: Map::universe(&space) };
    Access { original: Some(target), changed: None, ..read.clone() }
}
