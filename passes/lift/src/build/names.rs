//! Polly's names for statements, arrays and parameters.

use std::collections::BTreeSet;

use hedra_llvm::ir::{Opcode, Value};

/// Hands out names that isl can read back, each only once.
#[derive(Clone, Default)]
pub(super) struct Names {
    taken: BTreeSet<String>,
}

impl Names {
    pub fn unique(&mut self, wanted: &str) -> String {
        let stem = legible(wanted);
        let mut name = stem.clone();
        let mut number = 0;
        while !self.taken.insert(name.clone()) {
            number += 1;
            name = format!("{stem}_{number}");
        }
        name
    }
}

fn legible(name: &str) -> String {
    let spelled = name.replace(' ', "__").replace("=>", "TO");
    spelled.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}

/// `Stmt_body` if `name` is there to be used, else `Stmt3`.
pub(super) fn named_or_numbered(prefix: &str, name: &str, number: usize, use_names: bool) -> String {
    if use_names && !name.is_empty() { format!("{prefix}_{name}") } else { format!("{prefix}{number}") }
}

/// The name of parameter `number`, which is `value` if it is a single value.
pub(super) fn of_parameter(value: Option<Value>, number: usize) -> String {
    let Some(value) = value else { return format!("p_{number}") };
    let name = value.name();
    if name.is_empty() {
        let source = value.pointer_operand().filter(|_| value.is_a(Opcode::Load)).map(without_offsets);
        return match source.map(Value::name).filter(|source| !source.is_empty()) {
            Some(source) => format!("p_{number}_loaded_from_{source}"),
            None => format!("p_{number}"),
        };
    }
    // To isl, a parameter with the name of a generated loop's counter would be that counter.
    let is_counter = name.strip_prefix('c').is_some_and(|rest| rest.parse::<usize>().is_ok());
    if is_counter { format!("{name}_") } else { name }
}

fn without_offsets(pointer: Value) -> Value {
    let is_offset = pointer.is_a(Opcode::GetElementPtr)
        || pointer.is_a(Opcode::BitCast)
        || pointer.is_constant_expression();
    pointer.operand(0).filter(|_| is_offset).map_or(pointer, without_offsets)
}
