//! Gives a nest the versions and the probes that a round of `hedra tune` asks for.

use hedra_ir::checks::Check;
use hedra_llvm::analysis::Loop;
use hedra_manager::Unit;
use hedra_prepare::isolate::Isolated;
use hedra_prepare::tuning::{Version, instrument, mark_for_timing, supports_probes, timed_as};
use hedra_profile::counters::MAX_VERSIONS;
use hedra_profile::round::{Reach, Request, Site, Variant};
use hedra_profile::{Digest, Recipe, Values};
use indexmap::IndexSet;

use super::{Walk, and_inner};
use crate::passes::{Failure, FunctionUnit, Preserved};
use crate::tuning::Measuring;

/// A nest whose loops are yet to be marked for timing.
pub(super) struct Timed {
    loops: Vec<Loop>,
    site: Site,
    has_versions: bool,
    is_settled: bool,
}

type Variants = Vec<(Variant, Vec<Isolated>)>;

impl Walk<'_> {
    pub(super) fn measure(&mut self, loops: &[Loop], measuring: &Measuring) -> Result<bool, Failure> {
        if !supports_probes(loops[0].header()) {
            return self.attempt(loops);
        }
        let (id, explainer) = (self.id(loops), &self.cx.env.explainer);
        let Some(request) =
            measuring.requests.as_ref().map_or(Some(&Request::None), |all| all.get(&id.key()))
        else {
            return Ok(self.skip_cold(loops));
        };
        let is_hindered = self.hindrances.spoil(loops[0]);
        let variants = if is_hindered { Vec::new() } else { self.variants(loops, request)? };

        let (before, sites) = (explainer.bookmark(), self.optimized.len());
        let is_settled = self.attempt(loops)?;
        let untuned = Vec::from_iter(self.optimized.drain(sites..).flatten());
        let reach = match is_settled {
            true if !untuned.is_empty() => Reach::Optimized,
            true => Reach::Modelled,
            false if is_hindered => Reach::Hindered,
            false => Reach::Copied,
        };
        let (place, remark) = explainer.verdict_since(before);
        let (variants, copies): (Vec<_>, Vec<_>) = variants.into_iter().unzip();
        let numbered = (1..).zip(copies).chain([(0, untuned)]);
        let chain =
            Vec::from_iter(numbered.flat_map(|(number, all)| all.into_iter().map(move |it| (number, it))));
        let records_inputs = !matches!(request, Request::Variants { .. });
        let inputs = self.add_probes(id.key(), &chain, records_inputs);

        let has_versions = self.keep(chain.into_iter().map(|(_, copy)| copy).collect());
        let checks = Check::ALL.iter().filter(|_| has_versions).map(|it| it.failure().into()).collect();
        let name = self.user.function.source_name();
        let site = Site { name, place, remark, reach, variants, inputs, checks, ..Site::new(id) };
        self.tuner.timed.push(Timed { loops: loops.to_vec(), site, has_versions, is_settled });
        Ok(is_settled || has_versions)
    }

    /// For the inlined fallback of new code. If that code turns out to be cold, a tuned build finds a plain nest here.
    pub(super) fn list_as_cold(&self, nest: Loop) {
        if let Some(measuring) = self.cx.env.tuning.measuring().filter(|it| it.requests.is_none()) {
            measuring.sites.borrow_mut().push(Site::new(self.id(&[nest])));
        }
    }

    /// Returns the paths of the inputs that the versions record.
    fn add_probes(&self, key: Digest, chain: &[(usize, Isolated)], records_inputs: bool) -> Vec<String> {
        let mut paths = IndexSet::new();
        for (position, &(number, ref copy)) in chain.iter().enumerate() {
            let mut private = FunctionUnit::new(copy.function, self.user.manager);
            let version = Version { key, number, is_first: position == 0 };
            instrument(&private.analyses(), &version, records_inputs.then_some(&mut paths));
            private.invalidate(&Preserved::none());
        }
        paths.into_iter().collect()
    }

    fn variants(&self, loops: &[Loop], request: &Request) -> Result<Variants, Failure> {
        let mut variants = Variants::new();
        let as_written = Recipe { plan: Some(Recipe::AS_WRITTEN.into()), ..Recipe::default() };
        match request {
            Request::None => {}
            Request::Observer => drop(self.add_variant(&mut variants, loops, as_written, 0)?),
            Request::Variants { most, sizes, constants } => {
                let most = (*most).min(MAX_VERSIONS - 1);
                let general = Recipe { plan: None, sizes: sizes.clone(), constants: Values::new() };
                // Up to half of the variants are for constants. The loops as written are one for each set.
                let share = most / 2 / constants.len().max(1);
                for constants in constants.iter().filter(|_| share > 0) {
                    let limit = variants.len() + share;
                    let with_constants =
                        |base: &Recipe| Recipe { constants: constants.clone(), ..base.clone() };
                    self.add_variant(&mut variants, loops, with_constants(&as_written), 0)?;
                    self.add_plans(&mut variants, loops, with_constants(&general), limit)?;
                }
                self.add_plans(&mut variants, loops, general, most)?;
            }
        }
        Ok(variants)
    }

    /// Adds the planner's own choice for a recipe, and then its next best, until there are `most` variants.
    fn add_plans(
        &self,
        variants: &mut Variants,
        loops: &[Loop],
        base: Recipe,
        most: usize,
    ) -> Result<(), Failure> {
        let before = variants.len();
        if before >= most {
            return Ok(());
        }
        let of_scops = self.add_variant(variants, loops, base.clone(), most - before)?;
        let ranks = variants.len() - before..most - before;
        let names = ranks.flat_map(|rank| of_scops.iter().filter_map(move |plans| plans.get(rank)));
        for name in IndexSet::<&String>::from_iter(names).into_iter().take(most - variants.len()) {
            self.add_variant(variants, loops, Recipe { plan: Some(name.clone()), ..base.clone() }, 0)?;
        }
        Ok(())
    }

    /// Adds it if it gives new code. Returns the names of up to `plans` plans for each SCoP.
    fn add_variant(
        &self,
        variants: &mut Variants,
        loops: &[Loop],
        recipe: Recipe,
        plans: usize,
    ) -> Result<Vec<Vec<String>>, Failure> {
        let (explainer, before) = (&self.cx.env.explainer, self.cx.env.explainer.bookmark());
        let (copies, findings) = self.versions_by(loops, &recipe, plans)?;
        let is_possible = findings.has_constants || recipe.constants.is_empty();
        if !copies.is_empty() {
            copies.iter().for_each(|copy| copy.add_suffix(&format!("variant{}", variants.len() + 1)));
            variants.push((Variant { recipe, remark: explainer.verdict_since(before).1 }, copies));
            explainer.note(|journal| journal.forget_since(before));
        }
        Ok(if is_possible { findings.plans } else { Vec::new() })
    }

    /// Marks the loops of all nests, now that no more copies will be made of them.
    pub(super) fn finish_measuring(&mut self) {
        let Some(measuring) = self.cx.env.tuning.measuring() else { return };
        // Inner nests come first, so that an outer one finds their marks.
        for Timed { loops, mut site, has_versions, is_settled } in self.tuner.timed.drain(..).rev() {
            let all = Vec::from_iter(loops.iter().copied().flat_map(and_inner));
            site.encloses =
                IndexSet::<_>::from_iter(all.iter().filter_map(|&it| timed_as(it))).into_iter().collect();
            if has_versions {
                all.into_iter().for_each(|each| mark_for_timing(each, None));
            }
            // A nest that was inlined still counts for its own function, where a profile can tune it for all callers.
            let unmarked = loops.iter().filter(|&&each| timed_as(each).is_none());
            if loops.len() == 1 || has_versions || is_settled {
                unmarked.for_each(|&each| mark_for_timing(each, Some(site.id.key())));
            }
            self.tuner.has_marked = true;
            measuring.sites.borrow_mut().push(site);
        }
    }
}
