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

    /// The choice whose plan is the cheapest, with its cycles.
    fn cheapest<T>(
        &self,
        choices: impl IntoIterator<Item = T>,
        plan: impl Fn(&T) -> Plan,
    ) -> Option<(f64, T)> {
        let weighed =
            choices.into_iter().map(|choice| (self.model.cycles(self.group, &plan(&choice)), choice));
        weighed.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
