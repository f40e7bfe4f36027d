//! The local arrays and variables that move into the private function, where they can become registers.

use hashbrown::HashSet;
use hedra_ir::{is_lifetime_marker, is_memory_intrinsic};
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Opcode, Value};

use super::Inseparable;
use super::site::Site;

/// The user's frame keeps its own, so the stack grows by this much for each while the new code runs.
const MAX_BYTES: u64 = 64 << 10;

/// What the copy gets for an `alloca` from before the site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Local {
    Address,
    Own,
    /// Its own, which is right only if the copy never fails: the report of a failure reads the user's.
    OwnUnlessFailing,
}

pub(super) fn classify(analyses: &Analyses, site: &Site, local: Value) -> Result<Local, Inseparable> {
    let mut markers = local.users();
    markers.retain(|&it| is_lifetime_marker(it) && site.contains(it));
    let is_fresh_for = |&access: &Value| {
        markers.iter().any(|&it| starts_lifetime(it) && analyses.is_available_at(it, access))
    };
    let accesses =
        accesses_of(analyses, site, local).filter(|_| bytes_of(local).is_some_and(|it| it <= MAX_BYTES));
    match accesses.filter(|all| all.iter().all(is_fresh_for) || !may_run_again(site)) {
        Some(all) if all.iter().all(|&it| site.contains(it)) => Ok(Local::Own),
        _ if markers.is_empty() => Ok(Local::Address),
        Some(_) => Ok(Local::OwnUnlessFailing),
        // A marker takes no address but that of an `alloca`.
        None => Err(Inseparable::Lifetime),
    }
}

fn bytes_of(local: Value) -> Option<u64> {
    let function = local.block().filter(|block| block.function().entry() == Some(*block))?.function();
    let count = u64::try_from(local.operand(0)?.as_int()?).ok()?;
    function.module().alloc_size(local.allocated_type()?)?.checked_mul(count)
}

/// All that read or write a local, if they are in the site or report its failure, and nothing else can get its address.
fn accesses_of(analyses: &Analyses, site: &Site, local: Value) -> Option<Vec<Value>> {
    let is_own_failure =
        |exit: Block| site.exits[&exit] && exit.predecessors().iter().all(|&it| site.has_source(it));
    let failures: Vec<_> = site.exits.keys().copied().filter(|&it| is_own_failure(it)).collect();
    let reports_failure = |user: Value| {
        user.block().is_some_and(|block| failures.iter().any(|&it| analyses.dominates(it, block)))
    };
    let (mut accesses, mut seen, mut pointers) = (Vec::new(), HashSet::new(), vec![local]);
    while let Some(pointer) = pointers.pop() {
        for user in pointer.users().into_iter().filter(|&it| !is_lifetime_marker(it)) {
            match user.opcode()? {
                Opcode::GetElementPtr => pointers.extend(seen.insert(user).then_some(user)),
                _ if reports_failure(user) => accesses.push(user),
                _ if !site.contains(user) || user.stored_value() == Some(pointer) => return None,
                Opcode::Phi | Opcode::Select => pointers.extend(seen.insert(user).then_some(user)),
                Opcode::ICmp => {}
                Opcode::Load | Opcode::Store => accesses.push(user),
                _ if is_memory_intrinsic(user) => accesses.push(user),
                _ => return None,
            }
        }
    }
    Some(accesses)
}

/// Then a local may carry values from one run to the next.
fn may_run_again(site: &Site) -> bool {
    let mut pending: Vec<Block> = site.exits.keys().copied().collect();
    let mut seen = HashSet::new();
    while let Some(block) = pending.pop() {
        if site.has_source(block) {
            return true;
        }
        pending.extend(block.successors().into_iter().filter(|&it| seen.insert(it)));
    }
    false
}

fn starts_lifetime(marker: Value) -> bool {
    marker.intrinsic_name().as_deref() == Some("llvm.lifetime.start")
}
