//! The passes for dependences, schedules, JSCoP files and the AST.

use super::Row;

pub(super) const PASSES: &[Row] = &[];
