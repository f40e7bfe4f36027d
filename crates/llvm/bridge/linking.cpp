// Run-time support that comes as bitcode.

#include "analysis.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"

using namespace llvm;
using hedra::Buffer;

extern "C" Buffer hedra_link_privately(Module *Into, Buffer Bitcode) {
  SmallVector<Function *> Added;
  auto Support = parseBitcodeFile(MemoryBufferRef(Bitcode.text(), "support"), Into->getContext());
  if (!Support) {
    consumeError(Support.takeError());
    return hedra::list(Added);
  }
  Module &M = **Support;
  M.setTargetTriple(Into->getTargetTriple());
  M.setDataLayout(Into->getDataLayout());
  while (!M.named_metadata_empty())
    M.eraseNamedMetadata(&*M.named_metadata_begin());
  constexpr char Mark[] = "hedra-linked";
  for (Function &F : M) {
    for (StringRef Name : {"target-cpu", "target-features", "tune-cpu"})
      F.removeFnAttr(Name);
    if (!F.isDeclaration())
      F.addFnAttr(Mark);
  }
  // Weak during the link, so that it merges with the same variable from an earlier link.
  std::vector<std::string> Variables;
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasExternalLinkage() && !Variable.isDeclaration()) {
      Variables.emplace_back(Variable.getName());
      for (GlobalVariable *Each : {&Variable, Into->getNamedGlobal(Variable.getName())})
        if (Each)
          Each->setLinkage(GlobalValue::WeakAnyLinkage);
    }
  if (!Linker::linkModules(*Into, std::move(*Support)))
    for (Function &F : *Into)
      if (F.hasFnAttribute(Mark)) {
        F.removeFnAttr(Mark);
        F.setLinkage(GlobalValue::InternalLinkage);
        Added.push_back(&F);
      }
  for (StringRef Name : Variables)
    if (GlobalVariable *Variable = Into->getNamedGlobal(Name))
      Variable->setLinkage(GlobalValue::InternalLinkage);
  return hedra::list(Added);
}
