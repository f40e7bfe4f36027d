// In a catch handler on Windows, LLVM makes a call that does not name its funclet unreachable.
// RUN: clang -O2 -S -emit-llvm -o - --target=x86_64-pc-windows-msvc -fpass-plugin=%plugin -Rpass=hedra %s 2> %t.txt \
// RUN:   | sed -n '/^define dso_local.*?multiply@@/,/^}/p' | grep -E ' call [^(]*@' | grep -v -e '@llvm\.' -e funclet > %t.calls || true
// RUN: test ! -s %t.calls
// RUN: FileCheck %s < %t.txt
// CHECK: register tile
#include "Inputs/product.h"
void risky();
void multiply(int n, double *c, const double *a, const double *b) {
  try {
    risky();
  } catch (...) {
    PRODUCT(double)
  }
}
