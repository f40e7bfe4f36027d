//! The processor that a function is compiled for.

use hashbrown::HashSet;

use super::FunctionManager;
use crate::ir::{Function, Module};

/// What LLVM knows of a function's processor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// Such as `x86_64-pc-linux-gnu`; empty if the module names none.
    pub triple: String,
    /// Such as `znver3`; empty if the function names none.
    pub cpu: String,
    /// The preferred width of a vector. It is 32 or less where there are no vector registers.
    pub vector_bits: u32,
    /// How many vector registers there are.
    pub vector_registers: u32,
    /// Whether there is a fused multiply-add instruction.
    pub has_fma: bool,
    /// Those of the function's callees that the vector library has forms of.
    pub vector_callees: Vec<String>,
}

/// The feature that brings a fused multiply-add, by the start of the triple.
const FMA_FEATURES: &[(&str, &str)] = &[
    ("x86_64", "fma"),
    ("x86_64", "fma4"),
    ("i386", "fma"),
    ("i686", "fma"),
    ("aarch64", "fp-armv8"),
    ("arm64", "fp-armv8"),
    ("arm", "vfp4"),
    ("powerpc", "fpu"),
    ("riscv", "d"),
    ("loongarch", "d"),
    ("s390x", "vector"),
];

bridged! {
    fn features(function: Function) -> String = hedra_target_features;
    fn vector_bits(manager: FunctionManager, function: Function) -> u32 = hedra_vector_bits;
    fn vector_registers(manager: FunctionManager, function: Function) -> u32 = hedra_vector_registers;
    fn vector_callees(manager: FunctionManager, function: Function) -> String = hedra_vector_callees;
}

/// The instruction sets of an x86 processor, such as `avx2`, in a fixed order. An unknown one has none.
pub fn x86_features(cpu: &str) -> Vec<String> {
    bridged! { fn features(cpu: &str) -> String = hedra_x86_features; }
    features(cpu).split_terminator(',').map(String::from).collect()
}

impl Module {
    pub fn has_kernel_code_model(self) -> bool {
        bridged! { fn ask(module: Module) -> bool = hedra_has_kernel_code_model; }
        ask(self)
    }

    /// The compilers that wrote it, one a line, as `llvm.ident` names them.
    pub fn producers(self) -> String {
        bridged! { fn ask(module: Module) -> String = hedra_producers; }
        ask(self)
    }
}

impl Function {
    /// The features, such as `avx2`, that the function's processor and attributes imply.
    pub fn target_features(self) -> HashSet<String> {
        features(self).split_terminator(',').map(String::from).collect()
    }

    /// Turns a feature on or off, as in `+avx2`, whatever the function says so far.
    pub fn change_target_feature(self, change: &str) {
        let stated = self.string_attribute("target-features").filter(|it| !it.is_empty());
        let all = stated.map_or(change.into(), |stated| format!("{stated},{change}"));
        self.set_string_attribute("target-features", &all);
    }

    /// The width of AVX-512's registers, if the function may use them and states no preference. On Intel's
    /// processors LLVM prefers half of it.
    pub fn widest_vector_bits(self) -> Option<u32> {
        let has_them = self.target_features().contains("avx512f");
        (has_them && self.string_attribute("prefer-vector-width").is_none()).then_some(512)
    }
}

impl FunctionManager {
    /// The processor that a defined function names in its attributes.
    pub fn target(self, function: Function) -> Target {
        let triple = function.module().target_triple();
        let features = function.target_features();
        let has_fma = FMA_FEATURES
            .iter()
            .any(|&(architecture, wanted)| triple.starts_with(architecture) && features.contains(wanted));
        Target {
            triple,
            cpu: function.string_attribute("target-cpu").unwrap_or_default(),
            vector_bits: vector_bits(self, function),
            vector_registers: vector_registers(self, function),
            has_fma,
            vector_callees: vector_callees(self, function).split_terminator(',').map(String::from).collect(),
        }
    }
}
