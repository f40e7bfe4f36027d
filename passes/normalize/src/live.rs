//! Separates a scalar's live-in and live-out values from its intermediate ones, so that those can be moved to arrays
//! like any other variable.
//!
//! ```text
//! for i: t = t + a[i]      →      v = t; for i: { v = v + a[i]; if i is the last: t = v }
//! ```

use std::collections::BTreeSet;

use hedra_isl::{Dim, Result, Set, Space, UnionSet};
use hedra_scop::{Access, Array, ArrayId, ArrayKind, Scop, Statement, Target, Value, ValueId};

use crate::flow::{Placed, Site, as_modelled, private_depth, producers};
use crate::order::{renamed, replace_statements};

pub(crate) fn part_live_scalars(scop: &mut Scop) -> Result<()> {
    let first = scop.statements.values().next().map(|statement| statement.body.clone());
    let used = values_used_inside(scop);
    for array in scop.arrays.ids() {
        let (value, is_phi) = match scop.arrays[array].kind {
            ArrayKind::Value { value, escapes: true } | ArrayKind::ExitPhi(value) => (value, false),
            // A phi that is used only after the SCoP is skipped: it would tie together iterations that share nothing.
            ArrayKind::Phi(value) if used.contains(&value) => (value, true),
            _ => continue,
        };
        let sites = Site::all(scop, |access| access.array() == array);
        let repeats =
            |site: &Site| site.access(scop).is_write() && !scop.statements[site.statement].loops.is_empty();
        // Only a phi in the first block can get a value from outside.
        let is_first = |site: &Site| Some(&scop.statements[site.statement].body) == first.as_ref();
        if !sites.iter().any(repeats)
            || !sites.iter().all(|site| site.is_exact(scop))
            || (is_phi && !sites.iter().any(is_first))
            || private_depth(scop, &sites, &producers(scop, &sites, None))?.is_none() != is_phi
        {
            continue;
        }
        let last = (!is_phi).then(|| LastWrites::of(scop, array, &sites));
        let name = scop.unused_name(&format!("{}_inside", scop.arrays[array].name));
        let kind = ArrayKind::Value { value, escapes: false };
        let twin = scop.arrays.push(Array { name: name.clone(), kind, ..scop.arrays[array].clone() });
        for (site, relation) in as_modelled(scop, &sites) {
            let target = Target { array: twin, relation: relation.set_tuple_name(Dim::Out, &name) };
            scop.statements[site.statement].accesses[site.access].changed = Some(target);
        }
        match last {
            Some(last) => last.copy_back(scop)?,
            None => copy_first(scop, array, twin),
        }
    }
    Ok(())
}

fn values_used_inside(scop: &Scop) -> BTreeSet<ValueId> {
    let accesses = || scop.statements.values().flat_map(|statement| &statement.accesses);
    let read: BTreeSet<_> = accesses().filter(|access| access.is_read()).map(Access::array).collect();
    let handed_on = accesses().filter(|access| read.contains(&access.array())).flat_map(|it| it.role.kept());
    let operands = scop.values.values().filter_map(Value::instruction).flat_map(|it| &it.operands);
    operands.chain(handed_on).map(|operand| operand.value).collect()
}

/// Starts the SCoP with a copy from one scalar to another.
fn copy_first(scop: &mut Scop, from: ArrayId, to: ArrayId) {
    let name = scop.unused_name("Stmt_first");
    let once = Set::universe(&Space::named(&scop.ctx, &name, 0)).align_params(&scop.statement_parameters());
    let [from, to] = [from, to].map(|array| Target {
        array,
        relation: once.identity().set_tuple_name(Dim::Out, &scop.arrays[array].name),
    });
    let copy = Statement::copy(scop, &once, from, to);
    let statements = [copy].into_iter().chain(scop.statements.values().cloned()).collect();
    replace_statements(scop, statements);
}

/// The writes whose values code after the SCoP sees in an array.
pub(crate) struct LastWrites {
    array: ArrayId,
    writes: Vec<Placed>,
    instances: UnionSet,
}

impl LastWrites {
    /// `sites` are all accesses of the array, and are exact.
    pub fn of(scop: &Scop, array: ArrayId, sites: &[Site]) -> Self {
        if scop.dead_at_exit.contains(&array) {
            return Self { array, writes: Vec::new(), instances: UnionSet::empty(&scop.ctx) };
        }
        let writers: Vec<_> = sites.iter().copied().filter(|site| site.access(scop).is_write()).collect();
        let everything = Set::universe(&scop.arrays[array].space(&scop.ctx));
        let instances = producers(scop, &writers, Some(&everything)).range();
        Self { array, writes: as_modelled(scop, &writers), instances }
    }

    /// After the writes have been redirected, adds a copy after each that gives the array its final values.
    pub fn copy_back(&self, scop: &mut Scop) -> Result<()> {
        let mut statements = Vec::new();
        for id in scop.statements.ids() {
            let writer = scop.statements[id].clone();
            statements.push(writer.clone());
            for (site, relation) in self.writes.iter().filter(|(site, _)| site.statement == id) {
                let last = self.instances.extract_set(&site.instances(scop).space()).coalesce();
                if last.is_empty()? {
                    continue;
                }
                let from = site.access(scop).target().clone();
                let to = Target { array: self.array, relation: relation.clone() };
                let mut copy = Statement::copy(scop, &last.set_tuple_name(&writer.name), from, to);
                (copy.loops, copy.counters) = (writer.loops.clone(), writer.counters.clone());
                let name = scop.unused_name(&format!("{}_last{}", writer.name, site.access));
                statements.push(renamed(&copy, &name));
            }
        }
        replace_statements(scop, statements);
        Ok(())
    }
}
