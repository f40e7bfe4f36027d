// The caller turns on flush-to-zero after the threads exist, and off again.
// REQUIRES: x86_64
// RUN: env OMP_NUM_THREADS=3 HEDRA_OPTIONS='-hedra-parallel -hedra-parallel-threshold=1 -polly-default-tile-size=16' %S/Inputs/same.sh %plugin %s %t -l:libgomp.so.1 | FileCheck %s
// CHECK: threads
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
#include "Inputs/run.h"

int main(void) {
  unsigned mode = __builtin_ia32_stmxcsr();
  run(1);
  __builtin_ia32_ldmxcsr(mode | 0x8040);
  run(1e-21f);
  __builtin_ia32_ldmxcsr(mode);
  run(1e-21f);
}
