// The loops write what the calls did, also for a byte pattern, no elements, and extents that are both negative.
// RUN: %ir > %t.ll
// RUN: hedra-opt -passes=hedra-expand-memory -verify-each -S %t.ll -o %t.out.ll
// RUN: FileCheck %s --input-file=%t.out.ll
// RUN: clang -w %t.ll -o %t.before && %t.before > %t.before.txt
// RUN: clang -w %t.out.ll -o %t.after && %t.after | diff %t.before.txt -
//
// CHECK-LABEL: define {{.*}} @f(
// CHECK-NOT: call void @llvm.mem
// CHECK: ret void

#include <stdio.h>

__attribute__((noinline)) void f(int steps, int n, int m, float *a, float *b) {
  for (int t = 0; t < steps; t++) {
    b[t * m * m] = a[t] + t;
    __builtin_memcpy(a, b, sizeof(float) * n * m);
    __builtin_memset(b + 1, 0x40, sizeof(float) * (n * m));
  }
}

int main(void) {
  static volatile int sizes[][2] = {{3, 4}, {0, 4}, {-2, -3}, {5, 1}};
  for (int run = 0; run < 4; run++) {
    float a[64], b[64];
    for (int i = 0; i < 64; i++) a[i] = i, b[i] = -i;
    f(2, sizes[run][0], sizes[run][1], a, b);
    for (int i = 0; i < 20; i++) printf("%a %a\n", a[i], b[i]);
  }
}
