//! Changes a SCoP as a JSCoP file says.

use hedra_deps::{DependenceOptions, Dependences, Illegal, schedule_from_times};
use hedra_isl::{Dim, Schedule, Set, UnionMap};
use hedra_scop::{Scop, StmtId};

use crate::error::Result;
use crate::extension::Extension;
use crate::json::{self, Json};
use crate::names::unknown_parameter;
use crate::{Fault, accesses, arrays, tree};

/// The isl operations that reading a file, or checking its schedule, may spend.
const BUDGET: u64 = 30_000_000;

pub struct Imported {
    pub scop: Scop,
    /// The access relations that changed, as the file spells them.
    pub new_accesses: Vec<String>,
}

/// Applies the file `text` to `scop`. `lifted` is the same SCoP before any pass changed it. The file's context and
/// accesses are trusted. Its schedule is checked against the dependences if `legality` gives their options.
pub fn import(
    scop: &Scop,
    lifted: &Scop,
    text: &str,
    legality: Option<&DependenceOptions>,
) -> Result<Imported> {
    let document = json::parse(text)?;
    scop.ctx.with_budget(BUDGET, || {
        let file = Json::root(&document);
        let extension = Extension::read(&file)?;
        let exported = extension.as_ref().map(|own| exported_scop(&file, own, lifted)).transpose()?.flatten();
        let mut before = exported.unwrap_or_else(|| scop.clone());
        before.contexts.known = context(&file, &before)?;
        let entries = statement_entries(&file, &before)?;
        let tree = extension.as_ref().filter(|own| !own.schedules_edited);
        let (schedule, place) = match tree {
            Some(own) => (tree_schedule(&own.tree, &file, &before)?, own.tree.clone()),
            None => (
                flat_schedule(&entries, &file, &before)?,
                file.optional("statements").unwrap_or(file.clone()),
            ),
        };

        let mut after = before.clone();
        let reshaped = arrays::import(&file, &mut after)?;
        let new_accesses = accesses::import(&entries, &before, &mut after, &reshaped)?;
        let reordered = !has_order_of(&before, &schedule);
        if let Some(options) = legality.filter(|_| reordered || tree.is_some_and(|own| own.tree_edited)) {
            // If the file changes accesses too, its schedule may keep the dependences of either the old or the new
            // ones.
            let verdict = check(&before, &schedule, options).or_else(|first| {
                if new_accesses.is_empty() { Err(first) } else { check(&after, &schedule, options) }
            });
            verdict.map_err(|why| refusal(&place, &why))?;
        }
        after.schedule = schedule;
        // A new mark or option changes the code, though not the order.
        let is_edited = reordered || !new_accesses.is_empty() || tree.is_some_and(|own| own.tree_edited);
        after.optimized |= is_edited || extension.is_some_and(|own| own.optimized);
        Ok(Imported { scop: after, new_accesses })
    })
}

/// The SCoP as it was exported, if the file holds its model.
fn exported_scop(file: &Json<'_>, extension: &Extension<'_>, lifted: &Scop) -> Result<Option<Scop>> {
    let Some(mut scop) = extension.model(lifted)? else { return Ok(None) };
    // Which elements stay in registers, and which tiles share masks, was decided for the exported order of loops.
    let has_tiles = scop.statements.values().any(|statement| statement.lanes.is_some());
    if has_tiles && (extension.tree_edited || extension.schedules_edited) {
        let summary = "JScop file changes the schedule of a SCoP with register tiles.";
        return Err(file.fault_with(summary, "the tree and the schedules as they were exported", "an edit"));
    }
    scop.schedule = if extension.tree_edited {
        flat_schedule(&statement_entries(file, &scop)?, file, &scop)?
    } else {
        tree_schedule(&extension.tree, file, &scop)?
    };
    scop.verify().map_err(|why| {
        file.fault_with("JScop file has a malformed model.", "a model that Hedra wrote", why)
    })?;
    Ok(Some(scop))
}

fn has_order_of(scop: &Scop, schedule: &Schedule) -> bool {
    let times = |schedule: &Schedule| schedule.map().intersect_domain(&scop.domain());
    schedule.plain_is_equal(&scop.schedule) == Ok(true)
        || times(schedule).is_equal(&times(&scop.schedule)) == Ok(true)
}

fn tree_schedule(nodes: &Json<'_>, file: &Json<'_>, scop: &Scop) -> Result<Schedule> {
    let tree =
        tree::Reader { scop }.read(nodes).or_else(|fault| require_same_names(file, scop).and(Err(fault)))?;
    let schedule = tree.to_schedule(&scop.domain());
    schedule.checked().map_err(|why| nodes.fault_with(tree::MALFORMED, "a tree that isl accepts", why))
}

