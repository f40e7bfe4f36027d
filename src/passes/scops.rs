//! Takes the SCoPs of a function through a pipeline, one at a time.

use std::rc::Rc;

use hedra_lift::detect::Detection;
use hedra_llvm::analysis::{Analyses, RemarkKind};
use hedra_manager::Pass;

use super::detect::Detected;
use super::units::{Progress, remark_at};
use super::{Context, Failure, FunctionUnit, Outcome, Preserved, ScopUnit, guarded, model};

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
    let mut built = None;
    let outcome = guarded(|| {
        let Some((scop, ir)) = model::build(analyses, detection, cx) else {
            return Ok(Preserved::all());
        };
        let (function, manager, analyses) = (unit.function, unit.manager, analyses.clone());
        let scop = ScopUnit {
            lifted: scop.clone(),
            scop,
            ir,
            function,
            manager,
            analyses,
            progress: Progress::Modelled,
        };
        passes.run(built.insert(scop), &mut cx.nested())
    });
    match (outcome, built.map_or(Progress::Abandoned, |scop| scop.progress)) {
        (Ok(_), progress) => Ok(progress == Progress::Lowered),
        (Err(Failure::Skip(why)), Progress::Modelled | Progress::Abandoned) => {
            let message = format!("SCoP left as it is: {why}");
            remark_at(
                analyses,
                detection.region.entry(),
                RemarkKind::Missed,
                "hedra",
                "ScopSkipped",
                &message,
            );
            cx.count("hedra", "Number of SCoPs given up", 1);
            Ok(false)
        }
        (Err(failure), _) => Err(failure),
    }
}
