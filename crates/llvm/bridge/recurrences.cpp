// Recurrences that scalar evolution does not find by itself.

#include "analysis.h"

#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

extern "C" const SCEV *hedra_scev_from_zero(hedra::Analyses *A, const SCEV *S) {
  auto *Rec = dyn_cast<SCEVAddRecExpr>(S);
  if (!Rec || !Rec->isAffine())
    return S;
  ScalarEvolution &SE = A->SE;
  const SCEV *Start = Rec->getStart(), *Step = Rec->getOperand(1);
  // That a sum does not wrap says something of one term only if the other term has the same sign.
  bool SameSign = (SE.isKnownNonNegative(Start) && SE.isKnownNonNegative(Step)) ||
                  (SE.isKnownNonPositive(Start) && SE.isKnownNonPositive(Step));
  // No loop runs 2^63 times.
  bool Counts = Step->isOne() && SE.getTypeSizeInBits(Step->getType()) >= 64;
  SCEV::NoWrapFlags Flags = Rec->getNoWrapFlags();
  if (!SameSign && !Counts)
    Flags = ScalarEvolution::clearFlags(Flags, SCEV::FlagNSW);
  return SE.getAddRecExpr(SE.getZero(Step->getType()), Step, Rec->getLoop(), Flags);
}

extern "C" Value *hedra_scev_expand(hedra::Analyses *A, const SCEV *S, Instruction *Next) {
#if LLVM_VERSION_MAJOR >= 22
  SCEVExpander Expander(A->SE, "hedra", /*PreserveLCSSA=*/false);
#else
  SCEVExpander Expander(A->SE, A->F.getDataLayout(), "hedra", /*PreserveLCSSA=*/false);
#endif
  return Expander.isSafeToExpandAt(S, Next) ? Expander.expandCodeFor(S, S->getType(), Next) : nullptr;
}

extern "C" void hedra_scev_forget(hedra::Analyses *A, Loop *Changed) { A->SE.forgetLoop(Changed); }
