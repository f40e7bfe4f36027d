//! Finds the runs of neighbouring nests that are worth one copy together, since their loops might be fused.

use hashbrown::HashSet;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Value};

use crate::exits::SideExit;
use crate::instructions_in;
use crate::screen::is_opaque;

/// The work on a model grows faster than its size.
const MAX_LOOPS_IN_RUN: usize = 6;
/// How many blocks may lie between two neighbours.
const MAX_GAP: usize = 8;
/// How many loads an array's address is followed through.
const MAX_INDIRECTIONS: usize = 3;

/// Divides `siblings`, which are in the order of the program, into runs and single loops. A run starts and ends with a
/// nest, has only loops that `may_join`, and each of its nests shares an array with an earlier one.
pub fn runs_of_neighbours<'a>(
    analyses: &Analyses,
    siblings: &'a [Loop],
    may_join: impl Fn(Loop) -> bool,
) -> Vec<&'a [Loop]> {
    let is_nest = |each: Loop| !each.children().is_empty();
    let (mut runs, mut rest) = (Vec::new(), siblings);
    while let Some(&first) = rest.first() {
        let mut length = 1;
        if is_nest(first) && may_join(first) {
            let mut shared = arrays_of(first);
            for (index, pair) in rest.windows(2).enumerate().take(MAX_LOOPS_IN_RUN - 1) {
                let next = pair[1];
                if !may_join(next) || !follows(analyses, pair[0], next) {
                    break;
                }
                if is_nest(next) {
                    let arrays = arrays_of(next);
                    if arrays.is_disjoint(&shared) {
                        break;
                    }
                    shared.extend(arrays);
                    length = index + 2;
                }
            }
        }
        let (run, after) = rest.split_at(length);
        runs.push(run);
        rest = after;
    }
    runs
}

/// Whether `next` runs right after `first` and only then, unless one of them has no iterations.
fn follows(analyses: &Analyses, first: Loop, next: Loop) -> bool {
    let is_rotated = |each: Loop| each.latches().iter().all(|latch| each.exiting_blocks().contains(latch));
    if !is_rotated(first) && !analyses.dominates(first.header(), next.header()) {
        return false;
    }
    let (mut pending, mut guards) = (first.exit_blocks(), usize::from(is_rotated(next)));
    for _ in 0..MAX_GAP {
        let Some(block) = pending.pop() else { break };
        if block == next.header() {
            return true;
        }
        if analyses.loop_of(block) != first.parent() || block.instructions().into_iter().any(is_opaque) {
            continue;
        }
        match (&block.successors()[..], SideExit::of(block)) {
            (&[only], _) => pending.push(only),
            (&[then, otherwise], Some(exit)) => pending.push(if exit.stays_if { then } else { otherwise }),
            (&[then, otherwise], None) if guards > 0 && tests_integers(block) => {
                guards -= 1;
                pending.extend([otherwise, then]);
            }
            _ => {}
        }
    }
    false
}

fn tests_integers(block: Block) -> bool {
    block.terminator().and_then(Value::condition).is_some_and(|it| it.is_a(Opcode::ICmp))
}

/// What the addresses in a nest start from: arguments, globals and allocations, or the structures that hold them.
fn arrays_of(nest: Loop) -> HashSet<Value> {
    let objects_of =
        |access: Value| access.pointer_operand().map(Value::underlying_objects).unwrap_or_default();
    let is_access = |it: &Value| it.is_a(Opcode::Load) || it.is_a(Opcode::Store);
    let mut objects: HashSet<_> =
        instructions_in(nest).into_iter().filter(is_access).flat_map(objects_of).collect();
    for _ in 0..MAX_INDIRECTIONS {
        let further = |it: Value| if it.is_a(Opcode::Load) { objects_of(it) } else { vec![it] };
        objects = objects.into_iter().flat_map(further).collect();
    }
    objects
}
