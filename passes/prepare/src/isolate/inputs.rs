//! What a site needs from before it, and what is known there.
//!
//! Arithmetic is computed again in the copy, so that `n - 1` stays related to `n`, and `&a[i]` to `a`.

use hashbrown::HashSet;
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Opcode, TypeKind, Value};
use indexmap::IndexSet;

use super::Inseparable;
use super::locals::{self, Local};
use super::site::{Site, Start};
use crate::is_pure;
use crate::predicates::conjuncts;

pub(super) const MAX_ARGUMENTS: usize = 255;
/// How many operations, one on the result of the other, are computed again.
const MAX_DEPTH: usize = 24;
/// How many of the blocks that dominate the site are searched for facts.
const MAX_DOMINATORS: usize = 32;
/// How far a fact is followed to the inputs that it speaks of.
const MAX_FACT_DEPTH: usize = 4;

#[derive(Default)]
pub(super) struct Inputs {
    /// What is passed. A phi of the first header stands for the value with which it is entered.
    pub arguments: IndexSet<Value>,
    /// Each after its operands. An `alloca` here is one of [`locals`].
    pub recomputed: IndexSet<Value>,
    /// Conditions of branches on the way to the site, the first first, with the truth that they had.
    pub branches: Vec<(Value, bool)>,
    /// Conditions of `llvm.assume` on the way to the site, with their truth.
    pub assumed: Vec<(Value, bool)>,
    /// See [`Local::OwnUnlessFailing`].
    pub must_not_fail: bool,
}

struct Search<'a> {
    analyses: &'a Analyses,
    site: &'a Site,
    /// The blocks of other sites. Their private functions return only the values that were in use after them.
    replaced: &'a HashSet<Block>,
    found: Inputs,
}

impl Inputs {
    /// `exit_phis` are the phis after the site that are copied with it.
    pub fn of(
        analyses: &Analyses,
        site: &Site,
        exit_phis: &[Value],
        replaced: &HashSet<Block>,
    ) -> Result<Self, Inseparable> {
        let mut search = Search { analyses, site, replaced, found: Self::default() };
        let mut used = Vec::new();
        match site.start {
            Start::Branch(block) => used.extend(block.terminator().and_then(Value::condition)),
            Start::Header(header) => {
                for phi in header.phis() {
                    match entering_value(site, phi) {
                        Some(value) => used.push(value),
                        None => search.found.arguments.extend([phi]),
                    }
                }
            }
        }
        let is_warm = |it: &Value| it.block().is_some_and(|block| !site.cold.blocks.contains(&block));
        for instruction in site.instructions().filter(is_warm).chain(exit_phis.iter().copied()) {
            if instruction.is_phi() {
                used.extend(site.incoming(instruction).into_iter().map(|(value, _)| value));
            } else {
                used.extend(instruction.operands());
            }
        }
        used.into_iter().try_for_each(|value| search.provide(value, MAX_DEPTH))?;
        search.gather_facts();
        // The order in which a routine declares its sizes and steps is evidence of what they are.
        let declared = analyses.function().arguments();
        search.found.arguments.sort_by_cached_key(|&it| {
            let source = it.pointer_operand().map_or(it, |address| analyses.underlying_object(address));
            declared.iter().position(|&parameter| parameter == source).unwrap_or(declared.len())
        });
        (search.found.arguments.len() <= MAX_ARGUMENTS).then_some(search.found).ok_or(Inseparable::Inputs)
    }

    fn has(&self, value: Value) -> bool {
        self.arguments.contains(&value) || self.recomputed.contains(&value)
    }
}

/// What a phi of the first header is on entry, if that is the same on all edges.
pub(super) fn entering_value(site: &Site, phi: Value) -> Option<Value> {
    let entering = phi.incoming().into_iter().filter(|&(_, source)| !site.has_source(source));
    let values: IndexSet<_> = entering.map(|(value, _)| value).collect();
    values.first().copied().filter(|_| values.len() == 1)
}

