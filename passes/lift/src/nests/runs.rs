//! Turns a `memset` or a `memcpy` in a nest into loops over the elements of its array.
//!
//! As a run of bytes it would make the whole array one of bytes, without rows, and no loop could be fused
//! with it. LLVM's loop idiom pass brings back the calls that nothing came of.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Builder, Opcode, Predicate, Type, Value};
use indexmap::IndexSet;

use super::{fresh_nests, instructions_in, is_inside};
use crate::detect::Entry;

/// The most variable factors of a length that become loops of their own.
const MAX_DIMENSIONS: usize = 3;
/// How far a length is taken apart.
const MAX_DEPTH: usize = 6;

/// A call that fills or copies whole elements.
struct Run {
    call: Value,
    destination: Value,
    source: Source,
    length: Value,
    element: Type,
    element_bytes: u64,
    /// A guess at the extents whose product is the number of elements, outermost first.
    extents: Vec<Extent>,
}

#[derive(Clone, Copy)]
enum Source {
    Byte(Value),
    Memory(Value),
}

/// A constant times an integer of any width.
#[derive(Clone, Copy)]
struct Extent {
    constant: u64,
    /// With the cast that widens it as the array's strides do.
    variable: Option<(Value, Opcode)>,
}

/// The loads and stores of a nest that are to the arrays of a call, and all of one type.
pub(super) struct Peers {
    accesses: Vec<Value>,
    element: Type,
    pub element_bytes: u64,
}

impl Peers {
    pub fn of(analyses: &Analyses, nest: Loop, call: Value) -> Option<Self> {
        let arrays: Vec<_> = call.arguments().into_iter().filter_map(|it| array_of(analyses, it)).collect();
        let is_peer = |access: &Value| {
            let array = access.accessed_type().and_then(|_| array_of(analyses, access.pointer_operand()?));
            array.is_some_and(|it| arrays.contains(&it))
        };
        let accesses: Vec<_> = instructions_in(nest).into_iter().filter(is_peer).collect();
        let element = accesses.first()?.accessed_type().filter(|it| it.is_int() || it.is_float())?;
        let module = analyses.function().module();
        let element_bytes = module.alloc_size(element).filter(|bytes| matches!(bytes, 1 | 2 | 4 | 8))?;
        let is_uniform = accesses.iter().all(|peer| peer.accessed_type() == Some(element))
            && module.size_in_bits(element) == Some(8 * element_bytes);
        is_uniform.then_some(Self { accesses, element, element_bytes })
    }
}

/// Expands the calls on arrays that their nests also load from or store to. Says whether there were any.
pub fn expand_memory_calls(analyses: &Analyses) -> bool {
    let runs_in =
        |nest| instructions_in(nest).into_iter().filter_map(move |call| Run::of(analyses, nest, call));
    let runs: Vec<_> = fresh_nests(analyses).into_iter().flat_map(runs_in).collect();
    runs.iter().filter_map(Run::expand).count() > 0
}

impl Run {
    fn of(analyses: &Analyses, nest: Loop, call: Value) -> Option<Self> {
        let name = call.intrinsic_name().filter(|_| !call.is_volatile())?;
        let [destination, from, length, ..] = call.arguments()[..] else { return None };
        let source = match name.as_str() {
            "llvm.memset" if from.is_const_int() => Source::Byte(from),
            "llvm.memcpy" => Source::Memory(from),
            _ => return None,
        };
        let Peers { accesses, element, element_bytes } = Peers::of(analyses, nest, call)?;
        let mut variables = Vec::new();
        let constant = factorize(length, &mut variables, MAX_DEPTH)?;
        if length.ty().int_bits() != Some(64)
            || constant % element_bytes != 0
            || variables.len() > MAX_DIMENSIONS
        {
            return None;
        }
        let (strides, mut constant) = (strides(analyses, &accesses), constant / element_bytes);
        let is_fixed = |it: Value| analyses.scev(it).is_some_and(|it| analyses.is_loop_invariant(it, nest));
        if [destination, from, length].into_iter().all(is_fixed)
            && let Some(factors) = in_rows(analyses, nest, (constant, &variables), &strides)
        {
            (constant, variables) = (1, factors);
        }
        let extents = extents(analyses, constant, variables, &strides, element_bytes);
        Some(Self { call, destination, source, length, element, element_bytes, extents })
    }

    fn expand(&self) -> Option<()> {
        let (trip_counts, row_lengths) = self.bounds(&Builder::before(self.call)?);
        let mut index = self.length.ty().zero();
        for (trip_count, row_length) in trip_counts.into_iter().zip(row_lengths) {
            let counter = enclose_in_loop(self.call, trip_count)?;
            let builder = Builder::before(self.call)?;
            index = builder.add_nsw(builder.mul_nsw(index, row_length, "run.row"), counter, "run.index");
        }
        let builder = Builder::before(self.call)?;
        let address = |base| builder.gep(self.element, base, &[index], "run.address");
        let value = match self.source {
            Source::Byte(byte) => {
                let bits = self.element.context().int_type(8 * self.element_bytes as u32);
                let pattern = i128::from(byte.as_int()? & 0xff) * 0x0101_0101_0101_0101;
                builder.cast(Opcode::BitCast, bits.const_int(pattern), self.element, "run.value")
            }
            Source::Memory(source) => {
                let load = builder.load(self.element, address(source), "run.value");
                load.set_alignment(1);
                load
            }
        };
        builder.store(value, address(self.destination)).set_alignment(1);
        self.call.erase();
        Some(())
    }

    /// The trip count and the row length of each loop. Where the guessed extents turn out not to make up the
    /// length, the innermost loop does all the work.
    fn bounds(&self, builder: &Builder) -> (Vec<Value>, Vec<Value>) {
        let ty = self.length.ty();
        let number = |value: u64| ty.const_int(value.into());
        let shift = number(self.element_bytes.ilog2().into());
        let count = builder.binary(Opcode::LShr, self.length, shift, "run.count");
        if self.extents.len() < 2 {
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

/// What pointers into one array have in common: their object, or the address or the table that it is loaded from.
pub(super) fn array_of(analyses: &Analyses, pointer: Value) -> Option<(Scev, bool)> {
    let object = analyses.underlying_object(pointer.ty().is_pointer().then_some(pointer)?);
    let holder = object.pointer_operand().filter(|_| object.is_a(Opcode::Load));
    let holder = Entry::of(analyses, object).map(|entry| entry.field.table).or(holder);
    Some((analyses.scev(holder.unwrap_or(object))?, holder.is_some()))
}

/// The constant factor of `value`. Adds the others to `variables`. Since a product may wrap, this is a guess,
/// but for the constant's small powers of two.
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
    factors.insert(0, builder.conceal(builder.binary(Opcode::UDiv, count, row, ""), "run.rows"));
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
