//! Gathers hoisted loads of one address into classes, in an order in which they can be loaded.

use hedra_isl::{Dim, Set};
use hedra_llvm::ir::Value;
use hedra_scop::{ArrayKind, AssumptionKind, Expr, InvariantLoad, ValueId};
use indexmap::{IndexMap, IndexSet};

use super::assumptions::Demand;
use super::hoist::Candidate;
use super::{Builder, Built, Dismissed};

impl Builder<'_> {
    pub(super) fn classes(&mut self, candidates: Vec<Candidate>) -> Built<Vec<InvariantLoad>> {
        let input = self.input;
        let none = Set::empty(&self.parameters.space());
        let empty = |shown_position| InvariantLoad {
            loads: Vec::new(),
            accesses: Vec::new(),
            executed: none.clone(),
            earlier_writes: Vec::new(),
            shown_executed: none.clone(),
            shown_position,
        };
        let required: IndexSet<_> =
            input.detection.invariant_loads.iter().map(|&load| input.load_key(load)).collect();
        let mut classes: Vec<_> = (0..required.len()).map(empty).collect();
        let mut by_address: IndexMap<_, _> =
            required.iter().zip(0..).map(|(&key, class)| (key, vec![class])).collect();
        for mut candidate in candidates {
            let peers = by_address.entry(input.load_key(candidate.load)).or_default();
            let position = self.class_of(&mut candidate, peers, &classes)?.unwrap_or(classes.len());
            if position == classes.len() {
                peers.push(position);
                classes.push(empty(position));
            }
            self.join(&mut classes[position], candidate);
        }
        // A required load in a block that never runs still needs some value.
        for &load in &input.detection.invariant_loads {
            let id = self.mirror.value(load);
            if !classes.iter().any(|class| class.loads.contains(&id)) {
                classes[by_address[&input.load_key(load)][0]].loads.push(id);
            }
        }
        self.in_load_order(classes)
    }

    /// Which of the `peers`, the classes of its address, has the same relation as a load.
    fn class_of(
        &self,
        candidate: &mut Candidate,
        peers: &[usize],
        classes: &[InvariantLoad],
    ) -> Built<Option<usize>> {
        let elements = candidate.access.relation().range();
        for &peer in peers {
            let Some(other) = classes[peer].accesses.first().map(|it| it.relation().range()) else {
                return Ok(Some(peer));
            };
            if other.space().has_equal_tuples(&elements.space())? && other.is_equal(&elements)? {
                return Ok(Some(peer));
            }
        }
        let Some(&first) = peers.first().filter(|_| self.is_shared(candidate.load)) else { return Ok(None) };
        // Each relation is simplified by its own domain. Loads that share a parameter need one that suits all.
        let target = candidate.access.original.as_mut().ok_or(Dismissed::InvariantLoad)?;
        let (space, exact) = (target.relation.space(), &self.addresses[&candidate.load].0);
        if exact.involves_dims(Dim::In, 0, space.dim(Dim::In)?)?
            || self.mirror.scop.arrays[target.array].extents.len() > 1 && !self.input.options.tidy
        {
            return Err(Dismissed::InvariantLoad);
        }
        let named = |dim| space.tuple_name(dim).unwrap_or_default();
        target.relation =
            exact.set_tuple_name(Dim::In, &named(Dim::In)).set_tuple_name(Dim::Out, &named(Dim::Out));
        Ok(Some(first))
    }

    fn join(&mut self, class: &mut InvariantLoad, candidate: Candidate) {
        class.loads.insert(0, self.mirror.value(candidate.load));
        class.accesses.insert(0, candidate.access);
        // Whether a value is loaded at all cannot depend on that value.
        let first = self.mirror.value(self.input.representative(candidate.load));
        let freed = |values: Set| self.whatever_is_loaded(&[first], &values);
        class.executed = class.executed.union(&freed(candidate.executed)).coalesce();
        let shown = freed(candidate.modelled).subtract(&candidate.overwritten);
        class.shown_executed =
            class.shown_executed.union(&shown.gist_params(&self.mirror.scop.contexts.known)).coalesce();
    }

    /// `points`, for any value of `loads`.
    pub(super) fn whatever_is_loaded(&self, loads: &[ValueId], points: &Set) -> Set {
        let aligned = points.align_params(&self.parameters.space());
        self.parameters_using(loads).into_iter().fold(aligned, |it, at| it.eliminate(Dim::Param, at, 1))
    }

    /// Whether the model uses another load of the same address in the place of this one.
    fn is_shared(&self, load: Value) -> bool {
        let first = Some(self.input.representative(load));
        self.input.options.tidy
            || self
                .parameters
                .iter()
                .any(|(scev, _)| scev.parts().into_iter().any(|part| part.as_unknown() == first))
    }

    /// The positions of the parameters that are computed from any of `loads`.
    pub(super) fn parameters_using(&self, loads: &[ValueId]) -> Vec<usize> {
        let uses_class = |expr: &Expr| {
            let mut found = false;
            expr.walk(&mut |part| found |= matches!(part, Expr::Value(id) if loads.contains(id)));
            found
        };
        let parameters = self.mirror.scop.parameters.iter().enumerate();
        parameters
            .filter(|(_, parameter)| uses_class(&parameter.value))
            .map(|(position, _)| position)
            .collect()
    }

    /// Whether `class` can be loaded only after `other`.
    fn needs(&self, class: &InvariantLoad, other: &InvariantLoad) -> Built<bool> {
        let Some(access) = class.accesses.first() else { return Ok(false) };
        let array = &self.mirror.scop.arrays[access.array()];
        if matches!(array.kind, ArrayKind::Memory(base) if other.loads.contains(&base)) {
            return Ok(true);
        }
        let space = self.parameters.space();
        let relation = access.relation().align_params(&space);
        for position in self.parameters_using(&other.loads) {
            let mut used = relation.involves_dims(Dim::Param, position, 1)?
                || class.executed.involves_dims(Dim::Param, position, 1)?;
            for extent in array.extents.iter().flatten() {
                used |= extent.size.align_params(&space).involves_dims(Dim::Param, position, 1)?;
            }
            if used {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For each class, the positions of those that it needs.
    fn all_needs(&self, classes: &[InvariantLoad]) -> Built<Vec<Vec<usize>>> {
        let needs_of = |class| {
            let needed = classes.iter().map(|other| self.needs(class, other)).collect::<Built<Vec<_>>>()?;
            Ok((0..classes.len()).filter(|&other| needed[other]).collect())
        };
        classes.iter().map(needs_of).collect()
    }

    fn in_load_order(&mut self, mut classes: Vec<InvariantLoad>) -> Built<Vec<InvariantLoad>> {
        let (mut needs, threats) = (self.all_needs(&classes)?, self.threats(&classes)?);
        if !threats.is_empty() {
            let hoisted: Vec<_> = classes.iter().flat_map(|class| class.loads.clone()).collect();
            for (class, _) in classes.iter_mut().zip(&needs).filter(|(_, needed)| !needed.is_empty()) {
                self.guard_against(class, &threats, &hoisted)?;
            }
            needs = self.all_needs(&classes)?;
        }
        let mut order = IndexSet::new();
        let is_ready = |order: &IndexSet<usize>, it: usize| {
            !order.contains(&it) && needs[it].iter().all(|it| order.contains(it))
        };
        while let Some(next) = (0..classes.len()).find(|&position| is_ready(&order, position)) {
            order.insert(next);
        }
        let mut ordered: Vec<_> = order.iter().map(|&position| classes[position].clone()).collect();
        if ordered.len() < classes.len() {
            // The rest wait for one another, so none is loaded and the original code runs.
            let space = self.parameters.space();
            self.impose(AssumptionKind::InvariantLoad, Demand::AvoidQuietly(Set::universe(&space)), None)?;
            let rest = classes.into_iter().enumerate().filter(|(position, _)| !order.contains(position));
            ordered.extend(rest.map(|(_, class)| InvariantLoad { executed: Set::empty(&space), ..class }));
        }
        Ok(ordered)
    }
}
