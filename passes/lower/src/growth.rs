//! How much code LLVM may add to a new loop. Unrolled and interleaved copies are most of what it spends its time on.

use hedra_ast::{Element, For};
use hedra_isl::Dim;
use hedra_llvm::ir::{Context, Metadata};
use hedra_scop::{Body, Scop, Statement};

/// Beside this many instructions, a loop's own counting costs next to nothing.
const LONG_BODY: usize = 24;
/// A loop is one of many if it holds less than one in so many of the statements.
const MANY: usize = 16;
/// The property of a loop that does little of the work.
pub(crate) const MINOR_MARK: &str = "hedra.loop.minor";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Growth {
    /// It runs seldom, or holds only copies or a border, so it is neither unrolled, vectorized nor unswitched.
    None,
    /// It is a small part of the work, so it handles one vector at a time.
    OneVector,
    /// So many like it share the work that it handles one vector at a time.
    OneOfMany,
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
        let length: usize = statements.iter().copied().map(size).sum();
        if length >= 2 * LONG_BODY && statements.iter().all(|it| is_border_column(it, scop)) {
            Self::None
        } else if statements.iter().all(|it| is_minor(it, scop)) && !for_.has_open_loops() {
            Self::OneVector
        } else if statements.iter().all(|it| it.body == Body::Added) {
            Self::None
        } else if for_.has_open_loops() {
            let is_beside_tiles = statements.iter().all(|it| is_minor(it, scop));
            let has_tiles = statements.iter().any(|it| it.lanes.is_some());
            if (is_beside_tiles || has_tiles) && !only_sums(for_, scop) { Self::Once } else { Self::Rolled }
        } else if for_.body.counters().is_empty() && is_one_of_many(&statements, scop) {
            Self::OneOfMany
        } else if !for_.body.counters().is_empty() || length >= LONG_BODY {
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
                [Self::Once.properties(context), vec![set_to_one("llvm.loop.isvectorized"), flag(MINOR_MARK)]]
                    .concat()
            }
            Self::OneVector => [Self::OneOfMany.properties(context), vec![flag(MINOR_MARK)]].concat(),
            Self::OneOfMany => {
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

/// Whether it runs one column of the source's iterations, beside another part of the same code that runs many. Its loops
/// cross the rows, so vectors would gain little.
fn is_border_column(statement: &Statement, scop: &Scop) -> bool {
    let is_sibling = |other: &&Statement| {
        other.body == statement.body && other.instructions.last() == statement.instructions.last()
    };
    statement.lanes.is_none()
        && scop.statements.values().filter(is_sibling).count() > 1
        && is_one_column(statement) == Ok(true)
        && scop.statements.values().filter(is_sibling).any(|other| is_one_column(other) == Ok(false))
}

fn is_one_column(statement: &Statement) -> hedra_isl::Result<bool> {
    let iterations = statement.domain.apply(&statement.counters.as_map()).remove_divs();
    let Some(last) = iterations.dim(Dim::Set)?.checked_sub(1) else { return Ok(false) };
    for equality in iterations.affine_hull().constraints()? {
        if equality.involves_dims(Dim::Set, last, 1)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the whole loop writes the same elements. They stay in registers only if the guards of its inner loops are
/// unswitched.
fn only_sums(for_: &For, scop: &Scop) -> bool {
    let counters = [for_.body.counters(), vec![for_.counter]].concat();
    let stays = |element: &Element| {
        element.subscripts.iter().all(|subscript| !counters.iter().any(|&it| subscript.uses_counter(it)))
    };
    for_.body.calls().iter().all(|call| {
        let accesses = scop.statements[call.statement].accesses.iter().zip(&call.elements);
        accesses
            .filter(|(access, _)| access.is_write())
            .all(|(_, element)| element.as_ref().is_some_and(stays))
    })
}

fn is_one_of_many(statements: &[&Statement], scop: &Scop) -> bool {
    statements.iter().all(|it| it.lanes.is_none())
        && statements.len() * MANY < scop.statements.values().filter(|it| !is_minor(it, scop)).count()
}

fn size(statement: &Statement) -> usize {
    let strips = statement.lanes.as_ref().map_or(1, |lanes| lanes.rows * lanes.columns / lanes.vector_width);
    statement.instructions.len() * strips
}
