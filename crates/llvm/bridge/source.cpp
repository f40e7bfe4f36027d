// What the IR says of the source program: names, annotations and inlining.

#include "analysis.h"
#include "versions.h"

#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using hedra::Buffer;
using hedra::text;

extern "C" {

DILocation *hedra_location_inlined_at(DILocation *At) { return At->getInlinedAt(); }
Buffer hedra_location_directory(DILocation *At) { return text(At->getDirectory()); }

Buffer hedra_source_name(Function *F) {
  DISubprogram *Info = F->getSubprogram();
  if (Info && !Info->getName().empty())
    return text(Info->getName());
  // Without the types of its result and parameters.
  std::string Symbol = F->getName().str();
  ItaniumPartialDemangler Parts;
  std::unique_ptr<char, void (*)(void *)> Name(nullptr, std::free);
  if (!Parts.partialDemangle(Symbol.c_str()))
    Name.reset(Parts.getFunctionName(nullptr, nullptr));
  return text(Name ? Name.get() : demangle(Symbol));
}

Buffer hedra_variable_name(Value *V) {
  SmallVector<DbgVariableRecord *> Records;
  if (isa<Argument, Instruction>(V))
    hedra::findDebugValues(V, Records);
  append_range(Records, findDVRDeclares(V));
  for (DbgVariableRecord *Record : Records)
    if (!Record->hasArgList() && !Record->getExpression()->getNumElements())
      return text(Record->getVariable()->getName());
  return text("");
}

// The entries of `llvm.global.annotations` start with the function and the text.
bool hedra_is_annotated(Function *F, Buffer Wanted) {
  GlobalVariable *Table = F->getParent()->getNamedGlobal("llvm.global.annotations");
  return Table && Table->hasInitializer() && any_of(Table->getInitializer()->operands(), [&](Value *Item) {
           auto *Entry = dyn_cast<ConstantStruct>(Item);
           StringRef Text;
           return Entry && Entry->getNumOperands() > 1 && Entry->getOperand(0) == &hedra::originalOf(*F) &&
                  getConstantStringInfo(Entry->getOperand(1), Text) && Text == Wanted.text();
         });
}

bool hedra_wants_remarks(Function *F, Buffer Pass) {
  return OptimizationRemarkEmitter::allowExtraAnalysis(*F, Pass.text());
}

void hedra_function_remark(Function *F, bool Passed, Buffer Pass, Buffer Name, DILocation *At, Buffer Message) {
  std::string PassName = Pass.text().str();
  OptimizationRemark Done(PassName.c_str(), Name.text(), DebugLoc(At), &F->getEntryBlock());
  OptimizationRemarkMissed Missed(PassName.c_str(), Name.text(), DebugLoc(At), &F->getEntryBlock());
  auto &Remark = Passed ? static_cast<DiagnosticInfoOptimizationBase &>(Done) : Missed;
  Remark.insert(Message.text());
  OptimizationRemarkEmitter(F).emit(Remark);
}
}
