// Options that the plugin declares in its host's parser, so that `-mllvm` can set them.

#include "analysis.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

#include <deque>

using namespace llvm;
using hedra::Buffer;

namespace {
// The options as they were given, each ending with a NUL. LLVM's options belong to the process.
std::string &givenWords() {
  static std::string Words;
  return Words;
}
} // namespace

extern "C" {

void hedra_declare_option(Buffer NameText, Buffer HelpText, bool NeedsValue) {
  if (cl::getRegisteredOptions().count(NameText.text()))
    return;
  // LLVM's registry refers to all of this until the process ends.
  static StringSaver Saver(*new BumpPtrAllocator);
  static auto &Options = *new std::deque<cl::opt<std::string>>;
  StringRef Name = Saver.save(NameText.text());
  auto *Option = &Options.emplace_back(Name, cl::desc(Saver.save(HelpText.text())),
                                       NeedsValue ? cl::ValueRequired : cl::ValueOptional);
  bool IsPrefix = Name.ends_with("-");
  if (IsPrefix)
    Option->setFormattingFlag(cl::AlwaysPrefix);
  Option->setCallback([=](const std::string &Value) {
    givenWords() += "-" + Name.str() + (!IsPrefix && (NeedsValue || !Value.empty()) ? "=" : "") + Value + '\0';
  });
}

Buffer hedra_given_options() { return hedra::text(givenWords()); }
}
