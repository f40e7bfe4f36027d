//! The loops, guards and statement calls of the AST.

use hedra_isl::PwAff;
use hedra_scop::{ArrayId, Reduction, StmtId};

use crate::Expr;

#[derive(Clone, Debug)]
pub struct Ast {
    pub root: Node,
}

#[derive(Clone, Debug)]
pub enum Node {
    Block(Vec<Node>),
    For(Box<For>),
    If {
        condition: Expr,
        then: Box<Node>,
        otherwise: Option<Box<Node>>,
    },
    /// A mark of the schedule tree. It runs its body.
    Mark {
        name: String,
        body: Box<Node>,
    },
    Call(Call),
}

/// `for (counter = start; counter <= bound; counter += step)`, or with `<`. It may run no iteration.
#[derive(Clone, Debug)]
pub struct For {
    /// Differs from the numbers of the loops around it.
    pub counter: usize,
    pub start: Expr,
    /// Does not depend on the loop's own counter.
    pub bound: Expr,
    /// Whether the comparison is `<=` rather than `<`.
    pub inclusive: bool,
    /// Positive.
    pub step: i64,
    pub body: Node,
    pub facts: LoopFacts,
}

/// What is known of a loop. Without dependences, only marks make it parallel.
#[derive(Clone, Debug, Default)]
pub struct LoopFacts {
    pub innermost: bool,
    /// It carries no dependence at all.
    pub parallel: bool,
    /// Not empty if it carries dependences of these reductions, and no others.
    pub reductions: Vec<(Reduction, ArrayId)>,
    /// It is parallel, or parallel but for reductions, and no loop around it is.
    pub outermost_parallel: bool,
    /// It is parallel and is to run on OpenMP threads.
    pub threads: bool,
    /// The least distance of the dependences that it carries, as a function of the parameters.
    pub minimal_distance: Option<PwAff>,
}

/// One instance of a statement.
#[derive(Clone, Debug)]
pub struct Call {
    pub statement: StmtId,
    /// The point of the statement's domain.
    pub coordinates: Vec<Expr>,
    /// The iteration of each of the statement's loops.
    pub counters: Vec<Expr>,
    /// One for each access of the statement: `Some` where its address comes from its relation.
    pub elements: Vec<Option<Element>>,
}

/// The element of an array that an access touches.
#[derive(Clone, Debug)]
pub struct Element {
    pub array: ArrayId,
    /// They mean nothing where the condition fails.
    pub subscripts: Vec<Expr>,
    /// Set for a partial access, which happens only where this holds.
    pub condition: Option<Expr>,
}

impl Node {
    pub fn children(&self) -> Vec<&Node> {
        match self {
            Node::Block(nodes) => nodes.iter().collect(),
            Node::For(for_) => vec![&for_.body],
            Node::If { then, otherwise, .. } => [&**then].into_iter().chain(otherwise.as_deref()).collect(),
            Node::Mark { body, .. } => vec![body],
            Node::Call(_) => Vec::new(),
        }
    }

    /// This node and all below it, parents first.
    fn descendants(&self) -> Vec<&Node> {
        [self].into_iter().chain(self.children().into_iter().flat_map(Node::descendants)).collect()
    }

    pub fn calls(&self) -> Vec<&Call> {
        let all = self.descendants().into_iter();
        all.filter_map(|node| if let Node::Call(call) = node { Some(call) } else { None }).collect()
    }

    fn loops(&self) -> Vec<&For> {
        let all = self.descendants().into_iter();
        all.filter_map(|node| if let Node::For(for_) = node { Some(&**for_) } else { None }).collect()
    }

    /// The counters of the loops in it.
    pub fn counters(&self) -> Vec<usize> {
        self.loops().into_iter().map(|for_| for_.counter).collect()
    }
}

impl For {
    /// Whether a loop inside it has no constant length, and so will stay a loop.
    pub fn has_open_loops(&self) -> bool {
        self.body.loops().iter().any(|it| !matches!((&it.start, &it.bound), (Expr::Int(_), Expr::Int(_))))
    }
}
