//! A band as a register tile: which members are its rows and columns, how many of each, and in which
//! order the tiles are visited.

use std::rc::Rc;

use hedra_isl::{Result, UnionMap};
use hedra_scop::{ArrayKind, StmtId};
use petgraph::algo::has_path_connecting;
use petgraph::graphmap::DiGraphMap;

use super::Finisher;
use crate::group::Group;
use crate::linear::only_counter;
use crate::plan::{Member, Plan, RegisterTile};
use crate::profile::Profile;

/// The numbers of rows, and of vectors in a row.
type Counts = [&'static [usize]; 2];
/// Each row needs its own pointers, and there are only so many registers for those.
const COUNTS: Counts = [&[2, 3, 4, 6, 8], &[1, 2, 3, 4, 8]];
/// The few shapes by which the choices of rows, columns and sweep are ranked, and how far off that may be.
const SAMPLE: Counts = [&[4], &[1, 2]];
const SAMPLE_ERROR: f64 = 1.3;
const MOST_TILES: usize = 4;
/// Beside the best tile, a few are kept in case it is refused, unless they take this many times as long.
const KEPT_TILES: usize = 2;
const HOPELESS: f64 = 3.0;
/// The processor starts on the next tile only beside the last few steps of a chain through this one.
const LONGEST_HIDDEN_CHAIN: usize = 16;
/// The instructions in one step of a vector tile. More copies of a long body only spill, and take long to compile.
const LONGEST_STEP: usize = 256;
/// The share of its time that a tile of one row must save for each instruction in its step. Its vectors share no
/// operands, so beyond a few they mostly add code.
const COST_OF_INSTRUCTION: f64 = 5e-4;
/// The longest sweep between loading and storing the accumulators, for one operand of each sort.
const PANEL_DEPTH: usize = 256;

impl Finisher<'_> {
    /// The best few register tiles, each with another choice of rows, columns and sweep.
    pub(super) fn register_tiles(&self) -> Result<Vec<Plan>> {
        let rest = self.group.inside_all(self.band).as_written()?;
        // Dependences are slow to ask about, so the choices are first weighed as if there were none.
        let mut hopes = Vec::new();
        for roles in self.roles(&rest) {
            let [statements, _] = self.fitting_statements(roles, &rest);
            let body = roles.sweep.into_iter().fold(rest.clone(), |body, sweep| body.inside(sweep, 1));
            let mut shapes = self.shapes(roles, &statements, &SAMPLE);
            if shapes.is_empty() {
                shapes = self.shapes(roles, &statements, &COUNTS);
            }
            hopes.extend(self.best_tile(roles, shapes, body, roles.sweep).map(|(cycles, _)| (cycles, roles)));
        }
        hopes.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (mut plans, mut best) = (Vec::new(), f64::INFINITY);
        let mut first_hope = f64::INFINITY;
        for (hope, roles) in hopes {
            let is_enough = plans.len() >= KEPT_TILES && hope >= first_hope * SAMPLE_ERROR;
            if self.options.may_prune() && (is_enough || plans.len() == MOST_TILES || hope > HOPELESS * best)
            {
                break;
            }
            if let Some((cycles, plan)) = self.register_tile(roles, &rest)? {
                best = best.min(cycles);
                first_hope = first_hope.min(hope);
                plans.push(plan);
            }
        }
        Ok(plans)
    }

    fn roles(&self, rest: &Plan) -> Vec<Roles<'_>> {
        let choices = || self.band.iter().map(Some).chain([None]);
        let differ =
            |a: Option<&Rc<Member>>, b: Option<&Rc<Member>>| a.zip(b).is_none_or(|(a, b)| !Rc::ptr_eq(a, b));
        let mut all = Vec::new();
        for column in choices() {
            // A batch is no side of a tile if the other side could do without it.
            let has_batch = |(row, column): (&Rc<Member>, &Rc<Member>)| {
                self.is_batch(row) || (self.is_batch(column) && self.group.fixed_length(row).is_none())
            };
            let rows = choices().filter(|row| !row.zip(column).is_some_and(has_batch));
            for row in rows.filter(|row| differ(*row, column) && row.or(column).is_some()) {
                let sweeps = choices().filter(|sweep| differ(*sweep, row) && differ(*sweep, column));
                // Rows alone gain only by interleaving their inner loops.
                let useful = sweeps.filter(|sweep| column.or(*sweep).is_some() || rest.has_loops());
                all.extend(useful.map(|sweep| Roles { row, column, sweep, is_partial: false }));
            }
        }
        let is_mixed =
            [true, false].map(|it| self.group.statements.iter().any(|id| self.is_streaming(*id) == it));
        if is_mixed == [true; 2] {
            let is_plain = |roles: &&Roles| roles.column.is_none() || roles.row.or(roles.sweep).is_none();
            all.extend(
                all.iter()
                    .filter(is_plain)
                    .map(|roles| Roles { is_partial: true, ..*roles })
                    .collect::<Vec<_>>(),
            );
        }
        all
    }

    /// Whether a member only goes from one plane of the arrays to the next. Its iterations share nothing, and programs
    /// often have just one, as an image has one layer. Weights that all results share do not count.
    fn is_batch(&self, member: &Member) -> bool {
        self.group.statements.iter().all(|id| {
            let (profile, counter) = (&self.model.profiles[id], only_counter(&member.rows[id]));
            profile.references.iter().all(|reference| {
                let mut planes = reference.subscripts.iter().rev().skip(2);
                matches!(self.model.scop.arrays[reference.array].kind, ArrayKind::New(_))
                    || profile.is_shared_by_all_results(reference)
                    || counter.is_some_and(|at| planes.any(|(row, _)| row[at] != 0))
            })
        })
    }

    /// Whether it is among the deepest statements, and LLVM can vectorize its innermost loop as it stands.
    fn is_streaming(&self, id: StmtId) -> bool {
        let profiles = self.model.profiles;
        let mut writes = profiles[&id].references.iter().filter(|reference| reference.is_write);
        profiles[&id].vectorizable
            && self.group.statements.iter().all(|other| profiles[other].depth() <= profiles[&id].depth())
            && writes.all(|it| it.subscripts.last().is_some_and(|(row, _)| row.last() == Some(&1)))
    }

    /// The members that run outside the tile.
    fn batch(&self, roles: Roles) -> Vec<Rc<Member>> {
        self.others(&[roles.row, roles.column, roles.sweep].into_iter().flatten().collect::<Vec<_>>())
    }

    fn register_tile(&self, roles: Roles, rest: &Plan) -> Result<Option<(f64, Plan)>> {
        let batch = self.batch(roles);
        let Some(statements) = self.lane_statements(roles, &batch, rest)? else { return Ok(None) };
        let shapes = self.shapes(roles, &statements, &COUNTS);
        let Some(member) = roles.sweep else {
            return Ok(self.best_tile(roles, shapes, rest.clone(), None));
        };

        let lanes = self.group.only(&statements).inside_all(&batch).inside_all(roles.column);
        let line = lanes.inside_all(roles.row);
        let mut sweep = Some(member.clone());
        // Rows that wait for each other as well as for themselves start one step apart.
        if let (Some(row), None) = (roles.row, roles.column) {
            let (along, across) =
                (line.carried_by(member)?.chains, lanes.inside(member).carried_by(row)?.chains);
            if along.iter().any(|id| across.contains(id)) {
                sweep = member.plus(row);
            }
        }
        let Some(sweep) = sweep else { return Ok(None) };
        Ok(self.best_tile(roles, shapes, line.in_loop(&sweep, rest.clone())?, Some(&sweep)))
    }

    fn best_tile(
        &self,
        roles: Roles,
        shapes: Vec<RegisterTile>,
        body: Plan,
        sweep: Option<&Rc<Member>>,
    ) -> Option<(f64, Plan)> {
        let (body, batch) = (Rc::new(body), self.batch(roles));
        let walks = |tile: &RegisterTile| {
            self.walks(tile, &body, sweep)
                .into_iter()
                .map(|plan| plan.inside_all(batch.iter()))
                .collect::<Vec<_>>()
        };
        // First the shape is chosen, with the likeliest order of tiles; then the order, for that shape.
        let weighed = shapes.iter().filter_map(|tile| {
            let walks = walks(tile);
            let cycles = self.model.cycles(self.group, walks.first()?);
            let size = self.instructions(&tile.statements) * tile.rows * tile.columns / tile.vector_width;
            let charge = if roles.row.is_some() { 0.0 } else { COST_OF_INSTRUCTION * size as f64 };
            Some((cycles * (1.0 + charge), cycles, walks))
        });
        let (_, cycles, mut others) = weighed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        if let Some(preferred) = others.iter().find(|plan| self.options.prefers(plan)) {
            return self.cheapest([preferred.clone()]);
        }
        let first = (cycles, others.remove(0));
        self.cheapest(others).filter(|other| other.0 < cycles).or(Some(first))
    }

    /// The statements whose form allows lanes, and the deepest of them. None if the deepest of all
    /// are not among them.
    fn fitting_statements(&self, roles: Roles, rest: &Plan) -> [Vec<StmtId>; 2] {
        let profile = |id: &StmtId| &self.model.profiles[id];
        let depth = self.group.statements.iter().map(|id| profile(id).depth()).max().unwrap_or(0);
        let (batch, lanes) = (self.batch(roles), || roles.row.into_iter().chain(roles.column));
        let fits = |id: &StmtId| {
            let inner = rest.members_around(*id);
            let others = || batch.iter().chain(roles.sweep).chain(&inner);
            let free = self.group.rank(others().chain(lanes()), *id)
                == self.group.rank(others(), *id) + lanes().count();
            free && !(roles.is_partial && self.is_streaming(*id) != roles.column.is_some())
                && if roles.column.is_some() { profile(id).has_columns } else { profile(id).has_rows_alone }
        };
        let all: Vec<_> = self.group.statements.iter().copied().filter(fits).collect();
        let deepest: Vec<_> = all.iter().copied().filter(|id| profile(id).depth() == depth).collect();
        if deepest.is_empty() { Default::default() } else { [all, deepest] }
    }

    /// The statements that the dependences let run in lanes.
    fn lane_statements(
        &self,
        roles: Roles,
        batch: &[Rc<Member>],
        rest: &Plan,
    ) -> Result<Option<Vec<StmtId>>> {
        let mut choices = self.fitting_statements(roles, rest).to_vec();
        choices.dedup();
        // The first or last steps of the one inner loop, or any steps of a reduction, can run outside the lanes.
        let makes_room = if roles.sweep.is_some() { !rest.has_loops() } else { self.group.has_reductions };
        let in_batch = self.group.inside_all(batch);
        let in_step = in_batch.inside_all(roles.sweep);
        for statements in choices {
            // No statement can run between the lanes of one step.
            if self.is_entangled(&statements, &in_batch, makes_room)?
                || (makes_room && roles.sweep.is_some() && self.is_entangled(&statements, &in_step, false)?)
            {
                continue;
            }
            let step = in_step.only(&statements);
            // A load that straddles two fresh stores waits until both are in the cache.
            if let Some(column) = roles.column.filter(|_| !rest.has_loops())
                && step
                    .only(&self.fitting_statements(roles, rest)[1])
                    .inside_all(roles.row)
                    .passes_values_along(column)?
            {
                continue;
            }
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

    /// Whether, in one iteration of the loops around `within`, another statement would have to run between instances of those
    /// in lanes. Shallower ones do not count if the tile `makes_room` for them.
    fn is_entangled(&self, in_lanes: &[StmtId], within: &Group, makes_room: bool) -> Result<bool> {
        let depth = |id: &StmtId| self.model.profiles[id].depth();
        let deepest = in_lanes.iter().map(depth).max().filter(|_| makes_room).unwrap_or(0);
        let others = self.group.statements.iter().filter(|id| depth(id) >= deepest && !in_lanes.contains(id));
        let others: Vec<_> = others.collect();
        let edges = if others.is_empty() { Vec::new() } else { within.edges()? };
        let graph = DiGraphMap::<StmtId, ()>::from_edges(edges);
        let leads = |from, to| graph.contains_node(from) && has_path_connecting(&graph, from, to, None);
        Ok(others.into_iter().any(|id| {
            in_lanes.iter().any(|other| leads(*id, *other)) && in_lanes.iter().any(|other| leads(*other, *id))
        }))
    }

    fn deepest(&self, statements: &[StmtId]) -> Option<&Profile> {
        statements.iter().map(|id| &self.model.profiles[id]).max_by_key(|profile| profile.depth())
    }

    fn instructions(&self, statements: &[StmtId]) -> usize {
        statements.iter().map(|id| self.model.profiles[id].instructions()).sum()
    }

    fn shapes(
        &self,
        roles: Roles,
        statements: &[StmtId],
        [row_counts, vector_counts]: &Counts,
    ) -> Vec<RegisterTile> {
        let machine = self.model.machine;
        let widest = statements.iter().map(|id| self.model.profiles[id].widest).max().unwrap_or(1);
        let usual_width = if roles.column.is_some() { machine.lanes(widest) } else { 1 };
        if statements.is_empty() || (roles.column.is_some() && usual_width == 1) {
            return Vec::new();
        }
        let is_product = self.deepest(statements).is_some_and(Profile::shares_operands);
        let wide = machine
            .wide_vector_bytes
            .filter(|_| roles.row.and(roles.column).is_some() && is_product && machine.allows.heap);
        let widths = [usual_width].into_iter().chain(wide.map(|bytes| bytes / widest.next_power_of_two()));
        let counts = |wanted: bool, counts: &[usize]| if wanted { counts.to_vec() } else { vec![1] };
        // A tile that is longer than its loop would always be an edge.
        let [most_rows, most_columns] = [roles.row, roles.column].map(|member| {
            member.and_then(|it| self.group.fixed_length(it)).map_or(usize::MAX, |it| it as usize)
        });
        let most_columns =
            if roles.is_partial { most_columns.min(LONGEST_HIDDEN_CHAIN) } else { most_columns };
        let most_vectors = match roles.column {
            Some(_) => (LONGEST_STEP / self.instructions(statements).max(1)).max(2),
            None => usize::MAX,
        };
        let mut shapes = Vec::new();
        let with_rows =
            |width| counts(roles.row.is_some(), row_counts).into_iter().map(move |rows| (width, rows));
        for (vector_width, rows) in widths.flat_map(with_rows) {
            for vectors in counts(roles.column.is_some(), vector_counts) {
                if rows * vectors < machine.registers
                    && rows * vectors <= most_vectors
                    && rows <= most_rows
                    && vectors * vector_width <= most_columns
                {
                    shapes.push(RegisterTile {
                        row: roles.row.cloned(),
                        column: roles.column.cloned(),
                        rows,
                        columns: vectors * vector_width,
                        vector_width,
                        statements: statements.to_vec(),
                        packs: vector_width > usual_width,
                        has_free_sweep: roles.sweep.is_some() && roles.column.is_some(),
                    });
                }
            }
        }
        shapes
    }

    /// The orders in which the tiles can be visited, the likeliest first. A shape that needs packing gets only orders
    /// that pack.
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
            let packs = self.model.machine.allows.heap;
            // Without packing, only a narrow panel stays in a cache whatever the distance between its rows.
            let (depth, width) = if packs { (depth, width) } else { (depth / 2, 2 * tile.columns as i64) };
            let rows = down(across(tile_with(packs)));
            // An operand that is packed for the rows serves all panels across. Unless those are the inner loop, its
            // buffer must hold the whole matrix.
            walks.extend(sweep.map(|sweep| match packs && self.strides_row_operand(tile, sweep) {
                true => rows.inside(column, width).inside(sweep, depth),
                false => rows.inside(sweep, depth).inside(column, width),
            }));
            walks.push(across(down(tile_with(packs))));
        }
        if !tile.packs {
            walks.push(down(across(tile_with(false))));
        }
        walks
    }

    /// Whether each step of the sweep takes an operand that all columns share from another row of its array.
    fn strides_row_operand(&self, tile: &RegisterTile, sweep: &Member) -> bool {
        tile.statements.iter().any(|id| {
            let counter = |member: &Member| only_counter(&member.rows[id]);
            let [row, column] = [&tile.row, &tile.column].map(|side| counter(side.as_ref()?));
            let (Some(row), Some(column), Some(sweep)) = (row, column, counter(sweep)) else { return false };
            self.model.profiles[id].references.iter().any(|it| {
                let changes_rows = it.subscripts.iter().rev().skip(1).any(|(factors, _)| factors[sweep] != 0);
                !it.is_write && it.moves(row) && !it.moves(column) && changes_rows
            })
        })
    }

    /// The depth and the width of the panel of packed operands that all rows run over. It is to fill
    /// half the second cache.
    fn panel_sizes(&self, tile: &RegisterTile) -> (i64, i64) {
        let whole_tiles = |columns: usize| {
            ((columns / tile.columns).max(2).min(self.model.machine.tiles_across_panel) * tile.columns) as i64
        };
        if let Some(size) = self.options.tile_size {
            return (size, whole_tiles(size as usize));
        }
        let deepest = self.deepest(&tile.statements);
        // Half of the operands, not counting the accumulator, are assumed to be packed.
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
    /// The tile covers only some statements: the recurrences if it has only rows, and the others if it has columns.
    is_partial: bool,
}
