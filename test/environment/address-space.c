// The back end has no `memset` for another address space, and scratch memory does not lie there.
// RUN: %remarks --target=x86_64-linux-gnu | FileCheck %s
// CHECK: not optimized: {{.*}}another address space
#include "Inputs/product.h"
void multiply(int n, __seg_gs float *c, const __seg_gs float *a, const __seg_gs float *b) { PRODUCT(float) }
