//! What instructions do to memory, and which pointers may alias.

use std::ffi::c_void;
use std::marker::PhantomData;

use super::Analyses;
use crate::ir::Value;

/// What a call may do to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallEffects {
    pub reads: bool,
    pub writes: bool,
    /// It touches only what its pointer arguments point into.
    pub only_arguments: bool,
    /// It touches nothing but `errno`.
    pub only_errno: bool,
}

/// What a `getelementptr` adds to its base, in bytes.
#[derive(Clone, Debug)]
pub struct GepOffset {
    pub base: Value,
    pub constant: i64,
    /// Each variable index, with its scale.
    pub scaled: Vec<(Value, i64)>,
}

impl Analyses {
    bridged! { &self;
        /// Whether it is sure to reach the next instruction: it neither throws, exits nor hangs.
        pub fn always_continues(value: Value) -> bool = hedra_always_continues;
        /// Whether `value` is a `noreturn` call.
        pub fn never_returns(value: Value) -> bool = hedra_never_returns;
        /// Whether `load` cannot trap: anywhere, or just before the instruction `at`.
        pub fn is_safe_to_load(load: Value, at: Option<Value>) -> bool = hedra_is_safe_to_load;
        /// The allocation, argument or loaded pointer that `pointer` is computed from.
        pub fn underlying_object(pointer: Value) -> Value = hedra_underlying_object;
        /// How many bytes from `pointer` on may be read anywhere in the function, as those of a global array may.
        pub fn dereferenceable_bytes(pointer: Value) -> u32 = hedra_dereferenceable_bytes;
        /// Whether two instructions differ only in their operands and their optional flags.
        pub fn is_same_operation(first: Value, second: Value) -> bool = hedra_is_same_operation;
        /// The function's calls of `llvm.assume`.
        pub fn assumptions() -> Vec<Value> = hedra_assumptions;
        /// Whether the two pointers may overlap, at any offsets.
        pub fn may_alias(first: Value, second: Value) -> bool = hedra_may_alias;
        /// Whether the instruction `writer` may change what the load or store `access` touches.
        pub fn may_clobber(writer: Value, access: Value) -> bool = hedra_may_clobber;
        fn gep_offset_parts(gep: Value) -> Vec<Value> = hedra_gep_offset;
        fn call_effect_bits(call: Value) -> u32 = hedra_call_effects;
        fn new_alias_sets() -> *mut c_void = hedra_alias_sets_new;
    }

    pub fn call_effects(&self, call: Value) -> CallEffects {
        let bits = self.call_effect_bits(call);
        let [reads, writes, only_arguments, only_errno] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        CallEffects { reads, writes, only_arguments, only_errno }
    }

    pub fn gep_offset(&self, gep: Value) -> Option<GepOffset> {
        let parts = self.gep_offset_parts(gep);
        let ([base, constant], pairs) = parts.split_first_chunk()?;
        let scaled =
            pairs.chunks_exact(2).map(|pair| Some((pair[0], pair[1].as_int()?))).collect::<Option<_>>()?;
        Some(GepOffset { base: *base, constant: constant.as_int()?, scaled })
    }

    /// An empty partition.
    pub fn alias_sets(&self) -> AliasSets<'_> {
        AliasSets(self.new_alias_sets(), PhantomData)
    }
}

/// A partition of pointers in which those of different sets never alias.
pub struct AliasSets<'a>(*mut c_void, PhantomData<&'a Analyses>);

/// One class of an [`AliasSets`], as it was when asked for.
#[derive(Clone, Debug)]
pub struct AliasSet {
    /// All pointers are known to be equal.
    pub must_alias: bool,
    pub pointers: Vec<Value>,
}

analysis_handle! {
    struct LiveSet;
}

impl AliasSets<'_> {
    fn address(&self) -> *mut c_void {
        self.0
    }

    bridged! { &self;
        /// Adds what an instruction accesses.
        pub fn add(instruction: Value) -> () = hedra_alias_sets_add;
        /// Adds an instruction whose accesses are not known.
        pub fn add_unknown(instruction: Value) -> () = hedra_alias_sets_add_unknown;
        fn add_live(pointer: Value, access: Value) -> LiveSet = hedra_alias_sets_add_array;
        fn live_sets() -> Vec<LiveSet> = hedra_alias_sets_all;
        fn release() -> () = hedra_alias_sets_drop;
    }

    /// Adds all memory reachable from `pointer`, with the type tags of `access`, and returns its set.
    pub fn add_array(&self, pointer: Value, access: Value) -> AliasSet {
        self.add_live(pointer, access).snapshot()
    }

    pub fn sets(&self) -> Vec<AliasSet> {
        self.live_sets().into_iter().map(LiveSet::snapshot).collect()
    }
}

impl Drop for AliasSets<'_> {
    fn drop(&mut self) {
        self.release();
    }
}

impl LiveSet {
    bridged! { self;
        fn is_must() -> bool = hedra_alias_set_is_must;
        fn pointers() -> Vec<Value> = hedra_alias_set_pointers;
    }

    fn snapshot(self) -> AliasSet {
        AliasSet { must_alias: self.is_must(), pointers: self.pointers() }
    }
}
