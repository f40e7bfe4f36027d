//! Costs, rules and guards on SCoPs made from isl text. Their statements only load and store.

use std::rc::Rc;

use clap::Parser;
use hedra_deps::{DependenceOptions, Dependences};
use hedra_isl::{Aff, MultiAff, PwAff, Result, Set};
use hedra_scop::{ArrayKind, Extent, Loop, Scop, ScopBuilder, Storage};

use crate::cost::{Code, Model};
use crate::group::Group;
use crate::plan::{Member, Plan};
use crate::{Allowed, EngineOptions, Machine, optimize, profile};

#[derive(Parser)]
struct Defaults {
    #[command(flatten)]
    engine: EngineOptions,
}

fn options() -> EngineOptions {
    Defaults::parse_from(["test"]).engine
}

fn machine() -> Machine {
    Machine::new("znver3", 256, 16, true, &options().machine)
}

/// `nests` has, for each statement, a letter for each loop around it.
fn scop(builder: ScopBuilder, times: &str, nests: &[&str]) -> Result<Scop> {
    let mut scop = builder.finish(times)?;
    for (id, letters) in scop.statements.ids().into_iter().zip(nests) {
        for name in letters.chars().map(String::from) {
            let known = scop.loops.iter().find(|(_, it)| it.name == name).map(|(id, _)| id);
            let parent = scop.statements[id].loops.last().copied();
            let around = known.unwrap_or_else(|| scop.loops.push(Loop { name, parent, hints: Vec::new() }));
            scop.statements[id].loops.push(around);
        }
        scop.statements[id].counters = MultiAff::identity(&scop.statements[id].domain.space());
    }
    Ok(scop)
}

fn with_model<T>(scop: &Scop, machine: &Machine, ask: impl FnOnce(&Model, &Group) -> T) -> Result<T> {
    let profiles = profile::profiles(scop, machine, &[])?;
    let dependences = Dependences::compute(scop, &DependenceOptions::default())?;
    let model = Model { scop, machine, profiles: &profiles, original: 0.0, code: Code::Generated };
    Ok(ask(&model, &Group::whole(scop, &profiles, &dependences)))
}

fn counter(group: &Group, level: usize) -> Rc<Member> {
    let function = |id: &_| (*id, Aff::var(&group.scop.statements[*id].domain.space(), level));
    Member::new(level.to_string(), group.statements.iter().map(function).collect()).unwrap()
}

/// The cycles of the only statement in these loops, each given by its counter and its step.
fn cycles(scop: &Scop, loops: &[(usize, i64)]) -> Result<f64> {
    with_model(scop, &machine(), |model, group| {
        let body = Plan::Statement(group.statements[0]);
        let nest =
            loops.iter().rfold(body, |plan, (level, step)| plan.inside(&counter(group, *level), *step));
        model.cycles(group, &nest)
    })
}

fn copy(domain: &str, from: &str) -> Result<Scop> {
    let mut builder = ScopBuilder::new("copy");
    builder.statement(domain)?.read(from)?.write("{ S[i, j] -> B[i, j] }")?;
    scop(builder, "{ S[i, j] -> [i, j] }", &["ij"])
}

const SQUARE: &str = "[n] -> { S[i, j] : 0 <= i < n and 0 <= j < n }";

#[test]
fn rows_are_cheaper_to_walk_than_columns() -> Result<()> {
    let scop = copy(SQUARE, "{ S[i, j] -> A[i, j] }")?;
    let ratio = cycles(&scop, &[(1, 1), (0, 1)])? / cycles(&scop, &[(0, 1), (1, 1)])?;
    assert!(ratio > 2.5, "{ratio}");
    Ok(())
}

#[test]
fn tiles_help_a_transposition_but_not_a_copy() -> Result<()> {
    let gain = |from| -> Result<f64> {
        let scop = copy(SQUARE, from)?;
        Ok(cycles(&scop, &[(0, 1), (1, 1)])? / cycles(&scop, &[(1, 64), (0, 1), (1, 1)])?)
    };
    assert!(gain("{ S[i, j] -> A[j, i] }")? > 1.25);
    assert!(gain("{ S[i, j] -> A[i, j] }")? <= 1.0);
    Ok(())
}

