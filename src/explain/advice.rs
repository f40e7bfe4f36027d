//! The words for a fault, and for the way around it in the nest's language. `test/explain/advice.*` follow each advice.

use hedra_lift::build::Dismissed;
use hedra_lift::detect::Reason;

use super::causes::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    /// And C++.
    C,
    Fortran,
    Rust,
}

/// A fault, with `@` where its line goes, and the way out if there is one.
pub(super) type Words = (String, Option<&'static str>);

const LOCAL_BOUND: &str = "copy it to a local variable before the nest";
const SIMPLIFY: &str = "split the nest, or treat its borders in loops of their own";

impl Language {
    /// By the name of a source file, or else by what the compiler calls the module.
    pub fn of(name: &str) -> Self {
        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        if ["f", "for", "ftn", "f77", "f90", "f95", "f03", "f08", "firmodule"].contains(&extension.as_str()) {
            Self::Fortran
        } else if extension == "rs" || name.contains("-cgu.") {
            Self::Rust
        } else {
            Self::C
        }
    }

    fn pick<T>(self, c: T, fortran: T, rust: T) -> T {
        match self {
            Self::C => c,
            Self::Fortran => fortran,
            Self::Rust => rust,
        }
    }

    fn keep_apart(self) -> &'static str {
        self.pick(
            "declare the pointers restrict",
            "pass the arrays as arguments that are neither POINTER nor TARGET",
            "pass the arrays to a function as separate slices",
        )
    }

    fn wide_counters(self) -> Option<&'static str> {
        self.pick(
            Some("use signed 64-bit counters and subscripts"),
            Some("use INTEGER(8) counters and subscripts"),
            None,
        )
    }

    pub fn on_reason(self, reason: &Reason) -> Words {
        use Reason::*;
        let (fault, advice) = match reason {
            Call => ("the call@ may read or write any memory", Some("move it out of the nest")),
            Errno => {
                ("the math call@ may set errno", self.pick(Some("compile with -fno-math-errno"), None, None))
            }
            NonAffineAccess(_) => (
                "the subscript@ is not linear in the loop counters",
                Some("use only sums of loop counters times constants, and of values fixed before the nest"),
            ),
            LoopBound => (
                "the number of iterations of the loop@ is not known before it starts",
                Some("count by a constant step to a bound that is fixed, or linear in the outer counters"),
            ),
            // Computing both cases would remove the branch, but often costs more than the new loops gain.
            NonAffineBranch | OpaqueCondition => ("the branch@ depends on data", None),
            LoopHasMultipleExits | LoopPartlyInside | UnreachableInExit | ValueFromErrorBlock => (
                self.pick(
                    "a loop@ can be left early, by a break, return, exception or failed check",
                    "a loop@ can be left early, by EXIT, RETURN, STOP or a jump",
                    "a loop@ can be left early, by a break, return, `?` or panic",
                ),
                Some("make that test before or after the nest"),
            ),
            LoopHasNoExit => ("a loop@ never ends", None),
            PointerComparison => {
                ("the condition@ compares pointers into different arrays", Some("compare indices instead"))
            }
            VariantBasePointer | NoBasePointer => (
                "the pointer that the access@ starts from changes inside the nest",
                Some("index one array whose address is fixed before the nest"),
            ),
            IntToPointer => (
                "the address@ is made from an integer",
                Some("keep it a pointer, or convert it before the nest"),
            ),
            Alias(_) => (
                "the access@ may overlap another array, and no run-time check can rule that out",
                Some(self.keep_apart()),
            ),
            DifferentElementSizes(_) => (
                "the access@ uses an array with elements of another size",
                Some("use one element type for each array"),
            ),
            VolatileOrAtomic => {
                ("the access@ is volatile or atomic", Some("work on a plain copy in the nest"))
            }
            Alloca => ("stack memory is allocated@", Some("declare the array before the nest")),
            InvalidTerminator | IndirectPredecessor => (
                "the code@ may throw an exception or jump to a computed address",
                Some("move it out of the nest, or let it be inlined"),
            ),
            IrreducibleRegion => ("a jump@ enters a loop in its middle", Some("write the loop without goto")),
            UndefinedCondition | UndefinedOperand | UndefinedBasePointer => {
                ("the code@ uses a value that was never set", Some("initialize it"))
            }
            TooLarge { parts, limit } => {
                return (
                    format!("it has more than {limit} {parts}"),
                    Some("move a part of it into a function of its own"),
                );
            }
            UnknownInstruction => ("an instruction@ cannot be modelled", None),
            FunctionEntry => ("it starts in the function's entry block", None),
            LoopIsDone => ("it holds loops that are already optimized or set aside", None),
            Unprofitable => return self.on_cause(&Cause::ShortLoops),
        };
        (fault.into(), advice)
    }

    pub fn on_cause(self, cause: &Cause) -> Words {
        use Cause::*;
        let (fault, advice) = match cause {
            Call { callee, writes } => {
                let effect = if *writes { "read or write" } else { "read" };
                let callee = callee.replace('@', "");
                return (format!("the call to {callee}@ may {effect} any memory"), self.on_call(&callee));
            }
            IndirectCall => (
                "the call through a pointer@ may read or write any memory",
                Some("call the function by its name, so that it can be inlined"),
            ),
            Assembly => ("the inline assembly@ may read or write any memory", Some("move it out of the nest")),
            StackArray => (
                self.pick(
                    "the array of variable length@ is allocated anew in each iteration",
                    "the automatic or temporary array@ is allocated anew in each iteration",
                    "stack memory is allocated@ in each iteration",
                ),
                Some("declare one of the largest size before the nest"),
            ),
            PseudoProbe => (
                "it has the probes of a sampling profiler, which must run in their order",
                Some("compile without -fpseudo-probe-for-profiling"),
            ),
            StrictFloat => (
                "the floating-point operation@ depends on the rounding mode or may trap, so it must stay in its place",
                self.pick(
                    Some("compile without -frounding-math, -ftrapping-math and FENV_ACCESS if the program changes no mode"),
                    None,
                    None,
                ),
            ),
            Prefetch => ("the prefetch@ is written for this order of the loops", Some("remove it")),
            IrregularCopy => ("the length of the copy or fill@ is not linear in the loop counters", None),
            SharedCounter => (
                "the counter of the loop@ is shared by all of OpenMP's threads, which is a data race",
                Some("name it in a `private` clause"),
            ),
            CounterInMemory => ("the counter or bound of the loop@ is a variable in memory that the nest writes", Some("count in a local variable")),
            ComputedBound { callee } => {
                return (format!("the bound of the loop@ is the result of a call to {}", callee.replace('@', "")), None);
            }
            ClobberedBound => ("the bound of the loop@ is read from memory that the nest may write", Some(LOCAL_BOUND)),
            BoundInData => ("where the loop@ ends depends on the data that the nest reads", None),
            ReadsNothing => ("it reads no array, so no other order could reuse any data", None),
            OrderedSum => (
                "it writes no array, and its floating-point operations must keep their order",
                self.pick(Some("compile with -ffast-math if the last bits may change"), None, None),
            ),
            WritesNothing => ("it writes no array, and its result depends on the order of its iterations", None),
            ShortLoops => ("its loops are too short to gain from another order", None),
        };
        (fault.into(), advice)
    }

    pub fn on_dismissal(self, why: &Dismissed) -> Words {
        let advice = match why {
            Dismissed::Isl(hedra_isl::Error::Budget) => Some(super::obstacle::RAISE),
            Dismissed::Complexity | Dismissed::Isl(_) => Some(SIMPLIFY),
            Dismissed::NotAffine => self.wide_counters(),
            Dismissed::Delinearization => Some("use the same row length in all of them"),
            Dismissed::InvariantLoad => Some(LOCAL_BOUND),
            Dismissed::UnknownRange | Dismissed::AliasCheck => Some(self.keep_apart()),
            Dismissed::Infeasible | Dismissed::Unprofitable => None,
        };
        (why.to_string(), advice)
    }

    /// The programmer can neither inline nor declare the functions of a language's run time.
    fn on_call(self, callee: &str) -> Option<&'static str> {
        const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];
        let starts = |starts: &[&str]| starts.iter().any(|it| callee.starts_with(it));
        Some(
            if ALLOCATORS.contains(&callee) || starts(&["operator new"]) || callee.contains("__rust_alloc") {
                "allocate before the nest, and free after it"
            } else if starts(&["_FortranAio"]) {
                "move the input or output out of the nest"
            } else if starts(&["_FortranA"]) {
                "move that statement out of the nest, or write it as loops over elements"
            } else if starts(&["__ubsan_"]) {
                "compile without -fsanitize"
            } else if starts(&["llvm.", "__kmpc_"]) {
                return None;
            } else {
                self.pick(
                    "move it out of the nest, let it be inlined, or declare it const if it touches none",
                    "move it out of the nest, or define it in the same file so that it can be inlined",
                    "move it out of the nest, or mark it #[inline(always)]",
                )
            },
        )
    }
}
