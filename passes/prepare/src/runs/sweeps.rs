//! Turns one loop over a whole matrix into loops over its rows, so that it has the shape of the nest around it.
//!
//! ```text
//! for (k = 0; k < n * m; k++) u[k] = v[k];   =>   for (i..n) for (j..m) u[i * m + j] = v[i * m + j];
//! ```
//! Precondition: the loop has no branch and no result, and its counter serves only for subscripts that go up by one.

use hedra_lift::detect::crosses_rows;
use hedra_llvm::analysis::{Analyses, Loop, ScevKind};
use hedra_llvm::ir::{Builder, Opcode, Value};
use indexmap::IndexMap;

use super::Peers;
use super::grid::{Grid, Length};
use crate::exits::{LoopTest, stay_condition};
use crate::{Rewrite, Tally, fresh_nests, is_inside, is_pure, loops_in};

/// A loop without branches that goes through arrays element by element.
struct Sweep {
    /// Where the new loops go, and their bounds.
    entering: Value,
    before_nest: Value,
    /// The branch that leaves the old loop, and the condition at which it does.
    exit: (Value, Value),
    /// What an iteration computes, less its counters and addresses.
    work: Vec<Value>,
    /// For each access that moves, its first address.
    starts: IndexMap<Value, Value>,
    count: Value,
    grid: Grid,
}

/// What is left of the old loops is dead code.
pub fn fold_sweeps(analyses: &Analyses) -> Tally {
    let sweeps_in = |nest| loops_in(analyses, nest).filter_map(move |flat| Sweep::of(analyses, nest, flat));
    let sweeps: Vec<_> = fresh_nests(analyses).into_iter().flat_map(sweeps_in).collect();
    Tally::of(Rewrite::FlatLoop, sweeps.iter().filter_map(Sweep::fold).count())
}

impl Sweep {
    fn of(analyses: &Analyses, nest: Loop, flat: Loop) -> Option<Self> {
        let work = work_of(analyses, flat).filter(|_| flat != nest)?;
        let accesses = work.iter().filter_map(|&it| Some((it, it.pointer_operand()?)));
        let (moving, pointers): (Vec<_>, Vec<_>) = accesses.filter(|&(_, at)| is_inside(at, flat)).unzip();
        let peers = Peers::of(analyses, nest, &pointers)?;
        moving.iter().any(|&it| crosses_rows(analyses, it, &peers.accesses)).then_some(())?;

        let start_of = |pointer: &Value| match analyses.scev(*pointer)?.kind() {
            ScevKind::AddRec { start, step, over } if over == flat => {
                (step.as_i64()?.try_into() == Ok(peers.element_bytes)).then_some(start)
            }
            _ => None,
        };
        let starts: Vec<_> = pointers.iter().map(start_of).collect::<Option<_>>()?;
        let (test, int) = (LoopTest::of(analyses, flat)?, analyses.function().module().pointer_sized_int());
        let repeats = analyses.backedge_count(flat).filter(|it| analyses.scev_bits(*it) <= 64)?;
        let is_tested_last = flat.latches() == [test.block];
        let last = analyses.scev_constant(int, is_tested_last.into());
        let count = analyses.scev_add(analyses.scev_zero_extend(repeats, int), last);
        let is_tested_first =
            test.block == flat.header() && work.iter().all(|it| it.block() != Some(test.block));
        ((is_tested_last || is_tested_first) && int.int_bits() == Some(64)).then_some(())?;

        (!is_inside(test.limit, nest)).then_some(())?;
        let length = Length { value: test.limit, per_element: 1, is_whole: true };
        let grid = Grid::guess(analyses, nest, &peers, length).filter(Grid::has_rows)?;
        let (entering, before_nest) = (flat.preheader()?.terminator()?, nest.preheader()?.terminator()?);
        let starts =
            starts.into_iter().map(|it| analyses.expand(it, entering)).collect::<Option<Vec<_>>>()?;
        let leaves_if = int.context().const_bool(!stay_condition(flat, test.block)?.1);
        Some(Self {
            entering,
            before_nest,
            exit: (test.block.terminator()?, leaves_if),
            work,
            starts: moving.into_iter().zip(starts).collect(),
            count: analyses.expand(count, before_nest)?,
            grid,
        })
    }

    fn fold(&self) -> Option<()> {
        let marker = Builder::before(self.entering)?.freeze(self.count, "");
        let index = self.grid.enclose(marker, self.count, &Builder::before(self.before_nest)?)?;
        let (builder, mut copies) = (Builder::before(marker)?, IndexMap::new());
        for &old in &self.work {
            let moved = self.starts.get(&old).zip(old.accessed_type());
            let address = moved.map(|(&start, element)| builder.gep(element, start, &[index], "run.address"));
            copies.extend(old.pointer_operand().zip(address));
            builder.set_debug_location(old.debug_location());
            let copy = builder.insert(old.clone_instruction()?, &old.name());
            for (position, operand) in old.operands().iter().enumerate() {
                copy.set_operand(position, *copies.get(operand).unwrap_or(operand));
            }
            copies.insert(old, copy);
        }
        marker.erase();
        self.work.iter().filter(|it| it.is_a(Opcode::Store)).for_each(|store| store.erase());
        self.exit.0.set_operand(0, self.exit.1);
        Some(())
    }
}

/// The stores of a loop and what they need, in order, if that is all that it does and no counter is among it.
fn work_of(analyses: &Analyses, flat: Loop) -> Option<Vec<Value>> {
    let blocks = flat.children().is_empty().then(|| analyses.blocks_in_order(flat))?;
    (blocks.iter().filter(|block| block.successors().len() > 1).count() == 1).then_some(())?;
    let mut work = Vec::new();
    for instruction in blocks.into_iter().flat_map(|block| block.instructions()).rev() {
        let users = instruction.users();
        let is_needed = instruction.is_a(Opcode::Store)
            || users.iter().any(|user| work.contains(user) && user.pointer_operand() != Some(instruction));
        let is_access =
            instruction.accessed_type().is_some() && !(instruction.is_volatile() || instruction.is_atomic());
        let fits =
            if is_needed { is_access || is_pure(instruction) } else { !instruction.has_side_effects() };
        (fits && users.into_iter().all(|user| is_inside(user, flat))).then_some(())?;
        work.extend(is_needed.then_some(instruction));
    }
    work.reverse();
    Some(work)
}
