//! Copies the operands that several register tiles read to buffers, in the order of their use.
//!
//! An element is copied just before the first tile that needs it. So packing also works where the
//! nest itself produces its operands, as a factorization does.

use std::collections::BTreeSet;
use std::ops::Range;

use hedra_isl::{Aff, Dim, Map, MultiAff, Set, Space};
use hedra_scop::{Array, ArrayId, ArrayKind, Statement, Storage, Target};

use super::lanes::keep_in_registers;
use super::path::Path;
use super::scaling::Scaling;
use super::statement::Placed;
use super::tree::{LoopKind, Tree};
use super::{Failure, Realizer, Result};
use crate::linear::coefficients;
use crate::plan::RegisterTile;

/// Where the statements of one register tile are among the placed ones.
struct Nest {
    /// The number of loops around a tile.
    depth: usize,
    /// The number of those that are not its own loops over tiles.
    outer: usize,
    /// The depth of the loop that runs on threads.
    threads: Option<usize>,
    all: Range<usize>,
    regular: Range<usize>,
}

/// An operand in its buffer. All statements of the tile that read the same elements share it.
struct Packed {
    /// From the lane points, whose tuple has no name, to the elements.
    elements: Map,
    scaling: Option<Scaling>,
    buffer: ArrayId,
    cell: MultiAff,
}

impl Packed {
    fn serves(&self, elements: &Map, scaling: Option<Scaling>) -> Result<bool> {
        Ok(self.scaling == scaling && self.elements.to_union().is_equal(&elements.to_union())?)
    }

    fn send_to(&self, user: &mut Placed, position: usize) {
        self.scaling.inspect(|scaling| scaling.take_from(&mut user.statement, position));
        user.redirect(position, self.buffer, self.cell.set_tuple_name(Dim::In, &user.statement.name));
    }
}

