//! Relations between integer points, and the flow of values along them.

use crate::bind::Raw;
use crate::{
    Aff, BasicSet, Ctx, Dim, Id, MultiAff, MultiUnionPwAff, PwAff, PwMultiAff, Result, Schedule, Set, Space,
    UnionPwAff, UnionPwMultiAff, UnionSet, Val,
};

object!(BasicMap = "isl_basic_map", parse);
methods!(BasicMap = "isl_basic_map", take { wrap() -> BasicSet; });

object!(Map = "isl_map", parse);
parts!(Map::basic_maps = "isl_map_foreach_basic_map" -> (map: BasicMap));
methods!(Map = "isl_map",
    new {
        universe(space: &Space);
        empty(space: &Space);
        identity(space: &Space);
        lex_lt(set_space: &Space);
        lex_le(set_space: &Space);
        lex_gt(set_space: &Space);
        lex_ge(set_space: &Space);
        from_basic_map(map: &BasicMap);
        from_domain(domain: &Set);
        from_range(range: &Set);
        from_domain_and_range(domain: &Set, range: &Set);
        from_aff(function: &Aff);
        from_pw_aff(function: &PwAff);
        from_multi_aff(function: &MultiAff);
    }
    take {
        to_union = "to_union_map"() -> UnionMap;
        as_pw_multi_aff() -> PwMultiAff;
        union(other: &Map) -> Map;
        intersect(other: &Map) -> Map;
        intersect_domain(domain: &Set) -> Map;
        intersect_range(range: &Set) -> Map;
        intersect_params(params: &Set) -> Map;
        subtract(other: &Map) -> Map;
        subtract_domain(domain: &Set) -> Map;
        subtract_range(range: &Set) -> Map;
        gist(context: &Map) -> Map;
        gist_domain(context: &Set) -> Map;
        gist_range(context: &Set) -> Map;
        gist_params(context: &Set) -> Map;
        coalesce() -> Map;
        detect_equalities() -> Map;
        remove_redundancies() -> Map;
        remove_divs() -> Map;
        compute_divs() -> Map;
        affine_hull() -> BasicMap;
        simple_hull() -> BasicMap;
        domain() -> Set;
        range() -> Set;
        params() -> Set;
        deltas() -> Set;
        wrap() -> Set;
        reverse() -> Map;
        uncurry() -> Map;
        zip() -> Map;
        flatten_range() -> Map;
        drop_unused_params() -> Map;
        remove_dims(kind: Dim, first: usize, count: usize) -> Map;
        domain_map() -> Map;
        range_map() -> Map;
        apply_domain(map: &Map) -> Map;
        apply_range(map: &Map) -> Map;
        preimage_domain_multi_aff(function: &MultiAff) -> Map;
        product(other: &Map) -> Map;
        range_product(other: &Map) -> Map;
        flat_range_product(other: &Map) -> Map;
        range_factor_domain() -> Map;
        sum(other: &Map) -> Map;
        lexmin() -> Map;
        lexmax() -> Map;
        dim_min(position: usize) -> PwAff;
        dim_max(position: usize) -> PwAff;
        align_params(model: &Space) -> Map;
        add_dims(kind: Dim, count: usize) -> Map;
        insert_dims(kind: Dim, position: usize, count: usize) -> Map;
        project_out(kind: Dim, first: usize, count: usize) -> Map;
        move_dims(to: Dim, at: usize, from: Dim, first: usize, count: usize) -> Map;
        drop_constraints_involving_dims(kind: Dim, first: usize, count: usize) -> Map;
        equate(kind: Dim, position: usize, other_kind: Dim, other_position: usize) -> Map;
        order_lt(kind: Dim, position: usize, other_kind: Dim, other_position: usize) -> Map;
        order_gt(kind: Dim, position: usize, other_kind: Dim, other_position: usize) -> Map;
        fix_si(kind: Dim, position: usize, value: i32) -> Map;
        lower_bound_si(kind: Dim, position: usize, value: i32) -> Map;
        upper_bound_si(kind: Dim, position: usize, value: i32) -> Map;
        set_tuple_name(kind: Dim, name: &str) -> Map;
        reset_tuple_id(kind: Dim) -> Map;
        set_dim_id(kind: Dim, position: usize, id: &Id) -> Map;
    }
    keep {
        space = "get_space"() -> Space;
        dim(kind: Dim) -> Result<usize>;
        n_basic_map() -> Result<usize>;
        tuple_name = "get_tuple_name"(kind: Dim) -> Option<String>;
        is_empty() -> Result<bool>;
        is_single_valued() -> Result<bool>;
        is_injective() -> Result<bool>;
        is_equal(other: &Map) -> Result<bool>;
        is_subset(other: &Map) -> Result<bool>;
        is_disjoint(other: &Map) -> Result<bool>;
        involves_dims(kind: Dim, first: usize, count: usize) -> Result<bool>;
        plain_val_if_fixed = "plain_get_val_if_fixed"(kind: Dim, position: usize) -> Val;
    }
);

impl Map {
    /// Whether a constraint has a quotient or a remainder.
    pub fn has_divisions(&self) -> Result<bool> {
        self.wrap().basic_sets()?.iter().try_fold(false, |found, piece| Ok(found || piece.dim(Dim::Div)? > 0))
    }
}

