// A function that promises not to block gets no call to the allocator or to OpenMP, and neither do its callees.
// RUN: env HEDRA_OPTIONS=-hedra-parallel clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s -fsanitize=realtime 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=@malloc --implicit-check-not=@GOMP
// CHECK: register tile
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}

void mix(int n, float *c, const float *a, const float *b) __attribute__((nonblocking)) { multiply(n, c, a, b); }
