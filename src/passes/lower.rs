//! The pass that generates code.

use super::Row;

pub(super) const PASSES: &[Row] = &[];
