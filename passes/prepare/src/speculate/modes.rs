//! The values of modes and flags for which a nest could be modelled, such as the kind of border of a filter.

use hashbrown::HashSet;
use hedra_llvm::ir::{Block, Opcode, Value};

use super::evidence::constants_passed;
use super::steps::steers;
use super::terms::Reader;
use crate::exits::is_dead_end;
use crate::flags::{has_other_nest, still_stores, tests_flag};
use crate::flow::Flow;
use crate::is_inside;
use crate::isolate::is_cold_exit;

/// Each value of a mode takes a copy of the nest, and a plan for it.
const MAX_VALUES: usize = 2;

/// Invariants, each with its value.
pub(super) type Setting = Vec<(Value, Value)>;

/// At least one setting, which may be empty.
pub(super) fn settings(reader: &Reader) -> Vec<Setting> {
    let blocks = reader.analyses.blocks_in_order(reader.nest).into_iter();
    let forks: Vec<_> = blocks.filter(|&block| tests_flag(block, reader.nest)).collect();
    let modes = forks.iter().map(|&block| plain_cases(reader, block)).find(|cases| !cases.is_empty());
    let complete = |mut setting: Setting| {
        // Inner flags go first, so that an arm is not given up for code that a flag inside it can switch off.
        for &block in forks.iter().rev() {
            let flag = avoiding_cold_exit(reader, block)
                .or_else(|| flag_off(reader, block, &untaken_edges(&forks, &setting)));
            setting.extend(flag.filter(|(flag, _)| setting.iter().all(|(known, _)| known != flag)));
        }
        setting
    };
    modes
        .map_or(vec![Vec::new()], |all| all.into_iter().map(|mode| vec![mode]).collect())
        .into_iter()
        .map(complete)
        .collect()
}

/// The other cases of a `switch` that has one which no model can hold. If callers pass some of them, only those.
fn plain_cases(reader: &Reader, block: Block) -> Vec<(Value, Value)> {
    let Some(switch) = block.terminator().filter(|it| it.is_a(Opcode::Switch)) else { return Vec::new() };
    let flow = Flow::of(reader.nest);
    let is_plain = |arm: Block| {
        !is_dead_end(arm) && !code_of(&flow.unreached(&[(block, arm)])).any(|it| is_irregular(reader, it))
    };
    let Some(mode) = switch.condition().filter(|_| !block.successors().into_iter().all(is_plain)) else {
        return Vec::new();
    };
    let mut values: Vec<_> =
        switch.switch_cases().into_iter().filter(|&(_, arm)| is_plain(arm)).map(|(it, _)| it).collect();
    let passed = constants_passed(reader.analyses.function(), mode);
    if values.iter().any(|it| passed.contains(it)) {
        values.retain(|it| passed.contains(it));
    }
    values.into_iter().take(MAX_VALUES).map(|value| (mode, value)).collect()
}

/// The flag that `block` tests, and its value if the nest is not to reach code that was left out of it. This must be
/// settled first, since later rewrites keep copies of the nest for its borders.
fn avoiding_cold_exit(reader: &Reader, block: Block) -> Option<(Value, Value)> {
    let branch = block.terminator().filter(|it| it.is_a(Opcode::Br))?;
    let flag = branch.condition().filter(|&it| !is_inside(it, reader.nest))?;
    let is_cold_if_set = block.successors().into_iter().position(is_cold_exit)? == 0;
    Some((flag, flag.ty().context().const_bool(!is_cold_if_set)))
}

/// A flag and its value, if the arm that this value switches off is the only one that cannot be modelled. An arm with a
/// call of a math function can be modelled but is slow, so it is switched off only if all callers pass that value.
fn flag_off(reader: &Reader, block: Block, untaken: &[(Block, Block)]) -> Option<(Value, Value)> {
    let (nest, branch) = (reader.nest, block.terminator().filter(|it| it.is_a(Opcode::Br))?);
    let (flag, flow) = (branch.condition().filter(|&it| !is_inside(it, nest))?, Flow::of(nest));
    let dead = flow.unreached(untaken);
    let lost_if = |truth: bool| {
        &flow.unreached(&[untaken, &[(block, block.successors()[usize::from(truth)])]].concat()) - &dead
    };
    let is_spoiled = |truth: bool| code_of(&lost_if(truth)).any(|it| is_irregular(reader, it));
    let calls =
        |truth: bool| code_of(&lost_if(truth)).any(|it| it.is_call() && it.intrinsic_name().is_none());
    let is_passed = |truth| {
        constants_passed(reader.analyses.function(), flag)
            .into_iter()
            .eq([flag.ty().context().const_bool(truth)])
    };
    let truth = [true, false]
        .into_iter()
        .find(|&it| (is_spoiled(it) || (calls(it) && is_passed(it))) && !is_spoiled(!it))?;
    let lost = &lost_if(truth) | &dead;
    (still_stores(nest, &lost) && !has_other_nest(nest, &lost, &dead))
        .then(|| (flag, flag.ty().context().const_bool(truth)))
}

fn untaken_edges(forks: &[Block], setting: &Setting) -> Vec<(Block, Block)> {
    let of_fork = |&block: &Block| {
        let (end, targets) = (block.terminator()?, block.successors());
        let &(_, value) = setting.iter().find(|(known, _)| end.condition() == Some(*known))?;
        let case = end.is_a(Opcode::Switch).then(|| end.switch_cases().into_iter().find(|it| it.0 == value));
        let taken =
            case.map_or(targets[usize::from(value.is_null())], |case| case.map_or(targets[0], |it| it.1));
        Some(targets.into_iter().filter(move |&it| it != taken).map(move |it| (block, it)))
    };
    forks.iter().filter_map(of_fork).flatten().collect()
}

fn code_of(blocks: &HashSet<Block>) -> impl Iterator<Item = Value> {
    blocks.iter().flat_map(|block| block.instructions())
}

/// Whether this makes a subscript that is not affine: by a division by what is no constant, or from another type.
fn is_irregular(reader: &Reader, instruction: Value) -> bool {
    let is_own = instruction.operand(0).is_some_and(|it| is_inside(it, reader.nest));
    is_own
        && match instruction.opcode() {
            Some(Opcode::SDiv | Opcode::UDiv | Opcode::SRem | Opcode::URem) => {
                !instruction.operand(1).is_some_and(Value::is_constant) && steers(reader, instruction)
            }
            Some(Opcode::FPToSI | Opcode::FPToUI) => steers(reader, instruction),
            opcode => opcode == Some(Opcode::IntToPtr),
        }
}
