//! The counts behind the cost of some plans at several sizes, which `utils/fit` holds against a clock.

use std::fmt;

use hedra_isl::{Result, Set};

use crate::cost::{Code, Model, Work};
use crate::options::Values;
use crate::plan::Plan;
use crate::planner::Planner;
use crate::profile::profiles;
use crate::sizes::point;

/// The original and some other plans at one choice of sizes.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    sizes: Values,
    /// Whether generated code would run there.
    runs: bool,
    plans: Vec<(String, Work)>,
}

impl Survey {
    /// `guard` is that of the generated code, if there is any.
    pub fn at<'a>(
        sizes: &Values,
        &Planner { model, group, original, .. }: &Planner,
        plans: impl Iterator<Item = &'a Plan>,
        guard: Option<&Set>,
    ) -> Result<Self> {
        let profiles = profiles(model.scop, model.machine, sizes)?;
        let count =
            |code, plan: &Plan| Model { profiles: &profiles, code, ..*model }.work_with_set_up(group, plan);
        let others = plans.map(|plan| (plan.to_string(), count(Code::Generated, plan)));
        Ok(Self {
            sizes: sizes.clone(),
            runs: guard
                .map_or(Ok(true), |guard| guard.is_disjoint(&point(&guard.space(), sizes)))
                .map(|it| !it)?,
            plans: [("original".to_owned(), count(Code::Source, original))]
                .into_iter()
                .chain(others)
                .collect(),
        })
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes: Vec<_> = self.sizes.iter().map(|(name, value)| format!("{name}={value}")).collect();
        writeln!(
            f,
            "  At {}: {}",
            sizes.join(","),
            if self.runs { "the best plan runs" } else { "the original runs" }
        )?;
        self.plans
            .iter()
            .try_for_each(|(name, work)| writeln!(f, "    {name}: {:.4e} cycles: {work}", work.cycles()))
    }
}
