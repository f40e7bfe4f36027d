//! Copies into the model what it needs to know of the IR's types, values, blocks and loops.

use hedra_ir::private::LABEL_ATTRIBUTE;
use hedra_ir::{IrTable, errno_location};
use hedra_llvm::analysis::{Loop, MinMax, Scev, ScevKind};
use hedra_llvm::ir::{self, Block, Metadata, Type, Value};
use hedra_scop::{
    self as model, BlockId, Cast, Expr, Fold, LoopHints, LoopId, Opcode, Operand, Scop, TypeId, ValueId,
    ValueKind,
};

use super::input::Input;
use super::{Built, Dismissed};

/// The model and its side table, which grow together.
pub(super) struct Mirror<'a> {
    input: &'a Input<'a>,
    pub scop: Scop,
    pub table: IrTable,
}

impl<'a> Mirror<'a> {
    /// Describes the region, with all of its instructions.
    pub fn new(input: &'a Input, scop: Scop) -> Built<Self> {
        let region = input.scope.region;
        let mut mirror =
            Self { input, scop, table: IrTable::new(region.entry(), region.exit(), region.blocks()) };
        mirror.scop.entry = input.analyses.operand_text(region.entry().as_value());
        // The private functions of one function may have blocks of the same names.
        if let Some(label) = input.analyses.function().string_attribute(LABEL_ATTRIBUTE) {
            mirror.scop.entry = mirror.scop.entry.replacen('%', &format!("%{label}."), 1);
        }
        mirror.scop.exit = region.exit().map(|exit| input.analyses.operand_text(exit.as_value()));
        for block in region.blocks() {
            for instruction in block.instructions() {
                let id = mirror.value(instruction);
                mirror.scop.values[id].kind = ValueKind::Instruction(mirror.instruction(instruction, block)?);
                if input.scope.only_sets_errno(instruction) {
                    mirror.note_math_call(id, instruction);
                }
            }
        }
        Ok(mirror)
    }

    /// LLVM walks the module's globals for each instruction that it prints.
    fn is_worth_printing(&self) -> bool {
        !self.input.options.tidy || self.input.options.print_instructions
    }

    pub fn ty(&mut self, ty: Type) -> TypeId {
        self.table.types.id(ty).unwrap_or_else(|| {
            let kind = match ty.kind() {
                ir::TypeKind::Int { .. } => model::TypeKind::Integer,
                ir::TypeKind::Float => model::TypeKind::Float,
                ir::TypeKind::Pointer { .. } => model::TypeKind::Pointer,
                _ => model::TypeKind::Other,
            };
            let (bits, bytes) = (self.input.module.size_in_bits(ty).unwrap_or(0), self.input.size_of(ty));
            self.scop.types.push(model::Type { kind, text: ty.to_string(), bits, bytes });
            self.table.types.insert(ty)
        })
    }

    pub fn value(&mut self, value: Value) -> ValueId {
        self.table.values.id(value).unwrap_or_else(|| {
            let kind = if value.is_constant() { ValueKind::Constant } else { ValueKind::Outside };
            let has_text = !value.ty().is_void() && (self.is_worth_printing() || value.is_constant());
            let name =
                if has_text { self.input.analyses.operand_text(value) } else { format!("%{}", value.name()) };
            let ty = self.ty(value.ty());
            self.scop.values.push(model::Value { ty, name, kind });
            self.table.values.insert(value)
        })
    }

    pub fn block(&mut self, block: Block) -> BlockId {
        self.table.blocks.id(block).unwrap_or_else(|| {
            self.scop.blocks.push(block.name());
            self.table.blocks.insert(block)
        })
    }

