//! Notes on the nests of one function while its draft is worked on.

mod tuning;

use std::rc::Rc;

use hashbrown::HashSet;
use hedra_explain::{Model, Place, SourceFiles, Subject};
use hedra_lift::detect::{DetectOptions, Reason, survey};
use hedra_llvm::analysis::{Analyses, Loop, Region};
use hedra_llvm::ir::{Block, Function, Value};
use hedra_plan::{Decision, Declined};
use hedra_prepare::Hindrance;
use hedra_profile::Digest;
use hedra_scop::{LoopId, Scop};

use super::Obstacle;
use super::advice::Language;
use super::causes::Inquiry;
use super::nests::{depth, guard, obstacle_of, open_depth, rejection};
use super::origins::IrOrigins;
use super::span::{Span, is_in_library, line_in};
use crate::passes::ScopUnit;

pub(crate) struct Journal {
    least_depth: u32,
    wants_models: bool,
    files: Rc<SourceFiles>,
    surveyed: bool,
    /// What a guard before the nest that is being worked on rules out.
    guard: Option<&'static str>,
    /// For each parameter of the private function that is being worked on, its place among the user's, from 1.
    arguments: Option<Vec<Option<usize>>>,
    entries: Vec<Entry>,
    /// The entries before this one are of earlier private functions.
    first_current: usize,
    /// The remarks on entries of the profile that are ignored.
    pub(super) outdated: Vec<Verdict>,
}

/// An outermost loop.
struct Entry {
    span: Option<Span>,
    language: Language,
    /// Only ever compared: they may have been erased.
    blocks: HashSet<Block>,
    /// A lone loop is mentioned only if something happens to it.
    is_nest: bool,
    /// Why it is not in a SCoP as a whole.
    obstacle: Option<Obstacle>,
    /// Why the innermost nest in it that was tried on its own is in no SCoP either, and the line of that.
    inner_obstacle: Option<(Option<u32>, Obstacle)>,
    /// What a guard before it rules out.
    guard: Option<&'static str>,
    parts: Vec<Part>,
    /// Its key in a profile, and the keys of the nests in it.
    keys: Vec<Digest>,
    /// What a profile has done for it.
    tuning: Option<String>,
}

/// What one SCoP has of a nest.
struct Part {
    /// It has the whole nest, or at least two loops of it, one in the other.
    is_major: bool,
    /// The SCoP is being worked on.
    is_current: bool,
    plan: Option<Result<String, Obstacle>>,
    model: Option<Model>,
}

pub(super) struct Verdict {
    pub span: Option<Span>,
    pub optimized: bool,
    pub name: &'static str,
    pub remark: String,
    pub keys: Vec<Digest>,
    pub models: Vec<Model>,
}

impl Verdict {
    pub fn place(&self) -> Option<Place> {
        let start = self.span.as_ref()?.start;
        Some(Place { file: start.file(), line: start.line(), column: start.column() })
    }
}

impl Journal {
    pub(super) fn new(least_depth: u32, wants_models: bool, files: Rc<SourceFiles>) -> Self {
        let (surveyed, guard, arguments, entries, first_current, outdated) = Default::default();
        Self {
            least_depth,
            wants_models,
            files,
            surveyed,
            guard,
            arguments,
            entries,
            first_current,
            outdated,
        }
    }

    pub(super) fn bookmark(&self) -> usize {
        self.entries.len()
    }

    /// Drops the notes of an attempt that another will replace.
    pub fn forget_since(&mut self, bookmark: usize) {
        self.entries.truncate(bookmark);
        (self.surveyed, self.guard, self.arguments, self.first_current) =
            (false, None, None, self.entries.len());
    }

    /// Work starts on a private function, to which `user` would pass these values.
    pub fn start_copy(&mut self, user: Function, passed: &[Value]) {
        self.forget_since(self.bookmark());
        let place = |value: &Value| Some(1 + user.arguments().iter().position(|it| it == value)?);
        self.arguments = Some(passed.iter().map(place).collect());
    }

    /// The nests noted since `inner` lie in the one noted at `outer`, and share its verdict.
    pub fn fold(&mut self, outer: usize, inner: usize) {
        if outer < inner && inner <= self.entries.len() {
            for entry in self.entries.split_off(inner) {
                let around = &mut self.entries[outer];
                if around.inner_obstacle.is_none() && entry.is_nest && entry.parts.is_empty() {
                    let line = entry
                        .span
                        .map(|span| span.start)
                        .and_then(|at| line_in(Some(at), around.span.as_ref()));
                    around.inner_obstacle = entry.inner_obstacle.or(entry.obstacle.map(|why| (line, why)));
                }
                around.keys.extend(entry.keys);
                around.tuning = around.tuning.take().or(entry.tuning);
                around.parts.splice(..0, entry.parts);
            }
            self.forget_since(inner);
        }
    }

