// Prints many values of one function. LLVM's plain printers number the whole function anew for each.

#include "pipeline.h"

#include "llvm/IR/Function.h"

using namespace llvm;
using hedra::Analyses;
using hedra::Buffer;
using hedra::printed;

static ModuleSlotTracker &slots(Analyses *A) {
  if (!A->Slots)
    A->Slots.emplace(A->F.getParent(), /*ShouldInitializeAllMetadata=*/false).incorporateFunction(A->F);
  return *A->Slots;
}

extern "C" {

Buffer hedra_value_text(Analyses *A, Value *V) {
  return printed([&](raw_ostream &OS) { V->print(OS, slots(A)); });
}
Buffer hedra_operand_text(Analyses *A, Value *V) {
  return printed([&](raw_ostream &OS) { V->printAsOperand(OS, /*PrintType=*/false, slots(A)); });
}
}
