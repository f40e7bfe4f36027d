//! Guesses the values of steps and strides that are known only at run time, and that are nearly always the same.
//!
//! ```text
//! for (..; ix += inc) x[ix]   =>   if (inc == 1) for (..; ix += 1) x[ix]   else the next alternative
//! ```
//! A guess only chooses among versions, which the guard tells apart. So nothing here need be exact.

mod borders;
mod evidence;
mod layouts;
mod modes;
mod steps;
mod terms;

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::Value;
use indexmap::IndexMap;

use crate::guard::Assumption;
pub(crate) use borders::idle_clamps;
use modes::Setting;
use terms::Reader;

/// What parameters are taken to be.
type Guesses = IndexMap<Value, Guess>;

#[derive(Clone, Copy, PartialEq)]
enum Guess {
    Constant(i64),
    SameAs(Value),
    MultipleOf(Value),
}

/// The sets of assumptions under which a nest is worth a version, the likeliest first.
pub(crate) fn alternatives(analyses: &Analyses, nest: Loop) -> Vec<Vec<Assumption>> {
    let mut reader = Reader::new(analyses, nest);
    let (steps, output_loops) = (steps::guess(&mut reader), reader.output_loops());
    let all = layouts::guess(&mut reader, &output_loops, steps);
    let assumptions = |(parameter, guess): (Value, Guess)| {
        reader.instances(parameter).into_iter().map(move |value| match guess {
            Guess::Constant(constant) => Assumption::Equal(value, value.ty().const_int(constant.into())),
            Guess::SameAs(other) => Assumption::Equal(value, other),
            Guess::MultipleOf(other) => Assumption::Multiple(value, other),
        })
    };
    let settings = modes::settings(&reader);
    // Copies for modes times copies for layouts would be too many.
    let layouts = &all[..if settings.len() > 1 { 1 } else { all.len() }];
    let of_both = |setting: &Setting, guesses: &Guesses| -> Vec<_> {
        let flags = setting.iter().map(|&(flag, value)| Assumption::Equal(flag, value));
        flags.chain(guesses.clone().into_iter().flat_map(&assumptions)).collect()
    };
    let pairs = settings.iter().flat_map(|setting| layouts.iter().map(move |guesses| (setting, guesses)));
    pairs.map(|(setting, guesses)| of_both(setting, guesses)).filter(|it| !it.is_empty()).collect()
}
