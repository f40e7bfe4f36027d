// What the analysis*.cpp files share: one function's analyses, and how lists cross into Rust.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Analysis/RegionInfo.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/Support/MemAlloc.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {
class AAResults;
class AssumptionCache;
class LoopInfo;
class OptimizationRemarkEmitter;
class ScalarEvolution;
class TargetLibraryInfo;
} // namespace llvm

namespace hedra {

struct Analyses {
  llvm::Function &F;
  llvm::DominatorTree &DT;
  llvm::PostDominatorTree &PDT;
  llvm::LoopInfo &LI;
  llvm::ScalarEvolution &SE;
  llvm::AAResults &AA;
  llvm::AssumptionCache &AC;
  llvm::TargetLibraryInfo &TLI;
  llvm::OptimizationRemarkEmitter &ORE;
  // Not the manager's cached tree, because regions get added to this one.
  llvm::RegionInfo RI;
  // Regions that were made but are not in the tree.
  std::vector<std::unique_ptr<llvm::Region>> LooseRegions;
  // The numbers of unnamed values, once one has been printed.
  std::optional<llvm::ModuleSlotTracker> Slots = std::nullopt;
};

// The function that a draft is a copy of, and that has the callers. Any other function is its own.
const llvm::Function &originalOf(const llvm::Function &F);
inline constexpr char DraftOf[] = "hedra.draft_of";

// False if every object that a pointer may be based on is a variable of the program's own.
bool mayBeErrno(const llvm::Value *Pointer, unsigned Callers = 3);

// Pointers or bytes. Rust lends the ones it passes in, and frees the ones it gets back.
struct Buffer {
  void *Data;
  size_t Length;

  template <typename T> llvm::ArrayRef<T *> as() const { return {static_cast<T **>(Data), Length}; }
  llvm::StringRef text() const { return {static_cast<const char *>(Data), Length}; }
};

template <typename T> Buffer copy(const T *Data, size_t Length) {
  T *Copy = static_cast<T *>(llvm::safe_malloc(Length * sizeof(T)));
  std::copy_n(Data, Length, Copy);
  return {Copy, Length};
}

template <typename Range> Buffer list(Range &&Pointers) {
  llvm::SmallVector<const void *> Items;
  for (const auto *Pointer : Pointers)
    Items.push_back(Pointer);
  return copy(Items.data(), Items.size());
}

inline Buffer text(llvm::StringRef Text) { return copy(Text.data(), Text.size()); }

} // namespace hedra
