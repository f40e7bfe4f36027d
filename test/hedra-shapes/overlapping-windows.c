// A stride that the inner loop is known to overrun is no row.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*] at

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 64; j++)
      a[i * 16 + j] += 1;
}
