// What differs between LLVM 19, 20, 21 and 22. A difference in the types of one analysis or of the tool stands
// where it is used, under a test of LLVM_VERSION_MAJOR.
#pragma once

#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/ModRef.h"
#include "llvm/Transforms/Utils/Cloning.h"

namespace hedra {
using DebugRecords = llvm::SmallVector<llvm::DbgVariableRecord *>;

#if LLVM_VERSION_MAJOR >= 22
inline void findDebugUsers(llvm::Value *V, DebugRecords &Found) { llvm::findDbgUsers(V, Found); }
inline void findDebugValues(llvm::Value *V, DebugRecords &Found) { llvm::findDbgValues(V, Found); }
#else
// In a pass, variables are described by records, so there are no intrinsics to find.
inline void findDebugUsers(llvm::Value *V, DebugRecords &Found) {
  llvm::SmallVector<llvm::DbgVariableIntrinsic *> None;
  llvm::findDbgUsers(None, V, &Found);
}
inline void findDebugValues(llvm::Value *V, DebugRecords &Found) {
  llvm::SmallVector<llvm::DbgValueInst *> None;
  llvm::findDbgValues(None, V, &Found);
}
#endif

#if LLVM_VERSION_MAJOR >= 21
inline bool hasUseList(const llvm::Value &V) { return V.hasUseList(); }

inline llvm::BasicBlock *cloneBlock(llvm::BasicBlock *BB, llvm::ValueToValueMapTy &Map, llvm::Function *Into) {
  return llvm::CloneBasicBlock(BB, Map, "", Into, nullptr, /*MapAtoms=*/false);
}

inline bool mayBeCaptured(const llvm::Value *Pointer) { return llvm::PointerMayBeCaptured(Pointer, true); }
inline llvm::Attribute notCaptured(llvm::LLVMContext &Context) {
  return llvm::Attribute::getWithCaptureInfo(Context, llvm::CaptureInfo::none());
}

// The effects of an access to memory that is not reached through an argument.
inline llvm::MemoryEffects otherMemory(llvm::ModRefInfo How) {
  return llvm::MemoryEffects(llvm::IRMemLocation::Other, How) | llvm::MemoryEffects::errnoMemOnly(How);
}
inline llvm::MemoryEffects withoutErrno(const llvm::CallBase &, llvm::MemoryEffects Effects) {
  return Effects.getWithoutLoc(llvm::IRMemLocation::ErrnoMem);
}
#else
// These versions list the uses of plain constants too, across all modules of the context.
inline bool hasUseList(const llvm::Value &V) { return !llvm::isa<llvm::ConstantData>(V); }

inline llvm::BasicBlock *cloneBlock(llvm::BasicBlock *BB, llvm::ValueToValueMapTy &Map, llvm::Function *Into) {
  return llvm::CloneBasicBlock(BB, Map, "", Into);
}

inline bool mayBeCaptured(const llvm::Value *Pointer) { return llvm::PointerMayBeCaptured(Pointer, true, true); }
inline llvm::Attribute notCaptured(llvm::LLVMContext &Context) {
  return llvm::Attribute::get(Context, llvm::Attribute::NoCapture);
}

inline llvm::MemoryEffects otherMemory(llvm::ModRefInfo How) { return {llvm::IRMemLocation::Other, How}; }

// errno is no location of its own here. LLVM marks the math functions that may set it as writing any memory.
inline llvm::MemoryEffects withoutErrno(const llvm::CallBase &Call, llvm::MemoryEffects Effects) {
  static const llvm::TargetLibraryInfoImpl Library;
  const llvm::Function *Callee = Call.getCalledFunction();
  llvm::LibFunc Known;
  bool IsMath = Callee && Callee->isDeclaration() && !Callee->isIntrinsic() && !Call.isNoBuiltin() &&
                Effects.onlyWritesMemory() && Call.getType()->isFloatingPointTy() &&
                none_of(Call.args(), [](const llvm::Use &Passed) { return Passed->getType()->isPointerTy(); }) &&
                Library.getLibFunc(*Callee, Known);
  return IsMath ? llvm::MemoryEffects::none() : Effects;
}
#endif

inline bool onlyAccessesErrno(const llvm::CallBase &Call, llvm::MemoryEffects Effects) {
  return withoutErrno(Call, Effects).doesNotAccessMemory();
}

#if LLVM_VERSION_MAJOR >= 20
using ScaledIndices = llvm::SmallMapVector<llvm::Value *, llvm::APInt, 4>;
#else
using ScaledIndices = llvm::MapVector<llvm::Value *, llvm::APInt>;
#endif
} // namespace hedra
