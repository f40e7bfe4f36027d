//! Expressions and calls, from isl text.

use hedra_ast::{AstOptions, Expr, Node, Op, Vectorizer, build, condition, report, value};
use hedra_deps::{DependenceOptions, Dependences};
use hedra_isl::{Ctx, Id, PwAff, Set};
use hedra_scop::ScopBuilder;

const OPTIONS: AstOptions = AstOptions {
    parallel: false,
    force_parallel: false,
    detect_parallel: true,
    print_accesses: false,
    use_context: true,
    generate_expressions: false,
    vectorizer: Vectorizer::None,
};

#[test]
fn dimensions_become_coordinates() -> hedra_ast::Result<()> {
    let ctx = Ctx::new();
    let (all, n) = (Set::parse(&ctx, "{ : }")?, || Expr::Parameter("n".into()));
    let set = Set::parse(&ctx, "[n] -> { S[i, j] : j = n }")?;
    assert!(
        matches!(condition(&set, &all)?, Expr::Binary(Op::Eq, a, b) if [&*a, &*b].contains(&&Expr::Coordinate(1)))
    );
    assert_eq!(value(&PwAff::parse(&ctx, "{ S[i, j] -> [j] }")?, &all)?, Expr::Coordinate(1));
    assert_eq!(value(&PwAff::parse(&ctx, "[n] -> { [n] }")?, &all)?, n());
    Ok(())
}

#[test]
fn a_partial_write_has_a_condition() -> hedra_ast::Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[i] : 0 <= i < 9 }")?.write("{ S[i] -> A[i + 1] : i >= 4 }")?;
    let scop = builder.finish("{ S[i] -> [i] }")?;
    let Node::For(outer) = build(&scop, None, &OPTIONS)?.root else { panic!("no loop") };
    let Node::Call(call) = outer.body else { panic!("no call") };
    let element = call.elements[0].clone().unwrap();
    assert_eq!(element.subscripts, [Expr::binary(Op::Add, Expr::Counter(0), Expr::Int(1))]);
    assert_eq!(element.condition, Some(Expr::binary(Op::Ge, Expr::Counter(0), Expr::Int(4))));
    Ok(())
}

#[test]
fn a_mark_says_nothing_of_the_loop_below_a_vanished_one() -> hedra_ast::Result<()> {
    let mut builder = ScopBuilder::new("f");
    builder.statement("{ S[0, j] : 0 <= j < 9 }")?.write("{ S[i, j] -> A[0] }")?;
    let mut scop = builder.finish("{ S[i, j] -> [i, j] }")?;
    scop.schedule =
        scop.schedule.root().child(0).band_split(1).insert_mark(&Id::new(&scop.ctx, "threads")).schedule();
    let dependences = Dependences::compute(&scop, &DependenceOptions::default())?;
    let text = report(&scop, Some(&dependences), &OPTIONS)?;
    assert!(text.contains("#pragma minimal dependence distance: 1\n    for (int c1 = 0; c1 <= 8;"), "{text}");
    assert!(!text.contains("parallel"), "{text}");
    Ok(())
}
