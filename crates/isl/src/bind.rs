//! The macros that turn a table of isl functions into safe methods.

use std::ffi::{CStr, CString, c_char, c_int, c_long, c_uint, c_void};

use crate::{Ctx, Result};

pub(crate) type Raw = *mut c_void;

/// A Rust value as the argument of an isl function.
pub(crate) trait Argument {
    type C;
    /// Calls `call` with the C form; `consumed` says that isl takes over one reference.
    fn pass<R>(self, consumed: bool, call: impl FnOnce(Self::C) -> R) -> R;
}

/// What an isl function returns, as a Rust value.
pub(crate) trait Outcome {
    type C;
    /// # Safety
    /// `raw` comes from an isl function of that return type, called on values of `ctx`.
    unsafe fn receive(raw: Self::C, ctx: &Ctx) -> Self;
}

/// Passes plain values, C enums among them, by a cast.
macro_rules! plain_arguments {
    ($($rust:ty => $c:ty),*) => {$(
        impl $crate::bind::Argument for $rust {
            type C = $c;
            fn pass<R>(self, _: bool, call: impl FnOnce($c) -> R) -> R {
                call(self as $c)
            }
        }
    )*};
}
plain_arguments!(usize => c_uint, i32 => c_int, i64 => c_long, bool => c_int);

impl Argument for &Ctx {
    type C = Raw;
    fn pass<R>(self, _: bool, call: impl FnOnce(Raw) -> R) -> R {
        call(self.raw())
    }
}

impl Argument for &str {
    type C = *const c_char;
    fn pass<R>(self, _: bool, call: impl FnOnce(*const c_char) -> R) -> R {
        // Text with a NUL in it becomes empty, which no isl parser accepts.
        let text = CString::new(self).unwrap_or_default();
        call(text.as_ptr())
    }
}

impl Outcome for Result<bool> {
    type C = c_int;
    unsafe fn receive(raw: c_int, ctx: &Ctx) -> Self {
        if raw < 0 { Err(ctx.error()) } else { Ok(raw > 0) }
    }
}

impl Outcome for Result<usize> {
    type C = c_int;
    unsafe fn receive(raw: c_int, ctx: &Ctx) -> Self {
        usize::try_from(raw).map_err(|_| ctx.error())
    }
}

impl Outcome for Result<()> {
    type C = c_int;
    unsafe fn receive(raw: c_int, ctx: &Ctx) -> Self {
        if raw < 0 { Err(ctx.error()) } else { Ok(()) }
    }
}

/// A position, or none.
impl Outcome for Option<usize> {
    type C = c_int;
    unsafe fn receive(raw: c_int, _: &Ctx) -> Self {
        usize::try_from(raw).ok()
    }
}

/// A name that isl keeps.
impl Outcome for Option<String> {
    type C = *const c_char;
    unsafe fn receive(raw: *const c_char, _: &Ctx) -> Self {
        // SAFETY: isl returns a C string or null.
        (!raw.is_null()).then(|| unsafe { CStr::from_ptr(raw) }.to_string_lossy().into_owned())
    }
}

/// Text that the caller frees.
impl Outcome for Result<String> {
    type C = *mut c_char;
    unsafe fn receive(raw: *mut c_char, ctx: &Ctx) -> Self {
        // SAFETY: isl returns null or a C string from malloc.
        unsafe {
            let text = <Option<String>>::receive(raw, ctx);
            libc::free(raw.cast());
            text.ok_or_else(|| ctx.error())
        }
    }
}

