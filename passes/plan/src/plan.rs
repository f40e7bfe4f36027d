//! A candidate for the loops of some statements: cheap to make and to weigh, and turned into a
//! schedule only if it wins.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use hedra_isl::{Aff, Dim, Map, MultiUnionPwAff, PwAff, UnionMap, UnionPwAff};
use hedra_scop::{Key, StmtId};

use crate::linear::{coefficients, only_counter};

/// What a loop counts: for each statement, an affine function of its instances.
#[derive(Debug)]
pub(crate) struct Member {
    pub name: String,
    pub functions: BTreeMap<StmtId, Aff>,
    pub rows: BTreeMap<StmtId, Vec<i64>>,
    /// The level of the source's counter that it is in all its statements.
    pub counter: Option<usize>,
    all: MultiUnionPwAff,
    /// The isl names of its statements.
    names: Vec<Option<String>>,
}

impl Member {
    /// `None` if a function rounds, or if there is none.
    pub fn new(name: String, functions: BTreeMap<StmtId, Aff>) -> Option<Rc<Self>> {
        let rows: BTreeMap<_, _> =
            functions.iter().map(|(id, aff)| Some((*id, coefficients(aff)?))).collect::<Option<_>>()?;
        let each = functions.values().map(|aff| UnionPwAff::from_pw_aff(&PwAff::from_aff(aff)));
        let all = MultiUnionPwAff::from_union_pw_aff(&each.reduce(|all, one| all.union_add(&one))?);
        let is_everywhere = |level: &usize| {
            functions.iter().all(|(id, aff)| {
                only_counter(&rows[id]) == Some(*level)
                    && Map::from_aff(aff).is_equal(&Map::from_aff(&Aff::var(&aff.domain_space(), *level)))
                        == Ok(true)
            })
        };
        let counter = rows.values().next().and_then(|row| only_counter(row)).filter(is_everywhere);
        let names = functions.values().map(|aff| aff.domain_space().tuple_name(Dim::Set)).collect();
        Some(Rc::new(Self { name, functions, rows, counter, all, names }))
    }

    pub fn is_counter(&self) -> bool {
        self.counter.is_some()
    }

    /// Whether the two count the same for the statements that both have.
    pub fn is(&self, other: &Member) -> bool {
        std::ptr::eq(self, other) || (self.counter.is_some() && self.counter == other.counter)
    }

    pub fn plus(&self, other: &Member) -> Option<Rc<Self>> {
        let sums = self.functions.iter().map(|(id, aff)| Some((*id, aff.add(other.functions.get(id)?))));
        Self::new(format!("{}+{}", self.name, other.name), sums.collect::<Option<_>>()?)
    }

    /// The pairs that lie in one iteration.
    pub fn within(&self, pairs: &UnionMap) -> UnionMap {
        self.ordered(pairs, Map::equate, UnionMap::eq_at)
    }

    pub fn forward(&self, pairs: &UnionMap) -> UnionMap {
        self.ordered(pairs, Map::order_lt, UnionMap::lex_lt_at)
    }

    pub fn backward(&self, pairs: &UnionMap) -> UnionMap {
        self.ordered(pairs, Map::order_gt, UnionMap::lex_gt_at)
    }

