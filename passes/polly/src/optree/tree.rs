//! Plans how a statement gets each value in a tree of operands.

use hedra_isl::Map;
use hedra_scop::{Access, Instruction, Opcode, Operand, StmtId, Target, ValueId};
use indexmap::IndexMap;

use crate::attempt::Result;
use crate::contents::{Contents, changing_loops, is_invariant};
use crate::edit::{instances, tidy};
use crate::order::{defining_read, is_ordered, repeats_instructions};

/// The longest chain of operands that is followed.
const MAX_DEPTH: usize = 200;

/// The statement that uses an operand, and its instance for each instance of the target.
struct Use {
    statement: StmtId,
    instances: Map,
}

/// How the target gets one value of a tree.
pub(super) enum Means {
    /// It runs the instruction.
    Copy,
    /// It runs the load, on these elements.
    Load(Target),
    /// It reads the value from these elements in place of its scalar.
    Reload(Target),
    /// It makes this read of a value from before the SCoP.
    ReadOnly(Box<Access>),
}

pub(super) struct Node {
    pub means: Means,
    /// Which of the instruction's values each instance of the target gets.
    value: Map,
}

/// The values of a tree, operands before their users.
pub(super) type Nodes = IndexMap<ValueId, Node>;

/// Plans how `target` can get `root` without reading its scalar, if it can. `present` holds the values that earlier
/// trees have already brought into it.
pub(super) fn plan(
    contents: &Contents<'_>,
    target: StmtId,
    root: ValueId,
    present: &Nodes,
    may_load: bool,
) -> Result<Option<Nodes>> {
    let own = Use { statement: target, instances: contents.scop.statements[target].domain.identity() };
    let mut tree = Tree { contents, may_load, target, present, nodes: Nodes::new() };
    Ok(tree.add(&root.into(), &own, 0)?.then_some(tree.nodes))
}

struct Tree<'a> {
    contents: &'a Contents<'a>,
    may_load: bool,
    target: StmtId,
    present: &'a Nodes,
    nodes: Nodes,
}

impl Tree<'_> {
    /// Plans how the target gets `operand` as `user` sees it, or says that it cannot.
    fn add(&mut self, operand: &Operand, user: &Use, depth: usize) -> Result<bool> {
        let scop = self.contents.scop;
        let id = operand.value;
        if let Some(expr) = &operand.computed {
            let loops = changing_loops(&scop.statements[user.statement], expr);
            return Ok(loops.iter().all(|id| scop.statements[self.target].loops.contains(id)));
        }
        let value = user.instances.apply_range(&self.contents.value(user.statement, operand)?);
        if is_invariant(scop, id) {
            let statement = &scop.statements[user.statement];
            if let Some(position) = defining_read(statement, id) {
                let means = Means::ReadOnly(Box::new(statement.accesses[position].clone()));
                self.nodes.insert(id, Node { means, value });
            }
            return Ok(true);
        }
        if depth > MAX_DEPTH || self.clashes(id, &value)? {
            return Ok(false);
        }
        if self.nodes.contains_key(&id) {
            return Ok(true);
        }
        let means = match scop.values[id].instruction() {
            Some(instruction) if can_copy(instruction) => {
                self.add_operands(id, instruction, user, depth)?.then_some(Means::Copy)
            }
            Some(Instruction { opcode: Opcode::Load, .. }) => {
                self.holder(id, &value)?.map(|target| self.load(target))
            }
            _ => self.holder(id, &value)?.map(Means::Reload),
        };
        Ok(means.map(|means| self.nodes.insert(id, Node { means, value })).is_some())
    }

    fn add_operands(
        &mut self,
        id: ValueId,
        instruction: &Instruction,
        user: &Use,
        depth: usize,
    ) -> Result<bool> {
        let statement = &self.contents.scop.statements[user.statement];
        let source;
        let definer = if defining_read(statement, id).is_none() {
            user
        } else if let Some((statement, instances)) = self.contents.source_of(user.statement, id)? {
            source = Use { statement, instances: user.instances.apply_range(&instances) };
            &source
        } else {
            return Ok(false);
        };
        for operand in &instruction.operands {
            if !self.add(operand, definer, depth + 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the target already has another iteration's value of this instruction. That can happen after a loop, and
    /// a statement can hold only one value for each instruction.
    fn clashes(&self, id: ValueId, value: &Map) -> Result<bool> {
        let target = &self.contents.scop.statements[self.target];
        let other = match self.nodes.get(&id).or(self.present.get(&id)) {
            Some(node) => node.value.clone(),
            None if defining_read(target, id).is_some() => self.contents.value(self.target, &id.into())?,
            None => return Ok(target.instructions.contains(&id)),
        };
        Ok(!value.to_union().is_subset(&other.to_union())?)
    }

    /// Chooses between repeating the load and reading the element once on entry. A load at the head of a region with a
    /// loop would run again after the region's own stores.
    fn load(&self, target: Target) -> Means {
        let statement = &self.contents.scop.statements[self.target];
        let rewrites = |access: &Access| {
            access.is_write() && access.array() == target.array && !is_ordered(statement, access)
        };
        match repeats_instructions(statement) && statement.accesses.iter().any(rewrites) {
            true => Means::Reload(target),
            false => Means::Load(target),
        }
    }

    /// Elements of one array that hold the value when each instance of the target starts.
    fn holder(&self, id: ValueId, value: &Map) -> Result<Option<Target>> {
        let scop = self.contents.scop;
        let bytes = scop.types[scop.values[id].ty].bytes;
        let domain = instances(scop, &scop.statements[self.target]);
        let arrays = scop
            .arrays
            .iter()
            .filter(|(_, array)| !array.is_scalar() && scop.types[array.element].bytes == bytes);
        for (array, _) in arrays.filter(|_| self.may_load) {
            let Some(holders) = self.contents.holders(self.target, value, array)? else { continue };
            if domain.is_subset(&holders.domain())? {
                return Ok(Some(Target { array, relation: tidy(&holders.lexmin(), &domain) }));
            }
        }
        Ok(None)
    }
}

/// Two copies of a `freeze` may give different values.
fn can_copy(instruction: &Instruction) -> bool {
    instruction.speculatable && !matches!(instruction.opcode, Opcode::Phi | Opcode::Freeze)
}
