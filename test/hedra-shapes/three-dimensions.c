// Products of sizes.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][%m][%p] at [{0,+,1}{{[^ ]*}}<%for.cond>][{0,+,1}{{[^ ]*}}<%for.cond1>]

void f(long n, long m, long p, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      for (long k = 0; k < p; k++)
        a[(i * m + j) * p + k] = 0;
}
