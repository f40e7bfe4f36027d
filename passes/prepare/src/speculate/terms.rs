//! Reads integers and addresses as sums of products, as if nothing wrapped.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::evidence::known_to_differ_from_one;
use crate::exits::{ordinary_exit, stay_condition};
use crate::{instructions_in, is_inside, is_pure, loops_in};

/// How many instructions deep a value is read.
const MAX_DEPTH: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Symbol {
    Parameter(Value),
    Iteration(Loop),
    /// Something else that changes in the nest.
    Varying(Value),
}

/// A constant times some parameters, and perhaps times something that changes.
#[derive(Clone)]
pub(super) struct Term {
    pub constant: i64,
    pub factors: Vec<Value>,
    pub varies: bool,
    /// The loop whose iterations it counts, if it does.
    pub over: Option<Loop>,
}

pub(super) struct Reader<'a> {
    pub analyses: &'a Analyses,
    pub nest: Loop,
    symbols: IndexSet<Symbol>,
    known: IndexMap<Value, Option<Polynomial>>,
    /// By address, the nest's loads of a parameter. The first stands for all.
    loads: IndexMap<Value, Vec<Value>>,
    /// The parameters by which integer variables advance.
    pub increments: IndexSet<Value>,
    /// The parameters that bound loops, or that are known not to be 1.
    no_steps: IndexSet<Value>,
}

impl<'a> Reader<'a> {
    pub fn new(analyses: &'a Analyses, nest: Loop) -> Self {
        let (symbols, known, loads, increments) = Default::default();
        let no_steps = known_to_differ_from_one(analyses, nest);
        let mut reader = Self { analyses, nest, symbols, known, loads, increments, no_steps };
        for load in instructions_in(nest).into_iter().filter(|it| it.is_a(Opcode::Load) && it.ty().is_int()) {
            if let Some(address) = load.pointer_operand().filter(|&it| !is_inside(it, nest)) {
                reader.loads.entry(address).or_default().push(load);
            }
        }
        for counted in loops_in(analyses, nest) {
            let test = ordinary_exit(analyses, counted).and_then(|exit| stay_condition(counted, exit));
            reader.note_sizes(test.map(|(condition, _)| condition));
        }
        reader
    }

    /// Records the parameters that a loop's trip count depends on, as sizes. It does not look into divisions, so that
    /// the `step` of `(n + step - 1) / step` can still be guessed.
    fn note_sizes(&mut self, test: Option<Value>) {
        let (mut seen, mut next) = (IndexSet::<Value>::from_iter(test), 0);
        while let Some(&value) = seen.get_index(next) {
            next += 1;
            let is_counter = value.is_phi() && is_inside(value, self.nest);
            if matches!(value.opcode(), Some(Opcode::SDiv | Opcode::UDiv)) {
                continue;
            } else if is_counter {
                let counted = value.block().and_then(|block| self.analyses.loop_headed_by(block));
                seen.extend(counted.and_then(|it| value.incoming_from(it.preheader()?)));
            } else if value.is_instruction() && is_pure(value) && seen.len() < 2 * MAX_DEPTH {
                seen.extend(value.operands());
            }
            self.no_steps.insert(self.representative(value));
        }
    }

    fn representative(&self, value: Value) -> Value {
        self.instances(value)[0]
    }

    /// All the values that stand for a parameter.
    pub fn instances(&self, parameter: Value) -> Vec<Value> {
        let loads = parameter.pointer_operand().and_then(|address| self.loads.get(&address));
        let alike = loads.filter(|all| all.contains(&parameter)).into_iter().flatten();
        let found: Vec<_> = alike.copied().filter(|it| it.ty() == parameter.ty()).collect();
        if found.is_empty() { vec![parameter] } else { found }
    }

    /// Whether a parameter may be a step. One that bounds a loop is a size, and so is a sum or an extent.
    pub fn may_be_step(&self, parameter: Value) -> bool {
        let is_extent = match parameter.opcode() {
            Some(Opcode::Add | Opcode::Sub | Opcode::And) => true,
            Some(Opcode::Select) => parameter.operands().into_iter().any(Value::is_null),
            _ => parameter.intrinsic_name().is_some(),
        };
        !(is_extent || self.no_steps.contains(&parameter)) && parameter.ty().int_bits() > Some(1)
    }

    /// The loops in which some store moves.
    pub fn output_loops(&mut self) -> IndexSet<Loop> {
        let stores = instructions_in(self.nest).into_iter().filter(|it| it.is_a(Opcode::Store));
        stores
            .filter_map(Value::pointer_operand)
            .flat_map(|it| self.terms(it))
            .filter_map(|it| it.over)
            .collect()
    }

