//! What the stages that read or write IR share: the table from a model to its IR, and Hedra's marks in the IR.

mod attributes;
mod bytes;
pub mod checks;
mod environment;
mod intrinsics;
mod marks;
pub mod private;
mod table;

pub use attributes::inherit_attributes;
pub use bytes::Bytes;
pub use environment::{
    Environment, errno_location, is_programs_own, may_have_unwind_table, may_use_more_registers,
};
pub use intrinsics::{has_type_tag, is_ignored_intrinsic, is_lifetime_marker, is_memory_intrinsic};
pub use marks::{DONE_MARK, GATHER_MARK, SKIP_ATTRIBUTE, has_mark, is_done, mark, mark_done, marks};
pub use table::IrTable;