#[test]
fn rows_a_power_of_two_apart_crowd_the_cache() -> Result<()> {
    let with_rows_of = |length: i64| {
        let mut scop = copy("{ S[i, j] : 0 <= i < 128 and 0 <= j < 128 }", "{ S[i, j] -> A[j, i] }")?;
        let extent = Extent::from(PwAff::parse(&scop.ctx, &format!("{{ [({length})] }}"))?);
        scop.arrays.values_mut().for_each(|array| array.extents[1] = Some(extent.clone()));
        cycles(&scop, &[(0, 1), (1, 1)])
    };
    assert!(with_rows_of(512)? > 1.5 * with_rows_of(513)?);
    Ok(())
}

/// Two statements that pass a value for each pair of points, of which the program has only a line.
fn pairs() -> Result<Scop> {
    let mut builder = ScopBuilder::new("pairs");
    builder.statement(SQUARE)?.read("{ S[i, j] -> X[j] }")?.write("{ S[i, j] -> pair[i, j] }")?;
    builder
        .statement(&SQUARE.replace('S', "T"))?
        .read("{ T[i, j] -> pair[i, j] }")?
        .write("{ T[i, j] -> Y[i, 0] }")?;
    let mut scop = scop(builder, "{ S[i, j] -> [i, j, 0]; T[i, j] -> [i, j, 1] }", &["ij", "ij"])?;
    let temporary = scop.array_named("pair").unwrap();
    scop.arrays[temporary].kind = ArrayKind::New(Storage::Heap);
    Ok(scop)
}

/// Whether there is room to run the two statements one after the other: whole, and in strips of 8.
fn room_to_distribute(machine: &Machine) -> Result<[bool; 2]> {
    with_model(&pairs()?, machine, |model, group| {
        let nests = group.statements.iter().map(|id| group.only(&[*id]).as_written().unwrap());
        let whole = Plan::Sequence(nests.collect());
        [whole.clone(), whole.inside(&counter(group, 0), 8)].map(|plan| model.has_room_for(group, &plan))
    })
}

#[test]
fn a_temporary_may_not_outgrow_the_data() -> Result<()> {
    assert_eq!(room_to_distribute(&machine())?, [false, true]);
    Ok(())
}

#[test]
fn without_a_heap_a_temporary_may_not_grow_at_all() -> Result<()> {
    let allowed = Allowed { heap: false, ..machine().allows };
    assert_eq!(room_to_distribute(&machine().allowing(allowed))?, [false, false]);
    Ok(())
}

/// Whether the code for two nests that walk columns, one for each value of a flag, runs at these parameters.
fn runs_at(parameters: &str) -> Result<bool> {
    let mut builder = ScopBuilder::new("flagged");
    for (name, condition) in [("S", "flag = 0"), ("T", "flag = 1")] {
        let element = format!("{{ {name}[i, j] -> A[j, i] }}");
        builder.statement(&format!("[n, flag] -> {{ {name}[i, j] : 0 <= i, j < n and {condition} }}"))?;
        builder.read(&element)?.write(&element)?;
    }
    let scop = scop(builder, "{ S[i, j] -> [0, i, j]; T[i, j] -> [1, i, j] }", &["ij", "kl"])?;
    let guard =
        optimize(&scop, &machine(), &options()).unwrap().optimized.unwrap().contexts.size_guard.unwrap();
    Set::parse(&scop.ctx, &format!("[n, flag] -> {{ : {parameters} }}"))?.is_subset(&guard)
}

#[test]
fn a_flag_is_not_a_size() -> Result<()> {
    assert!(runs_at("n = 1000 and 0 <= flag <= 1")?);
    assert!(!runs_at("n = 3 and flag = 0")? && !runs_at("n = 3 and flag = 1")?);
    Ok(())
}

#[test]
fn the_outer_loop_of_a_triangle_grows_with_its_size() -> Result<()> {
    let scop = copy("[n] -> { S[i, j] : 0 <= i < j < n }", "{ S[i, j] -> A[i, j] }")?;
    let profiles = profile::profiles(&scop, &machine(), &[])?;
    let typical = &profiles.values().next().unwrap().typical;
    assert_eq!(typical.grows_with, [Some("n".to_owned()), Some("n".to_owned())]);
    assert_eq!(typical.fill, 0.5);
    Ok(())
}
