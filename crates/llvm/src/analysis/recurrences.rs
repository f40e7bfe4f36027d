//! Recurrences that inherit what is known of another's wrapping.

use super::{Analyses, Scev};

impl Analyses {
    bridged! { &self;
        /// An affine recurrence less its start, with those claims about wrapping that follow from its own.
        pub fn without_start(recurrence: Scev) -> Scev = hedra_scev_from_zero;
    }
}
