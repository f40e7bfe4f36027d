//! Builds the polyhedral model of a detected region.

mod table;

pub use table::IrTable;
