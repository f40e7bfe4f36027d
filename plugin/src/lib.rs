//! `libhedra_plugin.so`: Hedra for `clang -fpass-plugin=`, `flang`, `opt` and `rustc`.
//!
//! It is only the entry point. It must not link LLVM, which it takes from the compiler that loads it.

use std::ffi::c_char;
use std::panic::catch_unwind;
use std::sync::Once;

use hedra_llvm::pipeline::{self, PassBuilder};

// The stubs that build.rs explains.
std::arch::global_asm!(include_str!(concat!(env!("OUT_DIR"), "/stubs.s")));

/// The only LLVM whose C++ interface matches the one that the plugin was compiled against.
const LLVM_MAJOR: &str = "22";

/// `llvm::PassPluginLibraryInfo`.
#[repr(C)]
pub struct PluginInfo {
    api_version: u32,
    name: *const c_char,
    version: *const c_char,
    register: Option<extern "C" fn(PassBuilder)>,
    before_code_generation: Option<extern "C" fn()>,
}

/// What LLVM calls when it has loaded the library, perhaps on several threads at once.
#[unsafe(no_mangle)]
pub extern "C" fn llvmGetPassPluginInfo() -> PluginInfo {
    PluginInfo {
        // LLVM refuses a plugin of version 0.
        api_version: if catch_unwind(join_host).is_ok() { 2 } else { 0 },
        name: c"Hedra".as_ptr(),
        version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        register: Some(register),
        before_code_generation: None,
    }
}

/// Ends the compilation, as the host would after a vaguer message. It may not even get an answer: other
/// versions of LLVM have less room for one.
fn refuse_other_hosts() {
    // SAFETY: the name is a C string.
    let tells_version = unsafe { !libc::dlsym(libc::RTLD_DEFAULT, c"LLVMGetVersion".as_ptr()).is_null() };
    let host = if tells_version { pipeline::version() } else { "15 or older".to_owned() };
    if host.split('.').next() != Some(LLVM_MAJOR) {
        eprintln!("hedra: error: the plugin needs LLVM {LLVM_MAJOR}, but this compiler has LLVM {host}");
        std::process::exit(1);
    }
}

fn join_host() {
    static DECLARED: Once = Once::new();
    refuse_other_hosts();
    DECLARED.call_once(hedra::hosted::declare_options);
}

extern "C" fn register(builder: PassBuilder) {
    // After a panic the host compiles without Hedra, and the panic's message has been printed.
    let _ = catch_unwind(|| hedra::hosted::register(builder));
}