/// Fails if the file was exported with other names, which is the likely reason why a tree cannot be read. The other
/// keys can be matched by position, but a tree only by name.
fn require_same_names(file: &Json<'_>, scop: &Scop) -> Result<()> {
    let summary =
        "JScop file was exported with other names. Give -polly-use-llvm-names to both runs or to neither.";
    let (text, context) = written_context(file, scop)?;
    if let Some(name) = unknown_parameter(&context.space(), scop)? {
        return Err(text.fault_with(
            summary,
            format!("the parameters {}", scop.parameter_space()),
            format!("'{name}'"),
        ));
    }
    for Entry { statement, json, .. } in statement_entries(file, scop)? {
        let own = scop.statements[statement].name.as_str();
        if let Some(name) = json.optional("name").filter(|name| name.value != own) {
            return Err(name.fault(summary, own));
        }
    }
    Ok(())
}

fn written_context<'a>(file: &Json<'a>, scop: &Scop) -> Result<(Json<'a>, Set)> {
    let text = file.field("context", "JScop file has no key named 'context'.")?;
    let context = text.isl("context", |text| Set::parse(&scop.ctx, text))?;
    Ok((text, context))
}

fn context(file: &Json<'_>, scop: &Scop) -> Result<Set> {
    let (text, context) = written_context(file, scop)?;
    let own = scop.parameter_space();
    if !context.space().is_params()? {
        return Err(text.fault("The isl_set is not a parameter set.", format!("a set like {own}")));
    }
    let (found, expected) = (context.dim(Dim::Param)?, own.dim(Dim::Param)?);
    let summary =
        format!("Imported context has the wrong number of parameters : Found {found} Expected {expected}");
    if found != expected {
        return Err(text.fault(summary, format!("the parameters {own}")));
    }
    let context = text.with_parameters_of(scop, &context, &summary)?;
    // The context is trusted, so an empty one would silently delete the loops.
    if context.intersect(&scop.contexts.known).is_empty()? && !scop.contexts.known.is_empty()? {
        let expected = format!("a set that shares a point with {}", scop.contexts.known);
        return Err(text.fault("JScop file has a context that never holds.", expected));
    }
    Ok(context)
}

/// The entry of each statement: by name if the file has all the names, and else by position.
fn statement_entries<'a>(file: &Json<'a>, scop: &Scop) -> Result<Vec<Entry<'a>>> {
    let list = file.field("statements", "JScop file has no key name 'statements'.")?;
    let items = list.items()?;
    if items.len() != scop.statements.len() {
        let names = Vec::from_iter(scop.statements.values().map(|statement| statement.name.as_str()));
        let expected = format!("a list of {}, for {}", names.len(), names.join(", "));
        return Err(list.fault("The number of indices and the number of statements differ.", expected));
    }
    let position_of = |name: &str| items.iter().position(|item| item.value["name"] == name);
    let by_name: Option<Vec<_>> =
        scop.statements.values().map(|statement| position_of(&statement.name)).collect();
    let positions = by_name.unwrap_or_else(|| (0..items.len()).collect());
    let entry =
        |(statement, position): (StmtId, usize)| Entry { statement, position, json: items[position].clone() };
    Ok(scop.statements.ids().into_iter().zip(positions).map(entry).collect())
}

/// What a file says of one statement.
pub(crate) struct Entry<'a> {
    pub statement: StmtId,
    pub position: usize,
    pub json: Json<'a>,
}

fn flat_schedule(entries: &[Entry<'_>], file: &Json<'_>, scop: &Scop) -> Result<Schedule> {
    let mut times = UnionMap::empty(&scop.ctx);
    for Entry { statement, position, json } in entries {
        let text = json.field("schedule", format!("Statement {position} has no 'schedule' key."))?;
        let statement = &scop.statements[*statement];
        let own = text.relation_on("schedule", scop, statement)?.to_union();
        text.check_counters("schedule", scop)?;
        schedule_from_times(&statement.domain.to_union(), &own).map_err(|why| refusal(&text, &why))?;
        times = times.union(&own);
    }
    schedule_from_times(&scop.domain(), &times).map_err(|why| refusal(file, &why))
}

fn check(scop: &Scop, schedule: &Schedule, options: &DependenceOptions) -> std::result::Result<(), Illegal> {
    Dependences::compute(scop, options)?.check(schedule)
}

fn refusal(place: &Json<'_>, why: &Illegal) -> Box<Fault> {
    let (summary, expected) = match why {
        Illegal::Reordered { .. } | Illegal::NotParallel { .. } => (
            "JScop file contains a schedule that changes the dependences. Use -disable-polly-legality to continue anyways",
            "a schedule that keeps all dependences",
        ),
        Illegal::Unchecked(hedra_isl::Error::Budget) => (
            "JScop file contains a schedule that could not be checked. Raise -polly-dependences-computeout to go on",
            "dependences that can be computed",
        ),
        _ => ("JScop file contains an invalid schedule.", "a schedule that gives each instance one time"),
    };
    place.fault_with(summary, expected, why)
}
