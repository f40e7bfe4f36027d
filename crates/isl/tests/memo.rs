use hedra_isl::{Ctx, Dim, Error, Map, Memo, MultiUnionPwAff, PwAff, Set};

/// Relations from `from` to `to` whose coefficients are short, long, or both, with and without divisions.
fn relations(ctx: &Ctx, from: &str, to: &str, size: &str) -> Vec<Map> {
    let numbers = ["2", "63", "64", "128", "2147483648", "18446744073709551616"];
    let each = numbers.into_iter().flat_map(|number| {
        [
            format!("0 <= i < {size} and 0 <= j <= i and k = i + 1 and j - {number} <= l <= j"),
            format!("0 <= i, k < {size} and 0 <= j, l <= {number} and (i < k or (i = k and j < l))"),
            format!("0 <= i, j < {size} and k = floor(i / 3) and 0 <= l < j + {number} and l mod 2 = 0"),
        ]
    });
    let parse = |body| Map::parse(ctx, &format!("[{size}] -> {{ {from}[i, j] -> {to}[k, l] : {body} }}"));
    each.map(|body| parse(body).unwrap()).collect()
}

/// What each remembered operation makes of neighbouring relations, as sets.
fn results(ctx: &Ctx, [from, to, size]: [&str; 3]) -> Vec<Set> {
    let small = Set::parse(ctx, &format!("[other, {size}] -> {{ : 2 < {size} < other }}")).unwrap();
    let order = format!("[{{ {from}[i, j] -> [floor(i / 4)]; {to}[i, j] -> [j] }}]");
    let order = MultiUnionPwAff::parse(ctx, &order).unwrap();
    let limit = PwAff::parse(ctx, &format!("[{size}] -> {{ {from}[i, j] -> [2i - j] }}")).unwrap();
    let mut all = Vec::new();
    for pair in relations(ctx, from, to, size).windows(2) {
        let [one, other] = pair else { unreachable!() };
        let maps = [
            one.intersect(other),
            one.subtract(other),
            one.union(other).coalesce(),
            one.gist(other).intersect(other),
            one.gist_params(&small).intersect_params(&small),
            one.intersect_domain(&other.domain()),
            one.intersect_range(&other.range()),
            one.apply_range(&other.reverse()),
            one.range_product(other),
            one.project_out(Dim::Out, 1, 1),
            one.detect_equalities().remove_redundancies(),
            one.lexmax(),
            one.to_union().eq_at(&order).add_map(&Map::empty(&one.space())).as_map(),
            one.to_union().lex_lt_at(&order).add_map(&Map::empty(&one.space())).as_map(),
        ];
        all.extend(maps.iter().map(Map::wrap));
        all.extend([one.dim_max(1).ge_set(&limit), one.dim_max(1).lt_set(&limit)]);
        let tests = [one.is_subset(other), one.is_disjoint(other), one.intersect(other).is_empty()];
        all.extend(tests.map(|holds| if holds.unwrap() { small.clone() } else { small.complement() }));
    }
    all
}

#[test]
fn remembered_answers_are_isls_own_with_the_names_at_hand() {
    // The smaller ones fill up in the middle of a question, or of an answer.
    for bytes in [100, 3_000, 50_000, 1 << 24] {
        let memo = Memo::new(bytes);
        for names in [["S", "T", "n"], ["A", "B", "m"], ["T", "S", "n"]] {
            let (ctx, plain) = (Ctx::with_memo(&memo), Ctx::new());
            for (found, expected) in results(&ctx, names).iter().zip(results(&plain, names)) {
                let found = Set::parse(&plain, &found.to_string()).unwrap();
                assert_eq!(found.is_equal(&expected), Ok(true), "{found} is not {expected}");
            }
        }
    }
}

fn difference(ctx: &Ctx, budget: u64) -> (Result<bool, Error>, u64) {
    let [one, other, ..] = &relations(ctx, "S", "T", "n")[1..] else { unreachable!() };
    let before = ctx.spent();
    (ctx.with_budget(budget, || one.subtract(other).is_empty()), ctx.spent() - before)
}

#[test]
fn a_remembered_answer_is_charged_and_a_cut_one_is_not_kept() {
    let memo = Memo::new(1 << 20);
    let in_new_context = |budget| difference(&Ctx::with_memo(&memo), budget);
    assert_eq!(in_new_context(50).0, Err(Error::Budget));
    let (first, again) = (in_new_context(1_000_000), in_new_context(1_000_000));
    assert_eq!((first.0, again.0), (Ok(false), Ok(false)));
    assert!(again.1 > first.1 * 3 / 4, "{} operations, then {}", first.1, again.1);
    assert_eq!(in_new_context(50).0, Err(Error::Budget));
}

#[test]
fn spaces_that_do_not_fit_get_no_remembered_answer() {
    let ctx = Ctx::with_memo(&Memo::new(1 << 20));
    let [own, foreign] = ["S", "U"].map(|from| relations(&ctx, from, "T", "n").swap_remove(0));
    let same = relations(&ctx, "S", "T", "n").swap_remove(0);
    assert_eq!(own.is_subset(&same), Ok(true));
    assert_eq!(own.is_subset(&foreign), Ok(false));
    assert!(own.intersect(&same).checked().is_ok());
    assert!(own.intersect(&foreign).checked().is_err());
}
