//! A place in a JSON document, which knows its path for the sake of error messages.

use hedra_isl::{Dim, Id, Map, Set};
use hedra_scop::{Scop, Statement};
use serde_json::Value;

use crate::Fault;
use crate::error::Result;
use crate::names::{token_at, unknown_parameter};

const WRONG_TYPE: &str = "JScop file has a value of the wrong type.";

#[derive(Clone)]
pub(crate) struct Json<'a> {
    pub value: &'a Value,
    path: String,
}

pub(crate) fn parse(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        Box::new(Fault {
            summary: "JSCoP file could not be parsed".into(),
            place: format!("line {}, column {}", error.line(), error.column()),
            expected: "JSON".into(),
            found: format!("a syntax error: {}", message.split(" at line ").next().unwrap_or_default()),
        })
    })
}

impl<'a> Json<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: "$".into() }
    }

    /// An error at this place, which quotes this value as what was found.
    pub fn fault(&self, summary: impl Into<String>, expected: impl ToString) -> Box<Fault> {
        let found = match self.value {
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(fields) => format!("an object with the keys {:?}", Vec::from_iter(fields.keys())),
            plain => plain.to_string(),
        };
        self.fault_with(summary, expected, found)
    }

    pub fn fault_with(
        &self,
        summary: impl Into<String>,
        expected: impl ToString,
        found: impl ToString,
    ) -> Box<Fault> {
        let (expected, found) = (expected.to_string(), found.to_string());
        Box::new(Fault { summary: summary.into(), place: self.path.clone(), expected, found })
    }

    pub fn optional(&self, key: &str) -> Option<Self> {
        Some(Self { value: self.value.get(key)?, path: format!("{}.{key}", self.path) })
    }

    /// `summary` says that the key is missing.
    pub fn field(&self, key: &str, summary: impl Into<String>) -> Result<Self> {
        self.optional(key).ok_or_else(|| self.fault(summary, format!("an object with the key \"{key}\"")))
    }

    pub fn items(&self) -> Result<Vec<Self>> {
        let items = self.value.as_array().ok_or_else(|| self.fault(WRONG_TYPE, "a list"))?;
        Ok(items
            .iter()
            .enumerate()
            .map(|(at, value)| Self { value, path: format!("{}[{at}]", self.path) })
            .collect())
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.fault(WRONG_TYPE, "a string"))
    }

    pub fn truth(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.fault(WRONG_TYPE, "true or false"))
    }

    /// The isl value that `parse` reads from this string. `what` names it in a message.
    pub fn isl<T>(&self, what: &str, parse: impl FnOnce(&str) -> hedra_isl::Result<T>) -> Result<T> {
        let text = self.text()?;
        // isl stops at the closing brace, and would drop whatever follows.
        let whole = text.find('}').is_none_or(|end| text[end + 1..].trim().is_empty());
        let summary = format!("The {what} was not parsed successfully by ISL.");
        let expected = format!("one {what} in isl's notation");
        match whole.then(|| parse(text)) {
            Some(Ok(value)) => Ok(value),
            Some(Err(hedra_isl::Error::Syntax { column, message })) => {
                let token = token_at(text, column).map_or("the end".into(), |token| format!("'{token}'"));
                Err(self.fault_with(
                    summary,
                    expected,
                    format!("{token} at column {column} of {text:?}: {message}"),
                ))
            }
            Some(Err(hedra_isl::Error::Failed(_))) | None => Err(self.fault(summary, expected)),
            Some(Err(limit)) => Err(self.fault_with(summary, expected, format!("that {limit}"))),
        }
    }

    /// Fails if this string, which is a relation, has a misspelt counter among its results.
    pub fn check_counters(&self, what: &str, scop: &Scop) -> Result<()> {
        self.require_known_counters(&self.isl(what, |text| Map::parse(&scop.ctx, text))?)
    }

    /// This string as a relation on the instances of `statement`, whatever it calls them.
    pub fn relation_on(&self, what: &str, scop: &Scop, statement: &Statement) -> Result<Map> {
        let relation = self.isl(what, |text| Map::parse(&scop.ctx, text))?;
        let summary = "JScop file changes the number of parameter dimensions.";
        let relation = self.with_parameters_of(scop, &relation.wrap(), summary)?.unwrap();
        let relation = relation.set_tuple_name(Dim::In, &statement.name);
        if !relation.space().domain().has_equal_tuples(&statement.domain.space())? {
            let summary = format!("JScop file contains {what} with incompatible dimensions");
            return Err(self.fault(summary, format!("a relation on {}", statement.domain.space())));
        }
        Ok(relation)
    }

    /// Gives `set` the SCoP's parameters. They are matched by name if the SCoP knows them all, and otherwise by
    /// position.
    pub fn with_parameters_of(&self, scop: &Scop, set: &Set, summary: &str) -> Result<Set> {
        let (own, count) = (scop.parameter_space(), set.dim(Dim::Param)?);
        let Some(unknown) = unknown_parameter(&set.space(), scop)? else { return Ok(set.align_params(&own)) };
        if count != own.dim(Dim::Param)? {
            return Err(self.fault_with(
                summary,
                format!("the parameters {own}"),
                format!("the parameter '{unknown}'"),
            ));
        }
        let name = |at| Id::new(&scop.ctx, &own.dim_name(Dim::Param, at).unwrap_or_default());
        Ok((0..count).fold(set.clone(), |set, at| set.set_dim_id(Dim::Param, at, &name(at))))
    }
}
