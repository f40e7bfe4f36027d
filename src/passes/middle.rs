//! The passes for dependences, schedules, JSCoP files and the AST.

use std::path::Path;
use std::rc::Rc;

use hedra_ast::Ast;
use hedra_isl::Schedule;
use hedra_llvm::analysis::RemarkKind;
use hedra_polly::schedule::{self as polly, Flattening, Kept};

use super::{Analysis, Context, Failure, Outcome, Preserved, Row, ScopUnit};

type Cx<'a> = Context<'a, ScopUnit>;

pub(super) const PASSES: &[Row] = &[
    Row::scop_analysis::<Dependences>("The dependences between statement instances"),
    Row::scop("print<polly-dependences>", "Print the dependences", print_dependences),
    Row::scop("polly-flatten-schedule", "Put the schedule into as few dimensions as possible", |unit, cx| {
        flatten(unit, cx).map(|_| reordered(true))
    }),
    Row::scop("print<polly-flatten-schedule>", "Flatten the schedule, and print it", print_flatten),
    Row::scop("polly-prune-unprofitable", "Drop a SCoP that leaves a scheduler no choice", prune),
    Row::scop(OPTIMIZER, "Choose a schedule with isl's scheduler, and tile it", |unit, cx| {
        optimize(unit, cx).map(|schedule| reordered(schedule.is_some()))
    }),
    Row::scop("print<polly-opt-isl>", "Choose a schedule, and print it", print_optimize),
    Row::scop("polly-export-jscop", "Write the SCoP to a JSCoP file", export),
    Row::scop("polly-import-jscop", "Change the SCoP as its JSCoP file says", |unit, cx| {
        import(unit, cx).map(|_| Preserved::none())
    }),
    Row::scop("print<polly-import-jscop>", "Import the JSCoP file, and print the SCoP", print_import),
    Row::scop(
        "print<polly-ast>",
        "Print the loops and the run-time check that would be generated",
        print_ast,
    ),
];

const OPTIMIZER: &str = "polly-opt-isl";

pub(super) struct Dependences;

impl Analysis<ScopUnit> for Dependences {
    const NAME: &'static str = "polly-dependences";
    /// A failure is kept too, so that its budget is not spent twice.
    type Result = hedra_isl::Result<Rc<hedra_deps::Dependences>>;

    fn run(unit: &ScopUnit, cx: &mut Cx<'_>) -> Result<Self::Result, Failure> {
        Ok(hedra_deps::Dependences::compute(&unit.scop, &cx.env.options.deps).map(Rc::new))
    }
}

fn dependences(
    unit: &ScopUnit,
    cx: &mut Cx<'_>,
) -> Result<<Dependences as Analysis<ScopUnit>>::Result, Failure> {
    Ok((*cx.get::<Dependences>(unit)?).clone())
}

/// A legal schedule has the same dependences as the old one, and they would cost more to compute again after tiling.
fn reordered(changed: bool) -> Preserved {
    Preserved::unless(changed).with::<Dependences>()
}

fn print_dependences(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    cx.env.print(hedra_deps::report(&unit.scop, &cx.env.options.deps));
    Ok(Preserved::all())
}

/// The SCoP as the headings of Polly's printouts name it.
fn place(unit: &ScopUnit) -> String {
    let scop = &unit.scop;
    let exit = scop.exit.as_deref().unwrap_or("<Function Return>");
    let [entry, exit] = [scop.entry.as_str(), exit].map(|block| block.trim_start_matches('%'));
    format!("'{entry} => {exit}' in function '{}'", scop.function)
}

fn print_titled(unit: &ScopUnit, cx: &Cx<'_>, title: &str, text: impl std::fmt::Display) {
    cx.env.print(format!("Printing analysis 'Polly - {title}' for region: {}:\n{text}", place(unit)));
}

