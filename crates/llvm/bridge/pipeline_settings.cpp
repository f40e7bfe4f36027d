// What the options of `opt` itself do, since libLLVM does not declare them.
// A function that can fail returns the message, which is empty on success.

#include "pipeline_tool.h"

#include "llvm/Bitcode/BitcodeWriterPass.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IRPrinter/IRPrintingPasses.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Transforms/IPO/ThinLTOBitcodeWriter.h"

using namespace llvm;
using hedra::Buffer;
using hedra::printed;
using hedra::text;
using hedra::Tool;

namespace {
// The callback of an extension point, which adds a pipeline that is known to parse.
template <typename Manager> struct AddsPipeline {
  PassBuilder &PB;
  std::string Text;
  template <typename... Rest> void operator()(Manager &PM, Rest...) const { cantFail(PB.parsePassPipeline(PM, Text)); }
};

template <typename Manager, typename... Rest>
Buffer extend(PassBuilder &PB, void (PassBuilder::*Register)(const std::function<void(Manager &, Rest...)> &),
              StringRef Text) {
  Manager Trial;
  if (Error E = PB.parsePassPipeline(Trial, Text))
    return text(toString(std::move(E)));
  (PB.*Register)(AddsPipeline<Manager>{PB, Text.str()});
  return text("");
}
} // namespace

extern "C" {

Buffer hedra_load_library(Buffer Path) {
  std::string Complaint;
  sys::DynamicLibrary::LoadLibraryPermanently(Path.text().str().c_str(), &Complaint);
  return text(Complaint);
}

// Each word ends with a NUL.
Buffer hedra_split_response_file(Buffer Contents) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Contents.text(), Saver, Words);
  return printed([&](raw_ostream &OS) {
    for (const char *Word : Words)
      OS << Word << '\0';
  });
}

void hedra_start_time_trace(unsigned Granularity, Buffer Program) {
  timeTraceProfilerInitialize(Granularity, Program.text());
}

Buffer hedra_finish_time_trace() {
  SmallString<0> Json;
  raw_svector_ostream OS(Json);
  if (timeTraceProfilerEnabled())
    timeTraceProfilerWrite(OS);
  timeTraceProfilerCleanup();
  return text(Json.str().str());
}

void hedra_tool_set_context(Tool *T, bool DiscardNames, bool UniqueDebugTypes) {
  T->Context.setDiscardValueNames(DiscardNames);
  if (UniqueDebugTypes)
    T->Context.enableDebugTypeODRUniquing();
}

void hedra_tool_set_hotness(Tool *T, bool IsShown, int64_t Threshold) {
  T->Context.setDiagnosticsHotnessRequested(IsShown);
  T->Context.setDiagnosticsHotnessThreshold(Threshold < 0 ? std::nullopt : std::optional<uint64_t>(Threshold));
}

void hedra_strip_debug_info(Module *M) { StripDebugInfo(*M); }

void hedra_strip_named_metadata(Module *M) {
  while (!M->named_metadata_empty())
    M->eraseNamedMetadata(&*M->named_metadata_begin());
}

void hedra_require_module_flag(Module *M, Buffer Name, unsigned Value) {
  M->setModuleFlag(Module::Error, Name.text(), Value);
}

void hedra_tool_disable_builtins(Tool *T) { T->library().disableAllFunctions(); }

bool hedra_tool_set_builtin(Tool *T, Buffer Name, bool IsAvailable) {
  LibFunc Function;
  if (!T->library().getLibFunc(Name.text(), Function))
    return false;
  IsAvailable ? T->library().setAvailable(Function) : T->library().setUnavailable(Function);
  return true;
}

Buffer hedra_tool_tune(Tool *T, bool Unroll, bool Fuse, bool UnifiedLTO) {
  // The defaults depend on options, which have been parsed by now.
  T->Tuning = PipelineTuningOptions();
  T->Tuning.LoopUnrolling = Unroll;
  T->Tuning.UnifiedLTO = UnifiedLTO;
#if LLVM_VERSION_MAJOR >= 22
  T->Tuning.LoopFusion = Fuse;
#else
  if (Fuse)
    return text("-enable-loopfusion needs LLVM 22");
#endif
  return text("");
}

