// `noinline` is obeyed.
// RUN: %ir | %polly -S -passes=polly-inline | FileCheck %s
//
// CHECK-LABEL: define {{.*}} @f(
// CHECK: call void @row

__attribute__((noinline)) void row(long n, double *a) {
  for (long j = 0; j < n; j++)
    a[j] += 1;
}
void f(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    row(n, a[i]);
}
