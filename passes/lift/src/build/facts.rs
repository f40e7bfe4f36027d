//! What the user says of the parameters: by `llvm.assume`, and by `-polly-context`.

use hedra_isl::{Dim, Set};
use hedra_llvm::analysis::RemarkKind;
use hedra_llvm::ir::{Block, Value};

use super::affine::Translator;
use super::{Builder, Built, REMARK_PASS};

impl Builder<'_> {
    /// The parameter values that the function's `llvm.assume` calls allow.
    pub(super) fn assumed_by_program(&mut self) -> Built<Set> {
        let (input, region) = (self.input, self.input.scope.region);
        let mut allowed = Set::universe(&self.parameters.space());
        for call in input.analyses.assumptions() {
            let (Some(block), Some(claim)) = (call.block(), call.operand(0)) else { continue };
            if !region.contains(block) && !input.analyses.dominates(block, region.entry()) {
                continue;
            }
            if !self.is_affine_claim(claim, block) {
                input.remark("IgnoreUserAssumption", Some(call), "Non-affine user assumption ignored.");
                continue;
            }
            let Some(refuted) = self.refuted(claim, block)? else { continue };
            allowed = allowed.subtract(&refuted).coalesce();
            if !input.options.tidy {
                input.remark("UserAssumption", Some(call), &format!("Use user assumption: {allowed}"));
            }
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

    /// The parameter values at which `claim` is sure to be reached in `block`, and false there.
    fn refuted(&mut self, claim: Value, block: Block) -> Built<Option<Set>> {
        let node = self.flow.node_of(block);
        // Whether these run rests on an unknown condition, or on alias checks for the hoisted loads.
        if node.is_some_and(|it| {
            self.flow.nodes[it].entry != block || !self.input.detection.invariant_loads.is_empty()
        }) {
            return Ok(None);
        }
        let loops = node.map_or(&[][..], |node| &self.flow.nodes[node].loops);
        let mut parameters = self.parameters.clone();
        let mut translator =
            Translator::new(self.input, &mut parameters, loops, self.input.analyses.loop_of(block));
        let mut wrong = translator.truth(claim)?.complement();
        wrong = translator.doubts.iter().fold(wrong, |wrong, doubt| wrong.subtract(&doubt.points));
        let mut refuted = match node {
            Some(node) => {
                let reached = wrong.intersect(&self.domains[node].points).params();
                self.assumptions.iter().fold(reached, |it, assumption| it.subtract(&assumption.violated()))
            }
            None => wrong.params(),
        };
        // A value that only the claim mentions is no parameter of the SCoP, and could be anything.
        let (old, all) = (self.parameters.iter().count(), parameters.iter().count());
        if all > old {
            let possible = parameters.bounds.subtract(&refuted).align_params(&parameters.space());
            refuted = self.parameters.bounds.subtract(&possible.project_out(Dim::Param, old, all - old));
        }
        Ok(Some(refuted))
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
