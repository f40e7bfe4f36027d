// A size from memory may be poison, so its test is frozen. The size itself must not be: it would cost the user's loops
// a register.
// RUN: clang --target=x86_64-linux-gnu -O3 -march=haswell -fpass-plugin=%plugin -S -emit-llvm %s -o %t
// RUN: FileCheck %s --input-file=%t
// RUN: sed -n '/^define.*@product(/,/^}/p' %t | not grep 'freeze i32'

struct Shape {
  int m, n, p;
};

static inline void multiply(const struct Shape *shape, double *a, double *b, double *restrict c) {
  int m = shape->m, n = shape->n, p = shape->p;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i * n + j] += a[i * p + k] * b[k * n + j];
}

// CHECK-LABEL: define {{.*}} @product(
// CHECK: freeze i1
// CHECK: call {{.*}} @product.hedra.1(
void product(const int *size, double *a, double *b, double *restrict c) {
  int n = *size;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

// CHECK-LABEL: define {{.*}} @small(
// CHECK-NOT: call {{.*}} @multiply.hedra
// CHECK: ret void
void small(double *a, double *b, double *c) { multiply(&(struct Shape){2, 2, 2}, a, b, c); }

// If `m` is 0, nothing depends on the other sizes.
// CHECK-LABEL: define {{.*}} @unset(
// CHECK-NOT: unreachable
// CHECK: ret i32 7
int unset(int m, double *a, double *b, double *c) {
  struct Shape shape;
  shape.m = m;
  multiply(&shape, a, b, c);
  return 7;
}
