// Honours the attribute and the loop property that src/pipeline/skips.rs writes.

#include "pipeline.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

// `any_cast` compares the addresses of these. With the headers of LLVM 19, the plugin would get copies of its own.
#if LLVM_VERSION_MAJOR < 22
extern template struct llvm::Any::TypeId<const Function *>;
extern template struct llvm::Any::TypeId<const Loop *>;
#endif

namespace {
bool skips(const Function &F, const Loop *L, StringRef Pass) {
  Attribute Names = F.getFnAttribute("hedra-skips");
  if (!Names.isValid())
    return false;
  MDNode *Own = L ? findOptionMDForLoop(L, "hedra.loop.skips") : nullptr;
  return is_contained(split(Names.getValueAsString(), ','), Pass) ||
         (Own && any_of(Own->operands(), [&](const MDOperand &Name) { return Name.equalsStr(Pass); }));
}

bool shouldRun(StringRef Pass, const Any &IR) {
  if (auto *F = any_cast<const Function *>(&IR))
    return !skips(**F, nullptr, Pass);
  auto *L = any_cast<const Loop *>(&IR);
  return !L || !skips(*(*L)->getHeader()->getParent(), *L, Pass);
}
} // namespace

void hedra::honourSkips(PassBuilder &PB) {
  if (PassInstrumentationCallbacks *Callbacks = PB.getPassInstrumentationCallbacks())
    Callbacks->registerShouldRunOptionalPassCallback(shouldRun);
}
