//! Makes the stages follow a recipe while they work on one version of a nest.

use std::cell::RefCell;

use hedra_plan::{Decision, Declined, EngineOptions};
use hedra_prepare::tuning::evaluate;
use hedra_profile::{Recipe, Values};
use hedra_scop::{Expr, Fold, Scop};

use crate::passes::ScopUnit;

#[derive(Default)]
pub(crate) struct Trials(RefCell<Option<Trial>>);

struct Trial {
    recipe: Recipe,
    /// How many plans to list for each SCoP.
    variants: usize,
    findings: Findings,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// For each SCoP, the names of its best plans.
    pub plans: Vec<Vec<String>>,
    /// Whether some SCoP had the recipe's plan.
    pub has_plan: bool,
    /// Whether the nest read some of the recipe's constants.
    pub has_constants: bool,
}

impl Trials {
    pub fn run<T>(&self, recipe: &Recipe, variants: usize, work: impl FnOnce() -> T) -> (T, Findings) {
        self.0.replace(Some(Trial { recipe: recipe.clone(), variants, findings: Findings::default() }));
        (work(), self.0.take().map(|trial| trial.findings).unwrap_or_default())
    }

    pub fn recipe(&self) -> Option<Recipe> {
        self.0.borrow().as_ref().map(|trial| trial.recipe.clone())
    }

    pub fn note(&self, write: impl FnOnce(&mut Findings)) {
        if let Some(trial) = self.0.borrow_mut().as_mut() {
            write(&mut trial.findings);
        }
    }

    /// Calls the planner on `scop`, which is the normal form of the unit's.
    pub fn plan(
        &self,
        unit: &ScopUnit,
        scop: &Scop,
        options: &EngineOptions,
        planner: impl Fn(&EngineOptions) -> Result<Decision, Declined>,
    ) -> Result<Decision, Declined> {
        let mut trial = self.0.borrow_mut();
        let Some(Trial { recipe, variants, findings }) = trial.as_mut() else { return planner(options) };
        let mut options = options.clone();
        let sizes =
            scop.parameters.iter().map(|it| Some((it.name.clone(), size(unit, &it.value, &recipe.sizes)?)));
        (options.sizes, options.variants, options.plan) =
            (sizes.flatten().collect(), *variants, recipe.plan.clone());
        // The planner would compare with the loops as compiled for the constants, but those are not the alternative.
        options.is_specialized |= findings.has_constants;
        let decision = match planner(&options) {
            // The plan may be that of another SCoP of the nest, as for another value of a step.
            Err(Declined::UnknownPlan(_)) => return planner(&EngineOptions { plan: None, ..options }),
            other => other?,
        };
        findings.has_plan |= decision.optimized.is_ok();
        findings.plans.push(decision.report.variants().iter().map(|(_, name)| name.clone()).collect());
        Ok(decision)
    }
}

fn size(unit: &ScopUnit, parameter: &Expr, inputs: &Values) -> Option<i64> {
    let (fold, operands) = match parameter {
        Expr::Value(id) => return evaluate(&unit.analyses, unit.ir.values.get(*id)?, inputs),
        Expr::Cast(_, operand, _) => return size(unit, operand, inputs),
        Expr::Recurrence(..) => return None,
        Expr::Fold(fold, operands) => (fold, operands),
    };
    let apply = |a: i64, b: i64| match fold {
        Fold::Add => a.checked_add(b),
        Fold::Mul => a.checked_mul(b),
        Fold::UnsignedDiv | Fold::SignedDiv => a.checked_div(b),
        Fold::SignedRem => a.checked_rem(b),
        Fold::SignedMin | Fold::UnsignedMin => Some(a.min(b)),
        Fold::SignedMax | Fold::UnsignedMax => Some(a.max(b)),
    };
    operands.iter().map(|it| size(unit, it, inputs)).reduce(|a, b| apply(a?, b?))?
}
