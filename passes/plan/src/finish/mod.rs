//! The ways to run a band: in which order, with which cache tiles and which register tile.

mod loops;
mod registers;
mod waves;

use std::rc::Rc;

use hedra_isl::Result;

use super::EngineOptions;
use super::cost::Model;
use super::group::Group;
use super::plan::{Member, Plan};

pub(super) struct Finisher<'a> {
    pub model: &'a Model<'a>,
    pub group: &'a Group<'a>,
    pub band: &'a [Rc<Member>],
    pub options: &'a EngineOptions,
}

impl Finisher<'_> {
    /// The best plan of each sort.
    pub fn plans(&self) -> Result<Vec<Plan>> {
        Ok([self.plain_loops()?, self.register_tiles()?, self.waves()?].concat())
    }

    fn others(&self, taken: &[&Rc<Member>]) -> Vec<Rc<Member>> {
        self.band
            .iter()
            .filter(|member| !taken.iter().any(|other| Rc::ptr_eq(member, other)))
            .cloned()
            .collect()
    }

    /// With its cycles.
    fn cheapest(&self, plans: impl IntoIterator<Item = Plan>) -> Option<(f64, Plan)> {
        let weighed = plans.into_iter().map(|plan| (self.model.cycles(self.group, &plan), plan));
        weighed.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
