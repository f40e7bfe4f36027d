//! ForwardOpTree: frees a statement of a scalar by computing the value anew in it, or by loading it
//! from an element that holds it.

use hedra_isl::Map;
use hedra_scop::{
    Access, AccessKind, Instruction, Opcode, Operand, Role, Scop, Statement, StmtId, Target, ValueId,
};
use indexmap::IndexMap;

use crate::attempt::{Abandoned, DEFAULT_BUDGET, Report, Result, Statistics, attempt};
use crate::contents::{Contents, changing_loops, is_invariant};
use crate::edit::{forget_reductions, instances, tidy};
use crate::order::{access_instruction, defining_read, is_ordered, repeats_instructions};

/// The longest chain of operands that is followed.
const MAX_DEPTH: usize = 200;

#[derive(clap::Args, Clone, Debug)]
pub struct OptreeOptions {
    /// Find the array elements that hold a value, to forward loads too
    #[arg(long = "polly-optree-analyze-known", default_value_t = true)]
    pub analyze_known: bool,
    /// Treat a phi as the value that comes into it
    #[arg(long = "polly-optree-normalize-phi", default_value_t = false)]
    pub normalize_phi: bool,
    /// The isl operations that forwarding loads may spend; 0 is no limit
    #[arg(long = "polly-optree-max-ops", default_value_t = DEFAULT_BUDGET)]
    pub max_ops: u64,
}

#[derive(Default)]
struct Forwarded {
    instructions: usize,
    loads: usize,
    reloads: usize,
    read_only: usize,
    trees: usize,
    statements: usize,
}

impl Statistics for Forwarded {
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![
            ("Instructions copied", self.instructions),
            ("Known loads forwarded", self.loads),
            ("Reloads", self.reloads),
            ("Read-only accesses copied", self.read_only),
            ("Operand trees forwarded", self.trees),
            ("Statements with forwarded operand trees", self.statements),
        ]
    }

    fn changed(&self) -> bool {
        self.trees > 0
    }
}

/// Replaces each read of a scalar whose whole tree of operands can be had in the reading statement.
/// If the budget does not suffice for loads, the trees without any are still forwarded.
pub fn forward_operand_trees(scop: &mut Scop, options: &OptreeOptions) -> Report {
    let mut remarks = Vec::new();
    if options.analyze_known {
        let report = forward_all(scop, options.max_ops, Some(options));
        if report.abandoned != Some(Abandoned::Isl(hedra_isl::Error::Budget)) {
            return report;
        }
        remarks = report.remarks;
    }
    let report = forward_all(scop, DEFAULT_BUDGET, None);
    remarks.extend(report.remarks);
    Report { remarks, ..report }
}

/// Without options for it, nothing is loaded.
fn forward_all(scop: &mut Scop, budget: u64, loading: Option<&OptreeOptions>) -> Report {
    attempt(scop, budget, "the forwarding of operand trees", |before, after, _| {
        // Forwarding writes nothing, so what holds of the original's memory holds throughout.
        let mut contents = Contents::new(before)?;
        if loading.is_some_and(|options| options.normalize_phi) {
            contents.see_through_phis()?;
        }
        let mut forwarded = Forwarded::default();
        for (id, statement) in before.statements.iter() {
            let trees = forwarded.trees;
            let mut present = IndexMap::new();
            for access in statement.accesses.iter().filter(|access| before.arrays[access.array()].is_scalar())
            {
                let Role::Defines(value) = access.role else { continue };
                let mut tree = Tree {
                    contents: &contents,
                    may_load: loading.is_some(),
                    target: id,
                    present: &present,
                    nodes: IndexMap::new(),
                };
                if !is_invariant(before, value) && tree.add(&value.into(), &Use::own(id, statement), 0)? {
                    let nodes = tree.nodes;
                    install(before, &mut after.statements[id], value, &nodes, &mut forwarded);
                    present.extend(nodes);
                }
            }
            forwarded.statements += usize::from(forwarded.trees > trees);
        }
        Ok(forwarded)
    })
}

/// The statement that uses an operand, and its instance for each instance of the target.
struct Use {
    statement: StmtId,
    instances: Map,
}

impl Use {
    fn own(id: StmtId, statement: &Statement) -> Self {
        Self { statement: id, instances: statement.domain.identity() }
    }
}

/// How the target gets one value of a tree.
enum Means {
    /// It runs the instruction.
    Copy,
    /// It runs the load, on these elements.
    Load(Target),
    /// It reads the value from these elements in place of its scalar.
    Reload(Target),
    /// It makes this read of a value from before the SCoP.
    ReadOnly(Box<Access>),
}

struct Node {
    means: Means,
    /// Which of the instruction's values each instance of the target gets.
    value: Map,
}

/// The plan for one tree of operands.
struct Tree<'a> {
    contents: &'a Contents<'a>,
    may_load: bool,
    target: StmtId,
    /// What earlier trees have brought into the target.
    present: &'a IndexMap<ValueId, Node>,
    /// Operands come before their users.
    nodes: IndexMap<ValueId, Node>,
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

    /// A statement has one value for each instruction. After a loop, two of them may be wanted.
    fn clashes(&self, id: ValueId, value: &Map) -> Result<bool> {
        let target = &self.contents.scop.statements[self.target];
        let other = match self.nodes.get(&id).or(self.present.get(&id)) {
            Some(node) => node.value.clone(),
            None if defining_read(target, id).is_some() => self.contents.value(self.target, &id.into())?,
            None => return Ok(target.instructions.contains(&id)),
        };
        Ok(!value.to_union().is_subset(&other.to_union())?)
    }

    /// A load at the head of a region would run again in the region's loop, after its stores.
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

/// Puts a planned tree at the head of the statement, in place of its read of `root`.
fn install(
    scop: &Scop,
    statement: &mut Statement,
    root: ValueId,
    nodes: &IndexMap<ValueId, Node>,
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
