// The steps of copying code into a function of its own, and of calling that function.

#include "analysis.h"
#include "versions.h"

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/EHPersonalities.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;
using hedra::Analyses;
using hedra::Buffer;

namespace {
SmallVector<const Value *> objectsOf(const Value *Pointer) {
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(Pointer, Objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  return Objects;
}

bool describesOnlyValuesOf(DbgRecord &Record, Function &F) {
  auto *Variable = dyn_cast<DbgVariableRecord>(&Record);
  return Variable && !Variable->isDbgAssign() && all_of(Variable->location_ops(), [&](Value *V) {
           if (auto *I = dyn_cast<Instruction>(V))
             return I->getFunction() == &F;
           return !isa<Argument>(V) || cast<Argument>(V)->getParent() == &F;
         });
}

// What the instructions of a function do to memory, by the objects that they access.
struct Effects {
  MemoryEffects All = MemoryEffects::none();
  SmallPtrSet<const Value *, 8> Written;

  void add(const Value *Pointer, ModRefInfo How) {
    for (const Value *Object : objectsOf(Pointer)) {
      if (isModSet(How))
        Written.insert(Object);
      if (isa<Argument>(Object) || !isIdentifiedObject(Object))
        All |= MemoryEffects::argMemOnly(How);
      if (!isa<Argument, AllocaInst>(Object))
        All |= hedra::otherMemory(How);
    }
  }

  void add(CallBase &Call) {
    MemoryEffects Own = Call.getMemoryEffects();
    All |= Own.getWithoutLoc(IRMemLocation::ArgMem);
    for (Value *Passed : Call.args())
      if (Passed->getType()->isPointerTy())
        add(Passed, Own.getModRef(IRMemLocation::ArgMem));
  }
};
} // namespace

extern "C" {

Buffer hedra_underlying_objects(Value *Pointer) { return hedra::list(objectsOf(Pointer)); }

bool hedra_is_static_variable(Value *V) { return isa<GlobalVariable>(V) && cast<GlobalVariable>(V)->hasLocalLinkage(); }

bool hedra_only_accesses_arguments(Value *V) {
  auto *Call = dyn_cast<CallBase>(V);
  return Call && Call->doesNotThrow() &&
         hedra::withoutErrno(*Call, Call->getMemoryEffects()).onlyAccessesInaccessibleOrArgMem();
}

Buffer hedra_copy_blocks(Function *Into, Buffer Originals, Buffer Outer, Buffer Inner) {
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies;
  for (BasicBlock *BB : Originals.as<BasicBlock>()) {
    Map[BB] = Copies.emplace_back(hedra::cloneBlock(BB, Map, Into));
    Into->setSubprogram(BB->getParent()->getSubprogram());
  }
  for (auto [From, To] : zip(Outer.as<Value>(), Inner.as<Value>())) {
    Map[From] = To;
    // Remarks name values as the source does.
    SmallVector<DbgVariableRecord *> Records;
    hedra::findDebugUsers(From, Records);
    for (DbgVariableRecord *Record : Records)
      Copies.front()->insertDbgRecordBefore(Record->clone(), Copies.front()->getFirstNonPHIIt());
  }
  remapInstructionsInBlocks(Copies, Map);
  for (Instruction &I : instructions(Into)) {
    I.setMetadata(LLVMContext::MD_DIAssignID, nullptr);
    for (DbgRecord &Record : make_early_inc_range(I.getDbgRecordRange()))
      if (!describesOnlyValuesOf(Record, *Into))
        Record.eraseFromParent();
  }
  return hedra::list(Copies);
}

void hedra_describe_parameter(Analyses *A, Argument *Parameter, Value *Passed) {
  AttrBuilder Known(Passed->getContext());
  const DataLayout &Layout = A->F.getDataLayout();
  if (isGuaranteedNotToBeUndefOrPoison(Passed))
    Known.addAttribute(Attribute::NoUndef);
  if (Passed->getType()->isIntegerTy()) {
    ConstantRange Range = A->SE.getSignedRange(A->SE.getSCEV(Passed));
    if (!Range.isFullSet() && !Range.isEmptySet())
      Known.addRangeAttr(Range);
  } else if (Passed->getType()->isPointerTy()) {
    bool MayBeNull, MayBeFreed;
    uint64_t Bytes = Passed->getPointerDereferenceableBytes(Layout, MayBeNull, MayBeFreed);
    if (!MayBeNull && !MayBeFreed)
      Known.addDereferenceableAttr(Bytes);
    if (Align Alignment = Passed->getPointerAlignment(Layout); Alignment > 1)
      Known.addAlignmentAttr(Alignment);
    if (isKnownNonZero(Passed, Layout))
      Known.addAttribute(Attribute::NonNull);
  }
  Parameter->addAttrs(Known);
}

void hedra_infer_memory_attributes(Function *F, Function *Ignored) {
  Effects Found;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallBase>(&I);
    if (Call && Call->getCalledFunction() != Ignored && !isa<AssumeInst, NoAliasScopeDeclInst>(Call))
      Found.add(*Call);
    else if (!Call && (I.isVolatile() || I.isAtomic() || isa<VAArgInst>(I)))
      return;
    else if (Value *Address = getLoadStorePointerOperand(&I))
      Found.add(Address, isa<LoadInst>(I) ? ModRefInfo::Ref : ModRefInfo::Mod);
  }
  F->setMemoryEffects(Found.All);
  for (Argument &Parameter : F->args())
    if (Parameter.getType()->isPointerTy() && !hedra::mayBeCaptured(&Parameter)) {
      Parameter.addAttr(hedra::notCaptured(F->getContext()));
      if (!Found.Written.contains(&Parameter))
        Parameter.addAttr(Attribute::ReadOnly);
    }
}

void hedra_add_attribute(Value *To, Buffer Name) {
  Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Name.text());
  if (!Attribute::isEnumAttrKind(Kind))
    return;
  if (auto *F = dyn_cast<Function>(To))
    F->addFnAttr(Kind);
  else if (auto *Parameter = dyn_cast<Argument>(To))
    Parameter->addAttr(Kind);
  else if (auto *Call = dyn_cast<CallBase>(To))
    Call->addFnAttr(Kind);
}

