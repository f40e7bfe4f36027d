//! Statements and arrays that passes add to a SCoP.

use hedra_isl::{Aff, Dim, MultiAff, PwAff, Result, Set, Val};

use crate::{Access, AccessKind, Body, Extent, Role, Scop, Statement, Storage, Target, Value, ValueKind};

impl Statement {
    /// A statement, outside any of the input's loops, that copies one element for each point of
    /// `domain`, whose tuple names it.
    pub fn copy(scop: &mut Scop, domain: &Set, from: Target, to: Target) -> Self {
        let ty = scop.arrays[from.array].element;
        let value = scop.values.push(Value { ty, name: "%copied".into(), kind: ValueKind::Temporary });
        Self {
            name: domain.tuple_name().unwrap_or_default(),
            domain: domain.clone(),
            loops: Vec::new(),
            counters: MultiAff::from_affs(&domain.space(), &[]),
            body: Body::Added,
            instructions: Vec::new(),
            accesses: vec![
                Access::added(AccessKind::Read, Role::Defines(value), ty, from),
                Access::added(AccessKind::MustWrite, Role::Stores(value.into()), ty, to),
            ],
            lanes: None,
        }
    }
}

/// If the parameters cannot make an extent larger than this, it becomes a constant: its largest value.
const LARGEST_FIXED_EXTENT: i64 = 512;

/// An array of more elements than this goes on the heap.
pub const MOST_ELEMENTS_ON_STACK: i64 = 512;

impl Extent {
    /// The extents of an array that is large enough for `elements`, whose subscripts must not be negative. They are
    /// positive for all parameter values.
    pub fn covering(elements: &Set) -> Result<Vec<Option<Extent>>> {
        let all = Set::universe(&elements.space().params());
        let constant = |size: i64| PwAff::val_on_domain(&all, &Val::int(elements.ctx(), size));
        let hull = elements.remove_divs();
        let mut extents = Vec::new();
        for dim in 0..elements.dim(Dim::Set)? {
            let size = match hull.dim_max_val(dim).to_i64().filter(|last| *last < LARGEST_FIXED_EXTENT) {
                Some(last) => constant(last + 1),
                None => {
                    let last = hull.dim_max(dim).coalesce();
                    let total = |last: &Aff| PwAff::from_aff(&last.plus(1));
                    let sizes = last.pieces()?.into_iter().map(|(_, last)| total(&last));
                    sizes.fold(constant(1), |largest, size| largest.max(&size)).coalesce()
                }
            };
            extents.push(Some(size.checked()?.into()));
        }
        Ok(extents)
    }

    pub fn constant(&self) -> Option<i64> {
        self.size.is_cst().ok()?.then(|| self.size.max_val().to_i64())?
    }
}

impl Storage {
    /// The stack for a few elements, the heap for more.
    pub fn for_extents(extents: &[Option<Extent>]) -> Self {
        let count =
            extents.iter().try_fold(1i64, |count, extent| count.checked_mul(extent.as_ref()?.constant()?));
        if count.is_some_and(|count| count <= MOST_ELEMENTS_ON_STACK) { Self::Stack } else { Self::Heap }
    }
}
