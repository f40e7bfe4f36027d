//! How arguments and results cross to `bridge/analysis*.cpp`, so that a binding takes one line.

use std::ffi::c_void;
use std::slice;

use crate::ir::{Block, Function, Type, Value, raw_slice};

/// Declares safe functions, or methods on `self` or `&self`, that call the bridge.
macro_rules! bridged {
    (&self; $($(#[$doc:meta])* $vis:vis fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $symbol:ident;)*) => {$(
        $(#[$doc])* $vis fn $name(&self, $($arg: $ty),*) -> $out {
            bridged!(@call $symbol(this: *mut std::ffi::c_void = self.address() $(, $arg: $ty = $arg)*) -> $out)
        }
    )*};
    (self; $($(#[$doc:meta])* $vis:vis fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $symbol:ident;)*) => {$(
        $(#[$doc])* $vis fn $name(self, $($arg: $ty),*) -> $out {
            bridged!(@call $symbol(this: *mut std::ffi::c_void = self.0.as_ptr() $(, $arg: $ty = $arg)*) -> $out)
        }
    )*};
    (@call $symbol:ident($($arg:ident: $ty:ty = $value:expr),*) -> $out:ty) => {{
        use $crate::analysis::wire;
        unsafe extern "C" {
            fn $symbol($($arg: <$ty as wire::Argument>::Raw),*) -> <$out as wire::Outcome>::Raw;
        }
        unsafe { <$out as wire::Outcome>::receive($symbol($(wire::Argument::send($value)),*)) }
    }};
    ($($(#[$doc:meta])* $vis:vis fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $symbol:ident;)*) => {$(
        $(#[$doc])* $vis fn $name($($arg: $ty),*) -> $out {
            bridged!(@call $symbol($($arg: $ty = $arg),*) -> $out)
        }
    )*};
}

/// Declares a `Copy` handle of an object that the analyses own.
macro_rules! analysis_handle {
    ($(#[$doc:meta])* $vis:vis struct $name:ident;) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        $vis struct $name(std::ptr::NonNull<std::ffi::c_void>);

        impl $crate::analysis::wire::Pointer for $name {
            fn address(self) -> *mut std::ffi::c_void {
                self.0.as_ptr()
            }
            unsafe fn at(address: *mut std::ffi::c_void) -> Self {
                Self(unsafe { std::ptr::NonNull::new_unchecked(address) })
            }
        }
    };
}

/// A handle that is one pointer, never null.
pub trait Pointer: Copy {
    fn address(self) -> *mut c_void;
    unsafe fn at(address: *mut c_void) -> Self;
}

macro_rules! ir_pointers {
    ($($handle:ty),*) => {$(
        impl Pointer for $handle {
            fn address(self) -> *mut c_void {
                self.raw().cast()
            }
            unsafe fn at(address: *mut c_void) -> Self {
                Self(address.cast())
            }
        }
    )*};
}
ir_pointers!(Block, Function, Type, Value);

/// The `hedra::Buffer` of `bridge/analysis.h`.
#[repr(C)]
pub struct Buffer {
    data: *mut c_void,
    length: usize,
}

impl Buffer {
    /// Copies out what the bridge allocated, and frees it.
    unsafe fn take<Item, Owned>(self, copy: impl FnOnce(&[Item]) -> Owned) -> Owned {
        unsafe extern "C" {
            fn hedra_buffer_drop(data: *mut c_void);
        }
        let owned = copy(unsafe { slice::from_raw_parts(self.data.cast(), self.length) });
        unsafe { hedra_buffer_drop(self.data) };
        owned
    }
}

pub trait Argument {
    type Raw;
    fn send(self) -> Self::Raw;
}

pub trait Outcome {
    type Raw;
    unsafe fn receive(raw: Self::Raw) -> Self;
}

macro_rules! unchanged {
    ($($ty:ty),*) => {$(
        impl Argument for $ty {
            type Raw = Self;
            fn send(self) -> Self {
                self
            }
        }
        impl Outcome for $ty {
            type Raw = Self;
            unsafe fn receive(raw: Self) -> Self {
                raw
            }
        }
    )*};
}
unchanged!((), bool, u32, i64, *mut i64, *mut c_void);

impl<P: Pointer> Argument for P {
    type Raw = *mut c_void;
    fn send(self) -> Self::Raw {
        self.address()
    }
}

impl<P: Pointer> Argument for Option<P> {
    type Raw = *mut c_void;
    fn send(self) -> Self::Raw {
        self.map_or(std::ptr::null_mut(), P::address)
    }
}

impl<P: Pointer> Argument for &[P] {
    type Raw = Buffer;
    fn send(self) -> Buffer {
        Buffer { data: raw_slice::<P, c_void>(self).cast(), length: self.len() }
    }
}

impl Argument for &str {
    type Raw = Buffer;
    fn send(self) -> Buffer {
        Buffer { data: self.as_ptr().cast_mut().cast(), length: self.len() }
    }
}

impl<P: Pointer> Outcome for P {
    type Raw = *mut c_void;
    unsafe fn receive(raw: Self::Raw) -> Self {
        unsafe { P::at(raw) }
    }
}

impl<P: Pointer> Outcome for Option<P> {
    type Raw = *mut c_void;
    unsafe fn receive(raw: Self::Raw) -> Self {
        (!raw.is_null()).then(|| unsafe { P::at(raw) })
    }
}

impl<P: Pointer> Outcome for Vec<P> {
    type Raw = Buffer;
    unsafe fn receive(raw: Buffer) -> Self {
        unsafe { raw.take(|items| items.iter().map(|&item| P::at(item)).collect()) }
    }
}

impl Outcome for String {
    type Raw = Buffer;
    unsafe fn receive(raw: Buffer) -> Self {
        unsafe { raw.take(|bytes| String::from_utf8_lossy(bytes).into_owned()) }
    }
}

impl Argument for &[u8] {
    type Raw = Buffer;
    fn send(self) -> Buffer {
        Buffer { data: self.as_ptr().cast_mut().cast(), length: self.len() }
    }
}

impl Outcome for Box<[u8]> {
    type Raw = Buffer;
    unsafe fn receive(raw: Buffer) -> Self {
        unsafe { raw.take(|bytes: &[u8]| bytes.into()) }
    }
}
