// Dominators, loops, regions, memory and remarks of one function.

#include "analysis.h"
#include "versions.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AliasSetTracker.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/DominanceFrontier.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/RegionIterator.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

// Older versions of LLVM lack this table, and must still load the plugin to be told of their version.
asm(".weak _ZTVN4llvm21SimpleCaptureAnalysisE");

using namespace llvm;
using hedra::Analyses;
using hedra::Buffer;
using hedra::list;
using hedra::text;

namespace {
struct AliasSets {
  BatchAAResults AA;
  AliasSetTracker Tracker;
  explicit AliasSets(AAResults &Results) : AA(Results), Tracker(AA) {}
};

template <typename Remark>
void emit(Analyses *A, const char *Pass, StringRef Name, DILocation *At, BasicBlock *BB, StringRef Message) {
  Remark R(Pass, Name, DebugLoc(At), BB);
  R << Message;
  A->ORE.emit(R);
}

// Whether a type-based alias tag is that of a member of a struct, which `errno` is not.
bool isMember(const MDNode *Tag) {
  return Tag && Tag->getNumOperands() >= 3 && isa<MDNode>(Tag->getOperand(0)) &&
         Tag->getOperand(0) != Tag->getOperand(1);
}
} // namespace

extern "C" {

Analyses *hedra_analyses_new(FunctionAnalysisManager *FAM, Function *F) {
  auto *A = new Analyses{*F,
                         FAM->getResult<DominatorTreeAnalysis>(*F),
                         FAM->getResult<PostDominatorTreeAnalysis>(*F),
                         FAM->getResult<LoopAnalysis>(*F),
                         FAM->getResult<ScalarEvolutionAnalysis>(*F),
                         FAM->getResult<AAManager>(*F),
                         FAM->getResult<AssumptionAnalysis>(*F),
                         FAM->getResult<TargetLibraryAnalysis>(*F),
                         FAM->getResult<OptimizationRemarkEmitterAnalysis>(*F),
                         RegionInfo(),
                         {}};
  A->RI.recalculate(*F, &A->DT, &A->PDT, &FAM->getResult<DominanceFrontierAnalysis>(*F));
  return A;
}
void hedra_analyses_drop(Analyses *A) { delete A; }
void hedra_buffer_drop(void *Data) { free(Data); }
Function *hedra_analyses_function(Analyses *A) { return &A->F; }

// Dominators

bool hedra_dominates(Analyses *A, BasicBlock *X, BasicBlock *Y) { return A->DT.dominates(X, Y); }
bool hedra_value_dominates(Analyses *A, Value *Def, Instruction *At) { return A->DT.dominates(Def, At); }
bool hedra_is_reachable(Analyses *A, BasicBlock *BB) { return A->DT.isReachableFromEntry(BB); }
BasicBlock *hedra_immediate_dominator(Analyses *A, BasicBlock *BB) {
  auto *Node = A->DT.getNode(BB);
  return Node && Node->getIDom() ? Node->getIDom()->getBlock() : nullptr;
}

// Loops

Loop *hedra_loop_of(Analyses *A, BasicBlock *BB) { return A->LI.getLoopFor(BB); }
Buffer hedra_top_level_loops(Analyses *A) { return list(reverse(A->LI.getTopLevelLoops())); }
Buffer hedra_loop_blocks_in_order(Analyses *A, Loop *L) {
  LoopBlocksRPO Order(L);
  Order.perform(&A->LI);
  return list(Order);
}
BasicBlock *hedra_loop_header(Loop *L) { return L->getHeader(); }
BasicBlock *hedra_loop_preheader(Loop *L) { return L->getLoopPreheader(); }
Loop *hedra_loop_parent(Loop *L) { return L->getParentLoop(); }
unsigned hedra_loop_depth(Loop *L) { return L->getLoopDepth(); }
Buffer hedra_loop_children(Loop *L) { return list(L->getSubLoops()); }
Buffer hedra_loop_blocks(Loop *L) { return list(L->blocks()); }
bool hedra_loop_contains(Loop *L, BasicBlock *BB) { return L->contains(BB); }
bool hedra_loop_contains_loop(Loop *L, Loop *Inner) { return L->contains(Inner); }
DILocation *hedra_loop_location(Loop *L) { return L->getStartLoc().get(); }
Value *hedra_loop_id(Loop *L) {
  MDNode *Id = L->getLoopID();
  return Id ? MetadataAsValue::get(Id->getContext(), Id) : nullptr;
}
Buffer hedra_loop_latches(Loop *L) {
  SmallVector<BasicBlock *> Blocks;
  L->getLoopLatches(Blocks);
  return list(Blocks);
}
Buffer hedra_loop_exiting_blocks(Loop *L) {
  SmallVector<BasicBlock *> Blocks;
  L->getExitingBlocks(Blocks);
  return list(Blocks);
}
Buffer hedra_loop_exit_blocks(Loop *L) {
  SmallVector<BasicBlock *> Blocks;
  L->getExitBlocks(Blocks);
  return list(Blocks);
}

// Regions

Region *hedra_top_level_region(Analyses *A) { return A->RI.getTopLevelRegion(); }
Region *hedra_region_of(Analyses *A, BasicBlock *BB) { return A->RI.getRegionFor(BB); }
BasicBlock *hedra_region_entry(Region *R) { return R->getEntry(); }
BasicBlock *hedra_region_exit(Region *R) { return R->getExit(); }
BasicBlock *hedra_region_exiting_block(Region *R) { return R->getExitingBlock(); }
Region *hedra_region_parent(Region *R) { return R->getParent(); }
unsigned hedra_region_depth(Region *R) { return R->getDepth(); }
Buffer hedra_region_name(Region *R) { return text(R->getNameStr()); }
Buffer hedra_region_blocks(Region *R) { return list(R->blocks()); }
Buffer hedra_region_children(Region *R) { return list(map_range(*R, [](auto &Child) { return Child.get(); })); }
bool hedra_region_contains(Region *R, BasicBlock *BB) { return R->contains(BB); }
bool hedra_region_contains_region(Region *R, Region *Inner) { return R->contains(Inner); }
bool hedra_region_contains_loop(Region *R, Loop *L) { return R->contains(L); }
bool hedra_region_contains_value(Region *R, Value *V) {
  auto *I = dyn_cast<Instruction>(V);
  return I && R->contains(I);
}
Buffer hedra_region_nodes(Region *R) { return list(R->elements()); }
Buffer hedra_region_nodes_in_order(Region *R) { return list(ReversePostOrderTraversal<Region *>(R)); }
BasicBlock *hedra_node_entry(RegionNode *N) { return N->getEntry(); }
Region *hedra_node_region(RegionNode *N) { return N->isSubRegion() ? N->getNodeAs<Region>() : nullptr; }

Region *hedra_region_expanded(Analyses *A, Region *R) {
  Region *Expanded = R->getExpandedRegion();
  return Expanded ? A->LooseRegions.emplace_back(Expanded).get() : nullptr;
}
Region *hedra_region_between(Analyses *A, BasicBlock *Entry, BasicBlock *Exit) {
  return A->LooseRegions.emplace_back(new Region(Entry, Exit, &A->RI, &A->DT)).get();
}
void hedra_region_adopt(Analyses *A, Region *Parent, Region *R) {
  for (auto &Loose : A->LooseRegions)
    if (Loose.get() == R)
      Parent->addSubRegion(Loose.release(), /*moveChildren=*/true);
}

// Memory

bool hedra_always_continues(Analyses *, Value *V) {
  return !isa<Instruction>(V) || isGuaranteedToTransferExecutionToSuccessor(cast<Instruction>(V));
}
bool hedra_never_returns(Analyses *, Value *V) { return isa<CallBase>(V) && cast<CallBase>(V)->doesNotReturn(); }
bool hedra_is_safe_to_load(Analyses *A, Value *V, Instruction *At) {
  auto *Load = dyn_cast<LoadInst>(V);
  return Load && isSafeToLoadUnconditionally(Load->getPointerOperand(), Load->getType(), Load->getAlign(),
                                             A->F.getDataLayout(), At);
}
Value *hedra_underlying_object(Analyses *, Value *Pointer) { return getUnderlyingObject(Pointer); }
bool hedra_is_same_operation(Analyses *, Value *First, Value *Second) {
  auto *One = dyn_cast<Instruction>(First), *Other = dyn_cast<Instruction>(Second);
  return One && Other && One->isSameOperationAs(Other, Instruction::CompareIgnoringAlignment);
}
uint32_t hedra_dereferenceable_bytes(Analyses *A, Value *Pointer) {
  bool CanBeNull = false, CanBeFreed = false;
  uint64_t Bytes = Pointer->getPointerDereferenceableBytes(A->F.getParent()->getDataLayout(), CanBeNull, CanBeFreed);
  return CanBeNull || CanBeFreed ? 0 : std::min<uint64_t>(Bytes, UINT32_MAX);
}
Buffer hedra_assumptions(Analyses *A) {
  SmallVector<Value *> Calls;
  for (Value *Call : A->AC.assumptions())
    if (Call)
      Calls.push_back(Call);
  return list(Calls);
}

// Bits, from the lowest: reads, writes, only through arguments, only errno.
unsigned hedra_call_effects(Analyses *A, Value *V) {
  auto *Call = dyn_cast<CallBase>(V);
  MemoryEffects E = Call ? A->AA.getMemoryEffects(Call) : MemoryEffects::unknown();
  return (E.onlyWritesMemory() ? 0 : 1) | (E.onlyReadsMemory() ? 0 : 2) | (E.onlyAccessesArgPointees() ? 4 : 0) |
         (Call && hedra::onlyAccessesErrno(*Call, E) ? 8 : 0);
}
bool hedra_may_alias(Analyses *A, Value *X, Value *Y) {
  return !A->AA.isNoAlias(MemoryLocation::getBeforeOrAfter(X), MemoryLocation::getBeforeOrAfter(Y));
}
bool hedra_may_clobber(Analyses *A, Instruction *Writer, Instruction *Access) {
  auto Location = MemoryLocation::getOrNone(Access);
  if (!Location)
    return Writer->mayWriteToMemory();
  if (auto *Call = dyn_cast<CallBase>(Writer); Call && hedra::onlyAccessesErrno(*Call, A->AA.getMemoryEffects(Call)))
    return !isMember(Location->AATags.TBAA) && isModSet(A->AA.getModRefInfo(Writer, Location)) &&
           hedra::mayBeErrno(Location->Ptr);
  // The two may run in different iterations, where their offsets differ.
  return isModSet(A->AA.getModRefInfo(Writer, MemoryLocation::getBeforeOrAfter(Location->Ptr, Location->AATags)));
}
// The base and the constant offset, then each variable index and its scale; nothing for other values.
Buffer hedra_gep_offset(Analyses *A, Value *V) {
  SmallVector<Value *> Parts;
  if (auto *GEP = dyn_cast<GEPOperator>(V); GEP && GEP->getType()->isPointerTy()) {
    const DataLayout &Layout = A->F.getDataLayout();
    APInt Offset(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
    hedra::ScaledIndices Scaled;
    if (GEP->collectOffset(Layout, Offset.getBitWidth(), Scaled, Offset)) {
      Parts.append({GEP->getPointerOperand(), ConstantInt::get(V->getContext(), Offset)});
      for (auto &[Index, Scale] : Scaled)
        Parts.append({Index, ConstantInt::get(V->getContext(), Scale)});
    }
  }
  return list(Parts);
}

AliasSets *hedra_alias_sets_new(Analyses *A) { return new AliasSets(A->AA); }
void hedra_alias_sets_drop(AliasSets *S) { delete S; }
void hedra_alias_sets_add(AliasSets *S, Instruction *I) { S->Tracker.add(I); }
void hedra_alias_sets_add_unknown(AliasSets *S, Instruction *I) { S->Tracker.addUnknown(I); }
AliasSet *hedra_alias_sets_add_array(AliasSets *S, Value *Pointer, Instruction *Access) {
  // Scopes may hold within one iteration only, so only the types are kept.
  AAMDNodes Tags = Access->getAAMetadata();
  Tags.Scope = Tags.NoAlias = nullptr;
  return &S->Tracker.getAliasSetFor(MemoryLocation::getBeforeOrAfter(Pointer, Tags));
}
Buffer hedra_alias_sets_all(AliasSets *S) {
  SmallVector<const AliasSet *> Sets;
  for (const AliasSet &Set : S->Tracker)
    if (!Set.isForwardingAliasSet())
      Sets.push_back(&Set);
  return list(Sets);
}
bool hedra_alias_set_is_must(AliasSet *S) { return S->isMustAlias(); }
Buffer hedra_alias_set_pointers(AliasSet *S) { return list(S->getPointers()); }

// Remarks

DILocation *hedra_location_of(Analyses *, Value *V) {
  return isa<Instruction>(V) ? cast<Instruction>(V)->getDebugLoc().get() : nullptr;
}
unsigned hedra_location_line(DILocation *At) { return At->getLine(); }
unsigned hedra_location_column(DILocation *At) { return At->getColumn(); }
Buffer hedra_location_file(DILocation *At) { return text(At->getFilename()); }

void hedra_remark(Analyses *A, unsigned Kind, Buffer Pass, Buffer Name, DILocation *At, BasicBlock *BB,
                  Buffer Message) {
  auto *Emit = Kind == 0   ? emit<OptimizationRemark>
               : Kind == 1 ? emit<OptimizationRemarkMissed>
               : Kind == 2 ? emit<OptimizationRemarkAnalysis>
                           : emit<DiagnosticInfoOptimizationFailure>;
  Emit(A, Pass.text().str().c_str(), Name.text(), At, BB, Message.text());
}

// Copying code

Buffer hedra_copy_loop(Analyses *A, Loop *L) {
  formLCSSARecursively(*L, A->DT, &A->LI, &A->SE);
  BasicBlock *Fork = L->getLoopPreheader();
  BasicBlock *Preheader = Fork->splitBasicBlock(Fork->getTerminator(), L->getHeader()->getName() + ".checked");
  SmallVector<BasicBlock *> Originals = {Preheader}, Copies, Exits;
  append_range(Originals, L->blocks());
  ValueToValueMapTy Map;
  for (BasicBlock *BB : Originals)
    Map[BB] = Copies.emplace_back(CloneBasicBlock(BB, Map, ".unchecked", &A->F));
  remapInstructionsInBlocks(Copies, Map);

  L->getUniqueExitBlocks(Exits);
  for (BasicBlock *Exit : Exits)
    for (PHINode &Phi : Exit->phis())
      for (unsigned I = 0, Count = Phi.getNumIncomingValues(); I < Count; ++I)
        if (Value *From = Map.lookup(Phi.getIncomingBlock(I))) {
          Value *Copy = Map.lookup(Phi.getIncomingValue(I));
          Phi.addIncoming(Copy ? Copy : Phi.getIncomingValue(I), cast<BasicBlock>(From));
        }
  return list(Copies);
}

bool hedra_unroll_whole(Analyses *A, Loop *L, unsigned Trips) {
  formLCSSARecursively(*L->getOutermostLoop(), A->DT, &A->LI, &A->SE);
  UnrollLoopOptions Options{};
  Options.Count = Trips;
  return UnrollLoop(L, Options, &A->LI, &A->SE, &A->DT, &A->AC, /*TTI=*/nullptr, /*ORE=*/nullptr,
                    /*PreserveLCSSA=*/true) != LoopUnrollResult::Unmodified;
}

bool hedra_inline_call(Value *V) {
  auto *Call = dyn_cast<CallBase>(V);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || Callee->isDeclaration() || Callee->isInterposable() || Call->isNoInline() ||
      !isInlineViable(*Callee).isSuccess())
    return false;
  InlineFunctionInfo Info;
  return InlineFunction(*Call, Info, /*MergeAttributes=*/true).isSuccess();
}
}
