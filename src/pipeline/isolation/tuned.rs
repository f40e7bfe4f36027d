//! Gives a nest the code that a profile has chosen for it.

use std::cell::OnceCell;

use hashbrown::{HashMap, HashSet};
use hedra_ir::{is_done, mark_done};
use hedra_llvm::analysis::Loop;
use hedra_prepare::isolate::Isolated;
use hedra_prepare::tuning::{hash_of_loop, stable_name};
use hedra_profile::{Choice, Digest, Loops, NestId, Recipe};

use super::measured::Timed;
use super::{Setback, Walk, and_inner};
use crate::explain::Obstacle;
use crate::passes::Failure;
use crate::tuning::{Choices, Findings, Mode};

/// The number of a nest into which optimized loops were inlined. Its IR changes with what the profile chooses for those,
/// which is no reason for a remark.
const UNNUMBERED: &str = "0";

/// What the walk through one function keeps for tuning.
#[derive(Default)]
pub(super) struct Tuner {
    hashes: OnceCell<HashMap<Loop, Digest>>,
    /// The loops of cold nests.
    cold: HashSet<Loop>,
    pub timed: Vec<Timed>,
    /// Whether the user's function has changed, though it may call no new code.
    pub has_marked: bool,
}

impl Walk<'_> {
    /// Gives a nest or a run its turn, and says whether that has settled the loops in it.
    pub(super) fn take_turn(&mut self, loops: &[Loop]) -> Result<bool, Failure> {
        let (env, before) = (self.cx.env, self.cx.env.explainer.bookmark());
        let is_settled = match &env.tuning.mode {
            Mode::Untuned => self.attempt_by_heat(loops),
            Mode::Following(choices) => self.follow(loops, choices),
            Mode::Measuring(measuring) => self.measure(loops, measuring),
        };
        env.explainer.note(|journal| journal.identify(before, || self.id(loops).key()));
        is_settled
    }

    pub(super) fn id(&self, loops: &[Loop]) -> NestId {
        let hashes = Vec::from_iter(loops.iter().map(|each| self.hashes()[each]));
        let hash = match hashes[..] {
            [only] => only,
            _ => Digest::of(String::from_iter(hashes.into_iter().map(String::from))),
        };
        let holds_inlined_code = loops.iter().copied().flat_map(and_inner).any(is_done);
        let number = if holds_inlined_code { UNNUMBERED.into() } else { self.number(loops) };
        NestId { function: stable_name(self.user.function), loops: Loops { number, hash } }
    }

    /// Equal loops of one function are told apart by their order.
    fn hashes(&self) -> &HashMap<Loop, Digest> {
        self.tuner.hashes.get_or_init(|| {
            let mut earlier = HashMap::<Digest, usize>::new();
            let distinct = |each: Loop| {
                let hash = hash_of_loop(self.analyses, each);
                (
                    each,
                    Digest::of(format!(
                        "{hash} {}",
                        earlier.entry(hash).and_modify(|it| *it += 1).or_default()
                    )),
                )
            };
            self.analyses.top_level_loops().into_iter().flat_map(and_inner).map(distinct).collect()
        })
    }

    fn follow(&mut self, loops: &[Loop], choices: &Choices) -> Result<bool, Failure> {
        let (id, explainer) = (self.id(loops), &self.cx.env.explainer);
        let is_hindered = self.hindrances.spoil(loops[0]);
        let is_in_cold = |each: &Loop| {
            each.and_parents().any(|it| self.tuner.cold.contains(&it))
                || choices.of(&self.id(&[*each])) == Some(None)
        };
        match choices.of(&id) {
            Some(None) => return Ok(self.skip_cold(loops)),
            // A nest that was optimized as a part of another has no entry of its own.
            None if loops.iter().all(is_in_cold) => return Ok(self.skip_cold(loops)),
            None => {
                let is_gone = |old: &NestId| !self.hashes().values().any(|&it| it == old.loops.hash);
                explainer.note(|journal| {
                    if id.loops.number != UNNUMBERED && choices.numbered(&id).any(is_gone) {
                        journal.outdated(self.analyses, loops[0], "the nest has changed");
                    }
                });
            }
            Some(Some(Choice::Original)) if !is_hindered => {
                explainer.note(|journal| journal.stopped(self.analyses, loops, &Obstacle::MeasuredSlower));
                // Or else it would get new code where it is inlined.
                loops.iter().copied().flat_map(and_inner).for_each(|each| mark_done(&each.latches()));
                self.tuner.has_marked = true;
                return Ok(true);
            }
            Some(Some(Choice::Tuned(recipe))) if !is_hindered => {
                if self.take_recipe(loops, recipe)? {
                    return Ok(true);
                }
                let why = "its plan does not fit this processor, these options or this Hedra";
                explainer.note(|journal| journal.outdated(self.analyses, loops[0], why));
            }
            Some(Some(_)) => {}
        }
        self.attempt_by_heat(loops)
    }

    pub(super) fn skip_cold(&mut self, loops: &[Loop]) -> bool {
        self.tuner.cold.extend(loops);
        self.cx.count("hedra", "Number of cold nests", 1);
        self.cx.env.explainer.note(|journal| journal.stopped(self.analyses, loops, &Obstacle::Cold));
        false
    }

    /// Says whether the recipe has given the loops new code.
    fn take_recipe(&mut self, loops: &[Loop], recipe: &Recipe) -> Result<bool, Failure> {
        let explainer = &self.cx.env.explainer;
        let (mut copies, _) = self.versions_by(loops, recipe, 0)?;
        if copies.is_empty() {
            return Ok(false);
        }
        if !recipe.constants.is_empty() {
            copies.iter().for_each(|copy| copy.add_suffix("profiled"));
            let own_notes = explainer.bookmark();
            copies.extend(self.versions(loops).map(|general| general.copies).or_else(Setback::unless_fatal)?);
            explainer.note(|journal| journal.forget_since(own_notes));
        }
        self.keep(copies);
        Ok(true)
    }

    /// None, and no notes, unless the whole recipe could be followed. The findings have up to `plans` for each SCoP.
    pub(super) fn versions_by(
        &self,
        loops: &[Loop],
        recipe: &Recipe,
        plans: usize,
    ) -> Result<(Vec<Isolated>, Findings), Failure> {
        let (env, before) = (self.cx.env, self.cx.env.explainer.bookmark());
        // The nest is known to be hot, and its variants are not to use up what the others may cost.
        let work = || env.budget.suspended(|| self.versions(loops));
        let (versions, findings) = env.tuning.trials.run(recipe, plans, work);
        let mut copies = versions.map(|it| it.copies).or_else(Setback::unless_fatal)?;
        let is_followed = (findings.has_plan || recipe.is_as_written())
            && (findings.has_constants || recipe.constants.is_empty());
        copies.retain(|_| is_followed);
        env.explainer.note(|journal| match copies.is_empty() {
            true => journal.forget_since(before),
            false => journal.tuned(self.analyses, loops, before, recipe),
        });
        Ok((copies, findings))
    }
}

impl Setback {
    fn unless_fatal(self) -> Result<Vec<Isolated>, Failure> {
        if let Self::Failed(fatal @ Failure::Fatal(_)) = self { Err(fatal) } else { Ok(Vec::new()) }
    }
}
