// RUN: %ir -ffp-contract=fast | hedra-opt -passes=hedra-settle-contraction -S | FileCheck %s
#define LOOP for (long i = 0; i < n; i++)

// CHECK-LABEL: @varying(
// CHECK: [[NEGATED:%.*]] = fneg double
// CHECK-NEXT: call double @llvm.fmuladd.f64(double [[NEGATED]], double %x,
void varying(long n, double *a, double *b, double x) { LOOP a[i] -= b[i] * x; }

// LICM will take this product away from its sum.
// CHECK-LABEL: @invariant(
// CHECK: fmul double
// CHECK-NOT: fmuladd
void invariant(long n, double *restrict a, double *b, double x) { LOOP a[i] += *b * x; }

// CHECK-LABEL: @overwritten(
// CHECK: fmuladd
void overwritten(long n, double *a, double *b, double x) { LOOP a[i] += *b * x; }

// The product whose operands are loaded first is fused, wherever it stands.
// CHECK-LABEL: @two_products(
// CHECK: fmul contract double {{.*}}, %y
// CHECK: fmuladd.f64(double {{.*}}, double %x,
void two_products(long n, double *a, double *b, double x, double y) {
  LOOP {
    double early = b[i];
    a[i] = a[i] * y + early * x;
  }
}

// CHECK-LABEL: @shared_product(
// CHECK-NOT: fmuladd
void shared_product(long n, double *a, double *b, double x) {
  LOOP {
    double product = b[i] * x;
    a[i] += product, b[i] -= product;
  }
}

// CHECK-LABEL: @short_loop(
// CHECK-NOT: call {{.*}}fmuladd
void short_loop(double *a, double *b, double x) {
  for (long i = 0; i < 3; i++)
    a[i] += b[i] * x;
}
