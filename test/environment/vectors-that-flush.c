// The vector units of ARMv7 and of AltiVec flush subnormal numbers, and their scalar units do not.
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s --target=armv7a-linux-gnueabihf -mfpu=neon 2>&1 | FileCheck %s --implicit-check-not='{{(fmul|fadd|fma).*x float>}}'
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s --target=powerpc-linux-gnu -maltivec -fno-vectorize -fno-slp-vectorize 2>&1 | FileCheck %s --implicit-check-not='{{(fmul|fadd|fma).*x float>}}'
// CHECK: loop nest optimized
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
