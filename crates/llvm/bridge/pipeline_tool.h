// The state of a stand-alone tool, which pipeline_tool.cpp and pipeline_settings.cpp share.
#pragma once

#include "pipeline.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Debugify.h"
#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

namespace hedra {
// Members are destroyed from the last to the first, and that order matters.
struct Tool {
  llvm::LLVMContext Context;
#if LLVM_VERSION_MAJOR >= 22
  llvm::LLVMRemarkFileHandle Remarks;
#else
  std::unique_ptr<llvm::ToolOutputFile> Remarks;
#endif
  std::vector<llvm::PassPlugin> Plugins;
  std::unique_ptr<llvm::Module> M;
  std::unique_ptr<llvm::TargetMachine> TM;
  std::optional<llvm::TargetLibraryInfoImpl> Library;
  llvm::PipelineTuningOptions Tuning;
  std::optional<llvm::PGOOptions> Profile;
  llvm::PrintPassOptions TraceStyle;
  llvm::DebugifyEachInstrumentation Debugify;
  llvm::PassInstrumentationCallbacks PIC;
  std::optional<llvm::StandardInstrumentations> SI;
  std::optional<llvm::PassBuilder> PB;
  llvm::LoopAnalysisManager LAM;
  llvm::FunctionAnalysisManager FAM;
  llvm::CGSCCAnalysisManager CGAM;
  llvm::ModuleAnalysisManager MAM;

  llvm::Triple triple() const { return M ? llvm::Triple(M->getTargetTriple()) : llvm::Triple(); }

  // What the module's target has of the C library and of vector libraries.
  llvm::TargetLibraryInfoImpl &library() {
    if (!Library)
#if LLVM_VERSION_MAJOR >= 22
      Library.emplace(triple(), TM ? TM->Options.VecLib : llvm::VectorLibrary::NoLibrary);
#else
      Library.emplace(triple());
#endif
    return *Library;
  }
};
} // namespace hedra
