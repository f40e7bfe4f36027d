use hedra_isl::{Ctx, Dim, Error, Map, PwAff, Set, UnionAccessInfo, UnionMap, UnionSet};

#[test]
fn values_outlive_the_handle_of_their_context() {
    let set = Set::parse(&Ctx::new(), "[n] -> { S[i] : 0 <= i < n }").unwrap();
    assert_eq!(set.lexmax().to_string(), "[n] -> { S[i = -1 + n] : n > 0 }");
}

#[test]
fn a_failure_spreads_to_the_next_query() {
    let ctx = Ctx::new();
    let (line, plane) = (Set::parse(&ctx, "{ [i] }").unwrap(), Set::parse(&ctx, "{ [i, j] }").unwrap());
    assert!(matches!(line.intersect(&plane).coalesce().is_empty(), Err(Error::Failed(_))));
    assert!(Map::parse(&ctx, "{ [i] -> ").is_err());
    assert_eq!(plane.dim(Dim::Set), Ok(2));
}

#[test]
fn a_spent_budget_stops_only_the_work_under_it() {
    let ctx = Ctx::new();
    let set = Set::parse(&ctx, "[n] -> { [i, j] : 0 <= j <= i < n and (i + j) % 7 = 3 }").unwrap();
    assert_eq!(ctx.with_budget(5, || set.lexmax().is_empty()), Err(Error::Budget));
    assert_eq!(set.lexmax().is_empty(), Ok(false));
}

/// Does the same work each time, and says whether it was allowed to finish.
fn work(ctx: &Ctx) -> bool {
    Set::parse(ctx, "[n] -> { [i, j] : 0 <= j <= i < n }").and_then(|set| set.lexmax().is_empty()).is_ok()
}

fn cost_of_work() -> u64 {
    let ctx = Ctx::new();
    assert!(work(&ctx));
    ctx.spent()
}

#[test]
fn what_is_spent_is_the_least_budget_that_suffices() {
    let fits = |budget| {
        let ctx = Ctx::new();
        ctx.with_budget(budget, || work(&ctx))
    };
    assert!(fits(cost_of_work()) && !fits(cost_of_work() - 1));
}

#[test]
fn phases_share_the_cap() {
    let (ctx, cost) = (Ctx::new(), cost_of_work());
    let phase = || ctx.with_budget(2 * cost, || work(&ctx));
    assert_eq!(ctx.with_cap(cost * 3 / 2, || [phase(), phase(), phase()]), [true, false, false]);
    assert_eq!(ctx.spent(), cost * 3 / 2);
}

#[test]
fn an_inner_budget_does_not_renew_the_outer_one() {
    let (ctx, cost) = (Ctx::new(), cost_of_work());
    let steps = || [work(&ctx), ctx.with_budget(2 * cost, || work(&ctx)), work(&ctx)];
    assert_eq!(ctx.with_budget(cost * 3 / 2, steps), [true, true, false]);
}

#[test]
fn work_apart_from_the_cap_neither_needs_nor_uses_it() {
    let ctx = Ctx::new();
    assert!(ctx.with_cap(1, || ctx.aside(2 * cost_of_work(), || work(&ctx))));
    assert_eq!(ctx.spent(), 0);
}

#[test]
fn parts_are_listed() {
    let ctx = Ctx::new();
    assert_eq!(UnionSet::parse(&ctx, "{ A[0]; B[1] }").unwrap().sets().unwrap().len(), 2);
    assert_eq!(PwAff::parse(&ctx, "{ [i] -> [max(i, 0)] }").unwrap().pieces().unwrap().len(), 2);
}

#[test]
fn a_value_that_a_budget_cut_short_says_so_later_too() {
    let ctx = Ctx::new();
    let set = Set::parse(&ctx, "[n] -> { [i, j] : 0 <= j <= i < n and (i + j) % 7 = 3 }").unwrap();
    assert_eq!(ctx.with_budget(5, || set.lexmax()).is_empty(), Err(Error::Budget));
}

#[test]
fn dataflow_keeps_the_elements_between_those_of_a_tiled_stride() -> Result<(), Error> {
    let ctx = Ctx::new();
    let parse = |text: &str| UnionMap::parse(&ctx, &format!("[n] -> {{ {text} }}"));
    let tiled = "tile, point] : 0 <= i < n and -31 + i <= 32 tile <= i and (point - i) mod 32 = 0 and 0 <= point < 32";
    let flow = UnionAccessInfo::from_sink(&parse("Read[e] -> A[e]")?)
        .set_must_source(&parse("Early[i] -> A[3i + 1] : 0 <= i < n; Late[i] -> A[3i] : 0 <= i < n")?)
        .set_schedule_map(&parse(&format!(
            "Early[i] -> [0, {tiled}; Late[i] -> [1, {tiled}; Read[e] -> [2, 0, 0]"
        ))?)
        .compute_flow();
    let all = parse("Early[i] -> Read[3i + 1] : 0 <= i < n; Late[i] -> Read[3i] : 0 <= i < n")?;
    assert!(flow.must_dependence().is_equal(&all)?);
    Ok(())
}
