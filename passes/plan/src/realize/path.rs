//! The way from the root of a plan to one of its nodes, and the instances that take it.

use std::rc::Rc;

use hedra_isl::{Aff, Dim, Map, MultiAff, Set, Space};
use hedra_scop::{ArrayId, ArrayKind, Scop, Statement, StmtId};

use crate::plan::{Member, RegisterTile};

#[derive(Clone)]
pub(super) struct Path {
    /// The member and the step of each loop so far.
    pub loops: Vec<(Rc<Member>, i64)>,
    /// Set where statements run in its lanes.
    pub tile: Option<Rc<RegisterTile>>,
    /// A loop on this member is split where its statements change. As one loop it would span the gaps between the
    /// leftovers of a tile, and mostly idle.
    pub in_pieces: Option<Rc<Member>>,
    /// How many of the loops are around other nests too.
    pub shared: usize,
    /// The depth of the loop that runs on threads.
    pub threads: Option<usize>,
    /// The last loop is the first of a grid.
    pub is_in_grid: bool,
    /// The temporaries of which no element is used in two iterations of these loops.
    pub private: Vec<ArrayId>,
    /// A subscript of a temporary that counts from the start of the tile of the loop at this depth.
    pub recycled: Vec<(ArrayId, usize, usize)>,
}

impl Path {
    pub fn new(scop: &Scop) -> Self {
        let temporaries = scop.arrays.iter().filter(|(_, array)| matches!(array.kind, ArrayKind::New(_)));
        Self {
            loops: Vec::new(),
            tile: None,
            in_pieces: None,
            shared: 0,
            threads: None,
            is_in_grid: false,
            private: temporaries.map(|(id, _)| id).collect(),
            recycled: Vec::new(),
        }
    }

    pub fn depth(&self) -> usize {
        self.loops.len()
    }

    pub fn inside(&self, member: &Rc<Member>, step: i64) -> Self {
        let mut inner = self.clone();
        inner.loops.push((member.clone(), step));
        inner
    }

    /// The first value of its member in the current iteration of the loop at `depth`.
    pub fn start(&self, depth: usize, coordinates: &Space) -> Aff {
        let member = &self.loops[depth].0;
        let on_member = self.loops[..=depth].iter().enumerate().filter(|(_, (other, _))| member.is(other));
        on_member.fold(Aff::zero(coordinates), |start, (at, (_, step))| {
            start.add(&Aff::var(coordinates, at).times(*step))
        })
    }
}

/// Some instances of a statement of the source.
#[derive(Clone)]
pub(super) struct Piece {
    pub source: StmtId,
    pub instances: Set,
    /// From any point of the statement's affine hull to the counters of the loops so far.
    pub coordinates: Map,
}

impl Piece {
    pub fn whole(source: StmtId, statement: &Statement) -> Self {
        let plane = statement.domain.affine_hull().remove_divs().to_set();
        let coordinates =
            MultiAff::from_affs(&statement.domain.space(), &[]).as_map().intersect_domain(&plane);
        Self { source, instances: statement.domain.clone(), coordinates }
    }

    /// The piece with a counter for the last loop of `path`.
    pub fn inside(&self, path: &Path) -> Self {
        let depth = path.depth() - 1;
        let (member, step) = &path.loops[depth];
        // With the member's value as a last coordinate for a moment, the tile is two inequalities.
        let with_value = self
            .coordinates
            .add_dims(Dim::Out, 1)
            .flat_range_product(&Map::from_aff(&member.functions[&self.source]));
        let space = Space::set_alloc(self.instances.ctx(), 0, depth + 2);
        let (start, value) = (path.start(depth, &space), Aff::var(&space, depth + 1));
        let in_tile = value.ge_set(&start).intersect(&start.plus(*step).gt_set(&value));
        let coordinates = with_value.intersect_range(&in_tile).project_out(Dim::Out, depth + 1, 1);
        Self { coordinates, ..self.clone() }
    }

    /// The piece with a last coordinate that is always 0.
    pub fn with_zero(&self) -> Self {
        let last = self.coordinates.dim(Dim::Out).unwrap_or(0);
        Self { coordinates: self.coordinates.add_dims(Dim::Out, 1).fix_si(Dim::Out, last, 0), ..self.clone() }
    }

    pub fn only(&self, instances: &Set) -> Self {
        Self { instances: instances.coalesce(), ..self.clone() }
    }

    /// From its instances to their coordinates.
    pub fn placement(&self) -> Map {
        self.coordinates.intersect_domain(&self.instances)
    }
}
