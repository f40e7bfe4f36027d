// Questions about IR, and edits of it, that the C API lacks. Callers check the kinds of their arguments.

#include "versions.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/raw_ostream.h"

#include <cstring>

using namespace llvm;

// The caller frees the text with LLVMDisposeMessage.
template <typename Print> static char *printed(Print print) {
  std::string text;
  raw_string_ostream out(text);
  print(out);
  return strdup(text.c_str());
}

// The place before an instruction and its debug records, which no phi may follow.
static BasicBlock::iterator head(Instruction *inst) {
  BasicBlock::iterator place = inst->getIterator();
  place.setHeadBit(true);
  return place;
}

template <typename Part> static void erase(Part *part, bool frees) {
  if (frees) {
    part->eraseFromParent();
    return;
  }
  // All that the destructor does to the rest of the IR.
  part->dropAllReferences();
  part->removeFromParent();
  if (part->isUsedByMetadata())
    ValueAsMetadata::handleRAUW(part, PoisonValue::get(part->getType()));
  if (part->hasValueHandle())
    ValueHandleBase::ValueIsDeleted(part);
}

extern "C" {

char *hedra_ir_print_operand(Value *value) {
  return printed([&](raw_ostream &out) { value->printAsOperand(out, false); });
}

char *hedra_ir_print_type(Type *type) {
  return printed([&](raw_ostream &out) { type->print(out, false, true); });
}

char *hedra_ir_verify(Function *function) {
  return printed([&](raw_ostream &out) { verifyFunction(*function, &out); });
}

bool hedra_ir_has_fixed_size(Type *type) { return type->isSized() && !type->isScalableTy(); }

bool hedra_ir_int_value(ConstantInt *constant, int64_t *value) {
  std::optional<int64_t> fitted = constant->getValue().trySExtValue();
  *value = fitted.value_or(0);
  return fitted.has_value();
}

bool hedra_ir_has_use_list(Value *value) { return hedra::hasUseList(*value); }
bool hedra_ir_may_read(Instruction *inst) { return inst->mayReadFromMemory(); }
bool hedra_ir_may_write(Instruction *inst) { return inst->mayWriteToMemory(); }
bool hedra_ir_has_side_effects(Instruction *inst) { return inst->mayHaveSideEffects(); }
bool hedra_ir_is_volatile(Instruction *inst) { return inst->isVolatile(); }
bool hedra_ir_is_atomic(Instruction *inst) { return inst->isAtomic(); }
bool hedra_ir_is_eh_pad(Instruction *inst) { return inst->isEHPad(); }
bool hedra_ir_is_speculatable(Instruction *inst) { return isSafeToSpeculativelyExecute(inst); }
bool hedra_ir_is_well_defined(Instruction *inst) { return isGuaranteedNotToBeUndefOrPoison(inst); }
bool hedra_ir_has_nsw(Instruction *inst) { return isa<OverflowingBinaryOperator>(inst) && inst->hasNoSignedWrap(); }
bool hedra_ir_has_nuw(Instruction *inst) { return isa<OverflowingBinaryOperator>(inst) && inst->hasNoUnsignedWrap(); }
void hedra_ir_drop_poison_flags(Instruction *inst) { inst->dropPoisonGeneratingAnnotations(); }
void hedra_ir_drop_ub_hints(Instruction *inst) { inst->dropUBImplyingAttrsAndMetadata(); }
void hedra_ir_forbid_contraction(Instruction *inst) { inst->setHasAllowContract(false); }
void hedra_ir_copy_flags(Instruction *to, Instruction *from) { to->copyIRFlags(from); }
void hedra_ir_move_before(Instruction *inst, Instruction *next) { inst->moveBefore(*next->getParent(), head(next)); }

const char *hedra_ir_intrinsic_name(IntrinsicInst *call, size_t *length) {
  StringRef name = Intrinsic::getBaseName(call->getIntrinsicID());
  *length = name.size();
  return name.data();
}

void hedra_ir_remove_incoming(PHINode *phi, BasicBlock *block) {
  phi->removeIncomingValueIf([&](unsigned index) { return phi->getIncomingBlock(index) == block; }, false);
}

ConstantInt *hedra_ir_case_value(SwitchInst *inst, unsigned index) { return (inst->case_begin() + index)->getCaseValue(); }

void hedra_ir_erase(Value *value, bool frees) {
  if (auto *inst = dyn_cast<Instruction>(value)) {
    inst->setMetadata(LLVMContext::MD_DIAssignID, nullptr);
    erase(inst, frees);
  } else if (auto *block = dyn_cast<BasicBlock>(value)) {
    erase(block, frees);
  } else {
    erase(cast<Function>(value), frees);
  }
}

BasicBlock *hedra_ir_split_before(Instruction *inst, const char *name) {
  return inst->getParent()->splitBasicBlock(head(inst), name);
}

MDNode *hedra_ir_distinct_node(LLVMContext *context, Metadata **operands, size_t count, bool namesItself) {
  SmallVector<Metadata *> all(namesItself, nullptr);
  all.append(operands, operands + count);
  MDNode *node = MDNode::getDistinct(*context, all);
  if (namesItself)
    node->replaceOperandWith(0, node);
  return node;
}
}
