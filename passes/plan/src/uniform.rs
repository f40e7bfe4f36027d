//! Uniformly generated references: those of a statement that differ only by constants, as in a stencil.

use crate::linear::Few;
use crate::profile::Reference;

#[derive(Clone, Debug)]
pub(crate) struct UniformSet {
    /// The first of them.
    pub leader: Reference,
    /// For each subscript, the lowest of the constants, and how far they lie apart.
    pub lowest: Few<f64>,
    pub spread: Few<f64>,
    /// How many elements an instance reads, and writes.
    pub reads: usize,
    pub writes: usize,
    /// All lie behind branches.
    pub may_be_skipped: bool,
    /// Some write does.
    pub may_be_unwritten: bool,
}

pub(crate) fn uniform_sets(references: &[Reference]) -> Vec<UniformSet> {
    let alike = |a: &Reference, b: &Reference| {
        a.array == b.array && a.subscripts.iter().zip(&b.subscripts).all(|(a, b)| a.0 == b.0)
    };
    let mut sets: Vec<Vec<&Reference>> = Vec::new();
    for reference in references {
        match sets.iter_mut().find(|set| alike(set[0], reference)) {
            Some(set) => set.push(reference),
            None => sets.push(vec![reference]),
        }
    }
    sets.iter().map(|set| UniformSet::of(set)).collect()
}

impl UniformSet {
    fn of(members: &[&Reference]) -> Self {
        let constants = |dim: usize| members.iter().map(move |it| it.subscripts[dim].1 as f64);
        let lowest: Few<_> =
            (0..members[0].subscripts.len()).map(|dim| constants(dim).fold(f64::MAX, f64::min)).collect();
        let spread = |(dim, lowest): (usize, &f64)| constants(dim).fold(f64::MIN, f64::max) - lowest;
        let writes = members.iter().filter(|it| it.is_write).count();
        Self {
            leader: members[0].clone(),
            spread: lowest.iter().enumerate().map(spread).collect(),
            lowest,
            reads: members.len() - writes,
            writes,
            may_be_skipped: members.iter().all(|it| it.may_be_skipped),
            may_be_unwritten: members.iter().any(|it| it.is_write && it.may_be_skipped),
        }
    }
}
