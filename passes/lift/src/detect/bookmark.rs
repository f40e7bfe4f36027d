//! Finds SCoPs again after others of their function were lowered.

use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::Block;
use indexmap::IndexSet;

use super::check::check;
use super::{DetectOptions, Detection};

/// Where a SCoP lies. It outlives the analyses, and changes to the function outside the SCoP.
#[derive(Clone, Debug)]
pub struct Bookmark {
    /// The entry first.
    blocks: IndexSet<Block>,
}

impl Detection {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { blocks: self.region.blocks().into_iter().collect() }
    }
}

/// Checks SCoPs against fresh analyses. One is lost if, say, a bound now merges two versions of a value.
pub fn detect_again(bookmarks: &[Bookmark], analyses: &Analyses, options: &DetectOptions) -> Vec<Detection> {
    // Blocks that were erased must not be touched.
    let live: IndexSet<_> = analyses.function().blocks().into_iter().collect();
    let whole = bookmarks.iter().filter(|bookmark| bookmark.blocks.is_subset(&live));
    whole.filter_map(|bookmark| bookmark.detect(analyses, options)).collect()
}

impl Bookmark {
    fn detect(&self, analyses: &Analyses, options: &DetectOptions) -> Option<Detection> {
        let entry = *self.blocks.first()?;
        let successors = self.blocks.iter().flat_map(|block| block.successors());
        let exits: Vec<_> = successors.filter(|next| !self.blocks.contains(next)).collect();
        let region = match exits.first() {
            None => analyses.top_level_region(),
            Some(&exit) if exits.iter().all(|&other| other == exit) && self.has_one_entry(analyses) => {
                analyses.insert_region(analyses.region_between(entry, exit))
            }
            Some(_) => return None,
        };
        check(analyses, region, options).ok()
    }

    fn has_one_entry(&self, analyses: &Analyses) -> bool {
        let mut sources = self.blocks.iter().skip(1).flat_map(|block| block.predecessors());
        analyses.is_reachable(self.blocks[0])
            && sources.all(|source| self.blocks.contains(&source) || !analyses.is_reachable(source))
    }
}