fn flatten(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Result<Flattening, Failure> {
    let flattening = polly::flatten(&unit.scop)?;
    let schedule = hedra_deps::schedule_from_times(&unit.scop.domain(), &flattening.after)?;
    dependences(unit, cx)??.check(&schedule)?;
    unit.scop.schedule = schedule;
    Ok(flattening)
}

fn print_flatten(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let flattening = flatten(unit, cx)?;
    print_titled(unit, cx, "Print flattened schedule", flattening);
    Ok(reordered(true))
}

fn prune(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    const NAME: &str = "polly-prune-unprofitable";
    if cx.env.options.detect.process_unprofitable {
        return Ok(Preserved::all());
    }
    cx.count(NAME, "Number of SCoPs considered for unprofitability pruning", 1);
    if !polly::may_pay(&unit.scop) && !polly::has_pragmas(&unit.scop) {
        cx.count(NAME, "Number of pruned SCoPs because they cannot be optimized in a significant way", 1);
        let message = "SCoP left as it is: writes to scalars leave fewer than two loops free to move";
        unit.remark(RemarkKind::Missed, NAME, "Unprofitable", message);
        unit.abandon();
    }
    Ok(Preserved::all())
}

/// Gives the SCoP a new schedule and returns it, or says in a remark why not.
fn optimize(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Result<Option<Schedule>, Failure> {
    if let Some(product) = super::engine::as_product(unit, cx) {
        product.verify()?;
        unit.scop = product;
        return Ok(Some(unit.scop.schedule.clone()));
    }
    let options = &cx.env.options.scheduler;
    let mut ignored = Vec::new();
    let outcome = match dependences(unit, cx)? {
        Ok(dependences) => polly::optimize(&unit.scop, &dependences, options, &mut ignored),
        Err(why) => Err(Kept::Isl(why)),
    };
    for pragma in ignored {
        unit.remark(RemarkKind::Failure, OPTIMIZER, "FailedRequestedTransformation", &pragma.to_string());
    }
    cx.count(OPTIMIZER, "Number of scops processed", 1);
    match outcome {
        Ok(schedule) => {
            cx.count(OPTIMIZER, "Number of scops optimized", 1);
            (unit.scop.schedule, unit.scop.optimized) = (schedule.clone(), true);
            unit.scop.verify()?;
            if options.print_optimized {
                cx.env.eprint(&unit.scop);
            }
            Ok(Some(schedule))
        }
        Err(why) => {
            unit.remark(RemarkKind::Missed, OPTIMIZER, "ScheduleKept", &format!("schedule kept: {why}"));
            Ok(None)
        }
    }
}

fn print_optimize(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let schedule = optimize(unit, cx)?;
    print_titled(unit, cx, "Optimize schedule of SCoP", polly::report(schedule.as_ref())?);
    Ok(reordered(schedule.is_some()))
}

fn announce(unit: &ScopUnit, cx: &Cx<'_>, [verb, direction]: [&str; 2], path: &Path) {
    let (region, function) = (unit.scop.region_name(), &unit.scop.function);
    cx.env.eprint(format!(
        "{verb} JScop '{region}' in function '{function}' {direction} '{}'.\n",
        path.display()
    ));
}

fn export(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let path = cx.env.options.jscop.export_path(&unit.scop);
    announce(unit, cx, ["Writing", "to"], &path);
    let text = hedra_jscop::export(&unit.scop, &unit.lifted, source_lines(unit).as_deref())
        .map_err(Failure::fatal)?;
    hedra_jscop::write(&path, &text).map_err(Failure::fatal)?;
    Ok(Preserved::all())
}

/// `file:first-last`, if the IR has debug locations.
pub(super) fn source_lines(unit: &ScopUnit) -> Option<String> {
    let instructions = unit.ir.region.iter().flat_map(|block| block.instructions());
    let locations: Vec<_> =
        instructions.filter_map(|instruction| unit.analyses.location_of(instruction)).collect();
    let lines = || locations.iter().map(|location| location.line()).filter(|&line| line != 0);
    Some(format!("{}:{}-{}", locations.first()?.file(), lines().min()?, lines().max()?))
}

/// Returns the access relations that changed.
fn import(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Result<Vec<String>, Failure> {
    let options = &cx.env.options;
    let path = options.jscop.import_path(&unit.scop);
    announce(unit, cx, ["Reading", "from"], &path);
    let text = hedra_jscop::read(&path).map_err(Failure::fatal)?;
    let legality = (!options.jscop.unchecked).then_some(&options.deps);
    let imported = hedra_jscop::import(&unit.scop, &unit.lifted, &text, legality)
        .map_err(|fault| Failure::fatal(hedra_jscop::Error::Contents { path, fault }))?;
    cx.count("polly-import-jscop", "Number of updated access functions", imported.new_accesses.len());
    unit.scop = imported.scop;
    Ok(imported.new_accesses)
}

fn print_import(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let new_accesses = import(unit, cx)?;
    print_titled(unit, cx, "Print Scop import result", &unit.scop);
    for relation in new_accesses {
        cx.env.print(format!("New access function '{relation}' detected in JSCOP file\n"));
    }
    Ok(Preserved::none())
}

#[derive(Debug, thiserror::Error)]
#[error(
    "no useful optimizations could be applied (use -polly-process-unprofitable to enforce code generation)"
)]
struct NothingGained;

/// New code pays if it has a new order, may get parallel loops, or knows that arrays are apart.
fn require_gain(unit: &ScopUnit, cx: &Cx<'_>) -> Result<(), NothingGained> {
    let (scop, options) = (&unit.scop, &cx.env.options);
    let gains = scop.optimized
        || options.ast.need_dependences()
        || !scop.alias_groups.is_empty()
        || scop.rows.is_some();
    (gains || options.detect.process_unprofitable).then_some(()).ok_or(NothingGained)
}

/// The dependences, if the options ask for parallel loops and they can be had.
fn dependences_for_ast(
    unit: &ScopUnit,
    cx: &mut Cx<'_>,
) -> Result<Option<Rc<hedra_deps::Dependences>>, Failure> {
    Ok(if cx.env.options.ast.need_dependences() { dependences(unit, cx)?.ok() } else { None })
}

/// The AST to generate code from.
pub(super) fn ast(unit: &ScopUnit, cx: &mut Cx<'_>) -> Result<Ast, Failure> {
    require_gain(unit, cx)?;
    let dependences = dependences_for_ast(unit, cx)?;
    Ok(hedra_ast::build(&unit.scop, dependences.as_deref(), &cx.env.options.ast)?)
}

fn print_ast(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let text = match require_gain(unit, cx) {
        Ok(()) => {
            let dependences = dependences_for_ast(unit, cx)?;
            hedra_ast::report(&unit.scop, dependences.as_deref(), &cx.env.options.ast)?
        }
        Err(why) => hedra_ast::skipped_report(
            &unit.scop,
            &format!(
                "This is either because {why} or because earlier passes such as dependence analysis timed out"
            ),
        ),
    };
    cx.env.print(format!(
        "Printing analysis 'Polly - Generate an AST of the SCoP (isl){}:\n{text}",
        place(unit)
    ));
    Ok(Preserved::all())
}
