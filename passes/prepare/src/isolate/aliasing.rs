//! Carries into the copy which of its pointers lead to separate objects.

use hashbrown::HashMap;
use hedra_ir::is_ignored_intrinsic;
use hedra_ir::private::leave_marker;
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Function, Opcode, Value};
use indexmap::IndexSet;

use super::Inseparable;
use super::inputs::Inputs;
use super::site::Site;
use crate::declares_alias_scope;

/// Each argument is compared with each object.
const MAX_OBJECTS: usize = 128;

/// Marks a parameter `noalias` if the user's function shows it to be apart from every other object that the copy
/// accesses. `original` gives the user's value for a value of the copy. Type-based tags play no part.
pub(super) fn mark_separate_objects(
    analyses: &Analyses,
    site: &Site,
    copy: Function,
    original: &HashMap<Value, Value>,
) {
    let Some(objects) = accessed_objects(copy).filter(|it| it.len() <= MAX_OBJECTS) else {
        return;
    };
    let original = |value: Value| original.get(&value).copied().unwrap_or(value);
    let parameters: Vec<_> = objects.iter().copied().filter(|it| it.is_argument()).collect();
    // A phi of the first header is not the same object as the parameter throughout.
    if parameters.iter().any(|&it| site.contains(original(it))) {
        return;
    }
    for parameter in parameters {
        let is_apart =
            |&other: &Value| other == parameter || !analyses.may_alias(original(parameter), original(other));
        if objects.iter().all(is_apart) {
            parameter.add_attribute("noalias");
        }
    }
}

/// `None` if a call may access memory that it is not given.
fn accessed_objects(copy: Function) -> Option<IndexSet<Value>> {
    let (mut pointers, marker) = (Vec::new(), leave_marker(copy.module()));
    for access in copy.blocks().into_iter().flat_map(Block::instructions) {
        if !(access.may_read_memory() || access.may_write_memory())
            || is_ignored_intrinsic(access)
            || declares_alias_scope(access)
            || access.called_function() == Some(marker)
        {
            continue;
        }
        if matches!(access.opcode()?, Opcode::Load | Opcode::Store) {
            pointers.extend(access.pointer_operand());
        } else if access.is_call() && access.only_accesses_arguments() {
            pointers.extend(access.arguments());
        } else {
            return None;
        }
    }
    Some(pointers.into_iter().flat_map(Value::underlying_objects).collect())
}

/// LLVM's analysis of globals takes it that no parameter points into a static variable whose address the module did not
/// pass around when the analysis ran. So the copy must not name a variable that it is also passed.
pub(super) fn refuse_passed_statics(site: &Site, inputs: &Inputs) -> Result<(), Inseparable> {
    let statics_of =
        |it: Value| it.underlying_objects().into_iter().filter(|object| object.is_static_variable());
    let passed: IndexSet<_> = inputs.arguments.iter().copied().flat_map(statics_of).collect();
    let operands = site.instructions().chain(inputs.recomputed.iter().copied()).flat_map(Value::operands);
    let is_named = !passed.is_empty()
        && operands.filter(|it| it.is_constant()).flat_map(statics_of).any(|it| passed.contains(&it));
    if is_named { Err(Inseparable::StaticArray) } else { Ok(()) }
}
