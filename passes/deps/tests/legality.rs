//! Dependences and legality on SCoPs made from isl text.

use hedra_deps::{DependenceOptions, Dependences, Illegal, Kind, schedule_from_times};
use hedra_isl::{Id, Result, UnionMap};
use hedra_scop::{Reduction, Scop, ScopBuilder};

fn dependences(scop: &Scop) -> Dependences {
    Dependences::compute(scop, &DependenceOptions::default()).unwrap()
}

fn check(scop: &Scop, times: &str) -> std::result::Result<(), Illegal> {
    dependences(scop).check_times(&scop.domain(), &UnionMap::parse(&scop.ctx, times).unwrap())
}

fn skewed_stencil() -> Result<Scop> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("[n] -> { S[i, j] : 0 < i < n and 0 <= j < n }")?;
    builder.read("{ S[i, j] -> A[i - 1, j + 1] }")?.write("{ S[i, j] -> A[i, j] }")?;
    builder.finish("{ S[i, j] -> [i, j] }")
}

#[test]
fn an_interchange_is_refused_with_its_dependence() -> Result<()> {
    let scop = skewed_stencil()?;
    assert!(check(&scop, "{ S[i, j] -> [i + j, i] }").is_ok());
    assert!(matches!(check(&scop, "{ S[i, j] -> [j, i] }"), Err(Illegal::Reordered { kind: Kind::Raw, .. })));
    Ok(())
}

#[test]
fn every_instance_needs_one_time_of_its_own() -> Result<()> {
    let scop = skewed_stencil()?;
    assert!(matches!(check(&scop, "{ S[i, j] -> [0] }"), Err(Illegal::Reordered { .. })));
    assert!(matches!(check(&scop, "{ S[i, j] -> [i, j] : i < 5 }"), Err(Illegal::Unscheduled(_))));
    assert!(matches!(check(&scop, "{ S[i, j] -> [i, t] }"), Err(Illegal::Ambiguous)));
    Ok(())
}

#[test]
fn a_false_parallel_mark_is_refused() -> Result<()> {
    let scop = skewed_stencil()?;
    let (outer, mark) = (scop.schedule.root().child(0).band_split(1), Id::new(&scop.ctx, "independent"));
    assert!(dependences(&scop).check(&outer.child(0).insert_mark(&mark).schedule()).is_ok());
    let verdict = dependences(&scop).check(&outer.insert_mark(&mark).schedule());
    assert!(matches!(verdict, Err(Illegal::NotParallel { .. })));
    Ok(())
}

#[test]
fn a_read_stays_before_the_next_write_of_another_statement() -> Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[i] : 0 <= i < 4 }")?.read("{ S[i] -> A[i] }")?;
    builder.statement("{ T[] }")?.write("{ T[] -> A[2] }")?;
    let scop = builder.finish("{ S[i] -> [0, i]; T[] -> [1, 0] }")?;
    assert!(check(&scop, "{ S[i] -> [i, 0]; T[] -> [3] }").is_ok());
    assert!(matches!(
        check(&scop, "{ S[i] -> [i, 1]; T[] -> [2] }"),
        Err(Illegal::Reordered { kind: Kind::War, .. })
    ));
    Ok(())
}

#[test]
fn two_reductions_run_in_any_order_but_do_not_mix() -> Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[i] : 0 <= i < 4 }")?.update(Reduction::Add, "{ S[i] -> A[0] }")?;
    builder.statement("{ T[i] : 0 <= i < 4 }")?.update(Reduction::Mul, "{ T[i] -> A[0] }")?;
    let scop = builder.finish("{ S[i] -> [0, i]; T[i] -> [1, i] }")?;
    assert!(check(&scop, "{ S[i] -> [0, -i]; T[i] -> [1, -i] }").is_ok());
    assert!(
        check(&scop, "{ S[3] -> [0, 0]; T[i] -> [1, i] : i > 0; S[i] -> [2, i] : i < 3; T[0] -> [3, 0] }")
            .is_err()
    );
    Ok(())
}

#[test]
fn a_prefix_sum_is_no_reduction() -> Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[i] : 0 <= i < 4 }")?.update(Reduction::Add, "{ S[i] -> A[0] }")?;
    builder.statement("{ T[i] : 0 <= i < 4 }")?.read("{ T[i] -> A[0] }")?;
    let scop = builder.finish("{ S[i] -> [i, 0]; T[i] -> [i, 1] }")?;
    assert!(dependences(&scop).reductions().is_empty());
    assert!(check(&scop, "{ S[i] -> [i, 0]; T[i] -> [i, 1] }").is_ok());
    Ok(())
}

#[test]
fn a_may_write_hides_no_earlier_write() -> Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[] }")?.write("{ S[] -> A[0] }")?;
    builder.statement("{ T[] }")?.may_write("{ T[] -> A[0] }")?;
    builder.statement("{ U[] }")?.read("{ U[] -> A[0] }")?;
    let scop = builder.finish("{ S[] -> [0]; T[] -> [1]; U[] -> [2] }")?;
    let expected = UnionMap::parse(&scop.ctx, "{ S[] -> U[]; T[] -> U[] }")?;
    assert!(dependences(&scop).exact(Kind::Raw).is_equal(&expected)?);
    Ok(())
}

#[test]
fn updates_that_are_not_neighbours_conflict_too() -> Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[i] : 0 <= i < 8 }")?.update(Reduction::Add, "{ S[i] -> A[0] }")?;
    let scop = builder.finish("{ S[i] -> [i] }")?;
    let by_parity = UnionMap::parse(&scop.ctx, "{ S[i] -> [i mod 2, i] }")?;
    let inner =
        schedule_from_times(&scop.domain(), &by_parity).unwrap().root().child(0).band_split(1).child(0);
    let verdict = dependences(&scop).check(&inner.insert_mark(&Id::new(&scop.ctx, "threads")).schedule());
    assert!(matches!(verdict, Err(Illegal::NotParallel { .. })));
    Ok(())
}

#[test]
fn a_budget_gives_whole_dependences_or_none() -> Result<()> {
    let scop = skewed_stencil()?;
    for budget in 1.. {
        match Dependences::compute(&scop, &DependenceOptions { budget, ..DependenceOptions::default() }) {
            Ok(dependences) => {
                assert!(dependences.check(&scop.schedule).is_ok());
                break;
            }
            Err(error) => assert!(matches!(error, hedra_isl::Error::Budget)),
        }
    }
    Ok(())
}
