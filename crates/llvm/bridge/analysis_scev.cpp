// ScalarEvolution and delinearization.

#include "analysis.h"

#include "llvm/Analysis/Delinearization.h"
#include "llvm/Analysis/ScalarEvolutionDivision.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/DataLayout.h"

using namespace llvm;
using hedra::Analyses;
using hedra::Buffer;
using hedra::list;
using hedra::text;

namespace {
using Scev = const SCEV;
using Scevs = SmallVector<Scev *, 4>;

Scevs scevs(Buffer Items) { return Scevs(Items.as<Scev>()); }
Scev *computed(Scev *S) { return isa<SCEVCouldNotCompute>(S) ? nullptr : S; }
} // namespace

// `ScevKind::of` in Rust reads these numbers.
static_assert(scConstant == 0 && scAddRecExpr == 8 && scUnknown == 15);

extern "C" {

unsigned hedra_scev_kind(Scev *S) { return S->getSCEVType(); }
Type *hedra_scev_type(Scev *S) { return S->getType(); }
Buffer hedra_scev_operands(Scev *S) { return list(S->operands()); }
unsigned hedra_scev_size(Scev *S) { return S->getExpressionSize(); }
const Loop *hedra_scev_loop(Scev *S) { return isa<SCEVAddRecExpr>(S) ? cast<SCEVAddRecExpr>(S)->getLoop() : nullptr; }
Value *hedra_scev_value(Scev *S) {
  if (auto *Constant = dyn_cast<SCEVConstant>(S))
    return Constant->getValue();
  return isa<SCEVUnknown>(S) ? cast<SCEVUnknown>(S)->getValue() : nullptr;
}
bool hedra_scev_as_i64(Scev *S, int64_t *Result) {
  auto Value = isa<SCEVConstant>(S) ? cast<SCEVConstant>(S)->getAPInt().trySExtValue() : std::nullopt;
  *Result = Value.value_or(0);
  return Value.has_value();
}
bool hedra_scev_has_nsw(Scev *S) { return isa<SCEVNAryExpr>(S) && cast<SCEVNAryExpr>(S)->hasNoSignedWrap(); }
Buffer hedra_scev_text(Scev *S) {
  std::string Text;
  raw_string_ostream(Text) << *S;
  return text(Text);
}

Scev *hedra_scev_of(Analyses *A, Value *V) { return A->SE.isSCEVable(V->getType()) ? A->SE.getSCEV(V) : nullptr; }
Scev *hedra_scev_at_scope(Analyses *A, Scev *S, Loop *L) { return A->SE.getSCEVAtScope(S, L); }
Scev *hedra_backedge_count(Analyses *A, Loop *L) { return computed(A->SE.getBackedgeTakenCount(L)); }
Scev *hedra_max_backedge_count(Analyses *A, Loop *L) { return computed(A->SE.getConstantMaxBackedgeTakenCount(L)); }
Scev *hedra_exit_count(Analyses *A, Loop *L, BasicBlock *BB) { return computed(A->SE.getExitCount(L, BB)); }
bool hedra_scev_is_invariant(Analyses *A, Scev *S, Loop *L) { return A->SE.isLoopInvariant(S, L); }
unsigned hedra_scev_bits(Analyses *A, Scev *S) { return A->SE.getTypeSizeInBits(S->getType()); }
Scev *hedra_scev_pointer_base(Analyses *A, Scev *S) { return A->SE.getPointerBase(S); }
Scev *hedra_scev_pointer_offset(Analyses *A, Scev *S) {
  return S->getType()->isPointerTy() ? A->SE.removePointerBase(S) : S;
}
Scev *hedra_scev_element_size(Analyses *A, Instruction *I) { return A->SE.getElementSize(I); }

// The least and the greatest value; then, if the range wraps, the values on either side of its hole.
Buffer hedra_scev_signed_range(Analyses *A, Scev *S) {
  ConstantRange Range = A->SE.getSignedRange(S);
  if (Range.isEmptySet())
    Range = ConstantRange::getFull(Range.getBitWidth());
  Scevs Bounds = {A->SE.getConstant(Range.getSignedMin()), A->SE.getConstant(Range.getSignedMax())};
  if (!Range.isFullSet() && Range.isSignWrappedSet())
    Bounds.append({A->SE.getConstant(Range.getUpper() - 1), A->SE.getConstant(Range.getLower())});
  return list(Bounds);
}

Scev *hedra_scev_constant(Analyses *A, Type *Ty, int64_t Value) {
  return A->SE.getConstant(APInt(64, Value).sextOrTrunc(A->SE.getTypeSizeInBits(Ty)));
}
Scev *hedra_scev_unknown(Analyses *A, Value *V) { return A->SE.getUnknown(V); }
Scev *hedra_scev_minus(Analyses *A, Scev *X, Scev *Y) { return computed(A->SE.getMinusSCEV(X, Y)); }
Scev *hedra_scev_sign_extend(Analyses *A, Scev *S, Type *Ty) { return A->SE.getTruncateOrSignExtend(S, Ty); }
Scev *hedra_scev_zero_extend(Analyses *A, Scev *S, Type *Ty) { return A->SE.getTruncateOrZeroExtend(S, Ty); }
Scev *hedra_scev_sum(Analyses *A, Buffer Terms) {
  Scevs Operands = scevs(Terms);
  return A->SE.getAddExpr(Operands);
}
Scev *hedra_scev_product(Analyses *A, Buffer Factors) {
  Scevs Operands = scevs(Factors);
  return A->SE.getMulExpr(Operands);
}
Scev *hedra_scev_add_rec(Analyses *A, Scev *Start, Scev *Step, Loop *L) {
  return A->SE.getAddRecExpr(Start, Step, L, SCEV::FlagAnyWrap);
}
Scev *hedra_scev_with_operands(Analyses *A, Scev *S, Buffer New) {
  ScalarEvolution &SE = A->SE;
  Scevs Operands = scevs(New);
  switch (SCEVTypes Kind = S->getSCEVType()) {
  case scTruncate:
  case scZeroExtend:
  case scSignExtend:
  case scPtrToInt:
    return SE.getCastExpr(Kind, Operands[0], S->getType());
  case scAddExpr:
    return SE.getAddExpr(Operands);
  case scMulExpr:
    return SE.getMulExpr(Operands);
  case scUDivExpr:
    return SE.getUDivExpr(Operands[0], Operands[1]);
  case scAddRecExpr:
    return SE.getAddRecExpr(Operands, cast<SCEVAddRecExpr>(S)->getLoop(), SCEV::FlagAnyWrap);
  case scUMaxExpr:
  case scSMaxExpr:
  case scUMinExpr:
  case scSMinExpr:
    return SE.getMinMaxExpr(Kind, Operands);
  case scSequentialUMinExpr:
    return SE.getSequentialMinMaxExpr(Kind, Operands);
  default:
    return S;
  }
}
Buffer hedra_scev_divide(Analyses *A, Scev *Numerator, Scev *Denominator) {
  Scev *Parts[2];
  SCEVDivision::divide(A->SE, Numerator, Denominator, &Parts[0], &Parts[1]);
  return list(Parts);
}

Buffer hedra_parametric_terms(Analyses *A, Scev *S) {
  Scevs Terms;
  collectParametricTerms(A->SE, S, Terms);
  return list(Terms);
}
Buffer hedra_array_dimensions(Analyses *A, Buffer Strides, Scev *ElementSize) {
  Scevs Terms = scevs(Strides), Sizes;
  findArrayDimensions(A->SE, Terms, Sizes, ElementSize);
  return list(Sizes);
}
Buffer hedra_subscripts(Analyses *A, Scev *Offset, Buffer Dimensions) {
  Scevs Sizes = scevs(Dimensions), Subscripts;
  computeAccessFunctions(A->SE, Offset, Subscripts, Sizes);
  return list(Subscripts);
}
// The subscripts, then the sizes, of which there is one fewer.
Buffer hedra_gep_subscripts(Analyses *A, Value *V) {
  Scevs Subscripts, Sizes;
  if (auto *GEP = dyn_cast<GetElementPtrInst>(V); GEP && !GEP->getType()->isVectorTy()) {
#if LLVM_VERSION_MAJOR >= 22
    getIndexExpressionsFromGEP(A->SE, GEP, Subscripts, Sizes);
#else
    // Its sizes are cut to 32 bits, so they are read from the types again.
    SmallVector<int> Cut;
    getIndexExpressionsFromGEP(A->SE, GEP, Subscripts, Cut);
    Type *Part = GEP->getSourceElementType(), *Index = A->F.getDataLayout().getIndexType(GEP->getType());
    for (unsigned Left = GEP->getNumIndices() - 1; !Cut.empty() && Left > 0; --Left, Part = Part->getArrayElementType())
      if (Left <= Cut.size())
        Sizes.push_back(A->SE.getConstant(Index, Part->getArrayNumElements()));
#endif
  }
  Subscripts.append(Sizes);
  return list(Subscripts);
}
}
