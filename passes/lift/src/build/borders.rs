//! Arrays whose base points into their interior, as that of an image with a border does: `p[y * pitch + x - 2]`.
//!
//! Subscripts need not start at zero. They name distinct elements, in the order of their addresses, as long as the
//! inner ones span no more than their extents.

use hedra_isl::{Dim, Set};
use hedra_scop::{ArrayId, AssumptionKind};
use indexmap::{IndexMap, IndexSet};

use super::assumptions::{Assumption, Demand};
use super::relations::Layout;
use super::{Builder, Built};

impl Builder<'_> {
    /// Finds the arrays in which an inner subscript may be negative though all parameters are positive, and assumes
    /// that the rows of each do not reach into one another.
    pub(super) fn assume_borders_fit(&mut self) -> Built<IndexSet<ArrayId>> {
        let (scop, space) = (&self.mirror.scop, self.parameters.space());
        let positive = (0..space.dim(Dim::Param)?)
            .fold(Set::universe(&space), |all, at| all.lower_bound_si(Dim::Param, at, 1));
        let (mut bordered, mut touched) = (IndexSet::new(), IndexMap::<_, Vec<Set>>::new());
        for statement in scop.statements.values() {
            let has_rows = |array: ArrayId| scop.arrays[array].extents.iter().any(Option::is_some);
            for access in statement.accesses.iter().filter(|it| it.affine && has_rows(it.array())) {
                let (layout, relation) =
                    (Layout::of(scop, access.array()), access.relation().reset_tuple_id(Dim::Out));
                touched
                    .entry(access.array())
                    .or_default()
                    .push(relation.intersect_domain(&statement.domain).range());
                let domain = statement.domain.intersect_params(&positive);
                if !bordered.contains(&access.array())
                    && layout.reaches_before_rows(&relation, &domain)?
                    && layout
                        .reaches_before_rows(&layout.folded(&relation, &statement.domain, false)?, &domain)?
                {
                    bordered.insert(access.array());
                }
            }
        }
        for &array in bordered.iter().filter(|_| !self.input.options.ignore_inbounds) {
            let elements = touched[&array].iter().cloned().reduce(|all, next| all.union(&next));
            let too_wide = elements
                .map(|it| Layout::of(scop, array).too_wide(&it.remove_divs().coalesce()))
                .transpose()?;
            let fits = too_wide.map(|it| Demand::Within(it.complement()));
            self.assumptions.extend(fits.map(|it| Assumption::new(AssumptionKind::Inbounds, it, None)));
        }
        Ok(bordered)
    }
}
