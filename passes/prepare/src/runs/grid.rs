//! Loops over the rows of an array, for what goes through all its elements in one run.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Builder, Opcode, Predicate, Value};
use indexmap::IndexSet;

use super::Peers;
use crate::conceal::conceal;
use crate::is_inside;

/// The most variable factors of a length that become loops of their own.
const MAX_DIMENSIONS: usize = 3;
/// How far a length is taken apart.
const MAX_DEPTH: usize = 6;

/// A guess at the extents whose product is the number of elements in a run, outermost first.
pub(super) struct Grid {
    extents: Vec<Extent>,
}

/// A constant times an integer of any width.
#[derive(Clone, Copy)]
struct Extent {
    constant: u64,
    /// With the cast that widens it as the array's strides do.
    variable: Option<(Value, Opcode)>,
}

/// How long a run is.
pub(super) struct Length {
    pub value: Value,
    /// What one element adds to it.
    pub per_element: u64,
    /// The run is the same throughout its nest, and so may be a whole array.
    pub is_whole: bool,
}

impl Grid {
    /// `None` unless the length is sure to be one of whole elements.
    pub fn guess(analyses: &Analyses, nest: Loop, peers: &Peers, length: Length) -> Option<Self> {
        let mut variables = Vec::new();
        let constant = factorize(length.value, &mut variables, MAX_DEPTH)?;
        if constant % length.per_element != 0 || variables.len() > MAX_DIMENSIONS {
            return None;
        }
        let (strides, mut constant) = (strides(analyses, &peers.accesses), constant / length.per_element);
        if length.is_whole
            && let Some(factors) = in_rows(analyses, nest, (constant, &variables), &strides)
        {
            (constant, variables) = (1, factors);
        }
        Some(Self { extents: extents(analyses, constant, variables, &strides, peers.element_bytes) })
    }

    pub fn has_rows(&self) -> bool {
        self.extents.len() > 1
    }

    /// Puts `instruction` into loops that run `count` times in all, and returns the number of the element.
    /// Their bounds are computed by `early`.
    pub fn enclose(&self, instruction: Value, count: Value, early: &Builder) -> Option<Value> {
        let (trip_counts, row_lengths) = self.bounds(early, count);
        let mut index = count.ty().zero();
        for (trip_count, row_length) in trip_counts.into_iter().zip(row_lengths) {
            let counter = enclose_in_loop(instruction, trip_count)?;
            let builder = Builder::before(instruction)?;
            index = builder.add_nsw(builder.mul_nsw(index, row_length, "run.row"), counter, "run.index");
        }
        Some(index)
    }

    /// The trip count and the row length of each loop. Where the guessed extents turn out not to make up the
    /// length, the innermost loop does all the work.
    fn bounds(&self, builder: &Builder, count: Value) -> (Vec<Value>, Vec<Value>) {
        let ty = count.ty();
        let number = |value: u64| ty.const_int(value.into());
        if !self.has_rows() {
            return (vec![count], vec![number(0)]);
        }
        let value_of = |extent: &Extent| {
            let variable =
                extent.variable.map_or(number(1), |(it, cast)| builder.cast(cast, it, ty, "run.extent"));
            builder.binary(Opcode::Mul, variable, number(extent.constant), "run.extent")
        };
        let extents: Vec<_> = self.extents.iter().map(value_of).collect();
        let product =
            extents.iter().fold(number(1), |all, &it| builder.binary(Opcode::Mul, all, it, "run.product"));
        let limit = number(1 << (62 / extents.len()));
        let fits =
            extents.iter().fold(builder.icmp(Predicate::Eq, product, count, "run.fits"), |all, &extent| {
                builder.binary(
                    Opcode::And,
                    all,
                    builder.icmp(Predicate::Ult, extent, limit, "run.small"),
                    "run.fits",
                )
            });
        let trip_count = |(position, &extent): (usize, &Value)| {
            builder.select(
                fits,
                extent,
                if position + 1 == extents.len() { count } else { number(1) },
                "run.trips",
            )
        };
        (extents.iter().enumerate().map(trip_count).collect(), extents)
    }
}

/// Returns the constant factor of `value`, and adds its other factors to `variables`. Since a product may wrap, only
/// the constant's small powers of two are sure to divide it; the rest is a guess.
fn factorize(value: Value, variables: &mut Vec<Value>, depth: usize) -> Option<u64> {
    if value.is_const_int() {
        return value.as_int()?.try_into().ok().filter(|&constant| constant > 0);
    }
    let mut part = |index| factorize(value.operand(index)?, variables, depth - 1);
    match value.opcode().filter(|_| depth > 0) {
        Some(Opcode::Mul) => part(0)?.checked_mul(part(1)?),
        Some(Opcode::Shl) if value.operand(1)?.is_const_int() => {
            part(0)?.checked_mul(1u64.checked_shl(value.operand(1)?.as_int()?.try_into().ok()?)?)
        }
        Some(Opcode::SExt | Opcode::ZExt) if value.operand(0)?.ty().int_bits()? >= 8 => part(0),
        _ => {
            variables.push(value);
            Some(1)
        }
    }
}

