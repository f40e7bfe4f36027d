//! Turns the markers at a private function's ways out into returns.

use hedra_ir::SKIP_ATTRIBUTE;
use hedra_ir::private::{DECLINED, UNTOUCHED_ATTRIBUTE, leaves_in, way_of};
use hedra_llvm::ir::{Block, Builder, Function, Opcode, Value};
use indexmap::IndexSet;

use super::prune::{has_cold_exit, trap_at_cold_exits};
use super::{BrokenCopy, Inseparable, Isolated};
use crate::heap::is_caught_allocation;
use crate::lines::MUST_NOT_FAIL;

/// A private function in its last form. It returns the number of its way out, in a structure with the results if any.
pub(super) struct Callable {
    pub function: Function,
    /// What the user's function passes.
    pub arguments: Vec<Value>,
    /// The numbers of the ways out that it can still take, but for that of declining.
    pub ways: IndexSet<usize>,
    /// The user's values that the fields after the first stand for.
    pub results: IndexSet<Value>,
}

/// A marker: `hedra.leave(way, values...)`.
struct Leave {
    call: Value,
    way: usize,
    /// The user's value that each stands for.
    results: Vec<Value>,
}

impl Isolated {
    /// Refuses a copy that could still report a failure, if that report needs a variable of which it has its own, and
    /// one that could still come to code that was left out of it, such as the handler of a `new`.
    pub fn check_failures(&self) -> Result<(), Inseparable> {
        let mut code = self.function.blocks().into_iter().flat_map(Block::instructions);
        if self.site.instructions().any(is_caught_allocation)
            && code.any(|it| it.has_call_attribute("builtin"))
        {
            return Err(Inseparable::Exit);
        }
        if has_cold_exit(self.function) {
            return Err(Inseparable::ColdCall);
        }
        let fails =
            |leave: &Leave| leave.way != DECLINED && self.site.exits[&self.ways[leave.way - 1].target];
        let must_not_fail = self.must_not_fail || self.function.has_attribute(MUST_NOT_FAIL);
        let may_fail = must_not_fail && leaves(self).is_ok_and(|all| all.iter().any(fails));
        if may_fail { Err(Inseparable::Lifetime) } else { Ok(()) }
    }

    /// Has generated code compare itself with `untouched`, which is a second copy of the same site.
    pub fn verify_against(&self, untouched: &Self, user: Function) -> Result<(), BrokenCopy> {
        trap_at_cold_exits(untouched.function);
        let function = finish(untouched, user, |_| true)?.function;
        function.as_value().set_name(&format!("{}.untouched", self.function.name()));
        self.function.set_string_attribute(UNTOUCHED_ATTRIBUTE, &function.name());
        Ok(())
    }
}

/// `is_kept` chooses among the parameters.
pub(super) fn finish(
    copy: &Isolated,
    user: Function,
    is_kept: fn(Value) -> bool,
) -> Result<Callable, BrokenCopy> {
    let (draft, context) = (copy.function, user.context());
    let mut leaves = leaves(copy)?;
    leaves.sort_by_key(|it| it.way);
    let ways = leaves.iter().map(|it| it.way).filter(|&way| way != DECLINED).collect();
    let results: IndexSet<_> = leaves.iter().flat_map(|it| it.results.iter().copied()).collect();
    let fields: Vec<_> = [context.int_type(32)].into_iter().chain(results.iter().map(|it| it.ty())).collect();
    let returned = if results.is_empty() { fields[0] } else { context.struct_type(&fields) };

    for Leave { call, results: own, .. } in leaves {
        let block = call.block().ok_or(BrokenCopy("a marker is in no block"))?;
        let values = call.arguments();
        let builder = Builder::at_end(block);
        for successor in block.successors() {
            successor.phis().into_iter().for_each(|phi| phi.remove_incoming(block));
        }
        std::iter::successors(Some(call), |it| it.next())
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(Value::erase);
        let mut whole = if results.is_empty() {
            values[0]
        } else {
            builder.insert_value(returned.poison(), values[0], 0)
        };
        for (original, &value) in own.iter().zip(&values[1..]) {
            let field = results.get_index_of(original).ok_or(BrokenCopy("a result has no field"))?;
            whole = builder.insert_value(whole, value, field as u32 + 1);
        }
        builder.return_value(whole);
    }
    // LLVM may have merged the returns behind several markers.
    draft.remove_unreached_blocks();
    if draft.blocks().into_iter().filter_map(Block::terminator).any(is_void_return) {
        return Err(BrokenCopy("a private function returns without a marker"));
    }

    let passed = draft.arguments().into_iter().zip(copy.arguments.iter().copied());
    let (parameters, arguments): (Vec<_>, _) = passed.filter(|&(parameter, _)| is_kept(parameter)).unzip();
    let function = draft.move_body(&parameters, returned);
    function.adopt_debug_locations(user);
    function.set_string_attribute(SKIP_ATTRIBUTE, "");
    function.as_value().add_attribute("noinline");
    // The user's function is to lose none of the attributes that it has, or that LLVM infers from its callees.
    for name in ["nounwind", "norecurse", "nosync", "nofree", "willreturn"] {
        if user.has_attribute(name) || (copy.is_leaf && name != "willreturn") {
            function.as_value().add_attribute(name);
        }
    }
    Ok(Callable { function, arguments, ways, results })
}

fn is_void_return(end: Value) -> bool {
    end.is_a(Opcode::Ret) && end.operand_count() == 0
}

fn leaves(copy: &Isolated) -> Result<Vec<Leave>, BrokenCopy> {
    let leave = |call: Value| {
        let way = way_of(call)?;
        let results = match way {
            DECLINED => Vec::new(),
            _ => copy.ways.get(way - 1)?.results.iter().copied().collect(),
        };
        Some(Leave { call, way, results })
    };
    let leaves: Option<_> = leaves_in(copy.function).map(leave).collect();
    leaves.ok_or(BrokenCopy("a marker names no way out"))
}
