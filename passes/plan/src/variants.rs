//! Whole plans beside the best one, for tools that time them. A plan's name is its text.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::cost::Model;
use crate::group::Group;
use crate::plan::{Loop, Plan};
use crate::search::{Ranking, Search};
use crate::strips::common_step;

/// Another plan for a part that takes less than this share of the time would change nothing.
const LEAST_SHARE: f64 = 0.05;
const TILE_SCALES: [f64; 2] = [0.5, 2.0];

/// `best`, and then in turn one that has another plan for some part of it, and one that has other cache tiles.
pub(crate) fn variants(model: &Model, group: &Group, search: &Search, best: &Plan) -> Ranking {
    let weighed = |plan: Plan| (model.cycles(group, &plan), plan);
    let first = weighed(best.clone());
    let mut names = BTreeSet::from([best.to_string()]);
    let mut ranked = |plans: Vec<Plan>| {
        let possible = plans.into_iter().filter(|plan| model.has_room_for(group, plan));
        let mut ranking: Ranking = possible.map(weighed).collect();
        ranking.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranking.retain(|(_, plan)| names.insert(plan.to_string()));
        ranking.into_iter().enumerate()
    };
    let others = ranked(with_another_part(best, &[], search, LEAST_SHARE * first.0));
    let retiled = ranked(TILE_SCALES.map(|scale| with_scaled_tiles(best, scale)).to_vec());
    let mut rest: Vec<_> = others.chain(retiled).collect();
    rest.sort_by_key(|(turn, _)| *turn);
    [first].into_iter().chain(rest.into_iter().map(|(_, variant)| variant)).collect()
}

/// The plans that have a runner-up of the search in place of `plan`, or of one part of it that takes `least` cycles.
fn with_another_part(plan: &Plan, outer: &[String], search: &Search, least: f64) -> Vec<Plan> {
    let mut statements = plan.statements();
    statements.sort();
    let ranking = search.rankings.get(&(outer.to_vec(), statements)).map_or(&[][..], Vec::as_slice);
    if ranking.first().is_some_and(|(cycles, _)| *cycles < least) {
        return Vec::new();
    }
    let mut plans: Vec<_> = ranking.iter().map(|(_, other)| other.clone()).collect();
    match plan {
        Plan::Sequence(parts) => {
            for (at, part) in parts.iter().enumerate() {
                let replaced = |other| Plan::Sequence([&parts[..at], &[other], &parts[at + 1..]].concat());
                plans.extend(with_another_part(part, outer, search, least).into_iter().map(replaced));
            }
        }
        // The search goes on inside the source's loops and inside strips, but not inside cache tiles.
        Plan::Loop(node, body) if node.step == 1 || matches!(**body, Plan::Sequence(_)) => {
            let own = (node.step == 1).then(|| node.member.name.clone());
            let outer: Vec<_> = outer.iter().cloned().chain(own).collect();
            let others = with_another_part(body, &outer, search, least).into_iter();
            plans.extend(others.map(|other| Plan::Loop(node.clone(), Rc::new(other))));
        }
        _ => {}
    }
    plans
}

/// Cache tiles and strips stay whole multiples of the register tiles in them.
fn with_scaled_tiles(plan: &Plan, scale: f64) -> Plan {
    match plan {
        Plan::Sequence(parts) => {
            Plan::Sequence(parts.iter().map(|it| with_scaled_tiles(it, scale)).collect())
        }
        Plan::Loop(node, body) if plan.leading_cache_tiles() > 0 => {
            let unit = common_step(body, &node.member).min(node.step);
            let step = ((node.step as f64 * scale) as i64 / unit * unit).max(unit).max(2);
            Plan::Loop(Loop { step, ..node.clone() }, Rc::new(with_scaled_tiles(body, scale)))
        }
        Plan::Loop(node, body) => Plan::Loop(node.clone(), Rc::new(with_scaled_tiles(body, scale))),
        Plan::Statement(_) | Plan::Registers(..) => plan.clone(),
    }
}
