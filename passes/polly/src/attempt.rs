//! Runs a rewrite as a transaction, and says what came of it.

use hedra_scop::{Malformed, Scop, ValueId};

/// The isl operations that a rewrite may spend where no option says otherwise.
pub(crate) const DEFAULT_BUDGET: u64 = 1_000_000;

/// Why a rewrite was dropped as a whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Abandoned {
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
    #[error("the SCoP holds register tiles")]
    RegisterTiles,
    #[error("the schedule gives several instances the same time")]
    AmbiguousOrder,
    #[error("{statement} would read another value from {array}")]
    ReadChanged { statement: String, array: String },
    #[error("{0} would hold another value after the SCoP")]
    ResultChanged(String),
    #[error("the result is malformed: {0}")]
    Malformed(Malformed),
}

impl From<Malformed> for Abandoned {
    fn from(fault: Malformed) -> Self {
        match fault {
            Malformed::Isl(error) => Self::Isl(error),
            fault => Self::Malformed(fault),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Abandoned>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Missed,
    Analysis,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub kind: RemarkKind,
    pub name: &'static str,
    /// The instruction that it is about, if not the whole SCoP.
    pub instruction: Option<ValueId>,
    pub message: String,
}

/// What a rewrite did.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub changed: bool,
    /// The rewrite's statistics, by their printed names.
    pub counts: Vec<(&'static str, usize)>,
    pub remarks: Vec<Remark>,
    pub abandoned: Option<Abandoned>,
}

/// The counters of one rewrite.
pub(crate) trait Statistics: Default {
    fn counts(&self) -> Vec<(&'static str, usize)>;
    fn changed(&self) -> bool;
}

/// Lets `rewrite` edit a copy of the SCoP while it can still see the original, and keeps the copy if all goes well.
/// `activity` names the work in the remark about a failure.
pub(crate) fn attempt<S: Statistics>(
    scop: &mut Scop,
    budget: u64,
    activity: &str,
    rewrite: impl FnOnce(&Scop, &mut Scop, &mut Vec<Remark>) -> Result<S>,
) -> Report {
    let mut copy = scop.clone();
    let mut remarks = Vec::new();
    let outcome = scop.ctx.with_budget(budget, || {
        if scop.statements.values().any(|statement| statement.lanes.is_some()) {
            return Err(Abandoned::RegisterTiles);
        }
        let statistics = rewrite(scop, &mut copy, &mut remarks)?;
        if statistics.changed() {
            // This also finds any value that a spent budget has poisoned.
            copy.verify()?;
        }
        Ok(statistics)
    });
    let (statistics, abandoned) = match outcome {
        Ok(statistics) => (statistics, None),
        Err(reason) => (S::default(), Some(reason)),
    };
    if statistics.changed() {
        *scop = copy;
    }
    remarks.extend(abandoned.iter().map(|reason| explain(reason, activity)));
    Report { changed: statistics.changed(), counts: statistics.counts(), remarks, abandoned }
}

fn explain(reason: &Abandoned, activity: &str) -> Remark {
    let (name, message) = match reason {
        Abandoned::Isl(hedra_isl::Error::Budget) => {
            ("OutOfQuota", format!("maximal number of operations exceeded during {activity}"))
        }
        _ => ("Abandoned", format!("{activity} abandoned: {reason}")),
    };
    Remark { kind: RemarkKind::Analysis, name, instruction: None, message }
}
