//! Register tiles: statements whose every instance runs a block of the input's instances.

use hedra_isl::{MultiAff, Set};

/// The block has `rows` × `columns` lanes. Rows run in order, and so do the groups of
/// `vector_width` columns in a row; the columns of one group run at once.
///
/// The functions are on *lane points*: the coordinates of an instance, then a row and a column.
#[derive(Clone, Debug)]
pub struct Lanes {
    pub rows: usize,
    pub columns: usize,
    pub vector_width: usize,
    /// The lane points that run. Tiles on an edge or a diagonal lack some.
    pub active: Set,
    /// The iteration of each of the statement's loops.
    pub counters: MultiAff,
    /// For each access of the statement, the element of its array.
    pub elements: Vec<MultiAff>,
}
