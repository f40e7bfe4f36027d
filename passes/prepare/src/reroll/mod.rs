//! Undoes LLVM's run-time unrolling, which the loops of a full LTO link have already been through.
//!
//! ```text
//! if (n >= 4) for (q = 0; q != n - n % 4; q += 4) { B; B; B; B }
//! if (n < 4 || n % 4 != 0) for (r = 0; r != n % 4; r++) B           =>      for (r = 0; r != n; r++) B
//! ```
//!
//! Precondition: the counts are as shown, each loop is one block, and [symbolic execution](equal) shows that one
//! iteration of the first loop does what four of the second do.

mod equal;

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use crate::exits::{stay_condition, step_of};
use crate::predicates::given;
use crate::{Rewrite, Tally, fresh_nests, is_pure, loops_in};

const MAX_FACTOR: i64 = 16;

/// A loop of one block that runs until a counter from 0 equals a limit.
struct Counted {
    body: Block,
    counter: Value,
    step: i64,
    test: Value,
    limit: Value,
    exit: Block,
}

/// Rewrites one loop at most, which leaves the analyses stale. The unrolled loop is left unreachable.
pub fn reroll_next(analyses: &Analyses) -> Tally {
    let mut loops = fresh_nests(analyses).into_iter().flat_map(|nest| loops_in(analyses, nest));
    Tally::of(Rewrite::Reroll, loops.any(|it| reroll(analyses, it).is_some()).into())
}

fn reroll(analyses: &Analyses, remainder: Loop) -> Option<()> {
    let rest = Counted::of(analyses, remainder).filter(|it| it.step == 1 && it.limit.is_a(Opcode::And))?;
    let (count, factor) = (rest.limit.operand(0)?, rest.limit.operand(1)?.as_int()?.checked_add(1)?);
    ((2..=MAX_FACTOR).contains(&factor) && factor.count_ones() == 1).then_some(())?;

    let join = remainder.preheader()?;
    let [one, other] = join.predecessors().try_into().ok()?;
    let (fork, between) = if analyses.dominates(one, other) { (one, other) } else { (other, one) };
    let [last] = between.predecessors().try_into().ok()?;
    let main = Counted::of(analyses, analyses.loop_headed_by(last)?).filter(|it| it.step == factor)?;
    let entry = main.body.predecessors().into_iter().find(|&it| it != main.body)?;
    let end = between.successors().into_iter().find(|&it| it != join)?;
    let is_plain = (entry == fork || (entry.predecessors() == [fork] && entry.successors() == [main.body]))
        && main.body.predecessors().len() == 2
        && (rest.exit == end || (rest.exit.predecessors() == [rest.body] && rest.exit.successors() == [end]))
        && [join, between, rest.exit, entry]
            .into_iter()
            .filter(|&it| it != fork && it != end)
            .all(does_nothing);
    let counts_add_up = taken_if(between, end).is_some_and(|it| it == (Predicate::Eq, rest.limit, 0))
        && is_fewer_than(analyses, taken_if(fork, join)?, count, factor)
        && is_rounded_down(analyses, main.limit, count, rest.limit, factor);
    (is_plain && counts_add_up).then_some(())?;

    let mut carried = Vec::new();
    for phi in rest.body.phis().into_iter().filter(|&it| it != rest.counter) {
        let start = phi.incoming_from(join)?;
        let [first, handed_on] = [fork, between].map(|from| on_edge(start, join, from));
        let handed_on = on_edge(handed_on, between, main.body);
        let is_twin = |it: &Value| {
            it.incoming_from(entry).map(|it| on_edge(it, entry, fork)) == Some(first)
                && it.incoming_from(main.body) == Some(handed_on)
        };
        carried.push((main.body.phis().into_iter().find(is_twin)?, phi));
    }
    let mut results = Vec::new();
    for phi in end.phis() {
        let from = if rest.exit == end { rest.body } else { rest.exit };
        let of_rest = phi
            .incoming_from(from)
            .map(|it| if from == rest.body { it } else { on_edge(it, from, rest.body) });
        results.push((on_edge(phi.incoming_from(between)?, between, main.body), of_rest?));
    }
    // Only the edges into the remainder's phis have been compared.
    let starts_only = |phi: Value| phi.users().iter().all(|it| it.is_phi() && it.block() == Some(rest.body));
    (join.phis().into_iter().all(starts_only) && rest.counts_only()).then_some(())?;
    equal::is_repetition(analyses, [main.body, rest.body], factor, &carried, &results).then_some(())?;

    let branch = fork.terminator()?;
    branch.set_operand(0, branch.ty().context().const_bool(branch.successors()[0] == join));
    rest.test.set_operand(1, count);
    // What was assumed or inferred of the remainder may rest on its being short.
    join.instructions().into_iter().filter(|&it| is_assumption(it)).for_each(Value::erase);
    let code = rest.body.instructions().into_iter().chain(join.instructions());
    code.filter(|it| it.ty().is_int() || it.ty().is_pointer()).for_each(Value::drop_poison_flags);
    rest.body.terminator()?.set_metadata("llvm.loop", None);
    Some(())
}

