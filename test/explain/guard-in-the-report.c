// The guard that rules out side exits is among the run-time checks of its own nest only.

// RUN: %remarks -mllvm -hedra-report=%t.json && FileCheck %s < %t.json

// CHECK:      "checks": [
// CHECK-NEXT:   No bounds check, assertion or other failure in the loops would fire
// CHECK:      "checks": [
// CHECK-NOT:    No bounds check

void multiply(long n, long size, double *c, double *a, double *b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++) {
        if (k * n + j >= size)
          __builtin_trap();
        c[i * n + j] += a[i * n + k] * b[k * n + j];
      }
  __asm__ volatile("" ::: "memory");
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[j * n + i] /= 2;
}
