//! The passes that run other passes.

use hedra_llvm::pipeline::{FunctionPasses, ModulePasses, Passes};
use hedra_manager::{Pass, Pipeline, Unit};

use crate::passes::{Context, Failure, FunctionUnit, LlvmAnalyses, ModuleUnit, Outcome, Preserved, guarded};

pub(super) fn llvm_on_module(passes: ModulePasses) -> impl Pass<ModuleUnit> {
    move |unit: &mut ModuleUnit, _: &mut Context<'_, _>| {
        Ok(Preserved::unless(passes.run(unit.module, unit.manager)).with::<LlvmAnalyses>())
    }
}

pub(super) fn llvm_on_function(passes: FunctionPasses) -> impl Pass<FunctionUnit> {
    move |unit: &mut FunctionUnit, _: &mut Context<'_, _>| {
        Ok(Preserved::unless(passes.run(unit.function, unit.manager)).with::<LlvmAnalyses>())
    }
}

/// Functions that the passes add, such as the bodies of parallel loops, are not visited.
pub(super) fn on_each_function(passes: Pipeline<FunctionUnit>) -> impl Pass<ModuleUnit> {
    move |unit: &mut ModuleUnit, cx: &mut Context<'_, ModuleUnit>| {
        let manager = unit.manager.functions(unit.module);
        let mut changed = false;
        for function in unit.module.functions().into_iter().filter(|function| !function.is_declaration()) {
            changed |=
                on_function(&passes, &mut FunctionUnit::new(function, manager), &mut cx.nested())?.changed();
        }
        Ok(Preserved::unless(changed))
    }
}

/// Runs a pipeline on one function. A failure that leaves valid IR becomes a remark.
pub(super) fn on_function(
    passes: &Pipeline<FunctionUnit>,
    unit: &mut FunctionUnit,
    cx: &mut Context<'_, FunctionUnit>,
) -> Outcome {
    match guarded(|| passes.run(unit, cx)) {
        Err(skip @ Failure::Skip(_)) => {
            unit.verify(&format!("a failure ({skip})"))?;
            cx.invalidate(unit, &Preserved::none());
            unit.report_skipped(&skip);
            Ok(Preserved::none())
        }
        outcome => outcome,
    }
}

pub(super) fn only_if(
    holds: fn(&FunctionUnit) -> bool,
    passes: Pipeline<FunctionUnit>,
) -> impl Pass<FunctionUnit> {
    move |unit: &mut FunctionUnit, cx: &mut Context<'_, _>| {
        if holds(unit) { passes.run(unit, cx) } else { Ok(Preserved::all()) }
    }
}

pub(super) fn has_generated(unit: &FunctionUnit) -> bool {
    unit.generated
}

/// Private functions and the bodies of parallel loops have this attribute.
pub(super) fn is_outlined(unit: &FunctionUnit) -> bool {
    unit.function.has_attribute(hedra_ir::SKIP_ATTRIBUTE)
}
