//! Run-time support that comes as bitcode.

use super::{Function, Module};

impl Module {
    /// Adds the functions of a bitcode file, for this module's target and seen only by it. Returns none if LLVM refuses.
    /// Its variables that are not static are added only once, however often it is linked.
    pub fn link_privately(self, bitcode: &[u8]) -> Vec<Function> {
        bridged! { fn link(module: Module, bitcode: &[u8]) -> Vec<Function> = hedra_link_privately; }
        link(self, bitcode)
    }
}
