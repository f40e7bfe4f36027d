//! Symbolic execution of two blocks. Address arithmetic goes to scalar evolution, which orders sums; all other
//! operations get value numbers.

use hashbrown::HashMap;
use hedra_llvm::analysis::{Analyses, Scev};
use hedra_llvm::ir::{Block, Opcode, Value};

use crate::is_pure;

/// Equal terms have equal values.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Arithmetic(Scev),
    Other(Value),
}

struct Operation {
    instruction: Value,
    operands: Vec<Term>,
    /// For a load or a store, how many stores come before it.
    epoch: Option<usize>,
}

struct Executor<'a> {
    analyses: &'a Analyses,
    terms: HashMap<Value, Term>,
    /// The operations of the unrolled block.
    known: Vec<(Operation, Term)>,
    stores: usize,
}

/// Whether `unrolled` does what `single` does `factor` times. Each pair has a value of the first and one of the second:
/// the phis in `carried` start equal and must end so, and the `results` must end equal.
pub(super) fn is_repetition(
    analyses: &Analyses,
    [unrolled, single]: [Block; 2],
    factor: i64,
    carried: &[(Value, Value)],
    results: &[(Value, Value)],
) -> bool {
    let check = || {
        let mut this = Executor { analyses, terms: HashMap::new(), known: Vec::new(), stores: 0 };
        for phi in unrolled.phis().into_iter().chain(single.phis()) {
            this.terms.insert(phi, this.opaque(phi));
        }
        this.run(unrolled, true)?;
        let stores = std::mem::take(&mut this.stores);
        let mut state: Vec<_> = carried.iter().map(|&(own, _)| this.term(own)).collect();
        for _ in 0..factor {
            this.terms.extend(carried.iter().map(|&(_, phi)| phi).zip(state));
            this.run(single, false)?;
            state = carried
                .iter()
                .map(|(_, phi)| Some(this.term(phi.incoming_from(single)?)))
                .collect::<Option<_>>()?;
        }
        let ends = carried.iter().map(|(own, _)| own.incoming_from(unrolled).map(|it| this.term(it)));
        let agree = |&(one, other): &(Value, Value)| this.term(one) == this.term(other);
        Some(stores == this.stores && ends.eq(state.into_iter().map(Some)) && results.iter().all(agree))
    };
    check() == Some(true)
}

impl Executor<'_> {
    /// Unless the block `defines` them, its operations must be known.
    fn run(&mut self, block: Block, defines: bool) -> Option<()> {
        let is_exit_test =
            |it: Value| it.users().iter().all(|user| user.is_terminator()) && it.is_a(Opcode::ICmp);
        for instruction in block.instructions() {
            if !(instruction.is_phi() || instruction.is_terminator() || is_exit_test(instruction)) {
                let sum = self.arithmetic(instruction).map(Term::Arithmetic);
                let term = sum.or_else(|| self.numbered(instruction, defines))?;
                self.terms.insert(instruction, term);
            }
        }
        Some(())
    }

    fn opaque(&self, value: Value) -> Term {
        match value.ty().is_int() || value.ty().is_pointer() {
            true => Term::Arithmetic(self.analyses.scev_unknown(value)),
            false => Term::Other(value),
        }
    }

    fn term(&self, value: Value) -> Term {
        let outside = || self.analyses.scev(value).map_or(Term::Other(value), Term::Arithmetic);
        self.terms.get(&value).copied().unwrap_or_else(outside)
    }

    fn arithmetic(&self, instruction: Value) -> Option<Scev> {
        let analyses = self.analyses;
        let scev = |value: Value| match self.term(value) {
            Term::Arithmetic(scev) => Some(scev),
            Term::Other(_) => None,
        };
        let operand = |index| scev(instruction.operand(index)?);
        Some(match instruction.opcode()? {
            Opcode::Add => analyses.scev_add(operand(0)?, operand(1)?),
            Opcode::Or if instruction.is_disjoint_or() => analyses.scev_add(operand(0)?, operand(1)?),
            Opcode::Sub => analyses.scev_minus(operand(0)?, operand(1)?)?,
            Opcode::Mul => analyses.scev_mul(operand(0)?, operand(1)?),
            Opcode::Shl => {
                let shift = instruction.operand(1)?.as_int().filter(|it| (0..31).contains(it))?;
                analyses.scev_mul(operand(0)?, analyses.scev_constant(instruction.ty(), 1 << shift))
            }
            Opcode::GetElementPtr => {
                let step = analyses.gep_offset(instruction)?;
                let base = scev(step.base)?;
                let int = analyses.pointer_offset(base).ty();
                let start = analyses.scev_add(base, analyses.scev_constant(int, step.constant));
                step.scaled.into_iter().try_fold(start, |sum, (index, scale)| {
                    let index = scev(index).filter(|it| it.ty() == int)?;
                    Some(analyses.scev_add(sum, analyses.scev_mul(index, analyses.scev_constant(int, scale))))
                })?
            }
            _ => return None,
        })
    }

    fn numbered(&mut self, instruction: Value, defines: bool) -> Option<Term> {
        let is_access =
            instruction.accessed_type().is_some() && !(instruction.is_volatile() || instruction.is_atomic());
        // Two copies of a `freeze` need not agree.
        (is_access || (is_pure(instruction) && !instruction.is_a(Opcode::Freeze))).then_some(())?;
        let operands: Vec<_> = instruction.operands().into_iter().map(|it| self.term(it)).collect();
        let epoch = is_access.then_some(self.stores);
        self.stores += usize::from(instruction.is_a(Opcode::Store));
        let is_twin = |other: &Operation| {
            (&other.operands, other.epoch) == (&operands, epoch)
                && self.analyses.is_same_operation(other.instruction, instruction)
                && other.instruction.fast_math_flags() == instruction.fast_math_flags()
        };
        if let Some(&(_, term)) = self.known.iter().find(|(other, _)| is_twin(other)) {
            return Some(term);
        }
        let term = defines.then(|| self.opaque(instruction))?;
        self.known.push((Operation { instruction, operands, epoch }, term));
        Some(term)
    }
}
