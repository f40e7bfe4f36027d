//! Takes the SCoPs of a function through a pipeline, one at a time.

use std::rc::Rc;

use hedra_lift::build::build;
use hedra_lift::detect::Detection;
use hedra_llvm::analysis::{Analyses, RemarkKind};
use hedra_manager::Pass;

use super::detect::Detected;
use super::units::{Progress, remark_at};
use super::{Context, Failure, FunctionUnit, Outcome, Preserved, ScopUnit, guarded};
use crate::explain::Obstacle;

/// Lowering one SCoP makes the analyses stale, so each of the rest is checked again before it is built.
pub(crate) fn for_each_scop(
    unit: &mut FunctionUnit,
    cx: &mut Context<'_, FunctionUnit>,
    passes: &impl Pass<ScopUnit>,
) -> Outcome {
    if unit.function.has_attribute("optnone") {
        return Ok(Preserved::all());
    }
    let detected = cx.get::<Detected>(unit)?;
    cx.env.explainer.note(|journal| journal.survey(|| unit.analyses(), &cx.env.options.detect));
    let bookmarks: Vec<_> = detected.scops.iter().map(Detection::bookmark).collect();
    let mut analyses = Some(detected.analyses.clone());
    let mut changed = false;

    for (first_seen, bookmark) in detected.scops.iter().zip(bookmarks).rev() {
        let current = analyses.get_or_insert_with(|| Rc::new(unit.analyses()));
        let detection = if changed {
            bookmark.detect_again(current, &cx.env.options.detect)
        } else {
            Some(first_seen.clone())
        };
        let Some(detection) = detection else {
            cx.count("hedra", "Number of SCoPs lost to the lowering of another", 1);
            continue;
        };
        if run_on_scop(unit, cx, current, &detection, passes)? {
            (changed, unit.generated, analyses) = (true, true, None);
            cx.invalidate(unit, &Preserved::none());
        }
    }
    Ok(Preserved::unless(changed))
}

/// Says whether the SCoP was lowered. A failure before that concerns only this SCoP.
fn run_on_scop(
    unit: &FunctionUnit,
    cx: &Context<'_, FunctionUnit>,
    analyses: &Rc<Analyses>,
    detection: &Detection,
    passes: &impl Pass<ScopUnit>,
) -> Result<bool, Failure> {
    let (options, explainer) = (&cx.env.options, &cx.env.explainer);
    let _line = cx.env.progress.show(unit.function);
    explainer.note(|journal| journal.enter(analyses, detection.region));
    let (mut built, mut obstacle) = (None, None);
    let outcome = guarded(|| match build(analyses, detection, &options.detect, &options.model) {
        Ok((scop, ir)) => {
            cx.count("polly-scops", "Number of valid Scops", 1);
            passes.run(built.insert(ScopUnit::new(scop, ir, unit, analyses.clone())), &mut cx.nested())
        }
        Err(why) => {
            cx.count("polly-scops", "Number of dismissed Scops", 1);
            obstacle = Some(Obstacle::Dismissed(why));
            Ok(Preserved::all())
        }
    });
    let complaint = built.as_ref().and_then(|scop| scop.complaint.take()).map(Obstacle::Declined);
    match (outcome, built.map_or(Progress::Abandoned, |scop| scop.progress)) {
        (Ok(_), progress) => {
            let lowered = progress == Progress::Lowered;
            explainer.note(|journal| journal.leave(lowered.then_some(()).ok_or(obstacle.or(complaint))));
            Ok(lowered)
        }
        (Err(Failure::Skip(why)), Progress::Modelled | Progress::Abandoned) => {
            if !explainer.note(|journal| journal.leave(Err(Some(Obstacle::Failure(why.to_string()))))) {
                let message = format!("SCoP left as it is: {why}");
                remark_at(
                    analyses,
                    detection.region.entry(),
                    RemarkKind::Missed,
                    "hedra",
                    "ScopSkipped",
                    &message,
                );
            }
            cx.count("hedra", "Number of SCoPs given up", 1);
            Ok(false)
        }
        (Err(failure), _) => Err(failure),
    }
}
