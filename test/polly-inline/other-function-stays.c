// A function with an unknown call is no SCoP.
// RUN: %ir | %polly -S -passes=polly-inline | FileCheck %s
//
// CHECK-LABEL: define {{.*}} @f(
// CHECK: call void @row

void log_row(void);
void row(long n, double *a) {
  log_row();
  for (long j = 0; j < n; j++)
    a[j] += 1;
}
void f(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    row(n, a[i]);
}
