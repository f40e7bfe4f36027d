//! Sets of integer points.

use crate::{Aff, Ctx, Dim, Id, Map, MultiAff, PwAff, PwMultiAff, Result, Space, UnionMap, Val};

object!(Constraint = "isl_constraint");
methods!(Constraint = "isl_constraint", keep {
    is_equality() -> Result<bool>;
    involves_dims(kind: Dim, first: usize, count: usize) -> Result<bool>;
    /// The expression that is zero, or not negative.
    aff = "get_aff"() -> Aff;
    coefficient = "get_coefficient_val"(kind: Dim, position: usize) -> Val;
    constant = "get_constant_val"() -> Val;
});

object!(Point = "isl_point", text);
methods!(Point = "isl_point", keep {
    is_void() -> Result<bool>;
    coordinate = "get_coordinate_val"(kind: Dim, position: usize) -> Val;
});

object!(
    /// A conjunction of constraints.
    BasicSet = "isl_basic_set", parse
);
parts!(BasicSet::constraints = "isl_basic_set_foreach_constraint" -> (constraint: Constraint));
methods!(BasicSet = "isl_basic_set",
    new { from_constraint(constraint: &Constraint); }
    take {
        to_set() -> Set;
        remove_divs() -> BasicSet;
    }
    keep {
        dim(kind: Dim) -> Result<usize>;
        is_empty() -> Result<bool>;
        div = "get_div"(position: usize) -> Aff;
    }
);

object!(Set = "isl_set", parse);
parts!(Set::basic_sets = "isl_set_foreach_basic_set" -> (set: BasicSet));
methods!(Set = "isl_set",
    new {
        universe(space: &Space);
        empty(space: &Space);
        from_point(point: &Point);
    }
    take {
        to_union = "to_union_set"() -> UnionSet;
        union(other: &Set) -> Set;
        intersect(other: &Set) -> Set;
        intersect_params(params: &Set) -> Set;
        subtract(other: &Set) -> Set;
        complement() -> Set;
        gist(context: &Set) -> Set;
        gist_params(context: &Set) -> Set;
        coalesce() -> Set;
        detect_equalities() -> Set;
        remove_redundancies() -> Set;
        remove_divs() -> Set;
        compute_divs() -> Set;
        make_disjoint() -> Set;
        params() -> Set;
        from_params() -> Set;
        apply(map: &Map) -> Set;
        preimage_multi_aff(function: &MultiAff) -> Set;
        identity() -> Map;
        unwrap() -> Map;
        flatten() -> Set;
        lexmin() -> Set;
        lexmax() -> Set;
        lexmin_pw_multi_aff() -> PwMultiAff;
        lexmax_pw_multi_aff() -> PwMultiAff;
        dim_min(position: usize) -> PwAff;
        dim_max(position: usize) -> PwAff;
        dim_min_val(position: usize) -> Val;
        dim_max_val(position: usize) -> Val;
        affine_hull() -> BasicSet;
        simple_hull() -> BasicSet;
        unshifted_simple_hull() -> BasicSet;
        sample_point() -> Point;
        align_params(model: &Space) -> Set;
        drop_unused_params() -> Set;
        remove_dims(kind: Dim, first: usize, count: usize) -> Set;
        project_out_all_params() -> Set;
        add_dims(kind: Dim, count: usize) -> Set;
        insert_dims(kind: Dim, position: usize, count: usize) -> Set;
        project_out(kind: Dim, first: usize, count: usize) -> Set;
        eliminate(kind: Dim, first: usize, count: usize) -> Set;
        move_dims(to: Dim, at: usize, from: Dim, first: usize, count: usize) -> Set;
        drop_constraints_involving_dims(kind: Dim, first: usize, count: usize) -> Set;
        drop_constraints_not_involving_dims(kind: Dim, first: usize, count: usize) -> Set;
        fix_si(kind: Dim, position: usize, value: i32) -> Set;
        lower_bound_si(kind: Dim, position: usize, value: i32) -> Set;
        upper_bound_si(kind: Dim, position: usize, value: i32) -> Set;
        fix_val(kind: Dim, position: usize, value: &Val) -> Set;
        lower_bound_val(kind: Dim, position: usize, value: &Val) -> Set;
        upper_bound_val(kind: Dim, position: usize, value: &Val) -> Set;
        set_tuple_name(name: &str) -> Set;
        reset_tuple_id() -> Set;
        set_dim_id(kind: Dim, position: usize, id: &Id) -> Set;
    }
    keep {
        space = "get_space"() -> Space;
        dim(kind: Dim) -> Result<usize>;
        n_basic_set() -> Result<usize>;
        tuple_name = "get_tuple_name"() -> Option<String>;
        dim_name = "get_dim_name"(kind: Dim, position: usize) -> Option<String>;
        find_dim_by_name(kind: Dim, name: &str) -> Option<usize>;
        is_empty() -> Result<bool>;
        is_bounded() -> Result<bool>;
        is_singleton() -> Result<bool>;
        plain_is_universe() -> Result<bool>;
        plain_is_equal(other: &Set) -> Result<bool>;
        is_equal(other: &Set) -> Result<bool>;
        is_subset(other: &Set) -> Result<bool>;
        is_disjoint(other: &Set) -> Result<bool>;
        involves_dims(kind: Dim, first: usize, count: usize) -> Result<bool>;
        plain_val_if_fixed = "plain_get_val_if_fixed"(kind: Dim, position: usize) -> Val;
        min_val(objective: &Aff) -> Val;
        max_val(objective: &Aff) -> Val;
        stride = "get_stride"(position: usize) -> Val;
    }
);

