//! Takes apart a loop that runs over rows and columns with one counter, as OpenMP's `collapse` makes it.
//!
//! ```text
//! for (x = first; x < end; x++)        for (x = first; x is in a partial row; x++) S(x / n, x % n);
//!   S(x / n, x % n);              =>   for (q over the whole rows) for (r = 0; r < n; r++) S(q, r);
//!                                      for (x over the partial row that is left) S(x / n, x % n);
//! ```
//!
//! Precondition: the counter is all that the loop carries, it has one exit with a known count, and no value leaves it.
//! If `x % n` is divided again, each further divisor gives another loop. Where a divisor is not positive or does not divide
//! the one before, or `x` might be negative or wrap, the first loop does all iterations.

use hedra_ir::mark_done;
use hedra_llvm::analysis::{Analyses, Loop, ScevKind};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Value};

use crate::{Rewrite, SPECIALIZED, Tally, fresh_nests, instructions_in, is_inside};

/// Below this constant length, rows are better left to the model's own divisions.
const LEAST_CONSTANT_COLUMNS: i64 = 16;
const MAX_DIVISIONS: usize = 4;
/// How many operations may lie between a counter and its division.
const MAX_DEPTH: usize = 3;

/// Whether the loop seems to divide its counter by the length of a row. This needs no analysis.
pub(crate) fn seems_collapsed(each: Loop) -> bool {
    fn counts(value: Value, each: Loop, depth: usize) -> bool {
        is_inside(value, each)
            && match value.is_phi() {
                true => value.block() == Some(each.header()),
                false => {
                    !value.may_read_memory()
                        && depth > 0
                        && value.operands().into_iter().any(|it| counts(it, each, depth - 1))
                }
            }
    }
    let instructions = instructions_in(each);
    let divides = |it: Value| {
        kind_of(it) == Some(Part::Row)
            && matches!(it.operands()[..], [x, n]
            if counts(x, each, MAX_DEPTH) && !counts(n, each, MAX_DEPTH) && !n.is_constant())
    };
    instructions.iter().any(|&it| divides(it))
        && [Opcode::Load, Opcode::Store]
            .into_iter()
            .all(|opcode| instructions.iter().any(|it| it.is_a(opcode)))
}

/// Splits one loop, if there is one. The analyses are then stale.
pub fn split_next_collapsed(analyses: &Analyses) -> Tally {
    let mut loops = fresh_nests(analyses).into_iter();
    let is_split =
        loops.any(|each| Collapsed::of(analyses, each).and_then(|it| it.split(analyses)).is_some());
    Tally::of(Rewrite::Collapsed, usize::from(is_split))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row,
    Column,
}

fn kind_of(instruction: Value) -> Option<Part> {
    match instruction.opcode()? {
        Opcode::UDiv | Opcode::SDiv => Some(Part::Row),
        Opcode::URem | Opcode::SRem => Some(Part::Column),
        _ => None,
    }
}

fn is_row_length(divisor: Value) -> bool {
    divisor.ty().int_bits().is_some_and(|bits| bits <= 64)
        && (!divisor.is_constant() || divisor.as_int().is_some_and(|it| it >= LEAST_CONSTANT_COLUMNS))
}

struct Collapsed {
    whole: Loop,
    preheader: Block,
    latch: Block,
    /// The header or the latch.
    exiting: Block,
    exit: Block,
    counter: Value,
    /// The first divides the counter plus an invariant, which is `x` above. Each other divides a remainder.
    divisions: Vec<Division>,
}

#[derive(Clone, Copy)]
struct Division {
    dividend: Value,
    divisor: Value,
}

impl Division {
    /// The first in a loop that divides one of the `wanted` values by an invariant.
    fn find(whole: Loop, wanted: impl Fn(Value) -> bool) -> Option<Self> {
        instructions_in(whole).into_iter().find_map(|it| match (kind_of(it)?, &it.operands()[..]) {
            (Part::Row, &[dividend, divisor]) if !is_inside(divisor, whole) && is_row_length(divisor) => {
                wanted(dividend).then_some(Self { dividend, divisor })
            }
            _ => None,
        })
    }

