// LLVM's pass managers, and the hooks by which its PassBuilder calls Rust. The tool and the plugin share this.

#include "pipeline.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/GlobalsModRef.h"
#include "llvm/CodeGen/UnreachableBlockElim.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using hedra::Buffer;
using hedra::printed;
using hedra::text;

namespace {
// A Rust value that C++ owns.
using Owned = std::shared_ptr<void>;
using Drop = void (*)(void *);

// Tells LLVM's call graph of the functions after `Last` that `F` now uses, and of those that they use.
void announceOutlined(Function &F, Function &Last, LazyCallGraph *Graph, SmallPtrSetImpl<Function *> &Announced) {
  Module &M = *F.getParent();
  auto IsInF = [&](User *U) { return isa<Instruction>(U) && cast<Instruction>(U)->getFunction() == &F; };
  for (Function &New : make_range(std::next(Last.getIterator()), M.end()))
    if (!New.isDeclaration() && !Announced.contains(&New) && any_of(New.users(), IsInF)) {
      // GlobalsAA cannot be dropped during the walk, and does not know of addresses that are now passed in
      // memory. So the new body must stay out of the functions that the walk still optimizes.
      New.addFnAttr(Attribute::NoInline);
      Announced.insert(&New);
      Graph->addSplitFunction(F, New);
      announceOutlined(New, Last, Graph, Announced);
    }
}

// A pass that is written in Rust, in one of LLVM's pipelines.
template <typename Unit> struct HostedPass : PassInfoMixin<HostedPass<Unit>> {
  using Run = bool (*)(void *, Unit *, AnalysisManager<Unit> *);
  std::string Text;
  Owned Pass;
  Run RunPass;

  HostedPass(Buffer Text, Owned Pass, Run RunPass) : Text(Text.text()), Pass(Pass), RunPass(RunPass) {}
  static StringRef name() { return "Hedra"; }
  void printPipeline(raw_ostream &OS, function_ref<StringRef(StringRef)>) { OS << Text; }
  PreservedAnalyses run(Unit &IR, AnalysisManager<Unit> &AM) {
    return changes(IR, AM) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  bool changes(Module &M, ModuleAnalysisManager &MAM) { return RunPass(Pass.get(), &M, &MAM); }
  bool changes(Function &F, FunctionAnalysisManager &FAM) {
    Function &Last = F.getParent()->getFunctionList().back();
    if (!RunPass(Pass.get(), &F, &FAM))
      return false;
    // There is a graph to keep up to date only while the inliner walks it.
    auto &Outer = FAM.getResult<ModuleAnalysisManagerFunctionProxy>(F);
    auto *Graph = Outer.getCachedResult<LazyCallGraphAnalysis>(*F.getParent());
    SmallPtrSet<Function *, 8> Announced;
    if (LazyCallGraph::Node *Node = Graph ? Graph->lookup(F) : nullptr; Node && Graph->lookupSCC(*Node))
      announceOutlined(F, Last, Graph, Announced);
    return true;
  }
};

// The `Place` and the `Hooks` of src/pipeline/extension.rs.
enum class Place { Start, BeforeVectorizer, End, FullLink };
struct Hooks {
  bool (*ParseModule)(void *, PassBuilder *, ModulePassManager *, Buffer);
  bool (*ParseFunction)(void *, PassBuilder *, FunctionPassManager *, Buffer);
  bool (*ParseWhole)(void *, PassBuilder *, ModulePassManager *, Buffer);
  void (*Extend)(void *, PassBuilder *, ModulePassManager *, Place Where, unsigned Speed, unsigned Size,
                 bool ThinPreLink);
  void (*ExtendInliner)(void *, PassBuilder *, FunctionPassManager *, unsigned Speed, unsigned Size);
  Drop DropExtension;
};

using Elements = ArrayRef<PassBuilder::PipelineElement>;

std::string spell(Elements Pipeline);
std::string spell(StringRef Name, Elements Inner) {
  return Inner.empty() ? Name.str() : (Name + "(" + spell(Inner) + ")").str();
}
std::string spell(Elements Pipeline) {
  return join(map_to_vector(Pipeline, [](auto &E) { return spell(E.Name, E.InnerPipeline); }), ",");
}

template <typename Manager> Buffer parse(PassBuilder *PB, Manager *PM, Buffer Text) {
  return text(toString(PB->parsePassPipeline(*PM, Text.text())));
}

template <typename Manager> Buffer print(PassBuilder *PB, Manager *PM) {
  auto NameOf = [PIC = PB->getPassInstrumentationCallbacks()](StringRef Class) {
    StringRef Name = PIC ? PIC->getPassNameForClassName(Class) : "";
    return Name.empty() ? Class : Name;
  };
  return printed([&](raw_ostream &OS) { PM->printPipeline(OS, NameOf); });
}
} // namespace

extern "C" {

ModulePassManager *hedra_module_passes_new() { return new ModulePassManager; }
void hedra_module_passes_drop(ModulePassManager *PM) { delete PM; }
Buffer hedra_module_passes_parse(PassBuilder *PB, ModulePassManager *PM, Buffer Text) {
  return parse(PB, PM, Text);
}
Buffer hedra_module_passes_print(PassBuilder *PB, ModulePassManager *PM) { return print(PB, PM); }
bool hedra_module_passes_run(ModulePassManager *PM, Module *M, ModuleAnalysisManager *MAM) {
  return !PM->run(*M, *MAM).areAllPreserved();
}
void hedra_module_passes_add(ModulePassManager *PM, Buffer Text, void *Pass, HostedPass<Module>::Run Run,
                             Drop DropPass) {
  PM->addPass(HostedPass<Module>(Text, Owned(Pass, DropPass), Run));
}

FunctionPassManager *hedra_function_passes_new() { return new FunctionPassManager; }
void hedra_function_passes_drop(FunctionPassManager *PM) { delete PM; }
Buffer hedra_function_passes_parse(PassBuilder *PB, FunctionPassManager *PM, Buffer Text) {
  return parse(PB, PM, Text);
}
Buffer hedra_function_passes_print(PassBuilder *PB, FunctionPassManager *PM) { return print(PB, PM); }
Buffer hedra_function_passes_parse_builtin(FunctionPassManager *PM, Buffer Text) {
  PassBuilder Plain;
#if LLVM_VERSION_MAJOR < 21
  // These versions have the pass, but no name for it.
  Plain.registerPipelineParsingCallback([](StringRef Name, FunctionPassManager &Into, Elements) {
    return Name == "unreachableblockelim" && (Into.addPass(UnreachableBlockElimPass()), true);
  });
#endif
  return parse(&Plain, PM, Text);
}
bool hedra_function_passes_run(FunctionPassManager *PM, Function *F, FunctionAnalysisManager *FAM) {
  return !PM->run(*F, *FAM).areAllPreserved();
}
void hedra_function_passes_add(FunctionPassManager *PM, Buffer Text, void *Pass, HostedPass<Function>::Run Run,
                               Drop DropPass) {
  PM->addPass(HostedPass<Function>(Text, Owned(Pass, DropPass), Run));
}

FunctionAnalysisManager *hedra_function_manager(ModuleAnalysisManager *MAM, Module *M) {
  return &MAM->getResult<FunctionAnalysisManagerModuleProxy>(*M).getManager();
}
void hedra_invalidate_function(FunctionAnalysisManager *FAM, Function *F) {
  FAM->invalidate(*F, PreservedAnalyses::none());
}
void hedra_invalidate_module(ModuleAnalysisManager *MAM, Module *M) {
  // GlobalsAA outlives every ordinary invalidation, but outlined code and new calls falsify it.
  bool HadGlobalsAA = MAM->getCachedResult<GlobalsAA>(*M);
  PreservedAnalyses Nothing;
  Nothing.abandon<GlobalsAA>();
  MAM->invalidate(*M, Nothing);
  if (HadGlobalsAA)
    MAM->getResult<GlobalsAA>(*M);
}

void hedra_report_error(Module *M, Buffer Message) { M->getContext().emitError(Message.text()); }
Buffer hedra_module_faults(Module *M) {
  return printed([&](raw_ostream &OS) { verifyModule(*M, &OS); });
}
Buffer hedra_module_text(Module *M) {
  return printed([&](raw_ostream &OS) { OS << *M; });
}
Buffer hedra_pass_names(PassBuilder *PB) {
  return printed([&](raw_ostream &OS) { PB->printPassNames(OS); });
}

void hedra_register_extension(PassBuilder *PB, void *Extension, const Hooks *H) {
  Owned Self(Extension, H->DropExtension);
  hedra::honourSkips(*PB);
  auto Parse = [=](auto Hook, auto &PM, std::string Text) {
    return Hook(Self.get(), PB, &PM, text(Text));
  };
  PB->registerPipelineParsingCallback([=](StringRef Name, ModulePassManager &PM, Elements Inner) {
    return Parse(H->ParseModule, PM, spell(Name, Inner));
  });
  PB->registerPipelineParsingCallback([=](StringRef Name, FunctionPassManager &PM, Elements Inner) {
    return Parse(H->ParseFunction, PM, spell(Name, Inner));
  });
  PB->registerParseTopLevelPipelineCallback(
      [=](ModulePassManager &PM, Elements Whole) { return Parse(H->ParseWhole, PM, spell(Whole)); });
  auto Extend = [=](ModulePassManager &PM, Place Where, OptimizationLevel Level, bool ThinPreLink = false) {
    H->Extend(Self.get(), PB, &PM, Where, Level.getSpeedupLevel(), Level.getSizeLevel(), ThinPreLink);
  };
  PB->registerPipelineStartEPCallback([=](ModulePassManager &PM, OptimizationLevel Level) {
    Extend(PM, Place::Start, Level);
  });
  PB->registerCGSCCOptimizerLateEPCallback([=](CGSCCPassManager &PM, OptimizationLevel Level) {
    FunctionPassManager Passes;
    H->ExtendInliner(Self.get(), PB, &Passes, Level.getSpeedupLevel(), Level.getSizeLevel());
    if (!Passes.isEmpty())
      PM.addPass(createCGSCCToFunctionPassAdaptor(std::move(Passes)));
  });
  PB->registerFullLinkTimeOptimizationEarlyEPCallback([=](ModulePassManager &PM, OptimizationLevel Level) {
    Extend(PM, Place::FullLink, Level);
  });
  // LLVM 19 passes no phase.
  PB->registerOptimizerEarlyEPCallback([=](ModulePassManager &PM, OptimizationLevel Level, auto... Phase) {
    Extend(PM, Place::BeforeVectorizer, Level, ((Phase == ThinOrFullLTOPhase::ThinLTOPreLink) || ...));
  });
  PB->registerOptimizerLastEPCallback([=](ModulePassManager &PM, OptimizationLevel Level, auto...) {
    Extend(PM, Place::End, Level);
  });
}
}
