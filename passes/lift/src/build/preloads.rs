//! Gathers hoisted loads of one address into classes, in an order in which they can be loaded.

use hedra_isl::{Dim, Set};
use hedra_llvm::ir::Value;
use hedra_scop::{ArrayKind, AssumptionKind, InvariantLoad};
use indexmap::{IndexMap, IndexSet};

use super::assumptions::Demand;
use super::hoist::Candidate;
use super::{Builder, Built, Dismissed};

impl Builder<'_> {
    pub(super) fn classes(&mut self, candidates: Vec<Candidate>) -> Built<Vec<InvariantLoad>> {
        let input = self.input;
        let mut by_address: IndexMap<_, Vec<InvariantLoad>> =
            input.detection.invariant_loads.iter().map(|&load| (input.load_key(load), Vec::new())).collect();
        for candidate in candidates {
            self.join(by_address.entry(input.load_key(candidate.load)).or_default(), candidate)?;
        }
        // A required load in a block that never runs still needs some value.
        for &load in &input.detection.invariant_loads {
            let (id, classes) = (self.mirror.value(load), &mut by_address[&input.load_key(load)]);
            if classes.is_empty() {
                let executed = Set::empty(&self.parameters.space());
                classes.push(InvariantLoad { loads: Vec::new(), accesses: Vec::new(), executed });
            }
            if !classes.iter().any(|class| class.loads.contains(&id)) {
                classes[0].loads.push(id);
            }
        }
        let mut classes: Vec<_> = by_address.into_values().flatten().collect();
        for class in &mut classes {
            // Whether a value is loaded at all cannot depend on that value.
            let own = self.parameters_using(class);
            class.executed = own
                .into_iter()
                .fold(class.executed.align_params(&self.parameters.space()), |it, position| {
                    it.eliminate(Dim::Param, position, 1)
                })
                .coalesce();
        }
        self.in_load_order(classes)
    }

    /// Adds a load to the one of its address's `classes` that has the same relation.
    fn join(&mut self, classes: &mut Vec<InvariantLoad>, candidate: Candidate) -> Built<()> {
        let Candidate { load, mut access, executed } = candidate;
        let id = self.mirror.value(load);
        let elements = access.relation().range();
        let mut partner = None;
        for (position, class) in classes.iter().enumerate() {
            let other = class.accesses[0].relation().range();
            if other.space().has_equal_tuples(&elements.space())? && other.is_equal(&elements)? {
                partner = partner.or(Some(position));
            }
        }
        // Each relation is simplified by its own domain. Loads that share a parameter need one that suits all.
        if partner.is_none() && !classes.is_empty() && self.is_shared(load) {
            let target = access.original.as_mut().ok_or(Dismissed::InvariantLoad)?;
            let space = target.relation.space();
            let exact = &self.addresses[&load].0;
            if exact.involves_dims(Dim::In, 0, space.dim(Dim::In)?)? {
                return Err(Dismissed::InvariantLoad);
            }
            let named = |dim| space.tuple_name(dim).unwrap_or_default();
            target.relation =
                exact.set_tuple_name(Dim::In, &named(Dim::In)).set_tuple_name(Dim::Out, &named(Dim::Out));
            partner = Some(0);
        }
        match partner.map(|position| &mut classes[position]) {
            Some(class) => {
                class.loads.insert(0, id);
                class.accesses.insert(0, access);
                class.executed = class.executed.union(&executed).coalesce();
            }
            None => classes.push(InvariantLoad { loads: vec![id], accesses: vec![access], executed }),
        }
        Ok(())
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

    /// The positions of the parameters that are computed from the value of a class.
    fn parameters_using(&self, class: &InvariantLoad) -> Vec<usize> {
        let uses_class = |expr: &hedra_scop::Expr| {
            let mut found = false;
            expr.walk(&mut |part| {
                found |= matches!(part, hedra_scop::Expr::Value(id) if class.loads.contains(id))
            });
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
        for position in self.parameters_using(other) {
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

    fn in_load_order(&mut self, classes: Vec<InvariantLoad>) -> Built<Vec<InvariantLoad>> {
        let mut needs = Vec::new();
        for class in &classes {
            let needed = classes.iter().map(|other| self.needs(class, other)).collect::<Built<Vec<_>>>()?;
            needs.push((0..classes.len()).filter(|&other| needed[other]).collect::<Vec<_>>());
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
