//! The cost model: how many cycles a plan takes at typical sizes, from the units that it keeps
//! busy, the chains that it waits for and the bytes that it moves between caches.

mod memory;
mod place;
mod units;

use hedra_scop::Scop;

use super::group::Group;
use super::machine::Machine;
use super::plan::Plan;
use super::profile::Profiles;

pub(super) struct Model<'a> {
    pub scop: &'a Scop,
    pub machine: &'a Machine,
    pub profiles: Profiles,
}

/// Computing and moving data overlap, but never fully: this share of the shorter one is added.
const NOT_HIDDEN: f64 = 0.35;

impl Model<'_> {
    /// The cycles of all iterations of the group's outer loops.
    pub fn cycles(&self, group: &Group, plan: &Plan) -> f64 {
        let whole = plan.clone().inside_all(group.outer.iter());
        let places = place::places(self, &whole);
        let moving = memory::cycles(self, &places);
        let mut cycles = memory::first_touch(self, &places);
        // Statements overlap only with those of their own innermost loop.
        let mut next = 0;
        for body in places.chunk_by(|a, b| a.innermost_loop() == b.innermost_loop()) {
            let computing = units::cycles(self, body);
            let moving: f64 = moving[next..next + body.len()].iter().sum();
            cycles += computing.max(moving) + NOT_HIDDEN * computing.min(moving);
            next += body.len();
        }
        cycles
    }

    /// The first of the cheapest plans, with its cycles.
    pub fn cheapest(&self, group: &Group, plans: impl IntoIterator<Item = Plan>) -> Option<(f64, Plan)> {
        plans.into_iter().map(|plan| (self.cycles(group, &plan), plan)).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
