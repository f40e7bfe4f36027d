//! Takes the SCoPs of a function through a pipeline, one at a time.
//!
//! Lowering a SCoP makes LLVM's analyses stale, and computing them again for each SCoP would take quadratic time
//! or worse. So the work goes in rounds: all models are built first, and only those SCoPs whose code a lowering
//! has touched wait for the next round, in which they are detected and built anew.

use std::rc::Rc;

use hashbrown::HashSet;
use hedra_ir::{IrTable, is_done};
use hedra_lift::build::build;
use hedra_lift::detect::{Bookmark, Detection, detect_again};
use hedra_llvm::analysis::{Analyses, Region, RemarkKind};
use hedra_manager::Pass;
use hedra_scop::Scop;

use super::detect::Detected;
use super::footprint::Footprint;
use super::units::{Progress, remark_at};
use super::{Context, Failure, FunctionUnit, Outcome, Preserved, ScopUnit, Wanted, guarded};
use crate::explain::Obstacle;

type Cx<'a> = Context<'a, FunctionUnit>;

/// A SCoP that awaits its turn.
struct Modelled {
    region: Region,
    bookmark: Bookmark,
    model: Result<(Scop, IrTable, Footprint), Obstacle>,
}

pub(crate) fn for_each_scop(
    unit: &mut FunctionUnit,
    cx: &mut Cx<'_>,
    passes: &impl Pass<ScopUnit>,
) -> Outcome {
    if unit.function.has_attribute("optnone") {
        return Ok(Preserved::all());
    }
    let detected = cx.get::<Detected>(unit)?;
    cx.env.explainer.note(|journal| journal.survey(|| unit.analyses(), &cx.env.options.detect));
    let (mut analyses, mut changed) = (detected.analyses.clone(), false);
    let mut scops: Vec<_> = detected.scops.iter().rev().cloned().collect();
    scops.retain(|scop| is_wanted(unit.wanted, &analyses, scop.region));
    let function = unit.function;
    // What was lowered before a failure stays, unless the function is a draft.
    let repair = |_: &Failure| hedra_lower::repair_attributes(function);
    while let Some(waiting) = run_round(unit, cx, &analyses, &scops, passes).inspect_err(repair)? {
        (changed, unit.generated) = (true, true);
        cx.invalidate(unit, &Preserved::none());
        if waiting.is_empty() {
            break;
        }
        analyses = Rc::new(unit.analyses());
        scops = detect_again(&waiting, &analyses, &cx.env.options.detect);
        cx.count("hedra", "Number of SCoPs built again", scops.len());
        cx.count("hedra", "Number of SCoPs lost to the lowering of another", waiting.len() - scops.len());
    }
    if changed {
        hedra_lower::repair_attributes(unit.function);
        unit.require_valid()?;
    }
    Ok(Preserved::unless(changed))
}

fn is_wanted(wanted: Wanted, analyses: &Analyses, region: Region) -> bool {
    let mut outermost = analyses.top_level_loops().into_iter().filter(|&it| !is_done(it));
    match wanted {
        Wanted::Any => true,
        Wanted::None => false,
        Wanted::AnOuterLoop => outermost.any(|it| region.contains_loop(it)),
        Wanted::AllOuterLoops => outermost.all(|it| region.contains_loop(it)),
    }
}

