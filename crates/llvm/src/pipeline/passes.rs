//! Lists of LLVM's passes, and the managers that cache its analyses.

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Error, outcome};
use crate::analysis::Analyses;
use crate::analysis::wire::{Argument, Buffer, Pointer};
use crate::ir::{Function, Module};

analysis_handle! {
    /// Makes LLVM's passes from their names.
    pub struct PassBuilder;
}

analysis_handle! {
    /// The cache of LLVM's module analyses.
    pub struct ModuleManager;
}

analysis_handle! {
    /// The cache of LLVM's function analyses.
    pub struct FunctionManager;
}

impl PassBuilder {
    bridged! { self;
        /// What `opt --print-passes` prints.
        pub fn pass_names() -> String = hedra_pass_names;
    }
}

impl ModuleManager {
    bridged! { self;
        /// The cache for the module's functions. Ask again after each invalidation.
        pub fn functions(module: Module) -> FunctionManager = hedra_function_manager;
        /// Forgets all that is known of the module and its functions.
        pub fn invalidate(module: Module) -> () = hedra_invalidate_module;
    }
}

impl FunctionManager {
    bridged! { self;
        /// Forgets all that is known of the function.
        pub fn invalidate(function: Function) -> () = hedra_invalidate_function;
    }

    /// The analyses of a defined function. They are good until it is changed or invalidated.
    pub fn analyses(self, function: Function) -> Analyses {
        // SAFETY: the handle is a manager with LLVM's analyses registered.
        unsafe { Analyses::new(self.address(), function) }
    }
}

/// What lists of module passes and lists of function passes have in common.
pub trait Passes: Sized + 'static {
    /// What the passes run on.
    type Unit: Copy;
    /// The cache of its analyses.
    type Manager: Copy;

    /// The passes of a textual pipeline.
    fn parse(builder: PassBuilder, text: &str) -> Result<Self, Error>;

    /// The pipeline as text, with aliases such as `default<O3>` spelled out.
    fn text(&self, builder: PassBuilder) -> String;

    /// Runs the passes, which invalidate what they must, and says whether they changed anything.
    fn run(&self, unit: Self::Unit, manager: Self::Manager) -> bool;

    /// Appends a Rust pass, which says whether it changed anything. A panic in it counts as a change.
    fn push<F: Fn(Self::Unit, Self::Manager) -> bool + 'static>(&mut self, text: &str, pass: F);
}

extern "C" fn run_hosted<Unit, Manager, F: Fn(Unit, Manager) -> bool>(
    pass: &F,
    unit: Unit,
    manager: Manager,
) -> bool {
    catch_unwind(AssertUnwindSafe(|| pass(unit, manager))).unwrap_or(true)
}

/// Frees a box that was handed to the bridge.
pub(super) unsafe extern "C" fn drop_boxed<T>(boxed: *mut c_void) {
    // SAFETY: the bridge passes what `Box::into_raw` gave it, once.
    drop(unsafe { Box::from_raw(boxed.cast::<T>()) });
}

macro_rules! passes {
    ($(#[$doc:meta])* $name:ident($unit:ty, $manager:ty):
     $new:ident $drop:ident $parse:ident $print:ident $run:ident $add:ident) => {
        $(#[$doc])*
        #[repr(transparent)]
        pub struct $name(*mut c_void);

        impl Passes for $name {
            type Unit = $unit;
            type Manager = $manager;

            fn parse(builder: PassBuilder, text: &str) -> Result<Self, Error> {
                bridged! {
                    fn new() -> *mut c_void = $new;
                    fn parse(builder: PassBuilder, list: *mut c_void, text: &str) -> String = $parse;
                }
                let list = Self(new());
                outcome(parse(builder, list.0, text)).map(|()| list)
            }

            fn text(&self, builder: PassBuilder) -> String {
                bridged! { fn print(builder: PassBuilder, list: *mut c_void) -> String = $print; }
                print(builder, self.0)
            }

            fn run(&self, unit: $unit, manager: $manager) -> bool {
                bridged! { fn run(list: *mut c_void, unit: $unit, manager: $manager) -> bool = $run; }
                run(self.0, unit, manager)
            }

            fn push<F: Fn($unit, $manager) -> bool + 'static>(&mut self, text: &str, pass: F) {
                unsafe extern "C" {
                    fn $add(list: *mut c_void, text: Buffer, pass: *mut c_void, run: *const c_void, drop: *const c_void);
                }
                let (run, drop) = (run_hosted::<$unit, $manager, F> as *const c_void, drop_boxed::<F> as *const c_void);
                // SAFETY: the list takes the box, and passes it only to these two functions.
                unsafe { $add(self.0, text.send(), Box::into_raw(Box::new(pass)).cast(), run, drop) }
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                bridged! { fn delete(list: *mut c_void) -> () = $drop; }
                delete(self.0);
            }
        }
    };
}

passes! {
    /// An `llvm::ModulePassManager`.
    ModulePasses(Module, ModuleManager):
    hedra_module_passes_new hedra_module_passes_drop hedra_module_passes_parse
    hedra_module_passes_print hedra_module_passes_run hedra_module_passes_add
}

passes! {
    /// An `llvm::FunctionPassManager`.
    FunctionPasses(Function, FunctionManager):
    hedra_function_passes_new hedra_function_passes_drop hedra_function_passes_parse
    hedra_function_passes_print hedra_function_passes_run hedra_function_passes_add
}

impl FunctionPasses {
    /// The passes of a pipeline that names only LLVM's own, which needs no host's builder.
    pub fn builtin(text: &str) -> Result<Self, Error> {
        bridged! {
            fn new() -> *mut c_void = hedra_function_passes_new;
            fn parse(list: *mut c_void, text: &str) -> String = hedra_function_passes_parse_builtin;
        }
        let list = Self(new());
        outcome(parse(list.0, text)).map(|()| list)
    }
}
