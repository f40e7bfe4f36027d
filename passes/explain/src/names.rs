//! The programmer's names for the model's parameters and arrays.

use std::collections::BTreeMap;

use hedra_scop::{ArrayId, ArrayKind, Expr, Fold, Key, Scop, ValueId};

/// What is known of the source of the model's values.
pub trait Origins {
    fn name(&self, value: ValueId) -> Option<String>;
    fn line(&self, value: ValueId) -> Option<u32>;
}

/// Translates the identifiers in what isl prints.
pub(crate) struct Names<'a> {
    scop: &'a Scop,
    origins: &'a dyn Origins,
    identifiers: BTreeMap<String, String>,
}

impl<'a> Names<'a> {
    /// Statements are numbered as in the engine's plans.
    pub fn new(scop: &'a Scop, origins: &'a dyn Origins) -> Self {
        let mut names = Self { scop, origins, identifiers: BTreeMap::new() };
        let parameters =
            scop.parameters.iter().filter_map(|it| Some((it.name.clone(), names.expr(&it.value)?)));
        let statements = scop.statements.iter().map(|(id, it)| (it.name.clone(), format!("S{}", id.index())));
        names.identifiers = parameters.chain(statements).collect();
        names
    }

    pub fn translate(&self, text: &str) -> String {
        let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let translate = |piece: &str| {
            let (word, separator) = piece.split_at(piece.find(is_separator).unwrap_or(piece.len()));
            format!("{}{separator}", self.word(word))
        };
        text.split_inclusive(is_separator).map(translate).collect()
    }

    /// The pieces that the engine cuts from a statement have its name and a number.
    fn word(&self, word: &str) -> String {
        let piece = || {
            let (stem, number) =
                word.rsplit_once('_').filter(|(stem, _)| self.scop.statement_named(stem).is_some())?;
            Some(format!("{}_{number}", self.identifiers.get(stem)?))
        };
        self.identifiers.get(word).cloned().or_else(piece).unwrap_or_else(|| word.to_owned())
    }

    pub fn array(&self, id: ArrayId) -> String {
        let array = &self.scop.arrays[id];
        let ArrayKind::Memory(base) = array.kind else { return array.name.clone() };
        self.origins.name(base).unwrap_or_else(|| array.name.clone())
    }

    fn expr(&self, expr: &Expr) -> Option<String> {
        let (fold, operands) = match expr {
            Expr::Value(value) => return self.origins.name(*value),
            Expr::Cast(_, operand, _) => return self.expr(operand),
            Expr::Recurrence(..) => return None,
            Expr::Fold(fold, operands) => (fold, operands),
        };
        let operands = operands.iter().map(|operand| self.expr(operand)).collect::<Option<Vec<_>>>()?;
        let (function, separator) = match fold {
            Fold::Add => ("", " + "),
            Fold::Mul => ("", " * "),
            Fold::UnsignedDiv | Fold::SignedDiv => ("", " / "),
            Fold::SignedRem => ("", " % "),
            Fold::SignedMin | Fold::UnsignedMin => ("min", ", "),
            Fold::SignedMax | Fold::UnsignedMax => ("max", ", "),
        };
        Some(format!("{function}({})", operands.join(separator)))
    }
}
