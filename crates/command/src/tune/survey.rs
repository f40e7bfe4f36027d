//! Sorts the nests by the first two runs: cold ones get no code, warm ones an entry, and hot ones variants too.

use std::collections::BTreeMap;

use hedra_profile::counters::Counts;
use hedra_profile::round::{Reach, Site};
use hedra_profile::{Digest, Loops};

use super::bench::{Run, Sites};
use super::values::Observed;
use crate::Error;

/// All cold nests together take no more than this share of the time, even as their original loops.
const COLD_SHARE: f64 = 0.001;
const LEAST_HOT_SHARE: f64 = 0.005;
const MOST_HOT_NESTS: usize = 32;
/// The clock cannot tell the versions of shorter calls apart.
const LEAST_NANOSECONDS_OF_A_CALL: u64 = 100;

pub(super) struct Survey {
    pub warm: BTreeMap<Digest, Nest>,
    pub cold: BTreeMap<String, Vec<Loops>>,
}

pub(super) struct Nest {
    pub site: Site,
    pub original: Counts,
    pub untuned: Counts,
    /// Its share of the untuned run, with the nests inside it.
    pub share: f64,
    pub values: Observed,
}

impl Survey {
    pub fn new(sites: &Sites, original: &Run, untuned: &Run) -> Result<Self, Error> {
        if untuned.counts.is_empty() {
            return Err(Error::NothingRan);
        }
        let nest = |(key, site): (&Digest, &Site)| {
            let [original, counts] =
                [original, untuned].map(|run| run.counts.get(key).cloned().unwrap_or_default());
            let (share, values) = (untuned.share(counts.nanoseconds), Observed::new(site, &counts));
            Nest { site: site.clone(), original, untuned: counts, share, values }
        };
        let weight = |nest: &Nest| nest.original.own_nanoseconds.max(nest.untuned.own_nanoseconds);
        let mut nests = Vec::from_iter(sites.iter().map(nest));
        nests.sort_by_key(weight);

        let (mut survey, mut so_far) = (Self { warm: BTreeMap::new(), cold: BTreeMap::new() }, 0);
        for nest in nests {
            so_far += weight(&nest);
            if untuned.share(so_far) > COLD_SHARE {
                survey.warm.insert(nest.site.id.key(), nest);
            } else {
                survey.cold.entry(nest.site.id.function).or_default().push(nest.site.id.loops);
            }
        }
        survey.cold.values_mut().for_each(|nests| nests.sort());
        Ok(survey)
    }

    /// The nests that are to get variants. None lies in another, since only one of the two could run.
    pub fn hot(&self) -> Vec<Digest> {
        let mut ranked = Vec::from_iter(self.warm.iter().filter(|(_, nest)| self.may_vary(nest)));
        ranked.sort_by(|a, b| b.1.share.total_cmp(&a.1.share));
        let mut hot = Vec::new();
        for (key, _) in ranked {
            // Variants in a function would also keep its callers from optimizing what they inline.
            let takes_it = |(other, nest): (&Digest, &Nest)| {
                nest.site.encloses.contains(key)
                    && (nest.site.reach == Reach::Optimized || hot.contains(other))
            };
            if hot.len() < MOST_HOT_NESTS && !self.warm.iter().any(takes_it) {
                hot.push(*key);
            }
        }
        hot
    }

    fn may_vary(&self, Nest { site, untuned, share, .. }: &Nest) -> bool {
        let is_modelled = |key| self.warm.get(key).is_some_and(|inner| inner.site.reach >= Reach::Modelled);
        let has_prospects = match site.reach {
            Reach::Hindered => false,
            Reach::Copied => !site.encloses.iter().any(is_modelled),
            Reach::Modelled | Reach::Optimized => true,
        };
        let calls = untuned.calls.max(untuned.entries);
        has_prospects
            && *share >= LEAST_HOT_SHARE
            && untuned.nanoseconds >= calls * LEAST_NANOSECONDS_OF_A_CALL
    }

    /// Takes the values that observers have recorded.
    pub fn take_values(&mut self, sites: &Sites, run: &Run) {
        for (key, nest) in &mut self.warm {
            if let Some((site, counts)) =
                sites.get(key).filter(|it| !it.variants.is_empty()).zip(run.counts.get(key))
            {
                nest.values = Observed::new(site, counts);
            }
        }
    }
}
