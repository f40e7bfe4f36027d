// What -fveclib provides.

#include "analysis.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

// The callees of a function that the vector library has a form of, each followed by a comma.
extern "C" hedra::Buffer hedra_vector_callees(FunctionAnalysisManager *FAM, Function *F) {
  auto &TLI = FAM->getResult<TargetLibraryAnalysis>(*F);
  std::string Names;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *Callee = Call->getCalledFunction(); Callee && TLI.isFunctionVectorizable(Callee->getName()))
        (Names += Callee->getName()) += ',';
  return hedra::text(Names);
}
