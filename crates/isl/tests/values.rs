use hedra_isl::{Ctx, Dim, Error, Map, PwAff, Set, UnionSet};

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

#[test]
fn parts_are_listed() {
    let ctx = Ctx::new();
    assert_eq!(UnionSet::parse(&ctx, "{ A[0]; B[1] }").unwrap().sets().unwrap().len(), 2);
    assert_eq!(PwAff::parse(&ctx, "{ [i] -> [max(i, 0)] }").unwrap().pieces().unwrap().len(), 2);
}
