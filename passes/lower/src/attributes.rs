//! The attributes of a function that has got new code.

use hedra_ir::private::{NewCode, is_private};
use hedra_ir::{IrTable, SKIP_ATTRIBUTE, is_programs_own};
use hedra_llvm::ir::{Function, Value};
use hedra_llvm::version::MAJOR;
use hedra_scop::{Scop, Statement};

use crate::growth::is_minor;

/// The functions that generated code may call, by the starts of their names.
const THREADS: [&str; 2] = ["GOMP_", "__kmpc_"];
const OTHERS: [&str; 5] = ["malloc", "printf", "llvm.readcyclecounter", "hedra_version_", "hedra_loops_"];

/// Prepares the back end for the code of `scop`.
pub(crate) fn tune_for(scop: &Scop, table: &IrTable, function: Function) {
    avoid_gathers(function);
    avoid_ifma_products(function);
    if is_generated(function) {
        note_kind_of_code(scop, function);
    }
    avoid_memory_functions(table, function);
    let vector_bits = scop.statements.values().flat_map(|statement| {
        let width = statement.lanes.as_ref().map_or(0, |lanes| lanes.vector_width as u64);
        statement.accesses.iter().map(move |access| width * scop.types[access.ty].bits)
    });
    admit_vectors(function, vector_bits.max().unwrap_or(0));
}

fn is_generated(function: Function) -> bool {
    is_private(function) || function.has_attribute(SKIP_ATTRIBUTE)
}

fn note_kind_of_code(scop: &Scop, function: Function) {
    let has_vectors = |statement: &Statement| statement.lanes.as_ref().is_some_and(|it| it.vector_width > 1);
    let is_all_tiles = scop.statements.values().all(|it| has_vectors(it) || is_minor(it, scop));
    if is_all_tiles { NewCode::Tiles } else { NewCode::Loops }.note_in(function);
}

/// Keeps LLVM from turning new loops into calls that the program may lack, or have its own meaning for, or that
/// cannot reach its address space. A function of the user's gets the attribute only where it is plainly needed.
fn avoid_memory_functions(table: &IrTable, function: Function) {
    let may_lack_library = function.module().function("malloc").is_some_and(Function::is_weak_reference);
    let is_needed = is_generated(function) || may_lack_library || table.leaves_default_address_space();
    for name in ["memcpy", "memmove", "memset"] {
        if is_needed || is_programs_own(function.module(), name) {
            function.set_string_attribute(&format!("no-builtin-{name}"), "");
        }
    }
}

/// Vectors that are wider than preferred are split unless the function needs them. With no attribute it does.
fn admit_vectors(function: Function, bits: u64) {
    const NEEDED: &str = "min-legal-vector-width";
    if function.string_attribute(NEEDED).and_then(|it| it.parse().ok()).is_some_and(|old: u64| old < bits) {
        function.set_string_attribute(NEEDED, &bits.to_string());
    }
}

/// Keeps LLVM's vectorizers from joining single loads and stores into x86's gathers and scatters, which are up to
/// five times slower. LLVM has this switch only for whole functions.
fn avoid_gathers(function: Function) {
    let features = function.target_features();
    let missing =
        ["prefer-no-gather", "prefer-no-scatter"].into_iter().filter(|feature| !features.contains(*feature));
    if features.contains("avx2") {
        missing.for_each(|name| function.change_target_feature(&format!("+{name}")));
    }
}

/// Tuned for Intel, LLVM 22 turns products of 64-bit lanes into IFMA instructions, and crashes on those that are wider
/// than the preferred vectors. Its vectorizer makes such products for the addresses of rows.
fn avoid_ifma_products(function: Function) {
    if MAJOR >= 22 && function.target_features().contains("avx512ifma") {
        function.change_target_feature("-slow-pmullq");
    }
}

/// Removes the attributes that generated calls to the allocator, to OpenMP or for tracing falsify: from
/// `function`, from the calls to it, and from its callers in turn. Without such calls it does nothing.
pub fn repair_attributes(function: Function) {
    let instructions = function.blocks().into_iter().flat_map(|block| block.instructions());
    let callees: Vec<String> = instructions.filter_map(Value::called_function).map(Function::name).collect();
    let calls_any =
        |prefixes: &[&str]| callees.iter().any(|name| prefixes.iter().any(|start| name.starts_with(start)));
    let uses_threads = calls_any(&THREADS);
    if !uses_threads && !calls_any(&OTHERS) {
        return;
    }
    weaken(function.as_value(), uses_threads);
    let mut weakened = vec![function];
    while let Some(callee) = weakened.pop() {
        for call in
            callee.as_value().users().into_iter().filter(|user| user.called_function() == Some(callee))
        {
            weaken(call, uses_threads);
            // What was inferred of the caller's callers rests on the caller's own attributes.
            let caller = call.block().map(|block| block.function());
            weakened.extend(caller.filter(|caller| weaken(caller.as_value(), uses_threads)));
        }
    }
}

/// Returns whether the function or call had anything to lose. Threads get their pointers through memory.
fn weaken(callable: Value, uses_threads: bool) -> bool {
    let names = ["memory", "nofree", "nosync", "nocallback", "speculatable"];
    let removed = names.into_iter().filter(|name| callable.remove_attribute(name)).count();
    (uses_threads && callable.remove_parameter_attribute("captures")) || removed > 0
}
