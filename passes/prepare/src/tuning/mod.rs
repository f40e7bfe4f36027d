//! What tuning does to IR: it names nests and their inputs, instruments them, and compiles them for constants.

mod constants;
mod identity;
mod inputs;
mod probes;
mod timers;

use hedra_llvm::ir::{Opcode, Value};

pub use constants::assume_constants;
pub use identity::{hash_of_loop, stable_name};
pub use inputs::evaluate;
pub use probes::{Version, instrument, link_probes, supports_probes};
pub use timers::{has_marked_loop, mark_for_timing, time_marked_loops, timed_as};

/// Whether this is a variable that must stay in the entry block to be part of the frame.
fn is_fixed_slot(instruction: Value) -> bool {
    instruction.is_a(Opcode::Alloca) && instruction.operand(0).is_some_and(Value::is_const_int)
}
