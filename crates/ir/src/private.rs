//! What the stages know of the private function that holds the copy of a nest.
//!
//! While it is worked on, it is left by calls of `hedra.leave(way, results...)`, which become returns at the end.

use hashbrown::HashSet;
use hedra_llvm::ir::{Block, Builder, Function, Module, Opcode, Value};

use crate::checks::Check;
use crate::is_ignored_intrinsic;

/// The attribute of a private function. Its value is the name of the function that the nest stands in.
pub const PRIVATE_ATTRIBUTE: &str = "hedra-nest-of";
/// Its value tells the private functions of one function apart: `nest3`, or `nest3-5` for a run of neighbours.
pub const LABEL_ATTRIBUTE: &str = "hedra-nest";
/// For `-hedra-verify-runtime`, it names a second copy that no pass has touched. That has the same parameters, and returns
/// the number of its way out, in a structure with the results of the first way if there are any.
pub const UNTOUCHED_ATTRIBUTE: &str = "hedra-untouched";
/// The way out that says that nothing was done, so that the caller runs the nest as it was written.
pub const DECLINED: usize = 0;
/// How many blocks are followed to a way out.
const MAX_TAIL: usize = 16;
const SIZE_TEST: &str = "hedra.size_test";

/// What a function of Hedra's own holds, which tells how much LLVM has left to do there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NewCode {
    Loops,
    /// Register tiles of vectors, beside which other statements do little of the work.
    Tiles,
}

impl NewCode {
    /// With nests of both kinds, it counts as `Loops`.
    pub fn of(function: Function) -> Option<Self> {
        [Self::Loops, Self::Tiles].into_iter().find(|kind| function.has_attribute(kind.attribute()))
    }

    pub fn note_in(self, function: Function) {
        function.set_string_attribute(self.attribute(), "");
    }

    fn attribute(self) -> &'static str {
        match self {
            Self::Loops => "hedra-loops",
            Self::Tiles => "hedra-tiles",
        }
    }
}

pub fn is_private(function: Function) -> bool {
    function.has_attribute(PRIVATE_ATTRIBUTE)
}

/// The name that options and messages go by: for a private function, that of the user's.
pub fn user_name(function: Function) -> String {
    function.string_attribute(PRIVATE_ATTRIBUTE).unwrap_or_else(|| function.name())
}

/// The function that the nest of a private function stands in. Any other function is its own.
pub fn user_of(function: Function) -> Function {
    function.module().function(&user_name(function)).unwrap_or(function)
}

/// Whether `block` is in a private function that has had no effect yet when the block ends.
pub fn may_decline_after(block: Block) -> bool {
    let (mut seen, mut pending) = (HashSet::<_>::from([block]), vec![block]);
    while let Some(next) = pending.pop().filter(|_| is_private(block.function())) {
        if next.instructions().into_iter().any(has_lasting_effect) {
            return false;
        }
        pending.extend(next.predecessors().into_iter().filter(|&it| seen.insert(it)));
    }
    is_private(block.function())
}

/// The local arrays of a private function die with it.
fn has_lasting_effect(instruction: Value) -> bool {
    let is_local = |address: Value| address.underlying_objects().iter().all(|it| it.is_a(Opcode::Alloca));
    let is_own_store = instruction.is_a(Opcode::Store) && instruction.pointer_operand().is_some_and(is_local);
    instruction.has_side_effects()
        && !is_ignored_intrinsic(instruction)
        && (instruction.is_volatile() || !is_own_store)
}

/// The marker that the code from `block` on leads straight to, with no effect on the way.
pub fn leave_from(block: Block) -> Option<Value> {
    let only_successor = |it: &Block| it.successors().try_into().ok().map(|[next]: [Block; 1]| next);
    let code =
        std::iter::successors(Some(block), only_successor).take(MAX_TAIL).flat_map(Block::instructions);
    let first = code.into_iter().find(|&it| it.has_side_effects() && !is_ignored_intrinsic(it))?;
    (first.called_function() == Some(leave_marker(block.function().module()))).then_some(first)
}

/// Ends the builder's block by handing the nest back to the caller. See [`may_decline_after`].
pub fn decline(builder: &Builder) {
    leave(builder, DECLINED, &[]);
    builder.unreachable();
}

/// The same, after this check has failed.
pub fn decline_for(builder: &Builder, failed: Check) {
    failed.mark(leave(builder, DECLINED, &[]));
    builder.unreachable();
}

/// Adds the marker of a way out, with the values that the caller needs on that way.
pub fn leave(builder: &Builder, way: usize, results: &[Value]) -> Value {
    let marker = leave_marker(builder.block().function().module());
    let way = builder.context().int_type(32).const_int(way as i128);
    builder.call(marker, &[&[way], results].concat(), "")
}

/// The markers of a function's ways out.
pub fn leaves_in(function: Function) -> impl Iterator<Item = Value> {
    let marker = leave_marker(function.module());
    let instructions = function.blocks().into_iter().flat_map(Block::instructions);
    instructions.filter(move |it| it.called_function() == Some(marker))
}

/// The number of the way out that a marker names.
pub fn way_of(leave: Value) -> Option<usize> {
    usize::try_from(leave.operand(0)?.as_int()?).ok()
}

/// For all that LLVM knows it reads any memory and may throw, so the stores before it stay.
pub fn leave_marker(module: Module) -> Function {
    let context = module.context();
    let marker = module.declare("hedra.leave", context.void_type().function(&[context.int_type(32)], true));
    marker.as_value().add_attribute("nomerge");
    marker
}

/// Marks a branch that is taken if the sizes are worth the new code. The caller makes that test too, where it can.
pub fn mark_size_test(branch: Value) {
    branch.set_metadata(SIZE_TEST, Some(branch.ty().context().metadata_node(&[])));
}

pub fn forget_size_test(branch: Value) {
    branch.set_metadata(SIZE_TEST, None);
}

pub fn is_size_test(branch: Value) -> bool {
    branch.metadata(SIZE_TEST).is_some()
}
