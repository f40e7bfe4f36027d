// A row above is a step in the first subscript.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: load %a[*][%n] at [{-1,+,1}{{[^ ]*}}<%for.cond>][{0,+,1}{{[^ ]*}}<%for.cond1>]

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i * n + j] = a[i * n + j - n];
}