    /// The screen keeps a nest from being copied.
    pub fn hindered(&mut self, analyses: &Analyses, nest: Loop, hindrance: Hindrance) {
        self.add(analyses, nest, open_depth(nest), |span| {
            Some(obstacle_of(&Inquiry { analyses, nest, span }, hindrance))
        });
    }

    pub fn stopped(&mut self, analyses: &Analyses, nests: &[Loop], obstacle: &Obstacle) {
        nests.iter().for_each(|&nest| self.add(analyses, nest, depth(nest), |_| Some(obstacle.clone())));
    }

    /// Replaces all notes: every nest stays for this one reason.
    pub fn all_stopped(&mut self, analyses: &Analyses, obstacle: &Obstacle) {
        self.forget_since(0);
        self.stopped(analyses, &analyses.top_level_loops(), obstacle);
    }

    /// A nest is about to be fenced off, because one of its loops has a pragma.
    pub fn steered(&mut self, analyses: &Analyses, nest: Loop, by: Loop) {
        self.add(analyses, nest, open_depth(nest), |span| {
            Some(Obstacle::Pragma { line: line_in(by.location(), span) })
        });
    }

    /// A nest has got a simpler version, with a guard that chooses between the two.
    pub fn versioned(&mut self, had_side_exits: bool) {
        self.guard = self.guard.filter(|_| !had_side_exits).or(Some(guard(had_side_exits)));
    }

    /// Lists the nests as detection sees them, unless that has been done.
    pub fn survey(&mut self, analyses: impl FnOnce() -> Analyses, options: &DetectOptions) {
        if !std::mem::replace(&mut self.surveyed, true) {
            let analyses = analyses();
            let findings = survey(&analyses, options);
            self.first_current = self.entries.len();
            for nest in analyses.top_level_loops().into_iter().filter(|&nest| open_depth(nest) > 0) {
                self.add(&analyses, nest, open_depth(nest), |span| {
                    rejection(&Inquiry { analyses: &analyses, nest, span }, &findings)
                });
            }
        }
    }

    fn add(
        &mut self,
        analyses: &Analyses,
        nest: Loop,
        depth: u32,
        why: impl FnOnce(Option<&Span>) -> Option<Obstacle>,
    ) {
        let span = Span::of(analyses, nest);
        let (blocks, obstacle) = (nest.blocks().into_iter().collect(), why(span.as_ref()));
        let file = span.as_ref().map_or_else(|| analyses.function().module().name(), |it| it.start.file());
        self.entries.push(Entry {
            span,
            language: Language::of(&file),
            blocks,
            is_nest: depth >= self.least_depth,
            obstacle,
            inner_obstacle: None,
            guard: self.guard,
            parts: Vec::new(),
            keys: Vec::new(),
            tuning: None,
        });
    }

