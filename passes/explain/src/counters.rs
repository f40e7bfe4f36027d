//! Gives the loops that isl has printed the names of the source's counters.
//!
//! ```text
//! for (c0 ..) for (c1 ..) S0(32 * c0 + c1)   =>   for (i_tile ..) for (i ..) S0(32 * i_tile + i)
//! ```

use hedra_isl::Dim;
use hedra_scop::Scop;

use crate::names::{Names, replace_words};

/// A loop keeps isl's name if it advances several counters at once, or none.
pub(crate) fn name_counters(code: &str, scop: &Scop, names: &Names) -> String {
    let mut lines = Vec::from_iter(code.lines().map(|line| line.to_owned() + "\n"));
    let margin = |line: &str| line.len() - line.trim_start().len();
    // Inner loops come first, so that they get the plain names.
    for start in (0..lines.len()).rev() {
        let head = lines[start].trim_start().strip_prefix("for (int ");
        let Some(iterator) = head.and_then(|it| it.split(' ').next()).map(str::to_owned) else { continue };
        let inside = lines[start + 1..].iter().take_while(|it| margin(it) > margin(&lines[start])).count();
        let scope = &mut lines[start..=start + inside];
        let Some(counter) = scope.iter().find_map(|line| counter_in(line, &iterator, scop, names)) else {
            continue;
        };
        let mut choices = [counter.clone(), format!("{counter}_tile")]
            .into_iter()
            .chain((2..).map(|n| format!("{counter}_tile{n}")));
        let is_free = |name: &String| !scope.iter().any(|line| has_word(&names.translate(line), name));
        let name = choices.find(is_free).unwrap_or_default();
        scope
            .iter_mut()
            .for_each(|line| *line = replace_words(line, |word| (word == iterator).then(|| name.clone())));
    }
    lines.concat()
}

/// The one counter of the source that `iterator` advances, if the line calls a statement.
fn counter_in(line: &str, iterator: &str, scop: &Scop, names: &Names) -> Option<String> {
    let (callee, arguments) = line.trim_start().split_once('(')?;
    let statement = &scop.statements[scop.statement_named(callee)?];
    let mut depth = 0;
    let coordinates = Vec::from_iter(arguments.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    }));
    let is_advanced = |level: &usize| {
        let has = |at| statement.counters.at(*level).involves_dims(Dim::In, at, 1) == Ok(true);
        coordinates.iter().enumerate().any(|(at, text)| has_word(text, iterator) && has(at))
    };
    let [level] = Vec::from_iter((0..statement.loops.len()).filter(is_advanced))[..] else { return None };
    names.counters_of(&statement.loops).into_iter().nth(level)
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|it| it == word)
}