    /// What an instruction computes of it. A remainder may be spelled `x - x / n * n`.
    fn part(self, value: Value) -> Option<Part> {
        let operands = value.operands();
        if operands == [self.dividend, self.divisor] && kind_of(value).is_some() {
            return kind_of(value);
        }
        let is_whole_rows = |product: Value| {
            let factors = product.operands();
            product.is_a(Opcode::Mul)
                && factors.contains(&self.divisor)
                && factors.iter().any(|&it| kind_of(it).is_some() && self.part(it) == Some(Part::Row))
        };
        (value.is_a(Opcode::Sub) && operands[0] == self.dividend && is_whole_rows(operands[1]))
            .then_some(Part::Column)
    }
}

/// The blocks and the counter of one of the three loops.
struct Piece {
    header: Block,
    latch: Block,
    exiting: Block,
    counter: Value,
}

impl Collapsed {
    fn of(analyses: &Analyses, whole: Loop) -> Option<Self> {
        let ([latch], [exiting], [exit], [counter]) = (
            whole.latches().try_into().ok()?,
            whole.exiting_blocks().try_into().ok()?,
            whole.exit_blocks().try_into().ok()?,
            whole.header().phis().try_into().ok()?,
        );
        let steps_by_one = |value: Value| {
            matches!(analyses.scev(value).map(|it| it.kind()), Some(ScevKind::AddRec { step, over, .. })
                if over == whole && step.as_i64() == Some(1))
        };
        let instructions = instructions_in(whole);
        let outermost = Division::find(whole, |it| it.ty() == counter.ty() && steps_by_one(it))?;
        let of_remainder =
            |outer: &Division| Division::find(whole, |it| outer.part(it) == Some(Part::Column));
        let divisions = std::iter::successors(Some(outermost), of_remainder).take(MAX_DIVISIONS).collect();
        // A header that holds the loop's test will run once more for each row, so it must have no effect.
        let is_pure_header =
            !whole.header().instructions().into_iter().any(|it| {
                it.has_side_effects() || !(it.is_phi() || it.is_terminator() || it.is_speculatable())
            });
        let is_simple = steps_by_one(counter)
            && (exiting == latch || (exiting == whole.header() && is_pure_header))
            && exiting.terminator()?.is_a(Opcode::Br)
            && exit.phis().is_empty()
            && instructions.into_iter().flat_map(Value::users).all(|user| is_inside(user, whole));
        let preheader = whole.preheader()?;
        is_simple.then_some(Self { whole, preheader, latch, exiting, exit, counter, divisions })
    }

    fn split(&self, analyses: &Analyses) -> Option<()> {
        let entering = self.preheader.terminator()?;
        let ScevKind::AddRec { start, .. } = analyses.scev(self.divisions[0].dividend)?.kind() else {
            return None;
        };
        let back_edges = analyses.backedge_count(self.whole).filter(|&it| analyses.scev_bits(it) <= 64)?;
        let (first, back_edges) = (analyses.expand(start, entering)?, analyses.expand(back_edges, entering)?);
        let at = Builder::before(entering)?;
        let divisors: Vec<_> = self.divisions.iter().map(|it| it.divisor).collect();
        let extents = Extents::new(&at, first, back_edges, &divisors, self.exiting == self.latch)?;
        let (ty, start) = (self.counter.ty(), self.counter.incoming_from(self.preheader)?);
        let narrow = |wide: Value| at.zext_or_trunc(wide, ty, "");
        let tail_start = at.binary(Opcode::Add, start, narrow(extents.before_tail), "");
        let offset = at.binary(Opcode::Sub, start, first, "");
        let [first_row, rows] = [extents.first_row, extents.rows].map(narrow);
        let end_row = at.add_nsw(first_row, rows, "hedra.end_row");
        let inner_ends: Vec<_> = extents.inner_rows.iter().map(|&it| narrow(it)).collect();

        let [head, tail] = [self.copy(analyses)?, self.copy(analyses)?];
        let header = self.whole.header();
        let [before_rows, after_rows] =
            ["hedra.before_rows", "hedra.after_rows"].map(|it| header.insert_before(it));
        entering.erase();
        self.run(&head, self.preheader, start, extents.head, before_rows);
        self.run(&tail, after_rows, tail_start, extents.tail, self.exit);

        let (mut inside, mut after) = (header.insert_before("hedra.rows"), after_rows);
        let builder = Builder::at_end(before_rows);
        builder.branch_if(builder.icmp(Predicate::Sgt, rows, ty.zero(), ""), inside, after_rows);
        let mut quotients = Vec::new();
        for (first, end) in
            [(first_row, end_row)].into_iter().chain(inner_ends.into_iter().map(|it| (ty.zero(), it)))
        {
            let [body, latch] = ["hedra.row", "hedra.row_end"].map(|it| header.insert_before(it));
            quotients.push(add_loop(inside, [body, latch], (first, end), after));
            (inside, after) = (body, latch);
        }
        Builder::at_end(inside).branch(header);
        let own = Piece { header, latch: self.latch, exiting: self.exiting, counter: self.counter };
        let column = self.count(&own, inside, *divisors.last()?, after)?;
        self.replace_divisions(&quotients, column, offset)?;
        // With the divisions gone, the loops are faster in any order.
        header.function().set_string_attribute(SPECIALIZED, "");
        Some(())
    }

