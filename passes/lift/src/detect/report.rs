//! Tells the user what detection found: as remarks, and as printouts.

use std::fmt;

use hedra_ir::private::user_name;
use hedra_llvm::analysis::{Analyses, Location, Region, RemarkKind, Scev};

use super::{Detection, Rejection, Subscripted};

const REMARK_PASS: &str = "polly-detect";

/// The first and the last place of a region in the source.
pub fn source_range(analyses: &Analyses, region: Region) -> Option<(Location, Location)> {
    let instructions = region.blocks().into_iter().flat_map(|block| block.instructions());
    let locations = instructions.filter_map(|instruction| analyses.location_of(instruction));
    let locations: Vec<_> = locations.filter(|location| location.line() != 0).collect();
    let place = |location: &Location| (location.line(), location.column());
    locations.iter().copied().min_by_key(place).zip(locations.iter().copied().max_by_key(place))
}

pub(super) fn emit_rejection(analyses: &Analyses, region: Region, rejections: &[Rejection]) {
    let (first, last) = source_range(analyses, region).unzip();
    let remark = |name, at, message: &str| {
        analyses.remark(RemarkKind::Missed, REMARK_PASS, name, at, region.entry(), message)
    };
    remark("RejectionErrors", first, "The following errors keep this region from being a Scop.");
    for Rejection { reason, location } in rejections {
        remark(reason.name(), location.or(first), &reason.to_string());
    }
    remark("InvalidScopEnd", last, "Invalid Scop candidate ends here.");
}

/// The names of a function's SCoPs, as `print<polly-detect>` lists them.
pub struct Listing<'a>(pub &'a [Detection]);

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for scop in self.0 {
            writeln!(f, "Valid Region for Scop: {}", scop.region)?;
        }
        writeln!(f)
    }
}

/// The subscripts and sizes that were recovered in a function's SCoPs.
pub struct ShapeListing<'a>(pub &'a [Detection]);

impl fmt::Display for ShapeListing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bracketed =
            |all: &[Scev]| all.iter().map(|scev| format!("[{scev}]")).collect::<Vec<_>>().concat();
        for scop in self.0 {
            writeln!(f, "Valid Region for Scop: {}", scop.region)?;
            for (access, Subscripted { base, subscripts, sizes, .. }) in &scop.delinearized {
                let kind = if access.may_write_memory() { "store" } else { "load" };
                writeln!(
                    f,
                    "  {kind} {}[*]{} at {}",
                    base.operand_text(),
                    bracketed(sizes),
                    bracketed(subscripts)
                )?;
            }
        }
        writeln!(f)
    }
}

/// The source lines of a function's SCoPs, as `-polly-report` prints them.
pub struct SourceReport<'a>(pub &'a Analyses, pub &'a [Detection]);

impl fmt::Display for SourceReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(analyses, scops) = *self;
        let function = user_name(analyses.function());
        for scop in scops {
            writeln!(f, "note: Polly detected an optimizable loop region (scop) in function '{function}'")?;
            match source_range(analyses, scop.region) {
                Some((first, last)) => {
                    writeln!(f, "{}:{}: Start of scop", first.file(), first.line())?;
                    writeln!(f, "{}:{}: End of scop", first.file(), last.line())?;
                }
                None => writeln!(
                    f,
                    "Scop location is unknown. Compile with debug info (-g) to get more precise information. "
                )?,
            }
        }
        Ok(())
    }
}