impl Counted {
    fn of(analyses: &Analyses, counted: Loop) -> Option<Self> {
        let ([body], [exit]) = (counted.blocks().try_into().ok()?, counted.exit_blocks().try_into().ok()?);
        let (test, stays_if) = stay_condition(counted, body)?;
        let [next, limit] = test.operands().try_into().ok()?;
        let is_counter = |phi: &Value| {
            phi.incoming()
                .into_iter()
                .all(|(value, from)| if from == body { value == next } else { value.is_null() })
        };
        let counter = body.phis().into_iter().find(is_counter)?;
        (test.is_a(Opcode::ICmp) && given(test.predicate()?, stays_if) == Predicate::Ne).then_some(())?;
        Some(Self { body, counter, step: step_of(analyses, counter)?, test, limit, exit })
    }

    /// Whether the counter serves the exit alone.
    fn counts_only(&self) -> bool {
        let Some(next) = self.test.operand(0) else { return false };
        self.counter.users() == [next] && next.users().len() == 2 && self.test.users().len() == 1
    }
}

/// What a value of `block` is when control comes from `from`.
fn on_edge(value: Value, block: Block, from: Block) -> Value {
    value.incoming_from(from).filter(|_| value.block() == Some(block)).unwrap_or(value)
}

fn is_assumption(instruction: Value) -> bool {
    instruction.intrinsic_name().as_deref() == Some("llvm.assume")
}

fn does_nothing(block: Block) -> bool {
    block
        .instructions()
        .into_iter()
        .all(|it| it.is_phi() || it.is_a(Opcode::Br) || is_pure(it) || is_assumption(it))
}

/// The comparison with a constant under which `block` branches to `target`.
fn taken_if(block: Block, target: Block) -> Option<(Predicate, Value, i64)> {
    let test = block
        .terminator()
        .filter(|it| it.is_a(Opcode::Br))?
        .condition()
        .filter(|it| it.is_a(Opcode::ICmp))?;
    let predicate = given(test.predicate()?, block.successors()[0] == target);
    Some((predicate, test.operand(0)?, test.operand(1)?.as_int()?))
}

/// Whether a comparison says `count < factor`, or `count - 1 < factor - 1`.
fn is_fewer_than(
    analyses: &Analyses,
    (predicate, left, bound): (Predicate, Value, i64),
    count: Value,
    factor: i64,
) -> bool {
    let lag = || {
        let left = analyses.scev(left).filter(|_| left.ty().int_bits() <= count.ty().int_bits())?;
        analyses.scev_minus(analyses.scev(count)?, analyses.scev_zero_extend(left, count.ty()))?.as_i64()
    };
    predicate == Predicate::Ult && lag().is_some_and(|lag| (0..=1).contains(&lag) && bound == factor - lag)
}

/// Whether `value` is `count` less its `remainder` by `factor`.
fn is_rounded_down(analyses: &Analyses, value: Value, count: Value, remainder: Value, factor: i64) -> bool {
    if value.is_a(Opcode::Sub) {
        return value.operands() == [count, remainder];
    }
    // LLVM takes out of the mask the bits that it knows to be zero.
    let largest = || match count.operand(0).filter(|_| count.is_non_negative_zext()) {
        Some(narrow) => 1i64.checked_shl(narrow.ty().int_bits()? - 1).map(|it| it.wrapping_sub(1)),
        None => analyses
            .scev(count)
            .map(|it| analyses.signed_range(it))
            .filter(|it| it.min.as_i64() >= Some(0))?
            .max
            .as_i64(),
    };
    let mask = value.operand(1).and_then(Value::as_int).filter(|mask| mask % factor == 0);
    let kept = mask
        .filter(|_| value.is_a(Opcode::And) && value.operand(0) == Some(count))
        .map(|it| it | (factor - 1));
    kept.is_some_and(|kept| {
        kept == -1 || (kept & kept.wrapping_add(1) == 0 && largest().is_some_and(|it| it <= kept))
    })
}
