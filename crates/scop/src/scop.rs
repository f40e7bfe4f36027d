//! The SCoP as a whole.

use std::collections::{BTreeMap, BTreeSet};

use hedra_isl::{Ctx, Dim, Map, PwAff, Schedule, Set, Space, UnionMap, UnionSet};

use crate::{
    Access, AliasGroup, Array, ArrayId, ArrayKind, BlockId, Body, Contexts, Instruction, InvariantLoad,
    LARGEST_TABLE_BYTES, Loop, LoopId, Opcode, Operand, Parameter, Role, Rows, Statement, StmtId, Table,
    Type, TypeId, Value, ValueId,
};

#[derive(Clone, Debug)]
pub struct Scop {
    pub ctx: Ctx,
    pub function: String,
    /// The region's entry and exit blocks as LLVM prints operands; no exit if it ends the function.
    pub entry: String,
    pub exit: Option<String>,
    pub max_loop_depth: usize,

    pub parameters: Vec<Parameter>,
    pub contexts: Contexts,
    pub alias_groups: Vec<AliasGroup>,
    pub rows: Option<Rows>,
    /// Ordered so that each comes after the loads that it needs.
    pub invariant_loads: Vec<InvariantLoad>,
    pub arrays: Table<ArrayId, Array>,
    /// The local arrays of the function that nothing reads after the SCoP.
    pub dead_at_exit: BTreeSet<ArrayId>,
    /// For flat arrays of a known size, how many elements may be read even where the program does not.
    pub readable_lengths: BTreeMap<ArrayId, i32>,
    /// The calls of the math library that have a side effect, but may run on any thread.
    pub movable_calls: BTreeSet<ValueId>,
    /// Some of those may set `errno`, all to the same value, so threads must pass theirs on. No access is to `errno`.
    pub sets_errno: bool,
    pub statements: Table<StmtId, Statement>,
    /// Its domain is the union of the statements' domains.
    pub schedule: Schedule,
    /// A scheduler has changed the order.
    pub optimized: bool,
    /// Functions of the parameters whose product estimates the statement instances in one run of a threaded loop. If
    /// the product is too small, the loop stays on one thread. If the list is empty, threads always start.
    pub thread_work: Vec<PwAff>,

    pub types: Table<TypeId, Type>,
    pub values: Table<ValueId, Value>,
    pub loops: Table<LoopId, Loop>,
    /// The name of each block.
    pub blocks: Table<BlockId, String>,
}

impl Scop {
    /// A SCoP with nothing in it.
    pub fn new(ctx: &Ctx, function: &str) -> Self {
        Self {
            ctx: ctx.clone(),
            function: function.to_owned(),
            entry: String::new(),
            exit: None,
            max_loop_depth: 0,
            parameters: Vec::new(),
            contexts: Contexts::unconstrained(ctx),
            alias_groups: Vec::new(),
            rows: None,
            invariant_loads: Vec::new(),
            arrays: Table::default(),
            dead_at_exit: BTreeSet::new(),
            readable_lengths: BTreeMap::new(),
            movable_calls: BTreeSet::new(),
            sets_errno: false,
            statements: Table::default(),
            schedule: Schedule::from_domain(&UnionSet::empty(ctx)),
            optimized: false,
            thread_work: Vec::new(),
            types: Table::default(),
            values: Table::default(),
            loops: Table::default(),
            blocks: Table::default(),
        }
    }

    pub fn parameter_space(&self) -> Space {
        self.contexts.known.space()
    }

    /// The parameters in the spaces of the statements. The normal form leaves out those that only extents and checks use.
    pub fn statement_parameters(&self) -> Space {
        let spaces = self.statements.values().flat_map(|statement| {
            let relations = statement.accesses.iter().map(|access| access.relation().space());
            [statement.domain.space()].into_iter().chain(relations)
        });
        spaces
            .map(|it| it.params())
            .reduce(|all, next| next.align_params(&all))
            .unwrap_or_else(|| self.parameter_space())
    }

    pub fn is_written(&self, array: ArrayId) -> bool {
        let mut accesses = self.statements.values().flat_map(|statement| &statement.accesses);
        accesses.any(|access| access.is_write() && access.array() == array)
    }

    /// Whether a statement makes a call, such as one that prints, whose effect would differ on another thread.
    pub fn needs_its_thread(&self, statement: &Statement) -> bool {
        let is_own = |id: ValueId, call: &Instruction| match &statement.body {
            Body::Region { blocks, .. } => blocks.contains(&call.block),
            _ => statement.instructions.contains(&id),
        };
        self.values.iter().filter_map(|(id, value)| Some((id, value.instruction()?))).any(|(id, call)| {
            call.opcode == Opcode::Call
                && call.has_side_effects
                && is_own(id, call)
                && !self.movable_calls.contains(&id)
                && !statement.accesses.iter().any(|access| access.role == Role::Instruction(id))
        })
    }

