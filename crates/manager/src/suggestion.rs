//! Near names for error messages.

use std::fmt;

/// The known name closest to a misspelled one. It displays as `; did you mean 'NAME'?`, or as nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestion(Option<String>);

impl Suggestion {
    /// The first of the closest `known` names, unless more than a third of `name` would have to change.
    pub fn new(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let limit = (name.len() / 3).max(1);
        let near = known
            .into_iter()
            .filter(|other| other.as_ref().len().abs_diff(name.len()) <= limit)
            .map(|other| (strsim::osa_distance(name, other.as_ref()), other))
            .filter(|(distance, _)| (1..=limit).contains(distance))
            .min_by_key(|&(distance, _)| distance);
        Self(near.map(|(_, other)| other.as_ref().to_owned()))
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |name| write!(f, "; did you mean '{name}'?"))
    }
}

#[cfg(test)]
mod tests {
    use super::Suggestion;

    #[test]
    fn only_a_near_name_is_suggested() {
        let known = ["inline", "unroll"];
        assert_eq!(Suggestion::new("unrlol", known).to_string(), "; did you mean 'unroll'?");
        assert_eq!(Suggestion::new("tile", known).to_string(), "");
    }
}