object!(
    /// Relations between several spaces.
    UnionMap = "isl_union_map", parse
);
parts!(UnionMap::maps = "isl_union_map_foreach_map" -> (map: Map));
methods!(UnionMap = "isl_union_map",
    new {
        empty = "empty_ctx"(ctx: &Ctx);
        from_domain(domain: &UnionSet);
        from_range(range: &UnionSet);
        from_domain_and_range(domain: &UnionSet, range: &UnionSet);
        from_union_pw_aff(function: &UnionPwAff);
        from_union_pw_multi_aff(function: &UnionPwMultiAff);
        from_multi_union_pw_aff(function: &MultiUnionPwAff);
    }
    take {
        as_map() -> Map;
        as_union_pw_multi_aff() -> UnionPwMultiAff;
        as_multi_union_pw_aff() -> MultiUnionPwAff;
        union(other: &UnionMap) -> UnionMap;
        add_map(map: &Map) -> UnionMap;
        intersect(other: &UnionMap) -> UnionMap;
        intersect_domain(domain: &UnionSet) -> UnionMap;
        intersect_range(range: &UnionSet) -> UnionMap;
        intersect_params(params: &Set) -> UnionMap;
        subtract(other: &UnionMap) -> UnionMap;
        subtract_domain(domain: &UnionSet) -> UnionMap;
        subtract_range(range: &UnionSet) -> UnionMap;
        gist(context: &UnionMap) -> UnionMap;
        gist_domain(context: &UnionSet) -> UnionMap;
        gist_range(context: &UnionSet) -> UnionMap;
        gist_params(context: &Set) -> UnionMap;
        coalesce() -> UnionMap;
        detect_equalities() -> UnionMap;
        remove_redundancies() -> UnionMap;
        compute_divs() -> UnionMap;
        universe() -> UnionMap;
        domain() -> UnionSet;
        range() -> UnionSet;
        params() -> Set;
        deltas() -> UnionSet;
        wrap() -> UnionSet;
        reverse() -> UnionMap;
        uncurry() -> UnionMap;
        zip() -> UnionMap;
        domain_map() -> UnionMap;
        range_map() -> UnionMap;
        apply_domain(map: &UnionMap) -> UnionMap;
        apply_range(map: &UnionMap) -> UnionMap;
        product(other: &UnionMap) -> UnionMap;
        range_product(other: &UnionMap) -> UnionMap;
        flat_range_product(other: &UnionMap) -> UnionMap;
        range_factor_domain() -> UnionMap;
        lex_lt_union_map(other: &UnionMap) -> UnionMap;
        /// The pairs whose two sides have the same value of `function`.
        eq_at = "eq_at_multi_union_pw_aff"(function: &MultiUnionPwAff) -> UnionMap;
        lex_lt_at = "lex_lt_at_multi_union_pw_aff"(function: &MultiUnionPwAff) -> UnionMap;
        lex_gt_at = "lex_gt_at_multi_union_pw_aff"(function: &MultiUnionPwAff) -> UnionMap;
        lexmin() -> UnionMap;
        lexmax() -> UnionMap;
        align_params(model: &Space) -> UnionMap;
    }
    keep {
        space = "get_space"() -> Space;
        n_map() -> Result<usize>;
        is_empty() -> Result<bool>;
        is_single_valued() -> Result<bool>;
        is_injective() -> Result<bool>;
        is_equal(other: &UnionMap) -> Result<bool>;
        is_subset(other: &UnionMap) -> Result<bool>;
        is_disjoint(other: &UnionMap) -> Result<bool>;
    }
);

impl UnionMap {
    /// The union of `maps`. [`Self::add_map`] would copy all that it has so far for each one.
    pub fn from_maps(ctx: &Ctx, maps: impl IntoIterator<Item = Map>) -> Self {
        // The table of bindings declares this function too.
        #[allow(clashing_extern_declarations)]
        unsafe extern "C" {
            fn isl_union_map_add_map(all: Raw, map: Raw) -> Raw;
        }
        let mut all = Self::empty(ctx);
        for map in maps {
            // SAFETY: isl takes a reference to each, of which the first is replaced, and accepts null ones.
            all.raw = unsafe { isl_union_map_add_map(all.raw, map.new_reference()) };
        }
        all
    }
}

object!(
    /// A question for dataflow analysis: which sources reach these sinks?
    UnionAccessInfo = "isl_union_access_info"
);
methods!(UnionAccessInfo = "isl_union_access_info",
    new { from_sink(sinks: &UnionMap); }
    take {
        set_must_source(sources: &UnionMap) -> UnionAccessInfo;
        set_may_source(sources: &UnionMap) -> UnionAccessInfo;
        set_kill(kills: &UnionMap) -> UnionAccessInfo;
        set_schedule(schedule: &Schedule) -> UnionAccessInfo;
        set_schedule_map(schedule: &UnionMap) -> UnionAccessInfo;
        compute_flow() -> UnionFlow;
    }
);

object!(UnionFlow = "isl_union_flow");
methods!(UnionFlow = "isl_union_flow", keep {
    must_dependence = "get_must_dependence"() -> UnionMap;
    may_dependence = "get_may_dependence"() -> UnionMap;
    /// From each source to `[sink -> element]`.
    full_may_dependence = "get_full_may_dependence"() -> UnionMap;
    must_no_source = "get_must_no_source"() -> UnionMap;
    may_no_source = "get_may_no_source"() -> UnionMap;
});