object!(
    /// Sets in several spaces.
    UnionSet = "isl_union_set", parse
);
parts!(UnionSet::sets = "isl_union_set_foreach_set" -> (set: Set));
methods!(UnionSet = "isl_union_set",
    new { empty = "empty_ctx"(ctx: &Ctx); }
    take {
        as_set() -> Set;
        union(other: &UnionSet) -> UnionSet;
        add_set(set: &Set) -> UnionSet;
        intersect(other: &UnionSet) -> UnionSet;
        intersect_params(params: &Set) -> UnionSet;
        subtract(other: &UnionSet) -> UnionSet;
        gist(context: &UnionSet) -> UnionSet;
        gist_params(context: &Set) -> UnionSet;
        coalesce() -> UnionSet;
        detect_equalities() -> UnionSet;
        affine_hull() -> UnionSet;
        universe() -> UnionSet;
        params() -> Set;
        apply(map: &UnionMap) -> UnionSet;
        identity() -> UnionMap;
        unwrap() -> UnionMap;
        lexmin() -> UnionSet;
        lexmax() -> UnionSet;
        align_params(model: &Space) -> UnionSet;
    }
    keep {
        space = "get_space"() -> Space;
        n_set() -> Result<usize>;
        is_empty() -> Result<bool>;
        is_equal(other: &UnionSet) -> Result<bool>;
        is_subset(other: &UnionSet) -> Result<bool>;
        is_disjoint(other: &UnionSet) -> Result<bool>;
    }
);

impl UnionSet {
    /// The part that lies in `space`.
    pub fn extract_set(&self, space: &Space) -> Set {
        let part = self.intersect(&Set::universe(space).to_union());
        if part.n_set() == Ok(0) { Set::empty(space) } else { part.as_set() }
    }
}

impl BasicSet {
    /// A larger set, without the constraints whose constants exceed `most`. Long numbers make isl slow.
    pub fn without_constants_above(&self, most: i64) -> crate::Result<Set> {
        let mut kept = Set::universe(&self.to_set().space());
        for constraint in self.constraints()? {
            if constraint.constant().to_i64().is_some_and(|constant| (-most..=most).contains(&constant)) {
                kept = kept.intersect(&BasicSet::from_constraint(&constraint).to_set());
            }
        }
        Ok(kept)
    }
}

impl Set {
    /// A superset that has only the parameters of `space`.
    pub fn on_parameters(&self, space: &Space) -> Result<Self> {
        let (aligned, kept) = (self.align_params(space), space.dim(Dim::Param)?);
        match aligned.dim(Dim::Param)? - kept {
            0 => Ok(aligned),
            others => aligned.project_out(Dim::Param, kept, others).remove_divs().checked(),
        }
    }
}
