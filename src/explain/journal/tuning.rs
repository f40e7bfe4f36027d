//! The journal's notes on what a profile did to a nest, and what a profile is to say of it.

use hedra_explain::Place;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_profile::{Digest, Recipe};

use super::super::nests::depth;
use super::super::span::Span;
use super::{Journal, Verdict};

impl Journal {
    /// The nests noted since the bookmark have this key in a profile.
    pub fn identify(&mut self, bookmark: usize, key: impl FnOnce() -> Digest) {
        if self.wants_models {
            let key = key();
            self.entries.iter_mut().skip(bookmark).for_each(|entry| entry.keys.push(key));
        }
    }

    /// The nests noted since the bookmark have got new code by a recipe.
    pub fn tuned(&mut self, analyses: &Analyses, nests: &[Loop], bookmark: usize, recipe: &Recipe) {
        if self.entries.len() == bookmark {
            nests.iter().for_each(|&nest| self.add(analyses, nest, depth(nest), |_| None));
        }
        let values = Vec::from_iter(recipe.constants.values().map(i64::to_string)).join(", ");
        let tuning = match recipe.constants.len() {
            0 => "chosen by the profile".to_owned(),
            1 => format!("compiled for the profile's constant {values}"),
            _ => format!("compiled for the profile's constants {values}"),
        };
        self.entries.iter_mut().skip(bookmark).for_each(|entry| entry.tuning = Some(tuning.clone()));
    }

    /// The profile's entry for a nest is ignored. That gets a remark of its own.
    pub fn outdated(&mut self, analyses: &Analyses, nest: Loop, why: &str) {
        let remark = format!("the profile's entry is ignored, since {why}; run `hedra tune` again");
        let (span, (keys, models)) = (Span::of(analyses, nest), Default::default());
        let verdict = Verdict { span, optimized: false, name: "OutdatedProfile", remark, keys, models };
        if verdict.place().is_none() || self.outdated.iter().all(|it| it.place() != verdict.place()) {
            self.outdated.push(verdict);
        }
    }

    /// The place and the remark of the nest that tells most, among those noted since the bookmark.
    pub fn verdict_since(&self, bookmark: usize) -> (Option<Place>, String) {
        let verdicts = self.entries.iter().skip(bookmark).rev().map(|entry| (entry.is_nest, entry.verdict()));
        let main = verdicts.max_by_key(|(is_nest, it)| (it.optimized, *is_nest, it.remark.len()));
        main.map(|(_, verdict)| (verdict.place(), verdict.remark)).unwrap_or_default()
    }
}
