//! The copy of a nest that no pass has touched, with which the new code in a private function is compared.

use hashbrown::HashMap;
use hedra_ir::private::{UNTOUCHED_ATTRIBUTE, leave_from};
use hedra_llvm::ir::{Block, Function, TypeKind, Value};

use super::Comparison;
use crate::emitter::Emitter;
use crate::trace::Message;
use crate::versioning::before_terminator;

pub(crate) struct Untouched {
    function: Function,
    /// The private function's way out after the region.
    leave: Value,
}

impl Emitter<'_> {
    /// `None` unless the region is all that its function does.
    pub fn untouched(&self) -> Option<Untouched> {
        let function = self.module.function(&self.function.string_attribute(UNTOUCHED_ATTRIBUTE)?)?;
        Some(Untouched { function, leave: leave_from(self.table.exit.filter(|_| self.may_decline())?)? })
    }

    /// Calls the untouched copy after the new code, and compares memory and results at the end of `merge`.
    pub fn link_untouched(
        &mut self,
        comparison: &Comparison,
        untouched: &Untouched,
        [exiting, merge]: [Block; 2],
    ) {
        let Comparison { log, first, last } = comparison;
        let Untouched { function, leave } = *untouched;
        let results = arguments_after(merge, leave);
        let Some(after) = merge.terminator().and_then(|end| end.split_block_before("polly.compared")) else {
            return;
        };
        let at = before_terminator(exiting);
        at.set_debug_location(self.builder.debug_location());
        let returned = at.call(function, &self.function.arguments(), "");
        merge.replace_successor(after, *first);
        self.builder.move_to_end(*last);
        for (field, result) in results.into_iter().enumerate() {
            let is_whole = returned.ty().kind() != TypeKind::Struct;
            let expected =
                if is_whole { returned } else { self.builder.extract_value(returned, field as u32) };
            let what = if field == 0 {
                "the exit that is taken"
            } else {
                "a value that the loops leave in a variable"
            };
            let name = Message::default().text(&log.heading).text(what);
            self.expect_same(name, [expected, result], self.context.const_bool(true));
        }
        self.release(Some(self.reload(log.block)));
        self.builder.branch(after);
    }
}

/// Computes at the end of `start` what `leave` will be given on the straight way from there. Other versions of
/// the nest may share that way.
fn arguments_after(start: Block, leave: Value) -> Vec<Value> {
    let at = before_terminator(start);
    let mut copies = HashMap::new();
    let copy_of = |copies: &HashMap<Value, Value>, value| copies.get(&value).copied().unwrap_or(value);
    let mut from = start;
    while let Some(&block) = from.successors().first().filter(|_| Some(from) != leave.block()) {
        for original in block.instructions().into_iter().take_while(|&it| it != leave) {
            if original.is_phi() {
                copies.extend(original.incoming_from(from).map(|it| (original, copy_of(&copies, it))));
            } else if !original.is_terminator()
                && !original.has_side_effects()
                && let Some(copy) = original.clone_instruction()
            {
                copy.operands().into_iter().for_each(|it| copy.replace_operand(it, copy_of(&copies, it)));
                copies.insert(original, at.insert(copy, ""));
            }
        }
        from = block;
    }
    leave.arguments().into_iter().map(|it| copy_of(&copies, it)).collect()
}
