//! Metadata that passes on to LLVM what the checks and the dependences have shown.
//!
//! It only states facts. Nothing here forces the vectorizer, which would let it reassociate.

use hashbrown::HashMap;
use hedra_ir::DONE_MARK;
use hedra_llvm::ir::{Block, Metadata, Value};
use hedra_scop::{ArrayId, ArrayKind};
use indexmap::IndexSet;

use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::lifetimes::Lifetimes;
use crate::region::reverse_postorder;

/// Each array lists all others, so the metadata grows with the square of their number.
const MAX_SCOPES: usize = 64;

#[derive(Default)]
pub(crate) struct Annotations {
    /// For each array, the `alias.scope` and `noalias` lists of its accesses.
    scopes: HashMap<ArrayId, (Metadata, Metadata)>,
    /// The list of all those scopes.
    every_scope: Option<Metadata>,
    /// The access group of each parallel loop around the code that is being written.
    pub groups: Vec<Metadata>,
    /// The code that is being written runs seldom.
    is_seldom: bool,
}

impl Emitter<'_> {
    /// Gives each array an alias scope. The scopes are declared here, because arrays are only known to be
    /// apart during one run of the SCoP: a loop around it may swap them.
    pub fn declare_alias_scopes(&mut self, lifetimes: &Lifetimes) {
        let context = self.context;
        let arrays: Vec<_> = self.scop.arrays.iter().filter(|(_, array)| !array.is_scalar()).collect();
        let least = if self.scop.rows.is_some() { 1 } else { 2 };
        if !(least..=MAX_SCOPES).contains(&arrays.len()) {
            return;
        }
        let domain =
            context.self_referential_metadata(&[context.metadata_string("polly.alias.scope.domain")]);
        let scope = |name| context.self_referential_metadata(&[domain, context.metadata_string(name)]);
        let scopes: Vec<Metadata> = arrays.iter().map(|(_, array)| scope(array.name.as_str())).collect();
        self.annotations.every_scope = Some(context.metadata_node(&scopes));
        for (&(id, array), &scope) in arrays.iter().zip(&scopes) {
            let is_apart = |other: ArrayId| {
                other != id
                    && !lifetimes.may_share_memory(id, other)
                    && (matches!(array.kind, ArrayKind::New(_)) || self.scop.arrays[other].kind != array.kind)
            };
            let others: Vec<Metadata> = arrays
                .iter()
                .zip(&scopes)
                .filter(|((other, _), _)| is_apart(*other))
                .map(|(_, &scope)| scope)
                .collect();
            let own = context.metadata_node(&[scope]);
            self.builder.intrinsic("llvm.experimental.noalias.scope.decl", &[], &[own.as_value(context)], "");
            self.annotations.scopes.insert(id, (own, context.metadata_node(&others)));
        }
    }

    /// Marks an instruction that touches memory, all of it in `array` if that is given. What it said of
    /// scopes and loops before held in the input's order only, and goes.
    pub fn annotate(&self, inst: Value, array: Option<ArrayId>) {
        let scopes = array.and_then(|array| self.annotations.scopes.get(&array));
        inst.set_metadata("alias.scope", scopes.map(|&(own, _)| own));
        inst.set_metadata("noalias", scopes.map(|&(_, others)| others));
        inst.set_metadata("llvm.mem.parallel_loop_access", None);
        let groups = match self.annotations.groups.as_slice() {
            [] => None,
            [group] => Some(*group),
            groups => Some(self.context.metadata_node(groups)),
        };
        inst.set_metadata("llvm.access.group", groups);
    }

    /// Marks a load of memory that lies in no array, so that LLVM can move it out of loops.
    pub fn annotate_as_constant(&self, load: Value) {
        self.annotate(load, None);
        load.set_metadata("noalias", self.annotations.every_scope);
    }

    /// Marks a new loop as done. The accesses of `group` carry no dependence around it.
    pub fn mark_loop(&self, back_edge: Value, growth: Growth, group: Option<Metadata>) {
        let context = self.context;
        let mut properties =
            if self.annotations.is_seldom { Growth::None } else { growth }.properties(context);
        let name = context.metadata_string("llvm.loop.parallel_accesses");
        properties.extend(group.map(|group| context.metadata_node(&[name, group])));
        self.mark_done(&[back_edge], properties);
    }

    pub fn is_seldom(&self) -> bool {
        self.annotations.is_seldom
    }

    /// Writes code that seldom runs, so that none of its loops may grow.
    pub fn seldom<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.annotations.is_seldom, true);
        let result = body(self);
        self.annotations.is_seldom = outer;
        result
    }

    /// Marks the loops of the original code as done, and keeps what else they say.
    pub fn mark_original_loops(&self, region: &[Block]) {
        let order: IndexSet<Block> = reverse_postorder(region).into_iter().collect();
        for (position, header) in order.iter().enumerate() {
            let latches = header
                .predecessors()
                .into_iter()
                .filter(|source| order.get_index_of(source) >= Some(position));
            let back_edges: Vec<Value> = latches.filter_map(Block::terminator).collect();
            let old = back_edges.iter().find_map(|edge| edge.metadata("llvm.loop"));
            self.mark_done(
                &back_edges,
                old.iter().flat_map(|id| id.operands(self.context)).skip(1).collect(),
            );
        }
    }

    /// Detection skips a loop with this mark, so it is not versioned again after it is inlined somewhere.
    fn mark_done(&self, back_edges: &[Value], mut properties: Vec<Metadata>) {
        if !back_edges.is_empty() {
            properties.push(self.context.metadata_node(&[self.context.metadata_string(DONE_MARK)]));
            let id = self.context.self_referential_metadata(&properties);
            back_edges.iter().for_each(|edge| edge.set_metadata("llvm.loop", Some(id)));
        }
    }
}