    /// Whether the elements that `accessed` leads to are, at all sizes, no more than a table has.
    pub fn is_small(&self, accessed: &Map) -> bool {
        let elements = accessed.range().project_out_all_params();
        let length = |dim| {
            let [first, last] = [elements.dim_min_val(dim), elements.dim_max_val(dim)].map(|it| it.to_i64());
            last?.abs_diff(first?).checked_add(1)
        };
        let bytes = |array: ArrayId| {
            let Array { element, extents, .. } = &self.arrays[array];
            (0..extents.len()).try_fold(self.types[*element].bytes, |all, dim| all.checked_mul(length(dim)?))
        };
        let array = elements.tuple_name().and_then(|name| self.array_named(&name));
        array.and_then(bytes).is_some_and(|bytes| bytes <= LARGEST_TABLE_BYTES)
    }

    /// The elements of an array that are known to exist.
    pub fn readable(&self, array: ArrayId) -> Set {
        let all = Set::universe(&self.arrays[array].space(&self.ctx));
        let first =
            |&length: &i32| all.lower_bound_si(Dim::Set, 0, 0).upper_bound_si(Dim::Set, 0, length - 1);
        self.readable_lengths.get(&array).map_or_else(|| Set::empty(&all.space()), first)
    }

    pub fn statement_named(&self, name: &str) -> Option<StmtId> {
        self.statements.iter().find(|(_, statement)| statement.name == name).map(|(id, _)| id)
    }

    pub fn array_named(&self, name: &str) -> Option<ArrayId> {
        self.arrays.iter().find(|(_, array)| array.name == name).map(|(id, _)| id)
    }

    /// `stem`, with a number after it if a statement or an array has that name.
    pub fn unused_name(&self, stem: &str) -> String {
        let mut name = stem.to_owned();
        for number in 1.. {
            if self.statement_named(&name).is_none() && self.array_named(&name).is_none() {
                break;
            }
            name = format!("{stem}_{number}");
        }
        name
    }

    /// All statement instances.
    pub fn domain(&self) -> UnionSet {
        let none = Set::empty(&self.statement_parameters().set_from_params()).to_union();
        self.statements.values().fold(none, |all, statement| all.add_set(&statement.domain))
    }

    /// From instances to the elements that they touch by the accesses that `wanted` picks.
    pub fn accessed(&self, wanted: impl Fn(&Access) -> bool) -> UnionMap {
        let mut all = UnionMap::empty(&self.ctx).align_params(&self.statement_parameters());
        for statement in self.statements.values() {
            for access in statement.accesses.iter().filter(|access| wanted(access)) {
                all = all.add_map(&statement.accessed(access));
            }
        }
        all
    }

    /// The most dimensions that one of the program's own arrays has.
    pub fn largest_rank(&self) -> usize {
        let program = self.arrays.values().filter(|array| matches!(array.kind, ArrayKind::Memory(_)));
        program.map(|array| array.extents.len()).max().unwrap_or(0)
    }

    /// The values that are needed to run these `instructions` and `writes` of a statement, including the instructions
    /// themselves. The search follows only the operands of instructions that `runs` accepts.
    pub fn needed_by<'a>(
        &self,
        statement: &Statement,
        instructions: impl IntoIterator<Item = ValueId>,
        writes: impl IntoIterator<Item = &'a Access>,
        runs: impl Fn(ValueId) -> bool,
    ) -> BTreeSet<ValueId> {
        let copied = |operand: &Operand| operand.computed.is_none().then_some(operand.value);
        let kept = writes.into_iter().flat_map(|write| write.role.kept()).filter_map(copied);
        let mut pending: Vec<_> = instructions.into_iter().chain(kept).collect();
        let mut needed = BTreeSet::new();
        while let Some(id) = pending.pop() {
            if needed.insert(id)
                && let Some(instruction) = self.values[id].instruction().filter(|_| runs(id))
            {
                // A changed access takes its address from its relation, not from its last operand.
                let is_changed = |it: &Access| it.role == Role::Instruction(id) && it.changed.is_some();
                let unused = usize::from(statement.accesses.iter().any(is_changed));
                pending.extend(instruction.operands.iter().rev().skip(unused).filter_map(copied));
            }
        }
        needed
    }

    /// Removes a statement, from the schedule too.
    pub fn remove_statement(&mut self, id: StmtId) {
        self.statements.remove(id);
        self.schedule = self.schedule.intersect_domain(&self.domain());
    }
}
