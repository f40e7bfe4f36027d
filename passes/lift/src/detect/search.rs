//! Walks the tree of regions from the top, and grows the regions that pass.

use hedra_ir::SKIP_ATTRIBUTE;
use hedra_ir::private::user_name;
use hedra_llvm::analysis::{Analyses, Region};
use hedra_llvm::ir::{Block, Opcode};

use super::check::check;
use super::profit::{is_promising, loops_in};
use super::size::{LARGEST_SCOP, LARGEST_STRICT_MERGER, Size, excess_of_function};
use super::{DetectOptions, Detection, Reason, Rejection, report};

/// All that detection found out about a function.
#[derive(Debug, Default)]
pub struct Findings {
    /// They do not overlap.
    pub scops: Vec<Detection>,
    /// In the order in which they were tried.
    pub rejected: Vec<(Region, Vec<Rejection>)>,
}

/// The SCoPs of a function. Each rejected region is explained in remarks.
pub fn detect(analyses: &Analyses, options: &DetectOptions) -> Vec<Detection> {
    let findings = survey(analyses, options);
    if options.track_failures {
        // Hedra's own fallbacks get no remarks.
        let is_fallback =
            |why: &[Rejection]| why.iter().any(|rejection| rejection.reason == Reason::LoopIsDone);
        for (region, rejections) in findings.rejected.iter().filter(|(_, why)| !is_fallback(why)) {
            report::emit_rejection(analyses, *region, rejections);
        }
    }
    findings.scops
}

/// The SCoPs of a function and the regions that were rejected, without any remark.
pub fn survey(analyses: &Analyses, options: &DetectOptions) -> Findings {
    let function = analyses.function();
    let is_wanted = options.selects_function(&user_name(function))
        && !function.has_attribute(SKIP_ATTRIBUTE)
        && (options.process_unprofitable || !analyses.top_level_loops().is_empty());
    if !is_wanted {
        return Findings::default();
    }
    let mut search = Search { analyses, options, findings: Findings::default() };
    if let Some(reason) = excess_of_function(function) {
        search
            .findings
            .rejected
            .push((analyses.top_level_region(), vec![Rejection { reason, location: None }]));
    } else {
        search.visit(analyses.top_level_region());
        search.drop_unprofitable();
    }
    search.findings
}

struct Search<'a> {
    analyses: &'a Analyses,
    options: &'a DetectOptions,
    findings: Findings,
}

impl Search<'_> {
    fn visit(&mut self, region: Region) {
        if !self.options.process_unprofitable && loops_in(self.analyses, region).next().is_none() {
            return self.reject_as_unprofitable(region);
        }
        let is_candidate = (region.exit().is_some() || self.options.full_functions)
            && region.entry().name().contains(&self.options.only_region);
        if let Some(detection) = is_candidate.then(|| self.check_seed(region)).flatten() {
            return self.findings.scops.push(detection);
        }
        let children = region.children();
        for &child in &children {
            self.visit(child);
        }
        // LLVM's tree has only the smallest region at each entry, so a sequence of regions has to be joined here.
        for child in children {
            if self.findings.scops.iter().any(|scop| scop.region == child) {
                self.grow(child);
            }
        }
    }

    /// Checks a region from which a SCoP may grow. Code that leads only to `unreachable` is cold, so no SCoP starts
    /// there, though one may grow into it.
    fn check_seed(&mut self, region: Region) -> Option<Detection> {
        let cold_end = region.exit().and_then(Block::terminator).filter(|end| end.is_a(Opcode::Unreachable));
        let rejection = if let Some(end) = cold_end {
            Rejection { reason: Reason::UnreachableInExit, location: self.analyses.location_of(end) }
        } else if let Some(reason) = Size::of(self.analyses, region).excess_over(LARGEST_SCOP) {
            Rejection { reason, location: None }
        } else {
            return self.check(region);
        };
        self.findings.rejected.push((region, vec![rejection]));
        None
    }

    fn check(&mut self, region: Region) -> Option<Detection> {
        check(self.analyses, region, self.options)
            .map_err(|why| self.findings.rejected.push((region, why)))
            .ok()
    }

    /// Replaces a SCoP by the largest one with the same entry, which swallows the others in it.
    fn grow(&mut self, seed: Region) {
        let limit = if self.options.strict { LARGEST_STRICT_MERGER } else { LARGEST_SCOP };
        let mut largest: Option<Detection> = None;
        while let Some(next) =
            self.analyses.expanded_region(largest.as_ref().map_or(seed, |scop| scop.region))
            && Size::of(self.analyses, next).excess_over(limit).is_none()
        {
            let Some(detection) = self.check(next) else { break };
            largest = Some(detection);
        }
        let Some(mut grown) = largest.filter(|grown| !self.cuts_a_scop(grown.region)) else { return };
        grown.region = self.analyses.insert_region(grown.region);
        self.findings.scops.retain(|scop| !grown.region.contains_region(scop.region));
        self.findings.scops.push(grown);
    }

    fn cuts_a_scop(&self, region: Region) -> bool {
        let overlaps = |other: Region| region.contains(other.entry()) || other.contains(region.entry());
        self.findings.scops.iter().any(|scop| overlaps(scop.region) && !region.contains_region(scop.region))
    }

    fn drop_unprofitable(&mut self) {
        for scop in std::mem::take(&mut self.findings.scops) {
            if self.options.process_unprofitable || is_promising(self.analyses, &scop, self.options) {
                self.findings.scops.push(scop);
            } else {
                self.reject_as_unprofitable(scop.region);
            }
        }
    }

    fn reject_as_unprofitable(&mut self, region: Region) {
        let mut instructions = region.blocks().into_iter().flat_map(|block| block.instructions());
        let location = instructions.find_map(|instruction| self.analyses.location_of(instruction));
        self.findings.rejected.push((region, vec![Rejection { reason: Reason::Unprofitable, location }]));
    }
}