impl Realizer<'_> {
    /// Packs what can be packed, and returns the copies.
    pub(super) fn pack(
        &mut self,
        tile: &RegisterTile,
        path: &Path,
        start: usize,
        regular: Range<usize>,
    ) -> Result<Tree> {
        let outer = (path.shared..path.depth()).find(|at| path.loops[*at].1 > 1).unwrap_or(path.shared);
        let nest = Nest {
            depth: path.depth(),
            outer,
            threads: path.threads,
            all: start..self.placed.len(),
            regular,
        };
        let (mut packed, mut copies) = (Vec::new(), Vec::new());
        for user in nest.regular.clone() {
            for position in 0..self.placed[user].statement.accesses.len() {
                copies.extend(self.pack_operand(tile, &nest, (user, position), &mut packed)?);
            }
        }
        let depths = packed.iter().map(|operand| operand.elements.dim(Dim::In));
        for with_lanes in depths.collect::<hedra_isl::Result<BTreeSet<_>>>()? {
            keep_in_registers(&mut self.placed[nest.regular.clone()], with_lanes - 2)?;
        }
        Ok(Tree::Sequence(copies))
    }

    fn pack_operand(
        &mut self,
        tile: &RegisterTile,
        nest: &Nest,
        (user, position): (usize, usize),
        packed: &mut Vec<Packed>,
    ) -> Result<Option<Tree>> {
        let placed = &self.placed[user];
        let access = &placed.statement.accesses[position];
        let is_sure_read = access.is_read() && !placed.statement.may_skip(access);
        let Some(lanes) = placed.statement.lanes.as_ref().filter(|_| is_sure_read) else {
            return Ok(None);
        };
        let (array, element) = (access.array(), lanes.accesses[position].element.clone());
        let scaling = Scaling::of(&self.result, &placed.statement, position);
        let Some(used) = used_coordinates(tile, &element, nest.depth, scaling.is_some())? else {
            return Ok(None);
        };

        let others = placed.statement.accesses.iter().zip(&lanes.accesses);
        for (_, written) in others.filter(|(other, _)| other.is_write() && other.array() == array) {
            if written.element.as_map().is_equal(&element.as_map())? {
                return Ok(None);
            }
        }

        let elements = placed.touched[position].reset_tuple_id(Dim::In);
        for earlier in packed.iter() {
            if earlier.serves(&elements, scaling)? {
                earlier.send_to(&mut self.placed[user], position);
                return Ok(None);
            }
        }

        // The buffer is refilled in each iteration of the outer loops that select other elements, and of those in which
        // the nest may write the array.
        let is_written = |statement: &Statement| {
            statement.accesses.iter().any(|other| other.is_write() && other.array() == array)
        };
        let least = if self.source.statements.values().any(is_written) { nest.outer } else { 0 };
        let least = least.max(nest.threads.map_or(0, |depth| depth + 1));
        let scope = least + used[least..nest.depth].iter().take_while(|used| **used).count();
        let subscripts: Vec<_> = (scope..used.len()).filter(|at| used[*at]).collect();
        let not_negative =
            subscripts.iter().fold(placed.points.clone(), |set, at| set.lower_bound_si(Dim::Set, *at, 0));
        if scope == nest.depth || !placed.points.is_subset(&not_negative)? {
            return Ok(None);
        }

        let name = self.result.unused_name(&format!("Stmt_pack_{}", self.placed.len()));
        let kept: Vec<_> = (0..used.len()).filter(|at| *at < nest.depth || used[*at]).collect();
        let space = Space::named(&self.source.ctx, &name, kept.len());
        let from_kept = |at: usize| {
            kept.iter().position(|other| *other == at).map_or(Aff::zero(&space), |at| Aff::var(&space, at))
        };
        let to_point = MultiAff::from_affs(&space, &(0..used.len()).map(from_kept).collect::<Vec<_>>());
        let to_point = to_point.set_tuple_name(Dim::Out, &placed.statement.name);
        let read = element.pullback_multi_aff(&to_point).as_map();

        // Copying all lanes of a step at once is simpler code, but may be too early for some.
        let mut fresh = None;
        for together in [used.len() - 2, used.len()] {
            let domain =
                first_uses(&placed.points, &used, scope..nest.depth, &kept, together)?.set_tuple_name(&name);
            if self.stays_fresh(nest, array, &read.intersect_domain(&domain), &placed.touched[position])? {
                fresh = Some(domain);
                break;
            }
        }
        let domain = fresh.ok_or(Failure::CannotPack)?;

        let buffer = self.result.unused_name(&format!("{}_packed", self.result.arrays[array].name));
        let cell = select(&placed.points.space(), &subscripts).set_tuple_name(Dim::Out, &buffer);
        let (kind, element) = (
            ArrayKind::New(if nest.threads.is_some() { Storage::PerThread } else { Storage::Heap }),
            self.result.arrays[array].element,
        );
        let buffer = self.result.arrays.push(Array {
            name: buffer,
            kind,
            element,
            extents: vec![None; subscripts.len()],
        });
        let to = Target { array: buffer, relation: cell.pullback_multi_aff(&to_point).as_map() };
        let mut statement = Statement::copy(&mut self.result, &domain, Target { array, relation: read }, to);
        scaling.inspect(|scaling| scaling.add_to(&mut statement));
        let touched: Vec<_> = statement.accesses.iter().map(|access| statement.accessed(access)).collect();
        // The copy moves the element that its users mean, which a shrunk temporary keeps in another place.
        let meant = if matches!(self.result.arrays[array].kind, ArrayKind::New(_)) {
            let users = &self.placed[user];
            let shared: Vec<_> = (0..scope).chain(subscripts).collect();
            let key = select(&users.points.space(), &shared);
            let of_copy = key.pullback_multi_aff(&to_point).as_map().intersect_domain(&domain);
            of_copy.apply_range(&users.meant[position].apply_domain(&key.as_map()))
        } else {
            touched[0].clone()
        };
        let operand = Packed { elements, scaling, buffer, cell };
        operand.send_to(&mut self.placed[user], position);
        packed.push(operand);
        self.placed.push(Placed {
            statement,
            points: domain,
            from_source: None,
            meant: vec![meant; 2],
            touched,
        });

        let inner = (nest.depth..kept.len()).rev();
        let leaf = Tree::Leaf(self.placed.len() - 1);
        Ok(Some(inner.fold(leaf, |body, coordinate| Tree::Loop {
            coordinate,
            kind: LoopKind::Ordered,
            body: Box::new(body),
        })))
    }

    /// Whether every write of a packed element comes before its copy, or else every one after its uses.
    fn stays_fresh(&self, nest: &Nest, array: ArrayId, copied: &Map, used: &Map) -> Result<bool> {
        let by_tile = |touched: &Map| {
            let inner = touched.dim(Dim::In).unwrap_or(0).saturating_sub(nest.depth);
            touched.project_out(Dim::In, nest.depth, inner).reset_tuple_id(Dim::In)
        };
        let (mut all_before, mut all_after) = (true, true);
        for writer in nest.all.clone() {
            let accesses = self.placed[writer].statement.accesses.iter().zip(&self.placed[writer].touched);
            for (_, written) in accesses.filter(|(access, _)| access.is_write() && access.array() == array) {
                let meeting = |other: &Map| {
                    let pairs = by_tile(written).apply_range(&by_tile(other).reverse());
                    (0..nest.outer).fold(pairs, |pairs, at| pairs.equate(Dim::In, at, Dim::Out, at))
                };
                let tiles = Space::set_alloc(&self.source.ctx, 0, nest.depth);
                let before =
                    if writer < nest.regular.start { Map::lex_le(&tiles) } else { Map::lex_lt(&tiles) };
                let after =
                    if writer >= nest.regular.end { Map::lex_ge(&tiles) } else { Map::lex_gt(&tiles) };
                all_before = all_before && meeting(copied).is_subset(&before)?;
                all_after = all_after && meeting(used).is_subset(&after)?;
            }
        }
        Ok(all_before || all_after)
    }
}