    /// A counter needs one constraint on each map, which is much less work than to compare two functions.
    fn ordered(
        &self,
        pairs: &UnionMap,
        by_counter: fn(&Map, Dim, usize, Dim, usize) -> Map,
        by_function: fn(&UnionMap, &MultiUnionPwAff) -> UnionMap,
    ) -> UnionMap {
        let (Some(level), Ok(maps)) = (self.counter, pairs.maps()) else {
            return by_function(pairs, &self.all);
        };
        let is_own =
            |map: &&Map| [Dim::In, Dim::Out].iter().all(|side| self.names.contains(&map.tuple_name(*side)));
        let each = maps.iter().filter(is_own).map(|map| by_counter(map, Dim::In, level, Dim::Out, level));
        UnionMap::from_maps(pairs.ctx(), each)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Plan {
    Statement(StmtId),
    Sequence(Vec<Plan>),
    Loop(Loop, Rc<Plan>),
    /// Runs the points of the innermost tiles of one or two members at the leaves of its body.
    Registers(Rc<RegisterTile>, Rc<Plan>),
}

/// A loop over tiles of `step` values of its member, within the tile of any loop on that member
/// around it.
#[derive(Clone, Debug)]
pub(crate) struct Loop {
    pub member: Rc<Member>,
    pub step: i64,
    pub carries: Carried,
    /// Its number of iterations, if that is fixed and so small that LLVM unrolls it whole.
    pub copies: Option<f64>,
    pub sharing: Sharing,
}

impl Loop {
    pub fn over(member: &Rc<Member>) -> Self {
        Self {
            member: member.clone(),
            step: 1,
            carries: Carried::default(),
            copies: None,
            sharing: Sharing::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    None,
    /// Its iterations run on threads.
    Threads,
    /// It counts the sum of its own tiles and those of the next loop, which runs on threads.
    Wavefront,
    /// Its iterations and those of the next loop, which runs on threads, are handed out together.
    Grid,
}

/// The dependences that a loop carries. It is computed only for loops that are innermost after LLVM's unrolling.
#[derive(Clone, Debug, Default)]
pub(crate) struct Carried {
    /// No dependence at all.
    pub nothing: bool,
    /// None but those of reductions that may be reordered.
    pub no_order: bool,
    /// The statements that wait for their own results.
    pub chains: Vec<StmtId>,
}

#[derive(Clone, Debug)]
pub(crate) struct RegisterTile {
    pub row: Option<Rc<Member>>,
    pub column: Option<Rc<Member>>,
    pub rows: usize,
    pub columns: usize,
    pub vector_width: usize,
    /// The statements that run in lanes; the others run before or after them.
    pub statements: Vec<StmtId>,
    /// Whether operands that other tiles use too are copied to contiguous buffers.
    pub packs: bool,
    /// Its body is a loop in which its columns do not depend on each other.
    pub has_free_sweep: bool,
}

impl RegisterTile {
    pub fn members(&self) -> impl Iterator<Item = &Rc<Member>> {
        self.row.iter().chain(&self.column)
    }

    /// An operand is packed if it is read in vectors by all rows, or if the innermost loop would
    /// stride through it.
    pub fn packs_operand(&self, by_row: bool, by_column: bool, strided_by_sweep: bool) -> bool {
        self.packs && by_row != by_column && (by_column || strided_by_sweep)
    }
}

impl Plan {
    pub fn sequence(mut parts: Vec<Plan>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Sequence(parts) }
    }

    /// This plan in a loop of which nothing is known.
    pub fn inside(self, member: &Rc<Member>, step: i64) -> Self {
        Self::Loop(Loop { step, ..Loop::over(member) }, Rc::new(self))
    }

    pub fn inside_all<'a>(self, members: impl DoubleEndedIterator<Item = &'a Rc<Member>>) -> Self {
        members.rfold(self, |plan, member| plan.inside(member, 1))
    }

    pub fn children(&self) -> &[Plan] {
        match self {
            Plan::Statement(_) => &[],
            Plan::Sequence(parts) => parts,
            Plan::Loop(_, body) | Plan::Registers(_, body) => std::slice::from_ref(body),
        }
    }

    pub fn any(&self, test: &impl Fn(&Plan) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }

    /// How many nodes it has that pass the test.
    pub fn count(&self, test: &impl Fn(&Plan) -> bool) -> usize {
        usize::from(test(self)) + self.children().iter().map(|child| child.count(test)).sum::<usize>()
    }

    pub fn packs(&self) -> bool {
        self.any(&|plan| matches!(plan, Plan::Registers(tile, _) if tile.packs))
    }

    pub fn has_loops(&self) -> bool {
        self.any(&|plan| matches!(plan, Plan::Loop(..)))
    }

    /// How many loops over cache tiles it starts with.
    pub fn leading_cache_tiles(&self) -> usize {
        let (mut tiles, mut inner) = (0, self);
        while let Plan::Loop(Loop { step: 2.., .. }, body) = inner {
            (tiles, inner) = (tiles + 1, body);
        }
        if let Plan::Registers(tile, _) = inner { tiles - tile.members().count().min(tiles) } else { tiles }
    }

    /// What the loops around a statement count, from the outside in.
    pub fn members_around(&self, id: StmtId) -> Vec<Rc<Member>> {
        let own = if let Plan::Loop(node, _) = self { Some(node.member.clone()) } else { None };
        let child = self.children().iter().find(|child| child.statements().contains(&id));
        own.into_iter().chain(child.into_iter().flat_map(|child| child.members_around(id))).collect()
    }

    pub fn statements(&self) -> Vec<StmtId> {
        match self {
            Plan::Statement(id) => vec![*id],
            _ => self.children().iter().flat_map(Plan::statements).collect(),
        }
    }
}

/// Such as `k/256 i/120 j/8 i/6 [6x8 packed] k S0`, where `i/6` steps through `i` by 6.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Plan::Statement(id) => write!(f, "S{}", id.index()),
            Plan::Sequence(parts) => {
                write!(f, "{{ {} }}", parts.iter().map(Plan::to_string).collect::<Vec<_>>().join("; "))
            }
            Plan::Loop(node, body) => {
                let step = if node.step > 1 { format!("/{}", node.step) } else { String::new() };
                let sharing = match node.sharing {
                    Sharing::None => "",
                    Sharing::Threads => "(threads)",
                    Sharing::Wavefront => "(wavefront)",
                    Sharing::Grid => "(grid)",
                };
                write!(f, "{}{step}{sharing} {body}", node.member.name)
            }
            Plan::Registers(tile, body) => {
                write!(
                    f,
                    "[{}x{}{}] {body}",
                    tile.rows,
                    tile.columns,
                    if tile.packs { " packed" } else { "" }
                )
            }
        }
    }
}
