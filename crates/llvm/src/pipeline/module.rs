//! Verifying and writing whole modules.

use std::ffi::c_void;

use super::{Error, outcome};
use crate::analysis::wire::Pointer;
use crate::ir::Module;

impl Pointer for Module {
    fn address(self) -> *mut c_void {
        self.0.cast()
    }

    unsafe fn at(address: *mut c_void) -> Self {
        Self(address.cast())
    }
}

bridged! {
    fn faults(module: Module) -> String = hedra_module_faults;
    fn text(module: Module) -> Box<[u8]> = hedra_module_text;
    fn report_error(module: Module, message: &str) -> () = hedra_report_error;
}

impl Module {
    /// Runs LLVM's verifier.
    pub fn verify(self) -> Result<(), Error> {
        outcome(faults(self))
    }

    /// The contents of a `.ll` file.
    pub fn to_text(self) -> Box<[u8]> {
        text(self)
    }

    /// Makes the compilation of this module fail, with a diagnostic of the tool or host compiler.
    pub fn report_error(self, message: &str) {
        report_error(self, message);
    }
}