Function *hedra_move_body(Function *Old, Buffer Kept, Type *Result) {
  ArrayRef<Argument *> Used = Kept.as<Argument>();
  SmallVector<Type *> Types;
  SmallVector<AttributeSet> Attributes;
  for (Argument *Parameter : Used) {
    Types.push_back(Parameter->getType());
    Attributes.push_back(Old->getAttributes().getParamAttrs(Parameter->getArgNo()));
  }
  Function *New = Function::Create(FunctionType::get(Result, Types, /*isVarArg=*/false), Old->getLinkage(),
                                   Old->getAddressSpace(), "", Old->getParent());
  New->copyAttributesFrom(Old);
  New->setAttributes(AttributeList::get(Old->getContext(), Old->getAttributes().getFnAttrs(), {}, Attributes));
  New->takeName(Old);
  Old->setSubprogram(nullptr);
  New->splice(New->end(), Old);
  for (auto [From, To] : zip(Used, New->args())) {
    To.takeName(From);
    From->replaceAllUsesWith(&To);
  }
  for (Instruction &I : instructions(New))
    I.dropDbgRecords();
  return New;
}

void hedra_remove_unreached_blocks(Function *F) { EliminateUnreachableBlocks(*F, nullptr, /*KeepOneInputPHIs=*/true); }

void hedra_enter_funclet(CallInst *Call) {
  Function &F = *Call->getFunction();
  if (!F.hasPersonalityFn() || !isScopedEHPersonality(classifyEHPersonality(F.getPersonalityFn())))
    return;
  for (BasicBlock *Funclet : colorEHFunclets(F).lookup(Call->getParent()))
    if (auto *Pad = dyn_cast<FuncletPadInst>(Funclet->getFirstNonPHIIt())) {
      CallBase *Inside = CallBase::addOperandBundle(Call, LLVMContext::OB_funclet,
                                                    OperandBundleDef("funclet", Pad), Call->getIterator());
      Inside->takeName(Call);
      Call->replaceAllUsesWith(Inside);
      Call->eraseFromParent();
      return;
    }
}

void hedra_merge_definitions(Instruction *Original, Buffer Region, Buffer Blocks, Buffer Values) {
  SmallPtrSet<BasicBlock *, 32> Inside(Region.as<BasicBlock>().begin(), Region.as<BasicBlock>().end());
  SSAUpdater Updater;
  Updater.Initialize(Original->getType(), Original->getName());
  Updater.AddAvailableValue(Original->getParent(), Original);
  for (auto [BB, Other] : zip(Blocks.as<BasicBlock>(), Values.as<Value>()))
    Updater.AddAvailableValue(BB, Other);
  for (Use *U : SmallVector<Use *>(make_pointer_range(Original->uses()))) {
    auto *User = cast<Instruction>(U->getUser());
    if (!Inside.contains(isa<PHINode>(User) ? cast<PHINode>(User)->getIncomingBlock(*U) : User->getParent()))
      Updater.RewriteUse(*U);
  }
  SmallVector<DbgVariableRecord *> Records;
  hedra::findDebugValues(Original, Records);
  erase_if(Records, [&](DbgVariableRecord *Record) { return Inside.contains(Record->getParent()); });
  Updater.UpdateDebugValues(Original, Records);
}
}
