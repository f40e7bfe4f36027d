//! The ways to run a band: in which order, with which cache tiles and which register tile.

use std::rc::Rc;

use hedra_isl::Result;
use hedra_scop::StmtId;

use super::cost::Model;
use super::group::Group;
use super::plan::{Member, Plan, RegisterTile, rank_of};

const OUTER_TILE_SIZES: [i64; 5] = [4, 8, 16, 32, 64];
const INNER_TILE_SIZES: [i64; 3] = [256, 1024, 4096];
const ROW_COUNTS: [usize; 7] = [2, 3, 4, 6, 8, 12, 14];
const VECTOR_COUNTS: [usize; 5] = [1, 2, 3, 4, 8];
/// Each row of scalars needs its own pointers, and there are only so many registers for those.
const MOST_SCALAR_ROWS: usize = 8;
/// Outer members beyond this many are not tiled: the tiles would be too many and too small.
const MOST_TILED_MEMBERS: usize = 3;

pub(super) struct Finisher<'a> {
    pub model: &'a Model<'a>,
    pub group: &'a Group<'a>,
    pub band: &'a [Rc<Member>],
    /// The one size for all cache tiles, if the user gave one.
    pub tile_size: Option<i64>,
}

impl Finisher<'_> {
    fn others<'m>(&'m self, taken: &'m [&Rc<Member>]) -> impl DoubleEndedIterator<Item = &'m Rc<Member>> {
        self.band.iter().filter(|member| !taken.iter().any(|other| Rc::ptr_eq(member, other)))
    }

    fn cheapest(&self, plans: impl IntoIterator<Item = Plan>) -> Option<Plan> {
        self.model.cheapest(self.group, plans).map(|(_, plan)| plan)
    }

    /// The best order of the loops, and the best tiling of that. LLVM vectorizes the inner loop.
    pub fn plain_loops(&self) -> Result<Vec<Plan>> {
        let mut orders = Vec::new();
        for inner in self.band.iter().rev() {
            let outer: Vec<_> = self.others(&[inner]).cloned().collect();
            let row = self.group.inside_all(&outer);
            let one_loop = |part: &Group| part.in_loop(inner, part.inside(inner).as_written()?);
            let mut bodies = vec![one_loop(&row)?];
            let components = row.components()?;
            if components.len() > 1 {
                let loops = components.iter().map(|component| one_loop(&row.only(component)));
                bodies.push(Plan::sequence(loops.collect::<Result<_>>()?));
            }
            orders
                .extend(bodies.into_iter().map(|body| (body.inside_all(outer.iter()), outer.clone(), inner)));
        }
        let cost = |plan: &Plan| self.model.cycles(self.group, plan);
        let best = orders.into_iter().min_by(|a, b| cost(&a.0).total_cmp(&cost(&b.0)));
        let Some((points, outer, inner)) = best else { return Ok(Vec::new()) };
        let tiled = self.cheapest(self.tilings(&points, &outer, inner));
        Ok([points].into_iter().chain(tiled).collect())
    }

    fn tilings(&self, points: &Plan, outer: &[Rc<Member>], inner: &Rc<Member>) -> Vec<Plan> {
        let sizes = |usual: &[i64]| self.tile_size.map_or_else(|| usual.to_vec(), |size| vec![size]);
        let mut plans: Vec<_> =
            sizes(&INNER_TILE_SIZES).into_iter().map(|size| points.clone().inside(inner, size)).collect();
        if self.tile_size.is_none() {
            plans.insert(0, points.clone());
        }
        if outer.is_empty() || outer.len() > MOST_TILED_MEMBERS {
            return Vec::new();
        }
        for member in outer.iter().rev() {
            let sizes = sizes(&OUTER_TILE_SIZES);
            plans = plans
                .iter()
                .flat_map(|plan| sizes.iter().map(|size| plan.clone().inside(member, *size)))
                .collect();
        }
        plans
    }

    /// The best register tile for each choice of its rows, its columns and the loop that sweeps it.
    pub fn register_tiles(&self) -> Result<Vec<Plan>> {
        let rest = self.group.inside_all(self.band).as_written()?;
        let choices = || self.band.iter().map(Some).chain([None]);
        let differ =
            |a: Option<&Rc<Member>>, b: Option<&Rc<Member>>| a.zip(b).is_none_or(|(a, b)| !Rc::ptr_eq(a, b));
        let mut plans = Vec::new();
        for column in choices() {
            for row in choices().filter(|row| differ(*row, column) && row.or(column).is_some()) {
                for sweep in choices().filter(|sweep| differ(*sweep, row) && differ(*sweep, column)) {
                    let roles = Roles { row, column, sweep };
                    plans.extend(self.register_tile(roles, &rest)?);
                }
            }
        }
        Ok(plans)
    }

    fn register_tile(&self, roles: Roles, rest: &Plan) -> Result<Option<Plan>> {
        let taken: Vec<_> = [roles.row, roles.column, roles.sweep].into_iter().flatten().collect();
        let batch: Vec<_> = self.others(&taken).cloned().collect();
        let Some(statements) = self.lane_statements(roles, &batch)? else { return Ok(None) };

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
        let mut plans = Vec::new();
        for tile in self.shapes(roles, statements) {
            plans.extend(
                self.walks(tile, &body, sweep.as_ref()).into_iter().map(|plan| plan.inside_all(batch.iter())),
            );
        }
        Ok(self.cheapest(plans))
    }

    /// The statements that can run in lanes, if the deepest ones can.
    fn lane_statements(&self, roles: Roles, batch: &[Rc<Member>]) -> Result<Option<Vec<StmtId>>> {
        let profile = |id: &StmtId| &self.model.profiles[id];
        let depth = self.group.statements.iter().map(|id| profile(id).extents.len()).max().unwrap_or(0);
        let is_deepest = |id: &StmtId| profile(id).extents.len() == depth;
        let lanes: Vec<_> = roles.row.into_iter().chain(roles.column).collect();
        let fits = |id: &StmtId| {
            let others = || self.group.outer.iter().chain(batch).chain(roles.sweep);
            let free =
                rank_of(others().chain(lanes.iter().copied()), *id) == rank_of(others(), *id) + lanes.len();
            free && profile(id).replicable && (roles.column.is_none() || profile(id).vectorizable)
        };
        let all: Vec<_> = self.group.statements.iter().copied().filter(fits).collect();
        let deepest: Vec<_> = all.iter().copied().filter(is_deepest).collect();
        if deepest.is_empty() {
            return Ok(None);
        }
        let has_inner_loops =
            |id: &StmtId| rank_of(self.group.outer.iter().chain(self.band), *id) < profile(id).extents.len();
        for statements in [all, deepest] {
            // Lanes are sunk below the inner loops, so there rows must be as independent as columns.
            let sunk = statements.iter().any(has_inner_loops);
            let step = self.group.only(&statements).inside_all(batch).inside_all(roles.sweep);
            let is_free = |member: Option<&Rc<Member>>, step: &Group| match member {
                Some(member) => Ok(step.carried_by(member)?.nothing),
                None => Ok(true),
            };
            if is_free(roles.column, &step.inside_all(roles.row.filter(|_| !sunk)))?
                && (!sunk || is_free(roles.row, &step)?)
            {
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
        let most_rows = if roles.column.is_some() { usize::MAX } else { MOST_SCALAR_ROWS };
        let counts = |wanted: bool, counts: &[usize]| if wanted { counts.to_vec() } else { vec![1] };
        let mut shapes = Vec::new();
        for rows in counts(roles.row.is_some(), &ROW_COUNTS).into_iter().filter(|rows| *rows <= most_rows) {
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

    /// The orders in which the tiles can be visited.
    fn walks(&self, tile: RegisterTile, body: &Rc<Plan>, sweep: Option<&Rc<Member>>) -> Vec<Plan> {
        let step = |plan: Plan, member: &Option<Rc<Member>>, size: usize| match member {
            Some(member) => plan.inside(member, size as i64),
            None => plan,
        };
        let down = |plan: Plan| step(plan, &tile.row, tile.rows);
        let across = |plan: Plan| step(plan, &tile.column, tile.columns);
        let tile_with =
            |packs: bool| Plan::Registers(Rc::new(RegisterTile { packs, ..tile.clone() }), body.clone());

        let mut walks = vec![down(across(tile_with(false)))];
        if let (Some(row), Some(_), true) = (&tile.row, &tile.column, body.has_loops()) {
            let strips = across(down(tile_with(true)));
            walks.push(strips.clone());
            if let Some(sweep) = sweep {
                let (depth, height) = self.panel_sizes(&tile);
                walks.push(strips.inside(row, height).inside(sweep, depth));
            }
        }
        walks
    }

    /// A strip of the operands along the columns is to fill half the first cache, and a panel of
    /// those along the rows half the second.
    fn panel_sizes(&self, tile: &RegisterTile) -> (i64, i64) {
        // A panel ends where a strip does, so that no strip meets the diagonal in two panels.
        let unit =
            (1..).map(|count| count * tile.rows).find(|rows| rows % tile.columns == 0).unwrap_or(1) as i64;
        let whole_tiles = |rows: i64| (rows / unit).max(1) * unit;
        if let Some(size) = self.tile_size {
            return (size, whole_tiles(size));
        }
        let references = tile.statements.iter().flat_map(|id| &self.model.profiles[id].references);
        let bytes: usize = references.map(|read| if read.is_write { 0 } else { read.bytes }).sum();
        let widest = tile.statements.iter().map(|id| self.model.profiles[id].widest).max().unwrap_or(1);
        // The accumulator aside, the operands are taken to be half of each sort.
        let operands = (bytes.saturating_sub(widest * tile.statements.len()) / 2).max(1) as f64;
        let [first, second, _] = self.model.machine.caches;
        let depth = ((first.bytes / 2.0 / (tile.columns as f64 * operands)) as i64).clamp(64, 512) / 32 * 32;
        (depth, whole_tiles((second.bytes / 2.0 / (depth as f64 * operands)) as i64))
    }
}

#[derive(Clone, Copy)]
struct Roles<'a> {
    row: Option<&'a Rc<Member>>,
    column: Option<&'a Rc<Member>>,
    /// The member whose loop runs inside the tile. The other members run outside it.
    sweep: Option<&'a Rc<Member>>,
}