    /// A copy of the loop that Hedra leaves alone, and that nothing enters yet.
    fn copy(&self, analyses: &Analyses) -> Option<Piece> {
        let originals = self.whole.blocks();
        let copies = self.preheader.function().copy_blocks(&originals, &[]);
        let copy_of = |block: Block| originals.iter().position(|&it| it == block).map(|index| copies[index]);
        for each in originals.iter().filter_map(|&block| analyses.loop_headed_by(block)) {
            mark_done(&each.latches().into_iter().filter_map(copy_of).collect::<Vec<_>>());
        }
        let header = copy_of(self.whole.header())?;
        let counter = *header.phis().first()?;
        Some(Piece { header, latch: copy_of(self.latch)?, exiting: copy_of(self.exiting)?, counter })
    }

    /// Ends `from` by running `trips` iterations of a copy, with its counter from `start`, and going on to `then`.
    fn run(&self, piece: &Piece, from: Block, start: Value, trips: Value, then: Block) {
        let builder = Builder::at_end(from);
        builder.branch_if(builder.icmp(Predicate::Ne, trips, trips.ty().zero(), ""), piece.header, then);
        piece.counter.remove_incoming(self.preheader);
        piece.counter.add_incoming(start, from);
        self.count(piece, from, trips, then);
    }

    /// Makes a loop end by a new counter from 0, and returns that counter. `trips` is not 0.
    fn count(&self, piece: &Piece, from: Block, trips: Value, then: Block) -> Option<Value> {
        let (ty, branch) = (trips.ty(), piece.exiting.terminator()?);
        let counter = Builder::before(piece.header.first_instruction()?)?.phi(ty, "hedra.r");
        let next = Builder::before(piece.latch.terminator()?)?.add_nsw(counter, ty.const_int(1), "");
        counter.add_incoming(ty.zero(), from);
        counter.add_incoming(next, piece.latch);
        let tested = if piece.exiting == piece.latch { next } else { counter };
        let predicate = if branch.successors()[0] == self.exit { Predicate::Sge } else { Predicate::Slt };
        branch.set_operand(0, Builder::before(branch)?.icmp(predicate, tested, trips, ""));
        piece.exiting.replace_successor(self.exit, then);
        Some(counter)
    }

    /// `offset` is the counter less the first dividend.
    fn replace_divisions(&self, quotients: &[Value], column: Value, offset: Value) -> Option<()> {
        let (at, instructions) =
            (Builder::before(self.whole.header().first_non_phi()?)?, instructions_in(self.whole));
        let (mut remainder, mut replacements) = (column, Vec::new());
        for (division, &quotient) in self.divisions.iter().zip(quotients).rev() {
            let new = |part| if part == Part::Row { quotient } else { remainder };
            replacements.extend(instructions.iter().filter_map(|&old| Some((old, new(division.part(old)?)))));
            remainder = at.add_nsw(at.mul_nsw(quotient, division.divisor, ""), remainder, "hedra.x");
        }
        replacements.push((self.divisions[0].dividend, remainder));
        replacements.push((self.counter, at.binary(Opcode::Add, remainder, offset, "")));
        replacements.into_iter().for_each(|(old, new)| old.replace_all_uses_with(new));
        self.counter.erase();
        Some(())
    }
}

