//! Further functions on maps and affine functions.

use crate::{Dim, Map, MultiAff};

methods!(Map = "isl_map", take { drop_unused_params() -> Map; });
methods!(MultiAff = "isl_multi_aff", take { reset_tuple_id(kind: Dim) -> MultiAff; });
