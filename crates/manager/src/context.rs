//! What a pass is handed beside its unit: the environment and the cache of analyses.

use std::any::{Any, TypeId};
use std::rc::Rc;

use crate::instruments::Work;
use crate::{Instruments, Preserved, Unit};

/// A fact about a unit that is computed on demand and kept until a pass fails to preserve it.
pub trait Analysis<U: Unit>: 'static {
    /// The name in `require<...>` and `invalidate<...>`.
    const NAME: &'static str;
    /// What it computes.
    type Result: 'static;

    /// Computes the result. Other analyses come from `cx`.
    fn run(unit: &U, cx: &mut Context<'_, U>) -> Result<Self::Result, U::Error>;
}

struct Cached {
    analysis: TypeId,
    name: &'static str,
    result: Rc<dyn Any>,
}

/// What the passes of a pipeline share while they run on one unit.
pub struct Context<'a, U: Unit> {
    /// What all units share, such as options.
    pub env: &'a U::Env,
    /// Tracing, timing and statistics.
    pub instruments: &'a Instruments,
    cache: Vec<Cached>,
}

impl<'a, U: Unit> Context<'a, U> {
    /// A context with nothing cached.
    pub fn new(env: &'a U::Env, instruments: &'a Instruments) -> Self {
        Self { env, instruments, cache: Vec::new() }
    }

    /// A context for a unit of the next level down.
    pub fn nested<Inner: Unit<Env = U::Env>>(&self) -> Context<'a, Inner> {
        Context::new(self.env, self.instruments)
    }

    /// The result of `A`, computed now unless it is cached.
    pub fn get<A: Analysis<U>>(&mut self, unit: &U) -> Result<Rc<A::Result>, U::Error> {
        if let Some(result) = self.cached::<A>() {
            return Ok(result);
        }
        let _running = self.instruments.start(Work::Analysis, A::NAME, || unit.name());
        let result = Rc::new(A::run(unit, self)?);
        self.cache.push(Cached { analysis: TypeId::of::<A>(), name: A::NAME, result: result.clone() });
        Ok(result)
    }

    /// The result of `A` if it is cached.
    pub fn cached<A: Analysis<U>>(&self) -> Option<Rc<A::Result>> {
        let cached = self.cache.iter().find(|cached| cached.analysis == TypeId::of::<A>())?;
        cached.result.clone().downcast().ok()
    }

    /// Drops the results that are not preserved. A pipeline does this after each pass.
    pub fn invalidate(&mut self, unit: &mut U, preserved: &Preserved) {
        for stale in self.cache.extract_if(.., |cached| !preserved.keeps(cached.analysis)) {
            self.instruments.trace("Invalidating analysis", stale.name, || unit.name());
        }
        unit.invalidate(preserved);
    }

    /// Adds to the statistic that `-stats` shows as `AMOUNT GROUP - DESCRIPTION`.
    pub fn count(&self, group: &'static str, description: &'static str, amount: usize) {
        self.instruments.count(group, description, amount);
    }
}
