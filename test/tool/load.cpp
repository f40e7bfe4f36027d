// -load brings in a library, whose options may then be given.
// RUN: clang++ -shared -fPIC $(llvm-config --cxxflags) %s -o %t.so
// RUN: hedra-opt -greeting=hello -load %t.so -disable-output /dev/null | FileCheck %s
// CHECK: hello

// RUN: %fails -load %t.missing -disable-output /dev/null 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: {{.*}}.missing: cannot open shared object file

#include "llvm/Support/CommandLine.h"

static llvm::cl::opt<std::string> Greeting("greeting", llvm::cl::callback([](const std::string &Text) { puts(Text.c_str()); }));
