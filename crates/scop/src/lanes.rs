//! Register tiles: statements whose every instance runs a block of the input's instances.

use hedra_isl::{Aff, MultiAff};

/// The block has `rows` × `columns` lanes. Rows run in order, and so do the groups of
/// `vector_width` columns in a row; the columns of one group run at once.
///
/// The functions are on *lane points*: the coordinates of an instance, then a row and a column.
/// They have integer coefficients and no divisions.
#[derive(Clone, Debug)]
pub struct Lanes {
    pub rows: usize,
    pub columns: usize,
    pub vector_width: usize,
    /// A lane runs if none of these is negative: tiles on an edge or a diagonal lack some lanes.
    /// The statements that share an innermost loop have the same ones.
    pub conditions: Vec<Aff>,
    /// The iteration of each of the statement's loops.
    pub counters: MultiAff,
    /// One for each access of the statement.
    pub accesses: Vec<LaneAccess>,
}

#[derive(Clone, Debug)]
pub struct LaneAccess {
    pub element: MultiAff,
    /// Set if the elements may stay in registers while only the last coordinate changes. Accesses
    /// with the same number have the same `element`, and no other access conflicts with them.
    pub resident: Option<usize>,
}
