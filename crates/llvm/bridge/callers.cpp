// What the callers of a function tell of its parameters.

#include "analysis.h"

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/AbstractCallSite.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

const Function &hedra::originalOf(const Function &F) {
  MDNode *Link = F.getMetadata(DraftOf);
  return Link ? *mdconst::extract<Function>(Link->getOperand(0)) : F;
}

bool hedra::mayBeErrno(const Value *Pointer, unsigned Callers) {
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(Pointer, Objects);
  return any_of(Objects, [&](const Value *Object) {
    // A small C library may keep it in a variable of that name, or in a structure with its other state.
    if (auto *Variable = dyn_cast<GlobalVariable>(Object))
      return Variable->isThreadLocal() || Variable->getName().contains("errno") ||
             (Variable->isDeclaration() && Variable->getValueType()->isStructTy());
    auto *Parameter = dyn_cast<Argument>(Object);
    if (!Parameter)
      return !isa<AllocaInst>(Object);
    // This also follows the calls that OpenMP's run time makes on the program's behalf.
    const Function &F = originalOf(*Parameter->getParent());
    return !Callers || !F.hasLocalLinkage() || F.use_empty() || any_of(F.uses(), [&](const Use &U) {
      AbstractCallSite Call(&U);
      unsigned Index = Parameter->getArgNo();
      Value *Passed = Call && Call.isCallee(&U) && Index < Call.getNumArgOperands() ? Call.getCallArgOperand(Index) : nullptr;
      return !Passed || !Passed->getType()->isPointerTy() || mayBeErrno(Passed, Callers - 1);
    });
  });
}
