//! The passes that give accesses fixed bases and plain elements, and the shapes of types that they go by.

use hedra_prepare::{TypeListing, TypeShapes};

use super::{Analysis, Context, Failure, FunctionUnit, Outcome, Preserved, Row};

type Cx<'a> = Context<'a, FunctionUnit>;

pub(super) const PASSES: &[Row] = &[
    UNROLL_SWAPS,
    SPECIALIZE_INDEX,
    SPLIT_AGGREGATES,
    Row::function_analysis::<Shapes>("Find the fields of types, and whether they are plain data"),
    Row::function("print<type-shape>", "List the fields of each type that the function uses", print_shapes),
];

pub(crate) const UNROLL_SWAPS: Row =
    Row::function("hedra-unroll-swaps", "Unroll time loops whose buffers take turns", unroll_swaps);
pub(crate) const SPECIALIZE_INDEX: Row = Row::function(
    "hedra-specialize-index",
    "Turn accesses through small tables of pointers into switches over their entries",
    specialize_index,
);
pub(crate) const SPLIT_AGGREGATES: Row = Row::function(
    "hedra-split-aggregates",
    "Load, store and copy structs in loops field by field",
    split_aggregates,
);

/// How many loops of one function are unrolled.
const MAX_UNROLLED: usize = 16;

struct Shapes;

impl Analysis<FunctionUnit> for Shapes {
    const NAME: &'static str = "type-shape";
    type Result = TypeShapes;

    fn run(unit: &FunctionUnit, _: &mut Cx<'_>) -> Result<TypeShapes, Failure> {
        Ok(TypeShapes::new(unit.function.module()))
    }
}

fn is_optimized(unit: &FunctionUnit) -> bool {
    !unit.function.has_attribute("optnone")
}

fn unroll_swaps(unit: &mut FunctionUnit, cx: &mut Cx<'_>) -> Outcome {
    let mut count = 0;
    while is_optimized(unit)
        && count < MAX_UNROLLED
        && hedra_prepare::unroll_next_swap(&unit.analyses(), &cx.env.options.detect)
    {
        cx.invalidate(unit, &Preserved::none());
        count += 1;
    }
    cx.count("hedra-unroll-swaps", "Number of loops unrolled", count);
    Ok(Preserved::unless(count > 0))
}

fn specialize_index(unit: &mut FunctionUnit, cx: &mut Cx<'_>) -> Outcome {
    let specialize = || hedra_prepare::specialize_indices(&unit.analyses(), &cx.env.options.detect);
    let count = if is_optimized(unit) { specialize() } else { 0 };
    cx.count("hedra-specialize-index", "Number of accesses specialized", count);
    Ok(Preserved::unless(count > 0))
}

fn split_aggregates(unit: &mut FunctionUnit, cx: &mut Cx<'_>) -> Outcome {
    let shapes = cx.get::<Shapes>(unit)?;
    let count =
        if is_optimized(unit) { hedra_prepare::split_aggregates(&unit.analyses(), &shapes) } else { 0 };
    cx.count("hedra-split-aggregates", "Number of loads, stores and copies split", count);
    Ok(Preserved::unless(count > 0))
}

fn print_shapes(unit: &mut FunctionUnit, cx: &mut Cx<'_>) -> Outcome {
    let shapes = cx.get::<Shapes>(unit)?;
    cx.env.print(TypeListing(&shapes, unit.function));
    Ok(Preserved::all())
}
