//! The normal form, which gives the different spellings of one computation the same model.
//!
//! In it a statement does one thing, no value travels between statements in a scalar that an array
//! element could hold, and no scratch storage is shared by iterations that need not share it. The
//! statements stand in the order of the source, and the schedule is the source's.

mod borders;
mod dead;
mod eager;
mod flow;
mod live;
mod lookups;
mod order;
mod parameters;
mod quotients;
mod rebase;
mod reductions;
mod rings;
mod scratch;
mod separate;
mod sharing;
mod slice;
mod specialize;
mod split;
mod temporary;
mod totals;
mod variables;

use hedra_scop::{Access, Operand, Role, Scop};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("its loops were already reordered")]
    Reordered,
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
}

/// Brings a SCoP into normal form. After an error it is in no useful state.
pub fn normalize(scop: &mut Scop) -> Result<(), Error> {
    order::sort_statements(scop)?;
    parameters::drop_unused_parameters(scop)?;
    let context = specialize::assume_loops_run(scop)?;
    dead::remove_dead_code(scop);
    lookups::mark_lookups(scop)?;
    rebase::rebase_counters(scop)?;
    separate::separate_parts(scop)?;
    rings::unwind_rings(scop)?;
    live::part_live_scalars(scop)?;
    variables::move_to_arrays(scop)?;
    dead::remove_dead_code(scop);
    let mut borders = borders::split_off_borders(scop)?;
    borders.extend(eager::load_eagerly(scop, &borders)?);
    quotients::share_quotients(scop, &borders)?;
    dead::remove_dead_code(scop);
    totals::cut_off_totals(scop)?;
    slice::slice_statements(scop, &borders)?;
    scratch::expand_scratch_arrays(scop)?;
    split::split_at_pivots(scop)?;
    reductions::mark_reductions(scop)?;
    specialize::forget(scop, &context);
    scop.schedule = order::source_schedule(scop).checked()?;
    Ok(())
}

/// The value that an access reads or writes, where there is exactly one.
fn accessed_value(scop: &Scop, access: &Access) -> Option<Operand> {
    match &access.role {
        Role::Defines(value) => Some((*value).into()),
        Role::Stores(_) | Role::Incoming { .. } => {
            let kept = access.role.kept();
            kept.first().filter(|first| kept.iter().all(|other| other == *first)).copied().cloned()
        }
        Role::Instruction(id) => {
            let instruction = scop.values[*id].instruction()?;
            match instruction.opcode {
                hedra_scop::Opcode::Load => Some((*id).into()),
                hedra_scop::Opcode::Store => instruction.operands.first().cloned(),
                _ => None,
            }
        }
    }
}
