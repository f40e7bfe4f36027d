//! Passes, and pipelines of them.

use std::fmt;

use crate::instruments::{Moment, Work};
use crate::{Analysis, Context, Preserved};

/// One level of IR that passes work on.
pub trait Unit: Sized + 'static {
    /// What every pass may read.
    type Env;
    /// Why a pass may stop the pipeline.
    type Error;

    /// The name in traces.
    fn name(&self) -> String;

    /// The whole unit, as `-print-after` shows it.
    fn text(&self) -> String;

    /// Checks the unit's invariants after the pass `after` changed it.
    fn verify(&self, after: &str) -> Result<(), Self::Error>;

    /// Drops analyses that are cached outside this manager.
    fn invalidate(&mut self, _preserved: &Preserved) {}

    /// Whether the rest of the pipeline is to be skipped for this unit.
    fn is_finished(&self) -> bool {
        false
    }
}

/// A step that reads or changes a unit. Functions and closures of the same signature are passes.
pub trait Pass<U: Unit> {
    /// Does the work, and says which analyses still hold.
    fn run(&self, unit: &mut U, cx: &mut Context<'_, U>) -> Result<Preserved, U::Error>;
}

impl<U: Unit, F: Fn(&mut U, &mut Context<'_, U>) -> Result<Preserved, U::Error>> Pass<U> for F {
    fn run(&self, unit: &mut U, cx: &mut Context<'_, U>) -> Result<Preserved, U::Error> {
        self(unit, cx)
    }
}

/// The pass `require<A>`.
pub fn require<U: Unit, A: Analysis<U>>(
    unit: &mut U,
    cx: &mut Context<'_, U>,
) -> Result<Preserved, U::Error> {
    cx.get::<A>(unit).map(|_| Preserved::all())
}

/// The pass `invalidate<A>`.
pub fn invalidate<U: Unit, A: Analysis<U>>(_: &mut U, _: &mut Context<'_, U>) -> Result<Preserved, U::Error> {
    Ok(Preserved::all().without::<A>())
}

struct Step<U: Unit> {
    text: String,
    pass: Box<dyn Pass<U>>,
    instrumented: bool,
}

/// Passes that run in order. It is itself a pass, and displays as the text that would parse to it.
pub struct Pipeline<U: Unit> {
    steps: Vec<Step<U>>,
}

impl<U: Unit> Default for Pipeline<U> {
    fn default() -> Self {
        Self { steps: Vec::new() }
    }
}

impl<U: Unit> Pipeline<U> {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Appends a pass that is spelled `text`.
    pub fn push(&mut self, text: impl Into<String>, pass: impl Pass<U> + 'static) {
        self.steps.push(Step { text: text.into(), pass: Box::new(pass), instrumented: true });
    }

    /// Appends a pass that only runs other passes. Those are traced, timed and verified, and the adaptor is not.
    pub fn push_adaptor(&mut self, text: impl Into<String>, pass: impl Pass<U> + 'static) {
        self.steps.push(Step { text: text.into(), pass: Box::new(pass), instrumented: false });
    }
}

impl<U: Unit> Context<'_, U> {
    /// Runs one pass as a pipeline does: traced, timed, printed and verified under the name `text`.
    pub fn run(&mut self, unit: &mut U, text: &str, pass: &dyn Pass<U>) -> Result<Preserved, U::Error> {
        if unit.is_finished() {
            return Ok(Preserved::all());
        }
        self.instruments.print(Moment::Before, text, unit);
        let running = self.instruments.start(Work::Pass, text, || unit.name());
        let preserved = pass.run(unit, self)?;
        drop(running);
        self.instruments.print(Moment::After, text, unit);
        if preserved.changed() && self.instruments.verifies_each() {
            unit.verify(text)?;
        }
        self.invalidate(unit, &preserved);
        Ok(preserved)
    }
}

impl<U: Unit> Pass<U> for Pipeline<U> {
    fn run(&self, unit: &mut U, cx: &mut Context<'_, U>) -> Result<Preserved, U::Error> {
        let mut by_all = Preserved::all();
        for step in &self.steps {
            if unit.is_finished() {
                break;
            }
            let preserved = if step.instrumented {
                cx.run(unit, &step.text, &*step.pass)?
            } else {
                step.pass.run(unit, cx).inspect(|preserved| cx.invalidate(unit, preserved))?
            };
            by_all = by_all.intersect(&preserved);
        }
        Ok(by_all)
    }
}

impl<U: Unit> fmt::Display for Pipeline<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<_> = self.steps.iter().map(|step| step.text.as_str()).collect();
        f.write_str(&texts.join(","))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::{Instruments, Settings};

    /// Valid while even, finished at zero. The environment counts runs of the analysis.
    struct Number(u32);

    impl Unit for Number {
        type Env = Cell<u32>;
        type Error = String;

        fn name(&self) -> String {
            self.0.to_string()
        }

        fn text(&self) -> String {
            self.name()
        }

        fn verify(&self, after: &str) -> Result<(), String> {
            if self.0.is_multiple_of(2) { Ok(()) } else { Err(format!("odd after {after}")) }
        }

        fn is_finished(&self) -> bool {
            self.0 == 0
        }
    }

    struct Square;

    impl Analysis<Number> for Square {
        const NAME: &'static str = "square";
        type Result = u32;

        fn run(number: &Number, cx: &mut Context<'_, Number>) -> Result<u32, String> {
            cx.env.set(cx.env.get() + 1);
            Ok(number.0 * number.0)
        }
    }

    fn halve(number: &mut Number, _: &mut Context<'_, Number>) -> Result<Preserved, String> {
        number.0 /= 2;
        Ok(Preserved::none())
    }

    /// How often the analysis ran.
    fn run(passes: &[&str], start: u32, verify_each: bool) -> Result<u32, String> {
        let mut pipeline = Pipeline::default();
        for &name in passes {
            match name {
                "require" => pipeline.push(name, require::<Number, Square>),
                "invalidate" => pipeline.push(name, invalidate::<Number, Square>),
                _ => pipeline.push(name, halve),
            }
        }
        let runs = Cell::new(0);
        let instruments = Instruments::new(Settings { verify_each, ..Settings::default() }, std::io::sink());
        pipeline.run(&mut Number(start), &mut Context::new(&runs, &instruments)).map(|_| runs.get())
    }

    #[test]
    fn an_analysis_is_cached() {
        assert_eq!(run(&["require", "require"], 8, false), Ok(1));
    }

    #[test]
    fn a_change_or_a_request_drops_the_cache() {
        assert_eq!(run(&["require", "halve", "require", "invalidate", "require"], 8, false), Ok(3));
    }

    #[test]
    fn a_finished_unit_skips_the_rest() {
        assert_eq!(run(&["halve", "require"], 1, false), Ok(0));
    }

    #[test]
    fn verification_names_the_pass_at_fault() {
        assert_eq!(run(&["halve"], 6, false), Ok(0));
        assert_eq!(run(&["halve"], 6, true), Err("odd after halve".into()));
    }
}
