//! The passes that rewrite the statements and accesses of a SCoP.

use super::Row;

pub(super) const PASSES: &[Row] = &[];
