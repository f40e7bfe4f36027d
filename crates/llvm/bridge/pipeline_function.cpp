// Whole functions: a draft that can replace its original, a cheap look at loops, and the target.

#include "analysis.h"
#include "versions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace llvm;
using hedra::Buffer;
using hedra::text;

namespace {
struct Draft {
  FunctionAnalysisManager &FAM;
  Function &Original;
  Function &Copy;
  // The module's last variable before the draft. New functions are those after the copy.
  WeakVH LastVariable;
};

void eraseBody(Function &F) {
  for (BasicBlock &BB : F)
    BB.dropAllReferences();
  while (!F.empty())
    F.back().eraseFromParent();
}

// Erases the functions and variables that were added for the draft and that nothing uses.
void eraseUnusedAdditions(Draft &D) {
  Module &M = *D.Original.getParent();
  SmallVector<GlobalObject *> Added;
  for (Function &F : make_range(std::next(D.Copy.getIterator()), M.end()))
    Added.push_back(&F);
  for (auto It = M.global_end(); It != M.global_begin() && &*--It != D.LastVariable;)
    Added.push_back(&*It);

  auto IsUnused = [](GlobalObject *G) {
    G->removeDeadConstantUsers();
    return G->use_empty() && (G->isDeclaration() || G->isDiscardableIfUnused());
  };
  for (auto *It = find_if(Added, IsUnused); It != Added.end(); It = find_if(Added, IsUnused)) {
    if (auto *F = dyn_cast<Function>(*It))
      D.FAM.clear(*F, F->getName());
    (*It)->eraseFromParent();
    Added.erase(It);
  }
}
} // namespace

extern "C" {

Draft *hedra_draft_new(FunctionAnalysisManager *FAM, Function *F) {
  if (any_of(*F, [](BasicBlock &BB) { return BB.hasAddressTaken(); }))
    return nullptr;
  Module &M = *F->getParent();
  Function *Copy = Function::Create(F->getFunctionType(), F->getLinkage(), F->getAddressSpace(), "", &M);
  Copy->copyAttributesFrom(F);
  Copy->copyMetadata(F, 0);
  Copy->setMetadata(hedra::DraftOf, MDNode::get(M.getContext(), ValueAsMetadata::get(F)));
  Copy->takeName(F);

  // Not CloneFunction, which would also duplicate the debug information.
  ValueToValueMapTy Map;
  for (auto [From, To] : zip(F->args(), Copy->args())) {
    To.setName(From.getName());
    Map[&From] = &To;
  }
  SmallVector<BasicBlock *> Blocks;
  for (BasicBlock &BB : *F)
    Map[&BB] = Blocks.emplace_back(hedra::cloneBlock(&BB, Map, Copy));
  remapInstructionsInBlocks(Blocks, Map);
  // The marks that tie stores to variables must not be shared by two functions.
  DenseMap<DIAssignID *, DIAssignID *> Assignments;
  for (Instruction &I : instructions(Copy))
    at::remapAssignID(Assignments, I);
  return new Draft{*FAM, *F, *Copy, M.global_empty() ? nullptr : &*std::prev(M.global_end())};
}

Function *hedra_draft_function(Draft *D) { return &D->Copy; }

void hedra_draft_commit(Draft *D) {
  D->FAM.clear(D->Original, D->Copy.getName());
  D->FAM.clear(D->Copy, D->Copy.getName());
  eraseBody(D->Original);
  for (auto [From, To] : zip(D->Copy.args(), D->Original.args()))
    From.replaceAllUsesWith(&To);
  D->Original.splice(D->Original.end(), &D->Copy);
  D->Original.setAttributes(D->Copy.getAttributes());
}

void hedra_draft_drop(Draft *D) {
  D->FAM.clear(D->Copy, D->Copy.getName());
  D->Original.takeName(&D->Copy);
  eraseBody(D->Copy);
  eraseUnusedAdditions(*D);
  D->Copy.replaceAllUsesWith(&D->Original);
  D->Copy.eraseFromParent();
  delete D;
}

LoopInfo *hedra_loop_tree_new(Function *F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  if (!F->isDeclaration())
    FindFunctionBackedges(*F, BackEdges);
  return BackEdges.empty() ? nullptr : new LoopInfo(DominatorTree(*F));
}
Buffer hedra_loop_tree_loops(LoopInfo *LI) { return hedra::list(LI->getLoopsInPreorder()); }
void hedra_loop_tree_drop(LoopInfo *LI) { delete LI; }

unsigned hedra_vector_bits(FunctionAnalysisManager *FAM, Function *F) {
  auto &TTI = FAM->getResult<TargetIRAnalysis>(*F);
  return TTI.getRegisterBitWidth(TargetTransformInfo::RGK_FixedWidthVector).getFixedValue();
}

unsigned hedra_vector_registers(FunctionAnalysisManager *FAM, Function *F) {
  auto &TTI = FAM->getResult<TargetIRAnalysis>(*F);
  return TTI.getNumberOfRegisters(TTI.getRegisterClassForType(/*Vector=*/true));
}

// The features that the function's CPU and attributes imply, separated by commas.
Buffer hedra_target_features(Function *F) {
#if LLVM_VERSION_MAJOR >= 22
  const Triple &TT = F->getParent()->getTargetTriple();
#else
  std::string TT = Triple(F->getParent()->getTargetTriple()).str();
#endif
  StringRef CPU = F->getFnAttribute("target-cpu").getValueAsString();
  StringRef Stated = F->getFnAttribute("target-features").getValueAsString();
  // LLVM is slow to parse the features, and most functions state the same.
  static thread_local std::string LastAsked, Names;
  std::string Unknown, Asked = (Triple(TT).str() + " " + CPU + " " + Stated).str();
  if (std::exchange(LastAsked, Asked) == Asked)
    return text(Names);
  Names.clear();
  const Target *T = TargetRegistry::lookupTarget(TT, Unknown);
  std::unique_ptr<MCSubtargetInfo> Info(T ? T->createMCSubtargetInfo(TT, CPU, Stated) : nullptr);
  if (Info)
    for (const SubtargetFeatureKV &Feature : Info->getEnabledProcessorFeatures())
      (Names += Feature.Key) += ',';
  return text(Names);
}

Buffer hedra_x86_features(Buffer CPU) {
  SmallVector<StringRef> Features;
  if (X86::parseArchX86(CPU.text()) != X86::CK_None)
    X86::getFeaturesForCPU(CPU.text(), Features);
  StringMap<bool> Implied;
  for (StringRef Feature : Features)
    X86::updateImpliedFeatures(Feature, /*Enabled=*/true, Implied);
  append_range(Features, Implied.keys());
  sort(Features);
  return text(join(Features.begin(), std::unique(Features.begin(), Features.end()), ","));
}

bool hedra_has_kernel_code_model(Module *M) { return M->getCodeModel() == CodeModel::Kernel; }

Buffer hedra_producers(Module *M) {
  std::string Names;
  if (NamedMDNode *All = M->getNamedMetadata("llvm.ident"))
    for (MDNode *One : All->operands())
      (Names += cast<MDString>(One->getOperand(0))->getString()) += '\n';
  return text(Names);
}
}
