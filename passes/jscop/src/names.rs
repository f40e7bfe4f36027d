//! The names in a file's sets and relations, so that a message can say which one is unknown.

use hedra_isl::{Dim, Map, Space};
use hedra_manager::Suggestion;
use hedra_scop::Scop;

use crate::error::Result;
use crate::json::Json;

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Each name or number in isl's text, and each other character.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let end = match rest.find(|letter| !is_in_name(letter)) {
            Some(0) => rest.chars().next()?.len_utf8(),
            end => end.unwrap_or(rest.len()),
        };
        let token;
        (token, rest) = rest.split_at(end);
        (end > 0).then_some(token)
    })
}

/// The token that starts at a column, which counts bytes from 1.
pub(crate) fn token_at(text: &str, column: usize) -> Option<&str> {
    tokens(text.get(column.checked_sub(1)?..)?).next()
}

/// The name that each part of a set or function starts with: that of a statement or of an option.
pub(crate) fn tuple_names(text: &str) -> Vec<&str> {
    let tokens = Vec::from_iter(tokens(text).filter(|token| !token.trim().is_empty()));
    let is_tuple = |triple: &&[&str]| ["{", ";"].contains(&triple[0]) && triple[1] != "[" && triple[2] == "[";
    tokens.windows(3).filter(is_tuple).map(|triple| triple[1]).collect()
}

pub(crate) fn unknown_parameter(space: &Space, scop: &Scop) -> Result<Option<String>> {
    let own = scop.parameter_space();
    let mut names = (0..space.dim(Dim::Param)?).map(|at| space.dim_name(Dim::Param, at).unwrap_or_default());
    Ok(names.find(|name| own.find_dim_by_name(Dim::Param, name).is_none()))
}

impl Json<'_> {
    /// Fails unless `name`, which stands in this value, is one of the `known` things of its `kind`.
    pub fn require_known(&self, kind: &str, name: &str, known: &[&str]) -> Result<()> {
        if known.contains(&name) {
            return Ok(());
        }
        let found = format!("'{name}'{}", Suggestion::new(name, known));
        Err(self.fault_with(
            format!("JScop file names an unknown {kind}."),
            format!("one of {}", known.join(", ")),
            found,
        ))
    }

    pub fn require_known_keys(&self, known: &[&str]) -> Result<()> {
        let mut keys = self.value.as_object().into_iter().flat_map(|fields| fields.keys());
        keys.try_for_each(|key| self.require_known("key", key, known))
    }

    /// isl takes an unknown name among the results of a relation for a new variable, which may have any value.
    pub fn require_known_counters(&self, relation: &Map) -> Result<()> {
        let space = relation.space();
        let counters = Vec::from_iter((0..space.dim(Dim::In)?).filter_map(|at| space.dim_name(Dim::In, at)));
        for at in 0..space.dim(Dim::Out)? {
            if let Some(name) = space.dim_name(Dim::Out, at)
                && !relation.involves_dims(Dim::Out, at, 1)?
                && !relation.is_empty()?
            {
                self.require_known("counter", &name, &Vec::from_iter(counters.iter().map(String::as_str)))?;
            }
        }
        Ok(())
    }
}
