//! The copy of a nest that no pass has touched, with which the new code in a private function is compared.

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

    /// Calls the untouched copy after the new code, and compares memory and results before the function is left.
    pub fn link_untouched(&mut self, comparison: &Comparison, untouched: &Untouched, exiting: Block) {
        let Comparison { log, first, last } = comparison;
        let Untouched { function, leave } = *untouched;
        let (Some(before), Some(after)) = (leave.block(), leave.split_block_before("polly.compared")) else {
            return;
        };
        let at = before_terminator(exiting);
        at.set_debug_location(self.builder.debug_location());
        let returned = at.call(function, &self.function.arguments(), "");
        before.replace_successor(after, *first);
        self.builder.move_to_end(*last);
        for (field, result) in leave.arguments().into_iter().enumerate() {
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
