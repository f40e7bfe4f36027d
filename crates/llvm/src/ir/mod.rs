//! Thin, copyable handles on LLVM IR.
//!
//! A handle owns nothing: it is valid until the thing it names is erased or its module is dropped. A question
//! put to the wrong kind of value has no answer (`None`, `false` or an empty list), and an edit of the wrong
//! kind of value does nothing. The tests catch the use of a handle after `erase`.

/// Defines a handle around one of llvm-sys's pointers.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($raw:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[repr(transparent)]
        pub struct $name(pub(crate) $raw);

        impl $name {
            /// The handle for a pointer that may be null.
            #[allow(dead_code, reason = "not every kind of handle is ever absent")]
            pub(crate) fn from_raw(raw: $raw) -> Option<Self> {
                (!raw.is_null()).then_some(Self(raw))
            }

            /// The pointer, for LLVM to use.
            pub(crate) fn raw(self) -> $raw {
                $crate::ir::erased::check(self.0)
            }
        }
    };
}

mod aggregates;
mod block;
mod bridge;
mod builder;
pub(crate) mod erased;
mod function;
mod instruction;
mod linking;
mod metadata;
mod module;
mod opcode;
mod outlining;
mod symbols;
mod types;
mod utilities;
mod value;

use std::ffi::{CStr, CString, c_char};

pub use block::Block;
pub use builder::Builder;
pub use function::Function;
pub use metadata::Metadata;
pub use module::{Context, Module};
pub use opcode::{Opcode, Predicate};
pub use types::{Type, TypeKind};
pub use value::Value;

/// Copies and frees a string that LLVM allocated with `malloc`.
pub(crate) unsafe fn take_message(message: *mut c_char) -> String {
    // SAFETY: the caller passes a NUL-terminated string that it owns.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        llvm_sys::core::LLVMDisposeMessage(message);
        text
    }
}

/// Copies a string that LLVM keeps. Null is the empty string.
pub(crate) unsafe fn copy_text(text: *const c_char, length: usize) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: the caller passes `length` readable bytes.
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(text.cast(), length) }).into_owned()
}

/// `text` for C, without any NUL that it holds.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).unwrap_or_default()
}

/// A slice of handles as the pointer that the C API takes, and never writes through.
pub(crate) fn raw_slice<Handle, Object>(handles: &[Handle]) -> *mut *mut Object {
    const { assert!(size_of::<Handle>() == size_of::<*mut Object>()) };
    let first: *mut *mut Object = handles.as_ptr().cast_mut().cast();
    // SAFETY: a handle is a pointer.
    (0..handles.len()).for_each(|index| _ = erased::check(unsafe { *first.add(index) }));
    first
}
