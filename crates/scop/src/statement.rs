//! Statements: pieces of code that run once for each point of a domain.

use hedra_isl::{Map, MultiAff, Result, Set};

use crate::{Access, BlockId, Lanes, LoopId, Role, ValueId};

#[derive(Clone, Debug)]
pub struct Statement {
    /// The name of its isl tuple, unique in the SCoP.
    pub name: String,
    pub domain: Set,
    /// The input's loops around it, outermost first.
    pub loops: Vec<LoopId>,
    /// From an instance to the iteration, counted from 0, of each of `loops`: the identity, until a
    /// pass gives the statement other coordinates.
    pub counters: MultiAff,
    pub body: Body,
    /// What it runs, in order; of a region, only what its entry block runs. Terminators and
    /// instructions whose values are computed anew at their uses are left out.
    pub instructions: Vec<ValueId>,
    pub accesses: Vec<Access>,
    /// Set where an instance is a whole register tile.
    pub lanes: Option<Lanes>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    /// Straight-line code from this block.
    Block(BlockId),
    /// Control flow that is not affine, copied whole. The first block is the entry.
    Region {
        blocks: Vec<BlockId>,
        exit: BlockId,
        /// It holds a loop, so that a block may run several times in one instance.
        cyclic: bool,
    },
    /// Made by a pass, such as a copy: only its accesses do anything.
    Added,
}

impl Statement {
    /// The relation of one of its accesses, for the instances that run.
    pub fn accessed(&self, access: &Access) -> Map {
        access.relation().intersect_domain(&self.domain)
    }

    /// The affine pieces of an access: each function from instances to elements, with the points at which it applies.
    /// The list is empty unless each instance touches exactly one element.
    pub fn forms(&self, access: &Access) -> Result<Vec<(Set, MultiAff)>> {
        let relation = access.relation();
        if !access.affine || (relation.n_basic_map()? > 1 && !self.accessed(access).is_single_valued()?) {
            return Ok(Vec::new());
        }
        let mut forms = Vec::new();
        for piece in relation.basic_maps()?.iter().map(Map::from_basic_map) {
            if !piece.is_single_valued()? {
                return Ok(Vec::new());
            }
            forms.extend(piece.as_pw_multi_aff().pieces()?);
        }
        Ok(forms)
    }

    /// Whether an access lies behind a branch, so that an instance may not make it.
    pub fn may_skip(&self, access: &Access) -> bool {
        matches!(access.role, Role::Instruction(id) if !self.instructions.contains(&id))
    }

    /// How many loops are around all of these statements.
    pub fn common_depth<'a>(mut statements: impl Iterator<Item = &'a Statement>) -> usize {
        let Some(first) = statements.next() else { return 0 };
        let shared =
            |other: &Statement| first.loops.iter().zip(&other.loops).take_while(|(a, b)| a == b).count();
        statements.map(shared).min().unwrap_or(first.loops.len())
    }

    pub fn is_region(&self) -> bool {
        matches!(self.body, Body::Region { .. })
    }
}
