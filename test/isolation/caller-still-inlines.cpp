// An optimized function is still inlined, and with a small constant size the call of its new code folds away.
// RUN: clang++ -O3 -fpass-plugin=%plugin -Rpass=hedra -S -emit-llvm %s -o %t.ll 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: FileCheck %s --implicit-check-not='{{call.*@_Z}}' < %t.ll
// REMARK: loop nest optimized
// CHECK: define {{.*}}square

#include "Inputs/product.h"

struct Matrix {
  double *p;
  int n;
  void multiply(const Matrix &a, const Matrix &b) { PRODUCT(n, p, a.p, b.p) }
};

void square(double *__restrict c, double *__restrict a) {
  Matrix x{c, 4}, y{a, 4};
  x.multiply(y, y);
}
