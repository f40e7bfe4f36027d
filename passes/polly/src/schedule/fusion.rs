//! Greedy fusion: two neighbouring loops become one wherever no dependence forbids it.

use hedra_isl::{Band, Dim, MultiUnionPwAff, Result, Schedule, Tree, UnionMap, UnionSet};

type Part = (UnionSet, Tree);

pub(super) fn fuse(schedule: &Schedule, dependences: &UnionMap) -> Result<Schedule> {
    fuse_in(Tree::of(schedule)?, dependences)?.to_schedule(&schedule.domain()).checked()
}

/// `open` holds the dependences that no loop around `tree` carries.
fn fuse_in(tree: Tree, open: &UnionMap) -> Result<Tree> {
    Ok(match tree {
        Tree::Leaf => Tree::Leaf,
        Tree::Mark(name, below) => Tree::Mark(name, Box::new(fuse_in(*below, open)?)),
        Tree::Band(band, below) => {
            let below = fuse_in(*below, &open.eq_at(&band.members))?;
            Tree::Band(band, Box::new(below))
        }
        Tree::Sequence(parts) | Tree::Set(parts) => {
            let mut fused: Vec<Part> = Vec::new();
            for part in parts.into_iter().flat_map(spliced) {
                match fused.last().map(|last| merged(last, &part, open)).transpose()?.flatten() {
                    Some(both) => {
                        fused.pop();
                        fused.push(both);
                    }
                    None => fused.push(part),
                }
            }
            let inside =
                |(filter, part): Part| Ok((filter.clone(), fuse_in(part, &open.intersect_domain(&filter))?));
            let mut parts = fused.into_iter().map(inside).collect::<Result<Vec<_>>>()?;
            if parts.len() == 1 { parts.remove(0).1 } else { Tree::Sequence(parts) }
        }
    })
}

/// The part itself, or its own parts if it is a sequence.
fn spliced((filter, tree): Part) -> Vec<Part> {
    match tree {
        Tree::Sequence(parts) | Tree::Set(parts) => {
            parts.into_iter().flat_map(|(inner, part)| spliced((inner.intersect(&filter), part))).collect()
        }
        tree => vec![(filter, tree)],
    }
}

fn merged(first: &Part, second: &Part, open: &UnionMap) -> Result<Option<Part>> {
    let (Some((one, first_body)), Some((other, second_body))) = (outer_loop(first)?, outer_loop(second)?)
    else {
        return Ok(None);
    };
    let counter = one.union_add(&other);
    if !open.intersect_domain(&first.0).intersect_range(&second.0).lex_gt_at(&counter).is_empty()? {
        return Ok(None);
    }
    let body = Tree::Sequence(vec![(first.0.clone(), first_body), (second.0.clone(), second_body)]);
    Ok(Some((first.0.union(&second.0), Tree::Band(counter.into(), Box::new(body)))))
}

/// The counter and the body of the loop that a part starts with.
fn outer_loop((filter, tree): &Part) -> Result<Option<(MultiUnionPwAff, Tree)>> {
    let Tree::Band(band, below) = tree else { return Ok(None) };
    let members = band.members.size()?;
    // Options for the AST generator refer to the band's members, so such a band must not be split.
    if members == 0 || !band.options.is_empty()? {
        return Ok(None);
    }
    let counter = MultiUnionPwAff::from_union_pw_aff(&band.members.at(0)).intersect_domain(filter);
    if members == 1 {
        return Ok(Some((counter, (**below).clone())));
    }
    let inner = Band {
        members: band.members.drop_dims(Dim::Out, 0, 1),
        coincident: band.coincident.iter().skip(1).copied().collect(),
        ..band.clone()
    };
    Ok(Some((counter, Tree::Band(inner, below.clone()))))
}