impl Search<'_> {
    fn provide(&mut self, value: Value, depth: usize) -> Result<(), Inseparable> {
        if !is_local(value) || self.site.contains(value) || self.found.has(value) {
            return Ok(());
        }
        if let local @ (Local::Own | Local::OwnUnlessFailing) = self.classify(value)? {
            self.found.must_not_fail |= local == Local::OwnUnlessFailing;
            self.found.recomputed.insert(value);
        } else if depth > 0 && self.can_recompute(value) {
            value.operands().into_iter().try_for_each(|operand| self.provide(operand, depth - 1))?;
            self.found.recomputed.insert(value);
        } else if value.ty().kind() == TypeKind::Token || self.points_into_moved_local(value)? {
            return Err(Inseparable::Frame);
        } else {
            self.found.arguments.insert(value);
        }
        Ok(())
    }

    fn classify(&self, value: Value) -> Result<Local, Inseparable> {
        if value.is_a(Opcode::Alloca) {
            locals::classify(self.analyses, self.site, value)
        } else {
            Ok(Local::Address)
        }
    }

    fn points_into_moved_local(&self, value: Value) -> Result<bool, Inseparable> {
        let mut objects = value.underlying_objects().into_iter();
        objects.try_fold(false, |any, it| Ok(any || self.classify(it)? != Local::Address))
    }

    /// Two `freeze`s of one value may differ, and so may two calls that ask for the address of a thread's variable.
    /// A pointer that is made from an integer is a better base for an array than that integer.
    fn can_recompute(&self, value: Value) -> bool {
        let is_plain = |it: Value| it.ty().is_int() || it.ty().is_pointer();
        let is_arithmetic = match value.intrinsic_name().as_deref() {
            Some(name) => ["llvm.smax", "llvm.smin", "llvm.umax", "llvm.umin", "llvm.abs"].contains(&name),
            None => {
                !(value.is_call()
                    || value.is_a(Opcode::Freeze)
                    || value.is_a(Opcode::Alloca)
                    || value.is_a(Opcode::IntToPtr))
            }
        };
        value.block().is_some_and(|block| !self.replaced.contains(&block))
            && is_arithmetic
            && is_pure(value)
            && is_plain(value)
            && value.operands().into_iter().all(is_plain)
    }

    fn gather_facts(&mut self) {
        let (Start::Header(mut block) | Start::Branch(mut block)) = self.site.start;
        for _ in 0..MAX_DOMINATORS {
            if !self.site.blocks.contains(&block) {
                for call in block.instructions() {
                    if call.intrinsic_name().as_deref() == Some("llvm.assume") {
                        let known = call.operand(0).map(|it| self.usable_parts(it, true));
                        self.found.assumed.extend(known.into_iter().flatten());
                    }
                }
            }
            let Some(above) = self.analyses.immediate_dominator(block) else { break };
            if let Some((condition, truth)) = self.branch_to(above, block) {
                let known = self.usable_parts(condition, truth);
                self.found.branches.extend(known);
            }
            block = above;
        }
        self.found.branches.reverse();
    }

    /// The condition of the branch in `above`, if one of its edges is the only way into `block`, back edges aside.
    fn branch_to(&self, above: Block, block: Block) -> Option<(Value, bool)> {
        let entering = block.predecessors().into_iter().filter(|&it| !self.analyses.dominates(block, it));
        let branch = above.terminator().filter(|end| end.is_a(Opcode::Br) && entering.eq([above]))?;
        Some((branch.condition()?, branch.successors().first() == Some(&block)))
    }

    /// The conjuncts of a fact that speak only of inputs.
    fn usable_parts(&mut self, fact: Value, truth: bool) -> Vec<(Value, bool)> {
        let mut parts = conjuncts(fact, truth);
        parts.retain(|&(part, _)| {
            is_local(part)
                && self.speaks_of_inputs(part, MAX_FACT_DEPTH)
                && self.provide(part, MAX_FACT_DEPTH).is_ok()
        });
        parts
    }

    fn speaks_of_inputs(&self, value: Value, depth: usize) -> bool {
        !is_local(value)
            || self.found.has(value)
            || (depth > 0
                && self.can_recompute(value)
                && value.operands().into_iter().all(|it| self.speaks_of_inputs(it, depth - 1)))
    }
}

fn is_local(value: Value) -> bool {
    value.is_instruction() || value.is_argument()
}
