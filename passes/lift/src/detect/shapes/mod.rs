//! Recovers the dimensions of an array from the byte offsets at which it is accessed.

mod address;
mod flat;
mod strides;
mod terms;

use hedra_llvm::analysis::Scev;

pub use address::narrowest_offset;
pub(super) use address::span;
pub use flat::crosses_rows;
pub(super) use strides::from_strides;
pub(super) use terms::from_terms;

/// A guess at an array's dimensions. Any guess is sound once the subscripts are known to stay in bounds.
pub(super) struct Shape {
    /// Of all dimensions but the first.
    pub sizes: Vec<Scev>,
    /// For each offset, outermost first; empty if the offset does not fit the shape.
    pub subscripts: Vec<Vec<Scev>>,
}
