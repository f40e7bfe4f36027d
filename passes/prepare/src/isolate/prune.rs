//! Takes [cold code](crate::flags) out of a private function.

use hedra_ir::private::{leave, leave_from, leaves_in, way_of};
use hedra_llvm::ir::{Block, Builder, Function, Value};

/// The number of a way out that the user's function cannot follow.
const NOWHERE: usize = i32::MAX as usize;

/// Has each edge lead to a marker that [must not remain](has_cold_exit), and removes what is then never reached.
pub(super) fn cut_edges(function: Function, edges: impl Iterator<Item = (Block, Block)>) {
    for (from, to) in edges {
        let exit = function.append_block("hedra.cold");
        let builder = Builder::at_end(exit);
        leave(&builder, NOWHERE, &[]);
        builder.unreachable();
        from.replace_successor(to, exit);
        to.phis().into_iter().for_each(|phi| phi.remove_incoming(from));
    }
    function.remove_unreached_blocks();
}

/// Whether the function could still come to code that it lacks.
pub(super) fn has_cold_exit(function: Function) -> bool {
    !cold_exits(function).is_empty()
}

pub(crate) fn is_cold_exit(block: Block) -> bool {
    leave_from(block).and_then(way_of) == Some(NOWHERE)
}

/// For a copy that runs only after the guard of another has ruled these exits out.
pub(super) fn trap_at_cold_exits(function: Function) {
    for exit in cold_exits(function) {
        Builder::before(exit).and_then(|builder| builder.intrinsic("llvm.trap", &[], &[], ""));
        exit.erase();
    }
}

fn cold_exits(function: Function) -> Vec<Value> {
    leaves_in(function).filter(|&call| way_of(call) == Some(NOWHERE)).collect()
}