/// Declares the reference-counted type for isl's `$prefix`. With `text` it prints as isl does, and
/// with `parse` it is also read from that text.
macro_rules! object {
    ($(#[$doc:meta])* $name:ident = $prefix:literal) => {
        $(#[$doc])*
        pub struct $name {
            pub(crate) raw: $crate::bind::Raw,
            pub(crate) ctx: $crate::Ctx,
        }

        impl $name {
            pub fn ctx(&self) -> &$crate::Ctx {
                &self.ctx
            }

            /// The value itself, or why it is poisoned.
            pub fn checked(self) -> $crate::Result<Self> {
                if self.raw.is_null() { Err(self.ctx.error()) } else { Ok(self) }
            }

            pub(crate) fn new_reference(&self) -> $crate::bind::Raw {
                unsafe extern "C" {
                    #[link_name = concat!($prefix, "_copy")]
                    fn copy(raw: $crate::bind::Raw) -> $crate::bind::Raw;
                }
                // SAFETY: the pointer is a live object of this type. Not every `copy` accepts null.
                if self.raw.is_null() { self.raw } else { unsafe { copy(self.raw) } }
            }
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { raw: self.new_reference(), ctx: self.ctx.clone() }
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                unsafe extern "C" {
                    #[link_name = concat!($prefix, "_free")]
                    fn free(raw: $crate::bind::Raw) -> $crate::bind::Raw;
                }
                // SAFETY: this value owns one reference, or holds null.
                unsafe { free(self.raw) };
            }
        }

        impl $crate::bind::Argument for &$name {
            type C = $crate::bind::Raw;
            fn pass<R>(self, consumed: bool, call: impl FnOnce(Self::C) -> R) -> R {
                call(if consumed { self.new_reference() } else { self.raw })
            }
        }

        impl $crate::bind::Outcome for $name {
            type C = $crate::bind::Raw;
            unsafe fn receive(raw: Self::C, ctx: &$crate::Ctx) -> Self {
                Self { raw, ctx: ctx.clone() }
            }
        }
    };
    ($(#[$doc:meta])* $name:ident = $prefix:literal, text) => {
        object!($(#[$doc])* $name = $prefix);
        methods!($name = $prefix, keep { to_str() -> $crate::Result<String>; });

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.to_str().as_deref().unwrap_or("null"))
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
    ($(#[$doc:meta])* $name:ident = $prefix:literal, parse) => {
        object!($(#[$doc])* $name = $prefix, text);
        methods!($name = $prefix, new { read_from_str(ctx: &$crate::Ctx, text: &str); });

        impl $name {
            pub fn parse(ctx: &$crate::Ctx, text: &str) -> $crate::Result<Self> {
                $crate::text::parse(text, || Self::read_from_str(ctx, text).checked())
            }
        }
    };
}

impl Ctx {
    /// Lets a constructor find the context alike in a context and in a value.
    pub(crate) fn ctx(&self) -> &Ctx {
        self
    }
}

/// Binds isl functions, one a line: `name(arguments) -> Result;` calls `PREFIX_name`, and
/// `name = "suffix"(..)` calls `PREFIX_suffix`. The group says who owns the object arguments:
/// `take` for `__isl_take`, `keep` for `__isl_keep`, `new` for constructors that take them.
macro_rules! methods {
    ($type:ident = $prefix:literal, $($group:ident { $($rows:tt)* })+) => {
        impl $type { $(methods!(@$group $type $prefix $($rows)*);)+ }
    };
    (@take $($rest:tt)*) => { methods!(@on_self true $($rest)*); };
    (@keep $($rest:tt)*) => { methods!(@on_self false $($rest)*); };
    (@on_self $consumed:literal $type:ident $prefix:literal
     $($(#[$doc:meta])* $name:ident $(= $c:literal)? ($($arg:ident: $arg_type:ty),*) -> $result:ty;)*) => {$(
        $(#[$doc])*
        pub fn $name(&self $(, $arg: $arg_type)*) -> $result {
            let this = self;
            methods!(@call $consumed, $prefix, methods!(@symbol $name $($c)?), this.ctx(), $result,
                     this: &$type $(, $arg: $arg_type)*)
        }
    )*};
    (@new $type:ident $prefix:literal
     $($(#[$doc:meta])* $name:ident $(= $c:literal)?
       ($first:ident: $first_type:ty $(, $arg:ident: $arg_type:ty)*);)*) => {$(
        $(#[$doc])*
        pub fn $name($first: $first_type $(, $arg: $arg_type)*) -> Self {
            methods!(@call true, $prefix, methods!(@symbol $name $($c)?), $first.ctx(), $type,
                     $first: $first_type $(, $arg: $arg_type)*)
        }
    )*};
    (@symbol $name:ident) => { stringify!($name) };
    (@symbol $name:ident $c:literal) => { $c };
    (@call $consumed:literal, $prefix:literal, $symbol:expr, $ctx:expr, $result:ty, $($arg:ident: $arg_type:ty),*) => {{
        use $crate::bind::{Argument, Outcome};
        unsafe extern "C" {
            #[link_name = concat!($prefix, "_", $symbol)]
            fn c_function($($arg: <$arg_type as Argument>::C),*) -> <$result as Outcome>::C;
        }
        let ctx = $ctx;
        // SAFETY: the row gives the C signature and who owns the arguments; isl accepts null ones.
        unsafe { <$result as Outcome>::receive(methods!(@pass $consumed c_function($($arg),*) $($arg)*), ctx) }
    }};
    (@pass $consumed:literal $function:ident $arguments:tt) => { $function $arguments };
    (@pass $consumed:literal $function:ident $arguments:tt $arg:ident $($rest:ident)*) => {
        $arg.pass($consumed, |$arg| methods!(@pass $consumed $function $arguments $($rest)*))
    };
}

/// Binds an isl `foreach` function as a method that returns all the parts.
macro_rules! parts {
    ($(#[$doc:meta])* $type:ident::$name:ident = $symbol:literal -> ($($part:ident: $part_type:ident),+)) => {
        #[allow(unused_parens)]
        impl $type {
            $(#[$doc])*
            pub fn $name(&self) -> $crate::Result<Vec<($($part_type),+)>> {
                use std::ffi::c_int;

                use $crate::bind::{Outcome, Raw};
                type Found = ($crate::Ctx, Vec<($($part_type),+)>);
                unsafe extern "C" fn collect($($part: Raw,)+ found: Raw) -> c_int {
                    // SAFETY: `found` is the pair below, and isl hands over the parts.
                    unsafe {
                        let (ctx, parts) = &mut *found.cast::<Found>();
                        parts.push(($($part_type::receive($part, ctx)),+));
                    }
                    0
                }
                unsafe extern "C" {
                    #[link_name = $symbol]
                    fn foreach(raw: Raw, visit: unsafe extern "C" fn($($part: Raw,)+ Raw) -> c_int, found: Raw) -> c_int;
                }
                let mut found: Found = (self.ctx.clone(), Vec::new());
                // SAFETY: `found` outlives the call.
                unsafe { <$crate::Result<()>>::receive(foreach(self.raw, collect, (&raw mut found).cast()), &self.ctx)? };
                Ok(found.1)
            }
        }
    };
}
