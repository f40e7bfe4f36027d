//! The strides that give an array no shape unless they have certain values.
//!
//! An array has a shape if each stride of an access divides the next greater one, as `1`, `n` and `m * n` do.

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Value;
use indexmap::{IndexMap, IndexSet};

use super::evidence::{field_of, in_declared_order, tests_for_one};
use super::terms::{Reader, Term};
use super::{Guess, Guesses};
use crate::instructions_in;

/// All subsets of so many parameters are tried for the steps of a window.
const MAX_CANDIDATES: usize = 6;

struct Access {
    instruction: Value,
    /// The terms that change, less the factors that are taken to be 1.
    strides: Vec<Term>,
    /// Whether a parameter is added as it is, as the `k` of a column `a[i * pitch + k]`.
    has_fixed_subscript: bool,
}

/// Extends `guesses` to one or more alternatives.
pub(super) fn guess(
    reader: &mut Reader,
    output_loops: &IndexSet<Loop>,
    mut guesses: Guesses,
) -> Vec<Guesses> {
    let code = instructions_in(reader.nest).into_iter();
    let mut accesses: Vec<_> = code.filter_map(|it| Access::of(reader, it)).collect();
    for access in &mut accesses {
        access.leave_out(&guesses);
        let steps = access.window_steps(reader, output_loops).unwrap_or_default();
        guesses.extend(steps.into_iter().map(|step| (step, Guess::Constant(1))));
    }
    accesses.iter_mut().for_each(|access| access.leave_out(&guesses));

    let dense = accesses.iter().filter(|access| access.strides.iter().any(|it| it.factors.is_empty()));
    let pitches: IndexSet<_> = dense.flat_map(|it| &it.strides).flat_map(|it| it.factors.clone()).collect();
    let mut views = IndexSet::new();
    for strides in accesses.iter().filter_map(|access| access.as_view(reader)) {
        // Dense accesses that a test of the strides leads to say nothing of the view in the other case.
        let has_dense_case =
            strides.iter().any(|&it| !tests_for_one(reader.analyses, reader.nest, it).is_empty());
        let may_be_unit = |it: &Value| reader.may_be_step(*it) && (has_dense_case || !pitches.contains(it));
        match strides.iter().copied().filter(may_be_unit).collect::<Vec<_>>()[..] {
            [] => {}
            [unit] => _ = guesses.insert(unit, Guess::Constant(1)),
            _ => _ = views.insert(strides),
        }
    }
    equate_copies(reader, &accesses, &mut guesses);
    equate_pitches(reader, &accesses, &mut guesses);
    // If one of a view's strides has already been guessed as that of a vector, its layout is known.
    views.retain(|strides| !strides.iter().any(|it| guesses.contains_key(it)));
    layouts(reader, &views, &guesses)
}

impl Access {
    fn of(reader: &mut Reader, instruction: Value) -> Option<Self> {
        let size =
            instruction.accessed_type().and_then(|_| reader.analyses.element_size(instruction))?.as_i64()?;
        let terms = reader.terms(instruction.pointer_operand()?);
        let (strides, fixed): (Vec<_>, Vec<_>) = terms.into_iter().partition(|term| term.varies);
        let is_stride = |factor| strides.iter().any(|it| it.factors.contains(factor));
        let has_fixed_subscript =
            fixed.iter().any(|it| matches!(&it.factors[..], [only] if !is_stride(only)));
        // Strides in bytes are a descriptor's.
        let is_in_elements = strides.iter().all(|it| it.constant.checked_rem(size) == Some(0));
        is_in_elements.then_some(Self { instruction, strides, has_fixed_subscript })
    }

    fn leave_out(&mut self, guesses: &Guesses) {
        self.strides.iter_mut().for_each(|it| it.factors.retain(|factor| !guesses.contains_key(factor)));
    }

