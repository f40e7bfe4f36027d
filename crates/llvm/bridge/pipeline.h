// What the pipeline*.cpp files share.
#pragma once

#include "analysis.h"

namespace llvm {
class PassBuilder;
}

namespace hedra {
void honourSkips(llvm::PassBuilder &PB);

// What `PrintTo` writes to a stream, for Rust.
template <typename Print> Buffer printed(Print PrintTo) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  PrintTo(OS);
  return text(Text);
}
} // namespace hedra
