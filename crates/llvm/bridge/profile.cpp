// What the profile of -fprofile-use or -fprofile-sample-use says about blocks.

#include "analysis.h"

#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Transforms/Utils/SizeOpts.h"

using namespace llvm;

namespace {
template <typename Test> hedra::Buffer blocksWhere(FunctionAnalysisManager *FAM, Function *F, Test Holds) {
  SmallVector<const BasicBlock *> Found;
  if (F->hasProfileData()) {
    ProfileSummaryInfo PSI(*F->getParent());
    auto &BFI = FAM->getResult<BlockFrequencyAnalysis>(*F);
    for (const BasicBlock &BB : *F)
      if (Holds(&BB, &PSI, &BFI))
        Found.push_back(&BB);
  }
  return hedra::list(Found);
}
} // namespace

extern "C" hedra::Buffer hedra_cold_blocks(FunctionAnalysisManager *FAM, Function *F) {
  return blocksWhere(FAM, F, [](auto *BB, auto *PSI, auto *BFI) {
    return shouldOptimizeForSize(BB, PSI, BFI, PGSOQueryType::IRPass);
  });
}

extern "C" hedra::Buffer hedra_hot_blocks(FunctionAnalysisManager *FAM, Function *F) {
  return blocksWhere(FAM, F, [](auto *BB, auto *PSI, auto *BFI) { return PSI->isHotBlock(BB, BFI); });
}
