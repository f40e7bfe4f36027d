//! Affine functions: plain, piecewise, with several results, and over several spaces.

use crate::{Ctx, Dim, Id, LocalSpace, Map, Result, Set, Space, UnionSet, Val};

object!(Aff = "isl_aff", parse);
methods!(Aff = "isl_aff",
    new {
        zero = "zero_on_domain_space"(domain: &Space);
        val_on_domain_space(domain: &Space, value: &Val);
        var_on_domain(domain: &LocalSpace, kind: Dim, position: usize);
        param_on_domain_space_id(domain: &Space, id: &Id);
    }
    take {
        neg() -> Aff;
        floor() -> Aff;
        add(other: &Aff) -> Aff;
        sub(other: &Aff) -> Aff;
        scale_val(factor: &Val) -> Aff;
        scale_down_val(divisor: &Val) -> Aff;
        mod_val(modulus: &Val) -> Aff;
        add_constant_val(value: &Val) -> Aff;
        set_coefficient_si(kind: Dim, position: usize, value: i32) -> Aff;
        align_params(model: &Space) -> Aff;
        pullback_multi_aff(function: &MultiAff) -> Aff;
        eq_set(other: &Aff) -> Set;
        ge_set(other: &Aff) -> Set;
        gt_set(other: &Aff) -> Set;
    }
    keep {
        domain_space = "get_domain_space"() -> Space;
        dim(kind: Dim) -> Result<usize>;
        is_cst() -> Result<bool>;
        involves_dims(kind: Dim, first: usize, count: usize) -> Result<bool>;
        coefficient = "get_coefficient_val"(kind: Dim, position: usize) -> Val;
        constant = "get_constant_val"() -> Val;
        denominator = "get_denominator_val"() -> Val;
        div = "get_div"(position: usize) -> Aff;
    }
);

impl Aff {
    /// The function that gives one dimension of a point of `domain`.
    pub fn var(domain: &Space, position: usize) -> Self {
        Self::var_on_domain(&LocalSpace::from_space(domain), Dim::Set, position)
    }

    pub fn plus(&self, constant: i64) -> Self {
        self.add_constant_val(&Val::int(self.ctx(), constant))
    }

    pub fn times(&self, factor: i64) -> Self {
        self.scale_val(&Val::int(self.ctx(), factor))
    }

    pub fn floor_div(&self, divisor: i64) -> Self {
        self.scale_down_val(&Val::int(self.ctx(), divisor)).floor()
    }
}

object!(PwAff = "isl_pw_aff", parse);
parts!(PwAff::pieces = "isl_pw_aff_foreach_piece" -> (domain: Set, function: Aff));
methods!(PwAff = "isl_pw_aff",
    new {
        from_aff(function: &Aff);
        alloc(domain: &Set, function: &Aff);
        val_on_domain(domain: &Set, value: &Val);
        param_on_domain_id(domain: &Set, id: &Id);
    }
    take {
        domain() -> Set;
        neg() -> PwAff;
        floor() -> PwAff;
        add(other: &PwAff) -> PwAff;
        sub(other: &PwAff) -> PwAff;
        mul(other: &PwAff) -> PwAff;
        div(other: &PwAff) -> PwAff;
        tdiv_q(other: &PwAff) -> PwAff;
        tdiv_r(other: &PwAff) -> PwAff;
        min(other: &PwAff) -> PwAff;
        max(other: &PwAff) -> PwAff;
        union_add(other: &PwAff) -> PwAff;
        union_max(other: &PwAff) -> PwAff;
        scale_val(factor: &Val) -> PwAff;
        scale_down_val(divisor: &Val) -> PwAff;
        mod_val(modulus: &Val) -> PwAff;
        add_constant_val(value: &Val) -> PwAff;
        intersect_domain(domain: &Set) -> PwAff;
        intersect_params(params: &Set) -> PwAff;
        gist(context: &Set) -> PwAff;
        gist_params(context: &Set) -> PwAff;
        coalesce() -> PwAff;
        align_params(model: &Space) -> PwAff;
        add_dims(kind: Dim, count: usize) -> PwAff;
        insert_domain(domain: &Space) -> PwAff;
        project_domain_on_params() -> PwAff;
        pullback_multi_aff(function: &MultiAff) -> PwAff;
        eq_set(other: &PwAff) -> Set;
        ne_set(other: &PwAff) -> Set;
        lt_set(other: &PwAff) -> Set;
        le_set(other: &PwAff) -> Set;
        gt_set(other: &PwAff) -> Set;
        ge_set(other: &PwAff) -> Set;
        nonneg_set() -> Set;
        zero_set() -> Set;
        min_val() -> Val;
        max_val() -> Val;
    }
    keep {
        space = "get_space"() -> Space;
        domain_space = "get_domain_space"() -> Space;
        is_cst() -> Result<bool>;
        is_equal(other: &PwAff) -> Result<bool>;
        involves_dims(kind: Dim, first: usize, count: usize) -> Result<bool>;
    }
);

