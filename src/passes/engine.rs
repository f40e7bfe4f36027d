//! Hedra's own optimizer, and the preset that runs it.

use hedra_llvm::analysis::RemarkKind;
use hedra_normalize::normalize;
use hedra_plan::{Allowed, Decision, Declined, Machine};
use hedra_polly::schedule::has_pragmas;
use hedra_scop::{Scop, TypeKind};

use super::{Context, Failure, Outcome, Preserved, Row, ScopUnit};

type Cx<'a> = Context<'a, ScopUnit>;

pub(super) const PASSES: &[Row] = &[
    Row::scop(
        "hedra-normalize",
        "Turn scalars and scratch rows into arrays, and cut statements apart",
        |unit, _| {
            unit.scop = normal_form(&unit.scop)?;
            Ok(Preserved::none())
        },
    ),
    OPTIMIZE,
    Row::scop("print<hedra-cost>", "Print the plans that hedra-optimize weighs", print_cost),
];

pub(crate) const OPTIMIZE: Row =
    Row::scop("hedra-optimize", "Normalize, and choose loops, tiles and packing by the cost model", optimize);

/// The options that `hedra` puts before the user's.
pub(crate) const PRESET: &[&str] = &[
    "-hedra-boolean-conditions",
    "-hedra-strict-detection",
    "-hedra-stride-shapes",
    "-hedra-row-tables",
    "-hedra-specialize-sparingly",
    "-hedra-unsigned-extrema",
    "-hedra-affine-selects",
    "-hedra-opaque-parameters",
    "-hedra-math-calls",
    "-hedra-table-lookups",
    "-hedra-tidy-model",
    // The limits of types, which are most of the context, make isl several times slower at generating loops.
    "-polly-ast-use-context=false",
    // The offsets of a window count too. The budget bounds the work.
    "-polly-rtc-max-parameters=20",
    "-polly-analysis-computeout=2000000",
    "-polly-dependences-computeout=2000000",
    // Linux grants a `malloc` that it cannot back, and kills the program later.
    "-hedra-max-scratch=1073741824",
    "-hedra-max-scratch-ratio=2",
    // An operation takes about as long as LLVM needs for a hundredth of an instruction.
    "-hedra-module-budget=50",
    "-hedra-memo-size=64",
    "-polly-scheduling=dynamic",
    "-polly-invariant-load-hoisting",
    "-polly-allow-error-blocks=false",
    "-polly-stmt-granularity=bb",
];

/// What follows in a changed function, unless LLVM is about to simplify it anyway.
pub(crate) const CLEAN_UP: &str = "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,loop-mssa(licm)";

const NORMAL_FORM_BUDGET: u64 = 5_000_000;

fn normal_form(scop: &Scop) -> Result<Scop, Failure> {
    let mut normal = scop.clone();
    scop.ctx.with_budget(NORMAL_FORM_BUDGET, || normalize(&mut normal))?;
    Ok(normal)
}

/// The processor, with as much of it as the program lets generated code use.
fn machine(unit: &ScopUnit, cx: &Cx<'_>) -> Result<Machine, Declined> {
    let (target, options) = (unit.manager.target(unit.function), &cx.env.options.engine.machine);
    let environment = cx.env.options.lower.environment_at(unit.ir.entry);
    let mut floats = unit.scop.types.values().filter(|ty| ty.kind == TypeKind::Float);
    if floats.any(|ty| (environment.exact_float_bits + 1..=64).contains(&ty.bits)) {
        return Err(Declined::ExcessPrecision);
    }
    if unit.ir.leaves_default_address_space() {
        return Err(Declined::AddressSpace);
    }
    let cpu = unit.function.string_attribute("tune-cpu").filter(|it| it != "generic").unwrap_or(target.cpu);
    let allowed = Allowed {
        heap: environment.has_heap,
        threads: environment.has_threads,
        integer_vectors: environment.has_integer_vectors,
        float_vectors: environment.has_float_vectors,
    };
    // A version for a later processor fuses no more than the user's own loops do.
    let source = unit.manager.target(hedra_ir::private::user_of(unit.function));
    Ok(Machine::new(&cpu, target.vector_bits, target.vector_registers, source.has_fma, options)
        .with_wide_vectors(unit.function.widest_vector_bits().filter(|_| options.vector_bits.is_none()))
        .with_source_vector_bits(source.vector_bits)
        .with_vector_library(target.vector_callees)
        .allowing(allowed))
}

/// The decision on the normal form, of which the journal takes note.
fn decide(unit: &ScopUnit, cx: &Cx<'_>) -> Result<Decision, Failure> {
    let (machine, mut options) = (machine(unit, cx)?, cx.env.options.engine.clone());
    options.is_specialized = unit.function.has_attribute(hedra_prepare::SPECIALIZED);
    let normal = normal_form(&unit.scop)?;
    let planner = |options: &_| hedra_plan::optimize(&normal, &machine, options);
    let decision = cx.env.tuning.trials.plan(unit, &normal, &options, planner)?;
    cx.env.explainer.note(|journal| {
        normal.ctx.aside(cx.env.options.limits.scop_budget, || journal.decided(unit, &normal, &decision));
    });
    if options.print_cost {
        print_plans(unit, cx, &decision);
    }
    Ok(decision)
}

/// The SCoP with register tiles, if it is a product of the sort that Polly's options ask for.
pub(super) fn as_product(unit: &ScopUnit, cx: &Cx<'_>) -> Option<Scop> {
    let wanted =
        cx.env.options.engine.products.take_depth(unit.scop.max_loop_depth) && !has_pragmas(&unit.scop);
    let decision = wanted.then(|| decide(unit, cx).ok()).flatten().filter(|decision| decision.packs)?;
    let optimized = decision.optimized.ok()?;
    unit.remark(RemarkKind::Passed, "polly-opt-isl", "Optimized", &decision.report.summary());
    Some(optimized)
}

fn optimize(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let outcome = if has_pragmas(&unit.scop) {
        Err("a pragma says what to do with its loops".to_owned())
    } else {
        let decision = decide(unit, cx).map_err(|why| why.to_string());
        unit.is_judged =
            decision.as_ref().is_ok_and(|it| matches!(it.optimized, Ok(_) | Err(Declined::NoGain)));
        decision.and_then(|decision| decision.optimized.map_err(|why| why.to_string()))
    };
    match outcome {
        Ok(optimized) => {
            optimized.verify()?;
            unit.scop = optimized;
            cx.count("hedra", "Number of SCoPs optimized", 1);
            Ok(Preserved::none())
        }
        Err(why) => {
            unit.complaint.set(Some(why));
            Ok(Preserved::all())
        }
    }
}

fn print_cost(unit: &mut ScopUnit, cx: &mut Cx<'_>) -> Outcome {
    let decision = decide(unit, cx)?;
    if !cx.env.options.engine.print_cost {
        print_plans(unit, cx, &decision);
    }
    Ok(Preserved::all())
}

fn print_plans(unit: &ScopUnit, cx: &Cx<'_>, decision: &Decision) {
    let (region, function, report) = (unit.scop.region_name(), &unit.scop.function, &decision.report);
    let verdict = decision
        .optimized
        .as_ref()
        .map_or_else(|why| format!("left as it is: {why}"), |_| "optimized".into());
    cx.env.print(format!("Plans for {region} in function '{function}':\n{report}  Verdict: {verdict}\n"));
}
