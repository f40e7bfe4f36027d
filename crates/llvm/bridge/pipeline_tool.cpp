// What a stand-alone tool needs and a host compiler has already: options, a module, a PassBuilder.
// A function that can fail returns the message, which is empty on success.

#include "pipeline_tool.h"

#include "llvm-c/Core.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using hedra::Buffer;
using hedra::printed;
using hedra::text;
using hedra::Tool;

namespace {
// LLVM's own handler would abort.
void exitOnFatalError(void *, const char *Reason, bool) {
  outs().flush();
  errs() << "LLVM ERROR: " << Reason << '\n';
  std::_Exit(1);
}

// Empty for an unknown target.
std::string defaultLayout(StringRef TripleName) {
#if LLVM_VERSION_MAJOR >= 22
  return Triple(TripleName).computeDataLayout();
#else
  auto TM = expectedToOptional(codegen::createTargetMachineForTriple(TripleName));
  return TM ? (*TM)->createDataLayout().getStringRepresentation() : "";
#endif
}
} // namespace

extern "C" {

Tool *hedra_tool_new() {
  [[maybe_unused]] static bool Initialized = [] {
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmParsers();
    static codegen::RegisterCodeGenFlags Flags;
    install_fatal_error_handler(exitOnFatalError);
    return true;
  }();
  return new Tool;
}

void hedra_tool_drop(Tool *T) {
  if (T->SI)
    T->SI->getTimePasses().print();
  delete T;
  outs().flush();
}

Buffer hedra_tool_load_plugin(Tool *T, Buffer Path) {
  Expected<PassPlugin> Plugin = PassPlugin::Load(Path.text().str());
  if (Plugin)
    T->Plugins.push_back(*Plugin);
  return text(toString(Plugin.takeError()));
}

// One name a line, with `=` after those that need a value.
Buffer hedra_option_names() {
  return printed([](raw_ostream &OS) {
    for (auto &[Name, Option] : cl::getRegisteredOptions())
      OS << Name << (Option->getValueExpectedFlag() == cl::ValueRequired ? "=\n" : "\n");
  });
}

// Each word, the program's name first, ends with a NUL. LLVM prints its own complaints.
bool hedra_parse_options(Buffer Words) {
  SmallVector<const char *> Argv;
  for (StringRef Rest = Words.text(); !Rest.empty(); Rest = Rest.split('\0').second)
    Argv.push_back(Rest.data());
  return cl::ParseCommandLineOptions(Argv.size(), Argv.data(), "", &errs());
}

Buffer hedra_tool_record_remarks(Tool *T, Buffer Path, Buffer Filter, Buffer Format) {
  auto File = setupLLVMOptimizationRemarks(T->Context, Path.text(), Filter.text(), Format.text(), false);
  if (File && *File) {
    T->Remarks = std::move(*File);
    T->Remarks->keep();
  }
  return text(toString(File.takeError()));
}

Buffer hedra_tool_read(Tool *T, Buffer Name, Buffer Bytes, Buffer NewTriple, Buffer NewLayout) {
  std::string Override = NewTriple.Length ? Triple::normalize(NewTriple.text()) : "";
  auto ChooseLayout = [&](StringRef OwnTriple, StringRef OwnLayout) -> std::optional<std::string> {
    if (NewLayout.Length)
      return NewLayout.text().str();
    return OwnLayout.empty() ? defaultLayout(Override.empty() ? OwnTriple : Override) : OwnLayout.str();
  };
  SMDiagnostic Diagnostic;
  auto Input = MemoryBuffer::getMemBufferCopy(Bytes.text(), Name.text());
  T->M = parseIR(*Input, Diagnostic, T->Context, ParserCallbacks(ChooseLayout));
  if (!T->M)
    return printed([&](raw_ostream &OS) { Diagnostic.print(nullptr, OS, /*ShowColors=*/false); });
  if (!Override.empty())
    LLVMSetTarget(wrap(T->M.get()), Override.c_str());
  codegen::setFunctionAttributes(codegen::getCPUStr(), codegen::getFeaturesStr(), *T->M);
  return text("");
}

Module *hedra_tool_module(Tool *T) { return T->M.get(); }

Buffer hedra_tool_choose_target(Tool *T) {
  if (T->triple().getArchName().empty() || T->triple().getArchName() == "unknown")
    return text("");
  auto TM = codegen::createTargetMachineForTriple(T->triple().str());
  if (TM)
    T->TM = std::move(*TM);
  return text(toString(TM.takeError()));
}

PassBuilder *hedra_tool_create_builder(Tool *T, bool Trace, bool VerifyEach) {
  T->SI.emplace(T->Context, Trace, VerifyEach, T->TraceStyle).registerCallbacks(T->PIC, &T->MAM);
  T->PB.emplace(T->TM.get(), T->Tuning, T->Profile, &T->PIC);
  for (PassPlugin &Plugin : T->Plugins)
    Plugin.registerPassBuilderCallbacks(*T->PB);
  return &*T->PB;
}

Buffer hedra_tool_register_analyses(Tool *T, Buffer AAPipeline) {
  AAManager AA;
  if (Error E = T->PB->parseAAPipeline(AA, AAPipeline.text()))
    return text(toString(std::move(E)));
  T->FAM.registerPass([&] { return std::move(AA); });
  T->FAM.registerPass([&] { return TargetLibraryAnalysis(T->library()); });
  T->PB->registerModuleAnalyses(T->MAM);
  T->PB->registerCGSCCAnalyses(T->CGAM);
  T->PB->registerFunctionAnalyses(T->FAM);
  T->PB->registerLoopAnalyses(T->LAM);
  T->PB->crossRegisterProxies(T->LAM, T->FAM, T->CGAM, T->MAM);
  return text("");
}

ModuleAnalysisManager *hedra_tool_manager(Tool *T) { return &T->MAM; }
bool hedra_tool_reported_errors(Tool *T) { return T->Context.getDiagHandlerPtr()->HasErrors; }
}