    pub fn repeated(&mut self, repeated: Loop) -> LoopId {
        let header = repeated.header();
        self.table.loops.id(header).unwrap_or_else(|| {
            let parent = repeated.parent().filter(|&parent| self.input.scope.region.contains_loop(parent));
            let parent = parent.map(|parent| self.repeated(parent));
            self.scop.loops.push(model::Loop { name: header.name(), parent, hints: self.hints(repeated) });
            let id = self.table.loops.insert(header);
            self.table.latches.insert(id, repeated.latches());
            id
        })
    }

    fn hints(&self, repeated: Loop) -> LoopHints {
        let context = self.input.module.context();
        let id = repeated.latches().into_iter().find_map(|latch| latch.terminator()?.metadata("llvm.loop"));
        let hint = |property: Metadata| {
            let operands = property.operands(context);
            let number = operands.get(1).and_then(|number| number.as_constant(context));
            let unsigned = |number: Value| {
                number.as_int().map(|it| if number.ty().int_bits() == Some(1) { -it } else { it })
            };
            Some((operands.first()?.as_string(context)?, number.and_then(unsigned)))
        };
        id.iter().flat_map(|id| id.operands(context)).skip(1).filter_map(hint).collect()
    }

    /// A use of `value` in the block `user`.
    pub fn operand(&mut self, value: Value, user: Block) -> Built<Operand> {
        let id = self.value(value);
        let computed = match self.input.contains(value) {
            true if self.input.must_hoist(value) || self.input.is_in_row(value) => Some(Expr::Value(id)),
            true => self.input.computed(value, user).map(|scev| self.expr(scev)).transpose()?,
            false => None,
        };
        Ok(Operand { value: id, computed })
    }

    fn instruction(&mut self, instruction: Value, block: Block) -> Built<model::Instruction> {
        let uses: Vec<_> = if instruction.is_phi() {
            instruction.incoming()
        } else {
            let is_data =
                |it: &Value| !matches!(it.ty().kind(), ir::TypeKind::Label | ir::TypeKind::Metadata);
            instruction.operands().into_iter().filter(is_data).map(|operand| (operand, block)).collect()
        };
        let opcode = opcode_of(instruction);
        let is_exact = matches!(opcode, Opcode::Add | Opcode::Mul | Opcode::And | Opcode::Or | Opcode::Xor);
        let is_loose = matches!(opcode, Opcode::FAdd | Opcode::FMul) && instruction.allows_reassociation();
        let touches_memory = instruction.may_read_memory() || instruction.may_write_memory();
        Ok(model::Instruction {
            operands: uses.iter().map(|&(value, user)| self.operand(value, user)).collect::<Built<_>>()?,
            incoming: uses
                .iter()
                .filter(|_| opcode == Opcode::Phi)
                .map(|&(_, from)| self.block(from))
                .collect(),
            block: self.block(block),
            scope: self.input.loops_of(block).last().map(|&around| self.repeated(around)),
            text: if self.is_worth_printing() {
                self.input.analyses.text_of(instruction)
            } else {
                format!("{opcode:?}")
            },
            speculatable: !touches_memory && instruction.is_speculatable(),
            has_side_effects: instruction.has_side_effects(),
            associative: is_exact || is_loose,
            fast_math: Some(instruction.fast_math_flags().into()).filter(|flags| *flags != 0),
            opcode,
        })
    }

    fn note_math_call(&mut self, id: ValueId, call: Value) {
        let may_fail = self.input.scope.may_set_errno(call);
        if !may_fail || errno_location(self.input.analyses.function().module()).is_some() {
            self.scop.movable_calls.insert(id);
            self.scop.sets_errno |= may_fail;
        }
    }

