//! Hands the values of a function to code that was written into another.

use hedra_llvm::ir::{Block, Function, Opcode, Value};
use indexmap::IndexSet;

use crate::emitter::Emitter;
use crate::versioning::at_start;

impl Emitter<'_> {
    /// Writes, at the builder, a structure of all that `outlined` uses of the SCoP's function, and returns its
    /// address. `outlined` takes those values from there, through its argument `shared`.
    pub fn capture(&mut self, outlined: Function, shared: Value) -> Value {
        let code: Vec<Value> = outlined.blocks().into_iter().flat_map(Block::instructions).collect();
        let is_foreign = |value: &Value| match value.block() {
            Some(block) => block.function() != outlined,
            None => value.is_argument() && !outlined.arguments().contains(value),
        };
        let captured: IndexSet<Value> =
            code.iter().flat_map(|inst| inst.operands()).filter(is_foreign).collect();
        let uses = |value: Value| {
            let mut users = value.users();
            users.retain(|user| user.block().is_some_and(|block| block.function() == outlined));
            users
        };
        // A scalar that the threads only read goes by value, so that they can keep it in a register.
        let is_read_only = |value: Value| {
            let is_scalar = self
                .storage
                .iter()
                .any(|(&array, &slot)| slot == value && self.scop.arrays[array].is_scalar());
            is_scalar
                && uses(value)
                    .iter()
                    .all(|user| user.is_a(Opcode::Load) && Some(user.ty()) == value.allocated_type())
        };
        let fields: Vec<Value> = captured
            .iter()
            .map(|&value| if is_read_only(value) { self.reload(value) } else { value })
            .collect();
        let ty = self.context.struct_type(&fields.iter().map(|field| field.ty()).collect::<Vec<_>>());
        let structure = self.slot(ty, "polly.par.context");

        let inside = at_start(outlined.entry().unwrap_or(self.builder.block()));
        let int = self.context.int_type(32);
        for (position, (&value, &field)) in captured.iter().zip(&fields).enumerate() {
            let path = [int.zero(), int.const_int(position as i128)];
            self.builder.store(field, self.builder.gep(ty, structure, &path, ""));
            let received = inside.load(field.ty(), inside.gep(ty, shared, &path, ""), &value.name());
            for user in uses(value) {
                if field == value {
                    user.replace_operand(value, received);
                } else {
                    user.replace_all_uses_with(received);
                    user.erase();
                }
            }
        }
        structure
    }
}