object!(MultiAff = "isl_multi_aff", parse);
methods!(MultiAff = "isl_multi_aff",
    new {
        zero(space: &Space);
        identity = "identity_on_domain_space"(domain: &Space);
        from_aff(function: &Aff);
    }
    take {
        as_map() -> Map;
        set_at(position: usize, function: &Aff) -> MultiAff;
        sub(other: &MultiAff) -> MultiAff;
        reset_tuple_id(kind: Dim) -> MultiAff;
        flat_range_product(other: &MultiAff) -> MultiAff;
        pullback_multi_aff(function: &MultiAff) -> MultiAff;
        drop_dims(kind: Dim, first: usize, count: usize) -> MultiAff;
        align_params(model: &Space) -> MultiAff;
        set_tuple_name(kind: Dim, name: &str) -> MultiAff;
    }
    keep {
        space = "get_space"() -> Space;
        size() -> Result<usize>;
        at = "get_at"(position: usize) -> Aff;
    }
);

impl MultiAff {
    /// The function on `domain` with these results, in an unnamed space.
    pub fn from_affs(domain: &Space, results: &[Aff]) -> Self {
        let none = Self::zero(&domain.from_domain());
        results.iter().fold(none, |all, result| all.flat_range_product(&Self::from_aff(result)))
    }

    pub fn affs(&self) -> Result<Vec<Aff>> {
        Ok((0..self.size()?).map(|position| self.at(position)).collect())
    }
}

object!(PwMultiAff = "isl_pw_multi_aff", parse);
parts!(PwMultiAff::pieces = "isl_pw_multi_aff_foreach_piece" -> (domain: Set, function: MultiAff));
methods!(PwMultiAff = "isl_pw_multi_aff",
    new {
        from_multi_aff(function: &MultiAff);
    }
    take {
        as_map() -> Map;
        as_set() -> Set;
        domain() -> Set;
        coalesce() -> PwMultiAff;
        gist(context: &Set) -> PwMultiAff;
        gist_params(context: &Set) -> PwMultiAff;
        intersect_domain(domain: &Set) -> PwMultiAff;
        set_pw_aff(position: usize, function: &PwAff) -> PwMultiAff;
    }
    keep {
        space = "get_space"() -> Space;
        dim(kind: Dim) -> Result<usize>;
        at = "get_at"(position: usize) -> PwAff;
    }
);

object!(MultiPwAff = "isl_multi_pw_aff", parse);
methods!(MultiPwAff = "isl_multi_pw_aff", keep { at = "get_at"(position: usize) -> PwAff; });

object!(UnionPwAff = "isl_union_pw_aff", parse);
parts!(UnionPwAff::pw_affs = "isl_union_pw_aff_foreach_pw_aff" -> (function: PwAff));
methods!(UnionPwAff = "isl_union_pw_aff",
    new {
        empty = "empty_ctx"(ctx: &Ctx);
        from_pw_aff(function: &PwAff);
        val_on_domain(domain: &UnionSet, value: &Val);
    }
    take {
        domain() -> UnionSet;
        neg() -> UnionPwAff;
        floor() -> UnionPwAff;
        add(other: &UnionPwAff) -> UnionPwAff;
        sub(other: &UnionPwAff) -> UnionPwAff;
        union_add(other: &UnionPwAff) -> UnionPwAff;
        scale_val(factor: &Val) -> UnionPwAff;
        scale_down_val(divisor: &Val) -> UnionPwAff;
        mod_val(modulus: &Val) -> UnionPwAff;
        intersect_domain = "intersect_domain_union_set"(domain: &UnionSet) -> UnionPwAff;
    }
);

object!(UnionPwMultiAff = "isl_union_pw_multi_aff", parse);
methods!(UnionPwMultiAff = "isl_union_pw_multi_aff",
    new {
        empty = "empty_ctx"(ctx: &Ctx);
        from_multi_aff(function: &MultiAff);
    }
    take { union_add(other: &UnionPwMultiAff) -> UnionPwMultiAff; }
);

object!(
    /// The members of a band.
    MultiUnionPwAff = "isl_multi_union_pw_aff", parse
);
methods!(MultiUnionPwAff = "isl_multi_union_pw_aff",
    new {
        from_union_pw_aff(function: &UnionPwAff);
        from_union_pw_multi_aff(function: &UnionPwMultiAff);
    }
    take {
        set_at(position: usize, function: &UnionPwAff) -> MultiUnionPwAff;
        union_add(other: &MultiUnionPwAff) -> MultiUnionPwAff;
        flat_range_product(other: &MultiUnionPwAff) -> MultiUnionPwAff;
        drop_dims(kind: Dim, first: usize, count: usize) -> MultiUnionPwAff;
        intersect_domain(domain: &UnionSet) -> MultiUnionPwAff;
    }
    keep {
        space = "get_space"() -> Space;
        size() -> Result<usize>;
        at = "get_at"(position: usize) -> UnionPwAff;
    }
);
