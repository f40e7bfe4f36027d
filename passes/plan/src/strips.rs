//! Distribution within strips: a loop is strip-mined, and each strip runs one nest after another.
//!
//! ```text
//! i { S0; j S1; j S2 }   becomes   i/8 { i S0; i/8 [8x1] j S1; i j S2 }
//! ```
//!
//! Each nest keeps the plan that suits it alone. What they share is still in the cache, and a temporary needs room
//! for one strip only.

use std::rc::Rc;

use hedra_isl::Result;

use crate::cost::Model;
use crate::group::Group;
use crate::plan::{Loop, Member, Plan};

const SHORTEST: i64 = 8;
const LONGEST: i64 = 512;
/// A longer strip needs more scratch memory, so it must save this share of the time.
const LEAST_GAIN_OF_LENGTH: f64 = 0.04;
/// A greater step is that of a cache tile, which a strip may cut short.
const LARGEST_REGISTER_STEP: i64 = 64;

/// The cheapest way to run `distributed` in strips of `member`, which must be the group's next loop in the source.
pub(crate) fn in_strips(
    model: &Model,
    group: &Group,
    member: &Rc<Member>,
    distributed: &Plan,
) -> Option<Plan> {
    if !can_cut(distributed, member) {
        return None;
    }
    let unit = common_step(distributed, member);
    let lengths = std::iter::successors(Some(unit), |length| Some(2 * length));
    let lengths = lengths.skip_while(|it| *it < SHORTEST).take_while(|it| *it <= LONGEST);
    let plans = lengths.map(|length| distributed.clone().inside(member, length));
    let weighed =
        plans.filter(|plan| model.has_room_for(group, plan)).map(|it| (model.cycles(group, &it), it));
    let best =
        weighed.reduce(
            |shorter, longer| {
                if longer.0 < (1.0 - LEAST_GAIN_OF_LENGTH) * shorter.0 { longer } else { shorter }
            },
        );
    best.map(|(_, plan)| plan)
}

/// A sequence of nests in which those that pass on temporaries share the cache tile that one of them starts with. `None`
/// unless that is legal and cheaper.
pub(crate) fn in_one_tile(model: &Model, group: &Group, nests: &Plan) -> Result<Option<Plan>> {
    let Plan::Sequence(parts) = nests else { return Ok(None) };
    let has_temporaries = |part: &Plan| model.has_temporaries(&part.statements());
    let first = parts.iter().position(has_temporaries).unwrap_or(0);
    let end = parts.iter().rposition(has_temporaries).map_or(0, |last| last + 1);
    let users = &parts[first..end];
    let Some((tile, _)) = users.iter().find_map(first_cache_tile).filter(|_| users.len() > 1) else {
        return Ok(None);
    };
    let inside = |part: &Plan| match first_cache_tile(part) {
        Some((own, body)) if own.member.is(&tile.member) && own.step == tile.step => body.clone(),
        _ => part.clone(),
    };
    let body = Plan::Sequence(users.iter().map(inside).collect());
    let fits = |member: &Rc<Member>| can_cut(&body, member) && tile.step % common_step(&body, member) == 0;
    let Some(member) = group.only(&body.statements()).as_outermost(&tile.member)?.filter(fits) else {
        return Ok(None);
    };
    let plan = Plan::sequence([&parts[..first], &[body.inside(&member, tile.step)], &parts[end..]].concat());
    Ok((model.cycles(group, &plan) < model.cycles(group, nests)).then_some(plan))
}

fn first_cache_tile(plan: &Plan) -> Option<(&Loop, &Plan)> {
    match plan {
        Plan::Loop(node, body) if plan.leading_cache_tiles() > 0 => Some((node, body)),
        _ => None,
    }
}

/// Whether it is known which loop of each statement a strip of `member` cuts short.
fn can_cut(plan: &Plan, member: &Member) -> bool {
    plan.statements().into_iter().all(|id| {
        let around = plan.members_around(id);
        around.iter().any(|inner| inner.is(member)) || around.iter().all(|inner| inner.is_counter())
    })
}

/// The least length that all register tiles along `member` fill.
pub(crate) fn common_step(plan: &Plan, member: &Member) -> i64 {
    let own = match plan {
        Plan::Loop(node, _) if node.member.is(member) && node.step <= LARGEST_REGISTER_STEP => node.step,
        _ => 1,
    };
    let multiple = |a: i64, b: i64| (1..=b).map(|times| a * times).find(|it| it % b == 0).unwrap_or(a);
    plan.children().iter().map(|child| common_step(child, member)).fold(own, multiple)
}
