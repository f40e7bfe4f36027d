//! Finds the largest regions of a function whose control flow and accesses can be modelled.

mod affine;
mod bookmark;
mod check;
mod condition;
mod errno;
mod graph;
mod options;
mod profit;
mod rejection;
mod report;
mod rows;
mod scope;
mod search;
mod shapes;
mod size;

use hedra_llvm::analysis::{Loop, Region, Scev};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::{IndexMap, IndexSet};

pub use affine::{Affine, flipped_bits, split_constant_factor};
pub use bookmark::{Bookmark, detect_again};
pub use condition::Condition;
pub use graph::Graph;
pub use options::{DetectOptions, REFUSED};
pub use profit::resists_vectorizer;
pub use rejection::{Reason, Rejection};
pub use report::{Listing, ShapeListing, SourceReport, source_range};
pub use rows::{Entry, Field, Row, without_constants};
pub use scope::Scope;
pub use search::{Findings, detect, survey};
pub use shapes::{crosses_rows, narrowest_offset};
pub use size::excess_of_function;

/// A region that can be modelled, and what was learned in checking it. It goes stale with its analyses.
#[derive(Clone, Debug)]
pub struct Detection {
    pub region: Region,
    /// Subregions with non-affine control flow. Each outermost one becomes a single statement.
    pub non_affine_regions: IndexSet<Region>,
    /// The loops in those subregions, which get no dimension.
    pub boxed_loops: IndexSet<Loop>,
    /// Loads that parameters or base pointers need, so that the SCoP stands only if they can be hoisted.
    pub invariant_loads: IndexSet<Value>,
    /// The loads and stores to arrays whose dimensions were recovered.
    pub delinearized: IndexMap<Value, Subscripted>,
    /// The loads of row pointers. They are no accesses of the model, but a part of those that use them.
    pub rows: IndexMap<Value, Row>,
    /// Whether a call accesses memory in a way that is known only roughly.
    pub has_unknown_access: bool,
}

/// An access to an element of a multi-dimensional array.
#[derive(Clone, Debug)]
pub struct Subscripted {
    pub base: Value,
    /// Affine, outermost first. That each stays within its size is for the model to assume.
    pub subscripts: Vec<Scev>,
    /// The sizes of all dimensions but the first, so none if there is only one.
    pub sizes: Vec<Scev>,
    /// In bytes.
    pub element_size: u64,
}

impl Detection {
    fn new(region: Region) -> Self {
        Self {
            region,
            non_affine_regions: IndexSet::new(),
            boxed_loops: IndexSet::new(),
            invariant_loads: IndexSet::new(),
            delinearized: IndexMap::new(),
            rows: IndexMap::new(),
            has_unknown_access: false,
        }
    }

    /// The row that `pointer` points into.
    pub fn row_of(&self, pointer: Value) -> Option<Row> {
        let bases = std::iter::successors(Some(pointer), |it| {
            it.operand(0).filter(|_| it.is_a(Opcode::GetElementPtr))
        });
        self.rows.get(&bases.last()?).copied()
    }
}
