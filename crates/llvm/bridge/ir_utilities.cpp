// LLVM's own utilities for code that has just been generated.

#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

extern "C" {

void hedra_ir_promote(Function *function, Value **slots, size_t count) {
  SmallVector<AllocaInst *> promotable;
  for (Value *slot : ArrayRef(slots, count))
    if (auto *alloca = dyn_cast<AllocaInst>(slot))
      if (alloca->getFunction() == function && isAllocaPromotable(alloca))
        promotable.push_back(alloca);
  if (promotable.empty())
    return;
  DominatorTree dominators(*function);
  PromoteMemToReg(promotable, dominators);
}

void hedra_ir_hide_memory_effects(CallBase *call) { call->setOnlyAccessesInaccessibleMemory(); }

void hedra_ir_run_at_start(Function *function) { appendToGlobalCtors(*function->getParent(), function, 65535); }
void hedra_ir_run_at_exit(Function *function) { appendToGlobalDtors(*function->getParent(), function, 65535); }

void hedra_ir_adopt_debug_locations(Function *function, Function *parent) {
  DISubprogram *outer = parent->getSubprogram(), *own = nullptr;
  if (outer) {
    DIBuilder builder(*function->getParent(), false, outer->getUnit());
    DISubroutineType *type = builder.createSubroutineType(builder.getOrCreateTypeArray({}));
    auto flags = DISubprogram::SPFlagDefinition | DISubprogram::SPFlagOptimized | DISubprogram::SPFlagLocalToUnit;
    own = builder.createFunction(outer->getUnit(), function->getName(), function->getName(), outer->getFile(),
                                 outer->getLine(), type, outer->getLine(), DINode::FlagArtificial, flags);
    builder.finalizeSubprogram(own);
    function->setSubprogram(own);
  }
  DenseMap<const MDNode *, MDNode *> moved;
  auto adopt = [&](DebugLoc location) {
    return own && location ? DebugLoc::replaceInlinedAtSubprogram(location, *own, function->getContext(), moved)
                           : DebugLoc();
  };
  for (Instruction &inst : instructions(function)) {
    inst.setDebugLoc(adopt(inst.getDebugLoc()));
    updateLoopMetadataDebugLocations(
        inst, [&](Metadata *part) { return isa<DILocation>(part) ? adopt(cast<DILocation>(part)).get() : part; });
  }
}
}
