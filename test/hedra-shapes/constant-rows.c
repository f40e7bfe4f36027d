// A constant size needs no array type.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][100] at [{0,+,1}{{[^ ]*}}<%for.cond>][{0,+,1}{{[^ ]*}}<%for.cond1>]

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i * 100 + j] = 0;
}
