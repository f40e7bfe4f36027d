//! Recognizes the calls that allocate and release memory, and that a compiler may leave out.

use hedra_llvm::ir::{Opcode, Value};

/// What `malloc` and `new` promise, at the most.
pub(crate) const ALIGNMENT: u32 = 16;
const RUST_ALLOCATORS: [&str; 2] = ["__rust_alloc", "__rust_alloc_zeroed"];

/// A call that returns fresh memory.
pub(crate) struct Allocation {
    /// Their product is the number of bytes.
    pub factors: Vec<Value>,
    pub is_zeroed: bool,
}

impl Allocation {
    pub fn of(call: Value) -> Option<Self> {
        if let Some(is_zeroed) =
            [false, true].into_iter().find(|&it| calls_rust(call, RUST_ALLOCATORS[usize::from(it)]))
        {
            let [size, alignment] = call.arguments().try_into().ok()?;
            let fits = alignment.as_int().is_some_and(|it| it <= ALIGNMENT.into());
            return fits.then_some(Self { factors: vec![size], is_zeroed });
        }
        let (is_zeroed, factors) = (calls(call, "calloc"), call.is_call().then(|| call.arguments())?);
        let is_new = is_new_or_delete(call) && factors.len() == 1;
        let is_plain =
            call.ty() == call.ty().context().pointer_type() && factors.iter().all(|it| it.ty().is_int());
        (is_plain && (is_zeroed || is_new || calls(call, "malloc"))).then_some(Self { factors, is_zeroed })
    }
}

pub(crate) fn is_release(call: Value) -> bool {
    calls(call, "free")
        || calls_rust(call, "__rust_dealloc")
        || (call.is_a(Opcode::Call) && is_new_or_delete(call) && call.ty().is_void())
}

pub(crate) fn manages_heap(call: Value) -> bool {
    Allocation::of(call).is_some() || is_release(call) || announces_allocation(call)
}

/// Rust calls this empty function before each allocation, for the linker's sake.
pub(crate) fn announces_allocation(call: Value) -> bool {
    calls_rust(call, "__rust_no_alloc_shim_is_unstable_v2")
}

/// Whether this is a `new` whose exception the function would catch, or clean up after.
pub(crate) fn is_caught_allocation(call: Value) -> bool {
    call.is_a(Opcode::Invoke) && Allocation::of(call).is_some()
}

/// Whether this is a call of the C library's function of this name.
pub(crate) fn calls(call: Value, name: &str) -> bool {
    call.is_a(Opcode::Call)
        && call.called_function().is_some_and(|callee| callee.is_declaration() && callee.name() == name)
        && call.block().is_some_and(|block| block.function().string_attribute("no-builtins").is_none())
}

/// rustc mangles the names of its allocator's functions.
fn calls_rust(call: Value, name: &str) -> bool {
    let callee = call.called_function().filter(|it| it.is_declaration() && call.is_a(Opcode::Call));
    callee.is_some_and(|it| it.name().starts_with("_R") && it.name().ends_with(name))
}

/// Clang marks the calls of the operators that the language lets it omit, even where the program defines its own.
fn is_new_or_delete(call: Value) -> bool {
    call.has_call_attribute("builtin")
}
