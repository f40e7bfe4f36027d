//! The programmer's names for the model's parameters, arrays and loops.

use std::collections::BTreeMap;

use hedra_plan::Report;
use hedra_scop::{Access, ArrayId, ArrayKind, Expr, Fold, Key, LoopId, Role, Scop, StmtId, ValueId};

/// What is known of the source of the model's values.
pub trait Origins {
    fn name(&self, value: ValueId) -> Option<String>;
    /// Its position among the function's arguments, from 1.
    fn argument(&self, value: ValueId) -> Option<usize>;
    /// The array that this load or store subscripts.
    fn subscripted(&self, instruction: ValueId) -> Option<String>;
    fn counter(&self, of: LoopId) -> Option<String>;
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
        replace_words(text, |word| self.word(word))
    }

    /// The pieces that the engine cuts from a statement have its name and a number.
    fn word(&self, word: &str) -> Option<String> {
        let piece = || {
            let (stem, number) =
                word.rsplit_once('_').filter(|(stem, _)| self.scop.statement_named(stem).is_some())?;
            Some(format!("{}_{number}", self.identifiers.get(stem)?))
        };
        self.identifiers.get(word).cloned().or_else(piece)
    }

    /// The counters of the loops around a statement, outermost first.
    pub fn counters(&self, id: StmtId) -> Vec<String> {
        self.counters_of(&self.scop.statements[id].loops)
    }

    pub fn counters_of(&self, loops: &[LoopId]) -> Vec<String> {
        let known: Vec<_> = loops.iter().map(|of| self.origins.counter(*of)).collect();
        if known.iter().all(Option::is_none) {
            return (0..known.len()).map(Report::loop_name).collect();
        }
        let mut names = Vec::new();
        for (level, name) in known.into_iter().enumerate() {
            names.push(
                name.filter(|name| !names.contains(name)).unwrap_or_else(|| format!("loop{}", level + 1)),
            );
        }
        names
    }

    pub fn line(&self, id: StmtId) -> Option<u32> {
        self.scop.statements[id].instructions.iter().rev().find_map(|&it| self.origins.line(it))
    }

    /// What the source calls an array, if that is known.
    pub fn source_array(&self, id: ArrayId) -> Option<String> {
        let subscripted = |access: &Access| match (&access.role, &access.original) {
            (Role::Instruction(it), Some(target)) if target.array == id => self.origins.subscripted(*it),
            _ => None,
        };
        let mut accesses = self.scop.statements.values().flat_map(|statement| &statement.accesses);
        accesses.find_map(subscripted).or_else(|| self.origins.name(self.base(id)?))
    }

    pub fn array(&self, id: ArrayId) -> String {
        let name = self.source_array(id).or_else(|| self.value(self.base(id)?));
        name.or_else(|| Some(self.scop.arrays.get(id)?.name.clone())).unwrap_or_default()
    }

    fn base(&self, id: ArrayId) -> Option<ValueId> {
        if let ArrayKind::Memory(base) = self.scop.arrays.get(id)?.kind { Some(base) } else { None }
    }

    fn value(&self, value: ValueId) -> Option<String> {
        self.origins.name(value).or_else(|| Some(format!("arg{}", self.origins.argument(value)?)))
    }

    fn expr(&self, expr: &Expr) -> Option<String> {
        let (fold, operands) = match expr {
            Expr::Value(value) => return self.value(*value),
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

pub(crate) fn replace_words(text: &str, replacement: impl Fn(&str) -> Option<String>) -> String {
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let replace = |piece: &str| {
        let (word, separator) = piece.split_at(piece.find(is_separator).unwrap_or(piece.len()));
        replacement(word).unwrap_or_else(|| word.to_owned()) + separator
    };
    text.split_inclusive(is_separator).map(replace).collect()
}

/// Such as "a, b and c".
pub(crate) fn listing(names: &[String]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}
