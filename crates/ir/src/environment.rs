//! What generated code may use in a function. It must need nothing that the program did not have.

use hashbrown::HashSet;
use hedra_llvm::ir::{Block, Function, Module, Opcode, Value};

/// Marks a function that was cut out of one that must not block.
pub(crate) const NO_LIBRARY_CALLS: &str = "hedra-no-library-calls";

/// The starts of triples whose programs have no C library, or one that a call from anywhere cannot rely on.
const BARE_ARCHITECTURES: &[&str] = &["amdgcn", "avr", "bpf", "msp430", "nvptx", "r600", "spir", "wasm"];
/// The parts of a triple that name a system with a C library.
const HOSTED_SYSTEMS: &[&str] = &[
    "linux", "darwin", "macos", "ios", "windows", "mingw", "cygwin", "bsd", "solaris", "illumos", "aix",
    "fuchsia",
];

const OPENMP_ENTRIES: [&str; 3] = ["GOMP_parallel_end", "__kmpc_fork_call", "pthread_atfork"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    /// It may call `malloc` and `free`.
    pub has_heap: bool,
    /// It may call an OpenMP run time.
    pub has_threads: bool,
    pub has_integer_vectors: bool,
    /// Its vector unit gives the same bits as its scalar one.
    pub has_float_vectors: bool,
    /// It multiplies a vector by one lane of another, so a factor need not be broadcast.
    pub multiplies_by_lane: bool,
    /// It has masked loads and stores of 1- and 2-byte elements.
    pub masks_narrow_elements: bool,
    /// Wider floating-point types than this, up to `double`, have more precision in registers than in memory.
    pub exact_float_bits: u64,
}

impl Environment {
    /// The environment of code that is inserted before `block`.
    pub fn at(block: Block) -> Self {
        let function = block.function();
        let (module, features) = (function.module(), function.target_features());
        let triple = module.target_triple();
        let is = |starts: &[&str]| starts.iter().any(|start| triple.starts_with(start));

        // A function that must not block may call any other in the module, so one such function restricts all.
        let is_real_time = module.functions().into_iter().any(|it| it.has_attribute("sanitize_realtime"));
        let may_call =
            is_hosted(&triple) && !is_real_time && !must_not_block(function) && !may_be_in_funclet(block);
        let is_builtin = |name: &&str| {
            !function.has_attribute("no-builtins")
                && !function.has_attribute(&format!("no-builtin-{name}"))
                && !is_programs_own(module, name)
        };

        let has_vectors = !function.has_attribute("noimplicitfloat");
        let flushes_subnormals = (is(&["arm", "thumb"]) && !is(&["arm64"]))
            || is(&["hexagon"])
            || (is(&["powerpc"]) && !features.contains("vsx"));
        let is_x86 = is(&["i386", "i486", "i586", "i686", "x86_64"]);
        let has_wide_registers = (is_x86 && features.contains("x87")) || is(&["m68k"]);
        Self {
            has_heap: may_call && ["malloc", "free"].iter().all(is_builtin) && has_usual_allocator(module),
            has_threads: may_call && !OPENMP_ENTRIES.iter().any(|name| is_programs_own(module, name)),
            has_integer_vectors: has_vectors,
            has_float_vectors: has_vectors && !flushes_subnormals,
            multiplies_by_lane: is(&["aarch64", "arm64"]),
            masks_narrow_elements: features.contains("avx512bw"),
            exact_float_bits: match has_wide_registers {
                true if !features.contains("sse") => 0,
                true if !features.contains("sse2") => 32,
                _ => 64,
            },
        }
    }
}

/// Whether it may use registers that the program is not compiled for, if the processor has them. A kernel or a handler
/// of interrupts saves only those that it knows of.
pub fn may_use_more_registers(function: Function) -> bool {
    !function.has_attribute("noimplicitfloat")
        && is_hosted(&function.module().target_triple())
        && !is_kernel(function)
        && !must_not_block(function)
}

/// Whether an unwind table is plain data here: it names no routine of a library, and no linker script rejects it.
pub fn may_have_unwind_table(function: Function) -> bool {
    let triple = function.module().target_triple();
    is_hosted(&triple)
        && !is_kernel(function)
        && ["x86_64", "aarch64"].iter().any(|it| triple.starts_with(it))
}

/// The function that gives the address of the running thread's `errno`, where it is known.
pub fn errno_location(module: Module) -> Option<&'static str> {
    const NAME: &str = "__errno_location";
    let triple = module.target_triple();
    (triple.contains("linux") && !triple.contains("android") && !is_programs_own(module, NAME))
        .then_some(NAME)
}

fn is_hosted(triple: &str) -> bool {
    let is_bare = BARE_ARCHITECTURES.iter().any(|it| triple.starts_with(it));
    triple.is_empty() || (!is_bare && HOSTED_SYSTEMS.iter().any(|it| triple.contains(it)))
}

fn is_kernel(function: Function) -> bool {
    // `no-builtins` is all that shows of -ffreestanding.
    function.module().has_kernel_code_model()
        || ["no-builtins", "noredzone"].iter().any(|it| function.has_attribute(it))
}

/// Whether the module gives the name of a library function a meaning of its own.
pub fn is_programs_own(module: Module, name: &str) -> bool {
    module.symbol(name).is_some_and(|symbol| !symbol.as_function().is_some_and(Function::is_declaration))
}

/// Whether `malloc` and `free` have the C library's types, if they are declared.
fn has_usual_allocator(module: Module) -> bool {
    let (pointer, void) = (module.context().pointer_type(), module.context().void_type());
    let types = [
        ("malloc", pointer.function(&[module.pointer_sized_int()], false)),
        ("free", void.function(&[pointer], false)),
    ];
    types.into_iter().all(|(name, ty)| module.function(name).is_none_or(|it| it.function_type() == ty))
}

pub(crate) fn must_not_block(function: Function) -> bool {
    [NO_LIBRARY_CALLS, "interrupt", "signal", "no_caller_saved_registers"]
        .iter()
        .any(|it| function.has_attribute(it))
}

/// Whether a handler of Windows' exceptions leads to the block. A call there would have to name its funclet.
fn may_be_in_funclet(block: Block) -> bool {
    let starts_funclet = |first: Value| first.is_a(Opcode::CatchPad) || first.is_a(Opcode::CleanupPad);
    let (mut seen, mut pending) = (HashSet::<_>::from([block]), vec![block]);
    while let Some(next) = pending.pop() {
        if next.first_non_phi().is_some_and(starts_funclet) {
            return true;
        }
        pending.extend(next.predecessors().into_iter().filter(|&it| seen.insert(it)));
    }
    false
}