    pub fn expr(&mut self, scev: Scev) -> Built<Expr> {
        let mut cast =
            |cast, operand| Ok(Expr::Cast(cast, Box::new(self.expr(operand)?), self.ty(scev.ty())));
        let fold = match scev.kind() {
            ScevKind::Truncate(operand) => return cast(Cast::Truncate, operand),
            ScevKind::ZeroExtend(operand) => return cast(Cast::ZeroExtend, operand),
            ScevKind::SignExtend(operand) => return cast(Cast::SignExtend, operand),
            ScevKind::PtrToInt(operand) => return cast(Cast::PointerToInteger, operand),
            ScevKind::Constant | ScevKind::VScale | ScevKind::Unknown(_) => {
                return self.leaf(scev.value().ok_or(Dismissed::NotAffine)?);
            }
            ScevKind::AddRec { over, .. } | ScevKind::Polynomial { over } => {
                return Ok(Expr::Recurrence(self.repeated(over), self.exprs(scev.operands())?));
            }
            ScevKind::Add(_) => Fold::Add,
            ScevKind::Mul(_) => Fold::Mul,
            ScevKind::UDiv(..) => Fold::UnsignedDiv,
            ScevKind::MinMax(MinMax::SMin, _) => Fold::SignedMin,
            ScevKind::MinMax(MinMax::SMax, _) => Fold::SignedMax,
            ScevKind::MinMax(MinMax::UMax, _) => Fold::UnsignedMax,
            ScevKind::MinMax(MinMax::UMin | MinMax::SequentialUMin, _) => Fold::UnsignedMin,
        };
        Ok(Expr::Fold(fold, self.exprs(scev.operands())?))
    }

    fn exprs(&mut self, operands: Vec<Scev>) -> Built<Vec<Expr>> {
        operands.into_iter().map(|operand| self.expr(operand)).collect()
    }

    /// A parameter may hold a division that the region does, which must then be done before it.
    fn leaf(&mut self, value: Value) -> Built<Expr> {
        let fold = match value.opcode() {
            _ if !self.input.contains(value) || self.input.must_hoist(value) => {
                return Ok(Expr::Value(self.value(value)));
            }
            Some(ir::Opcode::SDiv) => Fold::SignedDiv,
            Some(ir::Opcode::SRem) => Fold::SignedRem,
            _ => return Err(Dismissed::NotAffine),
        };
        let operands = value.operands().into_iter().filter_map(|it| self.input.analyses.scev(it)).collect();
        Ok(Expr::Fold(fold, self.exprs(operands)?))
    }
}

fn opcode_of(instruction: Value) -> Opcode {
    use ir::Opcode as Ir;
    match instruction.opcode() {
        Some(Ir::Load) => Opcode::Load,
        Some(Ir::Store) => Opcode::Store,
        Some(Ir::Phi) => Opcode::Phi,
        Some(Ir::Select) => Opcode::Select,
        Some(Ir::ICmp | Ir::FCmp) => Opcode::Compare,
        Some(Ir::Freeze) => Opcode::Freeze,
        Some(Ir::GetElementPtr) => Opcode::Address,
        Some(Ir::Add) => Opcode::Add,
        Some(Ir::Sub) => Opcode::Sub,
        Some(Ir::Mul) => Opcode::Mul,
        Some(Ir::UDiv | Ir::SDiv | Ir::URem | Ir::SRem) => Opcode::Div,
        Some(Ir::Shl | Ir::LShr | Ir::AShr) => Opcode::Shift,
        Some(Ir::And) => Opcode::And,
        Some(Ir::Or) => Opcode::Or,
        Some(Ir::Xor) => Opcode::Xor,
        Some(Ir::FNeg) => Opcode::FNeg,
        Some(Ir::FAdd) => Opcode::FAdd,
        Some(Ir::FSub) => Opcode::FSub,
        Some(Ir::FMul) => Opcode::FMul,
        Some(Ir::FDiv) => Opcode::FDiv,
        Some(Ir::Call) => instruction.intrinsic_name().map_or(Opcode::Call, |name| {
            Opcode::Intrinsic(name.strip_prefix("llvm.").unwrap_or(&name).to_owned())
        }),
        Some(other) if other.is_cast() => Opcode::Cast,
        _ if instruction.is_terminator() => Opcode::Terminator,
        _ => Opcode::Other,
    }
}