/// Ends `before` by entering a loop over a range that is not empty, and returns its counter. `body` gets no terminator.
fn add_loop(before: Block, [body, latch]: [Block; 2], (first, end): (Value, Value), after: Block) -> Value {
    Builder::at_end(before).branch(body);
    let counter = Builder::at_end(body).phi(first.ty(), "hedra.q");
    let builder = Builder::at_end(latch);
    let next = builder.add_nsw(counter, first.ty().const_int(1), "");
    builder.branch_if(builder.icmp(Predicate::Slt, next, end, ""), body, after);
    counter.add_incoming(first, before);
    counter.add_incoming(next, latch);
    counter
}

/// How the iterations are shared out, in 64 bits.
struct Extents {
    head: Value,
    first_row: Value,
    rows: Value,
    /// For each divisor after the first, how often it goes into the one before.
    inner_rows: Vec<Value>,
    before_tail: Value,
    tail: Value,
}

impl Extents {
    fn new(
        at: &Builder,
        first: Value,
        back_edges: Value,
        divisors: &[Value],
        tests_last: bool,
    ) -> Option<Self> {
        let wide = at.context().int_type(64);
        let largest = wide.const_int((1 << (first.ty().int_bits()? - 1)) - 1);
        // The original loop does not divide if it runs no iteration, so these values may be poison.
        let widen = |it: Value| at.sext_or_trunc(at.freeze(it, ""), wide, "");
        let (first, divisors) = (widen(first), Vec::from_iter(divisors.iter().copied().map(widen)));
        let back_edges = at.zext_or_trunc(back_edges, wide, "");
        let op = |opcode, left, right| at.binary(opcode, left, right, "");
        let trips = op(Opcode::Add, back_edges, wide.const_int(tests_last.into()));
        let is_positive = |it: Value| at.icmp(Predicate::Sgt, it, wide.zero(), "");
        let or_one = |it: Value| at.select(is_positive(it), it, wide.const_int(1), "");
        let divides = |pair: &[Value]| {
            at.icmp(Predicate::Eq, op(Opcode::URem, pair[0], or_one(pair[1])), wide.zero(), "")
        };
        let mut conditions = vec![
            at.icmp(Predicate::Sge, first, wide.zero(), ""),
            at.icmp(Predicate::Ult, trips, op(Opcode::Sub, largest, first), ""),
        ];
        conditions.extend(divisors.iter().copied().map(is_positive).chain(divisors.windows(2).map(divides)));
        let is_regular = conditions.into_iter().reduce(|all, it| op(Opcode::And, all, it))?;
        let columns = or_one(*divisors.first()?);

        let to_next_row =
            op(Opcode::URem, op(Opcode::Sub, columns, op(Opcode::URem, first, columns)), columns);
        let reaches_a_row = op(Opcode::And, is_regular, at.icmp(Predicate::Ult, to_next_row, trips, ""));
        let head = at.select(reaches_a_row, to_next_row, trips, "");
        let left = op(Opcode::Sub, trips, head);
        let tail = op(Opcode::URem, left, columns);
        // Freezing hides the divisions from scalar evolution, so that the model gets plain parameters.
        let quotient = |dividend, divisor| at.freeze(op(Opcode::UDiv, dividend, divisor), "");
        let [first_row, rows] = [op(Opcode::Add, first, head), left].map(|it| quotient(it, columns));
        let inner_rows = divisors.windows(2).map(|pair| quotient(pair[0], or_one(pair[1]))).collect();
        Some(Self { head, first_row, rows, inner_rows, before_tail: op(Opcode::Sub, trips, tail), tail })
    }
}