/// Which coordinates of the lane points select the element, if it is one to pack.
fn used_coordinates(
    tile: &RegisterTile,
    element: &MultiAff,
    depth: usize,
    is_scaled: bool,
) -> Result<Option<Vec<bool>>> {
    let Some(rows) = element.affs()?.iter().map(coefficients).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let Some((last, outer)) = rows.split_last().filter(|(last, _)| last.len() > depth + 2) else {
        return Ok(None);
    };
    let used: Vec<_> = (0..last.len()).map(|at| rows.iter().any(|row| row[at] != 0)).collect();
    let sweep = used.len() - 3;
    let strided = last[sweep].abs() > 1 || outer.iter().any(|row| row[sweep] != 0);
    Ok((used[sweep] && tile.packs_operand(used[sweep + 1], used[sweep + 2], strided || is_scaled))
        .then_some(used))
}

fn select(space: &Space, coordinates: &[usize]) -> MultiAff {
    MultiAff::from_affs(space, &coordinates.iter().map(|at| Aff::var(space, *at)).collect::<Vec<_>>())
}

/// When to copy each element that is used: its `kept` coordinates, in the first tile that uses it. Elements that differ
/// only from the coordinate `together` on are copied at the same time.
fn first_uses(
    points: &Set,
    used: &[bool],
    tiles: Range<usize>,
    kept: &[usize],
    together: usize,
) -> Result<Set> {
    let space = points.space();
    let shared: Vec<_> = tiles.filter(|at| !used[*at]).collect();
    let of_element: Vec<_> = kept.iter().copied().filter(|at| !shared.contains(at)).collect();
    let of_step: Vec<_> = of_element.iter().copied().filter(|at| *at < together).collect();
    let (step, tile, element) =
        (select(&space, &of_step).as_map(), select(&space, &shared).as_map(), select(&space, &of_element));

    // Rounding outward can only make the first tile an earlier one.
    let users = step.intersect_domain(points).reverse().apply_range(&tile).remove_divs();
    let is_first = step.apply_range(&users.lexmin()).intersect(&tile).domain();
    let is_used = points.apply(&element.as_map()).preimage_multi_aff(&element);
    Ok(is_first
        .intersect(&is_used)
        .apply(&select(&space, kept).as_map())
        .detect_equalities()
        .coalesce()
        .checked()?)
}