/// The steps of the recurrences in the addresses of `accesses`.
fn strides(analyses: &Analyses, accesses: &[Value]) -> IndexSet<Scev> {
    let addresses = accesses.iter().filter_map(|access| analyses.scev(access.pointer_operand()?));
    let recurrences = addresses.flat_map(Scev::parts).filter(|part| part.recurrence_loop().is_some());
    recurrences.filter_map(|recurrence| recurrence.operands().get(1).copied()).collect()
}

fn unknowns(scev: Scev) -> IndexSet<Value> {
    scev.parts().into_iter().filter_map(Scev::as_unknown).collect()
}

/// The factors of a whole array's length that says nothing of its rows, as a slice's: a number of rows, and the
/// factors of the greatest stride. They are computed before the nest.
fn in_rows(
    analyses: &Analyses,
    nest: Loop,
    (constant, variables): (u64, &[Value]),
    strides: &IndexSet<Scev>,
) -> Option<Vec<Value>> {
    let &[count] = variables else { return None };
    let variable_factors = |stride: &Scev| {
        let all = if let ScevKind::Mul(factors) = stride.kind() { factors } else { vec![*stride] };
        all.into_iter().filter(|it| !it.is_constant()).collect::<Vec<_>>()
    };
    let factors = strides.iter().map(variable_factors).max_by_key(Vec::len)?;
    let own = unknowns(analyses.scev(count)?);
    let is_unrelated = factors.iter().all(|&factor| unknowns(factor).is_disjoint(&own));
    if constant != 1
        || !(1..MAX_DIMENSIONS).contains(&factors.len())
        || !is_unrelated
        || is_inside(count, nest)
    {
        return None;
    }
    let entering = nest.preheader()?.terminator()?;
    let mut factors: Vec<_> =
        factors.into_iter().map(|it| analyses.expand(it, entering)).collect::<Option<_>>()?;
    let (builder, int) = (Builder::before(entering)?, count.ty());
    let row = factors
        .iter()
        .map(|&it| builder.sext_or_trunc(it, int, ""))
        .reduce(|all, next| builder.binary(Opcode::Mul, all, next, ""))?;
    let row = builder.intrinsic("llvm.umax", &[int], &[builder.freeze(row, ""), int.const_int(1)], "")?;
    factors.insert(0, conceal(&builder, builder.binary(Opcode::UDiv, count, row, ""), "run.rows"));
    Some(factors)
}

/// Orders the factors of a number of elements as the `strides` of its array suggest.
fn extents(
    analyses: &Analyses,
    mut constant: u64,
    mut variables: Vec<Value>,
    strides: &IndexSet<Scev>,
    element_bytes: u64,
) -> Vec<Extent> {
    // An inner extent is a factor of more strides than an outer one.
    variables.sort_by_cached_key(|&variable| {
        let own = analyses.scev(variable).map(unknowns).unwrap_or_default();
        strides.iter().filter(|&&stride| own.is_subset(&unknowns(stride))).count()
    });
    let mut rows: Vec<_> =
        strides.iter().filter_map(|it| Some(it.as_i64()?.unsigned_abs() / element_bytes)).collect();
    rows.sort_unstable();

    let (mut fixed, mut inner) = (Vec::new(), 1);
    for row in rows {
        if row > inner && row % inner == 0 && constant.is_multiple_of(row / inner) {
            fixed.insert(0, Extent { constant: row / inner, variable: None });
            (constant, inner) = (constant / (row / inner), row);
        }
    }
    let widened = |variable: Value| {
        let unsigned = analyses.scev(variable).map(ScevKind::ZeroExtend);
        let is_unsigned = strides.iter().flat_map(|it| it.parts()).any(|part| Some(part.kind()) == unsigned);
        Extent {
            constant: 1,
            variable: Some((variable, if is_unsigned { Opcode::ZExt } else { Opcode::SExt })),
        }
    };
    let mut extents: Vec<_> = variables.into_iter().map(widened).collect();
    match extents.last_mut() {
        Some(innermost) => innermost.constant = constant,
        None if constant > 1 => extents.push(Extent { constant, variable: None }),
        None => {}
    }
    extents.extend(fixed);
    extents
}

/// Puts `instruction` into a loop that runs `trip_count` times, and returns the counter.
fn enclose_in_loop(instruction: Value, trip_count: Value) -> Option<Value> {
    let before = instruction.block()?;
    let body = instruction.split_block_before("run.body")?;
    let done = instruction.next()?.split_block_before("run.done")?;
    let header = body.insert_before("run.cond");
    let step = done.insert_before("run.next");
    before.replace_successor(body, header);
    body.replace_successor(done, step);

    let ty = trip_count.ty();
    let builder = Builder::at_end(header);
    builder.set_debug_location(instruction.debug_location());
    let counter = builder.phi(ty, "run.counter");
    builder.branch_if(builder.icmp(Predicate::Slt, counter, trip_count, "run.more"), body, done);
    builder.move_to_end(step);
    counter.add_incoming(ty.zero(), before);
    counter.add_incoming(builder.add_nsw(counter, ty.const_int(1), "run.next"), step);
    builder.branch(header);
    Some(counter)
}
