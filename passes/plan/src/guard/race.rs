//! Weighs a plan against the original at other sizes than the typical ones.

use crate::cost::{Code, Model};
use crate::group::Group;
use crate::plan::Plan;
use crate::profile::Profiles;
use crate::sizes::Measure;

/// A length at which the original's data stays in the second cache.
pub(super) const MODERATE: f64 = 128.0;

/// A plan that beats the original at typical sizes.
#[derive(Clone, Copy)]
pub(crate) struct Race<'a> {
    pub model: &'a Model<'a>,
    pub group: &'a Group<'a>,
    pub original: &'a Plan,
    pub plan: &'a Plan,
    /// The plan's time on threads, as a share of its time on one.
    pub share: f64,
}

impl<'a> Race<'a> {
    /// How many times as fast as the original the plan is while their data stays in the cache.
    pub fn speedup_in_cache(&self) -> f64 {
        self.track().speedup_with(|_| MODERATE)
    }

    pub(super) fn track(&self) -> Track<'a> {
        Track { race: *self, profiles: self.model.profiles.clone() }
    }
}

/// A race with profiles of its own, whose extents change from one weighing to the next.
pub(super) struct Track<'a> {
    race: Race<'a>,
    profiles: Profiles,
}

impl Track<'_> {
    /// The speed-up if no loop is longer than `length` says for the size that it grows with. It is a lower bound: the
    /// original's vector loops have no remainders, and the plan's have the longest.
    pub fn speedup_with(&mut self, length: impl Fn(&str) -> f64) -> f64 {
        self.speedup([Code::LuckySource, Code::UnluckyGenerated], |typical| {
            for (extent, size) in typical.extents.iter_mut().zip(&typical.grows_with) {
                *extent = size.as_deref().map_or(*extent, |size| extent.min(length(size)));
            }
        })
    }

    /// The speed-up if windows have this length. Few windows fill whole vectors.
    pub fn speedup_with_window(&mut self, length: f64) -> f64 {
        self.speedup([Code::Source, Code::Generated], |typical| {
            // The loops around a long window may be no longer than it.
            typical.extents.iter_mut().for_each(|extent| *extent = extent.min(MODERATE.max(length)));
            if let Some(window) = typical.window {
                typical.extents[window] = length;
            }
        })
    }

    fn speedup(&mut self, [source, generated]: [Code; 2], resize: impl Fn(&mut Measure)) -> f64 {
        let Race { model, group, original, plan, share } = self.race;
        for (own, typical) in self.profiles.values_mut().zip(model.profiles.values()) {
            own.typical.extents.clone_from(&typical.typical.extents);
            resize(&mut own.typical);
        }
        // The code is there already, so it costs nothing more.
        let cycles = |code, plan, share: f64| {
            let model = Model { profiles: &self.profiles, original: 0.0, code, ..*model };
            share * model.cycles(group, plan) + model.set_up_cycles(plan)
        };
        cycles(source, original, 1.0) / cycles(generated, plan, share)
    }
}