/// Returns the SCoPs that must wait, or `None` if the function has not changed.
fn run_round(
    unit: &mut FunctionUnit,
    cx: &Cx<'_>,
    analyses: &Rc<Analyses>,
    scops: &[Detection],
    passes: &impl Pass<ScopUnit>,
) -> Result<Option<Vec<Bookmark>>, Failure> {
    let modelled: Vec<_> = scops.iter().map(|detection| model(cx, analyses, detection)).collect();
    let (mut lowered, mut waiting) = (HashSet::new(), Vec::new());
    for Modelled { region, bookmark, model } in modelled {
        match model {
            Ok((_, ir, footprint)) if !footprint.is_intact(&ir, &lowered) => waiting.push(bookmark),
            Ok((scop, ir, _)) => {
                let _line = cx.env.progress.show(unit.function);
                let mut scop = ScopUnit::new(scop, ir, unit, analyses.clone());
                let is_lowered = run_on_scop(&mut scop, region, cx, passes)?;
                unit.is_judged |= scop.is_judged;
                if is_lowered {
                    lowered.extend(scop.ir.region);
                }
            }
            Err(obstacle) => {
                cx.env.explainer.note(|journal| journal.enter(analyses, region));
                give_up(cx, analyses, region, Some(obstacle));
            }
        }
    }
    Ok((!lowered.is_empty()).then_some(waiting))
}

fn model(cx: &Cx<'_>, analyses: &Analyses, detection: &Detection) -> Modelled {
    let options = &cx.env.options;
    let (ctx, module) = (cx.env.new_isl_context(), analyses.function().module());
    let build = || guarded(|| Ok(build(&ctx, analyses, detection, &options.detect, &options.model)));
    let cap = cx.env.budget.cap_for_building(module, &options.limits);
    let built = ctx.with_cap(cap, build);
    let model = match built {
        Ok(Ok((scop, ir))) => {
            let footprint = Footprint::of(&scop, &ir);
            Ok((scop, ir, footprint))
        }
        Ok(Err(why)) => {
            cx.count("polly-scops", "Number of dismissed Scops", 1);
            cx.env.budget.waste(ctx.spent(), cap, &options.limits);
            Err(Obstacle::Dismissed(why))
        }
        Err(why) => Err(Obstacle::Failure(why.to_string())),
    };
    Modelled { region: detection.region, bookmark: detection.bookmark(), model }
}

/// Says whether the SCoP was lowered. A failure before that concerns only this SCoP.
fn run_on_scop(
    unit: &mut ScopUnit,
    region: Region,
    cx: &Cx<'_>,
    passes: &impl Pass<ScopUnit>,
) -> Result<bool, Failure> {
    let (ctx, limits) = (unit.scop.ctx.clone(), &cx.env.options.limits);
    cx.count("polly-scops", "Number of valid Scops", 1);
    cx.env.explainer.note(|journal| journal.enter(&unit.analyses, region));
    let module = unit.function.module();
    let cap = cx.env.budget.cap_for(&unit.scop, module, limits);
    let outcome = ctx.with_cap(cap, || {
        guarded(|| {
            limits.admit(&unit.scop)?;
            passes.run(unit, &mut cx.nested())
        })
    });
    cx.count("hedra", "Number of isl operations", ctx.spent() as usize);
    let obstacle = match (outcome, unit.progress) {
        (Ok(_), Progress::Lowered) => {
            cx.env.explainer.note(|journal| journal.leave(Ok(())));
            return Ok(true);
        }
        (Ok(_), _) => unit.complaint.take().map(Obstacle::Declined),
        (Err(Failure::Skip(why)), Progress::Modelled | Progress::Abandoned) => {
            Some(Obstacle::Failure(why.to_string()))
        }
        (Err(failure), _) => return Err(failure),
    };
    cx.env.budget.waste(ctx.spent(), cap, limits);
    give_up(cx, &unit.analyses, region, obstacle);
    Ok(false)
}

/// Ends the work on a SCoP that gets no new code. A failure is reported even if there is no journal.
fn give_up(cx: &Cx<'_>, analyses: &Analyses, region: Region, obstacle: Option<Obstacle>) {
    let is_noted = cx.env.explainer.note(|journal| journal.leave(Err(obstacle.clone())));
    if let Some(Obstacle::Failure(why)) = obstacle {
        cx.count("hedra", "Number of SCoPs given up", 1);
        if !is_noted {
            let message = format!("SCoP left as it is: {why}");
            remark_at(analyses, region.entry(), RemarkKind::Missed, "hedra", "ScopSkipped", &message);
        }
    }
}
