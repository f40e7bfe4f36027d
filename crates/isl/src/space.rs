//! Spaces, names and numbers.

use std::ffi::{c_char, c_int};

use crate::bind::{Argument, Outcome, Raw};
use crate::{Ctx, Result};

/// A kind of dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dim {
    Param = 1,
    In = 2,
    Out = 3,
    Div = 4,
}

#[allow(non_upper_case_globals)]
impl Dim {
    /// The dimensions of a set.
    pub const Set: Dim = Dim::Out;
}
plain_arguments!(Dim => c_int);

object!(
    /// The name of a parameter, a tuple or a mark. Equal names are the same id.
    Id = "isl_id", text
);
methods!(Id = "isl_id", keep { name = "get_name"() -> Option<String>; });

impl Id {
    pub fn new(ctx: &Ctx, name: &str) -> Self {
        unsafe extern "C" {
            fn isl_id_alloc(ctx: Raw, name: *const c_char, user: Raw) -> Raw;
        }
        // SAFETY: isl copies the name and never looks at the user pointer.
        name.pass(false, |name| unsafe {
            Self::receive(isl_id_alloc(ctx.raw(), name, std::ptr::null_mut()), ctx)
        })
    }
}

object!(
    /// A rational number of any size, an infinity or NaN.
    Val = "isl_val", parse
);
methods!(Val = "isl_val",
    new { int = "int_from_si"(ctx: &Ctx, value: i64); }
    take {
        neg() -> Val;
        abs() -> Val;
        pow2() -> Val;
        floor() -> Val;
        add(other: &Val) -> Val;
        sub(other: &Val) -> Val;
        mul(other: &Val) -> Val;
        div(other: &Val) -> Val;
    }
    keep {
        is_int() -> Result<bool>;
        is_one() -> Result<bool>;
        is_neg() -> Result<bool>;
        is_pos() -> Result<bool>;
        is_equal = "eq"(other: &Val) -> Result<bool>;
    }
);

impl Val {
    /// The value, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.to_str().ok()?.parse().ok()
    }
}

object!(MultiVal = "isl_multi_val", parse);
methods!(MultiVal = "isl_multi_val",
    new { zero(space: &Space); }
    take { set_at(position: usize, value: &Val) -> MultiVal; }
    keep { at = "get_at"(position: usize) -> Val; }
);

object!(Space = "isl_space", text);
methods!(Space = "isl_space",
    new {
        params_alloc(ctx: &Ctx, params: usize);
        set_alloc(ctx: &Ctx, params: usize, dims: usize);
        alloc(ctx: &Ctx, params: usize, inputs: usize, outputs: usize);
    }
    take {
        params() -> Space;
        domain() -> Space;
        range() -> Space;
        reverse() -> Space;
        wrap() -> Space;
        unwrap() -> Space;
        set_from_params() -> Space;
        map_from_set() -> Space;
        map_from_domain_and_range(range: &Space) -> Space;
        from_domain() -> Space;
        add_dims(kind: Dim, count: usize) -> Space;
        drop_dims(kind: Dim, first: usize, count: usize) -> Space;
        add_param_id(id: &Id) -> Space;
        align_params(model: &Space) -> Space;
        set_dim_id(kind: Dim, position: usize, id: &Id) -> Space;
        set_tuple_name(kind: Dim, name: &str) -> Space;
        reset_tuple_id(kind: Dim) -> Space;
    }
    keep {
        dim(kind: Dim) -> Result<usize>;
        dim_name = "get_dim_name"(kind: Dim, position: usize) -> Option<String>;
        tuple_name = "get_tuple_name"(kind: Dim) -> Option<String>;
        find_dim_by_name(kind: Dim, name: &str) -> Option<usize>;
        is_equal(other: &Space) -> Result<bool>;
        has_equal_tuples(other: &Space) -> Result<bool>;
        is_params() -> Result<bool>;
    }
);

impl Space {
    /// The space `name[i0, ..]` of `dims` dimensions, without parameters.
    pub fn named(ctx: &Ctx, name: &str, dims: usize) -> Self {
        Self::set_alloc(ctx, 0, dims).set_tuple_name(Dim::Set, name)
    }
}

object!(LocalSpace = "isl_local_space");
methods!(LocalSpace = "isl_local_space", new { from_space(space: &Space); });
