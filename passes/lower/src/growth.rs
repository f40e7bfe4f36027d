//! How much code LLVM may add to a new loop. Unrolled and interleaved copies are most of what it spends its time on.

use hedra_ast::For;
use hedra_llvm::ir::{Context, Metadata};
use hedra_scop::{Body, Scop, Statement};

/// Beside this many instructions, a loop's own counting costs next to nothing.
const LONG_BODY: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Growth {
    /// It runs seldom or holds only copies, so it is neither unrolled, vectorized nor unswitched.
    None,
    /// It is a small part of the work, so it handles one vector at a time.
    OneVector,
    /// It is around register tiles, or around loops that do little of the work. Unswitching would copy them for each
    /// test of whether a loop has iterations.
    Once,
    /// Unrolling it would copy other loops, and save next to nothing.
    Rolled,
    /// It is unrolled only if its length is constant.
    Little,
    Any,
}

impl Growth {
    pub fn of(for_: &For, scop: &Scop) -> Self {
        let statements: Vec<_> =
            for_.body.calls().iter().map(|call| &scop.statements[call.statement]).collect();
        if statements.iter().all(|it| is_minor(it, scop)) && !for_.has_open_loops() {
            Self::OneVector
        } else if statements.iter().all(|it| it.body == Body::Added) {
            Self::None
        } else if for_.has_open_loops() {
            let is_beside_tiles = statements.iter().all(|it| is_minor(it, scop));
            if is_beside_tiles || statements.iter().any(|it| it.lanes.is_some()) {
                Self::Once
            } else {
                Self::Rolled
            }
        } else if !for_.body.counters().is_empty()
            || statements.into_iter().map(size).sum::<usize>() >= LONG_BODY
        {
            Self::Little
        } else {
            Self::Any
        }
    }

    /// What tells LLVM so, in `llvm.loop` metadata.
    pub fn properties(self, context: Context) -> Vec<Metadata> {
        let flag = |name| context.metadata_node(&[context.metadata_string(name)]);
        let one = Metadata::constant(context.int_type(32).const_int(1));
        let set_to_one = |name| context.metadata_node(&[context.metadata_string(name), one]);
        match self {
            Self::None => {
                [Self::Once.properties(context), vec![set_to_one("llvm.loop.isvectorized")]].concat()
            }
            Self::OneVector => {
                vec![flag("llvm.loop.unroll.runtime.disable"), set_to_one("llvm.loop.interleave.count")]
            }
            Self::Once => {
                vec![flag("llvm.loop.unroll.disable"), context.loop_skips("SimpleLoopUnswitchPass")]
            }
            Self::Rolled => vec![flag("llvm.loop.unroll.disable")],
            Self::Little => vec![flag("llvm.loop.unroll.runtime.disable")],
            Self::Any => Vec::new(),
        }
    }
}

/// Whether a statement outside lanes does little of the work: it only copies, has fewer loops around it than a register
/// tile has, or runs the instances that a tile leaves over.
pub(crate) fn is_minor(statement: &Statement, scop: &Scop) -> bool {
    let outweighs = |tile: &Statement| {
        tile.loops.len() > statement.loops.len()
            || (tile.body == statement.body && tile.instructions == statement.instructions)
    };
    let mut tiles = scop.statements.values().filter(|it| it.lanes.is_some());
    statement.lanes.is_none() && (statement.body == Body::Added || tiles.any(outweighs))
}

fn size(statement: &Statement) -> usize {
    let strips = statement.lanes.as_ref().map_or(1, |lanes| lanes.rows * lanes.columns / lanes.vector_width);
    statement.instructions.len() * strips
}
