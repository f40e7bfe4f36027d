// The second product packs into the memory of the first, so two need no more of it than one.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

enum { N = 128 };
#define PRODUCT(c, a, b)          \
  for (int i = 0; i < N; i++)     \
    for (int k = 0; k < N; k++)   \
      for (int j = 0; j < N; j++) \
        c[i][j] += a[i][k] * b[j][k]

__attribute__((noinline)) void once(double a[N][N], double b[N][N], double c[N][N]) { PRODUCT(c, a, b); }

__attribute__((noinline)) void twice(double a[N][N], double b[N][N], double c[N][N]) {
  PRODUCT(c, a, b);
  PRODUCT(a, b, c);
}

KERNEL(int m, int n, int p, void *a, void *b, void *c) { twice(a, b, c); }

// CHECK-LABEL: define {{.*}} @once.hedra.1(
// CHECK: call {{.*}} @malloc(i64 [[BYTES:[0-9]+]])
// CHECK-LABEL: define {{.*}} @twice.hedra.1.4(
// CHECK: call {{.*}} @malloc(i64 [[BYTES]])
