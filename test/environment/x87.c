// On the x87 a sum has more digits in a register than in memory, so moving it changes the result.
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s --target=i386-linux-gnu -march=i686 2>&1 | FileCheck %s
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s --target=i386-linux-gnu -march=pentium4 2>&1 | FileCheck %s --check-prefix=SSE
// CHECK: not optimized: {{.*}}registers are wider than memory
// SSE: loop nest optimized
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
