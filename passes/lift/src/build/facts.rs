//! What the user says of the parameters: by `llvm.assume`, and by `-polly-context`.

use hedra_isl::{Dim, Set};
use hedra_llvm::analysis::RemarkKind;
use hedra_llvm::ir::{Block, Value};

use super::affine::Translator;
use super::{Builder, Built, REMARK_PASS};

impl Builder<'_> {
    /// The parameter values that the function's `llvm.assume` calls allow. The domains rest on the first
    /// `on_control` assumptions.
    pub(super) fn assumed_by_program(&mut self, on_control: usize) -> Built<Set> {
        let (input, region) = (self.input, self.input.scope.region);
        let mut allowed = Set::universe(&self.parameters.space());
        let mut claimed = allowed.clone();
        for call in input.analyses.assumptions() {
            let (Some(block), Some(claim)) = (call.block(), call.operand(0)) else { continue };
            if !region.contains(block) && !input.analyses.dominates(block, region.entry()) {
                continue;
            }
            if !self.is_affine_claim(claim, block) {
                input.remark("IgnoreUserAssumption", Some(call), "Non-affine user assumption ignored.");
                continue;
            }
            let Some((denied, refuted)) = self.refuted(claim, block, on_control)? else { continue };
            allowed = allowed.subtract(&refuted).coalesce();
            claimed = claimed.subtract(&denied).coalesce();
            input.remark("UserAssumption", Some(call), &format!("Use user assumption: {claimed}"));
        }
        Ok(allowed)
    }

    fn is_affine_claim(&self, claim: Value, block: Block) -> bool {
        let at = self.input.analyses.loop_of(block);
        let is_affine = |side| self.input.scope.affine(side, at).is_some_and(|it| it.loads.is_empty());
        self.input.scope.condition(claim, at).is_some_and(|condition| {
            condition.comparisons().into_iter().all(|(_, left, right)| is_affine(left) && is_affine(right))
        })
    }

    /// Two sets of parameter values: those at which the model finds `claim` false in `block`, and the subset at which
    /// the model is known to be exact.
    fn refuted(&mut self, claim: Value, block: Block, on_control: usize) -> Built<Option<(Set, Set)>> {
        let node = self.flow.node_of(block);
        // Whether such a block runs depends on a condition that is not modelled, or on the alias checks of hoisted
        // loads.
        if node.is_some_and(|it| {
            self.flow.nodes[it].entry != block || !self.input.detection.invariant_loads.is_empty()
        }) {
            return Ok(None);
        }
        let loops = node.map_or(&[][..], |node| &self.flow.nodes[node].loops);
        let mut parameters = self.parameters.clone();
        let mut translator =
            Translator::new(self.input, &mut parameters, loops, self.input.analyses.loop_of(block));
        let mut denied = translator.truth(claim)?.complement();
        let mut doubted = Set::empty(&self.parameters.space());
        if let Some(node) = node {
            denied = denied.intersect(&self.domains[node].points);
            doubted =
                self.assumptions[..on_control].iter().fold(doubted, |all, it| all.union(&it.violated()));
        }
        let refuted =
            translator.doubts.iter().fold(denied.clone(), |rest, doubt| rest.subtract(&doubt.points));
        let mut refuted = refuted.params().subtract(&doubted);
        // A value that only the claim mentions means nothing to the SCoP, and could be anything.
        let (old, all) = (self.parameters.iter().count(), parameters.iter().count());
        let mut denied = denied.params();
        if all > old {
            let for_any = |values: &Set| {
                let possible = parameters.bounds.subtract(values).align_params(&parameters.space());
                self.parameters
                    .bounds
                    .subtract(&possible.project_out(Dim::Param, old, all - old))
                    .gist(&self.parameters.bounds)
            };
            (denied, refuted) = (for_any(&denied), for_any(&refuted));
        }
        if !self.input.options.tidy {
            self.parameters = parameters;
        }
        Ok(Some((denied, refuted)))
    }

    /// The set given by `-polly-context`, if it names exactly the SCoP's parameters.
    pub(super) fn given_by_option(&self) -> Option<Set> {
        let text = self.input.options.context.as_ref().filter(|text| !text.is_empty())?;
        let space = self.parameters.space();
        let complaint = match Set::parse(space.ctx(), text) {
            Err(_) => "is not an isl set".to_owned(),
            Ok(given) if given.dim(Dim::Param) != space.dim(Dim::Param) => {
                "has not the same number of dimensions than the computed context".to_owned()
            }
            Ok(given) if given.space().params().is_equal(&space) != Ok(true) => {
                "does not have the parameter names of the computed context".to_owned()
            }
            Ok(given) => return Some(given.params()),
        };
        let message = format!(
            "the context provided in -polly-context {complaint}. Due to this mismatch, the -polly-context \
             option is ignored. Please provide the context in the parameter space: {space}."
        );
        let entry = self.input.scope.region.entry();
        self.input.analyses.remark(RemarkKind::Failure, REMARK_PASS, "UserContext", None, entry, &message);
        None
    }
}
