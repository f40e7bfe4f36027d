//! Allocates once the arrays of variable length that a loop's body declares.
//!
//! ```text
//! for (..) { s = stacksave(); a = alloca(n); ..; stackrestore(s); }   =>   a = alloca(n); for (..) { ..; }
//! ```
//!
//! Precondition: no array of the nest outlives its iteration or has its address taken, and each length is invariant. The
//! loops may never reach a declaration, so a length that is not constant is checked, and the function declines if it is
//! large.

use hedra_ir::private::{decline, may_decline_after};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Predicate, Value};

use crate::temporaries::only_accesses;
use crate::{Rewrite, Tally, fresh_nests, instructions_in, is_inside};

/// The most that one array may take of the stack.
pub(crate) const MAX_BYTES: u64 = 64 << 10;

/// Hoists the arrays of one nest, if there is one. The analyses are then stale.
pub fn hoist_next_stack_arrays(analyses: &Analyses) -> Tally {
    Tally::of(Rewrite::StackArray, fresh_nests(analyses).into_iter().find_map(hoist).unwrap_or(0))
}

fn hoist(nest: Loop) -> Option<usize> {
    let (instructions, preheader) = (instructions_in(nest), nest.preheader()?);
    let named = |name: &str| -> Vec<Value> {
        instructions.iter().copied().filter(|it| it.intrinsic_name().as_deref() == Some(name)).collect()
    };
    let (saves, restores) = (named("llvm.stacksave"), named("llvm.stackrestore"));
    let arrays: Vec<_> = instructions.iter().copied().filter(|it| it.is_a(Opcode::Alloca)).collect();
    let function = preheader.function();
    let limits = |&array: &Value| {
        let most = MAX_BYTES / function.module().alloc_size(array.allocated_type()?)?.max(1);
        let length = array.operand(0).filter(|&it| !is_inside(it, nest))?;
        let fits = match length.as_int() {
            Some(constant) => u64::try_from(constant).is_ok_and(|it| it <= most),
            None => may_decline_after(preheader) && length.ty().int_bits()? >= 32,
        };
        let is_private = |user: Value| is_inside(user, nest) && only_accesses(user, array);
        (fits && array.users().into_iter().all(is_private)).then_some((array, length, most))
    };
    let arrays: Vec<_> = arrays.iter().map(limits).collect::<Option<_>>()?;
    let is_paired = restores.iter().all(|it| it.operand(0).is_some_and(|save| saves.contains(&save)))
        && saves.iter().flat_map(|it| it.users()).all(|user| restores.contains(&user));
    (is_paired && !saves.is_empty()).then_some(())?;

    restores.into_iter().chain(saves).for_each(Value::erase);
    let entering = preheader.terminator()?;
    for &(array, length, most) in &arrays {
        if length.is_constant() {
            array.move_before(function.entry()?.first_instruction()?);
            continue;
        }
        let before = entering.block()?;
        let (fits, too_long) =
            (entering.split_block_before("hedra.fits")?, function.append_block("hedra.too_long"));
        before.terminator()?.erase();
        let builder = Builder::at_end(before);
        array.set_operand(0, builder.freeze(length, ""));
        let is_short =
            builder.icmp(Predicate::Ule, array.operand(0)?, length.ty().const_int(most.into()), "");
        builder.branch_if(is_short, fits, too_long);
        decline(&Builder::at_end(too_long));
        array.move_before(entering);
    }
    Some(arrays.len().max(1))
}