    /// Work starts on a SCoP.
    pub fn enter(&mut self, analyses: &Analyses, region: Region) {
        let headed = region.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block));
        let loops: Vec<_> = headed.filter(|&inner| region.contains_loop(inner)).collect();
        for entry in &mut self.entries[self.first_current..] {
            let mut own = loops.iter().filter(|inner| entry.blocks.contains(&inner.header())).peekable();
            if own.peek().is_some() {
                let is_major = own.any(|inner| inner.parent().is_none() || !inner.children().is_empty());
                entry.parts.push(Part { is_major, is_current: true, plan: None, model: None });
            }
        }
    }

    /// The engine has decided on `scop`, which is the normal form of the unit's.
    pub fn decided(&mut self, unit: &ScopUnit, scop: &Scop, decision: &Decision) {
        for Entry { span, blocks, parts, guard, .. } in &mut self.entries[self.first_current..] {
            let Some(part) = parts.last_mut().filter(|part| part.is_current) else { continue };
            let is_own = |id: &LoopId| unit.ir.loops.get(*id).is_some_and(|header| blocks.contains(&header));
            let loops = scop.loops.ids().into_iter().filter(is_own).collect();
            let origins = IrOrigins {
                unit,
                nest: span.as_ref(),
                files: &self.files,
                arguments: self.arguments.as_deref(),
            };
            let subject = Subject::new(scop, decision, loops, &origins);
            part.plan = Some(match &decision.optimized {
                Ok(_) => subject
                    .summary()
                    .or_else(|| {
                        unit.function
                            .has_attribute(hedra_prepare::SPECIALIZED)
                            .then(|| "specialized for whole steps".into())
                    })
                    .ok_or_else(|| Obstacle::NoGain(subject.why_no_gain())),
                Err(Declined::NoGain) => Err(Obstacle::NoGain(subject.why_no_gain())),
                Err(why) => Err(Obstacle::Declined(why.to_string())),
            });
            part.model = self.wants_models.then(|| subject.describe(*guard));
        }
    }

    /// Work on the SCoP has ended: with new code, or else for a reason if a pass gave one.
    pub fn leave(&mut self, outcome: Result<(), Option<Obstacle>>) {
        for entry in &mut self.entries[self.first_current..] {
            let Some(part) = entry.parts.last_mut().filter(|part| part.is_current) else { continue };
            part.is_current = false;
            part.plan = match (&outcome, part.plan.take()) {
                (Ok(()), plan) => plan.or_else(|| Some(Ok("generated anew by the given passes".into()))),
                (Err(Some(Obstacle::Declined(_))), plan @ Some(Err(Obstacle::NoGain(_)))) => plan,
                (Err(Some(obstacle)), _) => Some(Err(obstacle.clone())),
                (Err(None), plan) => plan.filter(Result::is_err),
            };
            if !matches!(part.plan, Some(Ok(_))) {
                part.model.iter_mut().for_each(Model::withdraw_plan);
            }
        }
    }

    pub(super) fn verdicts(&self) -> Vec<Verdict> {
        let is_told = |(is_nest, verdict): &(bool, Verdict)| {
            // The programmer can change nothing in the loops of Rust's own library.
            let is_library = verdict.span.as_ref().is_some_and(|span| is_in_library(span.start));
            verdict.optimized || verdict.name == "Failure" || (*is_nest && !is_library)
        };
        self.entries.iter().map(|it| (it.is_nest, it.verdict())).filter(is_told).map(|(_, it)| it).collect()
    }
}

impl Entry {
    /// SCoPs are worked on from the last to the first.
    fn parts_in_order(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().rev()
    }

    fn verdict(&self) -> Verdict {
        let plans = self.parts_in_order().filter_map(|part| part.plan.as_ref()?.as_deref().ok());
        let mut done = Vec::from_iter(plans.chain(self.tuning.as_deref()));
        done.dedup();
        let (name, remark) = if done.is_empty() {
            let obstacle = self.main_obstacle();
            let mut remark = format!("loop nest not optimized: {}", obstacle.told_in(self.language));
            if let Some((line, why)) =
                self.inner_obstacle.as_ref().filter(|(_, why)| why.name() != obstacle.name())
            {
                let at = line.map(|line| format!(" at line {line}")).unwrap_or_default();
                remark += &format!(". The inner nest{at} stays too: {}", why.told_in(self.language));
            }
            (obstacle.name(), remark)
        } else {
            let done = done.join("; ");
            let remark = match &self.obstacle {
                None => format!("loop nest optimized: {done}"),
                Some(Obstacle::Rejected { reason: Reason::LoopIsDone, .. } | Obstacle::Cold) => {
                    format!("inner loops optimized: {done}")
                }
                Some(why) => format!(
                    "inner loops optimized: {done}. The outer loop stays: {}",
                    why.told_in(self.language)
                ),
            };
            ("Optimized", remark)
        };
        let models = self.parts_in_order().filter_map(|part| part.model.clone()).collect();
        Verdict {
            span: self.span.clone(),
            optimized: !done.is_empty(),
            name,
            remark,
            keys: self.keys.clone(),
            models,
        }
    }

    /// If a real nest inside it was modelled, that one's reason matters more than the outer loop's.
    fn main_obstacle(&self) -> Obstacle {
        let of_parts =
            self.parts_in_order().filter_map(|part| Some((part, part.plan.as_ref()?.as_ref().err()?)));
        let mut telling = of_parts.filter(|(part, why)| part.is_major || matches!(why, Obstacle::Failure(_)));
        let found = telling.next().map(|(_, why)| why).or(self.obstacle.as_ref());
        found.cloned().unwrap_or_else(|| Obstacle::Declined("no pass generated code for it".into()))
    }
}