    /// The fewest parameters that, if they are 1, make this a window that slides in two or more dimensions, as
    /// `step` and `dilation` in `a[(y * step + v * dilation) * width + x * step + u * dilation]`.
    fn window_steps(&self, reader: &Reader, output_loops: &IndexSet<Loop>) -> Option<Vec<Value>> {
        let factors = self.strides.iter().flat_map(|it| it.factors.iter().copied());
        let candidates: IndexSet<_> = factors.filter(|&it| reader.may_be_step(it)).collect();
        (candidates.len() <= MAX_CANDIDATES && !is_chain(&self.levels(&[]))).then_some(())?;
        let subset = |mask: u32| -> Vec<_> {
            candidates.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1).map(|(_, &it)| it).collect()
        };
        let slides = |steps: &Vec<Value>| {
            let levels = self.levels(steps);
            let shared: Vec<_> = levels.values().filter(|loops| loops.len() > 1).collect();
            let is_window =
                |loops: &&IndexSet<Loop>| loops.len() == 2 && loops.intersection(output_loops).count() == 1;
            is_chain(&levels) && shared.len() >= 2 && shared.iter().all(is_window)
        };
        (1..1 << candidates.len()).map(subset).filter(slides).min_by_key(Vec::len)
    }

    /// The strides if the `units` are 1, each with the loops that go by it.
    fn levels(&self, units: &[Value]) -> IndexMap<Vec<Value>, IndexSet<Loop>> {
        let mut levels = IndexMap::<_, IndexSet<_>>::new();
        for stride in &self.strides {
            let factors = stride.factors.iter().copied().filter(|it| !units.contains(it));
            levels.entry(factors.collect()).or_default().extend(stride.over);
        }
        levels
    }

    /// The strides in the order of their declarations, if each is one parameter: `x[i * inc]`, `a[i * s + j * t]`.
    fn as_view(&self, reader: &Reader) -> Option<Vec<Value>> {
        let only = |stride: &Term| <[_; 1]>::try_from(&stride.factors[..]).ok().map(|[only]| only);
        let strides: IndexSet<_> = self.strides.iter().map(only).collect::<Option<_>>()?;
        // One stride beside a fixed subscript is that of a column, but a running index may start anywhere.
        let is_vector = |stride| reader.increments.contains(stride) || !self.has_fixed_subscript;
        let is_view = strides.len() > 1 || strides.iter().any(is_vector);
        is_view.then(|| in_declared_order(reader.analyses, &strides))
    }
}

fn is_chain(levels: &IndexMap<Vec<Value>, IndexSet<Loop>>) -> bool {
    let divides = |one: &[Value], other: &[Value]| one.iter().all(|it| other.contains(it));
    levels.keys().all(|one| levels.keys().all(|other| divides(one, other) || divides(other, one)))
}

/// A stride that was read from a field before the nest is taken to be what the nest reads from there.
fn equate_copies(reader: &Reader, accesses: &[Access], guesses: &mut Guesses) {
    let factors = accesses.iter().flat_map(|it| &it.strides).flat_map(|it| it.factors.iter().copied());
    let mut factors = Vec::from_iter(factors.collect::<IndexSet<_>>());
    factors.sort_by_key(|it| !it.is_argument());
    let mut first_of_field = IndexMap::new();
    for factor in factors {
        let Some(field) = field_of(reader.analyses, factor) else { continue };
        let first = *first_of_field.entry((field, factor.ty())).or_insert(factor);
        if first != factor && first.is_argument() {
            guesses.entry(factor).or_insert(Guess::SameAs(first));
        }
    }
}

/// Grids that exchange their buffers each keep a length of rows, but an array has only one.
fn equate_pitches(reader: &Reader, accesses: &[Access], guesses: &mut Guesses) {
    let mut pitches = IndexMap::new();
    for access in accesses {
        let mut levels: Vec<_> = access.levels(&[]).into_keys().collect();
        levels.sort_by_key(Vec::len);
        let [unit, pitch] = &levels[..] else { continue };
        let ([], &[pitch]) = (&unit[..], &pitch[..]) else { continue };
        let pitch = if let Some(&Guess::SameAs(other)) = guesses.get(&pitch) { other } else { pitch };
        let array = access.instruction.pointer_operand().map(|it| reader.analyses.underlying_object(it));
        let known = *pitches.entry(array).or_insert(pitch);
        if known != pitch && known.ty() == pitch.ty() {
            guesses
                .values_mut()
                .filter(|it| **it == Guess::SameAs(pitch))
                .for_each(|it| *it = Guess::SameAs(known));
            pitches.values_mut().filter(|it| **it == pitch).for_each(|it| *it = known);
            guesses.insert(pitch, Guess::SameAs(known));
        }
    }
}

/// All views by rows, then all by columns. Two views may also differ, as in a transposition.
fn layouts(reader: &Reader, views: &IndexSet<Vec<Value>>, guesses: &Guesses) -> Vec<Guesses> {
    let by_columns: &[u64] = match views.len() {
        0 => &[0],
        2 => &[0b00, 0b10, 0b01, 0b11],
        _ => &[0, u64::MAX],
    };
    let layout = |&mask: &u64| {
        let mut guesses = guesses.clone();
        for (strides, at) in views.iter().zip(0..u64::BITS) {
            let mut rising = strides.clone();
            if mask >> at & 1 == 0 {
                rising.reverse();
            }
            guesses.insert(rising[0], Guess::Constant(1));
            // This removes the nest's own case for a unit step, whose accesses would not fit the layout.
            let tests = rising[1..].iter().flat_map(|&it| tests_for_one(reader.analyses, reader.nest, it));
            guesses.extend(tests.map(|(test, result)| (test, Guess::Constant(result.into()))));
            for pair in rising[1..].windows(2).filter(|pair| pair[0].ty() == pair[1].ty()) {
                guesses.entry(pair[1]).or_insert(Guess::MultipleOf(pair[0]));
            }
        }
        guesses
    };
    by_columns.iter().map(layout).collect()
}
