//! The entry point that compilers look for in a pass plugin.

use std::ffi::{CStr, c_char, c_void};
use std::panic::catch_unwind;
use std::sync::{Once, OnceLock};

use super::{PassBuilder, version};
use crate::version::MAJOR;

/// Makes the library that this stands in a plugin. `$declare` runs once, and `$register` for each pass builder.
#[macro_export]
macro_rules! export_plugin {
    ($declare:path, $register:path) => {
        /// What LLVM calls when it has loaded the library, perhaps on several threads at once.
        #[unsafe(no_mangle)]
        pub extern "C" fn llvmGetPassPluginInfo() -> $crate::pipeline::PluginInfo {
            $crate::pipeline::PluginInfo::join_host($declare, $register)
        }
    };
}

const API_VERSION: u32 = if MAJOR < 22 { 1 } else { 2 };

static REGISTER: OnceLock<fn(PassBuilder)> = OnceLock::new();

/// `llvm::PassPluginLibraryInfo`.
#[repr(C)]
pub struct PluginInfo {
    api_version: u32,
    name: *const c_char,
    version: *const c_char,
    register: Option<extern "C" fn(PassBuilder)>,
    /// Version 2 of the interface adds a callback before code generation.
    later: [Option<extern "C" fn()>; API_VERSION as usize - 1],
}

impl PluginInfo {
    pub fn join_host(declare: fn(), register: fn(PassBuilder)) -> Self {
        static DECLARED: Once = Once::new();
        REGISTER.get_or_init(|| register);
        let joined = catch_unwind(|| {
            refuse_other_hosts();
            DECLARED.call_once(|| {
                enable_inline_assembly();
                declare();
            });
        });
        Self {
            // LLVM refuses a plugin of version 0.
            api_version: if joined.is_ok() { API_VERSION } else { 0 },
            name: c"Hedra".as_ptr(),
            version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
            register: Some(register_in),
            later: Default::default(),
        }
    }
}

extern "C" fn register_in(builder: PassBuilder) {
    // After a panic the host compiles without Hedra, and the panic's message has been printed.
    let _ = catch_unwind(|| REGISTER.get().map(|register| register(builder)));
}

fn in_host(symbol: &CStr) -> *mut c_void {
    // SAFETY: the name is a C string.
    unsafe { libc::dlsym(libc::RTLD_DEFAULT, symbol.as_ptr()) }
}

/// The test of an x86 processor is inline assembly, for which flang registers no parser. An LLVM may lack that target.
fn enable_inline_assembly() {
    // SAFETY: this function of LLVM's takes and returns nothing, and may be called again.
    let register: Option<extern "C" fn()> =
        unsafe { std::mem::transmute(in_host(c"LLVMInitializeX86AsmParser")) };
    register.inspect(|register| register());
}

/// Ends the compilation, as the host would after a vaguer message. It may not even get an answer: other
/// versions of LLVM have less room for one.
fn refuse_other_hosts() {
    let host = if in_host(c"LLVMGetVersion").is_null() { "15 or older".to_owned() } else { version() };
    if host.split('.').next() != Some(&MAJOR.to_string()) {
        eprintln!("hedra: error: the plugin needs LLVM {MAJOR}, but this compiler has LLVM {host}");
        std::process::exit(1);
    }
}
