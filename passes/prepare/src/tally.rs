//! Counts how often each rewrite fires, for `-stats`.

use indexmap::IndexMap;

macro_rules! rewrites {
    ($($pass:literal { $($name:ident: $what:literal,)* })*) => {
        /// One kind of change that preparation makes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rewrite {
            $($(#[doc = $what] $name,)*)*
        }

        impl Rewrite {
            /// The pass and the description under which `-stats` lists it.
            pub fn statistic(self) -> (&'static str, &'static str) {
                match self {
                    $($(Self::$name => ($pass, concat!("Number of ", $what)),)*)*
                }
            }
        }
    };
}

rewrites! {
    "hedra-redirect-assignments" {
        Assignment: "assignments of array sections taken from the run-time library",
    }
    "hedra-reroll" {
        Reroll: "unrolled loops rolled up",
    }
    "hedra-hoist-stack-arrays" {
        StackArray: "arrays of variable length hoisted",
    }
    "hedra-stack-lines" {
        Line: "buffers moved from the heap to the stack",
    }
    "hedra-list-row-starts" {
        RowStarts: "tables made of where rows start",
    }
    "hedra-split-collapsed" {
        Collapsed: "collapsed loops taken apart",
    }
    "hedra-unroll-locals" {
        LocalLoop: "loops over local arrays unrolled",
    }
    "hedra-split-odometers" {
        Odometer: "loops with several counters taken apart",
    }
    "hedra-reload-carried" {
        CarriedLoad: "carried values loaded again",
    }
    "hedra-hoist-invariants" {
        Invariant: "invariant computations hoisted",
        InvariantLoad: "invariant loads hoisted",
        AliasScope: "alias scopes dropped",
        LocalAssumption: "assumptions dropped",
        Clamp: "clamps straightened",
        ComplexHelper: "complex helpers marked pure",
        Temporary: "temporaries hoisted",
    }
    "hedra-expand-memory" {
        MemoryCall: "fills and copies expanded",
    }
    "hedra-count-iterations" {
        PointerTest: "tests of pointers replaced",
        ExactChunks: "loops over whole chunks counted",
        RaggedChunks: "loops over chunks with a rest counted",
        MergedTests: "pairs of loop tests merged",
        CarriedStep: "steps through inner loops closed",
        DividedRecurrence: "quotients and remainders of counters closed",
        Cursor: "walking pointers turned into subscripts",
    }
    "hedra-speculate" {
        Alternative: "versions for likely values",
        IdleClamp: "clamps assumed to be idle",
        Speculation: "values speculated",
    }
    "hedra-version-nests" {
        Version: "nests versioned",
        SideExit: "side exits ruled out",
        ExactSubscript: "subscripts assumed not to wrap",
        SteadyLimit: "loop limits assumed invariant",
        RowLength: "row lengths assumed uniform",
        RepeatedLoad: "repeated loads shared",
        Period: "periodic subscripts unwound",
        ByteStride: "strides in bytes nested",
        InclusiveRange: "inclusive ranges straightened",
        WholeElements: "fills and copies assumed to be of whole elements",
    }
    "hedra-inspect-tests" {
        Inspection: "nests whose tests are inspected first",
    }
    "hedra-branch-on-choices" {
        Choice: "choices of subscripts turned into branches",
    }
    "hedra-fold-sweeps" {
        FlatLoop: "loops over whole matrices folded",
    }
    "hedra-settle-contraction" {
        Contraction: "loops whose contraction was settled",
    }
}

/// The rewrites that a pass has made.
#[derive(Debug, Default)]
pub struct Tally(IndexMap<Rewrite, usize>);

impl Tally {
    pub(crate) fn of(rewrite: Rewrite, count: usize) -> Self {
        let mut tally = Self::default();
        tally.add(rewrite, count);
        tally
    }

    pub(crate) fn add(&mut self, rewrite: Rewrite, count: usize) {
        if count > 0 {
            *self.0.entry(rewrite).or_default() += count;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.counts().for_each(|(rewrite, count)| self.add(rewrite, count));
    }

    /// Whether the function is unchanged.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn counts(&self) -> impl Iterator<Item = (Rewrite, usize)> {
        self.0.iter().map(|(&rewrite, &count)| (rewrite, count))
    }
}
