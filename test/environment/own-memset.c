// LLVM must not turn the new loop that clears `c` into a call of the program's own `memset`.
// RUN: %S/Inputs/same.sh %plugin %s %t | FileCheck %s
// CHECK: register tile
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
#include "Inputs/run.h"

static volatile int calls;
__attribute__((noinline, used)) static void memset(void) { calls++; }

int main(void) {
  run(1);
  printf("%d\n", calls);
}
