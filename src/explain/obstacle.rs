//! What keeps a nest as it is, and what the programmer could change.

use std::fmt;

use hedra_lift::build::Dismissed;
use hedra_lift::detect::Reason;
use hedra_prepare::isolate::Inseparable;

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// The function has an attribute or annotation, for which this is the explanation.
    HandsOff(&'static str),
    Pragma {
        line: Option<u32>,
    },
    /// A loop that only copies is marked not to be vectorized.
    MarkedCopy {
        line: Option<u32>,
    },
    /// No region around the nest was tried.
    NotSearched,
    Rejected {
        reason: Reason,
        line: Option<u32>,
    },
    /// The rejection of a call.
    Call {
        callee: Option<String>,
        line: Option<u32>,
    },
    Inseparable(Inseparable),
    Dismissed(Dismissed),
    /// The engine, or a pass after it, gave this reason.
    Declined(String),
    /// Other nests of its SCoP gain, but it does not.
    AlreadyBest,
    Failure(String),
}

impl Obstacle {
    /// The name of its remark in YAML records.
    pub fn name(&self) -> &'static str {
        match self {
            Self::HandsOff(_) | Self::NotSearched => "Excluded",
            Self::Pragma { .. } | Self::MarkedCopy { .. } => "Pragma",
            Self::Rejected { reason, .. } => reason.name(),
            Self::Call { .. } => Reason::Call.name(),
            Self::Inseparable(_) => "Inseparable",
            Self::Dismissed(_) => "Dismissed",
            Self::Declined(_) | Self::AlreadyBest => "Declined",
            Self::Failure(_) => "Failure",
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |line: &Option<u32>| line.map(|line| format!(" at line {line}")).unwrap_or_default();
        match self {
            Self::HandsOff(why) => f.write_str(why),
            Self::Pragma { line } => {
                write!(f, "a pragma says how to compile the loop{}; remove it to let Hedra choose", at(line))
            }
            Self::MarkedCopy { line } => write!(
                f,
                "the copying loop{} is marked not to be vectorized, as flang marks those that copy an argument in or out",
                at(line)
            ),
            Self::NotSearched => f.write_str(
                "it is not a region with one entry and one exit, or an option such as -polly-only-func excludes it",
            ),
            Self::Rejected { reason: Reason::TooLarge { parts, limit }, .. } => {
                write!(f, "it has more than {limit} {parts}; move a part of it into a function of its own")
            }
            Self::Rejected { reason, line } => {
                let (fault, advice) = explain(reason);
                with_advice(f, fault.replace('@', &at(line)), advice)
            }
            Self::Call { callee, line } => {
                let (fault, advice) = explain(&Reason::Call);
                let to = callee.as_ref().map(|name| format!(" to {name}")).unwrap_or_default();
                let advice = callee.as_deref().and_then(advise_on_call).or(advice);
                with_advice(f, fault.replace('@', &(to + &at(line))), advice)
            }
            Self::Inseparable(why) => write!(f, "it cannot be copied into a function of its own, since {why}"),
            Self::Dismissed(why) => with_advice(f, why, advise(why)),
            Self::AlreadyBest => f.write_str("no other order of its loops is expected to be faster"),
            Self::Declined(why) | Self::Failure(why) => {
                with_advice(f, why, why.ends_with(&hedra_isl::Error::Budget.to_string()).then_some(RAISE))
            }
        }
    }
}

const RAISE: &str = "split the nest, or raise -hedra-module-budget and -hedra-scop-budget";
const SIMPLIFY: &str = "split the nest, or treat its borders in loops of their own";

fn with_advice(f: &mut fmt::Formatter<'_>, fault: impl fmt::Display, advice: Option<&str>) -> fmt::Result {
    write!(f, "{fault}")?;
    advice.map_or(Ok(()), |advice| write!(f, "; {advice}"))
}