void hedra_tool_set_trace_style(Tool *T, bool SkipAnalyses, bool Verbose) {
  T->TraceStyle.SkipAnalyses = SkipAnalyses;
  T->TraceStyle.Verbose = Verbose;
}

void hedra_tool_debugify_each(Tool *T) {
  T->Debugify.setDebugifyMode(DebugifyMode::SyntheticDebugInfo);
  T->Debugify.registerCallbacks(T->PIC, T->MAM);
}

// The three numbers are those of PGOOptions's enums.
void hedra_tool_use_profile(Tool *T, unsigned Action, unsigned ContextAction, unsigned Cold, Buffer File,
                            Buffer ContextFile, Buffer Remapping, Buffer Memory, bool DebugInfo, bool Probes) {
  T->Profile.emplace(File.text().str(), ContextFile.text().str(), Remapping.text().str(), Memory.text().str(),
#if LLVM_VERSION_MAJOR < 22
                     vfs::getRealFileSystem(),
#endif
                     PGOOptions::PGOAction(Action), PGOOptions::CSPGOAction(ContextAction),
                     PGOOptions::ColdFuncOpt(Cold), DebugInfo, Probes);
  if (T->TM)
    T->TM->setPGOOption(T->Profile);
}

// `Point` is what follows `-passes-ep-`.
Buffer hedra_extend_pipelines(PassBuilder *PB, Buffer Point, Buffer Pipeline) {
#define POINT(Name, Callback)                                                                                          \
  if (Point.text() == Name)                                                                                            \
    return extend(*PB, &PassBuilder::register##Callback##EPCallback, Pipeline.text());
  POINT("peephole", Peephole)
  POINT("late-loop-optimizations", LateLoopOptimizations)
  POINT("loop-optimizer-end", LoopOptimizerEnd)
  POINT("scalar-optimizer-late", ScalarOptimizerLate)
  POINT("cgscc-optimizer-late", CGSCCOptimizerLate)
  POINT("vectorizer-start", VectorizerStart)
#if LLVM_VERSION_MAJOR >= 21
  POINT("vectorizer-end", VectorizerEnd)
#endif
  POINT("pipeline-start", PipelineStart)
  POINT("pipeline-early-simplification", PipelineEarlySimplification)
  POINT("optimizer-early", OptimizerEarly)
  POINT("optimizer-last", OptimizerLast)
  POINT("full-link-time-optimization-early", FullLinkTimeOptimizationEarly)
  POINT("full-link-time-optimization-last", FullLinkTimeOptimizationLast)
#undef POINT
  return text("there is no such extension point");
}

Buffer hedra_module_text_with_summary(Module *M, ModuleAnalysisManager *MAM) {
  return printed([&](raw_ostream &OS) { PrintModulePass(OS, "", false, /*EmitSummaryIndex=*/true).run(*M, *MAM); });
}

Buffer hedra_module_bitcode_with(Module *M, ModuleAnalysisManager *MAM, bool Summary, bool Hash) {
  return printed([&](raw_ostream &OS) { BitcodeWriterPass(OS, /*UseListOrder=*/true, Summary, Hash).run(*M, *MAM); });
}

// Eight bytes give the length of the module's bitcode. After that comes the bitcode for the thin link.
Buffer hedra_module_thin_bitcode(Module *M, ModuleAnalysisManager *MAM) {
  std::string Whole, Thin;
  raw_string_ostream WholeOS(Whole), ThinOS(Thin);
#if LLVM_VERSION_MAJOR >= 21
  ThinLTOBitcodeWriterPass(WholeOS, &ThinOS, /*UseListOrder=*/true).run(*M, *MAM);
#else
  ThinLTOBitcodeWriterPass(WholeOS, &ThinOS).run(*M, *MAM);
#endif
  uint64_t Length = Whole.size();
  return text(std::string(reinterpret_cast<char *>(&Length), sizeof Length) + Whole + Thin);
}
}
