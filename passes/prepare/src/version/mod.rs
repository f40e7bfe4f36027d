//! Gives a nest a simpler version, for when a guard before it shows that the two do the same. Otherwise a copy
//! of the original runs, and fails or wraps exactly as it did.
//!
//! The rewrites here have no precondition of their own: each states an [`Assumption`], which the guard checks.

mod copies;
mod descriptors;
mod inclusive;
mod obstacles;
mod periods;

use hedra_ir::private::is_private;
use hedra_ir::{is_done, is_ignored_intrinsic, is_memory_intrinsic};
use hedra_lift::detect::{DetectOptions, Scope};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

pub(crate) use copies::ByteRun;
pub(crate) use descriptors::Strided;
pub(crate) use inclusive::InclusiveRange;

use crate::guard::{Assumption, Guard};
use crate::{Rewrite, Tally, fresh_nests, instructions_in, is_inside, speculate};

/// Larger nests are not worth a copy.
const MAX_INSTRUCTIONS: usize = 2000;

/// Goes through the nests of one function.
#[derive(Default)]
pub struct Versioner {
    /// Whether it guesses values. If not, it rules out obstacles.
    speculates: bool,
    tried: IndexSet<Block>,
    /// By header, the copies that run where guesses have failed, and how many have.
    failed_guesses: IndexMap<Block, usize>,
}

/// A guard that is not yet installed.
struct Version<'a> {
    guard: Guard<'a>,
    /// The number of the next alternative, if there is one.
    next: Option<usize>,
}

impl Versioner {
    /// One that makes versions for the likely values of steps and strides.
    pub fn speculating() -> Self {
        Self { speculates: true, ..Self::default() }
    }

    /// Versions the next nests that need it and allow it. Unless there are none, the analyses are then
    /// stale. What the simpler version does not need stays in it as dead code.
    pub fn version_next(&mut self, analyses: &Analyses, options: &DetectOptions) -> Tally {
        let versions = self.plan(&Scope::new(analyses, analyses.top_level_region(), options));
        // A guard may have come to use a value of another nest, which must then wait.
        let is_alone = versions.len() == 1;
        let (ready, waiting): (Vec<_>, Vec<_>) =
            versions.into_iter().partition(|it| is_alone || is_closed(it.guard.nest));
        for Version { guard, .. } in waiting {
            self.tried.swap_remove(&guard.nest.header());
            guard.discard();
        }
        let mut tally =
            Tally::of(if self.speculates { Rewrite::Alternative } else { Rewrite::Version }, ready.len());
        for Version { guard, next } in ready {
            self.tried.extend(guard.nest.blocks());
            tally.merge(&guard.tally);
            self.failed_guesses.extend(guard.install(next.is_some()).zip(next));
        }
        tally
    }

    /// Plans versions for one nest, or for any number of closed ones. Recomputing the analyses after each nest would
    /// take quadratic time.
    fn plan<'a>(&mut self, scope: &Scope<'a>) -> Vec<Version<'a>> {
        let (mut pending, mut versions) = (fresh_nests(scope.analyses), Vec::new());
        while let Some(nest) = pending.pop() {
            let is_lone = nest.children().is_empty() && !scope.options.process_unprofitable;
            if is_done(nest) || is_lone || !(versions.is_empty() || is_closed(nest)) {
                continue;
            }
            match self.tried.insert(nest.header()).then(|| self.version_of(scope, nest)).flatten() {
                Some(version) if versions.is_empty() && !is_closed(nest) => return vec![version],
                Some(version) => versions.push(version),
                // The inner nests of a private function get copies of their own.
                None if is_private(scope.analyses.function()) => {}
                None => pending.extend(nest.children()),
            }
        }
        versions
    }

    fn version_of<'a>(&self, scope: &Scope<'a>, nest: Loop) -> Option<Version<'a>> {
        let (analyses, preheader, instructions) = (scope.analyses, nest.preheader()?, instructions_in(nest));
        if instructions.len() > MAX_INSTRUCTIONS || !instructions.iter().all(|&it| can_be_modelled(scope, it))
        {
            return None;
        }
        let guard_for = |assumptions: &Vec<Assumption>| {
            let mut guard = Guard::new(analyses, nest, preheader);
            if guard.establish_all(assumptions).is_none() {
                guard.discard();
                return None;
            }
            Some(guard)
        };
        if !self.speculates {
            return obstacles::remedies(analyses, nest)
                .iter()
                .find_map(guard_for)
                .map(|guard| Version { guard, next: None });
        }
        let alternatives = speculate::alternatives(analyses, nest);
        let own = self.failed_guesses.get(&nest.header()).copied().unwrap_or(0);
        let next = Some(own + 1).filter(|&next| next < alternatives.len());
        guard_for(alternatives.get(own)?).map(|guard| Version { guard, next })
    }
}

/// Whether nothing outside a nest uses its values. Then its copy needs no analysis of the code around it.
fn is_closed(nest: Loop) -> bool {
    instructions_in(nest).into_iter().flat_map(Value::users).all(|user| is_inside(user, nest))
}

/// A cheap screen for nests that could be no SCoP anyway.
pub(crate) fn can_be_modelled(scope: &Scope, instruction: Value) -> bool {
    match instruction.opcode() {
        Some(Opcode::Call) if instruction.has_side_effects() || instruction.may_read_memory() => {
            is_ignored_intrinsic(instruction)
                || is_memory_intrinsic(instruction)
                || scope.only_sets_errno(instruction)
        }
        Some(Opcode::Call) => scope.analyses.always_continues(instruction),
        Some(Opcode::Br | Opcode::Switch) => true,
        _ => !(instruction.is_terminator() || instruction.is_volatile() || instruction.is_atomic()),
    }
}
