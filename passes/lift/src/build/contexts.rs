//! Adds up facts and assumptions, and simplifies the model by them.

use hedra_isl::{Dim, Set};
use hedra_scop::{Access, Contexts, Parameter};

use super::{Builder, Built, Dismissed};

impl Builder<'_> {
    /// Enters the parameters, all of which are known by now, and what holds or must hold of them.
    pub(super) fn settle_contexts(&mut self, assumed_by_program: &Set) -> Built<()> {
        for (scev, id) in self.parameters.iter() {
            let (ty, value) = (self.mirror.ty(scev.ty()), self.mirror.expr(scev)?);
            let name = id.name().unwrap_or_default();
            self.mirror.scop.parameters.push(Parameter { name, ty, value, text: scev.to_string() });
        }
        let space = self.parameters.space();
        let mut known = self.parameters.bounds.intersect(assumed_by_program);
        if let Some(given) = self.given_by_option() {
            known = known.intersect(&given);
        }
        let mut contexts = Contexts {
            // Only Polly's passes use it, and with many parameters it costs more than all the rest.
            defined_behavior: (!self.input.options.tidy).then(|| known.clone()),
            known,
            assumed: Set::universe(&space),
            invalid: Set::empty(&space),
            shown_invalid: None,
            size_guard: None,
        };
        for (at, assumption) in self.assumptions.iter().enumerate().rev() {
            if !(self.input.options.tidy
                && self.assumptions[at + 1..].iter().any(|it| assumption.repeats(it)))
            {
                assumption.impose(self.input, &mut contexts)?;
            }
        }
        self.mirror.scop.contexts = contexts;
        self.require_feasible()
    }

    /// Dismisses a SCoP that has nothing to do wherever its checks pass.
    pub(super) fn require_feasible(&self) -> Built<()> {
        let scop = &self.mirror.scop;
        let contexts = &scop.contexts;
        let hopeful = contexts.known.intersect(&contexts.assumed).intersect(&scop.domain().params());
        if hopeful.is_subset(contexts.invalid_as_shown())? { Err(Dismissed::Infeasible) } else { Ok(()) }
    }

    /// Drops from domains and relations the constraints that hold throughout `context`.
    pub(super) fn simplify_by(&mut self, context: &Set) {
        let space = self.parameters.space();
        for statement in self.mirror.scop.statements.values_mut() {
            statement.domain = statement.domain.gist_params(context).align_params(&space);
            let targets =
                statement.accesses.iter_mut().filter_map(|access: &mut Access| access.original.as_mut());
            for target in targets {
                let count = target.relation.dim(Dim::Param).unwrap_or(0);
                let is_plain = self.input.options.tidy
                    && target.relation.involves_dims(Dim::Param, 0, count) == Ok(false);
                if target.relation.dim(Dim::Out) != Ok(0) && !is_plain {
                    target.relation = target.relation.gist_params(context);
                }
                target.relation = target.relation.align_params(&space);
            }
        }
    }

    /// Simplifies statements for the parameter values in `passing`, since generated code runs for no others.
    pub(super) fn restrict_to(&mut self, passing: &Set) -> Built<()> {
        let space = self.parameters.space();
        for statement in self.mirror.scop.statements.values_mut() {
            let [domain, running] = without_idle_pieces(&statement.domain, passing)?;
            let simple = domain.gist_params(passing).coalesce();
            let narrow = running.gist_params(passing).coalesce();
            statement.domain = if narrow.n_basic_set()? < simple.n_basic_set()? { narrow } else { simple }
                .align_params(&space);
            for target in statement.accesses.iter_mut().filter_map(|access| access.original.as_mut()) {
                if target.relation.n_basic_map()? > 1 {
                    target.relation = target.relation.gist_domain(&running).coalesce().align_params(&space);
                }
            }
        }
        Ok(())
    }

    /// Subscripts need to be in bounds only for parameter values at which some statement runs, so `assumed` may be
    /// simplified by those. They are known only where the restrictions hold, so the restrictions must not be
    /// simplified.
    pub(super) fn simplify_assumed_context(&mut self) {
        let has_errors = self.flow.nodes.iter().any(|node| node.is_error);
        let runs = self.mirror.scop.domain().params();
        let contexts = &mut self.mirror.scop.contexts;
        if !has_errors && !self.input.options.tidy && self.input.detection.invariant_loads.is_empty() {
            contexts.assumed = contexts.assumed.gist_params(&runs);
        }
        contexts.assumed =
            contexts.assumed.gist_params(&contexts.known).align_params(&contexts.known.space());
    }
}

/// The pieces of `domain` that have points for some `passing` values, and those points. A gist may keep the other
/// pieces. Tile loops span the hull of all, so one in which a bound wraps around would make them count to billions.
fn without_idle_pieces(domain: &Set, passing: &Set) -> Built<[Set; 2]> {
    let (mut kept, mut running) = (Set::empty(&domain.space()), Set::empty(&domain.space()));
    let pieces = domain.basic_sets()?;
    for piece in pieces.iter().map(|it| it.to_set()) {
        let points = piece.intersect_params(passing);
        if pieces.len() == 1 || !points.is_empty()? {
            (kept, running) = (kept.union(&piece), running.union(&points));
        }
    }
    Ok([kept, running.coalesce()])
}