/// The fault, with `@` where its line goes, and the way out if there is one.
fn explain(reason: &Reason) -> (&'static str, Option<&'static str>) {
    use Reason::*;
    const LINEAR: &str =
        "use only sums of loop counters times constants, and of values fixed before the nest";
    let (fault, advice) = match reason {
        Call => (
            "the call@ may read or write any memory",
            "move it out of the nest, let it be inlined, or declare it const if it touches none",
        ),
        Errno => ("the math call@ may set errno", "compile with -fno-math-errno"),
        NonAffineAccess(_) => ("the subscript@ is not linear in the loop counters", LINEAR),
        LoopBound => (
            "the number of iterations of the loop@ is not known before it starts",
            "count by a constant step to a bound that is fixed, or linear in the outer counters",
        ),
        NonAffineBranch | OpaqueCondition => (
            "the branch@ depends on data",
            "compute both cases and select the result, or move the test out of the nest",
        ),
        LoopHasMultipleExits | LoopPartlyInside | UnreachableInExit | ValueFromErrorBlock => (
            "a loop@ can be left early, by a break, return, exception or failed check",
            "make that test before or after the nest",
        ),
        LoopHasNoExit => ("a loop@ never ends", "move its body into a function of its own"),
        PointerComparison => {
            ("the condition@ compares pointers into different arrays", "compare indices instead")
        }
        VariantBasePointer | NoBasePointer => (
            "the pointer that the access@ starts from changes inside the nest",
            "index one array whose address is fixed before the nest",
        ),
        IntToPointer => {
            ("the address@ is made from an integer", "keep it a pointer, or convert it before the nest")
        }
        Alias(_) => (
            "the access@ may overlap another array, and no run-time check can rule that out",
            "declare the pointers restrict",
        ),
        DifferentElementSizes(_) => {
            ("the access@ uses an array with elements of another size", "use one element type for each array")
        }
        VolatileOrAtomic => ("the access@ is volatile or atomic", "work on a plain copy in the nest"),
        Alloca => ("stack memory is allocated@", "declare the array before the nest"),
        InvalidTerminator | IndirectPredecessor => (
            "the code@ may throw an exception or jump to a computed address",
            "move it out of the nest, or let it be inlined",
        ),
        IrreducibleRegion => ("a jump@ enters a loop in its middle", "write the loop without goto"),
        UndefinedCondition | UndefinedOperand | UndefinedBasePointer => {
            ("the code@ uses a value that was never set", "initialize it")
        }
        UnknownInstruction => return ("an instruction@ cannot be modelled", None),
        TooLarge { .. } => return ("it is too large", None),
        FunctionEntry => return ("it starts in the function's entry block", None),
        LoopIsDone => return ("it holds loops that are already optimized or set aside", None),
        Unprofitable => return ("its loops are too short, or do not both read and write arrays", None),
    };
    (fault, Some(advice))
}

fn advise(why: &Dismissed) -> Option<&'static str> {
    Some(match why {
        Dismissed::Complexity | Dismissed::Isl(_) => SIMPLIFY,
        Dismissed::NotAffine => "use signed 64-bit counters and subscripts",
        Dismissed::Infeasible => "keep each subscript within its row, and use signed 64-bit counters",
        Dismissed::Delinearization => "use the same row length in all of them",
        Dismissed::InvariantLoad => "copy it to a local variable before the nest",
        Dismissed::UnknownRange | Dismissed::AliasCheck => "declare the pointers restrict",
        Dismissed::Unprofitable => return None,
    })
}

/// The programmer can neither inline nor declare the functions of a language's run time.
fn advise_on_call(callee: &str) -> Option<&'static str> {
    const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];
    if ALLOCATORS.contains(&callee) || callee.starts_with("operator new") || callee.contains("__rust_alloc") {
        Some("allocate before the nest, and free after it")
    } else if callee.starts_with("_FortranA") {
        Some("move that statement out of the nest, or write it as loops over elements")
    } else {
        None
    }
}
