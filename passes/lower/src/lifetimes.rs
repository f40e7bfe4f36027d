//! Which new arrays are never alive at the same time, and so may share their memory.

use hashbrown::HashMap;
use hedra_ast::Node;
use hedra_scop::{ArrayId, ArrayKind, Scop};

/// For each new array, the number of the one outermost nest that uses it, or `None` if several do.
#[derive(Default)]
pub(crate) struct Lifetimes(HashMap<ArrayId, Option<usize>>);

impl Lifetimes {
    pub fn of(scop: &Scop, root: &Node) -> Self {
        let mut users = HashMap::new();
        for (number, nest) in outermost_nests(root).into_iter().enumerate() {
            let accesses =
                nest.calls().into_iter().flat_map(|call| &scop.statements[call.statement].accesses);
            for array in accesses.map(|access| access.array()) {
                if matches!(scop.arrays[array].kind, ArrayKind::New(_)) {
                    let user = users.entry(array).or_insert(Some(number));
                    *user = user.filter(|earlier| *earlier == number);
                }
            }
        }
        Self(users)
    }

    pub fn only_user(&self, array: ArrayId) -> Option<usize> {
        self.0.get(&array).copied().flatten()
    }

    pub fn may_share_memory(&self, first: ArrayId, second: ArrayId) -> bool {
        self.only_user(first).zip(self.only_user(second)).is_some_and(|(first, second)| first != second)
    }
}

/// The loops and statements that no loop is around. Each runs at most once, and ends before the next starts.
fn outermost_nests(node: &Node) -> Vec<&Node> {
    match node {
        Node::For(_) | Node::Call(_) => vec![node],
        _ => node.children().into_iter().flat_map(outermost_nests).collect(),
    }
}