    /// The terms of an integer, or of the bytes from the base of a pointer.
    pub fn terms(&mut self, value: Value) -> Vec<Term> {
        let polynomial = self.read(value, MAX_DEPTH).unwrap_or_default();
        let term = |(monomial, constant): (&Vec<usize>, i64)| {
            let mut term = Term { constant, factors: Vec::new(), varies: false, over: None };
            for symbol in monomial.iter().map(|&it| self.symbols[it]) {
                match symbol {
                    Symbol::Parameter(factor) => term.factors.push(factor),
                    Symbol::Iteration(over) if !term.varies => (term.varies, term.over) = (true, Some(over)),
                    _ => (term.varies, term.over) = (true, None),
                }
            }
            term
        };
        polynomial.terms().map(term).collect()
    }

    fn read(&mut self, value: Value, depth: usize) -> Option<Polynomial> {
        if let Some(known) = self.known.get(&value) {
            return known.clone();
        }
        self.known.insert(value, None);
        let found = depth.checked_sub(1).and_then(|depth| self.take_apart(value, depth));
        let found = found.unwrap_or_else(|| self.whole(value));
        self.known.insert(value, Some(found.clone()));
        Some(found)
    }

    fn whole(&mut self, value: Value) -> Polynomial {
        let is_loaded = value.pointer_operand().is_some_and(|it| self.loads.contains_key(&it));
        match value {
            _ if value.ty().is_pointer() => Polynomial::default(),
            _ if is_loaded || !is_inside(value, self.nest) => {
                self.symbol(Symbol::Parameter(self.representative(value)))
            }
            _ => self.symbol(Symbol::Varying(value)),
        }
    }

    fn symbol(&mut self, symbol: Symbol) -> Polynomial {
        Polynomial::variable(self.symbols.insert_full(symbol).0)
    }

    fn take_apart(&mut self, value: Value, depth: usize) -> Option<Polynomial> {
        if let Some(constant) = value.as_int() {
            return Some(Polynomial::constant(constant));
        }
        if let Some(step) = self.analyses.gep_offset(value) {
            let start = self.read(step.base, depth)?.plus(&Polynomial::constant(step.constant))?;
            return (step.scaled.into_iter())
                .try_fold(start, |sum, (index, scale)| sum.plus(&self.read(index, depth)?.scaled(scale)?));
        }
        let is_own = is_inside(value, self.nest);
        let mut operand = |index| self.read(value.operand(index)?, depth);
        match (value.opcode()?, value.operand(1).and_then(Value::as_int)) {
            (Opcode::SExt | Opcode::ZExt | Opcode::Trunc | Opcode::Freeze, _) => operand(0),
            (Opcode::Mul, _) => operand(0)?.times(&operand(1)?),
            (Opcode::Shl, Some(shift @ 0..48)) => operand(0)?.scaled(1 << shift),
            (Opcode::Add, _) if is_own => operand(0)?.plus(&operand(1)?),
            (Opcode::Or, _) if is_own && value.is_disjoint_or() => operand(0)?.plus(&operand(1)?),
            (Opcode::Sub, _) if is_own => operand(0)?.minus(&operand(1)?),
            (Opcode::Phi, _) if is_own => self.recurrence(value, depth),
            _ => None,
        }
    }

    fn recurrence(&mut self, phi: Value, depth: usize) -> Option<Polynomial> {
        let over = self.analyses.loop_headed_by(phi.block()?)?;
        let [latch] = over.latches().try_into().ok()?;
        let next = phi.incoming_from(latch)?;
        let step = match (next.opcode()?, &next.operands()[..]) {
            (Opcode::Add, &[own, step] | &[step, own]) if own == phi => self.read(step, depth)?,
            (Opcode::Sub, &[own, step]) if own == phi => self.read(step, depth)?.scaled(-1)?,
            (Opcode::GetElementPtr, &[own, index]) if own == phi => {
                let step = self.analyses.gep_offset(next)?;
                let scale = step.scaled.first().map(|&(_, scale)| scale);
                scale.map_or(Some(Polynomial::constant(step.constant)), |it| {
                    self.read(index, depth)?.scaled(it)
                })?
            }
            _ => return None,
        };
        let parameter =
            |symbol| if let Symbol::Parameter(it) = self.symbols[symbol] { Some(it) } else { None };
        let parameters: Vec<_> = step.variables().map(parameter).collect::<Option<_>>()?;
        self.increments.extend(parameters.into_iter().filter(|_| phi.ty().is_int()));
        let start = self.read(phi.incoming_from(over.preheader()?)?, depth)?;
        step.times(&self.symbol(Symbol::Iteration(over)))?.plus(&start)
    }
}
