//! Writes a SCoP as a JSCoP file, and changes a SCoP as such a file says. The format is Polly's,
//! with all that it cannot hold under one more key. It must not know LLVM.

mod accesses;
mod arrays;
mod codec;
mod error;
mod export;
mod extension;
mod files;
mod import;
mod json;
mod model;
mod names;
mod tree;

pub use error::{Error, Fault};
pub use export::export;
pub use files::{JscopOptions, read, write};
pub use import::{Imported, import};
