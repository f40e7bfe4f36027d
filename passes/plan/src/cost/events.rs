//! What the cost model counts, and how many cycles each event takes.
//!
//! Counts already allow for the processor's ports, latencies and bandwidths, so one set of weights serves all
//! processors. A row gives the resource that the event occupies, a first estimate of its weight, and the weight in
//! use. `utils/fit` rewrites the last, and keeps it near the estimate.

/// What an event occupies. See `Work::cycles` for how they overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resource {
    Units,
    Loads,
    Stores,
    Issue,
    Latency,
    Gathers,
    /// A function of the math library mostly waits for its own results, so the units are free for other work.
    Library,
    /// The whole core: nothing else computes meanwhile.
    Core,
    FirstCache,
    SecondCache,
    ThirdCache,
    /// Nothing at all overlaps it.
    Alone,
}

pub(crate) const RESOURCES: usize = Resource::Alone as usize + 1;

pub(crate) struct Weight {
    pub event: Event,
    pub resource: Resource,
    pub cycles: f64,
}

macro_rules! events {
    ($($(#[$doc:meta])* $event:ident: $resource:ident, $estimate:literal, $cycles:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Event { $($(#[$doc])* $event),* }

        pub(crate) const WEIGHTS: &[Weight] = &[$(
            Weight { event: Event::$event, resource: Resource::$resource, cycles: $cycles }
        ),*];
    };
}

events! {
    /// A cycle of the arithmetic ports.
    Arithmetic: Units, 1.0, 1.0;
    /// A cycle of divisions and roots.
    Division: Units, 1.0, 0.74;
    /// A cycle of calls of the math library.
    Call: Library, 1.0, 0.34;
    /// A cycle of an operation that runs for one lane of a vector. In scalar code, other work would run beside it.
    InLane: Library, 1.4, 0.63;
    /// Taking one lane out of its vectors, and putting its result back.
    LaneExtraction: Units, 8.0, 7.5;
    /// A conditional move among interleaved rows. The back end turns it into a branch, which is mispredicted.
    ScalarChoice: Units, 2.0, 1.9;
    /// An element of a vector that is loaded or stored on its own, where two ports do floating-point work.
    ScatteredElement: Units, 1.2, 1.0;
    /// The further work if it lies behind a branch, which each lane must test.
    GuardedElement: Units, 3.0, 2.8;
    /// Taking apart or joining the fields of neighbouring elements.
    Shuffle: Units, 1.0, 1.0;
    /// The same in a loop that LLVM vectorizes.
    LoopShuffle: Units, 1.0, 1.1;
    /// Reversing the lanes of a vector.
    Reversal: Units, 1.0, 1.0;
    /// An access of generated code that moves to another row, and so to another page and cache set.
    NewRow: Units, 1.5, 1.2;
    /// The same for a lane, beyond the few rows that can be walked side by side.
    NewRowOfLane: Units, 1.5, 1.5;
    /// An access that moves to another page, in a loop that touches more pages than the first TLB holds.
    NewPage: Units, 1.0, 1.1;
    /// A load that overlaps two recent stores, and so gets its value from neither.
    StraddlingLoad: Units, 2.0, 1.9;
    /// A store behind a branch.
    UnsureStore: Units, 2.0, 1.9;
    /// A store under a mask.
    MaskedStore: Units, 10.0, 10.0;
    /// A cycle of the load ports.
    Load: Loads, 1.0, 1.0;
    /// A cycle of the store ports.
    Store: Stores, 1.0, 1.1;
    /// A cycle of issuing instructions.
    Issue: Issue, 1.0, 0.77;
    /// A cycle of the longest chain of operations that wait for each other.
    Chain: Latency, 1.0, 1.0;
    /// An element whose address must first be taken out of a vector.
    GatheredElement: Gathers, 1.8, 1.8;
    /// Every instruction costs a little even beside a busier unit, which favours the leaner tile.
    Instruction: Core, 0.04, 0.037;
    /// A load costs a little more.
    LoadInstruction: Core, 0.04, 0.039;
    /// A register that is spilled and reloaded.
    Spill: Core, 1.5, 1.4;
    /// Entering and leaving an innermost loop.
    LoopEntry: Core, 5.0, 4.2;
    /// The further work if it is vectorized: choosing among its vector and scalar forms.
    VectorEntry: Core, 8.0, 2.8;
    /// The further work if it adds up the lanes of a sum at its end.
    SumOfLanes: Core, 8.0, 6.4;
    /// The further work if its length changes from run to run, so that its end is mispredicted.
    RaggedEntry: Core, 8.0, 8.4;
    /// The further work if it runs over a cache tile, whose bounds must be computed.
    CutEntry: Core, 8.0, 7.5;
    /// The further work if it sweeps a register tile, whose lanes must be tested.
    TileEntry: Core, 10.0, 5.8;
    /// Testing the lanes of a register tile that has no loop inside it, for one statement.
    TileTest: Core, 4.0, 4.0;
    /// Entering and leaving any other loop.
    OuterEntry: Core, 10.0, 4.4;
    /// Loading or storing a value that stays in a register through a loop.
    Transfer: Core, 1.0, 0.67;
    /// Packing an element that lies beside the last one.
    Packing: Core, 1.0, 1.1;
    /// Packing an element from another row.
    StridedPacking: Core, 1.5, 1.5;
    /// A load or store in a step of a tile on an edge.
    EdgeAccess: Core, 0.5, 0.63;
    /// The same for elements of one or two bytes, for which few processors have masks, and for each lane.
    NarrowEdgeAccess: Core, 1.0, 1.4;
    /// Storing a vector of results on an edge.
    EdgeStore: Core, 10.0, 6.5;
    /// An instance that runs outside the lanes of its tile.
    ScalarInstance: Core, 2.0, 0.52;
    /// The further work if it is in a short loop whose length changes from lane to lane.
    RaggedInstance: Core, 4.0, 2.0;
    /// A cycle of latency that nothing runs beside.
    Wait: Core, 1.0, 0.25;
    /// A cycle of filling each cache from the level behind it.
    FirstFill: FirstCache, 1.0, 0.71;
    SecondFill: SecondCache, 1.0, 0.55;
    ThirdFill: ThirdCache, 1.0, 1.0;
    /// The time of a further line for each run of contiguous bytes: prefetchers take time to start.
    FirstRun: FirstCache, 1.0, 0.67;
    SecondRun: SecondCache, 1.0, 1.0;
    ThirdRun: ThirdCache, 1.0, 1.0;
    /// A call of the function that has the loops as they are written.
    Start: Alone, 15.0, 14.0;
    /// The call of generated code, and its run-time checks.
    Checks: Alone, 80.0, 22.0;
    /// Allocating and freeing buffers.
    Allocation: Alone, 150.0, 140.0;
    /// Inspecting one row of a table.
    RowInspection: Alone, 40.0, 40.0;
    /// A byte of fresh memory from the system.
    FreshByte: Alone, 0.4, 0.4;
}
