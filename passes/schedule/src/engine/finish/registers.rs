//! A band as a register tile: which members are its rows and columns, how many of each, and in which
//! order the tiles are visited.

use std::rc::Rc;

use hedra_isl::{Result, UnionMap};
use hedra_scop::StmtId;

use super::Finisher;
use crate::engine::plan::{Member, Plan, RegisterTile};

/// Each row needs its own pointers, and there are only so many registers for those.
const ROW_COUNTS: [usize; 5] = [2, 3, 4, 6, 8];
const VECTOR_COUNTS: [usize; 5] = [1, 2, 3, 4, 8];
/// The longest sweep between loading and storing the accumulators, for one operand of each sort.
const PANEL_DEPTH: usize = 256;

impl Finisher<'_> {
    /// The best register tile for each choice of its rows, its columns and the loop that sweeps it.
    pub(super) fn register_tiles(&self) -> Result<Vec<Plan>> {
        let rest = self.group.inside_all(self.band).as_written()?;
        let choices = || self.band.iter().map(Some).chain([None]);
        let differ =
            |a: Option<&Rc<Member>>, b: Option<&Rc<Member>>| a.zip(b).is_none_or(|(a, b)| !Rc::ptr_eq(a, b));
        let mut plans = Vec::new();
        for column in choices() {
            for row in choices().filter(|row| differ(*row, column) && row.or(column).is_some()) {
                for sweep in choices().filter(|sweep| differ(*sweep, row) && differ(*sweep, column)) {
                    // Rows alone gain only by interleaving their inner loops.
                    if column.or(sweep).is_some() || rest.has_loops() {
                        plans.extend(self.register_tile(Roles { row, column, sweep }, &rest)?);
                    }
                }
            }
        }
        Ok(plans)
    }

    fn register_tile(&self, roles: Roles, rest: &Plan) -> Result<Option<Plan>> {
        let taken: Vec<_> = [roles.row, roles.column, roles.sweep].into_iter().flatten().collect();
        let batch = self.others(&taken);
        let Some(statements) = self.lane_statements(roles, &batch, rest)? else { return Ok(None) };

        let mut body = rest.clone();
        let mut sweep = roles.sweep.cloned();
        if let Some(member) = roles.sweep {
            let lanes = self.group.only(&statements).inside_all(&batch).inside_all(roles.column);
            let line = lanes.inside_all(roles.row);
            // Rows that wait for each other as well as for themselves start one step apart.
            if let (Some(row), None) = (roles.row, roles.column) {
                let (along, across) =
                    (line.carried_by(member)?.chains, lanes.inside(member).carried_by(row)?.chains);
                if along.iter().any(|id| across.contains(id)) {
                    sweep = member.plus(row);
                }
            }
            let Some(member) = &sweep else { return Ok(None) };
            body = line.in_loop(member, body)?;
        }

        let body = Rc::new(body);
        let walks = |tile: &RegisterTile| {
            let walks = self.walks(tile, &body, sweep.as_ref());
            walks.into_iter().map(|plan| plan.inside_all(batch.iter())).collect::<Vec<_>>()
        };
        // The shape is chosen under the first walk, and then the walk for that shape.
        let shape = self.cheapest(self.shapes(roles, statements), |tile| walks(tile).swap_remove(0));
        Ok(shape.and_then(|tile| self.cheapest(walks(&tile), Plan::clone)))
    }

    /// The statements that can run in lanes, if the deepest ones can.
    fn lane_statements(
        &self,
        roles: Roles,
        batch: &[Rc<Member>],
        rest: &Plan,
    ) -> Result<Option<Vec<StmtId>>> {
        let profile = |id: &StmtId| &self.model.profiles[id];
        let depth = self.group.statements.iter().map(|id| profile(id).depth()).max().unwrap_or(0);
        let is_deepest = |id: &StmtId| profile(id).depth() == depth;
        let lanes: Vec<_> = roles.row.into_iter().chain(roles.column).collect();
        let fits = |id: &StmtId| {
            let others = || batch.iter().chain(roles.sweep);
            let free = self.group.rank(others().chain(lanes.iter().copied()), *id)
                == self.group.rank(others(), *id) + lanes.len();
            free && profile(id).replicable && (roles.column.is_none() || profile(id).vectorizable)
        };
        let all: Vec<_> = self.group.statements.iter().copied().filter(fits).collect();
        let deepest: Vec<_> = all.iter().copied().filter(is_deepest).collect();
        if deepest.is_empty() {
            return Ok(None);
        }
        for statements in [all, deepest] {
            let step = self.group.only(&statements).inside_all(batch).inside_all(roles.sweep);
            // What lanes depend on must still come first once they are sunk below the inner loops.
            let across = |member: Option<&Rc<Member>>| match member {
                Some(member) => step.in_one_step(
                    rest,
                    &member.forward(&step.conflicts).union(&member.backward(&step.conflicts)),
                ),
                None => Ok(Some(UnionMap::empty(&self.group.scop.ctx))),
            };
            let (Some(_), Some(at_once)) = (across(roles.row)?, across(roles.column)?) else { continue };
            if roles.row.map_or(at_once.clone(), |row| row.within(&at_once)).is_empty()? {
                return Ok(Some(statements));
            }
        }
        Ok(None)
    }

    fn shapes(&self, roles: Roles, statements: Vec<StmtId>) -> Vec<RegisterTile> {
        let widest = statements.iter().map(|id| self.model.profiles[id].widest).max().unwrap_or(1);
        let vector_width = if roles.column.is_some() { self.model.machine.lanes(widest) } else { 1 };
        if roles.column.is_some() && vector_width == 1 {
            return Vec::new();
        }
        let counts = |wanted: bool, counts: &[usize]| if wanted { counts.to_vec() } else { vec![1] };
        let mut shapes = Vec::new();
        for rows in counts(roles.row.is_some(), &ROW_COUNTS) {
            for vectors in counts(roles.column.is_some(), &VECTOR_COUNTS) {
                if rows * vectors < self.model.machine.registers {
                    shapes.push(RegisterTile {
                        row: roles.row.cloned(),
                        column: roles.column.cloned(),
                        rows,
                        columns: vectors * vector_width,
                        vector_width,
                        statements: statements.clone(),
                        packs: false,
                    });
                }
            }
        }
        shapes
    }

    /// The orders in which the tiles can be visited, the likeliest first.
    fn walks(&self, tile: &RegisterTile, body: &Rc<Plan>, sweep: Option<&Rc<Member>>) -> Vec<Plan> {
        let step = |plan: Plan, member: &Option<Rc<Member>>, size: usize| match member {
            Some(member) => plan.inside(member, size as i64),
            None => plan,
        };
        let down = |plan: Plan| step(plan, &tile.row, tile.rows);
        let across = |plan: Plan| step(plan, &tile.column, tile.columns);
        let tile_with =
            |packs: bool| Plan::Registers(Rc::new(RegisterTile { packs, ..tile.clone() }), body.clone());

        let mut walks = Vec::new();
        if let (Some(_), Some(column), true) = (&tile.row, &tile.column, body.has_loops()) {
            let (depth, width) = self.panel_sizes(tile);
            let rows = down(across(tile_with(true)));
            walks.extend(sweep.map(|sweep| rows.clone().inside(sweep, depth).inside(column, width)));
            walks.push(across(down(tile_with(true))));
        }
        walks.push(down(across(tile_with(false))));
        walks
    }

    /// The depth and the width of the panel of packed operands that all rows run over. It is to fill
    /// half the second cache.
    fn panel_sizes(&self, tile: &RegisterTile) -> (i64, i64) {
        let whole_tiles = |columns: usize| {
            ((columns / tile.columns).max(2).min(self.model.machine.tiles_across_panel) * tile.columns) as i64
        };
        if let Some(size) = self.tile_size {
            return (size, whole_tiles(size as usize));
        }
        let profiles = tile.statements.iter().map(|id| &self.model.profiles[id]);
        let deepest = profiles.max_by_key(|profile| profile.depth());
        // Its accumulator aside, half of its operands are taken to be packed.
        let reads =
            deepest.iter().flat_map(|profile| &profile.references).filter(|reference| !reference.is_write);
        let mut sizes: Vec<usize> = reads.map(|read| read.bytes).collect();
        sizes.sort();
        sizes.pop();
        let (operands, bytes) =
            (sizes.len().div_ceil(2).max(1), sizes.iter().sum::<usize>().div_ceil(2).max(1));
        let depth = (PANEL_DEPTH / operands).max(PANEL_DEPTH / 4);
        (depth as i64, whole_tiles(self.model.machine.caches[1].bytes as usize / 2 / (depth * bytes)))
    }
}

#[derive(Clone, Copy)]
struct Roles<'a> {
    row: Option<&'a Rc<Member>>,
    column: Option<&'a Rc<Member>>,
    /// The member whose loop runs inside the tile. The other members run outside it.
    sweep: Option<&'a Rc<Member>>,
}
