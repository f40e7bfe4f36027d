//! The printout of dependences, in Polly's format.

use hedra_isl::{Result, Set};
use hedra_scop::Scop;

use crate::flow::Flows;
use crate::{DependenceOptions, Kind, Level, budget};

const HEADINGS: [&str; 5] = ["RAW", "WAR", "WAW", "Reduction", "Transitive closure of reduction"];

/// The dependences at the options' level, also for parameters that the run-time check excludes.
/// Each is `n/a` if the budget does not suffice.
pub fn report(scop: &Scop, options: &DependenceOptions) -> String {
    let relations = budget::within(scop, options.budget, || relations(scop, options)).unwrap_or_default();
    let section = |(position, heading)| {
        let relation = relations.get(position).map_or("n/a", String::as_str);
        format!("\t{heading} dependences:\n\t\t{relation}\n")
    };
    HEADINGS.into_iter().enumerate().map(section).collect()
}

fn relations(scop: &Scop, options: &DependenceOptions) -> Result<Vec<String>> {
    let flows = Flows::compute(scop, &Set::universe(&scop.parameter_space()), options.level, options)?;
    let updates = flows.updates(options.analysis)?;
    let ordering = Kind::ALL.map(|kind| {
        let tagged = updates.relax_as_shown(flows.of(kind));
        let plain = flows.untag(&tagged);
        if options.level == Level::Statement { plain } else { plain.union(&flows.label(kind, &tagged)) }
    });
    let reductions = [&updates.links, &updates.peers].map(|tagged| flows.untag(tagged));
    let parameters = scop.parameter_space();
    ordering.iter().chain(&reductions).map(|map| map.coalesce().align_params(&parameters).to_str()).collect()
}
