//! Splits the region's blocks into the instruction lists of statements.

use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::{IndexMap, IndexSet};
use petgraph::unionfind::UnionFind;

use super::Granularity;
use super::flow::{Flow, Node, NodeId};
use super::input::Input;
use super::names::{Names, named_or_numbered};

/// A statement, before it has a domain and accesses.
pub(super) struct Part {
    pub name: String,
    pub node: NodeId,
    pub instructions: Vec<Value>,
}

/// The parts of all nodes, in the order of the nodes. Each node has at least one.
pub(super) fn split(input: &Input, flow: &Flow, names: &mut Names) -> Vec<Part> {
    let use_names = input.options.llvm_names;
    let mut parts = Vec::new();
    for (id, node) in flow.nodes.iter().enumerate() {
        let label = node.region.map_or_else(|| node.entry.name(), |region| region.to_string());
        let stem = named_or_numbered("Stmt", &label, id, use_names);
        for (suffix, instructions) in lists(input, node) {
            let separator = if use_names && !suffix.is_empty() { "_" } else { "" };
            parts.push(Part {
                name: names.unique(&format!("{stem}{separator}{suffix}")),
                node: id,
                instructions,
            });
        }
    }
    parts
}

/// Instruction lists, each with the suffix of its statement's name.
type Lists = Vec<(String, Vec<Value>)>;

fn lists(input: &Input, node: &Node) -> Lists {
    let block = node.entry;
    let listed: IndexSet<_> =
        block.instructions().into_iter().filter(|&it| input.is_listed(it, block)).collect();
    match input.options.granularity {
        _ if node.region.is_some() => vec![(String::new(), listed.into_iter().collect())],
        Granularity::Bb => in_sequence(block, &listed, false),
        Granularity::Store => in_sequence(block, &listed, true),
        Granularity::ScalarIndep => independent(&listed),
    }
}

fn letter(position: usize) -> String {
    (b'a'..=b'z').nth(position).map_or_else(|| position.to_string(), |letter| char::from(letter).to_string())
}

/// Cuts after each instruction that is marked `!polly_split_after`, and perhaps after each store.
fn in_sequence(block: Block, listed: &IndexSet<Value>, after_stores: bool) -> Lists {
    let mut lists = Vec::new();
    let mut current = Vec::new();
    for instruction in block.instructions() {
        current.extend(listed.get(&instruction));
        if instruction.metadata("polly_split_after").is_some()
            || (after_stores && instruction.is_a(Opcode::Store))
        {
            lists.push(std::mem::take(&mut current));
        }
    }
    lists.push(current);
    let suffix = |position| if position == 0 { String::new() } else { letter(position) };
    lists.into_iter().enumerate().map(|(position, list)| (suffix(position), list)).collect()
}

/// The finest split in which no value passes from one list to another and memory is used in the same order.
/// An empty last list is for the values that the block passes on but that no list computes.
fn independent(listed: &IndexSet<Value>) -> Lists {
    let mut classes = UnionFind::new(listed.len());
    for (position, instruction) in listed.iter().enumerate() {
        // A phi stays with its operands from this block too, so that it is read before it is written again.
        for operand in instruction.operands().iter().filter_map(|operand| listed.get_index_of(operand)) {
            classes.union(position, operand);
        }
    }
    let ordered: Vec<_> = (0..listed.len()).filter(|&position| is_ordered(listed[position])).collect();
    join_interleaved(&mut classes, &ordered);

    let mut lists: IndexMap<usize, Vec<Value>> =
        ordered.iter().map(|&it| (classes.find(it), Vec::new())).collect();
    for (position, &instruction) in listed.iter().enumerate() {
        lists.entry(classes.find(position)).or_default().push(instruction);
    }
    let main = listed.iter().position(|&it| is_main(it)).and_then(|it| lists.get_index_of(&classes.find(it)));
    let suffix = |position| if position == main.unwrap_or(0) { String::new() } else { letter(position) };
    let mut lists: Lists =
        lists.into_values().enumerate().map(|(position, list)| (suffix(position), list)).collect();
    lists.push((if lists.is_empty() { "" } else { "last" }.to_owned(), Vec::new()));
    lists
}

/// Merges classes until the members of `ordered` that each holds are next to one another.
fn join_interleaved(classes: &mut UnionFind<usize>, ordered: &[usize]) {
    let mut open: Vec<usize> = Vec::new();
    for &member in ordered {
        match open.iter().position(|&earlier| classes.equiv(earlier, member)) {
            Some(first) => open.drain(first + 1..).for_each(|between| _ = classes.union(between, member)),
            None => open.push(member),
        }
    }
}

fn is_ordered(instruction: Value) -> bool {
    instruction.has_side_effects() || instruction.may_read_memory()
}

/// The statement with the block's first store or call gets the block's plain name.
fn is_main(instruction: Value) -> bool {
    instruction.is_a(Opcode::Store) || (instruction.is_call() && instruction.intrinsic_name().is_none())
}
