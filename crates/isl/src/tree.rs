//! A schedule tree as plain Rust data, for changes that rebuild more than one place of it.

use crate::{Error, Id, MultiUnionPwAff, NodeKind, Result, Schedule, ScheduleNode, UnionSet};

#[derive(Clone, Debug)]
pub enum Tree {
    Leaf,
    Band(Band, Box<Tree>),
    Mark(String, Box<Tree>),
    /// Each child with the instances that it runs.
    Sequence(Vec<(UnionSet, Tree)>),
    /// The same, in no fixed order.
    Set(Vec<(UnionSet, Tree)>),
}

#[derive(Clone, Debug)]
pub struct Band {
    pub members: MultiUnionPwAff,
    pub permutable: bool,
    /// Of the first members; the others are not.
    pub coincident: Vec<bool>,
    /// For the AST generator.
    pub options: UnionSet,
}

impl From<MultiUnionPwAff> for Band {
    fn from(members: MultiUnionPwAff) -> Self {
        Self { permutable: false, coincident: Vec::new(), options: UnionSet::empty(members.ctx()), members }
    }
}

object!(UnionSetList = "isl_union_set_list");
methods!(UnionSetList = "isl_union_set_list",
    new { alloc(ctx: &crate::Ctx, capacity: i32); }
    take { add(set: &UnionSet) -> UnionSetList; }
);
methods!(ScheduleNode = "isl_schedule_node",
    take {
        sequence_of = "insert_sequence"(filters: &UnionSetList) -> ScheduleNode;
        set_of = "insert_set"(filters: &UnionSetList) -> ScheduleNode;
    }
    keep { band_options = "band_get_ast_build_options"() -> UnionSet; }
);

impl Tree {
    pub fn of(schedule: &Schedule) -> Result<Self> {
        Self::at(&schedule.root().child(0))
    }

    fn at(node: &ScheduleNode) -> Result<Self> {
        let below = || Self::at(&node.child(0)).map(Box::new);
        let parts = || -> Result<Vec<_>> {
            node.children()?.iter().map(|part| Ok((part.filter(), Self::at(&part.child(0))?))).collect()
        };
        Ok(match node.kind()? {
            NodeKind::Leaf => Self::Leaf,
            NodeKind::Mark => Self::Mark(node.mark_id().name().unwrap_or_default(), below()?),
            NodeKind::Sequence => Self::Sequence(parts()?),
            NodeKind::Set => Self::Set(parts()?),
            NodeKind::Filter => Self::Sequence(vec![(node.filter(), *below()?)]),
            NodeKind::Band => {
                let coincident =
                    (0..node.band_n_member()?).map(|member| node.band_member_is_coincident(member));
                let band = Band {
                    members: node.band_partial_schedule(),
                    permutable: node.band_is_permutable()?,
                    coincident: coincident.collect::<Result<_>>()?,
                    options: node.band_options(),
                };
                Self::Band(band, below()?)
            }
            kind => return Err(Error::Failed(format!("a schedule has a node of the kind {kind:?}"))),
        })
    }

    pub fn to_schedule(&self, domain: &UnionSet) -> Schedule {
        self.grow(&Schedule::from_domain(domain).root().child(0)).schedule()
    }

    /// Puts this tree in the place of a leaf.
    fn grow(&self, leaf: &ScheduleNode) -> ScheduleNode {
        match self {
            Self::Leaf => leaf.clone(),
            Self::Mark(name, below) => {
                below.grow(&leaf.insert_mark(&Id::new(leaf.ctx(), name)).child(0)).parent()
            }
            Self::Band(band, below) => {
                let mut node =
                    leaf.insert_partial_schedule(&band.members).band_set_permutable(band.permutable);
                for (member, &coincident) in band.coincident.iter().enumerate() {
                    node = node.band_member_set_coincident(member, coincident);
                }
                below.grow(&node.band_set_ast_build_options(&band.options).child(0)).parent()
            }
            Self::Sequence(parts) | Self::Set(parts) => {
                let filters =
                    parts.iter().fold(UnionSetList::alloc(leaf.ctx(), 0), |all, (part, _)| all.add(part));
                let node = if matches!(self, Self::Set(_)) {
                    leaf.set_of(&filters)
                } else {
                    leaf.sequence_of(&filters)
                };
                let grow = |node: ScheduleNode, (at, (_, part)): (usize, &(_, Tree))| {
                    part.grow(&node.child(at).child(0)).parent().parent()
                };
                parts.iter().enumerate().fold(node, grow)
            }
        }
    }
}
