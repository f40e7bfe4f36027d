//! Settles which products are fused with their sums, before any loop moves.
//!
//! The flag `contract`, which flang puts on everything, leaves that to the back end. It fuses a product that has one
//! use, in its own block. So the result depends on which loop is innermost, since LICM takes invariant products
//! away from their sums, and on unrolling, since equal products are shared. This pass decides as LLVM would for the
//! loops as they are written, where that can be foreseen.

use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Builder, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use crate::{Rewrite, Tally, fresh_nests, instructions_in, is_inside, is_pure, is_unchanged_by, writers_in};

/// LLVM may unroll a loop of so few iterations completely, which brings other products and sums together.
const SHORT_LOOP: i64 = 64;

/// The control flow does not change.
pub fn settle_contraction(analyses: &Analyses) -> Tally {
    let code = fresh_nests(analyses).into_iter().flat_map(instructions_in);
    let loops: IndexSet<_> =
        code.filter(|&it| is_product(it)).filter_map(|it| analyses.loop_of(it.block()?)).collect();
    let changes = loops.into_iter().filter(|&it| !is_short(analyses, it)).map(|it| settle(analyses, it));
    Tally::of(Rewrite::Contraction, changes.filter(|&changed| changed).count())
}

/// Under `reassoc` the result is unspecified anyway, so nothing needs to be settled.
fn may_fuse(instruction: Value) -> bool {
    instruction.allows_contraction() && !instruction.allows_reassociation()
}

fn is_product(value: Value) -> bool {
    value.is_a(Opcode::FMul) && may_fuse(value)
}

fn is_sum(value: Value) -> bool {
    matches!(value.opcode(), Some(Opcode::FAdd | Opcode::FSub)) && may_fuse(value)
}

fn is_short(analyses: &Analyses, counted: Loop) -> bool {
    let count = analyses.max_backedge_count(counted).and_then(Scev::as_i64);
    count.is_some_and(|count| (0..SHORT_LOOP).contains(&count))
}

/// Deals with the products that stand in the loop itself.
fn settle(analyses: &Analyses, own: Loop) -> bool {
    let is_own = |it: &Value| it.block().and_then(|block| analyses.loop_of(block)) == Some(own);
    let products: Vec<_> =
        instructions_in(own).into_iter().filter(|it| is_product(*it) && is_own(it)).collect();
    let hoisted = hoisted_from(analyses, own);
    let may_meet_sum = |product: Value| {
        let is_near = |user: &Value| {
            is_own(user)
                || user
                    .block()
                    .and_then(|block| analyses.loop_of(block))
                    .is_some_and(|it| is_short(analyses, it))
        };
        // A sum that is hoisted too stays beside its product.
        let goes_along = |user: &Value| hoisted.contains(user) == hoisted.contains(&product);
        product.users().iter().any(|user| is_near(user) && goes_along(user))
    };
    let (near, apart): (Vec<_>, Vec<_>) = products.into_iter().partition(|&it| may_meet_sum(it));
    let fusable: IndexSet<_> =
        near.into_iter().filter(|it| !hoisted.contains(it) && has_one_sum(*it)).collect();
    let (sums, ranks): (IndexSet<_>, _) =
        (fusable.iter().flat_map(|it| it.users()).collect(), ranks(analyses, own));
    let chosen = |sum: Value| {
        let products = sum.operands().into_iter().filter(|it| fusable.contains(it));
        // If a sum has two products, the back end fuses the first. By then `reassociate` has sorted the operands.
        Some((products.min_by_key(|it| sum.is_a(Opcode::FAdd).then(|| ranks.get(it)))?, sum))
    };
    let pairs: Vec<_> = sums.into_iter().filter_map(chosen).collect();
    let fused = pairs.into_iter().filter_map(|(product, sum)| fuse(product, sum)).count();
    fused + apart.into_iter().filter_map(keep_apart).count() > 0
}

/// What LICM will take out of the loop.
fn hoisted_from(analyses: &Analyses, own: Loop) -> IndexSet<Value> {
    let (writers, mut hoisted) = (writers_in(own), IndexSet::new());
    for block in analyses.blocks_in_order(own) {
        let always_runs = own.latches().into_iter().all(|latch| analyses.dominates(block, latch));
        for instruction in block.instructions() {
            let is_fixed = |operand: &Value| !is_inside(*operand, own) || hoisted.contains(operand);
            let can_move = || match instruction.is_a(Opcode::Load) {
                true => always_runs && is_unchanged_by(analyses, instruction, &writers),
                false => is_pure(instruction),
            };
            if instruction.operands().iter().all(is_fixed) && can_move() {
                hoisted.insert(instruction);
            }
        }
    }
    hoisted
}

/// The order in which LLVM's `reassociate` puts operands: that of the last load or phi that they need.
fn ranks(analyses: &Analyses, own: Loop) -> IndexMap<Value, (usize, usize)> {
    let mut ranks = IndexMap::new();
    for (number, block) in analyses.blocks_in_order(own).into_iter().enumerate() {
        let mut anchors = 0;
        for instruction in block.instructions() {
            let rank = if is_pure(instruction) {
                let latest = instruction.operands().iter().filter_map(|it| ranks.get(it).copied()).max();
                latest.map_or((0, 0), |(block, place)| (block, place + 1))
            } else {
                anchors += 1;
                (number + 1, anchors)
            };
            ranks.insert(instruction, rank);
        }
    }
    ranks
}

/// Whether the product's only user is a sum in its block. The sum must have no negated operand, which the back end
/// might fuse instead.
fn has_one_sum(product: Value) -> bool {
    let &[sum] = product.users().as_slice() else { return false };
    is_sum(sum) && sum.block() == product.block() && !sum.operands().iter().any(|it| it.is_a(Opcode::FNeg))
}

/// Builds the product anew, without its flags.
fn keep_apart(product: Value) -> Option<()> {
    let (left, right) = (product.operand(0)?, product.operand(1)?);
    product.replace_all_uses_with(Builder::before(product)?.binary(
        Opcode::FMul,
        left,
        right,
        &product.name(),
    ));
    product.erase();
    Some(())
}

fn fuse(product: Value, sum: Value) -> Option<()> {
    let (builder, comes_first) = (Builder::before(sum)?, sum.operand(0) == Some(product));
    let mut operands = [product.operand(0)?, product.operand(1)?, sum.operand(comes_first.into())?];
    if sum.is_a(Opcode::FSub) {
        let negated = &mut operands[if comes_first { 2 } else { 0 }];
        *negated = builder.fneg(*negated, "");
    }
    sum.replace_all_uses_with(builder.intrinsic("llvm.fmuladd", &[sum.ty()], &operands, &sum.name())?);
    [sum, product].into_iter().for_each(Value::erase);
    Some(())
}
